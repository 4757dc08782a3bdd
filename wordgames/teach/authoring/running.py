"""Run an edition, and take out of its outputs what would differ from one run to the next."""

import os
import re
import tempfile
from pathlib import Path

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from wordgames.courses.saved_work import RECORDS
from wordgames.teach.handouts.editions import tags

LIVE_VIEW = "application/vnd.jupyter.widget-view+json"
SECONDS_FOR_A_CELL = 120


def execute(notebook: NotebookNode) -> list[str]:
    """Run every cell in this Python, in an empty folder, and say what went wrong."""
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)  # Windows may still hold it.
    with scratch as folder, open(os.devnull, "w") as silence:
        kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        if os.name == "posix":  # A port could be taken between being chosen and being bound.
            kernel.transport, kernel.ip = "ipc", str(Path(folder, ".kernel"))
        client = NotebookClient(
            notebook,
            kernel,
            timeout=SECONDS_FOR_A_CELL,
            allow_errors=True,
            coalesce_streams=True,
            record_timing=False,
            store_widget_state=False,
        )
        environment = os.environ | {"IPYTHONDIR": folder}  # so that nobody's settings apply
        try:
            client.execute(cwd=folder, env=environment, stderr=silence, cleanup_kc=True)
        except (CellTimeoutError, DeadKernelError):
            code = [cell for cell in notebook.cells if cell.cell_type == "code"]
            last = code[max(client.code_cells_executed - 1, 0)]
            return [f"{_about(last)} ended Python, or ran for over {SECONDS_FOR_A_CELL} seconds."]
    notebook.metadata.language_info = {"name": "python"}
    return complaints(notebook)


def complaints(notebook: NotebookNode) -> list[str]:
    """Every error, and everything written to stderr."""
    found = []
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if output.output_type == "error":
                found.append(f"{_about(cell)} stops with {output.ename}: {output.evalue}")
            elif output.get("name") == "stderr":
                found.append(f"{_about(cell)} gives a warning: {output.text.strip()}")
    return found


def _about(cell: NotebookNode) -> str:
    return f"the cell that begins `{cell.source.strip().splitlines()[0]:.60}`"


def settle(notebook: NotebookNode, stored: NotebookNode | None) -> None:
    """Take out what differs from run to run: live views, records, and new timings."""
    earlier = {(cell.id, cell.source): cell for cell in stored.cells} if stored else {}
    for cell in notebook.cells:
        same_cell = earlier.get((cell.id, cell.source))
        if same_cell and "timing" in tags(cell) and "outputs" in same_cell:
            cell.outputs = same_cell.outputs
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(LIVE_VIEW, None)
            output.get("metadata", {}).pop(RECORDS, None)
            if "execution_count" in output:
                output.execution_count = cell.execution_count


def hold_back_answers(notebook: NotebookNode) -> None:
    """Students find a cell tagged `reveal` unrun, since its output would answer a question.

    They find `progress` unrun too, since what it said at the build would soon be untrue of them.
    """
    for cell in notebook.cells:
        is_progress = cell.cell_type == "code" and re.search(r"(?m)^progress\(", cell.source)
        if "reveal" in tags(cell) or is_progress:
            cell.update(outputs=[], execution_count=None)


def comparable(text: str) -> list[str]:
    """A notebook's lines without its PNGs, whose bytes depend on the machine's fonts."""
    return ['"image/png"' if '"image/png": "' in line else line for line in text.splitlines()]
