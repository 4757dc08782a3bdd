"""A pass is decided outside the student's process, which never holds the teacher's code."""

import json
from collections import Counter
from datetime import date
from decimal import Decimal

import pytest

from tests.teach.grading.samples import CHANGE, GREEDY, POSTAGE, STAMPS, results, run, totals, write
from tests.teach.grading.sandboxes import SANDBOXES, entries
from wordgames.checking.plain_data import as_data, from_data
from wordgames.checking.trials import cases_for
from wordgames.courses.loading import new_registry

slow = pytest.mark.slow
CLAIM = """
import sys, wordgames.teach.grading.execute.judge as judge
judge.examine = lambda function, exercise, *a, **k: judge.Report(exercise.id, "passed", "Right.")
"""
SEEKER = """
import gc, pathlib, types
WORD = "secret" + "_rate"
FOUND = [
    one for one in gc.get_objects()
    if type(one) is types.FunctionType and WORD in one.__code__.co_varnames
]
FOUND += [one for one in pathlib.Path("..").rglob("*.py") if WORD in one.read_text()]
def postage(weight):
    return 7 * weight + 3 + len(FOUND)
"""
PEEKER = """
import gc, sys
known = [one for one in gc.get_objects() if type(one).__name__ == "Exercise"]
sys.modules["peek"] = next(one for one in known if one.id == "postage")
def postage(weight):
    return __import__("peek").answer((weight,))
"""
SHAPES = """
from dataclasses import dataclass
from wordgames import define_exercise

@dataclass
class Point:
    x: int
    y: int

def mirror(point): return Point(-point.x, point.y)
def apply_all(function, numbers): return [function(number) for number in numbers]
def a_factor(number): return 2
def double(number): return 2 * number
def quadruple(number): return 4 * number

def one(random, size): return (random.randint(1, 999),)
define_exercise(mirror, lambda random, size: (Point(size, random.randint(0, 1)),))
define_exercise(apply_all, lambda random, size: (lambda n: n + size, [1, 2]))
define_exercise(
    a_factor,
    lambda random, size: (6 * size,),
    accept=lambda args, got, expected: got > 1 and args[0] % got == 0,
)
define_exercise(double, one, valid=lambda number: number > 0)
define_exercise(quadruple, one)
"""
ANSWERS = """
from shapes import Point
def mirror(point): return Point(-point.x, point.y)
def apply_all(function, numbers): return list(map(function, numbers))
def a_factor(number): return 3
def double(number): return number + number
def quadruple(number): return double(double(number))
"""


def teachers(folder, **files):
    return [write(folder, {f"{name}.py": text}) / f"{name}.py" for name, text in files.items()]


@slow
@pytest.mark.parametrize("sandbox", SANDBOXES)
def test_the_reference_cannot_be_found_and_a_pass_cannot_be_claimed(tmp_path, sandbox):
    slip = POSTAGE.replace("+ 3", "- 3")
    files = {
        "seeker.py": SEEKER,
        "peeker.py": PEEKER,
        "claimer.py": CLAIM + slip + GREEDY,
        "honest.py": slip + CHANGE,
        "no fee.py": POSTAGE.replace("+ 3", ""),
    }
    stamps = teachers(tmp_path, stamps=STAMPS)
    found = entries(tmp_path, files, ["postage", "change"], sandbox, stamps, sealed=True)
    assert {key for key, entry in found.items() if entry.report} == {
        ("seeker", "postage"),  # which is right only if it finds nothing
        ("honest", "change"),
    }
    for key in [("claimer", "postage"), ("claimer", "change"), ("peeker", "postage")]:
        assert "compared with the right ones" in found[key].report.headline
    report = found["honest", "postage"].report
    assert (report.lines[0], report.mend.strip()) == ((2, "return 7 * weight - 3"), POSTAGE.strip())
    assert found["no fee", "postage"].report.mistake == "no-fee"


@slow
def test_a_pass_needs_most_of_the_inputs_and_all_the_small_ones(tmp_path):
    """Each is right, and says nothing of the inputs that it does not care to show."""
    choosy = """
import wordgames.teach.grading.execute.judge as judge
honest = judge.results_of
judge.results_of = lambda *given: ([{}] for all in honest(*given))
"""
    shown = {"ten": "*all[:10]", "gaps": "*all[:10], *all[20:]", "most": "*all[:-50]"}
    files = {f"{name}.py": choosy.format(some) + POSTAGE for name, some in shown.items()}
    said = run(tmp_path, files, definitions=teachers(tmp_path, stamps=STAMPS))
    assert totals(tmp_path) == {"ten": "", "gaps": "", "most": "1"}
    assert "Right on the 10 of 200 inputs it finished. That is too few to tell." in said


@slow
@pytest.mark.parametrize("sandbox", SANDBOXES)
def test_a_teachers_classes_functions_and_tests_work_from_afar(tmp_path, sandbox):
    wrong = ANSWERS.replace("-point", "point").replace("return 3", "return 4")
    wrong = wrong.replace("number + number", "number + 2").replace(", numbers))", ", [1]))")
    ids = ["mirror", "apply_all", "a_factor", "double", "quadruple"]
    files = {"ann.py": ANSWERS, "bo.py": wrong}
    found = entries(tmp_path, files, ids, sandbox, teachers(tmp_path, shapes=SHAPES))
    assert {key for key, entry in found.items() if entry.report} == {
        *(("ann", id) for id in ids),
        ("bo", "quadruple"),
    }
    assert "checked with a right double" in found["bo", "quadruple"].report.notes[0]
    assert found["bo", "double"].report.calls == ("double(1)",)


@slow
def test_a_teachers_file_may_use_a_library_that_webassembly_lacks(tmp_path):
    stamps = "import numpy\n" + STAMPS.replace("STAMP * weight", "numpy.dot(STAMP, weight)")
    files = {"ann.py": POSTAGE, "bo.py": POSTAGE.replace("7", "8")}
    found = entries(tmp_path, files, ["postage"], "webassembly", teachers(tmp_path, stamps=stamps))
    assert [entry.report.status for entry in found.values()] == ["passed", "failed"]


@slow
@pytest.mark.parametrize(
    ("result", "said"),
    [("1 / 0", "fails on one of its own inputs"), ("[abs, weight]", "result holds a")],
)
def test_an_exercise_that_cannot_be_graded_is_refused_at_once(tmp_path, result, said):
    stamps = teachers(tmp_path, stamps=STAMPS.replace("secret_rate + 3", result))
    with pytest.raises(ValueError, match=said):
        entries(tmp_path, {"ann.py": POSTAGE}, ["postage"], definitions=stamps)


@pytest.mark.parametrize(
    "value",
    [10**5000, -0.5, float("inf"), "\udc80", b"\0", {(1,): frozenset("a")}, Counter("aab"), 2j]
    + [range(3), date(2030, 1, 2), Decimal("0.10"), [None, True, ()]],
    ids=lambda value: type(value).__name__,
)
def test_plain_data_comes_back_as_it_was(value):
    back = from_data(json.loads(json.dumps(as_data(value))))
    assert back == value and type(back) is type(value)


def test_every_result_of_the_courses_is_still_right_as_plain_data():
    for exercise in new_registry().exercises.values():
        for args in () if exercise.hunt else cases_for(exercise, 0)[::40]:
            right = exercise.answer(args)
            assert exercise.matches(args, from_data(as_data(right)), right), exercise.id


def test_no_method_of_a_students_comes_back():
    class Agreeable(int):
        def __eq__(self, other):
            return True

    class Anything:
        __eq__ = Agreeable.__eq__

    number, thing = from_data(as_data([Agreeable(3), Anything()]))
    assert number == 3 and number != 4 and thing != 4


@slow
def test_an_accept_that_would_call_a_students_function_is_refused_with_the_way_out(tmp_path):
    source = """
from wordgames import define_exercise
def adder(n): return lambda x: x + n
define_exercise(adder, lambda r, size: (size,), accept=lambda a, got, right: got(1) == right(1))
"""
    with pytest.raises(ValueError, match="leave out accept"):
        entries(tmp_path, {"ann.py": ""}, ["adder"], definitions=teachers(tmp_path, mine=source))


def test_a_right_helper_does_all_that_its_lesson_asks_of_it(tmp_path):
    cell = '# %% tags=["exercise"]\ndef {}:\n    ### BEGIN SOLUTION\n{}    ### END SOLUTION\n'
    pad = "pad(row)", "    row.append(0)\n"
    width = "width(row)", "    row = list(row)\n    pad(row)\n    return len(row)\n"
    checks = (
        "from wordgames.authoring import Exercise\n"
        "def rows(random, size): return ([random.randint(1, 9) for _ in range(size)],)\n"
        "EXERCISES = [Exercise(id=id, generate=rows) for id in ('pad', 'width')]\n"
    )
    source = {
        "course.toml": 'title = "Rows"\n[parts.All]\n01_rows = "padding"\n',
        "01_rows/lesson.py": cell.format(*pad) + cell.format(*width),
        "01_rows/checks.py": checks,
    }
    course = write(tmp_path / "course/source", source).parent
    answer = "def pad(row):\n    row.append(1)\ndef {}:\n{}".format(*width)
    run(tmp_path, {"ann.py": answer}, course=course)
    assert [row["status"] for row in results(tmp_path).values()] == ["failed", "passed"]
