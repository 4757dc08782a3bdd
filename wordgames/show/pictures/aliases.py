"""A picture of names and the values that they stand for, in which two names can share one value."""

from typing import Any

from wordgames.phrases import brief, listed
from wordgames.show.drawing.shapes import cell
from wordgames.show.drawing.svg import ACCENT, FAINT, Picture, Shape, column, label, row, tag, text

MOST_NAMES, MOST_ITEMS = 8, 12
LINE, ARROW = 38, 70


def names(**values: Any) -> Picture:
    """Draw an arrow from each name to its value. Names for the very same value share one drawing.

    >>> rack = ["a", "t"]
    >>> names(rack=rack, spare=rack, copy=list(rack))
    rack and spare point to one list: ['a', 't']. copy points to a list of its own: ['a', 't'].
    """
    if not 0 < len(values) <= MOST_NAMES:
        raise ValueError(f"Give 1 to {MOST_NAMES} names, as in show.names(rack=rack, spare=spare).")
    sharing: dict[int, list[str]] = {}
    for name, value in values.items():
        sharing.setdefault(id(value), []).append(name)
    groups = [(group, values[group[0]]) for group in sharing.values()]
    indent = max(label(name, 17).width for name in values)
    drawing = column((_pointing(group, value, indent) for group, value in groups), gap=14)
    return Picture(drawing, " ".join(_described(group, value) for group, value in groups))


def _pointing(group: list[str], value: Any, indent: float) -> Shape:
    """The names one above another, with their arrows meeting the value's left edge."""
    target = _drawn(value)
    height = max(LINE * len(group), target.height)
    svg = target.at(indent + ARROW, (height - target.height) / 2)
    for place, name in enumerate(group):
        offset = place - (len(group) - 1) / 2
        start, end = height / 2 + offset * LINE, height / 2 + offset * 28 / len(group)
        left, tip = indent + 8, indent + ARROW - 3
        curve = (
            f"M{left:g} {start:g}C{left + 30:g} {start:g} {tip - 35:g} {end:g} {tip - 8:g} {end:g}"
        )
        svg += text(indent, start, name, 17, text_anchor="end", font_family="monospace")
        svg += tag("path", d=curve, fill="none", stroke=ACCENT, stroke_width=2)
        svg += tag("path", d=f"M{tip:g} {end:g}l-10 -5v10z", fill=ACCENT)
    return Shape(svg, indent + ARROW + target.width, height)


def _drawn(value: Any) -> Shape:
    if not isinstance(value, list):
        return _box(_written(value))
    if len(value) > MOST_ITEMS:
        raise ValueError(f"There is room for a list of {MOST_ITEMS} items. Try a shorter one.")
    if not value:
        return label("an empty list", fill=FAINT, font_style="italic")
    return row([_box(_written(item)) for item in value], gap=0, wrap=420)


def _box(words: str) -> Shape:
    return cell(words, max(44, label(words, 17).width + 14))


def _written(value: Any) -> str:
    if callable(value) and hasattr(value, "__name__"):
        return f"the function {value.__name__}"
    return brief(value, 36)


def _described(group: list[str], value: Any) -> str:
    kind = "list" if isinstance(value, list) else "value"
    if len(group) > 1:
        return f"{listed(group)} point to one {kind}: {_written(value)}."
    return f"{group[0]} points to a {kind} of its own: {_written(value)}."
