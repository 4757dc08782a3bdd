import pytest

from tests.teach.grading.samples import CHANGE, LETTER_SCORE, notebook, run, totals, write, zipped
from wordgames.checking.registry import HandedOut
from wordgames.courses.loading import new_registry
from wordgames.teach.assignment import Assignment
from wordgames.teach.grading.collect import download
from wordgames.teach.grading.collect.download import list_uploads
from wordgames.teach.grading.collect.gather import gather
from wordgames.teach.grading.collect.roster import read_roster

REGISTRY = new_registry()
WORK = notebook(CHANGE)
L4, L5 = "04_giving_change.ipynb", "05_memoization.ipynb"


def gathered(place, scratch, known=(), **terms):
    names = write(scratch, {".roster.csv": "\n".join(["Name", *known])}) / ".roster.csv"
    roster = read_roster(names, "", "") if known else None
    names.unlink()
    uploads = list_uploads(place, scratch, leave_out=[scratch])
    return gather(uploads, REGISTRY, Assignment(**terms), roster)


def students_in(place, scratch, **options):
    portfolios = gathered(place, scratch, **options).portfolios
    return {each.student: len(each.submissions) for each in portfolios}


LAYOUTS = {
    "canvas": (
        [f"exampleann_101_9001_{L4}", f"exampleann_101_9002_{L5}", "fakebo_LATE_102_9003_hw-1.py"],
        {"exampleann": 2, "fakebo": 1},
    ),
    "canvas namesakes": (
        [f"kimal_101_9001_{L4}", f"kimal_102_9002_{L4}"],
        {"kimal (101)": 1, "kimal (102)": 1},
    ),
    "moodle": (
        [f"Zoë Fake_77_assignsubmission_file_/{L4}", f"Bo O'Nil_78_assignsubmission_file/a/{L4}"],
        {"Zoë Fake": 1, "Bo O'Nil": 1},
    ),
    "moodle without folders": ([f"Ann_77_assignsubmission_file_{L4}"], {"Ann": 1}),
    "moodle namesakes": (
        [f"Al_77_assignsubmission_file_/{L4}", f"Al_78_assignsubmission_file_/{L4}"],
        {"Al (77)": 1, "Al (78)": 1},
    ),
    "moodle, two assignments": (
        [f"one/Al_77_assignsubmission_file_/{L4}", f"two/Al_99_assignsubmission_file_/{L5}"],
        {"Al": 2},
    ),
    "blackboard": ([f"Coins_ann7_attempt_2024-03-01-10-00-00_{L4}"], {"ann7": 1}),
    "canvas, with short ids, no names and no files": (
        [f"anon_aB3xZ_56789_{L4}", f"kimal_LATE_13_346_{L4}", "kimbo_1235_text.html"],
        {"anon_aB3xZ": 1, "kimal": 1, "kimbo": 1},
    ),
    "numbers that are no Canvas ids": (
        ["coins_4_1_ann.py", "coins_4_1_bo.py", "hw_3_2_cy.py"],
        {"coins_4_1_ann": 1, "coins_4_1_bo": 1, "hw_3_2_cy": 1},
    ),
    "blackboard usernames with _": (
        [f"Lab_4_{name}_attempt_2024-03-01-10-00-00_{L4}" for name in ("ada_kim", "bo_kim")],
        {"ada_kim": 1, "bo_kim": 1},
    ),
    "brightspace": (
        [
            f"10001-500001 - Ada Example - Oct 10, 2025 1022 AM - {L4}",
            f"10002-500001 - Bo Mock-Up - Oct 9, 2025 905 PM/{L4}",
            f"10002-500001 - Bo Mock-Up - Oct 10, 2025 905 PM/{L4}",
        ],
        {"Ada Example": 1, "Bo Mock-Up": 2},
    ),
    "moodle's default group": ([f"Default group_assignsubmission_file/{L4}"], {"Default group": 1}),
    "gradescope": (
        ["export/submission_81/a.py", "export/submission_81/b.py"],
        {"submission_81": 2},
    ),
    "one folder, never renamed": (
        [f"Coins/04_giving_change{copy}.ipynb" for copy in ("", "(1)", "(2)")],
        {f"Coins/04_giving_change{copy}": 1 for copy in ("", "(1)", "(2)")},
    ),
    "one name among copies": (
        [f"Coins/Ada X - {L4}", f"Coins/Copy of {L4}", "Coins/Copy of 04_giving_change(1).ipynb"],
        {"Ada X": 1, "Coins/Copy of 04_giving_change": 1, "Coins/Copy of 04_giving_change(1)": 1},
    ),
    "classroom": (
        [f"CS 5/Coins/Ann X - {L4}", "CS 5/Coins/Copy of 04_giving_change - Bo Y(1).ipynb"],
        {"Ann X": 1, "Bo Y": 1},
    ),
    "classroom, title first": (["Coins - Ann.ipynb", "Coins - Bo"], {"Ann": 1, "Bo": 1}),
    "classroom, two assignments": (
        [f"Lab {n}/{name} - Lab {n}.ipynb" for n in (4, 5) for name in ("Al", "Bo")],
        {"Al": 2, "Bo": 2},
    ),
    "classroom, never renamed": (
        [L4, "04_giving_change(1).ipynb"],
        {"04_giving_change": 1, "04_giving_change(1)": 1},
    ),
    "plain files": (
        [f"ann_{L4}", "ann lesson 5.ipynb", "bo.ipynb", "bo (1).ipynb", "bo-Copy2.ipynb"],
        {"ann": 2, "bo": 3},
    ),
    "labelled files": (
        ["ann_hw3.py", "hw4-ann.py", "bo_hw3.py", "s_01.py", "s_02.py"],
        {"ann": 2, "bo_hw3": 1, "s_01": 1, "s_02": 1},
    ),
    "a folder named like Canvas": (
        ["cs_101_2024_all/a.py", "cs_101_2024_all/b.py"],
        {"a": 1, "b": 1},
    ),
    "a student's own subfolders": (
        [f"ann/monday/{L4}", f"ann/tuesday/{L4}", "My/hw.py", f"bo/{L4}", "cy/a.py"],
        {"ann": 2, "My": 1, "bo": 1, "cy": 1},
    ),
    "a folder of late work": (["ann.py", "late/bo.py"], {"ann": 1, "bo": 1}),
    "a date is not a Canvas id": (["al_2024_10_12_x.py"], {"al_2024_10_12_x": 1}),
    "folders": (["ann/a.py", "ann/b.py", f"bo/week 3/{L4}", "cy.py"], {"ann": 2, "bo": 1, "cy": 1}),
    "one folder": ([f"ann/{L4}", "ann/04_giving_change (1).ipynb"], {"ann": 2}),
    "wrapped files": (["Autumn/ann.ipynb", "Autumn/bo.ipynb"], {"ann": 1, "bo": 1}),
    "wrapped twice": ([f"Spring/CS/ann/{L4}", f"Spring/CS/bo/{L4}"], {"ann": 1, "bo": 1}),
    "sections": (
        [f"Section A/ann/{L4}", f"Section A/bo/{L4}", f"Section B/cy/{L4}"],
        {"ann": 1, "bo": 1, "cy": 1},
    ),
    "a folder a lesson": (["lesson 4/ann.ipynb", "05_memoization/ann.ipynb"], {"ann": 2}),
    "decomposed accents": (["Jose\u0301/a.py", "Jose/a.py"], {"José": 1, "Jose": 1}),
    "a whole checkout": (
        ["ann/kit/wordgames/classic.py", "ann/kit/notebooks/source/04.py", f"ann/kit/mine/{L4}"],
        {"ann": 1},
    ),
    "litter": (
        [
            f"ann/{L4}",
            "ann/.ipynb_checkpoints/a-checkpoint.ipynb",
            f"__MACOSX/ann/._{L4}",
            f"ann/._{L4}",
        ],
        {"ann": 1},
    ),
}


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_file_finds_its_student(tmp_path, layout, as_zip):
    names, expected = LAYOUTS[layout]
    files = dict.fromkeys(names, WORK)
    write(tmp_path, {"in": zipped(files)} if as_zip else {f"in/{n}": WORK for n in names})
    assert students_in(tmp_path / "in", tmp_path) == expected


def test_a_students_zip_is_a_folder(tmp_path):
    inner = zipped({f"hw\\{L4}": WORK, "more.zip": zipped({L5: WORK})})
    write(tmp_path, {"in.zip": zipped({"ann_101_9001_hw.zip": inner, "bo.zip": inner})})
    assert students_in(tmp_path / "in.zip", tmp_path) == {"ann": 2, "bo": 2}


def test_helpers_and_stray_files_are_not_students(tmp_path):
    files = {"ann.py": "import tools\n" + CHANGE, "tools.py": "x = 1", "README.txt": "Hello"}
    write(tmp_path / "in", files | {"data/words.txt": "cat"})
    assert students_in(tmp_path / "in", tmp_path) == {"ann": 1}


@pytest.mark.slow
def test_a_script_that_answers_an_exercise_is_a_helper_only_if_the_teacher_says_so(tmp_path):
    uses = "from stamps import FAR\n" + CHANGE.replace('float("inf")', "FAR")
    files = {"ann/hw.py": uses, "stamps.py": f'FAR = float("inf")\n{LETTER_SCORE}'}
    assert "give --update --with stamps.py" in run(tmp_path, files, exercises=["change"])
    assert totals(tmp_path) == {"ann": "", "stamps": "0"}
    run(tmp_path, {}, None, update=True, helpers=[tmp_path / "class/stamps.py"])
    assert totals(tmp_path) == {"ann": "1"}


def test_importing_a_classmate_neither_removes_them_nor_fetches_their_file(tmp_path):
    write(tmp_path / "in", {"ann.py": "import bo\n" + CHANGE, "bo.py": CHANGE})
    ann, bo = gathered(tmp_path / "in", tmp_path).portfolios
    assert (bo.student, list(ann.beside(ann.submissions[0]))) == ("bo", [("ann.py",)])


def test_an_unclear_folder_asks_for_the_roster_which_settles_it(tmp_path):
    paths = ["Morning/ann.ipynb", "Morning/bo.ipynb", f"cy/{L4}", f"di/{L4}"]
    write(tmp_path / "in", dict.fromkeys(paths, WORK))
    doubts = {one.student: one.doubt for one in gathered(tmp_path / "in", tmp_path).portfolios}
    assert "Give the roster" in doubts.pop("Morning") and doubts == {"cy": "", "di": ""}
    for known, names in [(["bo"], {"ann", "bo"}), (["Morning"], {"Morning"})]:
        found = gathered(tmp_path / "in", tmp_path, known=known).portfolios
        assert {one.student: one.doubt for one in found} == dict.fromkeys({*names, "cy", "di"}, "")


def test_no_count_of_files_settles_whether_a_folder_is_one_students(tmp_path):
    names = ["ann", "bo", "cy", "di", "ed", "flo"]
    write(tmp_path / "in", {f"Morning/{name}.py": CHANGE for name in names} | {"gus.py": CHANGE})
    found = gathered(tmp_path / "in", tmp_path).portfolios
    assert {one.student: bool(one.doubt) for one in found} == {"Morning": True, "gus": False}
    several = students_in(tmp_path / "in", tmp_path, students={"Morning": "several"})
    assert several == dict.fromkeys([*names, "gus"], 1)


def test_the_assignment_says_whose_a_nameless_file_is(tmp_path):
    write(tmp_path / "in", {L4: WORK, "04_giving_change(1).ipynb": WORK})
    names = {"04_giving_change": "Ann", "04_giving_change(1)": "Bo"}
    assert students_in(tmp_path / "in", tmp_path, students=names) == {"Ann": 1, "Bo": 1}


def test_the_name_of_a_lesson_in_a_teachers_course_is_no_students(tmp_path):
    write(tmp_path / "in", {"Ann - 01_laps.py": CHANGE, "bo_01_laps.py": CHANGE, "laps.py": CHANGE})
    registry = new_registry()
    registry.lessons["01_laps"] = ()
    registry.handed_out.promise("01_laps", lambda: HandedOut("Laps", ()))
    found = gather(list_uploads(tmp_path / "in", tmp_path, leave_out=()), registry, Assignment())
    students = [portfolio.as_student() for portfolio in found.portfolios]
    assert {one.name: one.nameless for one in students} == {"Ann": False, "bo": False, "laps": True}


def test_a_zip_from_a_mac_keeps_its_accents(tmp_path):
    data = zipped({"Zo??.py": CHANGE}).replace(b"Zo??", "Zoë".encode())
    write(tmp_path, {"in.zip": data})
    assert students_in(tmp_path / "in.zip", tmp_path) == {"Zoë": 1}


@pytest.mark.parametrize("name", ["../a.py", "/a.py", "C:/a.py", "b\\..\\..\\a.py"])
def test_a_zip_with_a_path_that_escapes_is_refused(tmp_path, name):
    write(tmp_path, {"in.zip": zipped({"ann.py": CHANGE, name: CHANGE})})
    with pytest.raises(ValueError, match="leads outside the zip"):
        students_in(tmp_path / "in.zip", tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["in.zip"]


def test_a_zip_past_the_limit_is_refused_before_it_is_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(download, "LARGEST_ZIP", download.MEGABYTE)
    write(tmp_path, {"in.zip": zipped({"ann.py": " " * 2 * download.MEGABYTE})})
    with pytest.raises(ValueError, match="over 1 MB"):
        students_in(tmp_path / "in.zip", tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["in.zip"]
