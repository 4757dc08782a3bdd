"""Every version of an answer that one of the tutor's edits makes."""

import math

from wordgames.checking.faults import Fault
from wordgames.checking.trials import Bench, cases_for
from wordgames.checking.tutor.candidates import Inspection, Setting, changed
from wordgames.checking.tutor.context import context_of
from wordgames.checking.tutor.probes import Probes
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
        """Those of the table and the certain faults' fixes, whatever Python they bring in."""
        places = [n for n, one in enumerate(self.program.definitions) if one.name not in spared]
        context = context_of(self.probes, None, {})._replace(untaught=frozenset())
        inspection = Inspection(self.program.texts, Setting(self.probes, places, context, None))
        fixes = [fix for fault in inspection.certain for fix in inspection.fixes(*fault)]
        return [*fixes, *inspection.ranked]

    def texts(self, edit):
        return changed(self.program.texts, edit)

    def meets_the_probes(self, texts):
        return self.probes.is_perfect(texts)
