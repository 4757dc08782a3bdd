import json
from pathlib import Path

import nbformat
import pytest

from tests.notebooks import sources
from wordgames import progress
from wordgames.learner.session import SESSION


def test_each_exercise_is_listed_under_what_became_of_it():
    notebook = {"progress": progress}
    exec("def add_coin(coin, answer): ...\ndef vowels_in(word): return 0", notebook)
    exec("def better_answer(first, second): return min(first, second)", notebook)
    summary = eval("progress(4, edition=1)", notebook)
    assert summary.title == "Exercises passed: 1 of 4"
    assert summary.paragraphs == [
        "Passed: better_answer",
        "Not yet: vowels_in",
        "Not started: add_coin, give_change",
    ]


def test_each_edition_counts_its_own_exercises(monkeypatch):
    monkeypatch.setitem(SESSION.registry.lessons, "00_start_here", ("change", "can_pay"))
    monkeypatch.setitem(SESSION.registry.lessons, "00a_new", ("change",))
    counted = [progress(0, edition=1), progress(0), progress("00a", edition=1)]
    assert [[report.exercise for report in summary.reports] for summary in counted] == [
        ["coin_value"],
        ["change", "can_pay"],
        ["change"],
    ]
    with pytest.raises(ValueError, match="no edition 3"):
        progress(0, edition=3)


def test_with_no_edition_named_todays_exercises_count():
    notebook = sources.names("03") | {"change": lambda amount, coins: 0}
    summary = eval('progress("03_use_it_or_lose_it")', notebook)
    assert summary.kind == "waiting"
    assert "Not yet: change" in summary.paragraphs


@pytest.mark.parametrize("release", ["format_1", "format_2"])
def test_each_saved_notebook_counts_its_own_exercises(release):
    stored = Path(__file__).parents[1] / "released" / release
    for lesson, exercises in json.loads((stored / "surface.json").read_bytes())["lessons"].items():
        cells = nbformat.read(stored / "blank" / f"{lesson}.ipynb", 4).cells
        notebook = {"progress": progress, "_ih": [cell.source for cell in cells]}
        (closing,) = [cell.source for cell in cells if cell.source.startswith("progress(")]
        reports = eval(closing, notebook).reports
        assert [report.exercise for report in reports] == exercises.split()
