"""Put a race's result into sentences: how each function grows, and why one dropped out."""

import math

import pandas as pd

from wordgames.measure.speed.growth import FEWEST_POINTS, Growth, fit_growth
from wordgames.measure.speed.timing import DISAGREES, OK, TOO_SLOW

_UNITS = {
    "year": 365 * 86400,
    "day": 86400,
    "hour": 3600,
    "minute": 60,
    "second": 1,
    "millisecond": 1e-3,
    "microsecond": 1e-6,
}


def verdict(rows: pd.DataFrame, size_name: str) -> str:
    """All there is to say about one function, given its rows in order of size."""
    timed = rows.dropna(subset=["seconds", "calls"])
    sentences, growth = [], Growth("unknown")
    if len(timed):
        # Calls are exact, so they are the better evidence. A loop makes none, and leaves the time.
        by_calls = timed["calls"].max() > 1.3 * timed["calls"].min()
        costs = timed["calls" if by_calls else "seconds"]
        growth = fit_growth(list(map(float, timed["size"])), list(map(float, costs)))
        sentences.append(_growth(growth, "calls" if by_calls else "time", size_name, len(timed)))
    told = {OK}
    for size, status in zip(rows["size"], rows["status"], strict=True):
        if (kind := status.partition(":")[0]) not in told:
            told.add(kind)
            lead = f"At {size_name} {size:,} it" if kind == DISAGREES else f"No figure at {size:,}:"
            sentences.append(f"{lead} {status}.")
    if rows["status"].iloc[-1] == TOO_SLOW and growth.kind not in ("unknown", "flat"):
        last, largest = timed.iloc[-1], rows["size"].iloc[-1]
        seconds = float(last["seconds"]) * growth.factor(float(last["size"]), float(largest))
        # A polynomial's power is still rising among small inputs, so its projection is low.
        more = " or more" if growth.kind == "polynomial" else ""
        sentences.append(
            f"Projection, not measured: {duration(seconds)}{more} at {size_name} {largest:,}."
        )
    return " ".join(sentences)


def _growth(growth: Growth, cost: str, size_name: str, points: int) -> str:
    if growth.kind == "flat":
        return f"No growth to speak of: the {size_name} makes little difference to the {cost}."
    if growth.kind == "linear":
        return f"Growth looks linear: twice the {size_name}, about twice the {cost}."
    if growth.kind == "exponential":
        step = _rounded(math.log(2) / growth.rate)
        return f"Growth looks exponential: each {step} added to the {size_name} doubles the {cost}."
    if growth.kind == "polynomial":
        looks = "polynomial" if growth.power > 1 else "slower than linear"
        return (
            f"Growth looks {looks}: at the large end, twice the {size_name} takes about "
            f"{_rounded(2**growth.power)} times the {cost}."
        )
    if points < FEWEST_POINTS:
        return f"Cannot tell how it grows: that takes at least {FEWEST_POINTS} measured sizes."
    return f"Cannot tell how it grows: these sizes show no clear pattern in the {cost}."


def duration(seconds: float) -> str:
    """
    >>> duration(170_000), duration(0.0042), duration(1e30)
    ('about 2 days', 'about 4 milliseconds', 'over a billion years')
    """
    if seconds > 1e9 * _UNITS["year"]:
        return "over a billion years"
    unit = next((unit for unit, length in _UNITS.items() if seconds >= length), "microsecond")
    count = max(1, round(float(f"{seconds / _UNITS[unit]:.2g}")))
    return f"about {count:,} {unit}{'s' * (count != 1)}"


def _rounded(number: float) -> str:
    return f"{float(f'{number:.2g}'):,g}"
