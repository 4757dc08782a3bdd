"""Put a verdict into the words of a `Report`."""

from collections.abc import Sequence
from dataclasses import replace

from wordgames.checking import common_mistakes as common
from wordgames.checking import error_messages
from wordgames.checking.exercise import Exercise, Trial
from wordgames.checking.faults import Fault
from wordgames.checking.report import Report
from wordgames.checking.trials import Bench
from wordgames.phrases import brief

_STOPPED = {
    "steps": "It was still running after {steps:,} calls and loop turns, so it was stopped.",
    "depth": "It kept calling itself, hundreds of calls deep, so it was stopped.",
    "size": "A list, string or number kept growing, so it was stopped.",
    "input": "It calls input(). Use the arguments instead: nobody is there to type.",
    "exit": "It calls exit(), which would end the whole notebook. Use return to leave a function.",
}


def not_started(exercise: Exercise, headline: str) -> Report:
    return Report(exercise.id, "not started", headline, next_steps=_hint(exercise))


def passed(bench: Bench, trials: Sequence[Trial]) -> Report:
    exercise = bench.exercise
    if exercise.objection:
        return Report(exercise.id, "passed", "That input does break it.")
    notes = [common.style_note(bench, trials)]
    if bench.handed(trials[-1].args) != trials[-1].args:
        notes.append("Under @cache it takes only tuples. To take lists, cache a helper instead.")
    if bench.skipped:
        notes.append("Some larger inputs were skipped, because they took too many steps.")
    headline = f"Right on all {len(trials)} inputs tried."
    report = Report(exercise.id, "passed", headline, notes=tuple(filter(None, notes)))
    if common.repeats_work(bench):
        note, again = common.REPEATS_WORK, exercise.rereading.get(common.REPEATS_WORK.id)
        return replace(report, mistake=note.id, advice=note.message, reteach=again)
    return report


def failed(bench: Bench, fault: Fault) -> Report:
    exercise, trial, mistake = bench.exercise, fault.trial, fault.mistake
    report = _evidence(bench, fault)
    if mistake:
        again = mistake.reteach or exercise.rereading.get(mistake.id) or report.reteach
        report = replace(report, mistake=mistake.id, advice=mistake.message, reteach=again)
    if mistake is common.USES_THE_KIT:
        headline = "It is not your own answer."
        return replace(report, headline=headline, got="", expected="", next_steps=_hint(exercise))
    if exercise.objection:
        return _not_broken(report, exercise, trial)
    if mistake is common.CACHE_UNUSED:
        headline = "It is right on small inputs, but this one takes far too many calls."
        return replace(report, headline=headline, line="")
    if mistake is common.CHANGES_INPUT:
        after = ", ".join(map(brief, trial.args_after))
        headline = f"It changes what it was given. Afterwards the arguments are {after}."
        return replace(report, headline=headline, got="", expected="")
    if fault.earlier:
        headline = "The last call is right by itself, but not after another."
        return replace(report, headline=headline, next_steps=_hint(exercise))
    return report


def _evidence(bench: Bench, fault: Fault) -> Report:
    """What was run, and what became of it."""
    exercise, trial, outcome = bench.exercise, fault.trial, fault.trial.outcome
    got, headline = brief(trial.got, 600), "It gives a wrong answer on this input."
    if outcome.stopped:
        got = "nothing, before it was stopped"
        headline = _STOPPED[outcome.stopped].format(steps=outcome.steps - 1)
    elif outcome.error:
        got = error_messages.describe(outcome.error)
        headline = f"It stops with an error. {error_messages.meaning(outcome.error)}".strip()
    elif trial.got is None and outcome.printed:
        headline = "It prints, but printing is not returning."
    watched = [bench.name, *map(repr, bench.handed(trial.args))]
    if bench.name not in (exercise.id, *exercise.aliases):
        watched.append(f'exercise="{exercise.id}"')
    where = outcome.where
    return Report(
        exercise.id,
        "failed",
        headline,
        example=bench.handed(trial.args),
        calls=tuple(map(bench.call, [*fault.earlier, trial.args])),
        got=got,
        expected=brief(exercise.as_taught(trial.expected), 600),
        line=f"line {where.number}, in {where.function}: {where.text}".rstrip(": ")
        if where
        else "",
        reteach=(exercise.lesson, exercise.section) if exercise.lesson else None,
        next_steps=(
            ("To watch it, call by call", f"trace({', '.join(watched)})"),
            *_hint(exercise),
        ),
    )


def _not_broken(report: Report, exercise: Exercise, trial: Trial) -> Report:
    """The reply to a break-it exercise, which must not show an input that works."""
    assert exercise.objection
    report = replace(report, expected="", next_steps=_hint(exercise))
    if trial.outcome.stopped:
        return replace(report, advice="Search in another cell, and return just what you found.")
    if trial.outcome.error:
        return report
    return replace(report, headline=exercise.objection(trial.got))


def _hint(exercise: Exercise) -> tuple[tuple[str, str], ...]:
    return (("For a hint", f'hint("{exercise.id}")'),) if exercise.hints else ()
