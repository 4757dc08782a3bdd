"""Put a difference of behaviour into words: what was printed, changed, yielded or raised."""

from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

from wordgames.checking.behaviour import (
    ARGUMENTS,
    LINES,
    MOST_YIELDED,
    PRINTED,
    RAISED,
    RETURNED,
    YIELDED,
    Behaviour,
    parts_of,
)
from wordgames.checking.compare import holds, same
from wordgames.checking.exercise import Trial
from wordgames.checking.report import Report
from wordgames.phrases import brief, clipped

MOST_LINES, LONGEST_LINE = 14, 120
LINES_BEFORE = 3  # that are right, above the first that is not
LONGEST = 600
LEGEND = "A line with - is only in yours, and a line with + is missing from it."


def with_contrast(report: Report, trial: Trial) -> Report:
    """The report, worded for the first part of the behaviour that is wrong."""
    got, expected = trial.got, trial.expected
    if not isinstance(got, Behaviour) and not isinstance(expected, Behaviour):
        return report
    is_cut_short = trial.outcome.error or trial.outcome.stopped
    if LINES in parts_of(expected):
        place = -1 if is_cut_short else len(got.parts[LINES]) - 1
        got = None if is_cut_short else got.parts[LINES][place]
        expected = expected.parts[LINES][place]
    if is_cut_short:
        return replace(report, expected=in_words(expected))
    found, wanted = parts_of(got), parts_of(expected)
    wrong = (n for n in wanted if n not in found or not holds(same, found[n], wanted[n]))
    part = next(wrong, RETURNED)
    report = replace(report, got=in_words(got), expected=in_words(expected))
    returned = parts_of(getattr(got, "whole", None) or got).get(RETURNED)
    if part == RAISED:
        return replace(report, headline=f"It should raise {wanted[RAISED]} here, and does not.")
    if part == PRINTED:
        return _about_printing(report, found[PRINTED], wanted[PRINTED], returned)
    if part == ARGUMENTS:
        return _about_arguments(report, trial, returned)
    if part == YIELDED and YIELDED not in found:
        return replace(report, headline="It should yield its values one at a time, and does not.")
    if part == YIELDED:
        return _about_yielding(report, found[YIELDED], wanted[YIELDED])
    if RETURNED in found and RETURNED in wanted:
        report = replace(report, got=brief(returned, LONGEST))
        report = replace(report, expected=brief(wanted[RETURNED], LONGEST))
    if LINES in parts_of(trial.expected):
        return replace(report, headline="The last of these lines gives a wrong answer.")
    return report


def in_words(result: Any) -> str:
    """
    >>> in_words(Behaviour({RETURNED: 3, PRINTED: "done"}))
    "3, and prints 'done'"
    """
    phrases: list[str] = []
    for name, value in parts_of(result).items():
        if name == LINES:
            phrases += map(in_words, value[-1:])
        elif name == RAISED:
            phrases.append(f"an error, {value}")
        elif name == YIELDED:
            phrases.append(f"a generator that yields {_items(value)}")
        elif name == PRINTED and value:
            phrases.append(f"prints {brief(value, LONGEST)}")
        elif name == ARGUMENTS:
            left = ", ".join(brief(one, LONGEST) for one in value)
            phrases.append(f"leaves its arguments as {left}" if value[1:] else f"leaves {left}")
        elif name == RETURNED:
            phrases.append(brief(value, LONGEST))
    return ", and ".join(phrases)


def _items(values: list[Any], start: int = 0) -> str:
    shown = [brief(value) for value in values[start : start + 12]]
    if start:
        shown.insert(0, f"(after {start} that are right)")
    if len(values) > start + 12 or len(values) == MOST_YIELDED:
        shown.append("...")
    return ", ".join(shown) or "nothing"


def _about_yielding(report: Report, found: list[Any], wanted: list[Any]) -> Report:
    pairs = enumerate(zip(found, wanted, strict=False))
    first = next((n for n, pair in pairs if not holds(same, *pair)), min(len(found), len(wanted)))
    start = first - 2 if first > 8 else 0
    got, expected = _items(found, start), _items(wanted, start)
    headline = "It does not yield the right values."
    return replace(report, headline=headline, verb="yield", got=got, expected=expected)


def _about_printing(report: Report, found: str, wanted: str, returned: Any) -> Report:
    got, expected = (brief(text, LONGEST) if text else "nothing" for text in (found, wanted))
    report = replace(report, verb="print", got=got, expected=expected)
    if not found and returned is not None:
        return replace(report, headline="It returns a value, but returning is not printing.")
    if not found or not wanted:
        return replace(report, headline="It does not print the right text.")
    headline = f"It does not print the right text. {LEGEND}"
    return replace(report, headline=headline, difference=difference(found, wanted))


def difference(found: str, wanted: str) -> str:
    """The lines around the first that differs.

    >>> print(difference("*\\n* *", "*\\n**"))
      *
    - * *
    + **
    """
    mine, right = (text.split("\n")[:500] for text in (found, wanted))
    lines = []
    for change, a, b, c, d in SequenceMatcher(None, mine, right, False).get_opcodes():
        if change == "equal":
            lines += [f"  {line}" for line in mine[a:b]]
        else:
            lines += [f"- {line or '(a blank line)'}" for line in mine[a:b][: MOST_LINES // 3]]
            lines += ["- ..."] if b - a > MOST_LINES // 3 else []
            lines += [f"+ {line or '(a blank line)'}" for line in right[c:d]]
    first = next((n for n, line in enumerate(lines) if line[0] != " "), len(lines))
    start = max(0, first - LINES_BEFORE)
    shown = [clipped(line, LONGEST_LINE) for line in lines[start : start + MOST_LINES]]
    if start:
        shown.insert(0, "  ...")
    if len(lines) > start + MOST_LINES:
        shown.append("  ...")
    return "\n".join(shown)


def _about_arguments(report: Report, trial: Trial, returned: Any) -> Report:
    found, wanted = trial.got.parts[ARGUMENTS], trial.expected.parts[ARGUMENTS]
    place = next((n for n, one in enumerate(wanted) if not holds(same, found[n], one)), 0)
    which = f"argument {place + 1}" if len(wanted) > 1 else "its argument"
    headline = f"It does not leave {which} as it should."
    if holds(same, found[place], trial.args[place]):
        headline = f"It should change {which} in place, but leaves it as it was."
        if holds(same, returned, wanted[place]):
            headline += " To return a new one is not the same."
    got, expected = brief(found[place], LONGEST), brief(wanted[place], LONGEST)
    return replace(report, headline=headline, verb="leave", got=got, expected=expected)
