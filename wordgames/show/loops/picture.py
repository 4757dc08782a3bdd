"""Draw one step of a loop: the code with its line marked, above the table of passes."""

from wordgames.measure.passes import Visit
from wordgames.phrases import clipped
from wordgames.show.drawing.svg import (
    ACCENT,
    BAD,
    FAINT,
    GLOW,
    INK,
    RULE,
    SHADE,
    WIDTH,
    Picture,
    Shape,
    column,
    label,
    tag,
    text,
)
from wordgames.show.loops.narration import LoopStory, call_of, sentence
from wordgames.show.loops.passes import PassRow, pass_table

_FONT, _LETTER, _LINE = 14, 8.45, 21  # a size, and the width and height that go with it
_MOST_LINES, _MOST_ROWS, _MOST_LETTERS = 24, 15, 92


def loop_picture(story: LoopStory, number: int) -> Picture:
    """The run after step `number`. One past the last step is the finished run."""
    if number < len(story.steps):
        step = story.steps[number]
        visit, line, caption = step.visit, step.probe.line, sentence(step)
        count, colour = next(n for n, own in enumerate(visit.steps, 1) if own is step), ACCENT
    else:
        visit, where, caption = story.main, story.story.outcome.where, " ".join(story.summary())
        crashed_here = story.story.outcome.error and where and where.function == visit.source.name
        count, colour = len(visit.steps), BAD
        line = where.number if where and crashed_here else 0
    headings, rows = pass_table(visit.steps, count, _MOST_ROWS)
    key = label("A row is the end of a pass. Bold: it has changed.", 13, fill=FAINT)
    table = [_table(headings, rows, lit=number < len(story.steps)), key]
    latest = ", ".join(f"{n} {c}" for n, c in zip(headings, rows[-1].cells, strict=True) if c)
    marked = f", with line {line} marked," if line else ""
    alt = f"The code of {call_of(visit)}{marked} and a table of its passes. Last row: {latest}."
    return Picture(column([_code(visit, line, colour), column(table)], gap=12), alt, caption)


def _mono(x: float, row: int, words: str, **style: str) -> str:
    style = {"text_anchor": "start", "font_family": "monospace"} | style
    return text(x, (row + 0.5) * _LINE, words, _FONT, **style) if words else ""


def _code(visit: Visit, marked: int, colour: str) -> Shape:
    numbers = [number for number, line in visit.source.lines.items() if line]
    margin = _indent(visit.source.lines[numbers[0]])
    first = sum(number < marked for number in numbers) - _MOST_LINES // 2
    numbers = numbers[max(0, min(first, len(numbers) - _MOST_LINES)) :][:_MOST_LINES]
    lines = [clipped(visit.source.lines[n], margin + _MOST_LETTERS) for n in numbers]
    width = max(WIDTH, 56 + _LETTER * (max(map(len, lines)) - margin))
    svg = tag("rect", width=width, height=len(lines) * _LINE, rx=4, fill=SHADE)
    for row, (number, line) in enumerate(zip(numbers, lines, strict=True)):
        if number == marked:
            svg += tag("rect", y=row * _LINE, width=width, height=_LINE, fill=GLOW, stroke=colour)
            svg += tag("path", d=f"M4 {row * _LINE + 5}l8 5.5-8 5.5z", fill=colour)
        svg += _mono(40, row, str(number), fill=FAINT, text_anchor="end")
        svg += _mono(50 + _LETTER * max(0, _indent(line) - margin), row, line.strip())
    return Shape(tag("g", svg, style="white-space:pre"), width, len(lines) * _LINE)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _table(headings: list[str], rows: list[PassRow], lit: bool) -> Shape:
    columns = zip(headings, *(row.cells for row in rows), strict=True)
    widths = [18 + _LETTER * max(map(len, cells)) for cells in columns]
    lefts, width = [sum(widths[:n]) + 8 for n in range(len(widths))], sum(widths)
    svg = tag("rect", y=len(rows) * _LINE, width=width, height=_LINE, fill=GLOW) if lit else ""
    svg += tag("path", d=f"M0 {_LINE}H{width:g}", stroke=RULE)
    for left, heading in zip(lefts, headings, strict=True):
        svg += _mono(left, 0, heading, font_weight="bold")
    for number, row in enumerate(rows, 1):
        for left, cell, changed in zip(lefts, row.cells, row.changed, strict=True):
            style = {"fill": ACCENT, "font_weight": "bold"} if changed else {"fill": INK}
            svg += _mono(left, number, cell, **style)
    return Shape(tag("g", svg, style="white-space:pre"), width, (len(rows) + 1) * _LINE)
