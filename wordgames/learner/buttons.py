"""A card's buttons. Each runs the line that the card says to type, and so obeys its rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from wordgames.checking.error_messages import describe
from wordgames.checking.report import Report
from wordgames.show.cards import Card

LABELS = {"hint": "Hint", "trace": "Watch it run"}


def buttons_for(report: Report, notebook: dict[str, Any]) -> dict[str, Callable[[], Any]]:
    steps = {code.partition("(")[0]: code for _, code in report.next_steps}
    return {LABELS[verb]: partial(_run, steps[verb], notebook) for verb in LABELS if verb in steps}


def _run(code: str, notebook: dict[str, Any]) -> Any:
    from wordgames.learner.hints import RUN_AGAIN, hint
    from wordgames.learner.tracing import trace

    try:
        result = eval(code, notebook | {"hint": hint, "trace": trace, "inf": inf})
    except Exception as problem:  # such as a function that has been deleted since
        return Card("waiting", "That could not be run. Run the check again.", [describe(problem)])
    if not isinstance(result, Card):
        return result
    words = [one.replace(RUN_AGAIN, "Press Hint again for the next.") for one in result.paragraphs]
    return replace(result, paragraphs=words)
