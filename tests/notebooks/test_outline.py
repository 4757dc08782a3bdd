"""Every lesson has the same parts, and agrees with the checker about its exercises."""

import re

import pytest

from tests.course import COURSE, LESSONS, find_exercise, find_lesson
from tests.notebooks import sources
from wordgames import check
from wordgames.migrations.notebooks import released

each_lesson = pytest.mark.parametrize("lesson", LESSONS)


@each_lesson
def test_a_lesson_has_all_its_parts(lesson):
    prose, code = sources.prose(lesson, "student"), sources.code(lesson, "student")
    for part in ["**You will learn**", "**You need**", "**It takes**", "## Recap", "New words"]:
        assert part in prose
    assert any(re.search(r"_widget\(|\btrace\(", source) for source in code)
    assert any(re.search(r"\btrace\(|show\.\w+(?<!_widget)\(", source) for source in code)
    assert code[-1] == f'progress("{lesson}")'
    assert not re.search(r"^\s*(hint|solution)\(", "\n".join(code), re.MULTILINE)


@pytest.mark.parametrize("lesson", list(LESSONS)[1:])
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
    assert [cells[n + 1].source for n in places] == [f"check({name})" for name in LESSONS[lesson]]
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


def test_every_part_to_read_again_is_a_heading():
    parts = dict(COURSE.lessons["00_start_here"].read_again).values()
    assert parts and all(f"## {heading}\n" in sources.prose(lesson) for lesson, heading in parts)
