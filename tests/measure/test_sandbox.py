"""A copy that runs in the sandbox leaves no mark, whichever library it goes through."""

import os
import socket
import sqlite3
import sys
import tempfile
import threading

import pytest

from tests.checking.cells import run_cell
from wordgames.measure import sandbox
from wordgames.measure.runner import run

OPENING = """
import collections, contextlib, dataclasses, json, logging, os, pathlib, random, shutil
import socket, sqlite3, subprocess, sys, threading, time, types, numpy
"""


def in_the_sandbox(body, **given):
    function = run_cell(f"{OPENING}def f():\n    {body}", {"__name__": "notebook", **given})["f"]
    with sandbox.entered():
        return run(sandbox.Isolator().copy(function), [])


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """It holds one file, and must end as it began."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kept").write_text("mine", "utf-8")
    yield tmp_path
    assert {one.name: one.read_text("utf-8") for one in tmp_path.iterdir()} == {"kept": "mine"}


@pytest.mark.parametrize(
    "body",
    [
        "numpy.savetxt('kept', [1])",
        "numpy.save('new', [1])",
        "{'a': pathlib.Path('kept')}['a'].write_text('x')",
        "pathlib.Path('kept').unlink()",
        "shutil.copy('kept', 'new')",
        "os.makedirs('new/er')",
        "open(1).close()",
        "logging.FileHandler('new')",
        "sqlite3.connect('new')",
        "socket.socket()",
        "subprocess.run([sys.executable, '-c', 'open(\"new\", \"w\")'])",
        "threading.Thread(target=print).start()",
    ],
)
def test_a_dealing_with_the_outside_is_refused(body, folder):
    threads = threading.active_count()
    outcome = in_the_sandbox(body)
    assert outcome.refused and outcome.error
    assert threading.active_count() == threads and os.fstat(1)


@pytest.mark.parametrize(
    "use",
    [
        "log.write('x'); log.flush()",
        "write('x'); log.close()",
        "logs['a'][0].write('x')",
        "os.write(number, b'x'); os.close(number)",
        "json.dump([1], log)",
        "holder.log.write('x')",
        "note('x')",
        "open('kept', 'w').write('x')",
        "with contextlib.suppress(OSError): numpy.arange(3).tofile('kept')",
    ],
)
def test_a_file_that_is_open_already_is_out_of_reach(use, folder):
    with open("kept", "a", encoding="utf-8") as log:
        module = "class Holder: pass\ndef note(text):\n    log.write(text)"
        theirs = run_cell(module, {"__name__": "mine", "log": log})
        (holder := theirs["Holder"]()).log = log
        given = {"logs": {"a": [log]}, "write": log.write, "number": log.fileno(), "holder": holder}
        assert in_the_sandbox(use, log=log, note=theirs["note"], **given).error is None
        assert os.fstat(log.fileno())


def test_connections_and_standard_streams_are_out_of_reach():
    ours, theirs = socket.socketpair()
    database = sqlite3.connect(":memory:")
    body = "line.send(b'x'); database.execute('create table t (a)'); sys.__stdout__.close()"
    with ours, theirs:
        assert in_the_sandbox(body, line=theirs, database=database).error is None
        theirs.send(b"first")
        assert ours.recv(10) == b"first"
    assert database.execute("select * from sqlite_master").fetchall() == []
    assert not sys.__stdout__.closed
    database.close()


def test_a_copy_does_not_tidy_away_the_originals_file(tmp_path):
    with tempfile.NamedTemporaryFile(dir=tmp_path) as scratch:
        in_the_sandbox("scratch.close()", scratch=scratch)
        assert os.path.exists(scratch.name)


def test_objects_and_modules_are_copies():
    names = run_cell(f"{OPENING}space = types.SimpleNamespace(seen=collections.deque([[1]]))")
    dice = names["random"].getstate()
    body = "space.seen[0].append(2); random.seed(1); json.extra = 1; return list(space.seen)"
    assert in_the_sandbox(body, space=names["space"]).value == [[1, 2]]
    assert list(names["space"].seen) == [[1]] and not hasattr(names["json"], "extra")
    assert names["random"].getstate() == dice


@pytest.mark.parametrize(
    ("body", "value"),
    [
        ("return open('kept').read()", "mine"),
        ("return time.perf_counter() > 0", True),
        ("return json.loads(json.dumps([1]))", [1]),
        ("return dataclasses.make_dataclass('P', 'x')(3).x", 3),
        ("return collections.namedtuple('P', 'x')(3).x", 3),
        ("return int(numpy.full(3, 10**9).min())", 10**9),
        ("import colorsys; return colorsys.ONE_THIRD > 0", True),
    ],
)
def test_what_only_works_things_out_simply_works(body, value, folder):
    assert in_the_sandbox(body).value == value


def test_a_number_handed_to_an_unknown_library_is_taken_for_a_size():
    assert in_the_sandbox("numpy.eye(10**9)").stopped == "size"


def test_the_learners_own_run_is_refused_nothing(tmp_path):
    in_the_sandbox("pass")
    assert run((tmp_path / "log").write_text, ["written"]).value == 7
