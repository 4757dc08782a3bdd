"""Open JupyterLab on a learner's own copy of the lessons."""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

import nbformat
from ipykernel.kernelspec import write_kernel_spec
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from wordgames.courses.folder import INSTALLED
from wordgames.courses.saved_work import SavedWork, files_nearby
from wordgames.teach.handouts import lesson_files
from wordgames.teach.handouts.handout import hand_out
from wordgames.teach.site import first_page, folders, lab

FIRST_PAGE = "static/index.html"  # JupyterLab serves whatever is in an extension's folder


def start(folder: Path, lab_arguments: list[str]) -> int:
    print(hand_out(folder))
    print("Opening JupyterLab. Leave this window open; press Ctrl+C twice to stop.", flush=True)
    trust(lesson_files.notebooks_in(INSTALLED))
    # Settings in a folder of their own outrank the user's files without changing them,
    # and the command line still outranks both.
    with tempfile.TemporaryDirectory(prefix="wordgames-") as settings:
        write_settings(Path(settings), folder)
        write_extension(Path(settings), folder)
        for variable in ["JUPYTER_CONFIG_PATH", "JUPYTER_PATH"]:
            os.environ[variable] = os.pathsep.join(filter(None, [settings, os.getenv(variable)]))
        LabApp.launch_instance(lab_arguments)
    return 0


def trust(lessons: list[Path]) -> None:
    """Let Jupyter show the stored outputs in full, which it does only for signed notebooks.

    A signature vouches for content, not for a file, and only the package's own is signed:
    a notebook in the learner's folder that came from elsewhere stays untrusted.
    """
    notary = NotebookNotary()
    for lesson in lessons:
        notary.sign(nbformat.read(lesson, as_version=4))
    notary.store.close()


def write_settings(settings: Path, folder: Path) -> None:
    files: dict[str, Any] = {
        "jupyter_server_config.json": {
            "ServerApp": {"ip": "127.0.0.1", "root_dir": str(folder.resolve())}
        },
        "jupyter_lab_config.json": {
            "LabApp": {
                "default_url": f"/lab/extensions/{lab.NAME}/{FIRST_PAGE}",
                # Or the user's own layout would be replaced by a lesson's.
                "workspaces_dir": str(settings / "workspaces"),
                # The usual extension manager asks PyPI for its catalogue.
                "extension_manager": "readonly",
            }
        },
        "labconfig/default_setting_overrides.json": lab.DEFAULTS,
        # This plugin shows the news pop-up and checks for updates.
        "labconfig/page_config.json": {
            "disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True}
        },
    }
    (settings / "labconfig").mkdir()
    for name, content in files.items():
        (settings / name).write_text(json.dumps(content), encoding="utf-8")
    # Another "python3" kernel on this computer would not have the package.
    write_kernel_spec(settings / "kernels" / "python3", extra_arguments=["--ext=wordgames.learner"])


def write_extension(settings: Path, folder: Path) -> None:
    page = first_page.for_a_folder(SavedWork(lambda: files_nearby(folder)).notebooks())
    files = lab.extension_files(is_a_site=False) | {FIRST_PAGE: page}
    folders.write_files(settings / "labextensions" / lab.NAME, files)
