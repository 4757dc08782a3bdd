"""What is showing our output."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from typing import Any

from wordgames.courses.saved_work import RECORDS, Record


def notebook_shell() -> Any:
    """IPython's shell if this is a notebook's kernel, and otherwise None."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if getattr(shell, "kernel", None) else None


def is_watched() -> bool:
    """Is this a notebook with somebody at it? One that is run as a batch takes no input."""
    shell = notebook_shell()
    return bool(shell and shell.kernel.get_parent().get("content", {}).get("allow_stdin", True))


def carrying(records: dict[str, Record]) -> dict[str, Any]:
    """The metadata of an output, for the notebook to remember these by."""
    return {RECORDS: records} if records else {}


def show_html(html: str) -> Any:
    """Add an output to the running cell, and give the handle that updates it."""
    from IPython.display import display

    return display({"text/html": html, "text/plain": ""}, raw=True, display_id=True)


def progress_html(words: str, done: float) -> str:
    return words and f'<label><progress value="{done:.3f}"></progress> {escape(words)}</label>'


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Gives `on_progress(words, share done)` for a notebook or a terminal, and clears up after."""
    handle = show_html("") if is_watched() else None

    def on_progress(words: str, done: float) -> None:
        if handle:
            handle.update({"text/html": progress_html(words, done)}, raw=True)
        elif sys.stderr.isatty():
            print(f"{words:<70}", end="\r", file=sys.stderr)

    try:
        yield on_progress
    finally:
        on_progress("", 1)
