import functools
import sys
import tracemalloc
from math import inf

import numpy as np
import pytest

from wordgames.measure.budget import Budget
from wordgames.measure.calls import recorder as calls_module
from wordgames.measure.calls.recorder import record_calls
from wordgames.measure.copies import copied


def change(amount, coins):
    if amount == 0:
        return 0
    if not coins:
        return inf
    if coins[0] > amount:
        return change(amount, coins[1:])
    return min(1 + change(amount - coins[0], coins), change(amount, coins[1:]))


def distinct(recording):
    return sum(call.repeats is None for call in recording.calls)


@pytest.mark.parametrize(
    ("args", "count", "different"),
    [((6, [1, 3, 4]), 41, 27), ((48, [1, 5, 10, 25, 50]), 2878, 292)],
)
def test_counts_are_exact(args, count, different):
    recording = record_calls(change, args)
    assert len(recording.calls) == recording.calls[0].size == count
    assert distinct(recording) == different
    assert len(recording.moments) == 2 * count
    assert all(call.result == change(*call.args) and not call.hit for call in recording.calls)


def test_moments_nest_like_brackets():
    stack = []
    for step, call in enumerate(record_calls(change, (6, [1, 3, 4])).moments):
        if step == call.began:
            stack.append(call)
            assert stack == call.path()
        else:
            assert (stack.pop(), step) == (call, call.ended)
    assert not stack


@functools.cache
def cached(n):
    return n if n < 2 else cached(n - 1) + cached(n - 2)


def memoize(function):
    answers = {}

    def wrapper(*args):
        if args not in answers:
            answers[args] = function(*args)
        return answers[args]

    return wrapper


def with_nested_cache(n):
    @functools.lru_cache(maxsize=None)  # noqa: UP033
    def fib(n):
        return n if n < 2 else fib(n - 1) + fib(n - 2)

    return fib(n)


def with_nested_dictionary(n):
    known = {}

    def fib(n):
        if n not in known:
            known[n] = n if n < 2 else fib(n - 1) + fib(n - 2)
        return known[n]

    return fib(n)


def with_own_decorator(n):
    @memoize
    def fib(n):
        return n if n < 2 else fib(n - 1) + fib(n - 2)

    return fib(n)


def handed_on(n, book):
    if n not in book:
        book[n] = n if n < 2 else handed_on(n - 1, book) + handed_on(n - 2, book)
    return book[n]


def with_dictionary_handed_on(n):
    return handed_on(n, {})


def with_global_cache(n):
    cached.cache_clear()
    return cached(n)


@pytest.mark.parametrize(
    "function",
    [
        with_nested_cache,
        with_nested_dictionary,
        with_own_decorator,
        with_dictionary_handed_on,
        with_global_cache,
    ],
)
def test_every_style_of_memo_gives_the_same_tree(function):
    recording = record_calls(function, [6])
    helpers = [call for call in recording.calls[1:] if call.name != "memoize"]
    assert recording.outcome.value == 8
    assert [call.args for call in helpers] == [(n,) for n in (6, 5, 4, 3, 2, 1, 0, 1, 2, 3, 4)]
    assert [call.hit for call in helpers[-3:]] == [True] * 3
    assert not any(call.hit for call in helpers[:7])
    assert len({call.name for call in helpers}) == 1
    assert sum(call.repeats is None for call in helpers) == 7


def test_a_cache_and_the_hooks_are_put_back():
    before = cached, sys.getprofile(), sys.gettrace()
    cached.cache_clear()
    recording = record_calls(cached, [6])
    assert (len(recording.calls), sum(call.hit for call in recording.calls)) == (11, 4)
    assert (globals()["cached"], sys.getprofile(), sys.gettrace()) == before


def test_an_interrupt_gets_out_and_leaves_no_probe_or_stand_in():
    def interrupted():
        cached(1)
        raise KeyboardInterrupt

    before = interrupted.__code__, cached
    with pytest.raises(KeyboardInterrupt):
        record_calls(interrupted, [])
    assert (interrupted.__code__, cached) == before


def test_mutual_recursion_is_followed():
    def even(n):
        return n == 0 or odd(n - 1)

    def odd(n):
        return n != 0 and even(n - 1)

    assert [call.name for call in record_calls(even, [3]).calls] == ["even", "odd"] * 2


def test_comprehensions_lambdas_and_libraries_are_left_out():
    def walk(n):
        np.sum([n])
        below = [walk(k) for k in range(n)], sum(walk(k) for k in range(n))
        return len(below) + len(list(map(lambda k: walk(k), range(n))))  # noqa: C417

    recording = record_calls(walk, [1])
    assert [(call.name, call.args) for call in recording.calls[1:]] == [("walk", (0,))] * 3
    assert recording.calls[0].children == recording.calls[1:]


def test_a_lambda_with_a_name_is_followed():
    count = lambda n: n and 1 + count(n - 1)  # noqa: E731
    assert [call.name for call in record_calls(count, [2]).calls] == ["count"] * 3


def test_a_method_is_recorded_without_self():
    class Counter:
        def down(self, n):
            return n and self.down(n - 1)

    assert [call.args for call in record_calls(Counter().down, [1]).calls] == [(1,), (0,)]


def test_arguments_and_results_are_as_they_were():
    def reverse(items):
        if not items:
            return []
        first = items.pop(0)
        rest = reverse(items)
        rest.append(first)
        return rest

    calls = record_calls(reverse, [[1, 2]]).calls
    assert [(*call.args, call.result) for call in calls] == [([1, 2], [2, 1]), ([2], [2]), ([], [])]


def test_a_helper_under_another_call_is_another_subproblem():
    def outer(step):
        def helper(n):
            return n + step

        return helper(1) + (step and outer(step - 1))

    assert distinct(record_calls(outer, [1])) == 4


def test_a_crash_is_not_a_return_of_none():
    def quiet():
        pass

    def crashes(n):
        quiet()
        return crashes(n - 1) if n else 1 / 0

    recording = record_calls(crashes, [1])
    assert [call.returned for call in recording.calls] == [False, True, False, True]
    assert isinstance(recording.outcome.error, ZeroDivisionError)


def test_endless_recursion_keeps_what_was_seen():
    def endless(n):
        return endless(n + 1)

    for depth in (400, None):
        recording = record_calls(endless, [0], Budget(depth=depth))
        assert recording.outcome.stopped == "depth"
        assert len(recording.calls) > 300
        assert not any(call.returned for call in recording.calls)


def test_the_record_is_bounded(monkeypatch):
    monkeypatch.setattr(calls_module, "MOST_CALLS", 500)
    recording = record_calls(change, (400, [50, 25, 10, 5, 1]))
    assert (len(recording.calls), recording.outcome.stopped) == (500, "calls")
    assert recording.outcome.error is None


def test_a_long_list_handed_to_every_call_is_copied_once():
    def search(words, n):
        return n and search(words, n - 1)

    words = [str(n) for n in range(20_000)]
    tracemalloc.start()
    recording = record_calls(search, (words, 200))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(recording.calls) == 201
    assert peak < 8_000_000


def test_a_builtin_is_one_call():
    (call,) = record_calls(sorted, ["cab"]).calls
    assert (call.name, call.args, call.result) == ("sorted", ("cab",), ["a", "b", "c"])


def test_copies_survive_odd_values():
    loop = [1]
    loop += [loop, loop]
    copy = copied(loop)
    assert copy is not loop and copy[1] is copy[2] is copy
    array = np.arange(6)[::2]
    snapshot = copied({"numbers": array, "dates": np.array(["2020"], dtype="datetime64[Y]")})
    array[0] = 9
    assert list(snapshot["numbers"]) == [0, 2, 4]
