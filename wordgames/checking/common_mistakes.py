"""The mistakes that can be made in any exercise."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordgames.checking.behaviour import Behaviour
from wordgames.checking.compare import Args, depth, same_shape, shapes_among
from wordgames.checking.exercise import Mistake, Note, Trial
from wordgames.checking.mistake_patterns import failures, some_failure
from wordgames.checking.returns import returns_of
from wordgames.checking.trials import Bench
from wordgames.measure.budget import Budget
from wordgames.measure.calls.recorder import Call, record_calls
from wordgames.phrases import brief

NEVER_STOPS = Mistake(
    "never-stops",
    "Every loop and every recursion needs a way to end, and each step must move towards it. "
    "Follow this input by hand: what gets smaller each time, and which line says stop?",
)
NO_RETURN = Mistake(
    "no-return",
    "A function that ends without reaching a return gives back None, even if it printed the "
    "answer. Follow this input through your code: does every path end in a return?",
    edits=["no-return"],
)
WRONG_SHAPE = Mistake(
    "wrong-shape",
    "The result is another kind of value than the one asked for, or has its parts in another "
    "order. Look at each return in turn, base cases too: is it laid out like the example?",
    edits=[
        "wrong-return-value",
        "part-or-whole",
        "wrong-type",
        "extra-wrapping",
        "missing-term",
        "swapped",
    ],
)
BLANK_HELPER = Mistake(
    "blank-helper",
    "This answer relies on {helper}, which is not finished. Write that first, and run it.",
)
CHANGES_INPUT = Mistake(
    "changes-input",
    "Whoever lent you the list expects it back as it was, but append, remove, pop, sort and "
    "assigning to an item all change a list in place. Could you build a new one, or work on a copy "
    "that shares no list with it?",
)
USES_THE_KIT = Mistake(
    "uses-the-kit",
    "This hands the work to the wordgames package, which already knows the answer. "
    "If you wrote a function of your own, did an import replace it? Run yours after the import.",
)
CACHE_LEAKS = Mistake(
    "cache-leaks",
    "The dictionary outlives the call, as a global or a default argument does, so answers to one "
    "problem are reused for another. When should it start empty, or what is missing from its key?",
)
KEEPS_OLD_RESULTS = Mistake(
    "keeps-old-results",
    "Something outlives the call: a global variable, or a list given as a default argument. "
    "What does the second call find there, that the first one left behind?",
)
CACHE_UNUSED = Mistake(
    "cache-unused",
    "A memo helps only when every answer is stored in it, and every recursive call looks in that "
    "same one first. Is there a memo here, and is that how it is used?",
    edits=[
        "cache-unused",
        "memo-made-afresh",
        "memo-never-read",
        "wrong-name-twice",
        "wrong-function",
        "calls-not-renamed",
        "wrong-name",
        "wrong-arguments",
        "extra-line",
    ],
)
REPEATS_WORK = Mistake(
    "repeats-work",
    "Your function makes the very same recursive call twice, and so does each of those calls. "
    "The answers are right but the work multiplies. Could a variable hold the first result?",
)

_PAIR_MISUSED = re.compile(
    r"unpack|'(int|float)' object is not (subscriptable|iterable)|index out of range"
    r"|(int|float).*(list|tuple)|(list|tuple).*(int|float)"
)


def _calls(bench: Bench, args: Args) -> list[Call]:
    bench.reset()
    return record_calls(
        bench.exercise.driver(bench.function), bench.handed(args), Budget.of(3_000)
    ).calls


def mistakes_of_form(bench: Bench, trials: Sequence[Trial]) -> Iterator[Mistake]:
    """A missing or misshapen result, whether it came back to us or broke a call on the way."""
    shape_of = shapes_among(trial.expected for trial in trials)

    def gave_none(trial: Trial) -> bool:
        met_none = "None" in str(trial.outcome.error or brief(trial.got))
        return met_none and any(one.fell_off for one in returns_of(bench, trial))

    def mostly_none(trials: Sequence[Trial]) -> bool:
        """If most failures are wrong values, a None on a few inputs is not the real trouble."""
        failed = failures(trials)
        met = [t for t in failed if t.outcome.error or "None" in brief(t.got)]
        return 2 * len(met) >= len(failed) and any(map(gave_none, met[:3]))

    def misshapen(trial: Trial) -> bool:
        error, shape = trial.outcome.error, shape_of(trial.expected)
        if error is None:
            return not same_shape(trial.got, shape) and "None" not in brief(trial.got)
        if not isinstance(shape, tuple) or not _PAIR_MISUSED.search(str(error)):
            return False
        # Only a recursion that has had a result back can have been surprised by its shape.
        results = [
            call.result
            for call in _calls(bench, trial.args)
            if call.returned and call.parent and call.parent.name == call.name
        ]
        return not all(isinstance(result, list | tuple) and len(result) == 2 for result in results)

    values = [t.expected for t in trials if not isinstance(t.expected, Behaviour)]
    if values and all(value is not None for value in values):
        yield replace(NO_RETURN, signs=[mostly_none])
        if all(depth(trial.expected) <= 2 for trial in trials):  # trees differ in shape
            yield replace(WRONG_SHAPE, signs=[some_failure(misshapen)])


def repeated_calls(probes: Sequence[Args]) -> Note:
    """Remarks if one call makes the same recursive call twice, and works it out both times."""

    def note(bench: Bench, trials: Sequence[Trial]) -> Mistake | str:
        for call in (call for args in probes for call in _calls(bench, args)):
            worked = [repr((c.name, c.args)) for c in call.children if c.children and _recurs(c)]
            if len(set(worked)) < len(worked):
                return REPEATS_WORK
        return ""

    return note


def practises(technique: str) -> Note:
    """Remarks if the answer does without "recursion", or without a function such as "map"."""

    def note(bench: Bench, trials: Sequence[Trial]) -> str:
        if technique == "recursion":
            used = any(_recurs(call) for one in trials[-3:] for call in _calls(bench, one.args))
        else:
            used = bench.mentions(technique)
        remark = f"The lesson is practising {technique}. Can you also solve it that way?"
        return "" if used else remark

    return note


def _recurs(call: Call) -> bool:
    caller = call.parent
    while caller and caller.name != call.name:
        caller = caller.parent
    return caller is not None
