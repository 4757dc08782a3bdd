"""`hint` helps one step at a time, and `solution` shows the whole answer."""

import ast
import re
import sys
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from wordgames.checking.exercise import Exercise
from wordgames.learner.arguments import exercise_for, name_of, without_traceback
from wordgames.learner.session import SESSION
from wordgames.show.cards import Card

SHUFFLED = "Here are the lines of one solution, shuffled. Can you order and indent them?"


def hint(exercise: str | Exercise | Callable[..., Any]) -> Card:
    """One more hint each time you ask. After a failed check, the hints are about your own code."""
    found = _meant(exercise)
    if SESSION.help_with(found.id) != "full":
        return Card("waiting", f"Your teacher has turned the hints for {found.id} off.")
    attempt = SESSION.attempts.get(found.id)
    if attempt is not None and (attempt.status == "passed" or attempt.clues):
        if (code := SESSION.checked[found.id]).is_edited():
            again = "Run its check again, so that the hints are about the code that you have now."
            return Card("waiting", f"You have changed {code.name} since its last check.", [again])
        if attempt.status == "passed":
            return _none_needed(found)
        SESSION.clues_given[found.id] += 1
        return _card(f"your {found.id}", attempt.clues, SESSION.clues_given[found.id], "")
    hints, ending = [(text, "") for text in found.hints], ""
    if found.origin.code:
        hints += [] if found.hunt else [(SHUFFLED, _shuffled(found.origin.code))]
        ending = f' To see a solution explained, run solution("{found.id}").'
    if not hints:
        return Card("waiting", f"There are no hints for {found.id}.")
    SESSION.hints_given[found.id] += 1
    return _card(found.id, hints, SESSION.hints_given[found.id], ending)


def solution(exercise: str | Exercise | Callable[..., Any]) -> Card:
    """A worked solution, and why it works. You will learn more from it after a try of your own."""
    found = _meant(exercise)
    worked = found.origin
    if not worked.code or SESSION.help_with(found.id) != "full":
        return Card("waiting", f"There is no solution to {found.id} here. Ask your teacher for it.")
    paragraphs = [re.sub(r"\s+", " ", one) for one in worked.explanation.split("\n\n") if one]
    lead = "This is one way. Once it makes sense, put it out of sight and write your own."
    return Card("hint", f"A solution to {found.id}", [lead, *paragraphs], code=worked.code)


def _none_needed(exercise: Exercise) -> Card:
    title = f"Your {exercise.id} has passed its check, so it needs no hint."
    compare = f'To compare it with a worked answer, run solution("{exercise.id}").'
    return Card("right", title, [compare] if exercise.origin.code else [])


def _meant(exercise: object) -> Exercise:
    with without_traceback():
        if callable(exercise):
            exercise = name_of(exercise, sys._getframe(2).f_globals)
        return exercise_for(exercise)


def _card(about: str, hints: Sequence[tuple[str, str]], asked: int, ending: str) -> Card:
    *earlier, (latest, code) = given = hints[:asked]
    more = "Run this again for the next." if asked < len(hints) else f"That is the last.{ending}"
    before = [
        f"Hint {number} was: {text}" for number, (text, shown) in enumerate(earlier, 1) if not shown
    ]
    title = f"Hint {len(given)} of {len(hints)} for {about}"
    return Card("hint", title, [latest, more, *before], code=code)


def _shuffled(code: str) -> str:
    """Each statement's lines, in an order that is the same for everyone."""
    prose = [
        n
        for n in ast.walk(ast.parse(code))
        if isinstance(n, ast.FunctionDef) and ast.get_docstring(n)
    ]
    for function in prose:
        code = code.replace(ast.get_source_segment(code, function.body[0]) or "", "")
    lines = [line.strip() for line in code.split("\n") if line.strip()]
    mixed, dice = list(lines), Random(code)
    while mixed == lines and len(set(lines)) > 1:
        dice.shuffle(mixed)
    return "\n".join(mixed)
