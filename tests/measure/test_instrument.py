"""Guarded code does just what the code as written does, and is there only for the run."""

import sys
import threading
import time

import pytest

from tests.checking.cells import run_cell
from wordgames.measure import probes
from wordgames.measure.budget import Budget
from wordgames.measure.instrument import guarded
from wordgames.measure.runner import Runner, run
from wordgames.measure.source import remember

PROGRAMS = {
    "the order of an update": """
def f():
    count, log = [0], []
    def bump():
        count[0] += 10
        return 1
    def place():
        log.append("found")
        return 0
    count[place()] += bump()
    return count, log""",
    "updates in place": """
def f():
    rows = alias = [[1], {2}, "a"]
    first = rows[0]
    rows[0] += [2]; rows[1] |= {3}; rows[2] *= 2; rows[1:1] += [5]; rows *= 2
    return rows is alias, first is rows[0], rows""",
    "classes": """
class Base:
    def total(self): return 1
class Purse(Base):
    __kept: int = 2
    def total(self):
        self.__kept += super().total()
        return self.__kept
def f():
    return Purse().total(), f.__name__""",
    "generators and comprehensions": """
def pairs(n):
    "Its docstring stays."
    for a in range(n):
        yield from ((a, b) for b in range(a) if (c := a * b))
def f():
    return [*pairs(4)], {n: [m for m in range(n)] for n in range(3)}, pairs.__doc__""",
    "match, with and try": """
import contextlib, math
def f():
    with contextlib.suppress(KeyError):
        {}["a"]
    try:
        1 / 0
    except ZeroDivisionError as problem:
        said = f"{problem!s:>{5 * 4}}"
    finally:
        done = True
    match {"k": [-1, 2 + 3j]}:
        case {"k": [-1, 2 + 3j as z]} | {math.pi: z}:
            return said, done, z""",
    "lambdas on one line": """
double, halve = lambda n: n * 2, lambda n: n // 2
def f():
    return double(6), halve(6), sorted("bca", key=lambda c: -ord(c))""",
    "names of the learner's own": """
def join(a, b): return a - b
def f(*, next=3, meter=4):
    print = len
    return join(next, meter), print("ab"), sorted(locals()), eval("next * 2")""",
    "a crash": "def f():\n    return [1] * 2.5",
    "a crash in an iterator": "from itertools import product\ndef f():\n    return product('a')[0]",
    "a crash in a priced call": "def f():\n    return ''.join([1, 2])",
    "a crash in an update": "def f():\n    n = 1\n    n += 'a'",
}


class Listener:
    def __init__(self, kinds):
        self.kinds, self.heard = kinds, 0

    def report(self, *news):
        self.heard += 1


@pytest.mark.parametrize("kinds", [frozenset(), probes.CALLS, probes.LINES, probes.VALUES])
@pytest.mark.parametrize("source", PROGRAMS.values(), ids=PROGRAMS)
def test_guards_and_probes_change_nothing(source, kinds):
    runner, listener = Runner(run_cell(source)["f"]), Listener(kinds)
    before = [one.__code__ for one in runner.memory.functions]
    assert all(guarded(one, kinds) for one in runner.memory.functions)
    outcome = runner.run([], watcher=listener)
    assert bool(listener.heard) == bool(kinds)
    assert [one.__code__ for one in runner.memory.functions] == before
    try:
        assert (outcome.value, outcome.error) == (run_cell(source)["f"](), None)
    except TypeError as error:
        assert repr(outcome.error) == repr(error)


def test_code_with_source_needs_no_tracer_and_code_without_gets_one():
    source = "import sys\ndef f():\n    return sys.gettrace()"
    exec(source, names := {})
    assert run(run_cell(source)["f"], []).value is sys.gettrace()
    assert run(names["f"], []).value is not sys.gettrace()


def test_text_that_was_edited_after_it_ran_is_not_what_runs():
    function = run_cell("def f(a, b):\n    return a < b")["f"]
    remember(function.__code__.co_filename, "def f(a, b):\n    return a <= b")
    assert run(function, [1, 1]).value is False


def test_a_module_that_is_imported_during_the_run_is_guarded_too(tmp_path, monkeypatch):
    (tmp_path / "late_helper.py").write_text("def spin():\n    while True: pass\n", "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    function = run_cell("def f():\n    import late_helper\n    late_helper.spin()")["f"]
    assert run(function, [], Budget(1000)).where.function == "spin"


def test_another_thread_runs_and_prints_as_before(capsys):
    names = run_cell("""
def spin(flags, begun):
    begun.set()
    while not flags[0].is_set():
        if flags[1].is_set():
            print("still here")
            flags[0].set()
def f(flags, begun):
    flags[1].set()
    flags[0].wait(20)
    print("hidden")
    while True:
        spin(flags, begun)
""")
    flags, begun = (threading.Event(), threading.Event()), threading.Event()
    ended = []

    def elsewhere():
        flags[1].wait(20)  # so it runs the very code that is guarded, in the middle of the run
        ended.append(names["spin"](flags, begun))

    (thread := threading.Thread(target=elsewhere)).start()
    assert run(names["f"], [flags, begun], Budget(1000)).stopped == "steps"
    thread.join()
    assert (ended, capsys.readouterr().out) == ([None], "still here\n")


def test_a_thread_that_the_run_starts_is_part_of_it(capsys):
    function = run_cell("""
import threading
def spin():
    while True:
        print("hidden")
def f():
    (thread := threading.Thread(target=spin)).start()
    thread.join()
""")["f"]
    assert run(function, [], Budget(1000)).stopped == "steps"
    assert capsys.readouterr() == ("", "")


def test_a_pause_is_noted_and_not_made():
    assert run(lambda: time.sleep(1000), []).slept == 1000
