"""In a worker: reach the verdict on each answer, so that one fault costs once."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from wordgames.checking.checker import examine
from wordgames.checking.exercise import Exercise, Function
from wordgames.checking.registry import Registry
from wordgames.checking.report import Report
from wordgames.phrases import listed
from wordgames.teach.grading.execute.answers import Answers, Names
from wordgames.teach.grading.execute.protocol import Job, names_for
from wordgames.teach.grading.execute.teachers_code import TeachersCode
from wordgames.teach.grading.records import report_as_data

NAME_REUSED = "A name that it needs is given another value further down, which would break it."


class Verdict(NamedTuple):
    report: Report
    breach: str = ""  # the rule of technique that it breaks


@dataclass
class Judge:
    job: Job
    registry: Registry
    answers: Answers
    teachers: TeachersCode
    log: Callable[..., None]
    stood_in: set[str] = field(default_factory=set)  # the helpers whose stand-ins were called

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
            self.log("result", id, [report_as_data(verdict.report), verdict.breach])
        return self.job.settled[id]

    def _judge(self, name: str, exercise: Exercise) -> Verdict:
        if self.teachers.provides(self.answers.found[name].function):
            return _not_their_own(exercise)
        views = self.answers.views(name, self.job.uses[exercise.id])
        stand_ins = self._stand_ins(exercise)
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

    def _examine(self, name: str, exercise: Exercise, view: Names) -> Verdict:
        self.log("begin", exercise.id)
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
                registry=self.registry,
                tutor=tutor,
                brisk=True,
                passed=passed,
                seconds=math.inf,  # the teacher's own time limit holds instead
            )
            if exercise.id in self.teachers.called:
                return _not_their_own(exercise)
            if report.status == "not started" or not (terms.require or terms.forbid):
                return Verdict(report)
            from wordgames.teach.grading.execute.technique import breach

            return Verdict(report, breach(function, exercise, terms, self.teachers.wrote))

    def _stand_ins(self, exercise: Exercise) -> Names:
        """Right functions for the graded helpers that fail, and so lose points of their own."""
        uses = self.job.uses
        stand_ins: Names = {}
        for helper in map(self.registry.exercises.__getitem__, self.job.settings.graded):
            called = names_for(helper) & uses[exercise.id]
            # Two answers that call each other, or that are one problem, would earn for nothing.
            circular = helper is exercise or names_for(exercise) & uses[helper.id]
            solver = getattr(helper.reference, "__name__", "")
            outright = helper.reference is exercise.reference or solver in exercise.kit
            if called and not circular and not outright and not self.passes(helper.id):
                stand_ins |= dict.fromkeys(called, self._stand_in(helper))
        return stand_ins

    def _stand_in(self, helper: Exercise) -> Function:
        def right_helper(*args: Any, **named: Any) -> Any:
            self.stood_in.add(helper.id)
            if not helper.lesson:
                return helper.reference(*args, **named)
            return helper.as_taught(helper.answer((*args, *named.values())))

        return right_helper


def _noted(verdict: Verdict, note: str) -> Verdict:
    notes = (*verdict.report.notes, note) if note else verdict.report.notes
    return verdict._replace(report=replace(verdict.report, notes=notes))


def _not_their_own(exercise: Exercise) -> Verdict:
    advice = "It hands the whole problem to your teacher's function. Write the steps yourself."
    headline = "It is not your own answer."
    return Verdict(Report(exercise.id, "failed", headline, "uses-the-kit", advice=advice))
