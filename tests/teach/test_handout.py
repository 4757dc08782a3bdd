import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from wordgames.__main__ import main
from wordgames.courses.folder import INSTALLED
from wordgames.teach.handouts import lesson_files
from wordgames.teach.handouts.handout import hand_out, handout_files

ANSWER = "def double(n):\n    ### BEGIN SOLUTION\n    return n * 2\n    ### END SOLUTION"


def edited_lesson(answer=ANSWER):
    cells = [
        new_markdown_cell("# Crème brûlée"),
        new_code_cell(answer, metadata={"tags": ["exercise"]}),
        new_code_cell("double(617)", outputs=[new_output("stream", text="1234")]),
    ]
    metadata = {"wordgames": {"lesson": "04_giving_change", "format": 1}}
    for number, cell in enumerate(cells):
        cell.id = f"id{number}"
    return nbformat.writes(new_notebook(cells=cells, metadata=metadata))


def without_ids(text):
    notebook = json.loads(text) | {"nbformat_minor": 2}
    for cell in notebook["cells"]:
        del cell["id"]
    return json.dumps(notebook).encode()


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.*"))


def test_students_get_every_lesson_and_no_solution(tmp_path):
    summary = hand_out(tmp_path / "new" / "class")
    copies = sorted((tmp_path / "new" / "class").iterdir())
    sources = sorted(file.parent for file in INSTALLED.glob("source/*/lesson.py"))
    assert [copy.stem for copy in copies] == [source.stem for source in sources]
    assert summary.startswith(f"Wrote {len(sources)} of {len(sources)} notebooks")
    for copy in copies:
        assert copy.read_bytes() == (INSTALLED / copy.name).read_bytes()
        assert b"BEGIN SOLUTION" not in copy.read_bytes()


def test_work_is_never_overwritten_and_a_deleted_lesson_comes_back(tmp_path):
    hand_out(tmp_path, lessons=["3", "4", "5"])
    (tmp_path / "04_giving_change.ipynb").write_text("my work", encoding="utf-8")
    (tmp_path / "05_memoization.ipynb").unlink()
    summary = hand_out(tmp_path, lessons=["3", "4", "5"])
    assert (tmp_path / "04_giving_change.ipynb").read_text(encoding="utf-8") == "my work"
    assert (tmp_path / "05_memoization.ipynb").exists()
    assert "Wrote 1 of 3" in summary
    assert "Your work is kept as you saved it, in 04_giving_change.ipynb." in summary
    assert "delete" not in summary


@pytest.mark.parametrize("name", ["4", "04", "Giving change", "04_giving_change.ipynb"])
def test_a_lesson_is_chosen_by_number_or_name(tmp_path, name):
    assert main(["lessons", str(tmp_path), "--lesson", name, "--solutions"]) == 0
    assert files_in(tmp_path) == ["04_giving_change.ipynb", "solutions/04_giving_change.ipynb"]
    assert b"BEGIN SOLUTION" in (tmp_path / "solutions/04_giving_change.ipynb").read_bytes()


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8"),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\\n", "\\r\\n").encode("utf-8"),
        lambda text: text.replace("id1", "id0").encode("utf-8"),
        without_ids,
    ],
)
@pytest.mark.filterwarnings("error")
def test_an_edited_notebook_is_read_as_it_was_saved(tmp_path, save):
    (tmp_path / "Week 3.ipynb").write_bytes(save(edited_lesson()))
    hand_out(tmp_path / "out", edited=tmp_path / "Week 3.ipynb")
    text = (tmp_path / "out" / "Week 3.ipynb").read_text(encoding="utf-8")
    student = nbformat.reads(text, as_version=4)
    sources = [cell.source for cell in student.cells]
    assert sources == ["# Crème brûlée", "def double(n):\n    ...", "double(617)"]
    assert student.metadata.wordgames.lesson == "04_giving_change"
    assert "1234" not in text


def test_a_notebook_in_format_3_is_handed_out_in_todays(tmp_path):
    cells = [
        {"cell_type": "heading", "level": 2, "source": ["Doubling"], "metadata": {}},
        {"cell_type": "code", "input": ANSWER.splitlines(True), "language": "python"},
    ]
    old = {"nbformat": 3, "metadata": {}, "worksheets": [{"cells": cells}]}
    (tmp_path / "old.ipynb").write_text(json.dumps(old), encoding="utf-8")
    student = nbformat.reads(handout_files(edited=tmp_path).files["old.ipynb"].decode(), 4)
    assert [cell.source for cell in student.cells] == ["## Doubling", "def double(n):\n    ..."]


@pytest.mark.parametrize("options", ["--port 9000", "-- --port 9000", "mine --port 9000"])
def test_start_passes_its_options_to_jupyterlab(monkeypatch, options):
    started = []
    monkeypatch.setattr(
        "wordgames.teach.handouts.launch.start", lambda *given: started.append(given)
    )
    main(["start", *options.split()])
    folder = "mine" if "mine" in options else "my-lessons"
    assert [(str(place), rest) for place, rest in started] == [(folder, ["--port", "9000"])]


def test_unedited_solutions_give_the_lessons_that_ship(tmp_path):
    hand_out(tmp_path / "mine", solutions=True)
    (tmp_path / "mine/solutions/._04_giving_change.ipynb").write_bytes(b"\0litter")
    hand_out(tmp_path / "out", edited=tmp_path / "mine")
    assert files_in(tmp_path / "out") == [
        path.name for path in lesson_files.notebooks_in(INSTALLED)
    ]
    for derived in (tmp_path / "out").iterdir():
        ours, shipped = (nbformat.read(p, 4) for p in [derived, INSTALLED / derived.name])
        assert [cell.source for cell in ours.cells] == [cell.source for cell in shipped.cells]


def test_a_notebook_with_nothing_marked_is_pointed_out(tmp_path):
    nbformat.write(new_notebook(cells=[new_code_cell("answer = 42")]), tmp_path / "extra.ipynb")
    summary = hand_out(tmp_path / "out", edited=tmp_path / "extra.ipynb")
    assert "Nothing in extra.ipynb is marked as a solution" in summary


@pytest.mark.parametrize(
    ("broken", "sentence"),
    [
        (edited_lesson(ANSWER.replace("### END", "")), "b.ipynb, cell 2: ### BEGIN SOLUTION in"),
        (edited_lesson()[:-30], "b.ipynb is not a readable notebook"),
        ("", "b.ipynb is not a readable notebook. It is empty."),
        ("[1]", "b.ipynb is not a readable notebook"),
        ('{"nbformat": 4, "metadata": {}, "cells": [{}]}', "b.ipynb is not a readable notebook"),
    ],
    ids=["marker", "cut short", "empty", "other JSON", "no cell type"],
)
def test_one_broken_notebook_stops_all_before_any_is_written(tmp_path, capsys, broken, sentence):
    (tmp_path / "a.ipynb").write_text(edited_lesson(), encoding="utf-8")
    (tmp_path / "b.ipynb").write_text(broken, encoding="utf-8")
    assert main(["lessons", str(tmp_path / "out"), "--from", str(tmp_path)]) == 2
    assert sentence in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ("out --lesson 42", "no lesson '42'. Choose from 0"),
        ("out --from nowhere", "no file or folder nowhere"),
        ("out --from .", "holds no notebooks"),
        ("out --from huge", "over 50 MB"),
        ("out --nbgrader --solutions", "Leave out --solutions"),
        ("huge", "huge is a file"),
    ],
)
def test_bad_requests_get_one_sentence(tmp_path, monkeypatch, capsys, arguments, sentence):
    monkeypatch.chdir(tmp_path)
    with open("huge", "wb") as file:
        file.truncate(51 * 2**20)
    assert main(["lessons", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert sentence in line
