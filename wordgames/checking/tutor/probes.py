"""Run a version of the answer on a few small inputs, and say how far it gets."""

import ast
import math
from collections import Counter
from collections.abc import Callable, Sequence
from types import CodeType
from typing import TYPE_CHECKING, Any, NamedTuple

from wordgames.checking import common_mistakes as common
from wordgames.checking import stubs
from wordgames.checking.compare import Args, same, same_shape, shapes_among, weight
from wordgames.checking.exercise import Trial
from wordgames.checking.faults import Fault, find_fault, is_degenerate
from wordgames.checking.plain_values import plain, reduced
from wordgames.checking.trials import GENEROUS, USUAL, Bench, as_function, cases_for
from wordgames.checking.tutor import observe
from wordgames.checking.tutor.code import names_written
from wordgames.checking.tutor.source import Program
from wordgames.checking.tutor.versions import FILE, Versions
from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.copies import as_tuples, equal
from wordgames.measure.runner import arguments_for

if TYPE_CHECKING:
    from wordgames.checking.tutor.candidates import Edit

ORDINARY_PROBES, FAILING_PROBES, DECIDING_PROBES = 12, 5, 3
# The search's work is counted in runs. A long one counts as several.
STEPS_IN_A_RUN, STEPS_IF_THEY_CALL_THE_KIT = 120, 10
RUNS_FOR_A_WHOLE_CHECK = 100
RIGHT, RIGHT_BUT_CHANGES_INPUT = 1, 0.9
CRASHES = [(NameError, 0), (AttributeError, 0.02), (TypeError, 0.04)]  # the shallowest first


class Probe(NamedTuple):
    args: Args
    expected: Any
    steps: int  # what a sound version may take

    @property
    def answer(self) -> str:
        return repr(self.expected)


class Score(NamedTuple):
    grades: list[float]  # for each probe, from 0 for a crash to 1
    total: float  # their average, in which probes that share an answer share one vote
    crash: tuple[str, int] | None  # the function and line of the first

    @property
    def behaviour(self) -> str:
        return repr(self.grades)

    @property
    def is_perfect(self) -> bool:
        return min(self.grades) == RIGHT

    def favours(self, edit: "Edit", earlier: Sequence["Edit"]) -> float:
        """How much likelier this edit is to be the next one, from what is still going wrong."""
        if min(self.grades) == RIGHT_BUT_CHANGES_INPUT:
            return 20 if edit.kind.id == "missing-copy" else 1
        added = sum(one.text.count("\n") for one in earlier if one.line <= edit.line)
        return 2.5 if self.crash and self.crash[1] == edit.line + added else 1


class Probes:
    def __init__(
        self, bench: Bench, program: Program, fault: Fault, trials: Sequence[Trial], seed: int
    ) -> None:
        self.exercise, self.program, self.seed = bench.exercise, program, seed
        self.bench, self.versions, self.fault = bench, Versions(program), fault
        self.is_about_speed = fault.mistake is common.CACHE_UNUSED
        wrong = [trial.args for trial in trials if not trial.right]
        self.fails_only_when_bare = bool(fault.shows and wrong) and all(map(is_degenerate, wrong))
        self.runs = 0
        homes = (str(getattr(value, "__module__", "")) for value in program.given.values())
        calls_the_kit = any(home.startswith("wordgames") for home in homes)
        self._pace = STEPS_IF_THEY_CALL_THE_KIT if calls_the_kit else STEPS_IN_A_RUN
        self.cases = cases_for(self.exercise, seed)
        self._steps = {repr(t.args): t.outcome.work for t in trials if not t.outcome.stopped}
        self._shape_of = shapes_among([trial.expected for trial in trials])
        self.all = self._choose(trials)

    def _choose(self, trials: Sequence[Trial]) -> list[Probe]:
        """The failing example, other failures as unlike it as may be, then ordinary cases."""
        light = self.cases[: max(ORDINARY_PROBES, len(self.cases) // 2)]
        ordinary = light[:3] + light[3 :: 1 + len(light) // ORDINARY_PROBES]
        if self.is_about_speed:
            return [self._one_that_needs_a_memo(trials)]
        failed = [t for t in trials if not t.right and not t.outcome.stopped][:40]
        unlike = {(t.outcome.where, t.got is None): t for t in reversed(failed)}.values()
        failed = [*reversed(unlike), *failed[2 :: 1 + len(failed) // FAILING_PROBES]]
        chosen = [self.fault.trial.args, *(t.args for t in failed[:FAILING_PROBES]), *ordinary]
        return [*map(self._probe, {repr(args): args for args in chosen}.values())]

    def _one_that_needs_a_memo(self, trials: Sequence[Trial]) -> Probe:
        """A case of middling cost that must now be done more cheaply, or else the heavy one."""
        middling = max(trials, key=lambda t: t.outcome.steps * (t.outcome.steps < 4000))
        if middling.outcome.steps > 300 and not any(
            "lru_cache" in d.text for d in self.program.definitions
        ):
            return Probe(middling.args, middling.expected, middling.outcome.steps * 2 // 3)
        return Probe(self.fault.trial.args, self.fault.trial.expected, USUAL.steps)

    def _probe(self, args: Args) -> Probe:
        steps = 60 + 3 * self._steps.get(repr(args), 0) + min(weight(args), 30) ** 2 // 2
        return Probe(args, self.exercise.answer(args), int(steps))

    def has_used(self, runs: int) -> bool:
        return self.runs >= runs or self.bench.allowance.is_spent

    def plain_answers(self) -> list[Any]:
        return [probe.expected for probe in self.all]

    def only_rearranges(self) -> bool:
        """Is each answer just the items of the input, in another order?"""

        def items(values: Sequence[Any]) -> Counter[str]:
            lists = [value for value in values if isinstance(value, list | tuple)]
            return Counter(repr(as_tuples(item)) for one in lists for item in one)

        return all(items(p.args) == items([p.expected]) for p in self.all) and any(
            items(probe.args) for probe in self.all
        )

    def score(self, texts: Sequence[str], to_beat: Score | None = None) -> Score | None:
        """None for nonsense, and for a version that does no better where `to_beat` fails."""
        try:
            codes = self.versions.compiled(texts)
        except SyntaxError:
            return None
        if to_beat:
            deciding = [n for n, grade in enumerate(to_beat.grades) if grade < RIGHT]
            deciding = deciding[:DECIDING_PROBES]
            grades = self._run(codes, [self.all[place] for place in deciding]).grades
            if all(new <= to_beat.grades[n] for n, new in zip(deciding, grades, strict=True)):
                return None
        return self._run(codes, self.all)

    def are_all_met(self, texts: Sequence[str], start: Score) -> bool:
        """Does this version get every probe right? Those that `start` failed go first."""
        try:
            codes = self.versions.compiled(texts)
        except SyntaxError:
            return False
        failing = [p for p, grade in zip(self.all, start.grades, strict=False) if grade < RIGHT]
        return all(self._run(codes, some).is_perfect for some in (failing[:2], self.all))

    def idles_a_test(self, texts: Sequence[str]) -> bool:
        """Has this version more comparisons that always go one way than the answer had?"""

        def idle(texts: Sequence[str]) -> int:
            observer = observe.Observer(texts)
            self._run(observer.codes, probes, observer)
            nodes = [list(ast.walk(ast.parse(text))) for text in texts]
            return sum(
                isinstance(nodes[owner][node], ast.Compare) and len(truths) == 1
                for (owner, node), truths in observer.truths.items()
            )

        probes = [*self.all, *map(self._probe, self.cases[: len(self.cases) // 2 : 4])]
        return idle(texts) > idle([definition.text for definition in self.program.definitions])

    def fails_alike(self, texts: Sequence[str]) -> bool:
        """A copy that needs what the sandbox keeps from it crashes where the answer did not."""
        outcome, results = self._outcome(self.versions.compiled(texts), self.all[:1])
        errors = [type(error) for *_, error in results if error]
        own = self.fault.trial.outcome
        return not outcome.refused and (errors in ([], [type(own.error)]) or bool(own.stopped))

    def changes_a_global(self, texts: Sequence[str]) -> bool:
        """One that the answer itself neither changes nor is written to change."""

        def changed(texts: Sequence[str]) -> set[str]:
            codes = self.versions.compiled(texts)
            return self.versions.globals_changed_by(
                lambda names: self._outcome(codes, self.all, names=names)
            )

        before = [definition.text for definition in self.program.definitions]
        new = changed(texts) - {name for text in before for name in names_written(text)}
        return bool(new and new - changed(before))

    def _outcome(
        self,
        codes: Sequence[CodeType],
        probes: Sequence[Probe],
        observer: observe.Observer | None = None,
        names: dict[str, Any] | None = None,
    ) -> tuple[Outcome, list[tuple[Args, Any, Exception | None]]]:
        """The probes are run in a row, so what one call leaves behind can mislead the next."""
        earlier, given = self.fault.earlier, names or self.versions.names()
        inputs = [*map(plain, [*earlier, *(probe.args for probe in probes)])]
        results: list[tuple[Args, Any, Exception | None]] = []

        def call_each() -> None:
            answer = self.versions.define(codes, given)
            for place, args in enumerate(inputs, -len(earlier)):
                args = arguments_for(answer, args)
                try:
                    got, error = _callable(answer, self.bench)(*args), None
                except Exception as problem:
                    got, error = None, problem
                if place >= 0:
                    results.append((args, got.copy() if type(got) is list else got, error))

        steps = sum(probe.steps for probe in probes) + USUAL.steps // 10 * len(earlier)
        heaviest = min(200, max(weight(probe.args) for probe in probes))
        budget = Budget.of(min(steps, GENEROUS.steps), min(400, 30 + 2 * int(heaviest)))
        outcome = self.versions.runner.run((), budget, observer, through=call_each)
        self.bench.allowance.pay_for(outcome)
        self.runs += 1 + len(probes) // 4 + outcome.work // self._pace
        return outcome, results

    def _run(
        self,
        codes: Sequence[CodeType],
        probes: Sequence[Probe],
        observer: observe.Observer | None = None,
    ) -> Score:
        results = self._outcome(codes, probes, observer)[1]
        grades = [
            self._grade(probe, *result) for probe, result in zip(probes, results, strict=False)
        ]
        grades += [0] * (len(probes) - len(grades))
        errors = [error for _, _, error in results if error]
        votes = Counter(probe.answer for probe in probes)
        total = sum(grade / votes[p.answer] for grade, p in zip(grades, probes, strict=True))
        return Score(grades, total / len(votes), _crash_site(errors[0]) if errors else None)

    def _grade(self, probe: Probe, after: Args, got: Any, error: Exception | None) -> float:
        if error:
            return next((grade for kind, grade in CRASHES if isinstance(error, kind)), 0.06)
        got, expected = reduced(got, probe.expected), probe.expected
        kept = self.exercise.may_change_input or equal(after, probe.args) or same(after, probe.args)
        if self.bench.matches(probe.args, got, expected):
            return RIGHT if kept else RIGHT_BUT_CHANGES_INPUT
        if got is None or not same_shape(got, self._shape_of(expected)):
            return 0.1
        if isinstance(expected, list | tuple) and isinstance(got, list | tuple) and expected:
            agree = sum(map(same, got, expected)) / max(len(got), len(expected))
            return 0.3 + 0.2 * agree + 0.05 * (len(got) == len(expected))
        return 0.3

    def observe(self) -> tuple[dict[observe.Position, str], Callable[[int, int], float]]:
        """The kind of each expression, and how suspect each line of each definition is.

        A line is suspect if the failing probes pass through it and the others do not: Ochiai's
        measure. The line of a crash is more so.
        """
        texts = [definition.text for definition in self.program.definitions]
        lines = [[getattr(node, "lineno", 0) for node in ast.walk(ast.parse(t))] for t in texts]
        observer, failures = observe.Observer(texts), 0
        visits: Counter[tuple[int, int]] = Counter()
        failing_visits: Counter[tuple[int, int]] = Counter()
        for probe in self.all:
            observer.visited = set()
            score = self._run(observer.codes, [probe], observer)
            visited = {(owner, lines[owner][node]) for owner, node in observer.visited}
            visits.update(visited)
            if not score.is_perfect:
                failures += 1
                failing_visits.update(visited)
        where = self.fault.trial.outcome.where if self.fault.trial.outcome.error else None

        called = {owner for owner, _ in visits}

        def suspicion(owner: int, line: int) -> float:
            definition = self.program.definitions[owner]
            if not visits[owner, line]:  # never reached, or a line such as `break`
                return 0.5 if owner in called else 0.05
            ochiai = failing_visits[owner, line] / math.sqrt(visits[owner, line] * failures or 1)
            crashed = where and where.number == definition.first_line + line - 1
            return (0.15 + ochiai) * (1.6 if crashed else 1)

        return observer.values, suspicion

    def passes_the_whole_check(self, texts: Sequence[str]) -> bool:
        """On cases that the search has not met, too. One that it fails becomes a probe."""
        self.runs += RUNS_FOR_A_WHOLE_CHECK
        answer = self.versions.answer(texts)
        if answer is None or stubs.why_not_started(answer, self.exercise):
            return False
        bench = Bench(answer, self.exercise, allowance=self.bench.allowance)
        fresh = cases_for(self.exercise, 0 if self.seed else 1)
        known = set(map(repr, self.cases))
        wrong = bench.first_wrong([args for args in fresh if repr(args) not in known])
        if wrong is None:
            evidence = bench.run(self.seed)
            if find_fault(bench, evidence) is None:
                return not bench.allowance.is_spent  # or else some of its cases were not tried
            spent = [*evidence.trials, *filter(None, [evidence.too_slow])]
            self.runs += sum(trial.outcome.steps for trial in spent) // (2 * STEPS_IN_A_RUN)
            wrong = next((trial for trial in evidence.trials if not trial.right), None)
        if wrong:
            self.all.append(self._probe(wrong.args))
        return False


def _callable(answer: Any, bench: Bench) -> Any:
    return as_function(answer, bench.exercise) if isinstance(answer, type) else answer


def _crash_site(error: Exception) -> tuple[str, int] | None:
    site, step = None, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename.startswith(FILE):
            site = step.tb_frame.f_code.co_name, step.tb_lineno
        step = step.tb_next
    return site
