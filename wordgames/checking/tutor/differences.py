"""Say the one way in which all the wrong results differ from the right ones, if there is one."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from wordgames.checking.compare import is_number
from wordgames.checking.exercise import Mistake, Trial
from wordgames.phrases import brief

FEWEST_FAILURES = 5
_MESSAGES = {
    "wrong-order": "it has just the right items, but not always in the right order.",
    "items-missing": "all that it gives belongs there, but it can leave items out. "
    "What do the missing ones have in common?",
    "items-extra": "it gives all that it should, but it can give more. "
    "What do the extra items have in common?",
    "too-large": "a wrong result is too large, and never too small. What adds the extra?",
    "too-small": "a wrong result is too small, and never too large. Where does it fall short?",
    "too-willing": "its False can be trusted, but not its True. What does it fail to ask?",
    "too-strict": "its True can be trusted, but not its False. Which way does it never try?",
}


def how_results_differ(trials: Sequence[Trial]) -> Mistake | None:
    got = {repr(trial.got) for trial in trials}
    has_ended = not any(trial.outcome.error or trial.outcome.stopped for trial in trials)
    if has_ended and len(got) == 1 and len(trials) >= FEWEST_FAILURES:
        same = f"it gives the same result, {brief(trials[0].got, 40)}."
        return Mistake("always-the-same", f"On every input tried, {same} What could change it?")
    ways = [_way(trial.got, trial.expected) for trial in trials if not trial.right]
    if len(set(ways)) != 1 or len(ways) < FEWEST_FAILURES or not ways[0]:
        return None
    return Mistake(ways[0], f"On every input tried, {_MESSAGES[ways[0]]}")


def _way(got: Any, expected: Any) -> str:
    if isinstance(got, bool) and isinstance(expected, bool):
        return "too-willing" if got else "too-strict"
    if is_number(got) and is_number(expected):
        return "too-large" if got > expected else "too-small" if got < expected else ""
    if type(got) is not type(expected) or not isinstance(got, list | tuple | dict):
        return ""
    mine, right = (
        Counter(map(repr, one.items() if isinstance(one, dict) else one)) for one in (got, expected)
    )
    if mine == right:
        return "wrong-order"
    return "items-missing" if mine < right else "items-extra" if mine > right else ""
