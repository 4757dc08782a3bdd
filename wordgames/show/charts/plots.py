"""What a chart holds, and all that is decided before it is drawn."""

from collections.abc import Sequence
from statistics import median

Series = Sequence[tuple[float, float | None]]  # in order of x; None leaves a gap

MOST_MARKERS = 60  # on one line


class Plot:
    """One pair of axes, named `x` and `y`. With `log`, a point at 0 or below leaves a gap."""

    def __init__(self, lines: Sequence[Series], x: str, y: str, log: bool) -> None:
        self.lines = [_above_zero(line) for line in lines] if log else lines
        points = [(a, b) for line in self.lines for a, b in line if b is not None]
        self.xs, self.ys = [a for a, _ in points], [b for _, b in points]
        self.log_y, self.log_x = log, log and _are_far_apart(set(self.xs))
        self.x_label = f"{x} (log scale)" if self.log_x else x
        self.y_label = f"{y} (log scale)" if self.log_y else y


def _above_zero(line: Series) -> Series:
    return [(x, y if y is not None and y > 0 else None) for x, y in line]


def _are_far_apart(xs: set[float]) -> bool:
    """Sizes that double each time would huddle on the left of an even axis."""
    if not xs or min(xs) <= 0:
        return False
    return max(xs) >= 30 * min(xs) and max(xs) > 4 * median(xs)
