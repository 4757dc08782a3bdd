"""`trace` runs a function and gives its call tree."""

from collections.abc import Callable
from typing import Any

from wordgames.checking.first_wrong import find_first_wrong
from wordgames.learner.session import SESSION
from wordgames.measure.budget import Budget
from wordgames.measure.calls.recorder import record_calls
from wordgames.measure.cold_start import empty_caches, fresh_arguments, memo_holding
from wordgames.measure.frames import innermost
from wordgames.measure.saved_state import Memory
from wordgames.phrases import brief
from wordgames.show.call_tree.narration import Story
from wordgames.show.call_tree.tree import CallTree

# Deep enough for any recursion worth drawing, and short of Python's own limit.
_BUDGET = Budget(steps=500_000, depth=800)


def trace(function: Callable[..., Any], *args: Any, exercise: str | None = None) -> CallTree:
    """Run `function(*args)` and record every call that it makes to your own code.

    If the function has the name of an exercise, or `exercise` gives one, the first call to
    return a wrong value is marked.

    >>> def add_up(numbers):
    ...     return numbers[0] + add_up(numbers[1:]) if numbers else 0
    >>> print(trace(add_up, [3, 4]))
    add_up([3, 4]) returns 7, after 3 calls on 3 subproblems.
    <BLANKLINE>
    add_up([3, 4]) -> 7
      add_up([4]) -> 4
        add_up([]) -> 0
    """
    if not callable(function):
        raise TypeError(
            f"trace needs a function, not {brief(function)}: "
            "write trace(change, 6, [1, 3, 4]), with no brackets after the function's name."
        )
    name = getattr(innermost(function), "__name__", "")
    registry = SESSION.registry
    known = registry.exercise_named(name) if exercise is None else registry.find_exercise(exercise)

    memory, notes = Memory(function), []
    empty_caches(function, memory)
    try:
        recording = record_calls(function, fresh_arguments(function, args), _BUDGET)
    finally:
        memory.restore()  # so that running the cell again draws the same tree

    if not memory.functions and not recording.calls[0].children:
        notes.append("Only calls to your own code are drawn, and this function is not yours.")
    at_once = recording.calls[0].returned and len(recording.calls) <= 2
    if at_once and (memo := memo_holding(memory, recording.outcome.value)):
        notes.append(f"The answer was in {memo} already, before this call began.")

    wrong = find_first_wrong(function, recording, known, registry) if known else None
    if wrong and not wrong.certain:
        notes.append("Some of the calls it made cannot be judged, so the mistake may lie in those.")
    return CallTree(Story(recording, wrong, notes))
