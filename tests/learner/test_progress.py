import json
from pathlib import Path

import pytest

from wordgames import progress
from wordgames.course import new_registry
from wordgames.learner.session import SESSION


def test_after_a_restart_saved_work_is_not_called_not_started():
    said = " ".join(str(eval("progress(0)", {"progress": progress})).split())
    assert "Not run since the restart: coin_value" in said
    assert "Run All Cells" in said
    assert "Not started" not in said


def test_each_exercise_is_listed_under_what_became_of_it():
    notebook = {"progress": progress}
    exec("def add_coin(coin, answer): ...\ndef vowels_in(word): return 0", notebook)
    exec("def better_answer(first, second): return min(first, second)", notebook)
    summary = eval("progress(4)", notebook)
    assert summary.title == "Exercises passed: 1 of 4"
    assert summary.paragraphs[:4] == [
        "Passed: better_answer",
        "Not yet: vowels_in",
        "Not started: add_coin",
        "Not run since the restart: give_change",
    ]


def test_each_edition_counts_its_own_exercises(monkeypatch):
    monkeypatch.setitem(SESSION.registry.lessons, "00_start_here", ("change", "can_pay"))
    monkeypatch.setitem(SESSION.registry.lessons, "00a_new", ("change",))
    counted = [progress(0), progress(0, edition=2), progress("00a")]
    assert [[report.exercise for report in summary.reports] for summary in counted] == [
        ["coin_value"],
        ["change", "can_pay"],
        ["change"],
    ]
    with pytest.raises(ValueError, match="no edition 3"):
        progress(0, edition=3)


def test_the_first_edition_is_what_was_released():
    surface = Path(__file__).parents[1] / "released" / "format_1" / "surface.json"
    first_edition = new_registry().first_edition
    released = json.loads(surface.read_bytes())["lessons"]
    assert {lesson: " ".join(ids) for lesson, ids in first_edition.items()} == released
