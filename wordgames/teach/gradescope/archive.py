"""Write the zip that Gradescope builds an autograder from. It holds the package itself."""

import io
import json
import zipfile
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import requires
from pathlib import Path
from typing import Any

import msgspec

from wordgames.courses.folder import course_in
from wordgames.courses.loading import new_registry
from wordgames.courses.packing import as_installed
from wordgames.phrases import counted
from wordgames.teach.assignment import Assignment, read_assignment
from wordgames.teach.grading.execute.processes import package_files
from wordgames.teach.grading.execute.workshop import helper_files, teachers_files
from wordgames.teach.grading.report.doubts import too_few_inputs
from wordgames.teach.grading.tables import figure
from wordgames.teach.handouts.folder import write_new

LIBRARIES = ("chardet", "msgspec", "numpy", "psutil", "tqdm")  # all that one submission needs
SECONDS_FOR_ALL = 480  # of Gradescope's 600
# Both scripts find the zip's files from where they are run, which is /autograder.
FIND_SOURCE = """\
#!/usr/bin/env bash
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
for source in "$here" "$here/source" "$PWD/source" /autograder/source; do
    if [ -f "$source/assignment.json" ]; then break; fi
done
"""
SETUP = """
# The image's own python3 may be too old, and Gradescope needs it left as it is.
usable='import sys, ensurepip; sys.exit(sys.version_info < (3, 11))'
python=
for candidate in python3 python3.14 python3.13 python3.12 python3.11; do
    if "$candidate" -c "$usable" 2>/dev/null; then python=$candidate; break; fi
done
if [ -z "$python" ]; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    if apt-get install -y python3.11-venv; then python=python3.11
    else apt-get install -y python3-venv; python=python3; fi
fi
"$python" -m venv "$source/environment"
"$source/environment/bin/python" -m pip install -r "$source/requirements.txt"
"$source/environment/bin/python" -m compileall -q "$source/wordgames"
"""
RUN = """
python=$source/environment/bin/python
if [ ! -x "$python" ]; then python=python3; fi
PYTHONPATH=$source exec "$python" -P -m wordgames.teach.gradescope.autograder "$source"
"""


def write_autograder(
    file: Path, out: Path, hide_results: bool = False, course: Path | None = None
) -> str:
    if out.exists():
        raise ValueError(f"{out} exists already. Move it, or choose another --out.")
    registry = new_registry()
    assignment = read_assignment(file, registry, course=course)
    points = assignment.points or dict.fromkeys(assignment.own, 1)
    if not points:
        raise ValueError(f"{file} does not say what to grade. List the exercises under [points].")
    if assignment.out_of and assignment.by_hand:  # those points are given in Gradescope itself
        share = sum(points.values()) / sum((points | assignment.by_hand).values())
        assignment = replace(assignment, out_of=assignment.out_of * share)
    keys = _keys(assignment, points, hide_results)
    files = {
        "setup.sh": (FIND_SOURCE + SETUP).encode(),
        "run_autograder": (FIND_SOURCE + RUN).encode(),
        "requirements.txt": _requirements().encode(),
        "assignment.json": json.dumps({"keys": keys, "hide_results": hide_results}).encode(),
    }
    for parts, given in (teachers_files(assignment) | helper_files(assignment)).items():
        if ".." not in parts:
            files["/".join(["files", *parts])] = given.read_bytes()
    files |= package_files() | as_installed(course_in(assignment.course).lessons.values())

    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, or a zip made on Windows would lose the modes
            member.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    write_new(out, data.getvalue())
    total = figure(assignment.out_of or sum(points.values()))
    return "\n".join(
        [
            f"Wrote {out}, for {counted(len(points), 'exercise')}. In Gradescope, give the "
            f"autograder {total} points. The zip holds your answers: keep it from students.",
            *too_few_inputs(assignment, registry),
        ]
    )


def _keys(assignment: Assignment, points: dict[str, float], hide_results: bool) -> dict[str, Any]:
    """The assignment as its file would give it, with paths and times that hold on any computer."""

    def moment(timestamp: float) -> str:
        return datetime.fromtimestamp(timestamp, UTC).isoformat()

    keys = {
        "title": assignment.title,
        "with": [f"files/{file.name}" for file in assignment.helpers],
        "define": [f"files/{file.name}" for file in assignment.definitions],
        "sealed": assignment.sealed,
        "help": "full" if hide_results else assignment.help,  # which is for before it is due
        "due": assignment.due and moment(assignment.due),
        "out_of": assignment.out_of,
        "seed": assignment.seed,
        # A check that freezes is tried twice, and a run that overruns scores nothing at all.
        "timeout": min(assignment.timeout, SECONDS_FOR_ALL / (2 * len(points) + 5)),
        "points": points,
        "credit": msgspec.to_builtins(assignment.credit),
        "late": msgspec.to_builtins(assignment.late),
        "require": assignment.require,
        "forbid": assignment.forbid,
        "extensions": {name: moment(due) for name, due in assignment.extensions.items()},
    }
    return {key: value for key, value in keys.items() if value is not None}


def _requirements() -> str:
    needs = [need.partition(";")[0].strip() for need in requires("wordgames") or ()]
    return "".join(
        next((n for n in needs if n.startswith(name)), name) + "\n" for name in LIBRARIES
    )
