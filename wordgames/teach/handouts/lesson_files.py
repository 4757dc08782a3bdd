"""Find the lessons that come with the package, and read the ones a teacher has edited."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nbformat import NotebookNode

from wordgames.teach.reading import read_document


def notebooks_in(place: Path) -> list[Path]:
    """The notebook at this path, or those in this folder, without hidden litter."""
    if place.is_file():
        return [place]
    if not place.is_dir():
        raise ValueError(f"There is no file or folder {place}. Check the path.")
    found = [
        path
        for path in sorted(place.iterdir())
        if path.suffix.lower() == ".ipynb" and path.is_file() and not path.name.startswith(".")
    ]
    if not found:
        raise ValueError(f"{place} holds no notebooks. Name the folder with the .ipynb files.")
    return found


def choose(notebooks: list[Path], wanted: Sequence[str]) -> list[Path]:
    """Those named as 4, 04, giving_change or 04_giving_change; all of them if none is named."""
    chosen = set()
    for name in wanted:
        plain = plain_name(name)
        matches = {path for path in notebooks if plain in names_of(path)}
        if not matches:
            choices = ", ".join(path.stem for path in notebooks)
            raise ValueError(f"There is no lesson {name!r}. Choose from {choices}.")
        chosen |= matches
    return [path for path in notebooks if path in chosen or not wanted]


def plain_name(name: str) -> str:
    words = re.findall(r"[^\W_]+", name.lower().removesuffix(".ipynb"))
    return " ".join(re.sub(r"^0+(?=\d)", "", word) for word in words)


def names_of(path: Path) -> list[str]:
    whole = plain_name(path.stem)
    number, _, topic = whole.partition(" ")
    return [whole, number, topic or whole] if re.fullmatch(r"\d+[a-z]?", number) else [whole]


def read_lesson(path: Path) -> "NotebookNode":
    """A notebook as any editor saved it, in today's format and naming its lesson."""
    import nbformat  # here, because grading would wait a second for it

    try:
        document = read_document(path.name, path)
        if not document.is_notebook:
            raise ValueError("It is a script. Save it from Jupyter as .ipynb.")
        metadata = {"wordgames": {"lesson": path.stem} | document.metadata}
        lesson: NotebookNode = nbformat.v4.new_notebook(metadata=metadata)
        # Older editors save no ids, and pasting can repeat one.
        for number, cell in enumerate(document.every_cell, start=1):
            whole = {"metadata": {}, "id": f"cell-{number}"} | cell
            if cell["cell_type"] == "code":
                whole.update(outputs=[], execution_count=None)
            lesson.cells.append(nbformat.from_dict(whole))
        nbformat.validate(lesson, relax_add_props=True)
    except (ValueError, KeyError, nbformat.ValidationError) as problem:
        cause = problem if type(problem) is ValueError else "Save its cells again from Jupyter."
        raise ValueError(f"{path} is not a readable notebook. {cause}") from None
    return lesson
