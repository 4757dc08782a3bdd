"""`practice`: write an old exercise again from a blank cell, or trace one on fresh inputs.

A task is a cell that holds all that is needed to judge it, so it still works after a restart.
"""

import sys
import time
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from wordgames.checking.exercise import Exercise, Prediction
from wordgames.checking.report import Report
from wordgames.courses.saved_work import SAVED_WORK
from wordgames.learner.arguments import without_traceback
from wordgames.learner.course_map import copy_in_use
from wordgames.learner.feedback import check
from wordgames.learner.practice_tasks import (
    AGAIN,
    Task,
    can_be_set,
    parts_of,
    recurses,
    to_trace,
    to_write,
)
from wordgames.learner.predictions import verdict_on
from wordgames.learner.records import Standing
from wordgames.learner.session import SESSION
from wordgames.learner.standings import standings
from wordgames.measure.budget import Budget
from wordgames.measure.calls.recorder import record_calls
from wordgames.measure.source import is_learners_function
from wordgames.phrases import brief, counted, listed
from wordgames.show.cards import Card
from wordgames.show.front_end import notebook_shell

DAYS_TO_REST, DAY = 3, 24 * 60 * 60
NOT_A_TASK = "practice cannot read that. Run practice() with nothing in its brackets for a task."


def practice(task: Callable[..., Any] | str | None = None, *answers: Any) -> Card | Report:
    """Set the next thing that is due, in a new cell. That cell calls this again, to be judged."""
    if callable(task):
        return _judge_writing(task)
    if task is not None:
        return _judge_tracing(task, answers, sys._getframe(1).f_globals)
    chosen = _next_task()
    if chosen is None:
        return _nothing_due()
    SESSION.traced_last = chosen.is_tracing
    if shell := notebook_shell():
        shell.set_next_input(chosen.cell)
    return Card("hint", chosen.title, chosen.paragraphs, code="" if shell else chosen.cell)


def _next_task() -> Task | None:
    """Writing and tracing take turns. What is due is never traced, as that would show its code."""
    passed = {id: one for id, one in standings().items() if one.passed}
    known = filter(None, map(SESSION.registry.exercise_named, passed))
    usable = [one for one in known if one.id in passed and _is_allowed(one)]
    due = [one for one in usable if _is_due(passed[one.id])]
    tracings = _tracings([one for one in usable if one not in due])
    waiting = [one for one in due if one.id not in SESSION.practising]
    if (not waiting or not SESSION.traced_last) and (task := next(tracings, None)):
        return task
    if not waiting:
        return None
    first = min(waiting, key=lambda one: _urgency(one, passed[one.id]))
    SESSION.begin_practice(first.id)
    return to_write(first, _why(passed[first.id]))


def _is_allowed(exercise: Exercise) -> bool:
    return SESSION.help_with(exercise.id) == "full" and can_be_set(exercise)


def _is_due(standing: Standing) -> bool:
    return standing.helped or _days_since(standing) >= DAYS_TO_REST


def _days_since(standing: Standing) -> int:
    return int((time.time() - (standing.passed_at or 0)) // DAY)


def _urgency(exercise: Exercise, standing: Standing) -> tuple[bool, bool, float]:
    return not standing.helped, not recurses(exercise), standing.passed_at or 0


def _why(standing: Standing) -> str:
    if standing.helped:
        return "You passed it with help."
    if not standing.passed_at:
        return "You passed it some time ago."
    return f"You passed it {counted(_days_since(standing), 'day')} ago."


def _tracings(exercises: list[Exercise]) -> Iterator[Task]:
    draw, notebooks = Random(), SAVED_WORK.notebooks()
    for exercise in draw.sample(exercises, len(exercises)):
        saved = copy_in_use(exercise.lesson, notebooks)
        if task := to_trace(exercise, saved.code if saved else (), draw):
            yield task


def _nothing_due() -> Card:
    return Card(
        "waiting",
        "There is nothing more to practise for now.",
        [
            "Most exercises that need no other function come back: at once if you passed with "
            f"help, or else after {DAYS_TO_REST} days."
        ],
    )


def _judge_writing(function: Callable[..., Any]) -> Report:
    with without_traceback():
        id = SESSION.registry.id_of(getattr(function, "__name__", "").removesuffix(AGAIN))
        if id is None:
            raise ValueError(NOT_A_TASK)
    if id not in SESSION.practising:  # after a restart, nobody knows whether help was taken
        SESSION.begin_practice(id)
        SESSION.practising[id] = standings().get(id, Standing()).helped
    return check(function, id)


def _judge_tracing(call: str, answers: tuple[Any, ...], notebook: dict[str, Any]) -> Card:
    with without_traceback():
        name, args = parts_of(str(call)) or ("", ())
        if not is_learners_function(notebook.get(name)):
            raise ValueError(NOT_A_TASK)
        recording = record_calls(notebook[name], args, Budget.of(2_000, depth=60))
        if not recording.calls or not recording.calls[0].returned:
            raise ValueError(NOT_A_TASK)
    if len(answers) != 2 or any(answer is ... for answer in answers):
        return Card("waiting", "Put the number of calls, and then the result, in place of the ...")
    calls = [one for one in recording.calls if one.name == recording.calls[0].name]
    count, result = len(calls), calls[0].result
    order = (f"`({', '.join(map(brief, one.args))})`" for one in calls)
    replies = [
        ((answers[0], result), "The result is right. Count again: a base case is a call too."),
        ((count, answers[1]), "The number of calls is right. Follow the results back up."),
    ]
    why = f"The calls, in order, are on {listed(order, 20)}."
    return verdict_on(answers, Prediction(call, why, replies, (count, result)))
