"""Put the site together: the lessons, JupyterLite, the Python packages and a first page."""

import json
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_path

from wordgames.teach.handouts.handout import Handout
from wordgames.teach.pyodide import fetched
from wordgames.teach.site import first_page, folders, lab, pages, runtime, wheels

BUILD_TOOLS = ["jupyterlite_core", "jupyterlite_pyodide_kernel", "pip"]
KERNEL = "@jupyterlite/pyodide-kernel-extension"
WIDGETS = ["@jupyter-widgets/jupyterlab-manager", "anywidget"]
# Pyodide finds a wheel from where the kernel's script is, so this holds under any path.
KERNEL_TO_ROOT = "../../../../"
OPENER = "@jupyterlite/application-extension:opener"  # lesson.js does its work


def build_site(
    folder: Path, handout: Handout, offline: bool = False, pyodide: Path | None = None
) -> str:
    """Write the site to the folder, and return a summary to print."""
    if not all(map(find_spec, BUILD_TOOLS)):
        raise ValueError(
            "Building a site needs JupyterLite. Install it with "
            'pip install ".[site]" in the folder of the kit, or run python start.py site there.'
        )
    folders.require_usable(folder)
    offline = offline or pyodide is not None
    with tempfile.TemporaryDirectory(prefix="wordgames-") as scratch:
        work = Path(scratch)
        if offline:
            pyodide = runtime.checked(pyodide or fetched())
        files = pages.lessons_for_a_browser(handout.files)
        folders.write_files(work / "files", files)
        folders.write_files(work / lab.NAME, lab.extension_files(is_a_site=True))
        site = build_jupyterlite(work, [KERNEL, *WIDGETS], work / lab.NAME)
        if pyodide:
            runtime.copy_runtime(pyodide, site / "pyodide")
        wheels.download_libraries(site / "wheels")
        wheels.write_kit(site / "wheels", handout.files)
        configure(site, kernel_settings(site, offline))
        show_one_lesson(site)
        # GitHub Pages would otherwise leave out the files whose names begin with an underscore.
        folders.write_files(site, {"index.html": first_page.for_a_site(files), ".nojekyll": b""})
        megabytes = folders.publish(site, folder) / 10**6
    needs = "It needs no other address." if offline else "It loads Python from cdn.jsdelivr.net."
    summary = [
        f"Wrote a site of {megabytes:.0f} MB to {folder}. {needs}",
        "Copy the folder to any web host. To try it here, run this in the folder and open "
        "http://localhost:8000:\n    python -m http.server --bind 127.0.0.1",
    ]
    return "\n".join([*summary, *handout.notes])


def installed_extension(name: str) -> str:
    places = [Path(place, name) for place in jupyter_path("labextensions")]
    for place in filter(Path.is_dir, places):
        return str(place)
    raise ValueError(f"Jupyter's extension {name} is missing. Install the kit again.")


def build_jupyterlite(work: Path, extensions: list[str], *unlisted: Path) -> Path:
    """A bare JupyterLite with what is in `work`/files. Returns its folder."""
    settings = {
        "apps": ["lab"],
        "contents": ["files"],
        "federated_extensions": [*map(installed_extension, extensions), *map(str, unlisted)],
        "ignore_sys_prefix": True,  # the teacher's other extensions may need a server
        "no_sourcemaps": True,
        "output_dir": "site",
    }
    config = json.dumps({"LiteBuildConfig": settings})
    (work / "jupyter_lite_config.json").write_text(config, encoding="utf-8")
    runtime.run_tool(
        "Building JupyterLite", [sys.executable, "-m", "jupyterlite_core", "build"], work
    )
    return work / "site"


def kernel_settings(site: Path, offline: bool) -> dict[str, Any]:
    """Load the kit while Python starts, so that no lesson needs a cell that installs it."""
    ours = [f"{KERNEL_TO_ROOT}wheels/{wheel.name}" for wheel in sorted(site.glob("wheels/*.whl"))]
    options = {
        "packages": [*runtime.KERNEL_NEEDS, *ours],
        "env": {"PYTHONSTARTUP": f"{runtime.site_packages()}/{wheels.STARTUP}"},
    }
    return {"loadPyodideOptions": options} | (runtime.OFFLINE_SETTINGS if offline else {})


def configure(site: Path, kernel: dict[str, Any]) -> None:
    file = site / "jupyter-lite.json"
    whole = json.loads(file.read_bytes())
    config = whole["jupyter-config-data"]
    config.setdefault("litePluginSettings", {}).setdefault(f"{KERNEL}:kernel", {}).update(kernel)
    config["settingsOverrides"] = lab.DEFAULTS
    file.write_text(json.dumps(whole, indent=2), encoding="utf-8")


def show_one_lesson(site: Path) -> None:
    """In this mode, the lessons that were open at the last visit stay closed."""
    file = site / "lab" / "jupyter-lite.json"
    whole = json.loads(file.read_bytes())
    whole["jupyter-config-data"] |= {"mode": "single-document", "disabledExtensions": [OPENER]}
    file.write_text(json.dumps(whole, indent=2), encoding="utf-8")
