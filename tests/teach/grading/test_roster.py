"""Course sites' exports, all made up here: reading them, matching students, and filling them in."""

import io
import json
import zipfile

import pytest

from tests.teach.grading.samples import RIGHT, WRONG, assignment, notebook, page, run, write
from tests.teach.grading.steps import update
from wordgames.teach.grading.collect.matching import match
from wordgames.teach.grading.collect.roster import read_roster
from wordgames.teach.grading.collect.sites import site_names
from wordgames.teach.grading.records import Student

CANVAS = """\
Student,ID,SIS Login ID,Section,Lab 6 (76),Lab 7 (77),Final Score
,,,,Manual Posting,,
    Points Possible,,,,10.00,2.50,(read only)
"Example, Zoë",101,007,A,9.50,{},95.00
"Kim, Al",102,akim,A,EX,{},
"Kim, Al",103,akim2,A,,{},
"=Mock, Bo",104,bo,"A",7.00,{},70.00
"""
MOODLE = """\
Identifier,"Full name",Status,Group,Grade,"Maximum Grade","Last modified (grade)"
"Participant 11","Zoë Example","Submitted for grading",Reds,{},2.50,-
"Participant 12","Bo Mock","Submitted for grading - 2 hours late",Reds,{},2.50,-
"Participant 13","Cy Fake","No submission",Blues,{},2.50,-
"""
TRANSLATED = "Kennung,Voller Name,Bewertung,Zuletzt\nTeilnehmer/in11,Zoë Example,{},-\n"
BRIGHTSPACE = """\
OrgDefinedId,Last Name,First Name,Lab 7 Points Grade <Numeric MaxPoints:2.5>,End-of-Line Indicator
#0042,Example,Zoë,{},#
"""
BLACKBOARD = """\
"Last Name"\t"First Name"\t"Username"\t"Lab 7 [Total Pts: 2.5 Score] |664"
"Example"\t"Zoë"\t"zoe_kim"\t"{}"
"Other"\t"Al"\t"kim"\t""
"""
LAB = 'title = "Lab 7"\n[points]\ncoin_value = 2.5\n[credit]\nlate = 0.8\n'


def blank(export):
    return export.replace("{}", "")


def roster_of(folder, export, column="", title="Lab 7"):
    return read_roster(write(folder, {"export.csv": export}) / "export.csv", column, title)


def matched(folder, export, *parts):
    sites = site_names(parts)
    students = [Student(p, site=sites.get(p), digest="x") for p in parts]
    for student in students:
        student.name = f"{student.site.name} ({student.site.id})" if student.site else student.name
    found = match(students, roster_of(folder, blank(export)))
    return [[row.key for row in found.rows.get(s.name, [])] for s in students], found


def with_semicolons(text):
    return text.replace(", ", "@").replace(",", ";").replace("@", ", ").replace(".", ",")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: text.rstrip().encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: with_semicolons(text).encode("utf-8-sig"),
        lambda text: ("sep=;\n" + with_semicolons(text) + ";;;;;;\n").encode(),
        lambda text: with_semicolons(text).replace(";", "\t").encode("utf-16"),
        lambda text: ("Grades, autumn\n\n" + text).encode(),
    ],
)
def test_an_export_reads_the_same_however_it_was_saved_and_only_one_column_changes(tmp_path, save):
    roster = roster_of(tmp_path, save(blank(CANVAS)))
    assert [row[1:3] for row in roster.rows] == [
        ("Example, Zoë", "101"),
        ("Kim, Al", "102"),
        ("Kim, Al", "103"),
        ("=Mock, Bo", "104"),
    ]
    assert (roster.site, roster.heading, roster.most_points) == ("Canvas", "Lab 7 (77)", 2.5)
    marks = {roster.rows[0]: "1.25", roster.rows[3]: "0"}
    assert roster.filled(marks) == save(CANVAS.format("1.25", "", "", "0"))


@pytest.mark.parametrize(
    ("export", "part", "column"),
    [
        (TRANSLATED, "Zoë Example_11_assignsubmission_file", "Bewertung"),
        (BRIGHTSPACE, "9-5 - Zoë Example - Oct 10, 2025 1022 AM - hw.py", ""),
        (BLACKBOARD, "Lab 7_zoe_kim_attempt_2025-10-10-10-00-01_hw.py", ""),
    ],
)
def test_other_sites_are_matched_and_filled(tmp_path, export, part, column):
    roster, site = roster_of(tmp_path, blank(export), column), site_names([part])[part]
    (rows,) = match([Student(site.name, site=site, digest="x")], roster).rows.values()
    assert roster.filled({rows[0]: "2.5"}).decode() == export.format("2.5")


@pytest.mark.parametrize(
    ("export", "part", "most"),
    [
        (
            "ID,Vollständiger Name,Bewertung,Bestwertung,Zuletzt geändert (Abgabe)\n"
            "Teilnehmer/in11,Ada O'Example,{},8,-\n",
            "Ada OExample_11_assignsubmission_file",
            8,
        ),
        (
            "First name,Last name,ID number,Email address,Assignment: Lab 7 (Real),"
            "Assignment: Lab 70 (Real),Course total (Real)\nAda,Example,,a@example.org,{},-,-\n",
            "Ada Example_11_assignsubmission_file",
            None,
        ),
        (
            "Last Name,First Name,Email Address,Lab 6,Lab 7\nDate,,,22-Feb-2030,1-Mar-2030\n"
            "Points,,,100,8\nExample,Ada,a@example.org,90,{}\n",
            "Ada Example",
            8,
        ),
        (
            "Étudiant,Identifiant,Groupe,Lab 7 (77)\n    Points possibles,,,8\n"
            "Ada Example,101,A,{}\n",
            "exampleada_101_901_hw.py",
            8,
        ),
        (
            "Apellidos,Nombre,Nombre de usuario,Lab 7 [Puntos totales: 8 Puntuación] |664\n"
            "Example,Ada,ada,{}\n",
            "Lab 7_ada_attempt_2030-03-01-10-00-01_hw.py",
            8,
        ),
        (
            "Code,Nom,Prénom,Lab 7 Note en points <Numérique Points max:8>,Fin de ligne\n"
            "#0042,Example,Ada,{},#\n",
            "9-5 - Ada Example - 1 mars 2030 1022 - hw.py",
            8,
        ),
        (
            "Nachname,Vorname,E-Mail-Adresse,Lab 6,Lab 7\nDatum,,,22.02.2030,01.03.2030\n"
            "Punkte,,,100,8\nExample,Ada,a@example.org,90,{}\n",
            "Ada Example",
            8,
        ),
        (
            "Prénom,Nom de famille,Numéro,Institution,Département,Adresse de courriel,"
            "Devoir\xa0: Lab 7 (Brut),Total du cours (Brut),Dernier téléchargement\n"
            "Ada,Example,,,,a@example.org,{},-,1898600000\n",
            "Ada Example_11_assignsubmission_file",
            None,
        ),
        (
            "名,姓,メールアドレス,課題：Lab 7 (実データ)\nAda,Example,a@example.org,{}\n",
            "Ada Example",
            None,
        ),
        ("ID,Name,Year,Lab 7\ns101,Ada Example,1,{}\n", "s101", None),
    ],
)
def test_an_export_is_read_by_its_shape(tmp_path, export, part, most):
    """The translated headings are made up, and stand for any."""
    roster, site = roster_of(tmp_path, blank(export)), site_names([part]).get(part)
    found = match([Student(site.name if site else part, site=site, digest="x")], roster)
    (rows,) = found.rows.values()
    assert (roster.most_points, found.absent, found.doubts) == (most, [], [])
    assert roster.filled({rows[0]: "7"}).decode() == export.format("7")


@pytest.mark.slow
def test_blackboard_in_turkish_with_an_attempt_that_needs_grading(tmp_path):
    export = BLACKBOARD.replace("Zoë", "Ayşe").replace("Example", "Yılmaz")
    write(tmp_path, {"export.csv": export.format("Needs Grading(4.00)").encode("cp1254")})
    lab = assignment(tmp_path, LAB)
    files = {"Ayşe Yılmaz.py": RIGHT}
    assert "misread" not in run(tmp_path, files, assignment=lab, gradebook=tmp_path / "export.csv")
    assert (tmp_path / "out/gradebook.csv").read_bytes() == export.format("2.5").encode("cp1254")


@pytest.mark.parametrize(
    ("name", "encoding", "is_doubted"),
    [("Łukasz Wójcik", "cp1250", True), ("王伟", "gbk", True), ("Zoë O’Example", "cp1252", False)],
)
def test_names_that_may_be_misread_are_pointed_out(tmp_path, name, encoding, is_doubted):
    export = f"Student,ID,Section,Lab 7 (7)\n{name},101,A,\n".encode(encoding)
    write(tmp_path, {"lab.toml": LAB, "export.csv": export})
    said = update(tmp_path, write(tmp_path / "class", {"x_101_9001_hw.py": RIGHT}))
    assert ("may be misread" in said) == is_doubted
    assert (tmp_path / "out/gradebook.csv").read_bytes() == export.replace(b"A,", b"A,2.5")


def test_a_plain_list_of_names_gains_a_column(tmp_path):
    roster = roster_of(tmp_path, "Name\nAnn\nBo\n")
    assert roster.filled({roster.rows[1]: "3"}) == b"Name,Lab 7\nAnn\nBo,3\n"


@pytest.mark.parametrize(
    ("export", "title", "sentence"),
    [
        (blank(CANVAS), "Lab 8", r"no column 'Lab 8'. Name it with --column, such as 'Lab \d"),
        (blank(CANVAS), "", "does not say which column"),
        (blank(CANVAS).replace("Lab 6", "Lab 7"), "Lab 7", r"Lab 7 \(76\) and Lab 7 \(77\)"),
        ("a,b\n1,2\n", "", "no row of headings"),
        ("Student,ID\n", "Lab", "lists no students"),
        (b"PK\3\4", "", "Save it as CSV"),
    ],
)
def test_an_export_that_will_not_do_gets_a_sentence(tmp_path, export, title, sentence):
    with pytest.raises(ValueError, match=sentence):
        roster_of(tmp_path, export, title=title)


@pytest.mark.parametrize(
    ("export", "parts", "keys", "doubt"),
    [
        (CANVAS, ["kimal_103_901_a.py", "kimal_102_902_a.py"], [["103"], ["102"]], ""),
        (CANVAS, ["zoë  example", "akim2"], [["101"], ["103"]], ""),
        (CANVAS, ["Zoe Example"], [[]], "the nearest is Example, Zoë"),
        (CANVAS, ["Al Kim"], [[]], "2 students have that name (102 and 103)"),
        (CANVAS, ["Zoë Example", "007"], [[], []], "but so does 007"),
        (CANVAS, ["examplezoe_101_901_a.py", "Zoë Example"], [["101"], []], "but so does"),
        (CANVAS, ["kimal_999_901_a.py"], [[]], "nobody in the roster"),
        (CANVAS, ["thereds_101_901_a.py"], [["101"]], "If it is a group's work"),
        (CANVAS, ["anon_aB3xZ_901_a.py"], [[]], "anonymous"),
        (MOODLE, ["Participant_12_assignsubmission_file"], [["12"]], ""),
        (MOODLE, ["Reds_13_assignsubmission_file"], [["11", "12"]], ""),
        (MOODLE, ["Greens_13_assignsubmission_file"], [[]], "is Cy Fake's"),
        (MOODLE, ["Cy Fake_99_assignsubmission_file"], [["13"]], "matched by name"),
    ],
)
def test_nobody_is_placed_on_a_guess(tmp_path, export, parts, keys, doubt):
    if "Participant_" in parts[0]:
        export = export.replace('"Bo Mock"', "")
    found_keys, found = matched(tmp_path, export, *parts)
    assert found_keys == keys
    assert doubt in " ".join(one.text for one in found.doubts)
    assert bool(doubt) == bool(found.doubts)


def graded(folder, export, files, terms=LAB):
    given = write(folder, {"export.csv": export}) / "export.csv"
    said = run(folder, files, assignment=assignment(folder, terms), gradebook=given)
    archive = zipfile.ZipFile(io.BytesIO((folder / "out/feedback.zip").read_bytes()))
    feedback = {name: archive.read(name).decode() for name in archive.namelist()}
    return said, (folder / "out/gradebook.csv").read_bytes().decode(), feedback


@pytest.mark.slow
def test_canvas_from_download_to_gradebook(tmp_path):
    files = {
        "examplezoë_LATE_101_901_hw.ipynb": notebook(RIGHT),
        "kimal_103_903_hw.py": WRONG,
        "stranger_555_905_hw.py": RIGHT,
        "mockbo_104_904_hw.py": RIGHT,
    }
    said, gradebook, feedback = graded(tmp_path, CANVAS.format("", "", "1.00", "EX"), files)
    assert gradebook == CANVAS.format("2", "", "0", "EX")
    assert set(feedback) == set(files) - {"stranger_555_905_hw.py"}
    assert "2 of 2.5" in json.loads(feedback[next(iter(files))])["cells"][0]["source"]
    assert all(line[0] == "#" for line in feedback["kimal_103_903_hw.py"].splitlines())
    top = page(tmp_path, "report.html").partition("The class at a glance")[0]
    for text in (said, top):
        assert "stranger has no mark in the gradebook" in text and "[students]" in text
        assert "Handed in nothing: Kim, Al." in text
        assert "held for Kim, Al (1.00)" in text and "=Mock, Bo (EX)" in text


@pytest.mark.slow
def test_moodle_from_download_to_gradebook(tmp_path):
    files = {
        "Zoë Example_11_assignsubmission_file_/hw.py": RIGHT,
        "Bo Mock_12_assignsubmission_file_hw.py": RIGHT,
    }
    said, gradebook, feedback = graded(tmp_path, blank(MOODLE), files)
    assert gradebook == MOODLE.format("2.5", "2", "")
    assert sorted(feedback) == [
        "Bo Mock_12_assignsubmission_file/feedback.html",
        "Zoë Example_11_assignsubmission_file/feedback.html",
    ]
    assert "To settle" not in said


@pytest.mark.slow
def test_the_assignment_settles_a_doubt_and_the_scale(tmp_path):
    files, export = {"Al Kim.py": RIGHT}, blank(CANVAS).replace("2.50", "100")
    said, gradebook, _ = graded(tmp_path / "before", export, files)
    assert gradebook == export
    assert '"Al Kim" = "102"' in said and "out_of = 100" in said
    terms = "out_of = 100\n" + LAB + '[students]\n"Al Kim" = 103'
    said, gradebook, _ = graded(tmp_path / "after", export, files, terms)
    assert gradebook == CANVAS.format("", "", "100", "").replace("2.50", "100")
    assert "To settle" not in said
