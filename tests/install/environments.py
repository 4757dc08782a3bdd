"""Clean environments, and commands run in them."""

import os
import subprocess
import sys
from pathlib import Path

UV = [sys.executable, "-m", "uv"]
LESSON = "04_giving_change.ipynb"


def run(*command, cwd, scripts=None):
    """Run a command, with these scripts first on the PATH, and return what it printed."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if scripts:
        environment["PATH"] = f"{scripts}{os.pathsep}{environment['PATH']}"
        environment["JUPYTER_DATA_DIR"] = environment["JUPYTER_CONFIG_DIR"] = str(cwd / ".jupyter")
        command = [scripts / command[0], *command[1:]]
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, timeout=900)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout.decode(errors="replace")


def clean_environment(folder, *requirements, python=sys.executable):
    """Install into a new environment, and return the folder of its scripts."""
    run(*UV, "venv", "--python", python, "env", cwd=folder)
    run(*UV, "pip", "install", "--python", "env", *requirements, cwd=folder)
    return folder / "env" / ("Scripts" if os.name == "nt" else "bin")


def colab_environment(folder):
    """One with Colab's versions of the libraries."""
    wanted = ["--compile-bytecode", "-r", Path(__file__).with_name("colab-requirements.txt")]
    python = os.getenv("WORDGAMES_COLAB_PYTHON", sys.executable)
    return clean_environment(folder, *wanted, python=python)
