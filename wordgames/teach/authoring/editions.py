"""Build and run both editions of the lessons from notebooks/source/."""

import argparse
import difflib
import hashlib
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jupytext
import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from wordgames.teach.handouts.editions import lesson_notebook, student_edition, tags
from wordgames.teach.handouts.marks import put_marks_away

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
LIVE_VIEW = "application/vnd.jupyter.widget-view+json"


def read_source(source: Path) -> NotebookNode:
    """The solutions edition, not yet run."""
    cells = jupytext.reads(source.read_text(encoding="utf-8"), fmt="py:percent").cells
    seen: Counter[str] = Counter()
    for cell in cells:
        if "NBVAL_" in cell.source or any(tag.startswith("nbval") for tag in tags(cell)):
            raise ValueError(f"{source.name}: only the tag `timing` may exempt a cell from nbval.")
        # An id drawn from the text survives edits to other cells, and changes with its own.
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]}:{cell.source}".encode()).hexdigest()[:10]
        exempt = ["nbval-ignore-output"] if "timing" in tags(cell) else []
        cell.metadata = nbformat.from_dict({"tags": tags(cell) + exempt} if tags(cell) else {})
        put_marks_away(cell)
    return lesson_notebook(cells, source.stem, format=2)


def execute(notebook: NotebookNode) -> None:
    """Run every cell in this Python, in an empty folder, without anyone's IPython settings."""
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook,
        kernel,
        timeout=120,
        allow_errors=True,
        coalesce_streams=True,
        record_timing=False,
        store_widget_state=False,
    )
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)  # Windows may still hold it.
    with scratch as folder, open(os.devnull, "w") as silence:
        environment = os.environ | {"IPYTHONDIR": folder}
        client.execute(cwd=folder, env=environment, stderr=silence, cleanup_kc=True)
    notebook.metadata.language_info = {"name": "python"}


def complaints(notebook: NotebookNode) -> list[str]:
    """Every error, and everything written to stderr, under the cell that caused it."""
    found = []
    for number, cell in enumerate(notebook.cells, start=1):
        for output in cell.get("outputs", []):
            if output.output_type == "error":
                found.append(f"cell {number}:\n{cell.source}\n-> {output.ename}: {output.evalue}")
            elif output.get("name") == "stderr":
                found.append(f"cell {number}:\n{cell.source}\n-> on stderr: {output.text}")
    return found


def settle(notebook: NotebookNode, stored: NotebookNode | None) -> None:
    """Take out what differs from run to run: live views, and new timings of unchanged cells."""
    earlier = {(cell.id, cell.source): cell for cell in stored.cells} if stored else {}
    for cell in notebook.cells:
        same_cell = earlier.get((cell.id, cell.source))
        if same_cell and "timing" in tags(cell) and "outputs" in same_cell:
            cell.outputs = same_cell.outputs
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(LIVE_VIEW, None)
            if "execution_count" in output:
                output.execution_count = cell.execution_count


def hold_back_answers(notebook: NotebookNode) -> None:
    """Students find a cell tagged `reveal` unrun, since its output would answer a question."""
    for cell in notebook.cells:
        if "reveal" in tags(cell):
            cell.update(outputs=[], execution_count=None)


def comparable(text: str) -> list[str]:
    """A notebook's lines without its PNGs, whose bytes depend on the machine's fonts."""
    return ['"image/png"' if '"image/png": "' in line else line for line in text.splitlines()]


def build(notebook: NotebookNode, target: Path, check: bool, refresh: bool) -> str:
    """Run one edition, then store it or compare it with the stored one. Returns what is wrong."""
    try:
        execute(notebook)
    except (CellTimeoutError, DeadKernelError) as problem:
        return str(problem)
    if found := complaints(notebook):
        return "\n\n".join(found)
    stored = target.read_text(encoding="utf-8") if target.exists() and not refresh else ""
    settle(notebook, nbformat.reads(stored, as_version=4) if stored else None)
    if target.parent.name != "solutions":
        hold_back_answers(notebook)
    text = nbformat.writes(notebook) + "\n"
    if not check:
        target.parent.mkdir(exist_ok=True)
        target.write_text(text, encoding="utf-8", newline="\n")
        return ""
    changes = difflib.unified_diff(comparable(stored), comparable(text), "stored", "rebuilt", n=1)
    return "\n".join(line.rstrip()[:200] for line in list(changes)[:30])


def editions(notebooks: Path, numbers: list[str]) -> dict[Path, NotebookNode]:
    """Each file to build, with its notebook. Answers are taken out before anything is run."""
    planned = {}
    for pattern in [f"{number.zfill(2 + number[-1].isalpha())}_*.py" for number in numbers] or [
        "*.py"
    ]:
        sources = sorted((notebooks / "source").glob(pattern))
        if not sources:
            raise ValueError(f"There is no lesson {pattern} in {notebooks / 'source'}.")
        for source in sources:
            solutions = read_source(source)
            planned[notebooks / f"{source.stem}.ipynb"] = student_edition(solutions, source.stem)
            planned[notebooks / "solutions" / f"{source.stem}.ipynb"] = solutions
    return planned


def main(arguments: list[str], notebooks: Path = NOTEBOOKS) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", metavar="NN", help="only these lessons")
    mode = parser.add_mutually_exclusive_group().add_argument
    mode("--check", action="store_true", help="write nothing; fail if a stored notebook differs")
    mode("--refresh", action="store_true", help="also replace the outputs of `timing` cells")
    options = parser.parse_args(arguments)
    try:
        planned = editions(notebooks, options.numbers)
    except ValueError as problem:
        print(problem)
        return 1

    failed = False
    with ThreadPoolExecutor(max_workers=2) as pool:
        builds = {
            target: pool.submit(build, notebook, target, options.check, options.refresh)
            for target, notebook in planned.items()
        }
        for target, running in builds.items():
            wrong = running.result()
            failed = failed or bool(wrong)
            verdict = f"FAILED\n{wrong}\n" if wrong else f"ok, {target.stat().st_size // 1000} KB"
            print(f"{target.relative_to(notebooks)}: {verdict}", flush=True)
    for stored in [*notebooks.glob("*.ipynb"), *notebooks.glob("solutions/*.ipynb")]:
        if not (notebooks / "source" / f"{stored.stem}.py").exists():
            failed = True
            print(f"{stored.relative_to(notebooks)}: FAILED\nIt has no source. Delete it.")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
