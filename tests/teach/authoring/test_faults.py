"""`build` says in plain words what is wrong with a course."""

import re

import pytest
from nbformat.v4 import new_output

from tests.teach.authoring.courses import CHECKS, LESSON, biology, changed
from wordgames.courses.folder import read_course
from wordgames.teach.authoring import faults, pages
from wordgames.teach.authoring.editions import editions_of
from wordgames.teach.authoring.leaks import answers_on_show

BODY = LESSON[LESSON.index("    ### BEGIN") : LESSON.index("    ### END")]
GIVES = 'other_strand("GATT") gives "AATC"'
ASKS = '# %%\npredict("other-strand", "GTT")\n'


def found_in(folder):
    course = read_course(folder)
    for stage in (faults.in_cells, faults.in_checks, faults.in_exercises):
        if found := list(stage(course, "02_dna")):
            return found
    return list(faults.in_course(course))


def test_the_pages_lesson_has_no_fault(tmp_path):
    assert found_in(biology(tmp_path)) == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (GIVES, GIVES.replace("AATC", "CTAA"), "is said to give \"CTAA\", but it gives 'AATC'"),
        (GIVES, 'other_strand("X") gives ""', "cannot be run. KeyError"),
        (GIVES, ">>> other_strand('A')\n    'A'", "is said to give 'A', but it gives 'T'"),
        ("    ### END SOLUTION\n", "", "has no ### END SOLUTION"),
        (
            LESSON[LESSON.index("    ### BEGIN") : LESSON.index("# %%\ncheck")],
            BODY.partition("\n")[2] + "\n",
            "would go out with its answer",
        ),
        (
            LESSON[LESSON.index("    ### BEGIN") : LESSON.index("# %%\ncheck")],
            BODY.partition("\n")[2].replace('== "":', '== "":  # student: if not strand:'),
            "The starter for other_strand passes as it is",
        ),
        (
            'tags=["exercise"]',
            "",
            "checks.py has the exercise other_strand, but the lesson has not",
        ),
        (ASKS, "", "checks.py has the prediction other-strand"),
        (
            '"other-strand", "GTT"',
            '"other-strand", "TTG"',
            "has a reply to 'TTG', which is its answer",
        ),
        ("DNA has", "[Before](01_gone.ipynb), DNA has", "links to 01_gone"),
        (ASKS, ASKS + '# %% tags=["nbval-skip"]\n1\n', "would escape nbval"),
        (ASKS, ASKS + '# %% tags=["exercise"]\nx = 1  # student: x = ...\n', "defines no function"),
        (ASKS, ASKS + ASKS, "other-strand is set more than once"),
    ],
)
def test_a_fault_in_the_lesson(tmp_path, old, new, said):
    (fault,) = found_in(biology(tmp_path, lesson=changed(LESSON, old, new)))
    assert said in fault


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            'cases=[("",)],',
            "reference=lambda strand: strand[::-1],",
            "The solution to other_strand fails its own check",
        ),
        ('cases=[("",)],', 'cases=[("X",)],', "other_strand"),
        ('cases=[("",)],', 'section="Elsewhere",', 'sends students to "Elsewhere"'),
        ('cases=[("",)],', "casess=[],", "02_dna/checks.py, line 6"),
        ('cases=[("",)],', "cases=[(,)],", "02_dna/checks.py, line 8"),
        ("lesson import other_strand", "lesson import another", "does not define another"),
        ("lesson import other_strand", "shared.bases import A", "there is no shared/bases.py"),
        ("PREDICTIONS = [", "PREDICTIONS = [7,", "write PREDICTIONS = [Prediction(...), ...]"),
    ],
)
def test_a_fault_in_the_checks(tmp_path, old, new, said):
    (fault,) = found_in(biology(tmp_path, checks=changed(CHECKS, old, new)))
    assert said in fault


@pytest.mark.parametrize(
    ("label", "said"),
    [
        ("not-reversed", ""),
        ("wrong: a remark", ""),
        ("right: a remark", "labelled right (a remark) has failed, as not-reversed"),
        ("never-stops", "has failed, as not-reversed"),
    ],
)
def test_a_sample_answer_must_get_its_verdict(tmp_path, label, said):
    code = 'def other_strand(s):\n    return s.translate(str.maketrans("ACGT", "TGCA"))\n'
    file = biology(tmp_path) / "source/02_dna/answers.txt"
    file.write_text(f"# == other_strand: {label}\n{code}", encoding="utf-8")
    found = found_in(tmp_path)
    assert len(found) == bool(said) and said in "".join(found)


LEAP = """# %% tags=["exercise"]
def is_leap(year):
    ### BEGIN SOLUTION
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    ### END SOLUTION
"""


@pytest.mark.parametrize(
    ("fields", "count"),
    [
        ("generate=lambda random, size: (random.randint(1901, 1999),)", 1),
        ("generate=lambda r, size: (r.randint(1901, 1999),), valid=lambda y: 1900 < y < 2000", 0),
        ("cases=[(1999,)]", 0),  # the kit draws the rest
    ],
)
def test_a_wrong_change_that_the_cases_miss_is_found_with_its_input(tmp_path, fields, count):
    checks = (
        f"from wordgames.authoring import Exercise\nEXERCISES = [Exercise(id='is_leap', {fields})]"
    )
    found = found_in(biology(tmp_path, LEAP, checks))
    assert len(found) == count
    for fault in found:
        year = int(re.search(r"passes its check .* wrong on \((-?\d+),\)", fault)[1])
        assert not 1900 < year < 2000


def test_an_exercise_needs_no_checks_if_its_docstring_has_an_example(tmp_path):
    assert found_in(biology(tmp_path, checks="")) == []


def test_strays_in_the_folder_are_named(tmp_path):
    (biology(tmp_path) / "source/03_rna").mkdir()
    (tmp_path / "source/03_rna/lesson.py").touch()
    (tmp_path / "notes.ipynb").touch()
    first, second = found_in(tmp_path)
    assert "03_rna is not in the course" in first and "notes.ipynb is no lesson's" in second


def on_show(folder, outputs):
    course = read_course(folder)
    student, _ = editions_of(course, "02_dna").values()
    for cell in student.cells:
        if cell.source in outputs:
            cell.outputs = [new_output("stream", text=outputs[cell.source])]
    return list(answers_on_show(course.lessons["02_dna"], student))


@pytest.mark.parametrize("cells", ["# %%\nshown()\n" + ASKS, ASKS + "# %%\nshown()\n"])
def test_an_output_that_answers_a_prediction_is_found(tmp_path, cells):
    biology(tmp_path, changed(LESSON, ASKS, cells))
    assert on_show(tmp_path, {"shown()": "GTA\n"}) == []
    (fault,) = on_show(tmp_path, {"shown()": "GTT\n"})
    assert "The answer to other-strand, 'GTT', shows under the cell that begins `shown()`" in fault


@pytest.mark.parametrize(("tags", "count"), [("", 1), (' tags=["solution"]', 0)])
def test_a_solution_that_stands_before_its_exercise_is_found(tmp_path, tags, count):
    early = f"# %%{tags}\ndef other_strand(strand):\n" + BODY.partition("\n")[2]
    assert len(on_show(biology(tmp_path, changed(LESSON, ASKS, ASKS + early)), {})) == count


def test_a_page_is_filled_only_between_its_markers(tmp_path):
    page, settings = biology(tmp_path) / "page.md", tmp_path / "source/course.toml"
    settings.write_text('pages = ["../page.md"]\n' + settings.read_text())
    page.write_text("Mine.\n<!-- built: topics -->\nold\n<!-- end -->\nMine too.\n")
    course = read_course(tmp_path)
    assert list(pages.update(course, check=True)) == [
        "page.md is out of date. Run wordgames build."
    ]
    assert list(pages.update(course, check=False)) == list(pages.update(course, check=True)) == []
    lines = page.read_text(encoding="utf-8").splitlines()
    assert (lines[0], lines[-1]) == ("Mine.", "Mine too.") and "old" not in lines
    assert "| recursion on a string | 02 The other strand |" in lines
    page.write_text(unended := "<!-- built: topics -->\nMine.\n<!-- built: plans -->\n<!-- end -->")
    assert "must name one of" in next(pages.update(course, check=False))
    assert page.read_text() == unended
