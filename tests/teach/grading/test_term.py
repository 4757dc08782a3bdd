"""Three weeks of a made-up class."""

import shutil
from pathlib import Path

import pytest

from tests.teach.grading.samples import CHANGE, GREEDY, everything_in, page, run, table, write
from wordgames.__main__ import main
from wordgames.teach.grading.facts import Shown
from wordgames.teach.grading.term.history import Week, histories

pytestmark = pytest.mark.slow
RELEASED = Path(__file__).parents[2] / "released"
ROSTER = 'Name,ID\nAnn,1\n"Kim, Al",2\n"Kim, Al",3\n<b>Di,4\nEd,5\n'
WORK = {
    "1": [CHANGE, CHANGE, CHANGE],
    "2": [CHANGE, GREEDY, GREEDY],
    "3": [CHANGE, CHANGE, GREEDY],
    "4": [CHANGE, CHANGE, None],
    "5": [GREEDY, CHANGE, "%PDF"],
}


def term(folder, *weeks):
    assert main(["term", *map(str, weeks), "--out", str(folder / "out")]) == 0
    return [list(row.values()) for row in table(folder / "out/term.csv")]


def test_who_is_falling_behind_and_what_comes_back(tmp_path):
    for week in range(3):
        roster = ROSTER.replace("Ann,", "Ann Married,") if week == 2 else ROSTER
        lab = f'title = "Lab ${week + 1}$"\n[points]\nchange = {10 * (week + 1)}'
        folder = write(tmp_path / str(week), {"lab.toml": lab, "roster.csv": roster})
        work = {id: answers[week] for id, answers in WORK.items() if answers[week]}
        files = {f"{id}/hw.{'pdf' if '%P' in text else 'py'}": text for id, text in work.items()}
        run(folder, files, assignment=folder / "lab.toml", gradebook=folder / "roster.csv")
    before = everything_in(tmp_path)
    assert term(tmp_path, *(tmp_path / f"{week}/out" for week in range(3))) == [
        ["<b>Di", "4", "10", "20", "", "66.67", "1", "0", "handed in nothing for Lab $3$", ""],
        ["Ann", "1", "10", "20", "30", "100", "0", "0", "", ""],
        ["Ed", "5", "0", "20", "", "50", "0", "0", "", ""],
        [
            *("Kim, Al (2)", "2", "10", "0", "0", "33.33", "0", "0"),
            *("under 50% for the last 2 assignments", "greedy"),
        ],
        [
            *("Kim, Al (3)", "3", "10", "20", "0", "66.67", "0", "0"),
            *("fell to 0% in Lab $3$, from a mean of 100%", ""),
        ],
    ]
    assert before.items() <= everything_in(tmp_path).items()
    words = page(tmp_path, "term.html")
    assert "greedy 1 1 2Kim, Al (2)" in words and "<b>Di" in words and "to settle" in words


def test_folders_of_earlier_releases_join_by_name(tmp_path):
    rows = term(tmp_path, RELEASED / "format_1/results", RELEASED / "format_2/week/results")
    assert len(rows) == 16
    assert [row[:5] for row in rows[:2]] == [
        ["Ada Example", "", "4", "10", "100"],
        ["Basil Pretend", "", "2", "1.5", "32.5"],
    ]


def test_a_typed_into_table_is_kept_and_a_wrong_folder_gets_a_sentence(tmp_path, capsys):
    week = shutil.copytree(RELEASED / "format_1/results", tmp_path / "week")
    write(tmp_path, {"out/term.csv": "My notes"})
    term(tmp_path, week)
    assert list(everything_in(tmp_path / "out/your-copies").values()) == [b"My notes"]
    assert main(["term", str(tmp_path), "--out", str(tmp_path / "other")]) == 2
    assert "holds no results" in capsys.readouterr().err


def test_exports_with_different_kinds_of_id_are_joined_by_name():
    def week(*rows):
        return Week("Lab", 1, [Shown(name, id=id, cells={"": "1"}) for name, id in rows], False)

    numbers = week(("Example, Ada", "101"), ("Mock, Bo", "102"))
    addresses = week(("Ada Example", "ada@example.org"), ("Bo Mock", "bo@example.org"))
    another_bo = week(("Example, Ada", "101"), ("Mock, Bo", "103"))
    found = histories([numbers, addresses, another_bo])
    assert [(one.id, list(one.rows)) for one in found] == [
        ("101", [0, 1, 2]),
        ("102", [0, 1]),
        ("103", [2]),
    ]
