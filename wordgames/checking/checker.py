"""Judge an answer: try it, name the mistake if we are sure, and show the smallest failure."""

import inspect
from collections.abc import Sequence
from dataclasses import replace

from wordgames.checking import common_mistakes as common
from wordgames.checking import error_messages, stubs
from wordgames.checking.compare import Args, weight
from wordgames.checking.exercise import Exercise, Function, Mistake, Trial
from wordgames.checking.mistake_patterns import failures, signs_of
from wordgames.checking.report import Report
from wordgames.checking.trials import Bench, as_function, cases_for
from wordgames.phrases import brief

_STOPPED = {
    "steps": "It was still running after {steps:,} calls and loop turns, so it was stopped.",
    "depth": "It kept calling itself, hundreds of calls deep, so it was stopped.",
    "size": "A list, string or number kept growing, so it was stopped.",
    "input": "It calls input(). Use the arguments instead: nobody is there to type.",
    "exit": "It calls exit(), which would end the whole notebook. Use return to leave a function.",
}


def examine(function: Function, exercise: Exercise, seed: int = 0, name: str = "") -> Report:
    """The report on one answer. `name` is what the learner calls it, if not its own name."""
    function = as_function(function, exercise)
    examiner = _Examiner(Bench(function, exercise), name)
    if stubs.does_nothing(function):
        return examiner.not_started("Write your answer, run its cell, then run this one again.")
    if exercise.starter and stubs.is_unchanged(function, exercise.starter):
        return examiner.not_started("This is still the broken code. Mend it, then check again.")
    try:
        report = examiner.verdict(seed)
    finally:
        examiner.bench.memory.restore()
    if not report and stubs.has_gap(function):
        return examiner.not_started("There is still a ... to fill in.")
    return report


class _Examiner:
    def __init__(self, bench: Bench, name: str) -> None:
        self.bench, self.exercise = bench, bench.exercise
        self.name = getattr(bench.function, "__name__", "")
        if inspect.ismethod(bench.function):
            self.name = f"{type(bench.function.__self__).__name__}().{self.name}"
        elif name or not self.name.isidentifier():
            self.name = name or self.exercise.id
        ask = ("For a hint", f'hint("{self.exercise.id}")')
        self.hint = (ask,) if self.exercise.hints else ()

    def verdict(self, seed: int) -> Report:
        bench, exercise = self.bench, self.exercise
        trials = list(bench.trials(cases_for(exercise, seed)))
        for trial in trials:
            if trial.outcome.kit_calls.intersection(exercise.kit):
                report = self.failed(trial, common.USES_THE_KIT, "It is not your own answer.")
                return replace(report, got="", expected="", next_steps=self.hint)
        if exercise.objection and not trials[0].right:
            return self.not_broken(trials[0])
        if reason := trials[-1].outcome.stopped:
            endless = reason not in ("input", "exit")
            return self.failed(trials[-1], common.NEVER_STOPS if endless else None)
        if leak := bench.leak(trials):
            return self.leaked(*leak)
        if not failures(trials):
            trials += bench.larger_trials(seed)
        if any(not trial.right or trial.changed_input for trial in trials):
            return self.diagnose(trials)
        if exercise.workload:
            trial = bench.workload_trial(exercise.workload)
            if trial.outcome.stopped:
                headline = "It is right on small inputs, but this one takes far too many calls."
                return replace(self.failed(trial, common.CACHE_UNUSED, headline), line="")
            if not trial.right:
                return self.diagnose([*trials, trial])
        return self.passed(trials)

    def diagnose(self, trials: Sequence[Trial]) -> Report:
        bench = self.bench
        altered = [trial for trial in trials if trial.changed_input]
        # Sorting the input is harmless to the result, so there a wrong result is explained first.
        if all(sorted(repr(t.args)) == sorted(repr(t.args_after)) for t in altered):
            for mistake in (*self.exercise.mistakes, *common.mistakes_of_form(bench, trials)):
                for sign in signs_of(mistake, self.exercise):
                    if sign(trials) and (shown := self.smallest_showing(trials, sign)):
                        return self.failed(shown, mistake)
        if altered:
            trial = bench.smallest(altered[0], lambda trial: trial.changed_input)
            report = self.failed(trial, common.CHANGES_INPUT, "It changes what it was given.")
            after = f"Afterwards the arguments are {', '.join(map(brief, trial.args_after))}."
            return replace(report, headline=f"{report.headline} {after}", got="", expected="")
        return self.failed(self.smallest_showing(trials, bool) or failures(trials)[0], None)

    def smallest_showing(self, trials: Sequence[Trial], sign: Function) -> Trial | None:
        def shows(trial: Trial) -> bool:
            return not trial.right and not trial.outcome.stopped and sign([trial])

        starts = [trial for trial, _ in zip(filter(shows, trials), range(3), strict=False)]
        shrunk = [self.bench.smallest(trial, shows) for trial in starts]
        return min(shrunk, key=lambda trial: weight(trial.args), default=None)

    def call(self, args: Args) -> str:
        return f"{self.name}({', '.join(map(repr, self.bench.handed(args)))})"

    def failed(self, trial: Trial, mistake: Mistake | None, headline: str = "") -> Report:
        outcome, exercise = trial.outcome, self.exercise
        got, line = brief(trial.got, 600), ""
        if outcome.stopped:
            got, summary = (
                "nothing, before it was stopped",
                _STOPPED[outcome.stopped].format(steps=outcome.steps - 1),
            )
        elif outcome.error:
            got = error_messages.describe(outcome.error)
            summary = f"It stops with an error. {error_messages.meaning(outcome.error)}".strip()
        elif trial.got is None and outcome.printed:
            summary = "It prints, but printing is not returning."
        else:
            summary = "It gives a wrong answer on this input."
        if where := outcome.where:
            line = f"line {where.number}, in {where.function}: {where.text}".rstrip(": ")
        watched = [self.name, *map(repr, self.bench.handed(trial.args))]
        if self.name not in (exercise.id, *exercise.aliases):
            watched.append(f'exercise="{exercise.id}"')
        section = (exercise.lesson, exercise.section) if exercise.lesson else None
        return Report(
            exercise.id,
            "failed",
            headline or summary,
            mistake=mistake.id if mistake else None,
            example=self.bench.handed(trial.args),
            calls=(self.call(trial.args),),
            got=got,
            expected=brief(exercise.as_taught(trial.expected), 600),
            line=line,
            advice=mistake.message if mistake else "",
            reteach=(mistake and (mistake.reteach or exercise.rereading.get(mistake.id)))
            or section,
            next_steps=(("To watch it, call by call", f"trace({', '.join(watched)})"), *self.hint),
        )

    def leaked(self, earlier: list[Args], trial: Trial) -> Report:
        in_dictionary = any(isinstance(kept, dict) for kept in self.bench.memory.changed())
        cached = self.exercise.workload or in_dictionary or self.bench.memory.caches
        mistake = common.CACHE_LEAKS if cached else common.KEEPS_OLD_RESULTS
        report = self.failed(
            trial, mistake, "The last call is right by itself, but not after another."
        )
        calls = (*map(self.call, earlier), *report.calls)
        return replace(report, calls=calls, next_steps=self.hint)

    def not_broken(self, trial: Trial) -> Report:
        """The reply to a break-it exercise, which must not show an input that works."""
        assert self.exercise.objection
        report = replace(self.failed(trial, None), expected="", next_steps=self.hint)
        if trial.outcome.stopped:
            return replace(report, advice="Search in another cell, and return just what you found.")
        if trial.outcome.error:
            return report
        return replace(report, headline=self.exercise.objection(trial.got))

    def not_started(self, headline: str) -> Report:
        return Report(self.exercise.id, "not started", headline, next_steps=self.hint)

    def passed(self, trials: Sequence[Trial]) -> Report:
        if self.exercise.objection:
            return Report(self.exercise.id, "passed", "That input does break it.")
        notes = [common.style_note(self.bench, trials)]
        if self.bench.handed(trials[-1].args) != trials[-1].args:
            notes.append(
                "Under @cache it takes only tuples. To take lists, cache a helper instead."
            )
        if self.bench.skipped:
            notes.append("Some larger inputs were skipped, because they took too many steps.")
        headline = f"Right on all {len(trials)} inputs tried."
        report = Report(self.exercise.id, "passed", headline, notes=tuple(filter(None, notes)))
        if common.repeats_work(self.bench):
            note = common.REPEATS_WORK
            again = self.exercise.rereading.get(note.id)
            return replace(report, mistake=note.id, advice=note.message, reteach=again)
        return report
