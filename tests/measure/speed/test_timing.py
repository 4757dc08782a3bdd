import functools
import logging
import queue
import random
import subprocess
import sys
import time

import pytest

from wordgames.checking.races import run_race
from wordgames.checking.registry import Registry
from wordgames.measure.calls.recorder import record_calls
from wordgames.measure.instrument import is_guarded
from wordgames.measure.speed import timing


def rows_of(functions, sizes, **options):
    return run_race(functions, {n: (n,) for n in sizes}, Registry(), lambda *_: None, **options)


def fib(n):
    return n if n < 2 else sum([fib(n - back) for back in (1, 2)])


@functools.cache
def cached(n):
    return n if n < 2 else cached(n - 1) + cached(n - 2)


def nested(n):
    @functools.cache
    def helper(n):
        return n if n < 2 else helper(n - 1) + helper(n - 2)

    return helper(n)


@pytest.mark.parametrize(("function", "calls"), [(fib, 177), (cached, 19), (nested, 20)])
def test_calls_are_counted_cold_and_as_trace_counts_them(function, calls):
    function(10)
    (row,) = rows_of({"f": function}, [10])
    assert (row.status, row.calls) == ("ok", calls)
    assert len(record_calls(function, [10]).calls) == calls


def test_timed_runs_have_no_guards_a_cold_cache_and_fresh_arguments(capsys):
    seen = queue.SimpleQueue()  # not a list, which the race would put back

    @functools.cache
    def remembered():
        print("worked out")

    def watcher(items):
        seen.put((is_guarded(sys._getframe().f_code), remembered.cache_info().currsize, len(items)))
        remembered()
        items.clear()

    run_race({"f": watcher}, {1: ([7],)}, Registry(), lambda *_: None)
    runs = [seen.get() for _ in range(seen.qsize())]
    assert runs[0] == (True, 0, 1) and set(runs[-3:]) == {(False, 0, 1)}
    assert capsys.readouterr().out == ""


def test_the_median_is_reported_and_a_long_run_is_the_last(monkeypatch):
    times = iter([2, 3, 50])
    monkeypatch.setattr(timing, "_ENOUGH_SECONDS", 0)
    monkeypatch.setattr(timing.Runner, "seconds", lambda self, args: next(times))
    first, second = rows_of({"f": abs}, [1, 2])
    assert (first.seconds, second.status) == (3, "too slow")


def test_a_run_is_repeated_until_a_coarse_clock_can_tell(monkeypatch):
    """As in a browser, the clock moves only every 0.1 ms. Each reading of it takes no time."""
    elapsed, dice = queue.SimpleQueue(), random.Random(0)
    now = 0.0

    def clock():
        nonlocal now
        now += sum(elapsed.get() for _ in range(elapsed.qsize()))
        return now // 0.0001 * 0.0001

    def takes(microseconds):
        elapsed.put(microseconds / 1e6 * dice.uniform(0.99, 1.01))

    monkeypatch.setattr("wordgames.measure.runner.perf_counter", clock)
    monkeypatch.setattr(timing, "perf_counter", clock)
    monkeypatch.setattr(timing, "_tick", lambda: 0.0001)
    seconds = [row.seconds for row in rows_of({"f": takes}, [10, 30, 70])]
    assert seconds == pytest.approx([10e-6, 30e-6, 70e-6], rel=0.1)


def test_a_function_that_sleeps_and_sleeps_is_too_slow_and_is_not_waited_for():
    assert rows_of({"f": lambda n: time.sleep(1000)}, [1])[0].status == "too slow"


@pytest.mark.parametrize("warm", [False, True])
def test_a_lasting_memo_gets_no_free_run(warm):
    memo = {}

    def remembers(n):
        if n not in memo:
            memo[n] = n if n < 2 else remembers(n - 1) + remembers(n - 2)
        return memo[n]

    if warm:
        remembers(20)
    before = dict(memo)
    rows = rows_of({"f": remembers}, [10, 20])
    assert [(row.status, row.calls) for row in rows] == [("ok", 19), ("ok", 39)]
    assert memo == before


def test_a_tally_of_calls_is_not_a_cache():
    tally = [0]

    def counts(n):
        tally[0] += 1
        return n and counts(n - 1)

    assert [row.status for row in rows_of({"f": counts}, [0, 5])] == ["ok", "ok"]


def test_each_drops_out_for_its_own_reason_while_others_go_on():
    def deep(n):
        return n and deep(n - 1)

    functions = {"slow": lambda n: fib(n % 1000) * 0, "deep": deep, "odd": lambda n: 0 // (n - 5)}
    statuses = [row.status for row in rows_of(functions, [5, 30, 100_030], steps=20_000)]
    assert statuses[:6] == ["ok", "too slow", "too slow", "ok", "ok", "overflows the stack"]
    assert statuses[6].startswith("ZeroDivisionError") and statuses[7:] == ["ok", "ok"]


def test_the_odd_one_out_is_reported():
    functions = {"list": lambda n: [n], "tuple": lambda n: (n,), "wrong": lambda n: [n + 1]}
    statuses = [row.status for row in rows_of(functions, [1])]
    assert statuses == ["ok", "ok", "disagrees: [2], but list gives [1]"]
    assert all("disagrees" in row.status for row in rows_of({"a": abs, "b": str}, [1]))


def test_a_memo_in_a_default_keeps_the_base_cases_that_it_was_written_with():
    def seeded(n, memo={0: 0, 1: 1}):  # noqa: B006
        if n not in memo:
            memo[n] = seeded(n - 1) + seeded(n - 2)
        return memo[n]

    seeded(15)
    assert [row.calls for row in rows_of({"f": seeded}, [10, 20])] == [19, 39]


def test_a_full_list_of_answers_is_not_timed():
    known = [None] * 9

    def remembers(n):
        if known[n] is None:
            known[n] = n and n + remembers(n - 1)
        return known[n]

    assert rows_of({"f": remembers}, [8])[0].calls == 9
    remembers(8)
    assert rows_of({"f": remembers}, [8])[0].status == "cannot clear its cache (known)"


def test_answers_that_are_hard_to_compare_get_a_status():
    def knot(n):
        rope = [n]
        rope.append(rope)
        return rope

    functions = {"a": knot, "b": knot, "c": lambda n: knot(n + 1)}
    assert [row.status[:9] for row in rows_of(functions, [1])] == ["ok", "ok", "disagrees"]
    assert rows_of({"nan": lambda n: float("nan")}, [1])[0].status == "ok"


ENDLESS = """
import sys
from wordgames import race

def through_c(n):
    return min(through_c(n + 1) for _ in "a")

def forgiving(n):
    try:
        return forgiving(n + 1) + forgiving(n + 2)
    except Exception:
        return 0

for limit in [1000, 10**5]:
    sys.setrecursionlimit(limit)
    print(*race({"a": through_c, "b": forgiving}, {1: (1,)})["status"], sep="\\n")
"""


@pytest.mark.slow
def test_endless_recursion_overflows_the_stack_and_spares_the_process(tmp_path):
    (script := tmp_path / "endless.py").write_text(ENDLESS, encoding="utf-8")
    command = [sys.executable, "-c", f"import runpy; runpy.run_path({str(script)!r})"]
    said = subprocess.check_output(command, text=True, timeout=120)
    assert said.splitlines() == ["overflows the stack"] * 4


def test_logging_is_quiet_in_timed_runs(caplog):
    caplog.set_level(logging.DEBUG)
    assert rows_of({"f": lambda n: logging.debug("at %s", n)}, [1])[0].status == "ok"
    assert caplog.records == []
