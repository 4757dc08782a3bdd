import builtins
import cProfile
import logging
import subprocess
import sys
import tracemalloc
import warnings
from itertools import accumulate, cycle

import pytest

from tests.checking.cells import run_cell
from wordgames.measure import budget
from wordgames.measure.budget import Budget
from wordgames.measure.runner import run

SMALL = Budget.of(20_000)


def in_a_cell(source):
    return run_cell(source)["f"]


def without_source(source):
    exec(source, namespace := {})
    return namespace["f"]


@pytest.fixture(params=[in_a_cell, without_source])
def written(request):
    return request.param


RUNAWAYS = {
    "one-line loop": ("def f():\n while True: pass", "steps"),
    "loop": ("def f():\n n = 0\n while n >= 0:\n  n += 1", "steps"),
    "comprehension": ("import itertools\nf = lambda: sum(1 for _ in itertools.count())", "steps"),
    "printing": ("def f():\n while True:\n  print('again')", "steps"),
    "recursion": ("def f():\n return f()", "depth"),
    "growing list": ("def f():\n x = [1]\n for n in x:\n  x.append(n)", "steps"),
    "copied list": ("def f():\n x = []\n while True:\n  x = x + [1]", "size"),
    "doubling list": ("def f():\n x = [1]\n while True:\n  x += x", "size"),
    "doubling argument": ("def f(x='a'):\n return f(x + x)", "size"),
    "doubling result": ("def f(n=60):\n return f(n - 1) * 2 if n else 'a'", "size"),
    "squared result": ("def f(n=60):\n return f(n - 1) ** 2 if n else 3", "size"),
    "result of a loop": (
        "def f(n=60):\n for _ in 'a' * bool(n):\n  return f(n - 1) * 2\n return [1]",
        "size",
    ),
    "squaring": ("def f():\n n = 3\n while True:\n  n *= n", "size"),
    "in a dictionary": ("def f():\n x = {'a': [1]}\n while True:\n  x['a'] += x['a']", "size"),
    "in a list": ("def f():\n x = [['a']]\n while True:\n  x[0][0] *= 2", "size"),
    "many rows": ("def f():\n x = {}\n while True:\n  x[len(x)] = [0] * 50_000", "size"),
    "in a global": ("x = 'a'\ndef f():\n global x\n while True:\n  x += x", "size"),
    "in a global number": ("n = 3\ndef f():\n global n\n while True:\n  n *= n", "size"),
    "in an attribute": (
        "class Bag: pass\ndef f():\n bag = Bag()\n bag.x = 'a'\n while True:\n  bag.x *= 2",
        "size",
    ),
    "in a class": ("class Bag: x = 'a'\ndef f():\n while True:\n  Bag.x *= 2", "size"),
    "on the function": ("def f():\n f.x = 'a'\n while True:\n  f.x *= 2", "size"),
    "bare except": (
        "def f():\n while True:\n  try:\n   while True:\n    pass\n  except:\n   pass",
        "steps",
    ),
    "bare except in recursion": (
        "def f():\n try:\n  return f()\n except:\n  return f()",
        "depth",
    ),
    "bare except round a call": (
        "def g(): pass\ndef f():\n while True:\n  try:\n   g()\n  except:\n   pass",
        "steps",
    ),
    "input": ("def f():\n return input('how many? ')", "input"),
    "input, retried": (
        "def f():\n while True:\n  try:\n   return int(input())\n  except:\n   print('again')",
        "input",
    ),
    "exit": ("def f():\n exit()", "exit"),
    "sys.exit": ("import sys\ndef f():\n sys.exit(1)", "exit"),
}


@pytest.mark.parametrize(("source", "reason"), RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_runaway_is_stopped(source, reason, written, capsys):
    assert run(written(source), [], SMALL).stopped == reason
    assert capsys.readouterr().out == ""


IN_ONE_STEP = {
    "a power": "return 7 ** 10**9",
    "a power, by name": "return pow(7, 10**9)",
    "a power, in place": "n = 7\n n **= 10**9",
    "a shift": "return 1 << 10**11",
    "a repeated list": "return [0] * 10**10",
    "a repeated string, in place": "x = ['ab']\n x[0] *= 10**10",
    "a table": "return [[0] * 30_000 for _ in range(30_000)]",
    "a join": "x = 'a' * 100_000\n return x.join(x)",
    "a join of one string, many times": "return ''.join(['a' * 100_000] * 100_000)",
    "a replacement": "x = 'a' * 100_000\n return x.replace('a', x)",
    "padding": "return 'a'.ljust(10**10)",
    "a range made a list": "return list(range(10**10))",
    "a range added up": "return sum(range(10**12))",
    "a range unpacked": "return [*range(10**5), *range(10**5), *range(10**5)]",
    "every ordering": "import itertools\n return list(itertools.permutations(range(30)))",
    "an endless iterator": "from itertools import count\n return sum(count())",
    "a factorial": "import math\n return math.factorial(10**9)",
    "lists added up": "return sum([[0] * 100_000] * 100_000, [])",
    "a list written out": "x = []\n for _ in range(30):\n  x.append(list(x))\n return str(x)",
    "a list in an f-string": "x = []\n for _ in range(30):\n  x.append(x[:])\n return f'{x}'",
    "a key that holds the earlier keys": (
        "memo, x = {}, ()\n while True:\n  key = (1, x)\n  memo[key] = 1\n  x = x + (key,)"
    ),
    "two lists that double, compared": (
        "x = y = 1\n while True:\n  x, y = [x, x], [y, y]\n  assert x == y"
    ),
    "a list that extends itself": "x = [1]\n while True:\n  x.extend(x)",
    "a list put into itself": "x = [1]\n while True:\n  x[:0] = x",
    "a fraction": "from fractions import Fraction\n x = Fraction(3, 2)\n while True:\n  x *= x",
    "an array": "import numpy\n return numpy.full(10**10, 1)",
}


@pytest.mark.parametrize("body", IN_ONE_STEP.values(), ids=IN_ONE_STEP)
def test_what_would_fill_the_memory_in_one_step_is_stopped_before_it_does(body):
    function = in_a_cell(f"import numpy\ndef f():\n {body}")
    tracemalloc.start()
    try:
        assert run(function, [], SMALL).stopped == "size"
        assert tracemalloc.get_traced_memory()[1] < 3 * SMALL.size
    finally:
        tracemalloc.stop()


def test_what_a_library_makes_unseen_is_stopped_by_the_size_of_the_process():
    source = "import copy\ndef f():\n rows = [[bytearray(100_000)]]\n while True:\n"
    outcome = run(in_a_cell(source + "  rows.append(copy.deepcopy(rows[0]))"), [], SMALL)
    assert outcome.stopped == "size" and outcome.steps < 5_000


def test_a_long_range_is_free_to_look_into():
    source = """def f():
        numbers = range(10**12)
        return numbers[-1], 5 in numbers, next(reversed(numbers)), [*zip("ab", numbers)]"""
    assert run(in_a_cell(source), [], SMALL).value == in_a_cell(source)()


def test_steps_are_calls_and_loop_turns():
    def countdown(n):
        return n and countdown(n - 1)

    def turns(n):
        for _ in range(n):
            pass

    assert run(countdown, [100]).steps == run(countdown, [100]).calls == 101
    assert run(turns, [100]).steps in (101, 102)


def test_one_large_table_is_not_a_runaway():
    def f():
        table = [0] * 100_000
        for place in range(2_000):
            table[place] = place
        return len(table)

    assert run(f, [], SMALL).value == 100_000


def test_a_large_global_beside_a_growing_memo_is_not_a_runaway(written):
    source = """
from threading import Event
text = "a" * 10_000_000
def f():
    memo = {}
    for place in range(4):
        memo[place] = text[place]
        Event().wait(0.03)  # long enough to be looked into; a run skips `time.sleep`
    return len(memo)"""
    assert run(written(source), [], SMALL).value == 4


@pytest.mark.parametrize("work", ["pass", "copy.deepcopy([[n]])", "logging.debug(n)"])
@pytest.mark.parametrize("decorator", ["", "@functools.cache"])
def test_recursion_that_catches_its_own_overflow_ends(work, decorator, written):
    source = f"import copy, functools, logging\n{decorator}\ndef f(n):\n try:\n  {work}\n"
    source += "  return f(n + 1)\n except Exception:\n  return f(n + 2)"
    limit = sys.getrecursionlimit()
    assert run(written(source), [0], Budget(depth=None)).stopped == "depth"
    assert sys.getrecursionlimit() == limit


def test_a_raised_recursion_limit_does_not_end_the_process():
    program = """
import functools, sys
from wordgames.measure.budget import Budget
from wordgames.measure.runner import run
def inside_min(n):
    sys.setrecursionlimit(10**6)
    return min(inside_min(n + 1) for _ in [1])
@functools.cache
def cached(n):
    return cached(n + 1)
def countdown(n):
    return n and countdown(n - 1)
for function in inside_min, cached, countdown:
    print(run(function, [2500], Budget(depth=None)).stopped)
"""
    said = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert said.split() == ["depth", "depth", "None"]


def test_logging_and_warnings_are_quiet_and_then_work_again(caplog, recwarn):
    def noisy():
        logging.getLogger("mine").error("logged")
        warnings.warn("warned", stacklevel=1)

    assert run(noisy, []).error is None
    assert not caplog.messages and not recwarn
    noisy()
    assert caplog.messages == ["logged"] and len(recwarn) == 1


def test_in_ipython_display_is_quiet_and_exit_ends_only_the_run():
    program = """
from wordgames.measure.runner import run
import logging
def noisy():
    display("hidden")
    display({"text/plain": "hidden"}, raw=True)
    logging.warning("hidden")
print(run(noisy, []).printed, run(lambda: exit(), []).stopped)
display("shown")
logging.basicConfig(stream=__import__("sys").stdout, format="%(message)s")
logging.warning("logged")
"""
    command = [sys.executable, "-m", "IPython", "--quick", "--no-banner", "-c", program]
    said = subprocess.check_output(command, text=True)
    assert said.split() == ["True", "exit", "'shown'", "logged"]


def test_a_crash_points_at_the_learners_line():
    def first(coins):
        return sorted(coins)[0]

    outcome = run(first, [[]])
    assert isinstance(outcome.error, IndexError)
    assert (outcome.where.function, outcome.where.text) == ("first", "return sorted(coins)[0]")


def test_an_endless_recursion_points_at_the_call():
    def forever(n):
        return forever(n - 1)

    assert run(forever, [1]).where.text == "return forever(n - 1)"


def test_a_profiler_survives_a_stop(written):
    with cProfile.Profile():
        before = sys.getprofile()
        assert run(written("def f():\n while True: pass"), [], SMALL).stopped == "steps"
        assert sys.getprofile() is before


def test_everything_is_put_back_after_an_interrupt(written):
    def interrupted():
        raise KeyboardInterrupt

    def tracer(*event):
        return None

    def hooks():
        tools = [sys.monitoring.get_tool(n) for n in range(6)] if hasattr(sys, "monitoring") else []
        return sys.gettrace(), tools, sys.stdout, sys.stdin, builtins.input

    outer = sys.gettrace()
    sys.settrace(tracer)
    try:
        before = hooks()
        with pytest.raises(KeyboardInterrupt):
            run(interrupted, [])
        run(written("def f():\n while True: pass"), [], SMALL)
        assert hooks() == before
    finally:
        sys.settrace(outer)


@pytest.mark.parametrize(("wait", "is_overdue"), [(0, True), (0.01, False)])
def test_a_busy_browser_gets_more_seconds(monkeypatch, wait, is_overdue):
    """Its clock counts the waits between its turns on the processor, which most rounds escape."""
    readings = accumulate(cycle([0.0002] * 9 + [0.0002 + wait]))
    monkeypatch.setattr(budget, "process_time", lambda: next(readings))
    monkeypatch.setattr(budget, "perf_counter", lambda: -1 - 1000 * wait)
    assert budget.is_overdue(12, 4) == is_overdue
