"""Run a version of the answer on a few small inputs, and say how far it gets."""

import marshal
from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from contextlib import suppress
from statistics import mean
from traceback import clear_frames
from types import CodeType
from typing import Any, NamedTuple

from wordgames.checking import common_mistakes as common
from wordgames.checking import stubs
from wordgames.checking.behaviour import LINES, RETURNED, Behaviour, parts_of
from wordgames.checking.compare import Args, same, same_shape, shapes_among, weight
from wordgames.checking.exercise import Trial
from wordgames.checking.faults import Fault, find_fault
from wordgames.checking.plain_values import plain
from wordgames.checking.scripts import script_in
from wordgames.checking.trials import GENEROUS, USUAL, Bench, as_function, cases_for
from wordgames.checking.tutor.code import names_written
from wordgames.checking.tutor.observe import Observer, Seen
from wordgames.checking.tutor.one_level import Oracle
from wordgames.checking.tutor.source import Program
from wordgames.checking.tutor.versions import Versions
from wordgames.measure.budget import Budget
from wordgames.measure.copies import ATOMS, as_tuples, equal
from wordgames.measure.runner import arguments_for
from wordgames.phrases import brief

ORDINARY_PROBES, FAILING_PROBES, DECIDING_PROBES = 9, 5, 4
FURTHER_FAILURES, FRESH_CASES = 25, 60  # tried before a whole check is spent on a version
MOST_STOPS = 2  # after so many runaways, the other probes are taken to be lost too
# The search's work is counted in runs. A long one counts as several.
STEPS_IN_A_RUN, STEPS_IF_THEY_CALL_THE_KIT = 200, 10
RUNS_FOR_A_WHOLE_CHECK = 100
LONGEST_KEPT = 1_000  # items of a wrong result
RIGHT, RIGHT_BUT_CHANGES_INPUT = 1, 0.9
WRONG, MISSHAPEN, CRASHED, STOPPED = 0.3, 0.12, 0.05, 0.03


class Probe(NamedTuple):
    args: Args
    expected: Any
    steps: int  # what a sound version may take
    depth: int
    stored: bytes | None  # the arguments, in a form that is quick to copy
    is_one_level: bool = False  # whether its inner calls are answered from the reference

    def fresh_args(self) -> Args:
        return marshal.loads(self.stored) if self.stored else plain(self.args)  # type: ignore[no-any-return]


class Result(NamedTuple):
    grade: float
    got: Any = None
    error: BaseException | None = None
    args_after: Args = ()

    @property
    def behaviour(self) -> Hashable:
        if self.error:
            return str(self.error)
        return self.grade, self.got if type(self.got) in ATOMS else brief(self.got, 200)


class Score(NamedTuple):
    results: list[Result]  # for each probe
    total: float  # their average grade, in which probes that share an answer share one vote
    is_perfect: bool
    is_idle: bool  # it always gives the same, or hands an argument back: right only by luck


class Probes:
    def __init__(
        self, bench: Bench, program: Program, fault: Fault, trials: Sequence[Trial], seed: int
    ) -> None:
        self.exercise, self.program, self.seed = bench.exercise, program, seed
        self.bench, self.versions, self.fault = bench, Versions(program), fault
        self.is_about_speed = fault.mistake is common.CACHE_UNUSED
        self.runs = 0
        self.was_refused = False  # whether the sandbox has kept a version from something
        homes = (str(getattr(value, "__module__", "")) for value in program.given.values())
        calls_the_kit = any(home.startswith("wordgames") for home in homes)
        self._pace = STEPS_IF_THEY_CALL_THE_KIT if calls_the_kit else STEPS_IN_A_RUN
        self._trials = {repr(trial.args): trial for trial in trials}
        self._shape_of = shapes_among([trial.expected for trial in trials])
        self._failed = [t for t in trials if not t.right and not t.outcome.stopped]
        can_judge = not self.is_about_speed and not fault.earlier
        self.oracle = Oracle.of(self.exercise, program) if can_judge else None
        self.all = self._choose(trials)
        if self.oracle:
            self.all += [probe._replace(is_one_level=True) for probe in self.all]
        self._votes: list[float] = []

    def _choose(self, trials: Sequence[Trial]) -> list[Probe]:
        """The failing example, other failures as unlike it as may be, then ordinary cases."""
        if self.is_about_speed:
            return [self._one_that_needs_a_memo(trials)]
        was_cut_short = not trials or trials[-1].outcome.stopped
        cases = cases_for(self.exercise, self.seed) if was_cut_short else [t.args for t in trials]
        light = cases[: max(ORDINARY_PROBES, min(100, len(cases) // 2))]
        ordinary = light[:3] + light[3 :: 1 + len(light) // ORDINARY_PROBES]
        failed = self._failed[:40]
        unlike = {(t.outcome.where, t.got is None): t for t in reversed(failed)}.values()
        failed = [*reversed(unlike), *failed[2 :: 1 + len(failed) // FAILING_PROBES]]
        chosen = [self.fault.trial.args, *(t.args for t in failed[:FAILING_PROBES]), *ordinary]
        return [*map(self.probe, {repr(args): args for args in chosen}.values())]

    def _one_that_needs_a_memo(self, trials: Sequence[Trial]) -> Probe:
        """A case of middling cost that must now be done more cheaply, or else the heavy one."""
        middling = max(trials, key=lambda t: t.outcome.steps if t.outcome.steps < 4000 else 0)
        is_limited = any("lru_cache" in one.text for one in self.program.definitions)
        if middling.outcome.steps > 300 and not is_limited:
            return self.probe(middling.args)._replace(steps=middling.outcome.steps * 2 // 3)
        return self.probe(self.fault.trial.args)._replace(steps=USUAL.steps)

    def probe(self, args: Args) -> Probe:
        known, size, stored = self._trials.get(repr(args)), weight(args), None
        taken = known.outcome.work if known and not known.outcome.stopped else 0
        with suppress(ValueError):  # it holds an object
            stored = marshal.dumps(args, 2)  # the last version that shares no list between places
        return Probe(
            args,
            known.expected if known else self.exercise.answer(args),
            int(60 + 3 * taken + min(size, 30) ** 2 // 2),
            int(min(400, 30 + 2 * size)),
            stored,
        )

    def was_right(self, args: Args) -> bool:
        """As far as is known, of the answer itself."""
        known = self._trials.get(repr(args))
        return args != self.fault.trial.args and (known is None or known.right)

    def has_used(self, runs: int) -> bool:
        return self.runs >= runs or self.bench.allowance.is_spent

    def only_rearranges(self) -> bool:
        """Is each answer just the items of the input, in another order?"""

        def items(values: Sequence[Any]) -> Counter[str]:
            lists = [value for value in values if isinstance(value, list | tuple)]
            return Counter(repr(as_tuples(item)) for one in lists for item in one)

        is_all_there = all(items(probe.args) == items([probe.expected]) for probe in self.all)
        return is_all_there and any(items(probe.args) for probe in self.all)

    def compiled(self, texts: Sequence[str]) -> list[CodeType] | None:
        """None if an edit has made nonsense."""
        self.runs += 1
        try:
            return self.versions.compiled(texts)
        except SyntaxError:
            return None

    def score(self, texts: Sequence[str]) -> Score | None:
        codes = self.compiled(texts)
        if codes is None:
            return None
        if len(self._votes) != len(self.all):
            answers = [repr(probe.expected) for probe in self.all]
            self._votes = [1 / answers.count(one) / len(set(answers)) for one in answers]
        results = self.results(codes, self.all)
        total = sum(one.grade * vote for one, vote in zip(results, self._votes, strict=True))
        whole = [pair for pair in zip(self.all, results, strict=True) if not pair[0].is_one_level]
        return Score(results, total, all(one.grade == RIGHT for _, one in whole), _is_idle(whole))

    def deciding(self, score: Score) -> list[int]:
        """The places of a few probes that it fails, in as many different ways as may be."""
        failing = [n for n, result in enumerate(score.results) if result.grade < RIGHT]
        ways = {(self.all[n].is_one_level, score.results[n].grade): n for n in reversed(failing)}
        spread = failing[1 :: 1 + len(failing) // DECIDING_PROBES]
        return sorted(list(dict.fromkeys([*reversed(ways.values()), *spread]))[:DECIDING_PROBES])

    def is_perfect(self, texts: Sequence[str]) -> bool:
        """The failing example goes first, since most versions get no further."""
        codes, whole = self.compiled(texts), [p for p in self.all if not p.is_one_level]
        return codes is not None and not any(
            self._first_wrong(codes, some) for some in (whole[:3], whole[3:])
        )

    def _first_wrong(self, codes: Sequence[CodeType], probes: Sequence[Probe]) -> Probe | None:
        results = self.results(codes, probes, most_stops=1)
        return next((p for p, one in zip(probes, results, strict=True) if one.grade < RIGHT), None)

    def results(
        self,
        codes: Sequence[CodeType],
        probes: Sequence[Probe],
        observer: Observer | None = None,
        names: Mapping[str, Any] = {},
        most_stops: int = MOST_STOPS,
    ) -> list[Result]:
        """`names` are given to the code besides its own."""
        results: list[Result] = []
        for is_one_level in (False, True):
            group = [probe for probe in probes if probe.is_one_level == is_one_level]
            done: list[Result] = []
            for _ in range(most_stops):
                if len(done) < len(group):
                    given = self.versions.names() | dict(names)
                    done += self._run(codes, group[len(done) :], observer, given)
            done += [Result(STOPPED)] * (len(group) - len(done))
            results += done
        places = sorted(range(len(probes)), key=lambda place: probes[place].is_one_level)
        return [result for _, result in sorted(zip(places, results, strict=True))]

    def _run(
        self,
        codes: Sequence[CodeType],
        probes: Sequence[Probe],
        observer: Observer | None,
        names: dict[str, Any],
    ) -> list[Result]:
        """Up to the first that runs away. They are run in a row, so one can mislead the next."""
        earlier = [(plain(args), self.exercise.answer(args)) for args in self.fault.earlier]
        calls = []
        inputs = [probe.fresh_args() for probe in probes]

        def call_each() -> None:
            answer = self.versions.define(codes, names)
            for args, expected in earlier:
                self._call(answer, args, expected)
            for probe, args in zip(probes, inputs, strict=True):
                if self.oracle and probe.is_one_level:
                    names[self.program.name] = self.oracle.beneath(answer, probe.args)
                calls.append(self._call(answer, args, probe.expected))

        steps = sum(probe.steps for probe in probes) + USUAL.steps // 10 * len(earlier)
        budget = Budget.of(min(steps, GENEROUS.steps), max(probe.depth for probe in probes))
        outcome = self.versions.runner.run((), budget, observer, through=call_each)
        self.bench.allowance.pay_for(outcome)
        for error in (error for *_, error in calls if error):  # or it keeps the run's values alive
            clear_frames(error.__traceback__)
            if isinstance(error, AttributeError):
                error.obj = None
        self.runs += (1 + len(probes)) // 4 + outcome.work // self._pace
        self.was_refused |= outcome.refused
        results = [self._graded(probe, *call) for probe, call in zip(probes, calls, strict=False)]
        return results if len(results) == len(probes) else [*results, Result(STOPPED)]

    def _call(self, answer: Any, args: Args, expected: Any) -> tuple[Args, Any, Exception | None]:
        args = arguments_for(answer, args)
        try:
            function = as_function(answer, self.exercise) if isinstance(answer, type) else answer
            return args, self.exercise.call(function, args, expected), None
        except RecursionError:
            raise
        except Exception as error:
            return args, None, error

    def _graded(self, probe: Probe, after: Args, got: Any, error: Exception | None) -> Result:
        if error:
            return Result(CRASHED, None, error, after)
        expected = probe.expected
        if self.bench.matches(probe.args, got, expected):
            grade = RIGHT_BUT_CHANGES_INPUT if self._spoiled(probe, after) else RIGHT
        elif got is None or not same_shape(got, self._shape_of(expected)):
            grade = MISSHAPEN
        else:
            grade = WRONG + 0.3 * _nearness(got, expected)
        is_long = grade < RIGHT and type(got) in (list, tuple, str) and len(got) > LONGEST_KEPT
        return Result(grade, got[:LONGEST_KEPT] if is_long else got, None, after)

    def _spoiled(self, probe: Probe, after: Args) -> list[Any]:
        """The arguments that it has changed, and was not to."""
        if self.exercise.allows_changes or equal(after, probe.args):
            return []
        return [now for now, was in zip(after, probe.args, strict=False) if not same(now, was)]

    def observe(
        self, texts: Sequence[str], watched: Collection[int]
    ) -> tuple[dict[int, Seen], list[Result]]:
        """What each of the watched definitions does, and what each probe comes to."""
        observer, results, stops = Observer(texts, self.versions.compiled(texts), watched), [], 0
        for probe in self.all:
            is_lost = stops >= MOST_STOPS and not probe.is_one_level
            result = Result(STOPPED)
            if not is_lost:
                (result,) = self._run(observer.codes, [probe], observer, self.versions.names())
            stops += result.grade == STOPPED
            observer.end_run(
                failed=result.grade < RIGHT,
                lacks_a_value=_lacking(probe, result),
                stopped=result.grade == STOPPED,
                error=None if probe.is_one_level else result.error,
                spoiled=self._spoiled(probe, result.args_after),
            )
            results.append(result)
        return observer.seen, results

    def fails_alike(self, score: Score) -> bool:
        """A copy that needs what the sandbox keeps from it crashes where the answer did not."""
        error, own = score.results[0].error, self.fault.trial.outcome
        crashes_alike = error is None or type(error) is type(own.error) or bool(own.stopped)
        return crashes_alike and not self.was_refused and not score.is_perfect

    def changes_a_global(self, texts: Sequence[str]) -> bool:
        """One that the answer itself neither changes nor is written to change."""

        def changed(texts: Sequence[str]) -> set[str]:
            whole = [probe for probe in self.all if not probe.is_one_level]
            codes = self.versions.compiled(texts)
            return self.versions.globals_changed_by(
                lambda names: self._run(codes, whole, None, names)
            )

        before = self.program.texts
        new = changed(texts) - {name for text in before for name in names_written(text)}
        return bool(new and new - changed(before))

    def passes_further_failures(self, texts: Sequence[str]) -> bool:
        """More of the inputs that the answer failed. One that it fails too becomes a probe."""
        quick = [trial.args for trial in self._failed if trial.outcome.work < STEPS_IN_A_RUN]
        return self._passes(texts, quick[:: 1 + len(quick) // FURTHER_FAILURES])

    def _passes(self, texts: Sequence[str], cases: Sequence[Args]) -> bool:
        """A case that is slow is passed over."""
        probes = [self.probe(args) for args in cases]
        results = self.results(self.versions.compiled(texts), probes, most_stops=1)
        wrong = [p for p, one in zip(probes, results, strict=True) if STOPPED < one.grade < RIGHT]
        self.all += wrong[:1]
        return not wrong

    def passes_the_whole_check(self, texts: Sequence[str]) -> bool:
        """On cases that the search has not met, too. One that it fails becomes a probe."""
        self.runs += RUNS_FOR_A_WHOLE_CHECK
        answer = self.versions.answer(texts)
        if answer is None or stubs.why_not_started(answer, self.exercise):
            return False
        fresh = cases_for(self.exercise, 0 if self.seed else 1)
        fresh = [args for args in fresh if repr(args) not in self._trials]
        if not self._passes(texts, fresh[: 2 * FRESH_CASES : 2]):
            return False
        bench = Bench(answer, self.exercise, allowance=self.bench.allowance)
        evidence = bench.run(self.seed)
        if find_fault(bench, evidence) is None:
            return not bench.allowance.is_spent  # or else some of its cases were not tried
        spent = [*evidence.trials, *filter(None, [evidence.too_slow])]
        self.runs += sum(trial.outcome.steps for trial in spent) // (2 * STEPS_IN_A_RUN)
        self.all += [self.probe(trial.args) for trial in evidence.trials if not trial.right][:1]
        return False


def _is_idle(runs: Sequence[tuple[Probe, Result]]) -> bool:
    ended = [(probe.args, one.got) for probe, one in runs if one.grade > CRASHED]
    if 2 * len(ended) <= len(runs):
        return False
    places = range(min(len(args) for args, _ in ended))
    return all(equal(got, ended[0][1]) for _, got in ended) or any(
        all(equal(got, args[place]) for args, got in ended) for place in places
    )


def _lacking(probe: Probe, result: Result) -> str | None:
    """What gave None where a value is wanted: a method by its name, or "" for the answer."""
    got, expected, name = result.got, probe.expected, ""
    if (script := script_in(probe.args)) and (done := parts_of(got).get(LINES)):
        last = len(done) - 1
        got, expected, name = done[last], expected.parts[LINES][last], script.lines[last].action
    is_none = parts_of(got).get(RETURNED, ...) is None and not result.error
    return name if is_none and parts_of(expected).get(RETURNED) is not None else None


def _nearness(got: Any, expected: Any) -> float:
    """Of two collections: whether they have the same items, in the same places, and as many."""
    if isinstance(expected, Behaviour):
        mine = parts_of(got)
        return mean(_nearness(mine.get(name), part) for name, part in expected.parts.items())
    if not isinstance(expected, list | tuple | str) or not isinstance(got, list | tuple | str):
        return 0
    longer = max(len(got), len(expected), 1)
    placed = sum(map(equal, got, expected))
    shared = sum(any(equal(one, other) for other in got[:20]) for one in expected[:20])
    return (placed + shared + min(len(got), len(expected))) / (3 * longer)
