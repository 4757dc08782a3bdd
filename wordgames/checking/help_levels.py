"""How much of a report a student gets, where the work counts for marks."""

from dataclasses import replace
from typing import Literal, get_args

from wordgames.checking.report import Report

Help = Literal["verdict", "line", "full"]
LEAST_FIRST: tuple[Help, ...] = get_args(Help)
# Whatever is not named here is withheld.
WITH_THE_LINE: tuple[str, ...] = (
    "headline",
    "helper",
    "calls",
    "got",
    "expected",
    "line",
    "lines",
    "listing",
)
WITH_THE_LINE += ("verb", "difference")
GIVES = {
    "verdict": "only whether the answer passes",
    "line": "a call that goes wrong and the line to look at",
}


def limited(report: Report, level: Help) -> Report:
    if level == "full":
        return report
    headline = "It is not right yet." if report.status == "failed" else report.headline
    shown = Report(report.exercise, report.status, headline)
    if level == "line":
        shown = replace(shown, **{name: getattr(report, name) for name in WITH_THE_LINE})
    if report.status != "failed":
        return shown
    return replace(shown, notes=(f"Your teacher has chosen that you see {GIVES[level]}.",))
