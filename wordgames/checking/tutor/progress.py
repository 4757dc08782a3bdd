"""Say how far a wrong answer has got, and what defeats its idea. All of it is read off its runs."""

import ast
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from wordgames.checking.compare import Args, holds, is_number, same
from wordgames.checking.exercise import Mistake, Trial
from wordgames.checking.plain_values import plain
from wordgames.checking.trials import GENEROUS, Bench
from wordgames.checking.tutor.code import parameters
from wordgames.checking.tutor.probes import RIGHT_BUT_CHANGES_INPUT, WRONG, Probe, Probes, Result
from wordgames.checking.tutor.solution import Case, Solution, written
from wordgames.measure.runner import run
from wordgames.phrases import brief, listed

ENOUGH_FAILURES = 12  # of one case, after which no more of its inputs are run again
FEWEST_TO_CALL_RIGHT = 12  # inputs, of a case that is no base case


class Progress(NamedTuple):
    sentence: str = ""
    base_cases_are_right: bool | None = None  # None where it is not known


class _Group(NamedTuple):
    """The inputs that fall in one case of the solution."""

    when: str  # nothing, for the inputs that are left
    is_base: bool
    verdicts: list[bool]


def by_cases(probes: Probes, solution: Solution, trials: Sequence[Trial]) -> Progress:
    """A base case is judged as it stands, and a recursive one a level at a time."""
    cases, names = solution.cases(), _own_names(probes, solution)
    if not cases or not names:
        return Progress()
    groups = [_Group(f"when `{written(one.test, names)}`", one.is_base, []) for one in cases]
    groups.append(_Group("", False, []))
    inputs = list({repr(p.args): p.args for p in probes.all}.values())
    known = set(map(repr, inputs))
    inputs += [trial.args for trial in trials if repr(trial.args) not in known]
    right = {repr(trial.args) for trial in trials if trial.right}
    codes, doubts_a_base = probes.versions.compiled(probes.program.texts), False
    for place, args in zip(_cases_of(inputs, cases, solution), inputs, strict=False):
        group, is_right = groups[place], repr(args) in right
        if not is_right and group.verdicts.count(False) < ENOUGH_FAILURES:
            by_level = bool(probes.oracle) and not group.is_base
            (result,) = probes.results(codes, [probes.probe(args)._replace(is_one_level=by_level)])
            is_right = result.grade >= RIGHT_BUT_CHANGES_INPUT
            # It gave a wrong value at once, so what the learner takes for a base case is wrong.
            is_at_once = by_level and probes.oracle and not probes.oracle.was_called
            doubts_a_base |= bool(is_at_once and not is_right and not result.error)
        group.verdicts.append(is_right)
    groups = [group for group in groups if group.verdicts]
    progress = _said(groups, is_by_level=bool(probes.oracle))
    return Progress() if doubts_a_base and progress.base_cases_are_right else progress


def _said(groups: list[_Group], is_by_level: bool) -> Progress:
    """Each case takes only the inputs that the earlier ones have left, as in a chain of elifs."""
    bases = [one for one in groups if one.is_base]
    others = [one for one in groups if not one.is_base]
    wrong = [one for one in groups if not all(one.verdicts)]
    if not wrong:
        return Progress()
    are_bases_right = not any(one.is_base for one in wrong) if bases else None
    if len(wrong) == len(groups):
        return Progress("", are_bases_right)
    sentences, lead = [], "On the inputs tried"
    if are_bases_right:
        where = "in the base cases: " if is_by_level else ""
        sentences += [f"{lead}, it is right {where}{listed(one.when for one in bases)}."]
        lead = "Past those, on the inputs tried"
    elif bases:
        whens = listed(one.when for one in wrong if one.is_base)
        sentences += [f"It can go wrong in a base case: {whens}."]
        lead = "Past the base cases, on the inputs tried"
    right = [one for one in others if all(one.verdicts)]
    is_telling = are_bases_right is not False or right == others
    if right and is_telling and all(len(one.verdicts) >= FEWEST_TO_CALL_RIGHT for one in right):
        lead += ", and given right answers by its own calls" if is_by_level else ""
        clauses = [f"{_verdict(one.verdicts)} {one.when}".strip() for one in others]
        sentences += [
            f"{lead}, it is {'right' if right == others else '; otherwise '.join(clauses)}."
        ]
    if are_bases_right and not is_by_level:  # it has none of its own, or none that we can judge
        are_bases_right = None
    return Progress(" ".join(sentences), are_bases_right)


def _verdict(verdicts: list[bool]) -> str:
    if all(verdicts):
        return "right"
    return "sometimes wrong" if any(verdicts) or len(verdicts) > ENOUGH_FAILURES else "wrong"


def _own_names(probes: Probes, solution: Solution) -> dict[str, str]:
    own = [one for one in probes.program.definitions if one.name == probes.program.name]
    function = ast.parse(own[0].text).body[0] if own else None
    if not isinstance(function, ast.FunctionDef):
        return {}
    return dict(zip(parameters(solution.tree), parameters(function), strict=False))


def _cases_of(inputs: list[Args], cases: list[Case], solution: Solution) -> list[int]:
    """For each input, the place of the first test that is true of it."""
    branches = "".join(f"{n} if ({written(one.test)}) else " for n, one in enumerate(cases))
    text = f"lambda {', '.join(parameters(solution.tree))}: {branches}{len(cases)}"
    case_of = eval(compile(text, __file__, "eval"), dict(solution.function.__globals__))
    return run(lambda: [case_of(*plain(args)) for args in inputs], (), GENEROUS).value or []


def one_level(probes: Probes, solution: Solution) -> Mistake | None:
    """A call that goes wrong though all its inner calls are answered rightly."""
    if not probes.oracle:
        return None
    codes, name = probes.versions.compiled(probes.program.texts), probes.bench.name
    failing = {repr(p.args) for p in probes.all if not probes.was_right(p.args)}
    for probe in (one for one in probes.all if one.is_one_level and repr(one.args) in failing):
        (result,) = probes.results(codes, [probe])
        asked = list(probes.oracle.asked)
        if probes.oracle.has_declined or not WRONG <= result.grade < RIGHT_BUT_CHANGES_INPUT:
            continue
        needed = probes.oracle.asked_by_the_solution(probe.args)
        calls = listed(dict.fromkeys(_call(name, args) for args in asked), 3)
        if asked and all(one in needed for one in asked):
            for lacking in (one for one in needed if one not in asked):
                message = (
                    f"{_call(name, probe.args)} asks only about {calls}. It never asks about "
                    f"{_call(name, lacking)}, which gives {_answer(probes, lacking)}. "
                    "Which choice does that stand for?"
                )
                return Mistake("missing-choice", message)
        if asked:
            return Mistake("wrong-step", _wrong_step(probes, probe, result, asked))
        message = f"{_call(name, probe.args)} gives {brief(result.got)} without calling itself. "
        if needed:
            message += "Which line answers it? Can this input be answered at once?"
        else:
            message += "Which line answers it, and what should that give?"
        return Mistake("wrong-base-case", message)
    return None


def _wrong_step(probes: Probes, probe: Probe, result: Result, asked: list[Args]) -> str:
    name = probes.bench.name
    answers = [f"{_call(name, args)} giving {_answer(probes, args)}" for args in asked[:2]]
    return (
        f"Suppose that its own calls were all right, with {listed(dict.fromkeys(answers))}. "
        f"{_call(name, probe.args)} would still give {brief(result.got)}, and not "
        f"{_answer(probes, probe.args)}. Are those the right questions, and rightly put together?"
    )


def _call(name: str, args: Args) -> str:
    return f"`{name}({', '.join(brief(one, 40) for one in args)})`"


def _answer(probes: Probes, args: Args) -> str:
    return brief(probes.exercise.answer(args))


def what_misleads(bench: Bench, trial: Trial) -> str:
    """An item that makes no difference to the right answer, but does to theirs."""
    if trial.outcome.error or trial.outcome.stopped or not is_number(trial.got):
        return ""
    for item, fewer in _with_one_less(trial.args):
        if bench.exercise.valid and not bench.exercise.allows(fewer):
            continue
        other = bench.attempt(fewer)
        if other.right and holds(same, other.expected, trial.expected):
            return (
                f"Leave {brief(item)} out of that input, and the right answer is still "
                f"{brief(trial.expected)}, which yours then finds. "
                f"What does yours do with {brief(item)}?"
            )
    return ""


def _with_one_less(args: Args) -> Iterator[tuple[Any, Args]]:
    for place, items in enumerate(args):
        if isinstance(items, list) and 1 < len(items) <= 8:
            for n, item in enumerate(items):
                if items.count(item) == 1:
                    yield item, (*args[:place], items[:n] + items[n + 1 :], *args[place + 1 :])
