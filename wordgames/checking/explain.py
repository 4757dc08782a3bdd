"""Put a verdict into the words of a `Report`."""

from collections.abc import Sequence
from dataclasses import replace

from wordgames.checking import common_mistakes as common
from wordgames.checking import error_messages
from wordgames.checking.contrast import in_words, with_contrast
from wordgames.checking.exercise import Exercise, Mistake, Trial
from wordgames.checking.faults import Fault, fuller_failure, is_degenerate
from wordgames.checking.report import Report
from wordgames.checking.trials import Bench
from wordgames.measure.budget import SourceLine
from wordgames.phrases import brief

STEPS_WORTH_TRACING = range(3, 2_000)
_STOPPED = {
    "steps": "It was still running after {steps:,} calls and loop turns, so it was stopped.",
    "depth": "It kept calling itself, hundreds of calls deep, so it was stopped.",
    "size": "It kept making large lists, strings or numbers, so it was stopped.",
    "seconds": "It takes so long, even on small inputs, that it was stopped.",
    "input": "It calls input(). Use the arguments instead: nobody is there to type.",
    "exit": "It calls exit(), which would end the whole program. Use return to leave a function.",
}


def not_started(exercise: Exercise, headline: str) -> Report:
    return Report(exercise.id, "not started", headline, next_steps=_hint(exercise))


def passed(bench: Bench, trials: Sequence[Trial]) -> Report:
    exercise = bench.exercise
    if exercise.hunt:
        return Report(exercise.id, "passed", exercise.hunt.praise(trials[0].got))
    remarks = [note(bench, trials) for note in exercise.notes]
    notes = [remark for remark in remarks if isinstance(remark, str)]
    if bench.handed(trials[-1].args) != trials[-1].args:
        notes.append("Under @cache it takes only tuples. To take lists, cache a helper instead.")
    if bench.skipped:
        notes.append("Some larger inputs were skipped, because they took too many steps.")
    headline = f"Right on all {len(trials)} inputs tried."
    report = Report(exercise.id, "passed", headline, notes=tuple(filter(None, notes)))
    for named in (remark for remark in remarks if isinstance(remark, Mistake)):
        again = exercise.origin.read_again.get(named.id)
        return replace(report, mistake=named.id, advice=named.message, reteach=again)
    return report


def failed(bench: Bench, fault: Fault, named: Mistake | None, trials: Sequence[Trial]) -> Report:
    exercise, trial, outcome = bench.exercise, fault.trial, fault.trial.outcome
    section = (exercise.lesson, exercise.section) if exercise.section else None
    report = Report(
        exercise.id,
        "failed",
        _headline(trial),
        mistake=named.id if named else None,
        example=bench.handed(trial.args),
        calls=tuple(map(bench.call, [*fault.earlier, trial.args])),
        got=_got(trial),
        expected=in_words(trial.expected),
        line=_line(outcome.where),
        advice=named.message if named else "",
        reteach=named and (named.reteach or exercise.origin.read_again.get(named.id)) or section,
        next_steps=_hint(exercise),
    )
    if fault.mistake is common.USES_THE_KIT:
        return replace(report, headline="It is not your own answer.", got="", expected="")
    if exercise.hunt:
        return _not_broken(report, exercise, trial)
    if found := fault.finding:
        report = replace(report, calls=(), got="", expected="", line=_line(found.where))
        return replace(report, headline=found.headline, example=found.args)
    if fault.earlier:
        return replace(report, headline="The last call is right by itself, but not after another.")
    if fault.mistake is common.CACHE_UNUSED:
        headline = "It is right on small inputs, but this one takes far too many calls."
        return replace(report, headline=headline, line="")
    if trial.right:
        headline = f"It changes what it was given. {_afterwards(trial)}"
        return replace(report, headline=headline, got="", expected="")
    return _with_more_evidence(with_contrast(report, trial), bench, fault, trials)


def _headline(trial: Trial) -> str:
    outcome = trial.outcome
    if outcome.stopped:
        return _STOPPED[outcome.stopped].format(steps=outcome.steps)
    if outcome.error:
        return f"It stops with an error. {error_messages.meaning(outcome.error)}".strip()
    if trial.got is None and outcome.printed:
        return "It prints, but printing is not returning."
    return "It gives a wrong answer on this input."


def _got(trial: Trial) -> str:
    if trial.outcome.stopped:
        return "nothing, before it was stopped"
    error = trial.outcome.error
    return error_messages.describe(error) if error else in_words(trial.got)


def _line(where: SourceLine | None) -> str:
    return f"line {where.number}, in {where.function}: {where.text}".rstrip(": ") if where else ""


def _afterwards(trial: Trial) -> str:
    return f"Afterwards the arguments are {', '.join(map(brief, trial.args_after))}."


def _with_more_evidence(
    report: Report, bench: Bench, fault: Fault, trials: Sequence[Trial]
) -> Report:
    """A second example where the first is bare, a word on the arguments, and a call to trace."""
    exercise, second = bench.exercise, fuller_failure(bench, fault, trials)
    wrong = [*filter(None, [fault.trial, second]), *(trial for trial in trials if not trial.right)]
    notes = []
    if second:
        other = Report(
            exercise.id, "failed", "", got=_got(second), expected=in_words(second.expected)
        )
        other = with_contrast(other, second)
        if other.verb == report.verb:  # as both go under the same labels
            report = replace(report, also=(bench.call(second.args), other.got, other.expected))
    elif fault.shows and _fails_just_when_bare(trials):
        notes.append("Of the inputs tried, it goes wrong only where something is empty or 0.")
    for trial in [trial for trial in trials if bench.spoils_input(trial)][:1]:
        also = f"It also changes what it was given, as in {bench.call(trial.args)}."
        notes.append(f"{also} {_afterwards(trial)}")
    watchable = (
        t
        for t in wrong
        if t.outcome.steps in STEPS_WORTH_TRACING or t.outcome.stopped in ("depth", "steps")
    )
    # Another script would run on past the line that goes wrong.
    if trial_to_watch := fault.trial if exercise.judged.scripted else next(watchable, None):
        parts = [bench.name, *map(repr, bench.handed(trial_to_watch.args))]
        if exercise.judged.scripted:
            parts[1] = repr(parts[1])
        if bench.name not in (exercise.id, *exercise.aliases):
            parts.append(f'exercise="{exercise.id}"')
        watch = "To watch it, step by step", f"trace({', '.join(parts)})"
        report = replace(report, next_steps=(watch, *report.next_steps))
    return replace(report, notes=tuple(notes))


def _fails_just_when_bare(trials: Sequence[Trial]) -> bool:
    """Is there one argument that makes it fail by being empty or 0, and is that all that does?"""
    return any(trial.right for trial in trials) and any(
        all(is_degenerate(trial.args[place : place + 1]) != trial.right for trial in trials)
        for place in range(len(trials[0].args))
    )


def _not_broken(report: Report, exercise: Exercise, trial: Trial) -> Report:
    """The reply to a break-it exercise, which must not show an input that works."""
    assert exercise.hunt
    report = replace(report, expected="")
    if trial.outcome.stopped:
        return replace(
            report, advice="Search outside this function, and return just what you found."
        )
    if trial.outcome.error:
        return report
    return replace(report, headline=exercise.hunt.objection(trial.got))


def _hint(exercise: Exercise) -> tuple[tuple[str, str], ...]:
    return (("For a hint", f'hint("{exercise.id}")'),) if exercise.hints else ()
