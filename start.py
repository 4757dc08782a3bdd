"""Open the lessons in JupyterLab, installing what they need on first use.

python start.py [FOLDER] [--port NUMBER] [-- ARGUMENTS FOR JUPYTERLAB]
python start.py test [--quick] [ARGUMENTS FOR PYTEST]
python start.py new|build|lessons|site|grade|term|gradescope|worksheet ...
"""

import os
import signal
import subprocess
import sys

# This file uses no recent syntax, so that an old Python gets as far as this sentence.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "The lessons need Python 3.11 or later, and this is Python "
        + sys.version.split()[0]
        + ". Get a newer one from python.org, then run start.py with it."
    )

import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".wordgames-env"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last, so an environment without it was interrupted and is made again.
RECEIPT = ENVIRONMENT / "installed.txt"
COMMANDS = "start check new build lessons site grade term gradescope worksheet --version".split()  # noqa: SIM905
PROJECTS = [".", ".[grade]", ".[site]", ".[test]"]  # each includes those before it


def succeeds(*arguments: str) -> bool:  # A SyntaxError here means Python 2. Run python3 start.py
    return subprocess.call([str(PYTHON), "-m", *arguments], cwd=ROOT) == 0


def install(project: str) -> None:
    needs = str(ROOT) + (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    installed = RECEIPT.read_text(encoding="utf-8") if RECEIPT.exists() and PYTHON.exists() else ""
    if installed in [needs + enough for enough in PROJECTS[PROJECTS.index(project) :]]:
        return
    RECEIPT.unlink(missing_ok=True)
    print("Installing into", ENVIRONMENT.name, "- once only, for a minute or a few.", flush=True)
    if not installed:
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt", with_pip=True)
    # uv is several times as fast, but only pip knows a school's proxy and certificate settings.
    if not (
        succeeds("pip", "install", "--disable-pip-version-check", "uv")
        and succeeds(
            "uv", "pip", "install", "--compile-bytecode", "--python", str(PYTHON), "-e", project
        )
        or succeeds("pip", "install", "-e", project)
    ):
        sys.exit("The install failed; the reason is above. Check the network, then run this again.")
    RECEIPT.write_text(needs + project, encoding="utf-8")


def main(arguments: "list[str]") -> int:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if arguments[:1] == ["test"]:
        install(".[test]")
        os.chdir(ROOT)
        command = ["pytest", "--numprocesses=logical", "--maxprocesses=4", *arguments[1:]]
    else:
        install(".[" + arguments[0] + "]" if arguments[:1] in (["grade"], ["site"]) else ".")
        named = bool(arguments) and arguments[0] in COMMANDS
        command = ["wordgames", *([] if named else ["start"]), *arguments]
    command = [str(PYTHON), "-m", *command]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Ctrl+C is for JupyterLab, which shuts its kernels down first.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to try again.")
    except (OSError, subprocess.CalledProcessError) as problem:
        sys.exit("Could not set up " + str(ENVIRONMENT) + ": " + str(problem))
