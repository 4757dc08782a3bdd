"""start.py's decisions, with the installer replaced. tests/install runs it for real."""

import os
import runpy
import sys

import pytest

import start


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """What start.py does, in order. An installer named in `steps.failing` fails."""

    class Steps(list):
        failing = ()

    done = Steps()
    environment = tmp_path / "env"
    places = {"ROOT": tmp_path, "PYTHON": environment / "python", "RECEIPT": environment / "done"}
    for name, place in places.items():
        monkeypatch.setattr(start, name, place)
    (tmp_path / "pyproject.toml").write_text("first", encoding="utf-8")

    def create(*_, **__):
        done.append("create")
        environment.mkdir(exist_ok=True)
        start.PYTHON.touch()

    def succeeds(installer, *arguments):
        if "-e" in arguments:
            done.append(f"{installer} {arguments[-1]}")
        return installer not in done.failing

    monkeypatch.setattr(start.venv, "create", create)
    monkeypatch.setattr(start, "succeeds", succeeds)
    return done


def test_each_thing_is_installed_once(steps):
    for project in [".", ".", ".[site]", ".", ".[test]", ".[test]", ".[site]", "."]:
        start.install(project)
    assert steps == ["create", "uv .", "uv .[site]", "uv .[test]"]


def test_new_requirements_are_added_to_the_same_environment(steps):
    start.install(".")
    (start.ROOT / "pyproject.toml").write_text("second", encoding="utf-8")
    start.install(".")
    assert steps == ["create", "uv .", "uv ."]


def test_pip_steps_in_when_uv_fails(steps):
    steps.failing = ["uv"]
    start.install(".")
    assert steps == ["create", "uv .", "pip ."]


def test_a_failed_install_starts_afresh_next_time(steps):
    steps.failing = ["uv", "pip"]
    with pytest.raises(SystemExit, match="The install failed"):
        start.install(".")
    steps.failing = []
    start.install(".")
    assert steps == ["create", "pip .", "create", "uv ."]


def test_an_environment_whose_python_is_gone_is_made_again(steps):
    start.install(".")
    start.PYTHON.unlink()
    start.install(".")
    assert steps == ["create", "uv .", "create", "uv ."]


def test_an_old_python_gets_a_sentence(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="need Python 3.11 or"):
        patch.setattr(sys, "version_info", (3, 10, 13))
        runpy.run_path(start.__file__)


@pytest.mark.parametrize(
    ("typed", "project", "passed_on"),
    [
        ("", ".", "start"),
        ("--port 9000", ".", "start --port 9000"),
        ("--version", ".", "--version"),
        ("site public", ".[site]", "site public"),
        ("grade", ".[grade]", "grade"),
        *[(name, ".", name) for name in ["lessons", "gradescope", "worksheet"]],
    ],
)
def test_a_command_is_passed_on(steps, monkeypatch, typed, project, passed_on):
    monkeypatch.setattr(os, "execv", lambda *_: None)
    monkeypatch.setattr(start.signal, "signal", lambda *_: None)
    monkeypatch.setattr(start.subprocess, "call", steps.append)
    start.main(typed.split())
    command = [str(start.PYTHON), "-m", "wordgames", *passed_on.split()]
    assert steps == ["create", f"uv {project}", command]
