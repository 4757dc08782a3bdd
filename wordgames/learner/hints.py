"""`hint` helps one step at a time, and `solution` shows the whole answer."""

import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from wordgames.checking.exercise import Exercise
from wordgames.checking.report import Report
from wordgames.learner.arguments import exercise_for, name_of, without_traceback
from wordgames.learner.session import SESSION
from wordgames.learner.standings import note_help
from wordgames.show.cards import Card

RUN_AGAIN = "Run this again for the next."
BY_HAND = (
    "Take the input on the card, and work out the right answer on paper, a step at a time. Then "
    "follow your code on it, line by line. At which step do the two first part?"
)
SHUFFLED = "Here are the lines of one solution, shuffled. Can you order and indent them?"
PUZZLE = (
    "Here is your code as a puzzle. The lines in place can stay. Fill each gap with one of the "
    "lines below. Not all of them need belong."
)


def hint(exercise: str | Exercise | Callable[..., Any]) -> Card:
    """One more hint each time you ask. After a failed check, the hints are about your own code."""
    found = _meant(exercise)
    card = _next_hint(found)
    if card.kind != "hint":
        return card
    is_puzzle = card.paragraphs[0] in (SHUFFLED, PUZZLE)
    judge = partial(_judge, found) if is_puzzle else None
    return replace(card, records=note_help(found.id), judge=judge)


def _judge(exercise: Exercise, code: str) -> Card:
    from wordgames.learner.puzzles import judge

    return judge(exercise, code)


def _next_hint(found: Exercise) -> Card:
    if SESSION.help_with(found.id) != "full":
        return Card("waiting", f"Your teacher has turned the hints for {found.id} off.")
    attempt = SESSION.attempts.get(found.id)
    if attempt is None or attempt.status == "not started":
        hints = [*((text, "") for text in found.hints), *_shuffled_solution(found)]
        if not hints:
            return Card("waiting", f"There are no hints for {found.id}.")
        SESSION.hints_given[found.id] += 1
        return _card(found.id, hints, SESSION.hints_given[found.id], _ending(found))
    if (code := SESSION.checked[found.id]).is_edited():
        again = "Run its check again, so that the hints are about the code that you have now."
        return Card("waiting", f"You have changed {code.name} since its last check.", [again])
    if attempt:
        return _none_needed(found)
    about = SESSION.registry.exercise_named(attempt.helper) or found
    hints, ending = _about_the_attempt(attempt, about), "" if attempt.mend else _ending(about)
    SESSION.clues_given[found.id] += 1
    return _card(f"your {found.id}", hints, SESSION.clues_given[found.id], ending)


def _about_the_attempt(attempt: Report, exercise: Exercise) -> list[tuple[str, str]]:
    """A mend is told to its end. Without one, the written hints follow, and then a puzzle."""
    hints = list(attempt.clues)
    if attempt.mend:
        return hints
    hints += [(text, "") for text in attempt.hints or [BY_HAND]]
    if attempt.puzzle and exercise.origin.code:  # only where `solution` would show it all anyway
        return [*hints, (PUZZLE, attempt.puzzle)]
    return [*hints, *_shuffled_solution(exercise)]


def _shuffled_solution(exercise: Exercise) -> list[tuple[str, str]]:
    if not exercise.origin.code or exercise.hunt:
        return []
    from wordgames.checking.tutor.puzzle import lines_of_code, shuffled  # only now, as it is large

    lines = [line.strip() for line in lines_of_code(exercise.origin.code)]
    return [(SHUFFLED, "\n".join(shuffled(lines)))]


def _ending(exercise: Exercise) -> str:
    explained = f' To see a solution explained, run solution("{exercise.id}").'
    return explained if exercise.origin.code else ""


def solution(exercise: str | Exercise | Callable[..., Any]) -> Card:
    """A worked solution, and why it works. You will learn more from it after a try of your own."""
    found = _meant(exercise)
    worked = found.origin
    if not worked.code or SESSION.help_with(found.id) != "full":
        return Card("waiting", f"There is no solution to {found.id} here. Ask your teacher for it.")
    paragraphs = [re.sub(r"\s+", " ", one) for one in worked.explanation.split("\n\n") if one]
    lead = "This is one way. Once it makes sense, put it out of sight and write your own."
    title, records = f"A solution to {found.id}", note_help(found.id)
    return Card("hint", title, [lead, *paragraphs], code=worked.code, records=records)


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
    more = RUN_AGAIN if asked < len(hints) else f"That is the last.{ending}"
    before = [
        f"Hint {number} was: {text}" for number, (text, shown) in enumerate(earlier, 1) if not shown
    ]
    title = f"Hint {len(given)} of {len(hints)} for {about}"
    return Card("hint", title, [latest, more, *before], code=code)
