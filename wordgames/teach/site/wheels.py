"""The packages that the site adds to the browser's Python: the kit, and what it imports there."""

import json
import zipfile
from importlib.metadata import version
from pathlib import Path

from wordgames.courses.folder import installed_course
from wordgames.courses.packing import as_installed
from wordgames.teach.site import first_page, runtime

HERE = Path(__file__).resolve().parent
PACKAGE = HERE.parents[1]
NOT_FOR_LEARNERS = {"teach", "lessons", "__main__.py"}
LIBRARIES = ["anywidget", "chardet", "ipywidgets"]
THEY_NEED = ["comm", "psygnal", "typing_extensions"]
STARTUP = "wordgames_site/startup.py"


def download_libraries(folder: Path) -> None:
    """The versions installed here, so that each matches the extension that the site gets."""
    runtime.download_wheels([f"{name}=={version(name)}" for name in LIBRARIES + THEY_NEED], folder)


def write_kit(folder: Path, handout: dict[str, bytes]) -> None:
    """The learner's side of the installed package. It shows no solution that the handout lacks."""
    files = {
        f"wordgames/{name}": content
        for name, content in files_in(PACKAGE).items()
        if name.split("/")[0] not in NOT_FOR_LEARNERS
    }
    files |= {f"wordgames_site/{name}": text for name, text in files_in(HERE / "kernel").items()}
    files[STARTUP] = b'__import__("wordgames_site").prepare(get_ipython())\n'
    outline = first_page.outline_of_site(handout).as_data()
    files["wordgames_site/outline.json"] = json.dumps(outline).encode("utf-8")
    for name, content in handout.items():
        if not name.endswith(".ipynb"):
            files[f"wordgames_site/handout/{name}"] = content
    files |= as_installed(
        lesson._replace(withheld=f"solutions/{name}.ipynb" not in handout)
        for name, lesson in installed_course().lessons.items()
    )
    write_wheel(folder, "wordgames", version("wordgames"), files)


def files_in(folder: Path) -> dict[str, bytes]:
    paths = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def write_wheel(folder: Path, name: str, release: str, files: dict[str, bytes]) -> Path:
    about = f"{name}-{release}.dist-info"
    files = files | {
        f"{about}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {release}\n".encode(),
        f"{about}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    wheel = folder / f"{name}-{release}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return wheel
