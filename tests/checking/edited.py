"""Every version of an answer that one of the tutor's edits makes."""

import math

from wordgames.checking.faults import Fault
from wordgames.checking.trials import Bench, cases_for
from wordgames.checking.tutor.candidates import applied, ranked_edits
from wordgames.checking.tutor.probes import Probes, Score
from wordgames.checking.tutor.source import program_of
from wordgames.measure.budget import Allowance


def unhurried(function, exercise):
    return Bench(function, exercise, allowance=Allowance(10**12, math.inf))


class Edited:
    """To be used inside `sandbox.entered()`, though made outside it."""

    def __init__(self, function, exercise, name):
        self.bench = bench = unhurried(function, exercise)
        self.program = program_of(bench.function, [name])
        trials = [bench.attempt(args) for args in cases_for(exercise, 0)[:12]]
        bench.memory.restore(whole=True)
        self.probes = Probes(bench, self.program, Fault(trials[-1]), trials, 0)

    def edits(self, spared=()):
        return ranked_edits(self.program, self.probes, dict.fromkeys(spared, 0))

    def texts(self, edit):
        return applied([edit], self.program.definitions)

    def meets_the_probes(self, texts):
        last_failed = Score([1] * (len(self.probes.all) - 1) + [0], 0, None)  # so it is tried first
        return self.probes.are_all_met(texts, last_failed)
