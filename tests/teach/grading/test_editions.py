"""A notebook is graded as the edition that it is, whatever the shipped lessons have become."""

import json
from pathlib import Path

import pytest

from tests.teach.grading.samples import notebook, write
from wordgames.course import NOTEBOOKS, new_registry
from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.collect.editions import read_edition
from wordgames.teach.grading.collect.submissions import identify
from wordgames.teach.handouts.lesson_files import first_edition

RELEASED = Path(__file__).parents[2] / "released" / "format_1"
REGISTRY = new_registry()


def identified(folder, text):
    return identify(Upload(("a.ipynb",), write(folder, {"a.ipynb": text}) / "a.ipynb"), REGISTRY)


def code_alone(file):
    cells = json.loads(file.read_bytes())["cells"]
    sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return notebook(*(source for source in sources if "progress(" not in source))


@pytest.mark.parametrize("lesson", REGISTRY.first_edition)
def test_the_fingerprints_are_those_of_the_release_on_this_python(lesson):
    edition, kept = read_edition(RELEASED / "blank" / f"{lesson}.ipynb"), first_edition()[lesson]
    assert edition.statements == set(kept["statements"].split())
    assert edition.functions == set(kept["functions"].split())


@pytest.mark.parametrize("lesson", REGISTRY.first_edition)
@pytest.mark.parametrize("state", ["blank", "solved"])
def test_a_released_notebook_sets_what_it_set(tmp_path, lesson, state):
    file = RELEASED / state / f"{lesson}.ipynb"
    for text in (file.read_bytes(), code_alone(file)):
        assert identified(tmp_path, text).exercises == set(REGISTRY.first_edition[lesson])


@pytest.mark.parametrize("file", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda file: file.stem)
def test_todays_notebook_sets_todays_exercises(tmp_path, file):
    for text in (file.read_bytes(), code_alone(file)):
        assert identified(tmp_path, text).exercises == set(REGISTRY.lessons[file.stem])


def test_a_notebooks_own_list_outranks_the_courses(tmp_path):
    own = {"lesson": "04_giving_change", "format": 2, "exercises": ["add_coin", "unheard_of"]}
    text = notebook("def add_coin(coin, answer): ...", metadata={"wordgames": own})
    assert identified(tmp_path, text).exercises == {"add_coin"}
