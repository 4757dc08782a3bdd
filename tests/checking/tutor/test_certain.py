"""Each certain fault is found where it is, in the learner's names, and nowhere in right code."""

import ast

import pytest

from tests.checking.cells import run_cell
from tests.course import find_exercise, stored_answers
from wordgames.checking.exercise import Exercise
from wordgames.checking.faults import find_fault
from wordgames.checking.trials import Bench
from wordgames.checking.tutor.candidates import Inspection, Setting, changed
from wordgames.checking.tutor.context import context_of
from wordgames.checking.tutor.probes import Probes
from wordgames.checking.tutor.source import program_of
from wordgames.measure import sandbox

EVENS = Exercise(
    id="f",
    reference=lambda items: [item for item in items if item % 2 == 0],
    cases=[([2, 1, 3, 4],), ([1, 1, 2],), ([4, 2],), ([0, 1, 2],), ([3, 2, 0, 0],)],
    generate=lambda random, size: ([2, 1, 3, 4],),
)
RIGHT = """\
def f(items):
    kept = []
    for item in items:
        if item % 2 == 0:
            kept.append(item)
    return kept
"""
PRUNED = """\
def f(items):
    kept = list(items)
    for item in items:
        if item % 2:
            kept.remove(item)
    return kept
"""
BY_PLACE = """\
def f(items):
    kept = []
    place = 0
    while place < len(items):
        if items[place] % 2 == 0:
            kept.append(items[place])
        place += 1
    return kept
"""
APPEND = "kept.append(item)"
# The id, its line, some of its words, and the change to a right answer that makes the fault.
FAULTS = [
    ("unknown-name", 6, "called `kep`", RIGHT, "return kept", "return kep"),
    ("unknown-name", 3, "called `lst`", RIGHT, "in items", "in lst"),
    ("unknown-name", 4, "called `kept`", RIGHT, "    kept = []\n", ""),
    ("no-start-value", 3, "`place` is used here before", BY_PLACE, "    place = 0\n", ""),
    ("builtin-as-variable", 3, "`list` is one of Python's", RIGHT, "in items", "in list"),
    ("name-reused", 2, "variable called `list`", PRUNED, "kept", "list"),
    ("call-brackets", 2, "`items.copy` names a function", PRUNED, "list(items)", "items.copy"),
    ("call-brackets", 2, "`items.copy` names a function", PRUNED, "(items)\n", "(items.copy)\n"),
    ("call-brackets", 5, "cannot be called", BY_PLACE, "if items[place]", "if items(place)"),
    ("in-place-gives-none", 5, "`append` changes `kept`", RIGHT, APPEND, f"kept = {APPEND}"),
    ("no-return", 6, "`print` shows", RIGHT, "return kept", "return print(kept)"),
    ("no-return", 6, "prints here", RIGHT, "return kept", "print(kept)"),
    ("no-return", 6, "can reach its end", RIGHT, "return kept", "pass"),
    ("no-return", 6, "no value after it", RIGHT, "return kept", "return"),
    ("result-dropped", 5, "`kept + [item]` works out", RIGHT, APPEND, "kept + [item]"),
    ("result-dropped", 7, "only compares", BY_PLACE, "place += 1", "place == place + 1"),
    ("item-as-place", 4, "`items[item]` uses it", RIGHT, "if item %", "if items[item] %"),
    (
        "item-as-place",
        5,
        "`kept.pop(item)`",
        PRUNED.replace("in items", "in kept[:]"),
        ".remove",
        ".pop",
    ),
    ("changes-while-looping", 5, "`kept.remove(item)`", PRUNED, "in items", "in kept"),
    ("missing-copy", 2, "`kept` and `items` are one", PRUNED, "list(items)", "items"),
    ("returns-too-soon", 6, "first turn", RIGHT, "    return", "        return"),
    ("unreachable-line", 6, "never run", RIGHT, APPEND, f"continue\n            {APPEND}"),
    ("never-stops", 4, "gives `place` a new value", BY_PLACE, "        place += 1\n", ""),
    ("never-stops", 7, "runs only when", BY_PLACE, "  place += 1", "      place += 1"),
    ("unknown-name", 5, "called `append`", RIGHT, APPEND, "append(item)"),
    ("wrong-update", 7, "sets `place` to `+1`", BY_PLACE, "+= 1", "=+ 1"),
    ("never-equal", 4, "a number, 0", RIGHT, "== 0", '== "0"'),
    ("wrong-type", 5, "`kept` is a list, and `item` is a number", RIGHT, APPEND, "kept += item"),
    ("no-such-method", 5, "has no `add`", RIGHT, ".append", ".add"),
    ("loops-over-wrong-thing", 3, "cannot go through a number", RIGHT, "in items", "in len(items)"),
    (
        "reset-in-loop",
        3,
        "every turn",
        RIGHT,
        "    kept = []\n    for item in items:",
        "    for item in items:\n        kept = []",
    ),
]


def inspected(source, exercise=EVENS, name="f"):
    bench = Bench(run_cell(source)[name], exercise)
    evidence = bench.run(0)
    program = program_of(bench.function, [name])
    probes = Probes(bench, program, find_fault(bench, evidence), evidence.trials, 0)
    context = context_of(probes, None, {})
    with sandbox.entered():
        places = range(len(program.definitions))
        return Inspection(program.texts, Setting(probes, places, context, None))


@pytest.mark.parametrize(("id", "line", "words", "right", "old", "new"), FAULTS)
def test_it_is_said_first_and_one_of_its_own_fixes_mends_it(id, line, words, right, old, new):
    assert old in right
    inspection = inspected(right.replace(old, new))
    place, fault = inspection.certain[0]
    assert (fault.id, fault.node.lineno) == (id, line) and words in fault.message
    with sandbox.entered():
        versions = [changed(inspection.texts, fix) for fix in inspection.fixes(place, fault)]
        assert any(map(inspection.setting.probes.is_perfect, versions))


BEST = """\
def f(items):
    best = items[0]
    for item in items:
        if item > best:
            best = item
    return best
"""


@pytest.mark.parametrize(
    ("id", "line", "old", "new"),
    [
        ("value-never-used", 5, "best = item\n", "item = best\n"),
        ("loop-variable-after-loop", 6, "return best", "return item"),
        ("value-never-used", 5, "best = item\n", "bets = item\n"),
        ("past-the-end", 2, "items[0]", "items[3]"),
    ],
)
def test_in_a_search_for_the_best(id, line, old, new):
    exercise = Exercise(
        id="f", reference=lambda items: max(items), generate=EVENS.generate, cases=EVENS.cases
    )
    faults = inspected(BEST.replace(old, new), exercise).certain
    assert (id, line) in [(fault.id, fault.node.lineno) for _, fault in faults[:2]]


def test_a_crash_deep_in_a_recursion_is_told_with_the_values_of_its_own_call():
    source = "def f(items):\n    return items[0] + f(items[1:]) if items else []\n"
    _, fault = inspected(source).certain[0]
    assert fault.message.startswith("`items[0]` is a number, 2, and `f(items[1:])` is a list, [].")


RIGHT_ANSWERS = [one for one in stored_answers() if one.label == "right"]
# These are true of some right code too, and so are said only where a fix of theirs does some good.
HARMLESS = {"value-never-used", "loop-variable-after-loop", "missing-copy", "name-reused"}
HARMLESS |= {"half-a-comparison", "returns-too-soon", "no-return"}


@pytest.mark.parametrize(
    "answer",
    [
        pytest.param(
            one, id=f"{one.exercise}: {one.about}", marks=[pytest.mark.exhaustive] if n % 10 else []
        )
        for n, one in enumerate(RIGHT_ANSWERS)
    ],
)
def test_one_slip_at_the_end_of_right_code_is_not_blamed_on_the_rest(answer):
    """Every run is then a failure, so every finder looks at all the code."""
    exercise = find_exercise(answer.exercise)
    defined = [one.name for one in ast.parse(answer.code).body if isinstance(one, ast.FunctionDef)]
    if exercise.hunt or exercise.id not in defined:
        return
    source = f"{answer.code}\ndef f(*args):\n    return [{exercise.id}(*args), 'wrong']\n"
    faults = [one for _, one in inspected(source, exercise).certain if one.id not in HARMLESS]
    assert [one.message for one in faults if one.run is None] == []
