"""A path is stated once, and is then signposted and handed out."""

import pytest

from tests.course import COURSE, find_lesson
from tests.teach.authoring.courses import biology
from wordgames.__main__ import main
from wordgames.courses.folder import read_course
from wordgames.teach.authoring.editions import LINK_TO_A_LESSON
from wordgames.teach.authoring.signposts import with_signposts


def onward(lesson, path):
    """Where a reader goes who takes that path's link if there is one, and otherwise the first."""
    lines = with_signposts(COURSE, lesson)[-1].text.split("\n\n")
    line = next((one for one in lines if one.startswith(f"Next on the {path} path")), lines[0])
    return LINK_TO_A_LESSON.search(line)["lesson"]


@pytest.mark.parametrize("path", ["needed", "four-hour"])
def test_the_last_link_of_each_lesson_leads_along_the_path(path):
    lessons = COURSE.path(path)
    assert [onward(lesson, path) for lesson in lessons[:-1]] == list(lessons[1:])


def test_a_lesson_says_under_its_title_which_paths_it_is_on():
    said = {n: with_signposts(COURSE, find_lesson(n))[1].text for n in ("02", "04a", "05")}
    assert said["02"] == "This lesson is on the **needed path**."
    assert said["04a"].startswith("This lesson is **optional**. The needed path goes on to [05 ")
    assert said["05"].startswith(f"{said['02']} On the **four-hour path**: 45 minutes")


def test_a_course_with_no_paths_speaks_of_none(tmp_path):
    course = read_course(biology(tmp_path))
    *cells, last = with_signposts(course, "02_dna")
    assert tuple(cells) == course.lessons["02_dna"].cells
    assert last.text == "That is the end of the course."


def test_a_path_is_handed_out_with_any_lesson_that_is_added(tmp_path):
    assert main(["lessons", str(tmp_path), "--path", "four-hour", "--lesson", "2"]) == 0
    numbers = [file.name.partition("_")[0] for file in sorted(tmp_path.glob("*.ipynb"))]
    assert numbers == ["00", "01", "02", "03", "05", "05a", "09"]


def test_an_unknown_path_gets_the_choices():
    with pytest.raises(ValueError, match="no path 'short'. Choose from needed, four-hour"):
        COURSE.path("short")
