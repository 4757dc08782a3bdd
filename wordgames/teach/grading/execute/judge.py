"""In a worker: check each answer, so that one fault costs once.

A pass that is reported from here counts only if the grader has found the answer's results right.
"""

import contextlib
import math
import pickle
from collections.abc import Generator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from wordgames.checking import stubs
from wordgames.checking.checker import examine
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.plain_values import plain
from wordgames.checking.registry import Registry
from wordgames.checking.report import Report
from wordgames.measure.meter import IDLE, metered
from wordgames.phrases import listed
from wordgames.teach.grading.execute.answers import Answers, Names
from wordgames.teach.grading.execute.channel import Channel
from wordgames.teach.grading.execute.protocol import Job, names_for, report_as_data
from wordgames.teach.grading.execute.results import Results, does_no_work, lacked_by, results_of
from wordgames.teach.grading.execute.teachers_code import TeachersCode

NAME_REUSED = "A name that it needs is given another value further down, which would break it."


class Verdict(NamedTuple):
    report: Report
    breach: str = ""  # the rule of technique that it breaks
    no_work: bool = False
    missing_module: str = ""


@dataclass
class Judge:
    job: Job
    registry: Registry
    answers: Answers
    teachers: TeachersCode
    channel: Channel
    stood_in: set[str] = field(default_factory=set)  # the helpers whose stand-ins were called

    def judge_all(self) -> None:
        # To check one of a teacher's exercises may bring out the right results of another.
        for id in self.job.left:
            if id in self.job.outlines:
                exercise = self.registry.exercises[id]
                for name in self.answers.names_answering(exercise):
                    self._show(name, exercise, self.answers.views(name, self.job.uses[id]))
        for id in self.job.left:
            self.passes(id)

    def passes(self, id: str) -> bool:
        """Judge the exercise and log the verdict, unless that has been done."""
        if id not in self.job.settled:
            exercise = self.registry.exercises[id]
            verdict = Verdict(Report(id, "not started", f"There is no function {id}."))
            for name in self.answers.names_answering(exercise):
                verdict = self._judge(name, exercise)
                if verdict.report.status != "not started":  # a stub under another name is passed by
                    verdict = _noted(verdict, self.answers.found[name].note)
                    break
            self.job.settled[id] = bool(verdict.report)
            self.channel.tell("result", id, [report_as_data(verdict.report), *verdict[1:]])
        return self.job.settled[id]

    def _judge(self, name: str, exercise: Exercise) -> Verdict:
        if self.teachers.provides(self.answers.found[name].function):
            return _not_their_own(exercise)
        views = self.answers.views(name, self.job.uses[exercise.id])
        stand_ins = self._stand_ins(exercise)
        if stand_ins and exercise.id in self.job.outlines:
            self._show(name, exercise, [view | stand_ins for view in views])
        verdicts = []
        for view in views:
            self.stood_in.clear()
            verdict = self._examine(name, exercise, view | stand_ins)
            if helpers := self.stood_in and listed(sorted(self.stood_in)):
                note = f"It was checked with a right {helpers}, so that one fault costs you once."
                verdict = _noted(verdict, note)
            if verdict.report:
                return _noted(verdict, "" if view is views[0] else NAME_REUSED)
            verdicts.append(verdict)
        return max(verdicts, key=lambda verdict: bool(verdict.report.mistake))

    def _show(self, name: str, exercise: Exercise, views: list[Names]) -> None:
        """Send the grader the answer's results, until it finds them right."""
        id, function = exercise.id, self.answers.found[name].function
        for view in () if stubs.why_not_started(function, exercise) else views:
            if id not in self.job.proven:
                self.channel.tell("begin", id)
                with self.answers.seen_as(view), contextlib.closing(self._results(name, id)) as all:
                    if any(pickle.loads(self.channel.ask("show", id, one)) for one in all):
                        self.job.proven.add(id)

    def _results(self, name: str, id: str) -> Generator[Results, None, None]:
        cases = self.teachers.loaded(self.channel.ask("inputs", id))
        return results_of(self.answers.found[name].function, self.registry.exercises[id], cases)

    def _examine(self, name: str, exercise: Exercise, view: Names) -> Verdict:
        verdict = self._checked(name, exercise, view)
        if verdict.report and exercise.id not in self.job.outlines:
            self._show(name, exercise, [view])
        return verdict

    def _checked(self, name: str, exercise: Exercise, view: Names) -> Verdict:
        self.channel.tell("begin", exercise.id)
        function, terms = self.answers.found[name].function, self.job.settings.graded[exercise.id]
        tutor = exercise.id not in self.job.untutored
        passed = [id for id, has_passed in self.job.settled.items() if has_passed]
        self.teachers.called.clear()
        with self.answers.seen_as(view):
            report = examine(
                function,
                exercise,
                terms.seed,
                name,
                registry=self._open_to_the_tutor(),
                tutor=tutor,
                quick=True,
                passed=passed,
                seconds=math.inf,  # the teacher's own time limit holds instead
            )
            if exercise.id in self.teachers.called:
                return _not_their_own(exercise)
            verdict = Verdict(
                report,
                no_work=len(report.edits) == 1 and does_no_work(function, exercise, terms.seed),
                missing_module=lacked_by(function, exercise, terms.seed, report),
            )
            if report.status == "not started" or not (terms.require or terms.forbid):
                return verdict
            from wordgames.teach.grading.execute.technique import breach

            return verdict._replace(breach=breach(function, exercise, terms, self.teachers.wrote))

    def _open_to_the_tutor(self) -> Registry:
        """Were it to look at an exercise that is still to be shown, that could no longer pass."""
        waiting = self.job.outlines.keys() - self.job.settled.keys() - self.job.proven
        return self.registry.without(waiting)

    def _stand_ins(self, exercise: Exercise) -> Names:
        """Right functions for the graded helpers that fail, and so lose points of their own."""
        uses = self.job.uses
        stand_ins: Names = {}
        for helper in map(self.registry.exercises.__getitem__, self.job.settings.graded):
            called = names_for(helper) & uses[exercise.id]
            # Two answers that call each other, or that are one problem, would earn for nothing.
            circular = helper is exercise or names_for(exercise) & uses[helper.id]
            solver = getattr(helper.reference, "__name__", "")
            outline = self.job.outlines.get(exercise.id)
            outright = helper.reference is exercise.reference or solver in exercise.kit
            outright = outright or bool(outline and helper.id in outline.same_answer)
            # The teacher's class cannot be worked from another process.
            if called and not (
                circular or outright or helper.judged.scripted or self.passes(helper.id)
            ):
                stand_ins |= dict.fromkeys(called, self._stand_in(helper))
        return stand_ins

    def _stand_in(self, helper: Exercise) -> Function:
        def right_helper(*args: Any, **named: Any) -> Any:
            self.stood_in.add(helper.id)
            if helper.id in self.job.outlines:
                return self.teachers.function(f"reference {helper.id}")(*args, **named)
            args += tuple(named.values())
            if not helper.judged.is_only_the_value:  # it has to print, yield or change them too
                return helper.reference(*args)
            # What the lesson's solution calls is not the student's doing.
            try:
                return plain(metered(IDLE, helper.reference, plain(args)))
            except RecursionError:  # `answer` is far slower, but makes room
                return metered(IDLE, helper.answer, [args])

        return right_helper


def _noted(verdict: Verdict, note: str) -> Verdict:
    notes = (*verdict.report.notes, note) if note else verdict.report.notes
    return verdict._replace(report=replace(verdict.report, notes=notes))


def _not_their_own(exercise: Exercise) -> Verdict:
    advice = "It hands the whole problem to your teacher's function. Write the steps yourself."
    headline = "It is not your own answer."
    return Verdict(Report(exercise.id, "failed", headline, "uses-the-kit", advice=advice))
