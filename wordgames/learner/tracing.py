"""`trace` runs a function and gives its call tree, or the passes of its loops."""

import ast
import random
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from inspect import isgeneratorfunction
from typing import Any

from wordgames.checking.behaviour import ARGUMENTS, PRINTED, Behaviour, Judged, driver, watch
from wordgames.checking.contrast import in_words
from wordgames.checking.exercise import Exercise
from wordgames.checking.first_wrong import find_first_wrong
from wordgames.checking.recipes import names_seen_by
from wordgames.checking.stubs import is_unchanged
from wordgames.learner.session import SESSION
from wordgames.measure.budget import Budget
from wordgames.measure.calls.recorder import Recording, record_calls
from wordgames.measure.copies import copied
from wordgames.measure.instrument import guarded_statement
from wordgames.measure.kit_answers import KIT, kit_answer
from wordgames.measure.leftovers import memo_holding
from wordgames.measure.memory import Memory, innermost
from wordgames.measure.passes import record_steps
from wordgames.measure.runner import Runner, arguments_for
from wordgames.phrases import brief
from wordgames.show.call_tree.choices import recursive_names
from wordgames.show.call_tree.narration import Story
from wordgames.show.call_tree.tree import CallTree
from wordgames.show.loops.narration import LoopStory

# Deep enough for any recursion worth drawing, and short of Python's own limit. A browser's seconds
# are the clock's, so a busy one needs room to finish the counts that the lessons print.
_BUDGET = Budget(steps=500_000, depth=800, seconds=8)


@kit_answer
def trace(
    function: Callable[..., Any],
    *args: Any,
    exercise: str | None = None,
    mark: bool | None = None,
    view: str | None = None,
) -> CallTree:
    """Run `function(*args)` and show every call that it makes to your own code.

    A function that loops and does not recurse is shown pass by pass instead. To choose for
    yourself, give `view="calls"` or `view="loops"`.

    If the function has the name of an exercise, or `exercise` gives one, the first call to
    return a wrong value is marked; in a bug hunt, only once you have changed the code or taken
    a hint. To choose for yourself, give `mark=True` or `mark=False`.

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
    if view not in (None, "calls", "loops"):
        raise ValueError(f'There is no view {brief(view)}: write view="calls" or view="loops".')
    name = getattr(innermost(function), "__name__", "")
    registry = SESSION.registry
    known = registry.exercise_named(name) if exercise is None else registry.find_exercise(exercise)

    judged = known.judged if known else Judged(yields=isgeneratorfunction(function))
    if are_lines := _are_lines_that_use(function, args):
        function = partial(_run_lines, function)
    elif not judged.scripted:
        function = driver(function, judged)

    given = partial(function, *args)  # the learner's own objects are not copied for a run
    memory, before, chance = Memory(function), Memory(given), random.getstate()
    with _cold(function, args, memory) as fresh:
        recording = record_calls(function, fresh, _BUDGET)
    if are_lines:
        recording.calls[0].lines = "; ".join(args[0].splitlines())
    notes = _notes(recording, memory)
    if judged.yields:
        notes.append("It is a generator, so the list shown is of the values that it yields.")
    if (judged.prints or judged.changes) and recording.calls[0].returned:
        notes += _effects(function, args, memory, judged)

    wrong = find_first_wrong(function, recording, known, registry) if known else None
    if mark is None:
        mark = not (known and _is_untouched_hunt(function, known))
    if mark and wrong and not wrong.certain:
        notes.append("Some of the calls it made cannot be judged, so the mistake may lie in those.")
    story = Story(recording, wrong if mark else None, notes, mark and bool(wrong or not known))
    if wrong and not mark:
        story.best = []  # through wrong answers, no path is the best

    loops = None
    if view == "loops" or (view is None and not recursive_names(recording.calls)):
        after = Memory(given)
        before.restore(whole=True)
        random.setstate(chance)
        try:
            loops = _loops(function, args, memory, story, insist=view == "loops")
        finally:
            after.restore(whole=True)
    return CallTree(story, wrong, loops)


def _are_lines_that_use(maker: Callable[..., Any], args: Sequence[Any]) -> bool:
    opening = rf"\w+ = {getattr(maker, '__name__', '?')}\("
    return len(args) == 1 and isinstance(args[0], str) and bool(re.match(opening, args[0]))


def _run_lines(maker: Any, lines: str) -> Any:
    """What the last line gives. An error on an earlier line may be one that is meant."""
    names = names_seen_by(maker) | {maker.__name__: maker}
    *earlier, last = ast.parse(lines).body
    for statement in earlier:
        with suppress(Exception):
            exec(guarded_statement(statement, f"{KIT}<lines>"), names)
    if isinstance(last, ast.Expr):
        last = ast.parse(f"_ = {ast.unparse(last)}").body[0]
    names["_"] = None
    exec(guarded_statement(last, f"{KIT}<lines>"), names)
    return names["_"]


def _effects(
    function: Callable[..., Any], args: Sequence[Any], memory: Memory, judged: Judged
) -> list[str]:
    with _cold(function, args, memory) as fresh:
        seen = Runner(function).run((function, fresh), _BUDGET, through=watch).value
    wanted = {PRINTED: judged.prints, ARGUMENTS: judged.changes}
    parts = {name: part for name, part in seen.parts.items() if wanted.get(name)} if seen else {}
    return [f"It {in_words(Behaviour(parts)) or 'prints nothing'}."] if parts else []


@contextmanager
def _cold(
    function: Callable[..., Any], args: Sequence[Any], memory: Memory
) -> Iterator[Sequence[Any]]:
    memory.restore()  # which empties its caches
    try:
        yield arguments_for(function, copied(tuple(args)))
    finally:
        memory.restore(whole=True)  # so that running the cell again draws the same tree


def _notes(recording: Recording, memory: Memory) -> list[str]:
    notes = []
    if not memory.functions and not recording.calls[0].children:
        notes.append("Only calls to your own code are drawn, and this function is not yours.")
    at_once = recording.calls[0].returned and len(recording.calls) <= 2
    if at_once and (memo := memo_holding(memory, recording.outcome.value)):
        notes.append(f"The answer was in {memo} already, before this call began.")
    return notes


def _is_untouched_hunt(function: Callable[..., Any], exercise: Exercise) -> bool:
    untouched = exercise.starter is not None and is_unchanged(function, exercise.starter)
    return untouched and not SESSION.hints_given[exercise.id]


def _loops(
    function: Callable[..., Any], args: Sequence[Any], memory: Memory, story: Story, insist: bool
) -> LoopStory | None:
    """Run it again, line by line. None if the calls are the better thing to show."""
    with _cold(function, args, memory) as fresh:
        steps, outcome = record_steps(function, fresh, _BUDGET._replace(seconds=1))
    kinds = {step.probe.kind for step in steps if step.probe.loop}
    first = story.outcome
    as_before = brief(outcome.value, 400) == brief(first.value, 400) and not first.stopped
    if kinds and not (outcome.stopped or as_before):
        story.notes.append("Its loops are not shown, as a second run did not do the same.")
    elif kinds - {"item", "filter"} or (kinds and (insist or story.total == 1)):
        return LoopStory(story, steps, outcome)
    elif insist:
        story.notes.append("There are no passes to show: no loop ran in code that can be read.")
    return None
