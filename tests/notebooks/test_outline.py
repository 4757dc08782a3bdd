"""Every lesson has the same parts, and agrees with the checker about its exercises."""

import ast
import re

import pytest

from tests.course import COURSE, LESSONS, find_exercise, find_lesson
from tests.notebooks import sources
from wordgames import check
from wordgames.checking.trials import cases_for
from wordgames.migrations.notebooks import released

each_lesson = pytest.mark.parametrize("lesson", LESSONS)
OWN_CASES = "# Your own cases"


@each_lesson
def test_a_lesson_has_all_its_parts(lesson):
    prose, code = sources.prose(lesson, "student"), sources.code(lesson, "student")
    for part in ["**You will learn**", "**You need**", "**It takes**", "## Recap", "New words"]:
        assert part in prose
    assert any(re.search(r"_widget\(|\btrace\(", source) for source in code)
    assert any(re.search(r"\btrace\(|show\.\w+(?<!_widget)\(", source) for source in code)
    assert code[-1] == f'from wordgames import progress\n\nprogress("{lesson}")'
    assert not re.search(r"^\s*(hint|solution)\(", "\n".join(code), re.MULTILINE)


@pytest.mark.parametrize("lesson", list(LESSONS)[2:])  # 00a opens with a test for skipping it
def test_a_lesson_opens_with_two_questions_on_earlier_ones_and_ends_with_its_stretch(lesson):
    prose, code = sources.prose(lesson, "student"), sources.code(lesson, "student")
    headings = re.findall(r"^## (.*)", prose, re.MULTILINE)
    assert headings[0] == "Warm-up"
    assert [source.startswith('predict("recall-') for source in code[1:4]] == [True, True, False]
    recalled = re.findall(r"\*\*From lesson (\w+)\.\*\*", prose)
    assert [find_lesson(number) < lesson for number in recalled] == [True, True]
    assert headings[-2].startswith("Stretch") == ("without the stretch" in prose)


def test_no_released_exercise_is_dropped():
    once = {id for lesson in LESSONS for one in released(lesson).values() for id in one.exercises}
    assert len(once) > 100 and once <= {id for ids in LESSONS.values() for id in ids}


@each_lesson
def test_each_exercise_is_defined_once_then_checked_then_explained(lesson):
    cells = [cell for cell in sources.cells(lesson) if cell.cell_type == "code"]
    places = [n for n, cell in enumerate(cells) if "exercise" in cell.metadata.get("tags", [])]
    checks = [cells[n + 1 + cells[n + 1].source.startswith(OWN_CASES)].source for n in places]
    assert checks == [f"check({name})" for name in LESSONS[lesson]]
    defined = [getattr(statement, "name", "") for statement in sources.definitions(lesson)]
    assert all(defined.count(name) == 1 for name in LESSONS[lesson])
    assert sources.prose(lesson).count("**Solution.**") == len(places)
    assert "**Solution.**" not in sources.prose(lesson, "student")


@pytest.mark.slow
@each_lesson
def test_solutions_pass_and_stubs_are_not_started(lesson):
    solved, blank = sources.names(lesson), sources.names(lesson, "student")
    for name in LESSONS[lesson]:
        report = check(solved[name])
        assert (report.status, report.mistake, report.notes) == ("passed", None, ()), report
        assert check(blank[name]).status == "not started"
        assert len(find_exercise(name).hints) >= 3


@each_lesson
def test_each_exercise_has_an_example_in_its_docstring(lesson):
    for exercise in map(find_exercise, LESSONS[lesson]):
        assert exercise.hunt or re.search(r"\w+\(.*\) gives ", exercise.solution.__doc__)


@each_lesson
def test_no_later_cell_calls_an_answer_that_has_not_passed(lesson):
    """It may never end, and Run All would stop there."""
    for cell in sources.cells(lesson, "student"):
        if cell.cell_type == "code" and "exercise" not in cell.metadata.get("tags", []):
            for statement in ast.parse(cell.source).body:
                if not ast.unparse(statement).startswith(("if check(", "def ")):
                    calls = [one.func for one in ast.walk(statement) if isinstance(one, ast.Call)]
                    assert not set(map(ast.unparse, calls)) & set(LESSONS[lesson]), cell.source


def test_every_part_to_read_again_is_a_heading():
    parts = dict(COURSE.lessons["00_start_here"].read_again).values()
    assert parts and all(f"## {heading}\n" in sources.prose(lesson) for lesson, heading in parts)


def test_a_cell_for_the_learners_own_cases_gives_none_away_and_runs_nothing():
    blank = [one for name in LESSONS for one in sources.code(name, "student") if OWN_CASES in one]
    assert len(blank) > 15
    for source in blank:
        *words, form = source.splitlines()
        assert all(line.startswith("# ") for line in words)
        assert form.startswith("# assert ") and "..." in form.partition("==")[2]


@each_lesson
def test_a_lesson_builds_only_on_earlier_ones_and_a_needed_one_on_no_optional_one(lesson):
    prose = sources.prose(lesson, "student")
    needs = re.findall(r"\((\w+)\.ipynb\)", prose.partition("You need")[2].partition("It takes")[0])
    needs += map(find_lesson, re.findall(r"\*\*From lesson (\w+)\.\*\*", prose))
    assert set(needs) <= set([*LESSONS][: [*LESSONS].index(lesson)])
    assert lesson in COURSE.optional or not COURSE.optional.intersection(needs)


@each_lesson
def test_a_lessons_plan_adds_up_to_what_it_says_it_takes(lesson):
    plan = (COURSE.source_of(lesson) / "plan.md").read_text(encoding="utf-8")
    minutes = sum(map(int, re.findall(r"\d+", plan.splitlines()[0])))
    assert f"**It takes** {minutes} minutes" in sources.prose(lesson) and minutes <= 50


def test_the_four_hour_path_takes_four_hours_and_sets_what_it_promises():
    notes = COURSE.paths["four-hour"]
    assert sum(int(note.split()[0]) for note in notes.values()) == 240
    main_parts = "".join(sources.prose(name).partition("## Stretch")[0] for name in notes)
    for heading in ["`words_with_score`", "`change`", "`fast_change`", "`fewest_letters`"]:
        assert f"### Exercise: {heading}" in main_parts
    assert "## The race" in main_parts


def test_two_names_for_one_list_are_taught_before_an_exercise_is_handed_a_list():
    lesson, heading = dict(COURSE.lessons["00_start_here"].read_again)["changes-input"]
    taught = sources.prose(lesson).partition(f"## {heading}")[0]
    earlier = [id for name in LESSONS if name < lesson for id in LESSONS[name]]
    earlier += [id for id in LESSONS[lesson] if f"`{id}`" in taught]
    inputs = [one for id in earlier for args in cases_for(find_exercise(id), 0) for one in args]
    assert inputs and not any(isinstance(one, list) for one in inputs)
