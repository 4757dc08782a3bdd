"""A notebook is graded as the edition that it is, whatever the shipped lessons have become."""

import json
from pathlib import Path

import pytest

from tests.teach.grading.samples import notebook, write
from wordgames.courses.folder import INSTALLED
from wordgames.courses.loading import new_registry
from wordgames.migrations.notebooks import released
from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.collect.editions import as_edition
from wordgames.teach.grading.collect.submissions import identify
from wordgames.teach.reading import read_document

RELEASED = Path(__file__).parents[2] / "released" / "format_1"
REGISTRY = new_registry()


def identified(folder, text):
    return identify(Upload(("a.ipynb",), write(folder, {"a.ipynb": text}) / "a.ipynb"), REGISTRY)


def code_alone(file):
    cells = json.loads(file.read_bytes())["cells"]
    sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return notebook(*(source for source in sources if "progress(" not in source))


each_released = pytest.mark.parametrize(
    ("lesson", "format"), [(lesson, n) for lesson in REGISTRY.lessons for n in released(lesson)]
)


@each_released
def test_what_is_kept_of_a_release_is_what_it_handed_out(lesson, format):
    folder, kept = RELEASED.with_name(f"format_{format}"), released(lesson)[format]
    file = folder / "blank" / f"{lesson}.ipynb"
    edition = as_edition(lesson, (), read_document(file.name, file).cells.values())
    assert (edition.statements, edition.functions) == (kept.statements, kept.functions)
    surface = json.loads((folder / "surface.json").read_bytes())
    assert " ".join(kept.exercises) == surface["lessons"][lesson]


@each_released
@pytest.mark.parametrize("state", ["blank", "solved"])
def test_a_released_notebook_sets_what_it_set(tmp_path, lesson, format, state):
    file = RELEASED.with_name(f"format_{format}") / state / f"{lesson}.ipynb"
    for text in (file.read_bytes(), code_alone(file)):
        assert identified(tmp_path, text).exercises == set(released(lesson)[format].exercises)


@pytest.mark.parametrize("file", sorted(INSTALLED.glob("*.ipynb")), ids=lambda file: file.stem)
def test_todays_notebook_sets_todays_exercises(tmp_path, file):
    for text in (file.read_bytes(), code_alone(file)):
        assert identified(tmp_path, text).exercises == set(REGISTRY.lessons[file.stem])


def test_a_notebooks_own_list_outranks_the_courses(tmp_path):
    own = {"lesson": "04_giving_change", "format": 2, "exercises": ["add_coin", "unheard_of"]}
    text = notebook("def add_coin(coin, answer): ...", metadata={"wordgames": own})
    assert identified(tmp_path, text).exercises == {"add_coin"}
