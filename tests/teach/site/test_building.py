"""The parts of a site that need no download. tests/browser/site builds and uses whole ones."""

import json
import pickle
import zipfile

import nbformat
import pytest

from wordgames.__main__ import main
from wordgames.teach.handouts.handout import handout_files
from wordgames.teach.site import build, first_page, folders, pages, runtime, wheels


def published(tmp_path, name, files):
    folders.write_files(tmp_path / name, files)
    folders.require_usable(tmp_path / "public")
    folders.publish(tmp_path / name, tmp_path / "public")
    found = wheels.files_in(tmp_path / "public")
    return {name: content.decode() for name, content in found.items()}


def test_without_the_tools_the_command_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(build, "BUILD_TOOLS", ["no_such_module"])
    assert main(["site", str(tmp_path / "public")]) == 2
    assert 'pip install ".[site]"' in capsys.readouterr().err
    assert not (tmp_path / "public").exists()


def test_a_rebuild_drops_what_was_taken_back_and_keeps_the_teachers_files(tmp_path):
    published(tmp_path, "first", {"index.html": b"1", "files/solutions/04.ipynb": b"secret"})
    (tmp_path / "public" / "CNAME").write_bytes(b"mine")
    assert published(tmp_path, "second", {"index.html": b"2"}) == {
        "index.html": "2",
        "CNAME": "mine",
    }


@pytest.mark.parametrize(
    ("name", "complaint"), [("index.html", "was changed"), ("new.html", "is in the way")]
)
def test_a_teachers_file_is_never_replaced(tmp_path, name, complaint):
    published(tmp_path, "first", {"index.html": b"1"})
    (tmp_path / "public" / name).write_bytes(b"mine")
    before = wheels.files_in(tmp_path / "public")
    with pytest.raises(ValueError, match=f"{name} {complaint}"):
        published(tmp_path, "second", {"index.html": b"2", "new.html": b"2"})
    assert wheels.files_in(tmp_path / "public") == before


def test_the_record_cannot_reach_outside_its_folder(tmp_path):
    (tmp_path / "mine.txt").write_bytes(b"mine")
    record = json.dumps({"../mine.txt": folders.digest(tmp_path / "mine.txt")})
    folders.write_files(tmp_path / "public", {folders.RECORD: record.encode()})
    published(tmp_path, "site", {"index.html": b"1"})
    assert (tmp_path / "mine.txt").exists()


@pytest.mark.parametrize("solutions", [False, True])
def test_the_wheel_holds_just_the_solutions_that_were_asked_for(tmp_path, solutions):
    wheels.write_kit(tmp_path, handout_files(["4"], solutions).files)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = wheel.namelist()
        lessons = pickle.loads(wheel.read("wordgames/lessons/lessons.pickle"))
    shown = [name for name, lesson in lessons.items() if not lesson.withheld]
    explained = [n for n, one in lessons.items() if "**Solution.**" in str(one.cells)]
    assert shown == explained == (["04_giving_change"] if solutions else [])
    assert "wordgames/solvers/words/data/words.txt.gz" in names
    assert "wordgames/solvers/words/data/SCOWL-COPYRIGHT.txt" in names
    assert not [name for name in names if name.startswith("wordgames/teach")]


def site_files(name, text, output=""):
    code = nbformat.v4.new_code_cell("1", outputs=[nbformat.v4.new_output("stream", text=output)])
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell(text), code])
    return pages.lessons_for_a_browser({name: nbformat.writes(notebook).encode()})


def test_a_teachers_title_and_file_name_stay_text():
    files = site_files('lab "7" & é#.ipynb', "Hello\n# <script>Stamps</script>")
    page = first_page.for_a_site(files).decode()
    assert "&lt;script&gt;Stamps" in page and "<script>Stamps" not in page
    assert "?path=lab%20%227%22%20%26%20%C3%A9%23.ipynb" in page


def test_only_a_change_to_the_cells_counts_as_a_correction():
    def revision(*lesson):
        notebook = json.loads(site_files("a.ipynb", *lesson)["a.ipynb"])
        return notebook["metadata"]["wordgames_site"]["revision"]

    assert revision("Pay", "3 ms") == revision("Pay", "4 ms") != revision("Pay up", "3 ms")


@pytest.mark.parametrize(
    ("lock", "complaint"),
    [
        (None, "There is no"),
        (b"{", "damaged"),
        (b'{"info": {"python": "3.12.7"}}', "Python 3.12.7"),
    ],
)
def test_a_wrong_copy_of_pyodide_is_named(tmp_path, monkeypatch, lock, complaint):
    monkeypatch.setattr(runtime, "pyodide_version", lambda: "314.0.8")
    monkeypatch.setattr(runtime, "python_version", lambda: "3.14")
    folders.write_files(tmp_path, dict.fromkeys(runtime.FILES, b""))
    folders.write_files(tmp_path, {runtime.LOCK: lock} if lock else {})
    with pytest.raises(ValueError, match=f"{complaint}.* Pyodide 314.0.8"):
        runtime.checked(tmp_path)


def test_a_full_pyodide_gives_its_chart_libraries_and_no_others(tmp_path):
    wanted = [*runtime.KERNEL_NEEDS, *runtime.FOR_CHARTS, "python-dateutil"]
    known = {name: {"file_name": f"{name}.whl", "depends": []} for name in [*wanted, "scipy"]}
    known["pandas"]["depends"] = ["python_dateutil", "numpy"]
    files = dict.fromkeys([*runtime.FILES, *(f"{name}.whl" for name in known)], b"")
    folders.write_files(tmp_path, files | {runtime.LOCK: json.dumps({"packages": known}).encode()})
    site = tmp_path / "site"
    runtime.copy_runtime(tmp_path, site)
    assert {wheel.stem for wheel in site.glob("*.whl")} == set(wanted)
    assert set(json.loads((site / runtime.LOCK).read_bytes())["packages"]) == set(wanted)
