"""`wordgames new`: a course of one small lesson, which builds as it stands."""

import json
from pathlib import Path

import nbformat

from wordgames.courses.cells import from_script
from wordgames.teach.handouts.editions import KERNEL
from wordgames.teach.handouts.folder import write_new

TEMPLATE = Path(__file__).with_name("template")
# Under their own names, these would be hidden from a wheel or be taken for the package's code.
RENAMED = {"workflow.yml": ".github/workflows/course.yml", "gitignore": ".gitignore"}


def new_course(folder: Path, as_notebook: bool = False) -> str:
    files = _files(folder.resolve().name, as_notebook)
    if folder.is_file():
        raise ValueError(f"{folder} is a file. Name a folder for the course.")
    for name in files:
        if (folder / name).exists():
            raise ValueError(f"{folder / name} exists already. Name a new folder for the course.")
    for name, text in files.items():
        write_new(folder / name, text.encode("utf-8"))
    (lesson,) = (name for name in files if Path(name).stem == "lesson")
    return (
        f"Wrote a course of one lesson to {folder}. The lesson is {folder / lesson}.\n"
        f'To test it and make its notebooks, run: wordgames build "{folder}"'
    )


def _files(title: str, as_notebook: bool) -> dict[str, str]:
    files = {}
    for file in sorted(TEMPLATE.rglob("*.in")):
        name = file.relative_to(TEMPLATE).as_posix().removesuffix(".in")
        text = file.read_text(encoding="utf-8")
        text = text.replace('"$title"', json.dumps(title, ensure_ascii=False)).replace(
            "$title", title
        )
        if as_notebook and name.endswith("lesson.py"):
            name, text = name.replace(".py", ".ipynb"), _as_notebook(text)
        files[RENAMED.get(name, name)] = text
    return files


def _as_notebook(script: str) -> str:
    notebook = nbformat.v4.new_notebook(metadata={"kernelspec": KERNEL})
    for cell in from_script(script):
        text, tags = cell.solved if cell.predictions else cell.text, {"tags": [*cell.tags]}
        if cell.kind == "code":
            notebook.cells.append(nbformat.v4.new_code_cell(text, metadata=tags))
        else:
            notebook.cells.append(nbformat.v4.new_markdown_cell(text, metadata=tags))
    return f"{nbformat.writes(notebook)}\n"
