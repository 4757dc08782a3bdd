"""Every lesson has the same parts, and agrees with the checker about its exercises."""

import re
from math import inf

import pytest

from tests.notebooks import sources
from wordgames import check
from wordgames.checking.compare import same
from wordgames.course import FIRST_EDITION, REREADING
from wordgames.exercises import LESSONS, all_exercises, find_exercise, find_lesson

each_lesson = pytest.mark.parametrize("lesson", LESSONS)


def test_the_sources_are_the_lessons_that_the_checker_knows():
    assert sorted(path.stem for path in sources.SOURCES.glob("*.py")) == list(LESSONS)


@each_lesson
def test_a_lesson_has_all_its_parts(lesson):
    prose, code = sources.prose(lesson, "student"), sources.code(lesson, "student")
    for part in ["**You will learn**", "**You need**", "**It takes**", "## Recap", "New words"]:
        assert part in prose
    assert any(re.search(r"_widget\(|\btrace\(", source) for source in code)
    assert any(re.search(r"\btrace\(|show\.\w+(?<!_widget)\(", source) for source in code)
    assert code[-1] == f'progress("{lesson}", edition=2)'
    (following,) = re.findall(r"\((\w+)\.ipynb\)", sources.cells(lesson)[-1].source)
    assert following > lesson or following == "00_start_here"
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


def test_each_exercise_is_set_once_and_none_of_the_first_editions_is_dropped():
    set_work = [name for names in LESSONS.values() for name in names]
    assert [name for name in set_work if set_work.count(name) > 1] == []
    assert set(" ".join(FIRST_EDITION.values()).split()) <= set(set_work)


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
def test_the_example_in_each_docstring_is_true(lesson):
    names = sources.names(lesson)
    for name in LESSONS[lesson]:
        examples = re.findall(r"^\s*(\w+\(.*\)) gives (.*)$", names[name].__doc__, re.MULTILINE)
        assert examples or find_exercise(name).objection
        for call, result in examples:
            assert same(eval(call, names), eval(result, {"inf": inf})), call


def test_every_part_to_teach_again_is_a_heading():
    exercises = [exercise for exercise in all_exercises().values() if exercise.lesson]
    mistakes = [mistake for exercise in exercises for mistake in exercise.mistakes]
    parts = {(e.lesson, e.section) for e in exercises} | {m.reteach for m in mistakes if m.reteach}
    parts |= set(REREADING.values())
    assert [part for part in parts if f"## {part[1]}\n" not in sources.prose(part[0])] == []
