"""Every command works from an installed wheel, away from the checkout."""

import re
import shutil

import pytest

from tests.install.environments import clean_environment, run
from tests.teach.grading.samples import CHANGE
from wordgames.__main__ import build_parser

pytestmark = pytest.mark.install
COMMANDS = re.search(r"{(.*?)}", build_parser().format_usage())[1].split(",")
# The arguments of each, and a file that it then writes.
USES = {
    # JupyterLab loads its settings, prints them and ends.
    "start": ("mine --show-config", "mine/00_start_here.ipynb"),
    "lessons": ("out --assignment lab-5.toml", "out/stamps.py"),
    "site": ("out --lesson 0", "out/index.html"),
    "grade": ("download --out out --assignment lab-5.toml", "out/report.html"),
    "term": ("results --out term", "term/term.html"),
    "gradescope": ("lab-5.toml --out out.zip", "out.zip"),
    "new": ("course", "course/source/course.toml"),
    "build": ("course", "course/solutions/*.ipynb"),
    "check": ("answers.py", "answers.py"),
    "worksheet": ("--students 2", "worksheets/*.html"),
}
SAYS = {"grade": "7 passed", "check": "Passed: change"}


@pytest.fixture(scope="module")
def scripts(wheel, tmp_path_factory):
    return clean_environment(tmp_path_factory.mktemp("installed"), f"{wheel}[site]")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_works_from_the_wheel(command, scripts, tmp_path, pytestconfig):
    week = pytestconfig.rootpath / "tests" / "released" / "format_2" / "week"
    shutil.copytree(week, tmp_path, dirs_exist_ok=True)
    arguments, written = USES[command]
    if command == "build":
        run("wordgames", "new", "course", cwd=tmp_path, scripts=scripts)
        shutil.rmtree(tmp_path / "course" / "solutions", ignore_errors=True)
    (tmp_path / "answers.py").write_text(CHANGE, encoding="utf-8")
    said = run("wordgames", command, *arguments.split(), cwd=tmp_path, scripts=scripts)
    assert list(tmp_path.glob(written)), said
    assert SAYS.get(command, "") in said
