"""`race` times functions against each other, and `plot_race` draws the result."""

import math
from collections.abc import Callable, Mapping
from numbers import Real
from typing import Any

from wordgames.checking.races import check_functions, run_race
from wordgames.learner.session import SESSION
from wordgames.phrases import brief
from wordgames.show.front_end import progress_bar
from wordgames.show.race_chart.chart import race_chart
from wordgames.show.race_chart.table import rows_of, table_of

MOST_SIZES = 1000


def race(functions: Mapping[str, Callable[..., Any]], inputs: Mapping[Any, tuple[Any, ...]]) -> Any:
    """Time each function on each input, and count its calls.

    `functions` maps a label to a function, and `inputs` maps a size to a tuple of arguments.
    The DataFrame has a row for each pair. Its `status` is "ok", or says what went wrong.
    Where pandas is missing, it is a plain table with the same columns.

    >>> def stairs(n):
    ...     return 1 if n < 2 else stairs(n - 1) + stairs(n - 2)
    >>> race({"plain": stairs}, {n: (n,) for n in [5, 10]}).calls.tolist()
    [15, 177]
    """
    check_functions(functions)
    _check_inputs(inputs)
    with progress_bar() as on_progress:
        return table_of(run_race(functions, inputs, SESSION.registry, on_progress))


def plot_race(frame: Any, *, log: bool = False, size: str = "size") -> Any:
    """A Figure of what `race` returned. `size` names what the sizes are, such as "amount".

    With `log=True`, each step up the side multiplies by ten, so the fast lines can be read too.
    Where matplotlib is missing, it is a picture of the same charts.
    """
    if not (rows := rows_of(frame)):
        raise ValueError("This table has no rows to plot: use the whole table from race.")
    chart = race_chart(rows, log, size)
    return chart.figure() or chart.picture()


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
