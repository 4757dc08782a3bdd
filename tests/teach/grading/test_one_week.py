"""The week with which the teacher's guide opens, done as it is written there."""

import re
import shutil
from pathlib import Path

import pytest

from tests.teach.grading.samples import table
from wordgames.__main__ import main

ROOT = Path(__file__).parents[3]


@pytest.mark.slow
def test_the_week_goes_as_the_guide_says(tmp_path, monkeypatch, capsys):
    guide = (
        (ROOT / "docs/teacher/grading.md").read_text(encoding="utf-8").partition("## Options")[0]
    )
    blocks = [text for _, text in re.findall(r"(?s)```(\w*)\n(.*?)```", guide)]
    hand_out, grade, who, by_hand, add_up, late = blocks
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)

    def marks_after(command):
        assert main(command.split()[1:]) == 0
        return {row["ID"]: row["Lab 4 (9004)"] for row in table(Path("results/gradebook.csv"))}

    def append(file, text):
        with open(file, "a", encoding="utf-8") as stream:
            stream.write(text)

    assert main(hand_out.split()[1:]) == 0
    assert Path("lab-4/04_giving_change.ipynb").exists()
    friday = marks_after(grade)
    said = capsys.readouterr().out
    assert "Kit Makebelieve has no mark" in said and "Handed in nothing: Phantom" in said
    assert [friday[id] for id in ("101", "107", "111", "117", "118")] == ["10", "5", "", "", ""]
    append("examples/lab-4.toml", who)
    assert marks_after(grade + " --update") == friday | {"111": "2"}
    assert "To settle" not in capsys.readouterr().out
    append("results/by-hand.csv", by_hand)
    assert marks_after(add_up) == friday | {"111": "2", "107": "7"}
    assert marks_after(late) == friday | {"111": "2", "107": "7", "117": "8"}
