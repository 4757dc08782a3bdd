import json

import pytest

from tests.teach.grading.samples import notebook
from wordgames.teach.grading.execute.dependencies import needed_by
from wordgames.teach.grading.execute.statements import statements_of
from wordgames.teach.reading import read_document

CODE = "name = 'Zoë'\nage = 7"
FORMAT_3 = {"worksheets": [{"cells": [{"cell_type": "code", "input": CODE.splitlines(True)}]}]}


def read(folder, name, data):
    (folder / name).write_bytes(data)
    return read_document(name, folder / name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", CODE.replace("\n", "\r\n")),
        ("a.py", notebook(CODE)),
        ("a.ipynb", notebook(CODE.splitlines(True))),
        ("a.ipynb", json.dumps(FORMAT_3)),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name, text, encoding):
    assert list(read(tmp_path, name, text.encode(encoding)).cells.values()) == [CODE]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b'{"cells": [', "damaged"),
        (b"[1]", "no cells"),
        (b"PK\3\4\0\1", "not text"),
    ],
)
def test_an_unreadable_file_gets_a_reason(tmp_path, data, reason):
    with pytest.raises(ValueError, match=reason):
        read(tmp_path, "a.ipynb", data)


def values_after(source):
    names = {}
    for statement in statements_of({"cell 1": source}):
        if statement.code:
            exec(statement.code, names)
    return {name: value for name, value in names.items() if isinstance(value, int | str)}


@pytest.mark.parametrize(
    "source",
    [
        "!pip install it's\n%matplotlib inline\nx = 1",
        "%%time\nx = 1",
        "%time x = 1",
        "files = !ls\nlen?\nif True:\n    !echo hi\n    x = 1",
        "%config a\nx = (7\n% 2)",
        "  x = 0\n  x += 1",
        "def f(:\n    pass\nx = 1",
        "def f():\n    return (1\n\nx = 1",
        "def f():\n\nx = 1",
        "print 'hi'\nif False:\n    x = 0\nelse:\n    x = 1",
        "it's\nx = len('''\n''')\n'''open",
        "return 5\nx = [\n1,\n][0]",
    ],
)
def test_magics_and_syntax_errors_cost_only_themselves(source):
    assert values_after(source) == {"x": 1}


def test_a_cell_in_another_language_is_left_out():
    assert values_after("%%bash\nx=1") == {}


def test_an_answer_needs_what_fills_its_tables_and_nothing_else():
    lines = [
        "table = {}",
        "table['a'] = 1",
        "table.update(b=2)",
        "def fill(): table['c'] = 3",
        "fill()",
        "def answer(coins): return len(table) + len(coins)",
        "coins = [1, 5]",
        "print(answer(coins))",
        "def test(): assert len(answer(coins))",
        "test()",
    ]
    assert needed_by({"answer"}, statements_of({"cell 1": "\n".join(lines)})) == set(range(6))
