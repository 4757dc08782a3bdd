"""Weigh an edit by what the probes come to before it and after it."""

from traceback import walk_tb

from wordgames.checking.tutor.probes import CRASHED, RIGHT, WRONG, Result, Score

CONVINCING = 10  # which an edit reaches if it puts several inputs right, and none wrong


def evidence_of(before: Score, after: Score) -> float:
    """How many times likelier these results are of a right edit than of a wrong one."""
    evidence = _by_the_results(before, after)
    if after.is_idle and not after.is_perfect:
        has_worked = not before.is_idle and all(one.grade >= WRONG for one in before.results)
        return min(evidence, 0.3 if has_worked else 2)
    has_begun = before.is_idle and any(one.grade > CRASHED for one in after.results[1:])
    return max(evidence, 2) if has_begun else evidence


def gain_of(before: Score, after: Score) -> float:
    return 0 if after.is_idle else max(0, after.total - before.total)


def _by_the_results(before: Score, after: Score) -> float:
    pairs = list(zip(before.results, after.results, strict=False))
    gain = (after.total - before.total) / max(0.05, 1 - before.total)
    kept = sum(old.grade == RIGHT == new.grade for old, new in pairs)
    spoils = any(old.grade == RIGHT > new.grade for old, new in pairs)
    saved = sum(old.grade < RIGHT == new.grade for old, new in pairs)
    if saved and not spoils:  # which is easily done where nothing was right
        return 3 + min(kept + saved, 8) ** 2 * (0.3 + 2 * max(0, gain))
    if gain > 0.02:
        return 2 + 10 * gain
    if not spoils and any(_is_past_its_crash(old, new) for old, new in pairs):
        return 2
    return 0.8 if gain > -0.1 else 0.3


def _is_past_its_crash(old: Result, new: Result) -> bool:
    """One TypeError in place of another, on one line, is no further."""
    return old.grade <= CRASHED and old.behaviour != new.behaviour and _crash(old) != _crash(new)


def _crash(result: Result) -> object:
    if not isinstance(result.error, TypeError):
        return result.behaviour
    return [line for _, line in walk_tb(result.error.__traceback__)][-1]
