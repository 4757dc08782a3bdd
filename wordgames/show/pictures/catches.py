"""A picture of which test cases catch which faulty answers."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from wordgames.checking.error_messages import describe
from wordgames.checking.line_up import LineUp
from wordgames.courses.in_use import IN_USE
from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.runner import run
from wordgames.phrases import brief, clipped
from wordgames.show.drawing.svg import (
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

CASE_WIDTH = 190
LINE = 30


def catches(cases: Callable[[], Any]) -> Picture:
    """Draw which faulty answers your cases catch. Give the function that returns them."""
    exercise = IN_USE.registry.exercise_named(getattr(cases, "__name__", ""))
    line_up = exercise.hunt if exercise else None
    if not isinstance(line_up, LineUp):
        raise ValueError(
            "show.catches needs an exercise that returns test cases: give its name, no brackets."
        )
    outcome = run(cases, (), Budget(steps=200_000))
    caption = _why_no_cases(cases.__name__, outcome) or line_up.flaw_in(outcome.value)
    written = [] if caption else outcome.value
    failing = {
        letter: [suspect.fails(case) for case in written]
        for letter, suspect in line_up.lettered.items()
    }
    findings = {
        letter: f"{letter} {suspect.fault}." if any(failing[letter]) else f"{letter} is still free."
        for letter, suspect in line_up.lettered.items()
    }
    key = [label(findings[one], 14, fill=INK if any(failing[one]) else FAINT) for one in failing]
    grid = catch_grid(written, failing)
    alt = " ".join([grid.alt, *(findings[letter] for letter in failing if any(failing[letter]))])
    return Picture(column([grid.shape, column(key, gap=1)], gap=10), alt, caption)


def _why_no_cases(name: str, outcome: Outcome) -> str:
    where = f" in line {outcome.where.number}" if outcome.where else ""
    if outcome.stopped:
        return f"{name} was stopped{where}, before it returned. check({name}) says why."
    if outcome.error:
        return f"{name} stops with an error{where}. {describe(outcome.error)}"
    if outcome.value is None:
        return f"There are no cases to show yet: {name} returns nothing."
    return ""


def catch_grid(cases: Sequence[Any], failing: Mapping[str, Sequence[bool]]) -> Picture:
    """A row for each case, and a column for each suspect with whether it fails each case."""
    step = min(100, (WIDTH - CASE_WIDTH) / len(failing))
    svg = text(0, 12, "Case", 14, fill=FAINT, text_anchor="start")
    for number, case in enumerate(cases, start=1):
        svg += text(0, LINE * number + 13, brief(case, 26), 14, text_anchor="start")
    for place, (name, verdicts) in enumerate(failing.items()):
        x = CASE_WIDTH + place * step
        svg += text(x + step / 2, 12, clipped(name, int(step / 8)), 14, font_weight="bold")
        for number, fails in enumerate(verdicts, start=1):
            svg += _verdict(fails, step - 4).at(x + 2, LINE * number)
    sentences = [
        f"{name} is caught by {brief(cases[verdicts.index(True)])}."
        if any(verdicts)
        else f"No case catches {name}."
        for name, verdicts in failing.items()
    ]
    shape = Shape(svg, CASE_WIDTH + step * len(failing), LINE * (len(cases) + 1))
    return Picture(shape, " ".join(["A grid of cases against suspects.", *sentences]))


def _verdict(fails: bool, width: float) -> Shape:
    fill, edge = (GLOW, BAD) if fails else (SHADE, RULE)
    svg = tag("rect", width=width, height=26, rx=4, fill=fill, stroke=edge)
    if fails:
        svg += text(width / 2, 13, "caught", 14, fill=BAD, font_weight="bold")
    else:
        svg += text(width / 2, 13, "passes", 14, fill=FAINT)
    return Shape(svg, width, 26)
