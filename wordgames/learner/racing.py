"""`race` times functions against each other, and `plot_race` draws the result."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from numbers import Real
from typing import Any

import pandas as pd
from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle
from tqdm import tqdm

from wordgames.measure.speed.timing import time_functions
from wordgames.phrases import brief
from wordgames.show.race_chart.plot import plot_race
from wordgames.show.race_chart.table import check_functions, progress_html, table_of

__all__ = ["plot_race", "race"]

MOST_SIZES = 1000


def race(
    functions: Mapping[str, Callable[..., Any]], inputs: Mapping[Any, tuple[Any, ...]]
) -> pd.DataFrame:
    """Time each function on each input, and count its calls.

    `functions` maps a label to a function, and `inputs` maps a size to a tuple of arguments.
    The table has a row for each pair. Its `status` is "ok", or says what went wrong.

    >>> def stairs(n):
    ...     return 1 if n < 2 else stairs(n - 1) + stairs(n - 2)
    >>> race({"plain": stairs}, {n: (n,) for n in [5, 10]}).calls.tolist()
    [15, 177]
    """
    check_functions(functions)
    _check_inputs(inputs)
    with _progress() as on_progress:
        return table_of(time_functions(functions, inputs, on_progress))


def _check_inputs(inputs: object) -> None:
    example = "{n: (n, [1, 5, 10]) for n in [20, 40, 60, 80]}"
    if not isinstance(inputs, Mapping):
        raise TypeError(f"The inputs must map each size to a tuple of arguments: {example}.")
    if not 1 <= len(inputs) <= MOST_SIZES:
        raise ValueError(f"Race on 1 to {MOST_SIZES:,} sizes, not {len(inputs):,}: {example}.")
    for size, args in inputs.items():
        if not isinstance(size, Real) or not abs(size) < math.inf:  # type: ignore[operator]
            raise TypeError(f"A size must be a number, not {brief(size)}: {example}.")
        if not isinstance(args, tuple):
            raise TypeError(
                f"The arguments for size {size} must be a tuple: "
                f"for a single one, write ({brief(args)},) with the comma."
            )


@contextmanager
def _progress() -> Iterator[Callable[[int, int, str], None]]:
    """Show progress in a notebook or a terminal, and take it away at the end."""
    shell: Any = get_ipython()
    if not hasattr(shell, "kernel"):
        with tqdm(leave=False, delay=0.5, unit="run") as bar:

            def advance(done: int, total: int, what: str) -> None:
                bar.total = total
                bar.set_description(what, refresh=False)
                bar.update(done - bar.n)

            yield advance
        return

    # A notebook that is run in a batch takes no input, and has nobody watching it.
    watched = shell.get_parent().get("content", {}).get("allow_stdin", True)
    handle: Any = DisplayHandle()
    shown = False

    def show(done: int, total: int, what: str) -> None:
        nonlocal shown
        if watched:
            words = f"Timing {what} ({done + 1} of {total})"
            bundle = {"text/html": progress_html(done, total, words), "text/plain": words}
            (handle.update if shown else handle.display)(bundle, raw=True)
            shown = True

    try:
        yield show
    finally:
        if shown:
            handle.update({}, raw=True)
