"""Nothing that a teacher types is lost or leaks, and what cannot be known is theirs to settle."""

import os
import re
import zipfile

import pytest

from tests.teach.grading.samples import RIGHT, WRONG, everything_in, page, table, totals, write
from tests.teach.grading.steps import update

LAB = 'title = "Lab"\n[points]\ncoin_value = 6\n[late]\nshare = 0.5\n'
EXPORT = (
    'Student,ID,Section,Lab (7)\n"Example, Ada",101,A,{}\n"Notreal, Gus",107,A,{}\nCy,109,A,{}\n'
)
ADA, GUS = "exampleada_101_9001_hw.py", "notrealgus_107_9002_hw.py"
HEADINGS = "student,exercise,points,comment\n"


def hand_in(folder, files):
    return update(folder, write(folder / f"download {len(os.listdir(folder))}", files))


@pytest.fixture
def week(tmp_path):
    write(tmp_path, {"lab.toml": LAB, "export.csv": EXPORT.replace("{}", "")})
    hand_in(tmp_path, {ADA: RIGHT, GUS: WRONG})
    return tmp_path


def cells(folder):
    return [row["Lab (7)"] for row in table(folder / "out/gradebook.csv")]


def retype(folder, name, old, new):
    file = folder / "out" / name
    assert old.encode() in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode(), 1))


def add_the_lines(folder, said):
    lines = re.findall(r"(?m)^      (.*)", said)
    assert lines
    with (folder / "out/by-hand.csv").open("a", encoding="utf-8") as stream:
        stream.write("\n".join(lines) + "\n")


def for_students(folder):
    with zipfile.ZipFile(folder / "out/feedback.zip") as archive:
        zipped = list(map(archive.read, archive.namelist()))
    return b"".join([*zipped, *everything_in(folder / "out/feedback").values()]).decode()


@pytest.mark.parametrize("heading", ["Notes", "Comment", "Feedback", "Seen in office hours"])
def test_a_column_added_to_the_grades_is_kept_and_private(week, heading):
    retype(week, "grades.csv", "total", f"total,{heading}")
    retype(week, "grades.csv", 'Gus",0,0', 'Gus",0,0,Copied from Ada?')
    update(week)
    hand_in(week, {"cy_109_9003_hw.py": RIGHT})
    assert [row[heading] for row in table(week / "out/grades.csv")] == ["", "", "Copied from Ada?"]
    assert "Copied" not in for_students(week)


def test_a_name_that_is_retyped_in_the_grades_sets_no_mark_by_hand(week):
    retype(week, "grades.csv", "total", "total,Notes")
    retype(week, "grades.csv", '"Notreal, Gus",0,0', "gus\xa0notreal,0,0,Was ill")
    update(week)
    assert table(week / "out/by-hand.csv") == []
    assert table(week / "out/grades.csv")[1]["Notes"] == "Was ill"


def test_marks_that_an_old_copy_of_by_hand_lacks_are_given_back_to_add_again(week):
    left_open = (week / "out/by-hand.csv").read_bytes()
    retype(week, "grades.csv", 'Gus",0,0', 'Gus",2.5,0')
    update(week)
    (week / "out/by-hand.csv").write_bytes(left_open)
    said = update(week)
    assert "gone from by-hand.csv" in said and totals(week)["Notreal, Gus"] == "0"
    add_the_lines(week, said)
    assert "gone from" not in update(week) and totals(week)["Notreal, Gus"] == "2.5"


def test_a_column_added_to_by_hand_outlives_a_new_line(week):
    sheet = "why;student;exercise;points;comment\r\nHe was ill;107;;2,5;\r\n"
    write(week, {"out/by-hand.csv": sheet})
    retype(week, "grades.csv", 'Ada",6', 'Ada",5')
    update(week)
    assert (
        week / "out/by-hand.csv"
    ).read_bytes().decode() == f"{sheet};Example, Ada;coin_value;5;\r\n"
    assert cells(week) == ["5", "2.5", ""]
    assert "He was ill" not in for_students(week)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("grades.csv", 'Gus",0,0', 'Gus",0,EX'),
        ("grades.csv", 'Gus",0,0', 'Gus",ex,0'),
        ("gradebook.csv", "107,A,0", "107,A,EX"),
    ],
)
def test_ex_typed_over_a_mark_excuses(week, name, old, new):
    retype(week, name, old, new)
    for _ in range(2):
        update(week)
        assert (cells(week), totals(week)["Notreal, Gus"]) == (["6", "EX", ""], "EX")


@pytest.mark.parametrize(
    ("name", "old"),
    [
        ("results.csv", "It was read."),
        ("gradebook.csv", "Section"),
        ("report.html", "Class report"),
        ("feedback/Notreal_Gus.html", "It was read."),
    ],
)
def test_any_other_edit_is_kept_in_a_copy_and_said(week, name, old):
    retype(week, name, old, "My own words")
    edited = (week / "out" / name).read_bytes()
    assert f"{name} may have held changes of yours" in update(week)
    assert "changes of yours" not in update(week)
    assert list(everything_in(week / "out/your-copies").values()) == [edited]


def test_the_first_download_again_does_not_undo_a_resubmission(week):
    hand_in(week, {"notrealgus_107_9102_hw-1.py": RIGHT})
    hand_in(week, {ADA: RIGHT, GUS: WRONG})
    assert cells(week) == ["6", "6", ""]


@pytest.mark.parametrize("in_one_run", [False, True])
def test_the_sites_0_for_missing_work_gives_way_to_the_late_mark(week, in_one_run):
    write(week, {"export.csv": EXPORT.format("6", "0", "0.00")})
    if not in_one_run:
        update(week)
    assert "To settle" not in hand_in(week, {"cy_LATE_109_9003_hw.py": RIGHT})
    assert cells(week) == ["6", "0", "3"]
    assert "Your teacher set" not in for_students(week)


def test_a_0_that_takes_the_place_of_our_mark_is_to_settle(week):
    write(week, {"export.csv": EXPORT.format("0.00", "0", "")})
    for _ in range(2):
        said = update(week)
        assert 'may mean "missing"' in said and cells(week) == ["", "0", ""]
    add_the_lines(week, said)
    assert "To settle" not in update(week)
    assert cells(week) == ["6", "0", ""]


@pytest.mark.parametrize("part", ["coin_value", ""])
@pytest.mark.parametrize("keep", [True, False])
def test_a_mark_that_a_resubmission_has_overtaken_is_to_settle(week, part, keep):
    write(week, {"out/by-hand.csv": f"{HEADINGS}107,{part},3,Missing colon.\n"})
    said = hand_in(week, {"notrealgus_107_9102_hw.py": RIGHT})
    assert "has handed in other work, which earns 6, since you gave 3" in said
    assert cells(week) == ["6", "", ""] and "Missing colon" not in for_students(week)
    assert "not settled yet" in page(week, "feedback/Notreal_Gus.html")
    if keep:
        add_the_lines(week, said)
    else:
        write(week, {"out/by-hand.csv": HEADINGS})
    assert "To settle" not in update(week)
    assert cells(week) == ["6", "3" if keep else "6", ""]


def test_the_same_answer_handed_in_again_overtakes_nothing(week):
    write(week, {"out/by-hand.csv": f"{HEADINGS}107,coin_value,3,\n"})
    hand_in(week, {"notrealgus_107_9102_hw.py": WRONG})
    assert cells(week) == ["6", "3", ""]


def test_one_student_under_two_names_has_one_line(week):
    write(week, {"out/by-hand.csv": f"{HEADINGS}Gus Notreal,coin_value,3,Close.\n"})
    update(week)
    retype(week, "grades.csv", 'Gus",3', 'Gus",4')
    assert "4 takes the place of 3" in update(week)
    assert (week / "out/by-hand.csv").read_text() == f"{HEADINGS}Gus Notreal,coin_value,4,Close.\n"
    assert cells(week) == ["6", "4", ""]


@pytest.mark.parametrize(
    ("lines", "sentence", "mended", "mark"),
    [
        ("107,coin_value,50,", "out of 6. If you meant extra credit, write 6+44", "107,,6+1,", "7"),
        ("107,coin_value,4,5", "If you meant 4.5", '107,coin_value,"4,5",', "4.5"),
        ("Gus Notreal,,3,\n107,total,4,", "but row 2 gives 3. Delete one", "107,,4,", "4"),
    ],
)
def test_a_slip_in_a_mark_gets_a_sentence_and_an_empty_cell(week, lines, sentence, mended, mark):
    write(week, {"out/by-hand.csv": HEADINGS + lines})
    assert sentence in update(week)
    assert cells(week) == ["6", "", ""]
    write(week, {"out/by-hand.csv": HEADINGS + mended})
    assert "To settle" not in update(week)
    assert cells(week) == ["6", mark, ""]


def test_an_open_quote_never_puts_one_students_line_into_anothers_comment(week):
    write(week, {"out/by-hand.csv": f'{HEADINGS}101,,,"Good\n107,,1,Poor\n'})
    with pytest.raises(ValueError, match="row 2, opens a quote"):
        update(week)


@pytest.mark.parametrize(
    "path", ["cy_109_9003_hw.pdf", "Cy - Lab.pdf", "Cy.docx", "Cy/photo.jpg", "Cy/hw.ipynb"]
)
def test_a_file_that_cannot_be_graded_is_to_settle(week, path):
    said = hand_in(week, {ADA: RIGHT, path: "%PDF"})
    assert "Cy handed in work that cannot be graded" in said and "Handed in nothing" not in said
    assert (cells(week), totals(week)["Cy"]) == (["6", "0", ""], "")
    add_the_lines(week, said.replace("POINTS", "2"))
    assert "To settle" not in update(week)
    assert cells(week) == ["6", "0", "2"]
    assert "earned" not in page(week, "feedback/Cy.html")
    assert "Cy has handed in other work" in hand_in(week, {ADA: RIGHT, path: "%PDF, written again"})
    assert cells(week) == ["6", "0", ""]


@pytest.mark.parametrize("name", ["Cy - Lab.html", "cy_lab4.7z", "Cy.png", "109.txt"])
def test_a_file_of_any_type_that_bears_a_name_in_the_roster_is_to_settle(week, name):
    said = hand_in(week, {ADA: RIGHT, name: "...", "README.txt": "..."})
    assert "Cy handed in work that cannot be graded" in said and "Handed in nothing" not in said
    assert list(totals(week)) == ["Cy", "Example, Ada", "Notreal, Gus"]


def test_canvas_feedback_is_named_for_the_graded_file(week):
    hand_in(week, {"exampleada_101_9200_notes.pdf": "%PDF"})
    with zipfile.ZipFile(week / "out/feedback.zip") as archive:
        assert archive.namelist() == [ADA, GUS]


def test_a_file_can_be_said_to_be_nobodys(week):
    assert "Syllabus has no mark" in hand_in(week, {"Syllabus.pdf": "%PDF"})
    write(week, {"lab.toml": LAB + '[students]\nSyllabus = ""'})
    assert "To settle" not in update(week)
    assert list(totals(week)) == ["Example, Ada", "Notreal, Gus"]


def test_points_by_hand_are_waited_for_and_share_in_the_lateness(week):
    write(week, {"lab.toml": LAB + "[by_hand]\nstyle = 2"})
    said = hand_in(week, {"cy_LATE_109_9003_hw.py": f"# Cy's own <comment>\n{RIGHT}"})
    assert "points for style are still wanted for 3 students" in said
    assert cells(week) == ["", "", ""]
    assert "# Cy's own <comment> def coin_value" in page(week, "by-hand.html")
    retype(week, "grades.csv", 'Ada",6,', 'Ada",6,1.5')
    write(week, {"out/entered (1).csv": f'{HEADINGS}Cy,style,2,Neat.\n"Notreal, Gus",style,0,'})
    assert "To settle" not in update(week)
    assert cells(week) == ["7.5", "0", "4"]
    assert "Your teacher says: Neat." in page(week, "feedback/Cy.html")
    assert not list(week.glob("out/entered*"))


def test_the_other_exercises_make_up_for_an_excused_one(week):
    write(week, {"lab.toml": LAB + "[by_hand]\nstyle = 2"})
    write(week, {"out/by-hand.csv": f"{HEADINGS}107,coin_value,EX,\n107,style,1,\n"})
    update(week)
    assert cells(week)[1] == "4"


def test_a_results_folder_needs_no_download_to_be_graded_on_other_exercises(week):
    write(week, {"lab.toml": LAB.replace("[late]", "add_coin = 4\n[late]")})
    update(week)
    assert table(week / "out/grades.csv")[0] == {
        **{"student": "Example, Ada", "coin_value": "6", "add_coin": "0", "total": "6"}
    }


@pytest.mark.parametrize("name", ["grades.csv", "gradebook.csv"])
@pytest.mark.parametrize(("meant", "mark"), [(False, "6"), (True, "0")])
def test_an_old_table_saved_over_the_new_one_sets_no_mark(week, name, meant, mark):
    old = (week / "out" / name).read_bytes()
    hand_in(week, {"notrealgus_107_9102_hw.py": RIGHT, "cy_109_9003_hw.py": RIGHT})
    for _ in range(2):
        write(week / "out", {name: old})
        said = update(week)
        assert "Delete the row, or the ? if you mean it" in said and cells(week) == ["6", "", "6"]
        assert [row["points"] for row in table(week / "out/by-hand.csv")] == ["0?"]
    assert "Delete the row" in update(week)
    line = (week / "out/by-hand.csv").read_text("utf-8-sig").splitlines()[1]
    write(week, {"out/by-hand.csv": HEADINGS + (line.replace("?", "") if meant else "")})
    assert "To settle" not in update(week)
    assert cells(week) == ["6", mark, "6"]


def test_new_marks_typed_into_an_old_table_count(week):
    old = (week / "out/grades.csv").read_bytes()
    hand_in(week, {"notrealgus_107_9102_hw.py": RIGHT})
    write(week, {"out/grades.csv": old.replace(b'Ada",6', b'Ada",5')})
    update(week)
    assert cells(week) == ["5", "", ""]


def test_an_old_table_does_not_give_an_overtaken_mark_again(week):
    retype(week, "grades.csv", 'Gus",0,0', 'Gus",3,3')
    old = (week / "out/grades.csv").read_bytes()
    hand_in(week, {"notrealgus_107_9102_hw.py": RIGHT})
    write(week, {"out/grades.csv": old})
    update(week)
    assert cells(week) == ["6", "", ""]


def test_a_table_that_is_kept_open_can_be_saved_again_and_again(week):
    write(week, {"lab.toml": LAB + "[by_hand]\nstyle = 2"})
    update(week)
    opened = (week / "out/grades.csv").read_bytes()
    for old, new in [(b'Ada",6,', b'Ada",6,2'), (b'Gus",0,', b'Gus",1,1')]:
        write(week, {"out/grades.csv": (opened := opened.replace(old, new))})
        said = update(week)
    assert "To settle" not in said and cells(week) == ["8", "2", ""]


def test_line_breaks_that_the_teacher_types_are_kept(week):
    write(week, {"lab.toml": LAB + "[by_hand]\nstyle = 2"})
    words = "Two things:\n\n- names\n\t- layout"
    write(week, {"out/entered.csv": f'{HEADINGS}101,style,1,"{words}"\n101,,,"{words}"'})
    retype(week, "grades.csv", "total", "total,Notes")
    retype(week, "grades.csv", 'Gus",0,0', f'Gus",0,0,"{words}"')
    update(week)
    update(week)
    assert [row["comment"] for row in table(week / "out/by-hand.csv")] == [words, words]
    assert table(week / "out/grades.csv")[1]["Notes"] == words
    assert f">{words}</textarea>" in (week / "out/by-hand.html").read_text("utf-8")
    assert for_students(week).count(words) == 2
    assert for_students(week).count("# Two things:\n# \n# - names\n") == 2


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("name", ["cy.txt", "Cy - Lab.html", "IMG_0042.jpg", "cy/photo.png"])
@pytest.mark.parametrize("whose", ["Cy", ""])
def test_a_file_that_is_nobodys_is_to_settle(tmp_path, name, late, whose):
    def without_a_roster(download, files):
        return update(tmp_path, write(tmp_path / download, files), gradebook=None)

    write(tmp_path, {"lab.toml": LAB})
    usual = {"ada.py": f'{RIGHT}open("coins.txt")', "coins.txt": "5", "README.md": "Lab"}
    if late:
        assert "To settle" not in without_a_roster("first", usual)
    said = without_a_roster("second", {name: "..."} | ({} if late else usual))
    (line,) = re.findall(r"(?m)^      (.*)", said)
    write(tmp_path, {"lab.toml": f"{LAB}[students]\n{line.replace('NAME', whose)}"})
    said = update(tmp_path, gradebook=None)
    assert (
        ("Cy handed in work that cannot be graded" in said) == ("To settle" in said) == bool(whose)
    )
    assert totals(tmp_path) == {"ada": "6"} | ({"Cy": ""} if whose else {})


@pytest.mark.parametrize("name", ["cy_LATE_109_9003_photo.png", "Cy.heic"])
def test_a_late_download_of_one_picture_is_to_settle(week, name):
    assert "Cy handed in work that cannot be graded" in hand_in(week, {name: "..."})
