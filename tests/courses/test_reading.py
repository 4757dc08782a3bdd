"""A course's folder reads as its author meant it, or gets one sentence."""

import ast
import re

import jupytext
import pytest

from tests.course import COURSE
from tests.teach.authoring.courses import CHECKS, LESSON, biology
from wordgames import authoring
from wordgames.courses import marks
from wordgames.courses.cells import from_script
from wordgames.courses.definitions import Definitions
from wordgames.courses.folder import read_course
from wordgames.courses.loading import content_of, new_registry
from wordgames.courses.packing import lesson_in, opening_cell, unpacked

DOCS = COURSE.folder.parent / "docs"


@pytest.mark.parametrize("lesson", COURSE.lessons)
def test_a_script_has_the_cells_that_jupytext_finds(lesson):
    script = (COURSE.source_of(lesson) / "lesson.py").read_text(encoding="utf-8")
    theirs = jupytext.reads(script, fmt="py:percent").cells
    ours = [(one.kind, one.solved, list(one.tags)) for one in from_script(script)]
    assert ours == [
        (one.cell_type, marks.without_marks(one.source), one.metadata.get("tags", []))
        for one in theirs
    ]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("# %%", "#%%").rstrip().encode(),
        lambda text: f"# ---\n# jupyter: {{}}\n# ---\n\n{text}".encode(),
    ],
)
def test_a_lesson_as_editors_save_it_reads_like_a_clean_one(tmp_path, saved):
    clean = read_course(biology(tmp_path)).lessons
    (tmp_path / "source/02_dna/lesson.py").write_bytes(saved(LESSON))
    assert read_course(tmp_path).lessons == clean


@pytest.mark.parametrize(
    ("file", "content", "said"),
    [
        ("02_dna/lesson.py", LESSON.encode("cp1252"), "is not in UTF-8"),
        ("02_dna/lesson.ipynb", b"{}", "and only one of them"),
        ("course.toml", b"", "has no usable parts"),
        ("course.toml", b"[parts]\n02_dna = ''", "has no usable parts"),
        ("course.toml", b"[parts.A]\n'../x' = ''", "has no usable parts"),
        ("course.toml", b"[parts.A]\n02_dan = ''", "Did you mean 02_dna?"),
        ("course.toml", b"[parts.A]\n02_dna = ''\n[parts.B]\n02_dna = ''", "02_dna twice"),
        ("course.toml", b"optional = ['02']\n[parts.A]\n02_dna = ''", "names 02 as optional"),
        ("course.toml", b"[parts.A]\n02_dna = ''\n[paths.x]\n02 = ''", "no part lists it"),
        ("course.toml", b"paths.x = ['02_dna']\n[parts.A]\n02_dna = ''", "has no usable paths"),
        ("course.toml", b"parts.A.02_dna = ''\npaths.needed.02_dna = ''", "another name"),
        ("course.toml", b"titel = 'A'", "has no use for 'titel'"),
        ("course.toml", b"pages = 'A'\n[parts.A]\n02_dna = ''", "has no usable pages"),
        ("course.toml", "title = “A”".encode(), "with straight quotes"),
    ],
)
def test_a_faulty_folder_gets_one_sentence(tmp_path, file, content, said):
    (biology(tmp_path) / "source" / file).write_bytes(content)
    with pytest.raises(ValueError, match=re.escape(said)):
        read_course(tmp_path)


def test_a_prediction_of_several_lines_keeps_its_answer_from_students():
    (cell,) = from_script('# %%\nx = 1  # student: x = 1\npredict(\n    "q",\n    [1, 2],\n)')
    assert cell.unsolved == 'x = 1\npredict("q", ...)'
    assert cell.predictions == ["q"]
    assert ast.dump(ast.parse(cell.solved)) == ast.dump(ast.parse('x = 1\npredict("q", [1, 2])'))


def test_only_what_a_definition_depends_on_is_run():
    cells = [
        "import math\nfrom math import inf, no_such_name\nraise SystemExit",
        "RATES = {}\nRATES['a'] = 2\nfor key in 'b':\n    RATES.update({key: inf})",
        "%time 1\n",
        "math.sqrt(-1)\ncount = 1 / 0",
        "def cost(word):\n    count = word.count('a')\n    return RATES['a'] * math.floor(count)",
        "RATES = {'a': 5}",
    ]
    definitions = Definitions(cells, "a lesson")
    assert (definitions.get("cost", 4)("aa"), definitions.get("cost")("aa")) == (4, 10)
    assert definitions.get("RATES", 1) == {"a": 2, "b": float("inf")}


def test_each_fact_is_read_from_the_lesson(tmp_path):
    hunt = LESSON.replace("    ### BEGIN SOLUTION\n", "").replace("    ### END SOLUTION\n", "")
    hunt = hunt.replace("[strand[0]]", "[strand[0]]  # student: return strand")
    registry = new_registry(read_course(biology(tmp_path, hunt)))
    exercise = registry.exercises["other_strand"]
    assert (exercise.reference("AC"), exercise.starter("AC")) == ("GT", "AC")
    assert exercise.section == "Reading backwards"
    assert exercise.origin.explanation.startswith("The first base's")
    assert registry.predictions["other-strand"].answer == "GTT"


def test_two_courses_keep_their_own_shared_modules(tmp_path):
    checks = "from shared.words import HINT\n" + CHECKS.replace("hints=[", "hints=[HINT, ")
    for hint in ("one", "two"):
        shared = biology(tmp_path / hint, checks=checks) / "source/shared"
        shared.mkdir()
        (shared / "words.py").write_text("from shared import inner\nHINT = inner.HINT")
        (shared / "inner.py").write_text(f"HINT = {hint!r}")
        (shared / "next_week.py").write_text("SECRET = 1")
        packed = lesson_in(opening_cell(read_course(tmp_path / hint).lessons["02_dna"]))
        assert [name for name, _ in packed.shared] == ["inner", "words"]
        assert content_of(packed).exercise("other_strand").hints[0] == hint


def test_a_damaged_cell_gets_one_sentence():
    with pytest.raises(ValueError, match="Copy it from a fresh notebook"):
        unpacked("eyJuYW1")


def test_the_course_is_written_with_names_that_the_docs_show():
    shown = "".join(page.read_text("utf-8") for page in DOCS.glob("[lt]*/*.md"))
    used = {
        (node.module, name.name)
        for file in COURSE.folder.glob("source/*/*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("wordgames")
        for name in node.names
    }
    public = re.compile(r"wordgames(\.authoring|\.solvers(\.(bags|bookings|codes|grids))?)?")
    assert [module for module, _ in used if not public.fullmatch(module)] == []
    names = {name for _, name in used} | {*authoring.__all__}
    assert sorted(name for name in names if not re.search(rf"(`[\w.]*|\n)\b{name}\b", shown)) == []


def test_every_field_that_an_author_sets_is_on_the_page():
    page = (DOCS / "teacher/checks.md").read_text("utf-8")
    fields = authoring.Exercise.__dataclass_fields__.keys() - {"id", "hunt", "origin", "recorded"}
    assert [field for field in fields if f"\n| `{field}" not in page] == []
