"""Put a race's result into sentences: how each function grows, and why one dropped out."""

import math

from wordgames.checking.races import DISAGREES
from wordgames.measure.speed.growth import FEWEST_POINTS, Growth
from wordgames.measure.speed.timing import OK, TOO_SLOW, Row
from wordgames.phrases import counted
from wordgames.solvers.coins.growth import fit_with_coins

_UNITS = {
    "year": 365 * 86400,
    "day": 86400,
    "hour": 3600,
    "minute": 60,
    "second": 1,
    "millisecond": 1e-3,
    "microsecond": 1e-6,
}


def by_function(rows: list[Row]) -> dict[str, list[Row]]:
    """Each function's rows, in order of size."""
    runners: dict[str, list[Row]] = {str(row.function): [] for row in rows}
    for row in sorted(rows, key=lambda row: row.size):
        runners[str(row.function)].append(row)
    return runners


def describe(rows: list[Row], log: bool, size: str) -> list[str]:
    """A sentence about the charts, and then what there is to say about each function."""
    scale = "logarithmic" if log else "linear"
    opening = f"Two line charts on {scale} axes: seconds against {size}, and calls against {size}."
    verdicts = [f"{label}: {verdict(own, size)}" for label, own in by_function(rows).items()]
    return [opening, *verdicts]


def verdict(rows: list[Row], size_name: str) -> str:
    """All there is to say about one function, given its rows in order of size."""
    timed = [row for row in rows if row.seconds is not None and row.calls is not None]
    # Counts are exact, so they are better evidence than time. A loop makes no calls, but turns.
    costs: dict[str, list[float]] = {
        "calls": [row.calls or 0 for row in timed],
        "loop turns": [row.steps for row in timed],
        "time": [row.seconds or 0 for row in timed],
    }
    cost = next((name for name, c in costs.items() if c and max(c) > 1.3 * min(c)), "time")
    coins = rows[0].numbers if all(row.numbers == rows[0].numbers for row in rows) else ()
    sizes = [row.size for row in timed]
    fits = {name: fit_with_coins(sizes, c, name != "time", coins) for name, c in costs.items()}
    growth = fits[cost]
    sentences = [_growth(growth, cost, size_name, timed)] if timed else []
    # Calls do not show the work in a loop, and neither shows the work in a slice or an `in`.
    if growth.kind == "linear" and fits["loop turns"].power > growth.power + 0.1:
        times = _rounded(2 ** fits["loop turns"].power)
        sentences.append(f"Its loop turns grow faster: about {times} times.")
    elif growth.kind == "linear" and fits["time"].kind == "polynomial":
        sentences.append(f"Its time grows faster: about {_rounded(2 ** fits['time'].power)} times.")
    told = {OK}
    for row in rows:
        if (kind := row.status.partition(":")[0]) not in told:
            told.add(kind)
            at = f"{row.size:,}"
            lead = f"At {size_name} = {at} it" if kind == DISAGREES else f"No figure at {at}:"
            sentences.append(f"{lead} {row.status}.")
    if rows[-1].status == TOO_SLOW and growth.kind not in ("unknown", "flat"):
        largest = rows[-1].size
        time = duration(costs["time"][-1] * growth.factor(timed[-1].size, largest))
        at = f"{size_name} = {largest:,}"
        sentences.append(f"Projection, not measured: {time} at {at}, if it kept on like this.")
    return " ".join(sentences)


def _growth(growth: Growth, cost: str, size_name: str, timed: list[Row]) -> str:
    reach = f"up to {size_name} = {timed[-1].size:,}"
    if growth.kind == "flat":
        return f"No growth to speak of in the {cost}, {reach}."
    if len(timed) < FEWEST_POINTS:
        return f"Cannot tell how it grows: that takes at least {FEWEST_POINTS} measured sizes."
    times = _rounded(2**growth.power)
    evidence = f"at the large end, twice the {size_name} takes about {times} times the {cost}"
    if growth.kind == "unknown":
        seen = f", but {evidence}" if growth.power else ": a wider range may show it"
        return f"Cannot tell how it grows from these sizes{seen}."
    if growth.kind == "exponential":
        step = _rounded(math.log(2) / growth.rate)
        evidence = f"each {step} added to the {size_name} doubles the {cost}"
    kind = f"roughly {growth.kind}" if cost == "time" else growth.kind
    return f"Growth in {cost} looks {kind} {reach}: {evidence}."


def duration(seconds: float) -> str:
    """
    >>> duration(170_000), duration(0.0042), duration(1e30)
    ('about 2 days', 'about 4 milliseconds', 'over a billion years')
    """
    if seconds > 1e9 * _UNITS["year"]:
        return "over a billion years"
    unit = next((unit for unit, length in _UNITS.items() if seconds >= length), "microsecond")
    count = max(1, round(float(f"{seconds / _UNITS[unit]:.2g}")))
    return f"about {counted(count, unit)}"


def _rounded(number: float) -> str:
    return f"{float(f'{number:.2g}'):,g}"
