"""With no mend, find the line that returned the first wrong value, and its variables."""

import dis
import traceback
from types import CodeType, FrameType
from typing import Any, NamedTuple

from wordgames.checking.compare import same
from wordgames.checking.exercise import Trial
from wordgames.checking.first_wrong import WrongCall, find_first_wrong
from wordgames.checking.registry import Registry
from wordgames.checking.trials import Bench
from wordgames.measure import frames
from wordgames.measure.budget import Budget
from wordgames.measure.calls.recorder import record_calls
from wordgames.measure.hooks import is_learners
from wordgames.measure.snapshots import copied, equal
from wordgames.phrases import brief

BUDGET = Budget(steps=3_000)


class Place(NamedTuple):
    code: CodeType
    line: int
    variables: dict[str, Any] = {}
    because: str = ""
    is_judged: bool = False  # whether its call was found wrong, and all below it right


class Return(NamedTuple):
    place: Place
    arguments: dict[str, Any]
    value: Any
    depth: int
    fell_off: bool  # it reached its end, or a `return` with no value


def returns_of(bench: Bench, trial: Trial) -> list[Return]:
    """Each return from the learner's code on this input, in order."""
    returns: list[Return] = []
    stack: list[tuple[FrameType, dict[str, Any]]] = []

    def hook(frame: FrameType, event: str, value: Any) -> None:
        if event == "call" and frames.name_of(frame):
            stack.append((frame, copied(frames.arguments_of(frame))))
        elif event == "return" and stack and stack[-1][0] is frame:
            arguments = stack.pop()[1]
            if frames.is_returning(frame):
                place = Place(frame.f_code, frame.f_lineno, _variables(frame))
                fell_off = value is None and _returns_a_constant(frame)
                returns.append(Return(place, arguments, copied(value), len(stack), fell_off))

    bench.reset()
    frames.run_profiled(bench.function, bench.handed(trial.args), BUDGET, hook)
    return returns


def _variables(frame: FrameType) -> dict[str, Any]:
    values = dict(frame.f_locals).items()
    return {n: copied(v) for n, v in values if n.isidentifier() and n != "self" and not callable(v)}


def _returns_a_constant(frame: FrameType) -> bool:
    steps = [step for step in dis.get_instructions(frame.f_code) if step.offset <= frame.f_lasti]
    return "RETURN_CONST" in steps[-1].opname or steps[-2].opname == "LOAD_CONST"


def crash_site(trial: Trial) -> Place | None:
    error = trial.outcome.error
    stack = list(traceback.walk_tb(error.__traceback__)) if error else []
    for frame, line in reversed(stack):
        if is_learners(frame.f_code) and not frame.f_code.co_name.startswith("<"):
            return Place(frame.f_code, line, _variables(frame), "The error comes from this line.")
    return None


def first_wrong_return(bench: Bench, trial: Trial, registry: Registry) -> Place | None:
    returns = returns_of(bench, trial)
    if "None" in str(trial.outcome.error or brief(trial.got)):
        for one in (one for one in reversed(returns) if one.fell_off and _has_a_return(one)):
            return _explained(one, "ended after this line, and so gave None")
    bench.reset()
    recording = record_calls(bench.function, bench.handed(trial.args), BUDGET)
    wrong = find_first_wrong(bench.function, recording, bench.exercise, registry)
    place = next((n for n, one in enumerate(returns) if wrong and _is_the_call(one, wrong)), None)
    if wrong and place is not None:
        should = f", and should give {brief(bench.exercise.as_taught(wrong.expected))}"
        should *= not bench.exercise.objection  # its reference is one answer of many, or none
        if wrong.certain:
            return _explained(returns[place], "", should)._replace(is_judged=True)
    elif returns and returns[-1].depth == 0:
        place, should = len(returns) - 1, ""
    else:
        return None
    # A call that only hands a helper's result on is not where that result was made.
    while place and _handed_on(returns[place - 1], returns[place], registry):
        place, should = place - 1, ""
    return _explained(returns[place], "", should)


def _has_a_return(one: Return) -> bool:
    """A helper that never returns a value may not be meant to. The answer itself always is."""
    steps = list(dis.get_instructions(one.place.code))
    pairs = zip(steps, steps[1:], strict=False)
    gives = any(b.opname == "RETURN_VALUE" and a.argval is not None for a, b in pairs)
    return gives or one.depth == 0


def _is_the_call(one: Return, wrong: WrongCall) -> bool:
    given = wrong.call.arguments.items()
    asked_alike = all(equal(one.arguments.get(name), value) for name, value in given)
    named_alike = one.place.code.co_name == wrong.call.name
    return named_alike and asked_alike and equal(one.value, wrong.result)


def _handed_on(inner: Return, outer: Return, registry: Registry) -> bool:
    """Was the whole job left to a helper? One that was asked something else may well be right."""
    code, asked = inner.place.code, inner.arguments.values()
    is_helper = inner.depth == outer.depth + 1 and code is not outer.place.code
    has_the_job = code in outer.place.code.co_consts or all(
        any(same(value, given) for given in asked) for value in outer.arguments.values()
    )
    was_found_right = registry.exercise_named(code.co_name)
    return is_helper and has_the_job and not was_found_right and equal(inner.value, outer.value)


def _explained(one: Return, what: str, should: str = "") -> Place:
    call = f"{one.place.code.co_name}({', '.join(map(brief, one.arguments.values()))})"
    what = what or f"gives {brief(one.value)} from this line"
    return one.place._replace(because=f"{call} {what}{should}.")
