"""Open a notebook of a handout, to add to it."""

import nbformat
from nbformat import NotebookNode

from wordgames.decoding import decoded


def opened(content: bytes) -> NotebookNode:
    """With its outputs, and in today's format: a teacher's solutions may be in an older one."""
    notebook = nbformat.reads(decoded(content), as_version=4)
    upgraded: NotebookNode = nbformat.v4.upgrade(notebook)
    return upgraded
