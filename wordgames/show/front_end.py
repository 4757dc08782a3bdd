"""What is showing our output."""

import sys
from typing import Any


def is_watched() -> bool:
    """Is this a notebook with somebody at it? One that is run as a batch takes no input."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    kernel = getattr(shell, "kernel", None)
    return bool(kernel and kernel.get_parent().get("content", {}).get("allow_stdin", True))


def show_html(html: str) -> Any:
    """Add an output to the running cell, and give the handle that updates it."""
    from IPython.display import display

    return display({"text/html": html, "text/plain": ""}, raw=True, display_id=True)
