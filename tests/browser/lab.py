"""JupyterLab as `wordgames start` launches it, for a user whose own settings get in the way."""

import json
import os
import sys
import time
from contextlib import contextmanager
from typing import NamedTuple

import psutil

# Loaded by the server and by every kernel. Python's clients look a host up before they connect.
NO_NETWORK = """
import socket

def look_up(host, *arguments, real=socket.getaddrinfo, **options):
    if host not in (None, "localhost", "127.0.0.1", "::1"):
        with open({log!r}, "a") as log:
            print(host, file=log)
        raise socket.gaierror("no network in this test")
    return real(host, *arguments, **options)

socket.getaddrinfo = look_up
"""
OTHER_KERNEL = {"argv": ["no-such-python"], "display_name": "Another Python", "language": "python"}


class Lab(NamedTuple):
    url: str
    token: str


@contextmanager
def running_lab(home, draw_all_cells=False):
    """Lab draws only the cells in view, unless `draw_all_cells` is set."""
    lookups = home / "lookups.txt"
    files = {
        lookups: "",
        home / "site/sitecustomize.py": NO_NETWORK.format(log=str(lookups)),
        home / "data/kernels/python3/kernel.json": json.dumps(OTHER_KERNEL),
        home / "config/jupyter_server_config.py": "c.ServerApp.ip = 'localhost'",
    }
    if draw_all_cells:
        settings = "config/lab/user-settings/@jupyterlab/notebook-extension"
        files[home / settings / "tracker.jupyterlab-settings"] = '{"windowingMode": "none"}'
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(filter(None, [str(home / "site"), os.getenv("PYTHONPATH")])),
        "IPYTHONDIR": str(home / "ipython"),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "JUPYTER_PREFER_ENV_PATH": "0",
    }
    command = [sys.executable, "-m", "wordgames", "start", "--", "--no-browser", "--port=0"]
    command.append("--LabApp.expose_app_in_browser=True")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")
    with open(home / "lab.log", "w") as log:
        process = psutil.Popen(command, cwd=home, env=environment, stdout=log, stderr=log)
    try:
        yield wait_for(process, home)
    finally:
        stop(process)
    assert lookups.read_text(encoding="utf-8") == ""


def wait_for(process, home):
    deadline = time.monotonic() + 120
    # The server says that it is running a moment before it listens.
    while "is running at" not in (said := read_log(home)) or not is_listening(process):
        assert process.poll() is None and time.monotonic() < deadline, said
        time.sleep(0.1)
    (description,) = (home / "runtime").glob("jpserver-*.json")
    server = json.loads(description.read_bytes())
    return Lab(server["url"], server["token"])


def read_log(home):
    return (home / "lab.log").read_text(errors="replace")


def is_listening(process):
    family = [process, *process.children(recursive=True)]  # Windows starts Python through a stub
    return any(c.status == psutil.CONN_LISTEN for one in family for c in one.net_connections())


def stop(process):
    if process.poll() is None:
        family = [process, *process.children(recursive=True)]
        process.terminate()
        for survivor in psutil.wait_procs(family, timeout=10)[1]:
            survivor.kill()
