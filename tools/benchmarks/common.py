"""What every section of the benchmark shares."""

import statistics
import time
from collections.abc import Callable
from typing import NamedTuple


class Row(NamedTuple):
    """One figure of ours and, where there is a peer, the peer's from the same run."""

    what: str
    ours: float
    peer: str = ""
    theirs: float | None = None
    unit: str = "s"


def median_seconds(action: Callable[[], object], repeats: int = 5) -> float:
    """Processor time, so that other work on the machine counts for little."""
    seconds = []
    for _ in range(repeats):
        start = time.process_time()
        action()
        seconds.append(time.process_time() - start)
    return statistics.median(seconds)
