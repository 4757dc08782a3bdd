"""What a notebook calls. To import any of it in a notebook is to get help with errors there."""

from typing import Any

from wordgames.show.front_end import notebook_shell


def load_ipython_extension(shell: Any) -> None:
    """`start` and the site call this before any cell, so that it also covers a skipped import."""
    from wordgames.learner import long_output, tracebacks

    tracebacks.explain_errors(shell)
    long_output.fold_floods(shell)


if _shell := notebook_shell():
    load_ipython_extension(_shell)
