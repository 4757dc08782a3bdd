"""solvers, measure, checking and courses work where no other package can be imported."""

import subprocess
import sys
from pathlib import Path

import pytest

import wordgames

CHECK_EVERY_REFERENCE = """
from wordgames.checking.checker import examine
from wordgames.checking.trials import cases_for
from wordgames.courses.loading import new_registry

exercises = new_registry().exercises
for exercise in exercises.values():
    for args in cases_for(exercise, 0) + [exercise.workload] * bool(exercise.workload):
        exercise.answer(args)

def change(amount, coins):
    if amount == 0 or not coins:
        return float("inf") if amount else 0
    if coins[0] > amount:
        return change(amount, coins[1:])
    return min(change(amount, coins[1:]), 1 + change(amount - coins[0], coins))

assert examine(change, exercises["change"]).status == "passed"
assert examine(lambda amount, coins: amount, exercises["change"]).status == "failed"
"""
SOLVE = """
from wordgames import best_plays, best_word, give_change, playable_words
print(best_word("quiz??a"), playable_words("retain?"), best_plays("lemon", "aeinst?"))
print(give_change(150_001, [30_011, 20_011, 7, 1]), give_change(999_999, [24_007, 5_003, 11]))
"""
IMPORT_EVERYTHING = """
import importlib, pkgutil
for part in "solvers", "measure", "checking", "courses":
    package = importlib.import_module(f"wordgames.{part}")
    for module in pkgutil.walk_packages(package.__path__, f"wordgames.{part}."):
        if "numpy" not in module.name:
            importlib.import_module(module.name)
"""


def output(program, *flags):
    folder = Path(wordgames.__file__).parents[1]
    command = [sys.executable, *flags, "-c", program]
    return subprocess.check_output(command, cwd=folder, text=True)


def without_packages(program):
    """-S leaves site-packages off the path, and -E leaves off PYTHONPATH."""
    proof = "import importlib.util\nassert not importlib.util.find_spec('numpy')\n"
    return output(proof + program, "-S", "-E")


@pytest.mark.slow
def test_the_course_can_be_checked():
    without_packages(IMPORT_EVERYTHING + CHECK_EVERY_REFERENCE)


def test_the_solvers_answer_as_they_do_with_numpy():
    fast_paths = "import sys\nassert sum('.numpy_' in name for name in sys.modules) == 2"
    assert without_packages(SOLVE) == output(SOLVE + fast_paths)


@pytest.mark.slow
def test_no_reference_and_no_first_check_loads_numpy():
    assert output(CHECK_EVERY_REFERENCE + "import sys\nprint('numpy' in sys.modules)") == "False\n"
