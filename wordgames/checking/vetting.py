"""Refuse an exercise that cannot be judged, and tell its author what is judged of one that can."""

import inspect
import math
import re
from collections.abc import Iterator
from random import Random
from typing import Any

from wordgames.checking.behaviour import LINES, RETURNED, Behaviour, parts_of
from wordgames.checking.checker import examine
from wordgames.checking.compare import Args, holds, same
from wordgames.checking.drawing.changes import changes_of
from wordgames.checking.drawing.examples import Tested
from wordgames.checking.drawing.probing import Prober, errors_in
from wordgames.checking.error_messages import describe
from wordgames.checking.exercise import Exercise
from wordgames.checking.reference import DEPTHS, MOST_STEPS, Reference
from wordgames.checking.scripts import MAKE, SPECIAL, script_in
from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.quiet import quiet_runs
from wordgames.phrases import clipped, counted, listed

MOST_SHOWN = 3
MOST_WORK = 3_000_000  # steps, in looking for an input that it never finishes
STOPS = {
    "input": "calls input(), and nobody is there to type. Let it take an argument instead",
    "exit": "calls exit(). Let it return or raise instead",
    "refused": "uses files or other programs, which the kit cannot make up",
    "depth": f"goes over {DEPTHS[-1]:,} calls deep. Mend it, or its inputs",
}
RUNS_AWAY = "runs on and on. Mend it, or give it smaller inputs"
STOPS_WHEN_NEAR = (
    "It stops when it is near enough, so only an answer that takes the same steps will pass. "
    "If any near value is right, use define_exercise with an accept."
)
NONSENSE = [None, "nonsense", -987654321, [], object()]


def vet(exercise: Exercise) -> None:
    """Raises ValueError, with the reason."""
    try:
        if isinstance(reference := exercise.model, Reference):
            with quiet_runs:
                _vet(exercise, reference)
    except ValueError as problem:
        raise ValueError(f"{exercise.id} cannot be an exercise. {problem}") from None


def _vet(exercise: Exercise, reference: Reference) -> None:
    function = exercise.reference
    if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
        raise ValueError("The kit cannot run an `async def`.")
    generated = [exercise.generate(Random(0), 1)] if exercise.generate else []
    for args in (*exercise.cases, *generated):
        if not isinstance(args, tuple):
            raise TypeError(f"Arguments come as a tuple: write ({args!r},) in place of {args!r}.")
    for args in generated:
        _finished(exercise, reference, args)
    prober = reference.drawn.prober if reference.drawn else Prober(reference)
    cases = reference.cases(0)
    if not cases:
        trouble = STOPS.get(prober.last_trouble, f"fails ({prober.last_trouble}). Give it examples")
        raise ValueError(f"On every input that the kit made up, it {trouble}.")
    _refuse_failures(exercise, reference, prober, cases)
    if reference.choices and (jumbled := reference.choices.jumbled()):
        raise ValueError(
            f"What it gives for {_call(exercise, jumbled)} is in the order of a set, which a right "
            "answer need not match. Sort it, and say so in the docstring."
        )
    if reference.drawn and reference.drawn.guessed and prober.branches_missed_by(cases):
        raise ValueError(reference.drawn.nothing_says)
    _refuse_what_any_answer_passes(exercise, cases)
    report = examine(function, exercise, name=exercise.id, tutor=False, seconds=math.inf)
    if report.mistake in ("cache-leaks", "keeps-old-results"):
        raise ValueError(f"What it gives for {report.calls[-1]} depends on the calls before it.")
    if not report and report.calls and exercise.accept:
        raise ValueError(f"Its accept turns down its own result for {report.calls[-1]}.")
    if not report and re.search(r"<function|object>", report.expected):
        raise ValueError(
            f"Its result, {report.expected}, holds something that cannot be compared. Return plain "
            "values, or a function or an iterator by itself."
        )
    if not report and not report.calls:
        raise ValueError(f"It fails its own check. {report.headline}")
    if not report:
        raise ValueError(
            f"It fails its own check: {report.calls[-1]} gave {report.expected} and then "
            f"{report.got}. If it uses chance or the clock, give an accept that says what is right."
        )


def _finished(exercise: Exercise, reference: Reference, args: Args) -> Outcome:
    outcome = reference.run(args, Budget.of(MOST_STEPS, DEPTHS[-1]))
    if outcome.value is None:
        trouble = STOPS.get(outcome.stopped or "", RUNS_AWAY)
        raise ValueError(f"On {_call(exercise, args)} it {trouble}.")
    return outcome


def _refuse_failures(
    exercise: Exercise, reference: Reference, prober: Prober, cases: list[Args]
) -> None:
    work = 0
    for args in cases:
        outcome = _finished(exercise, reference, args)
        for error in errors_in(outcome.value.behaviour):
            if not isinstance(args, Tested) and not prober.is_meant(error):
                raise ValueError(
                    f"It fails on one of its own inputs: {_call(exercise, args)} stops with "
                    f"{describe(error)}. Mend it or its inputs; or if that is meant, use `raise`."
                )
        if (work := work + outcome.work) > MOST_WORK:
            return


def _refuse_what_any_answer_passes(exercise: Exercise, cases: list[Args]) -> None:
    judged, answers = exercise.judged, [exercise.answer(args) for args in cases]
    if judged.scripted and exercise.accept:
        raise ValueError("A class is judged by what its methods do, so leave out accept.")
    if judged.scripted:
        uses = (
            zip(args[0], one.parts[LINES], strict=False)
            for args, one in zip(cases, answers, strict=True)
        )
        if not any(
            parts_of(result) for pairs in uses for use, result in pairs if use.action != MAKE
        ):
            raise ValueError(
                "No method of it gives, prints or raises anything: any class would pass."
            )
    elif not (judged.returns or judged.prints or judged.changes or judged.raises):
        raise ValueError("It returns, prints and changes nothing, so any answer would pass.")
    elif exercise.accept:
        for nonsense in NONSENSE:
            pairs = zip(cases, answers, strict=True)
            if not all(
                exercise.matches(args, _with(right, nonsense), right) for args, right in pairs
            ):
                return
        raise ValueError("Its accept takes anything at all, so any answer would pass.")
    elif any(cases) and all(holds(same, answer, answers[0]) for answer in answers):
        raise ValueError(
            f"It does the same on every input tried, such as {_call(exercise, cases[-1])}, so an "
            "answer need not look at them. Give a case on which it does something else."
        )


def _with(right: Any, value: Any) -> Any:
    """The same result, with this in place of the part that `accept` is shown."""
    if not isinstance(right, Behaviour):
        return value
    return Behaviour(
        right.parts | {RETURNED if RETURNED in right.parts else next(iter(right.parts)): value}
    )


def _call(exercise: Exercise, args: Args) -> str:
    text = repr(args[0]) if script_in(args) else f"{exercise.id}({', '.join(map(repr, args))})"
    return clipped(text, 120)


def summary(exercise: Exercise) -> list[str]:
    """What is judged, and what the inputs miss."""
    reference, cases = exercise.model, exercise.model.cases(0)
    inputs = counted(len(cases), "script" if exercise.judged.scripted else "input")
    sentences = [f"{what_is_judged(exercise)}, on {inputs}"]
    sentences[0] += f" such as {_call(exercise, cases[len(cases) // 4])}"
    sentences[0] += "" if sentences[0].endswith("…") else "."
    if isinstance(reference, Reference) and reference.drawn and reference.drawn.guessed:
        sentences.append("Its inputs are a guess from its code. To show others, add an example.")
    if exercise.judged.may_change and not exercise.judged.changes:
        sentences.append("An answer may change its arguments, but need not.")
    if isinstance(reference, Reference):
        if reference.choices:
            with quiet_runs:
                sentences += reference.choices.told(cases)
            is_a_float = isinstance(exercise.answer(cases[-1]), float)
            if is_a_float and reference.choices.clues.has_a_tolerance:
                sentences.append(STOPS_WHEN_NEAR)
        sentences += misses(exercise)
    return sentences


def what_is_judged(exercise: Exercise) -> str:
    return f"{exercise.id} is judged by {', and by '.join(_aspects(exercise))}"


def _aspects(exercise: Exercise) -> Iterator[str]:
    judged = exercise.judged
    order = ", in any order" if judged.any_order else ""
    if judged.scripted:
        uses = [use for args in exercise.model.cases(0) for use in args[0] if use.action != MAKE]
        names = sorted({_spelled(use.action) for use in uses})
        yield (
            f"what comes of {listed(names)}"
            if inspect.isclass(exercise.reference)
            else "the function that it returns"
        )
    elif judged.returns:
        yield f"what it {'yields' if judged.yields else 'returns'}{order}"
    if judged.prints:
        yield f"what it prints{'' if judged.returns else order}"
    if judged.changes:
        yield "what it does to its arguments"
    if judged.raises:
        yield "the errors that it raises"


def _spelled(action: str) -> str:
    return action if action in SPECIAL or action.startswith(".") else f"{action}()"


def misses(exercise: Exercise) -> list[str]:
    """The branches that no input reaches, and the small changes that none of them shows."""
    reference = exercise.model
    assert isinstance(reference, Reference)
    prober = reference.drawn.prober if reference.drawn else Prober(reference)
    if not prober.program.is_whole:
        return ["Its source was not found, so the kit cannot say what the inputs miss."]
    with quiet_runs:
        tried = [one for args in reference.cases(0) if (one := prober.attempt(args, MOST_STEPS))]
        missed = prober.branches_missed_by(reference.cases(0))
        lines = {words.partition(",")[0] for words in missed}
        alike = [
            change.summary
            for change in changes_of(prober.program)
            if change.summary.partition(",")[0] not in lines
            if not (reference.choices and reference.choices.only_breaks_ties(change))
            if (version := prober.version(change.texts)) and not any(version.told_apart_by(tried))
        ]
    sentences = []
    if missed:
        sentences.append(f"No input reaches {_some(missed)}. Add a case that does.")
    if alike:
        sentences.append(
            f"No input tells it from a version with a small change: {_some(alike)}. "
            "If such a version is wrong, add a case that shows it."
        )
    return sentences


def _some(phrases: list[str]) -> str:
    more = [f"and {len(phrases) - MOST_SHOWN} more"] if len(phrases) > MOST_SHOWN else []
    return "; ".join([*phrases[:MOST_SHOWN], *more])
