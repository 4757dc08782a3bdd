"""The late policy, and the times that it rests on. The students here are made up."""

import os
import re
from datetime import datetime

import pytest

from tests.teach.grading.samples import RIGHT, WRONG, page, table, totals, write
from tests.teach.grading.steps import update
from wordgames.teach.grading.collect.sites import site_names, timestamp

LAB = 'title = "Lab"\ndue = 2030-03-01 17:00:00\n[points]\ncoin_value = 10\n[late]\n'
POLICY = "grace_minutes = 10\nper_day = 0.1\ncutoff_days = 5\n"
CANVAS = "Student,ID,Section,Lab (7)\nAnn,101,A,\n"
ENGLISH = (
    "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)\n"
    'Participant 11,Ann,"Submitted for grading{}",,10.00,"{}"\n'
)
GERMAN = (
    "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Abgabe)\n"
    'Teilnehmer/in11,Ann,"Zur Bewertung abgegeben{}",,"10,00","{}"\n'
)
FRENCH = (
    "Identifiant,Nom complet,Adresse de courriel,Statut,Note,Note maximale,"
    "La note peut être modifiée,Modification (travail remis),Modification (note)\n"
    'Participant11,Ann,ann@example.org,"Remis pour évaluation{}",,"10,00",Oui,"{}",-\n'
)
IN_MOODLE = "Ann_11_assignsubmission_file/hw.py"


def graded(folder, files, policy=POLICY, export="Name\nAnn\n"):
    write(folder, {"lab.toml": LAB + policy, "export.csv": export})
    said = update(folder, write(folder / f"download {len(os.listdir(folder))}", files))
    return totals(folder)["Ann"], said


def at(time):
    return f"1-5 - Ann - {time} - hw.py"


@pytest.mark.parametrize(
    ("time", "mark"),
    [
        ("Mar 1, 2030 115 PM", "10"),
        ("Mar 1, 2030 510 PM", "10"),
        ("Mar 1, 2030 511 PM", "9"),
        ("Mar 2, 2030 500 PM", "9"),
        ("Mar 2, 2030 501 PM", "8"),
        ("Mar 6, 2030 500 PM", "5"),
        ("Mar 6, 2030 501 PM", "0"),
    ],
)
def test_grace_a_rate_by_the_day_and_a_cutoff(tmp_path, time, mark):
    assert graded(tmp_path, {at(time): RIGHT})[0] == mark
    assert (" off." in page(tmp_path, "feedback/Ann.html")) == (mark != "10")


@pytest.mark.parametrize(
    ("keep", "first", "second", "day", "mark"),
    [
        ("latest", RIGHT, WRONG, 2, "0"),
        ("best", RIGHT, WRONG, 2, "10"),
        ("latest", RIGHT, RIGHT + "#", 3, "8"),
        ("best", RIGHT, RIGHT + "#", 3, "10"),
        ("best", WRONG, RIGHT, 3, "8"),
        ("latest", RIGHT, RIGHT + "#", 20, "10"),  # what comes after the cut-off takes nothing away
    ],
)
def test_which_attempt_counts(tmp_path, keep, first, second, day, mark):
    files = {at("Mar 1, 2030 300 PM"): first, at(f"Mar {day}, 2030 300 PM"): second}
    assert graded(tmp_path, files, f'{POLICY}keep = "{keep}"')[0] == mark


def test_a_file_of_a_quarter_past_one_does_not_outrank_one_of_three(tmp_path):
    files = {at("Mar 1, 2030 115 PM"): WRONG, at("Mar 1, 2030 300 PM"): RIGHT}
    assert graded(tmp_path, files)[0] == "10"


@pytest.mark.parametrize(
    "text",
    [
        "Friday, 1 March 2030, 17:05",
        "Friday, March 1, 2030, 5:05 PM",
        "Freitag, 1. März 2030, 17:05",
        "viernes, 1 de marzo de 2030, 17:05",
        "2030年 03月 1日(金曜日) 17:05",
        "2030-03-01-17-05-00",
        "Mar 1, 2030 505 PM",
        "1 March, 2030 1705",
    ],
)
def test_a_time_is_read_in_any_spelling(text):
    assert timestamp(text) == datetime(2030, 3, 1, 17, 5).timestamp()


def test_a_time_that_is_partial_or_ambiguous_is_not_read():
    assert [timestamp(text) for text in ("01/03/2030 17:05", "1 March 2030", "17:05", "-")] == [
        0
    ] * 4
    (site,) = site_names([at("Mar 1, 2030 1205 AM")]).values()
    assert site.when == datetime(2030, 3, 1, 0, 5).timestamp()


@pytest.mark.parametrize(
    ("path", "export"),
    [
        (at("01_03_2030 505 PM"), "Name\nAnn\n"),
        (IN_MOODLE, ENGLISH.format("", "01/03/2030 17:05")),
        ("ann_LATE_101_901_hw.py", CANVAS),  # late, but by how much?
        ("Ann.py", "Name\nAnn\n"),  # saved after it was due, or only copied then?
    ],
)
def test_a_time_that_cannot_be_known_is_asked_for(tmp_path, path, export):
    when = datetime(2030, 3, 9 if path == "Ann.py" else 1).timestamp()
    os.utime(write(tmp_path / "download 3", {path: RIGHT}) / path, (when, when))
    mark, said = graded(tmp_path, {}, export=export)
    assert mark == "" and "When did Ann hand in?" in said and "Late:" not in said
    (line,) = re.findall(r"(?m)^      (.*)", said)
    write(
        tmp_path, {"lab.toml": f"{LAB}{POLICY}[handed_in]\n{line.replace('03-01 17', '03-03 12')}"}
    )
    assert "To settle" not in update(tmp_path)
    assert totals(tmp_path) == {"Ann": "8"}


@pytest.mark.parametrize(("undated", "mark"), [("on time", "10"), ("by file", "8")])
def test_the_teacher_may_say_how_to_take_all_undated_work(tmp_path, undated, mark):
    when = datetime(2030, 3, 3).timestamp()
    os.utime(write(tmp_path / "download 3", {"Ann.py": RIGHT}) / "Ann.py", (when, when))
    assert graded(tmp_path, {}, f'{POLICY}undated = "{undated}"')[0] == mark


@pytest.mark.parametrize(
    ("export", "mark"),
    [
        (ENGLISH.format(" - 2 hours late", "Friday, 1 March 2030, 19:05"), "9"),
        (GERMAN.format("", "Freitag, 1. März 2030, 16:05"), "10"),
        (GERMAN.format(" - 1 Tag 2 Stunden zu spät", "Samstag, 2. März 2030, 19:05"), "8"),
        (FRENCH.format(" - En retard de 2 heures", "vendredi 1 mars 2030, 19:05"), "9"),
        (
            ENGLISH.format(
                " - Extension granted until: Friday, 8 March 2030, 5:00 PM - ",
                "Monday, 4 March 2030, 9:00 AM",
            ),
            "10",
        ),
        (FRENCH.format(" - Prolongé au lundi 4 mars 2030, 17:00", "4 mars 2030, 16:00"), "10"),
        (
            FRENCH.format(
                " – Prolongation accordée jusqu'au : lundi 4 mars 2030, 17:00",
                "lundi 4 mars 2030, 19:00",
            ),
            "9",
        ),
    ],
)
def test_moodles_worksheet_gives_times_and_extensions_in_any_language(tmp_path, export, mark):
    found, said = graded(tmp_path, {IN_MOODLE: RIGHT}, export=export)
    assert found == mark and "To settle" not in said
    (row,) = table(tmp_path / "out/gradebook.csv")
    assert (row.get("Grade") or row.get("Bewertung") or row["Note"]) == mark


def test_a_moodle_resubmission_needs_a_fresh_worksheet(tmp_path):
    first, fresh = (ENGLISH.format("", f"{day} March 2030, 12:00") for day in (1, 3))
    assert graded(tmp_path, {IN_MOODLE: WRONG}, export=first)[0] == "0"
    assert graded(tmp_path, {IN_MOODLE: RIGHT}, export=first)[0] == ""
    assert graded(tmp_path, {IN_MOODLE: RIGHT}, export=fresh)[0] == "8"
    assert graded(tmp_path, {IN_MOODLE: WRONG}, export=first)[0] == "8"


def test_a_worksheet_that_calls_missing_work_overdue_gives_it_no_time(tmp_path):
    waiting = ENGLISH.format(" - Assignment is overdue by: 3 hours", "-")
    graded(tmp_path, {"Bo.py": RIGHT, "Ann.pdf": "%PDF"}, export=waiting)
    fresh = ENGLISH.format(" - 1 day 2 hours late", "2 March 2030, 19:00")
    assert graded(tmp_path, {IN_MOODLE: RIGHT}, export=fresh)[0] == "8"


def test_a_worksheet_that_was_never_given_its_download_leaves_the_time_open(tmp_path):
    first, fresh = (ENGLISH.format("", f"{day} March 2030, 12:00") for day in (1, 3))
    graded(tmp_path, {"Bo.py": RIGHT, "Ann.pdf": "%PDF"}, export=first)
    mark, said = graded(tmp_path, {IN_MOODLE: RIGHT}, export=fresh)
    assert mark == "" and "The worksheets give several times" in said


def test_the_worksheets_time_is_not_that_of_a_file_that_came_by_mail(tmp_path):
    when = datetime(2030, 3, 9).timestamp()
    os.utime(write(tmp_path / "download 3", {"Ann.py": RIGHT}) / "Ann.py", (when, when))
    assert graded(tmp_path, {}, export=ENGLISH.format("", "1 March 2030, 12:00"))[0] == ""


def test_an_older_worksheet_takes_no_extension_away(tmp_path):
    time, extension = "4 March 2030, 9:00", " - Extension granted until: 8 March 2030, 17:00"
    assert graded(tmp_path, {IN_MOODLE: RIGHT}, export=ENGLISH.format(extension, time))[0] == "10"
    older = ENGLISH.format(" - 2 days late", time)
    assert graded(tmp_path, {IN_MOODLE: RIGHT}, export=older)[0] == "10"


def test_a_time_that_the_teacher_gave_does_not_pass_to_a_resubmission(tmp_path):
    policy = f'{POLICY}[handed_in]\n"Ann.py" = 2030-03-01 12:00:00\n'
    for day, code in [(2, WRONG), (9, RIGHT)]:
        file = write(tmp_path / str(day), {"Ann.py": code}) / "Ann.py"
        os.utime(file, (0, datetime(2030, 3, day).timestamp()))
        write(tmp_path, {"lab.toml": LAB + policy, "export.csv": "Name\nAnn\n"})
        said = update(tmp_path, file.parent)
    assert totals(tmp_path) == {"Ann": ""}
    (line,) = re.findall(r"(?m)^      (.*)", said)
    write(tmp_path, {"lab.toml": LAB + policy + line.replace("03-01 17", "03-03 12")})
    update(tmp_path)
    assert totals(tmp_path) == {"Ann": "8"}


def test_an_assignment_from_the_release_gets_its_marks_with_the_upgrade_step(tmp_path):
    """It took a file's own time as proof."""
    old = LAB.replace("[late]", "[credit]\nlate = 0.8")
    write(tmp_path, {"lab.toml": old, "export.csv": "Name\nAnn\nBo\n"})
    for name, day in [("Ann.py", 1), ("Bo.py", 2)]:
        file = write(tmp_path / "in", {name: RIGHT}) / name
        os.utime(file, (0, datetime(2030, 3, day).timestamp()))
    assert 'undated = "by file"' in update(tmp_path, tmp_path / "in")
    assert totals(tmp_path) == {"Ann": "10", "Bo": ""}
    write(tmp_path, {"lab.toml": old + '[late]\nundated = "by file"'})
    update(tmp_path)
    assert totals(tmp_path) == {"Ann": "10", "Bo": "8"}


def test_a_policy_that_counts_time_needs_a_due_time(tmp_path):
    write(tmp_path, {"lab.toml": "[late]\nper_day = 0.1", "export.csv": CANVAS, "in/Ann.py": RIGHT})
    with pytest.raises(ValueError, match="nothing is due"):
        update(tmp_path, tmp_path / "in")
