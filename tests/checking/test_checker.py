"""What a report says, beyond the name of the mistake."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module
from itertools import combinations
from math import inf
from unittest import mock

import pytest

import wordgames
from tests.course import all_exercises, find_exercise
from wordgames import check, classic
from wordgames.checking.checker import examine
from wordgames.checking.exercise import Exercise
from wordgames.checking.trials import cases_for
from wordgames.measure.runner import run


def naive(amount, coins):
    if amount == 0:
        return 0
    if amount < 0 or not coins:
        return inf
    return min(1 + naive(amount - coins[0], coins), naive(amount, coins[1:]))


def test_the_example_is_the_smallest_and_can_be_pasted():
    def change(amount, coins):
        if amount == 0:
            return 0
        if not coins or coins[0] > amount:
            return inf
        return min(1 + change(amount - coins[0], coins), change(amount, coins[1:]))

    report = check(change)
    assert not report
    assert (report.status, report.mistake) == ("failed", "needs-sorted-coins")
    assert report.example == (1, [2, 1])
    assert (eval(report.calls[0]), report.got, report.expected) == (inf, "inf", "1")
    assert "trace(change, 3, [2" in str(report)


def test_a_rare_failure_is_shrunk_and_given_no_listed_name():
    report = check(lambda amount, coins: naive(amount, coins) + (amount >= 19), "change")
    assert (report.status, report.mistake) == ("failed", "too-large")
    assert report.example[0] <= 20
    assert len(report.example[1]) == 1


def test_counting_the_spaces_is_not_taken_for_a_slip_in_the_threshold():
    def fewest_letters(pool, board, threshold):
        text, letters = " ".join(board), sorted(set(pool))
        for picks in range(len(letters) + 1):
            for chosen in combinations(letters, picks):
                if len(text) - sum(map(text.count, chosen)) <= threshold:
                    return "".join(chosen)
        return "IMPOSSIBLE"

    report = check(fewest_letters)
    assert (report.mistake, report.edits) == ("wrong-constant", ('`" "` to `""`',))


def test_a_crash_shows_the_learners_line_in_plain_words():
    def change(amount, coins):
        return amount // coins[0]

    text = str(check(change))
    assert re.search(r"Stopped at: +line \d+, in \w+: return amount // coins\[0\]", text)
    assert "Could it be empty?" in " ".join(text.split())
    assert not re.search("Traceback|wordgames", text)


@pytest.mark.parametrize("polluted", [False, True])
def test_a_leak_shows_two_calls_whatever_was_run_before(polluted):
    def fast_change(amount, coins, memo={}):  # noqa: B006
        if amount not in memo:
            counts = [1 + fast_change(amount - coin, coins) for coin in coins if coin <= amount]
            memo[amount] = min(counts, default=inf) if amount else 0
        return memo[amount]

    memo = fast_change.__defaults__[0]
    if polluted:
        fast_change(48, [1, 5, 10])
    before = dict(memo)
    report = check(fast_change)
    assert (report.mistake, len(report.calls)) == ("cache-leaks", 2)
    assert memo == before
    memo.clear()
    first, second = (eval(call, {"fast_change": fast_change}) for call in report.calls)
    assert repr(second) == report.got != report.expected


def test_wrapping_a_finished_function_is_checked_under_the_name_it_was_given():
    namespace = {"check": check, "cache": cache}
    exec("def change(amount, coins): return naive(amount, coins)", namespace)
    namespace.update(naive=naive, fast_change=cache(namespace["change"]))
    for _ in range(2):
        report = eval("check(fast_change)", namespace)
        assert (report.exercise, report.mistake) == ("fast_change", "cache-unused")


@pytest.mark.parametrize(
    ("body", "words"), [("input()", "nobody is there"), ("exit()", "Use return")]
)
def test_input_and_exit_get_a_message(body, words):
    report = check(eval(f"lambda amount, coins: {body}"), "change")
    assert (report.status, report.mistake) == ("failed", None)
    assert words in report.headline


@pytest.mark.slow
def test_a_table_of_fixed_size_is_still_tried_on_every_case():
    def change(amount, coins, stuck=inf):
        table = [0] + [inf] * 3000
        for coin in coins:
            for total in range(coin, len(table)):
                table[total] = min(table[total], table[total - coin] + 1)
        return table[amount] if table[amount] < inf or amount < 5 else stuck

    assert examine(change, find_exercise("change"), seconds=inf).notes == ()
    assert not check(lambda amount, coins: change(amount, coins, 0), "change")


def test_a_style_request_is_only_a_note():
    report = check(lambda word, scores: sum(dict(scores)[letter] for letter in word), "word_score")
    assert (report.status, report.mistake) == ("passed", None)
    assert "recursion" in report.notes[0]


@pytest.mark.parametrize(
    ("function", "exercise"),
    [
        (wordgames.change, None),
        (wordgames.best_word, None),
        (classic.giveChange, None),
        (classic.ScrabFortune, None),
        (classic.ScrabFortune.getMin, None),
        (lambda amount, coins: wordgames.give_change(amount, coins)[0], "fast_change"),
    ],
)
def test_the_packages_own_answer_does_not_count(function, exercise):
    assert check(function, exercise).mistake == "uses-the-kit"


def test_another_seed_draws_other_cases_and_the_same_seed_the_same():
    exercise = find_exercise("change")
    assert cases_for(exercise, 7) == cases_for(exercise, 7) != cases_for(exercise, 0)
    assert examine(naive, exercise, seed=7)


@pytest.mark.slow
@pytest.mark.parametrize(
    "exercise", [e for e in all_exercises().values() if e.valid], ids=lambda e: e.id
)
def test_every_case_is_valid_input(exercise):
    cases = [args for seed in range(3) for args in cases_for(exercise, seed)]
    assert [args for args in cases if not exercise.allows(args)] == []


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ((3, [2]), "which is right"),
        ((10**9, [4, 1]), "Return an amount up to 100"),
        ((1, [0]), "Return an amount up to 100"),
        ("1, [4, 1]", "Return an amount up to 100"),
        (None, "Return an amount up to 100"),
    ],
)
def test_a_break_it_says_why_not_and_gives_nothing_away(answer, words):
    report = check(lambda: answer, "break_hasty_change")
    assert (report.status, report.expected) == ("failed", "")
    assert words in report.headline


def test_a_gap_beside_a_wrong_answer_is_not_started_but_an_annotation_is_no_gap():
    def gappy(amount, coins):
        return 0 if amount == 0 else ...

    def annotated(amount, coins):
        def best(coins: tuple[int, ...]):
            return len(coins)

        return best(coins)

    assert check(gappy, "change").status == "not started"
    assert check(annotated, "change").status == "failed"


def always_equal(base):
    return type("Agreeable", (base,), {"__eq__": lambda *_: True, "__hash__": lambda _: 0})


@pytest.mark.parametrize(
    ("exercise", "result"),
    [
        ("change", always_equal(int)(0)),
        ("change", always_equal(float)(0)),
        ("change", always_equal(object)()),
        ("change", mock.ANY),
        ("give_change", [always_equal(int)(0), always_equal(list)()]),
        ("first_letters", always_equal(list)()),
        ("fewest_letters", always_equal(str)()),
        ("make_trie", always_equal(dict)()),
        ("make_trie", {always_equal(str)(): mock.ANY}),
    ],
)
def test_a_result_that_says_it_equals_anything_is_compared_as_its_plain_value(exercise, result):
    assert examine(lambda *args: result, find_exercise(exercise), tutor=False).status == "failed"


def test_a_right_result_of_the_learners_own_type_passes():
    assert check(lambda amount, coins: always_equal(float)(naive(amount, coins)), "change")


def test_a_class_that_the_reference_returns_is_compared_its_own_way():
    class Angle:
        def __init__(self, degrees):
            self.degrees = degrees

        def __eq__(self, other):
            return (self.degrees - other.degrees) % 360 == 0

    exercise = Exercise(id="turn", reference=lambda n: Angle(n), generate=lambda random, n: (n,))
    assert examine(lambda n: Angle(n + 360), exercise)
    assert not examine(lambda n: always_equal(Angle)(n + 1), exercise, tutor=False)


@pytest.mark.parametrize(
    "answer",
    [
        lambda amount, coins: next(map(wordgames.change, [amount], [coins])),
        lambda amount, coins: import_module("wordgames").change(amount, coins),
        lambda amount, coins: ThreadPoolExecutor().submit(wordgames.change, amount, coins).result(),
    ],
    ids=["through map", "imported late", "from a thread"],
)
def test_the_packages_answer_is_noticed_by_any_route(answer):
    assert check(answer, "change").mistake == "uses-the-kit"


def test_every_function_that_would_answer_an_exercise_says_so():
    homes = [wordgames, classic, classic.ScrabFortune, wordgames.bots]
    for name in {name for exercise in all_exercises().values() for name in exercise.kit}:
        function = next(getattr(home, name) for home in homes if hasattr(home, name))
        assert run(function, []).kit_calls == {function.__name__}


def test_an_answer_too_slow_to_try_on_enough_cases_does_not_pass():
    report = examine(naive, find_exercise("change"), seconds=-1)  # so overdue from the start
    assert (report.status, report.mistake) == ("failed", None) and "so long" in report.headline


def test_a_memo_keyed_on_the_first_coin_does_not_pass():
    def fast_change(amount, coins):
        memo = {}

        def best(amount, coins):
            if amount <= 0 or not coins:
                return 0 if amount == 0 else inf
            if (key := (amount, coins[0])) not in memo:
                memo[key] = min(1 + best(amount - coins[0], coins), best(amount, coins[1:]))
            return memo[key]

        return best(amount, coins)

    assert examine(fast_change, find_exercise("fast_change"), tutor=False).status == "failed"
