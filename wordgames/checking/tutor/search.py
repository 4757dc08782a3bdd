"""Edit a failing answer, a step at a time, until the whole check passes.

Each version is run on a few small inputs, the probes. One that gets further becomes a draft, which
is looked at afresh for its own faults and edits. All the work waits in one queue, by its chance of
leading to a mend for what it costs. The work is counted in runs and never in seconds, so a slow
machine searches as far as a fast one.
"""

import ast
import heapq
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple

from wordgames.checking.tutor.candidates import Candidate, Inspection, Setting, changed
from wordgames.checking.tutor.certain.fault import Certain
from wordgames.checking.tutor.code import LOOPS
from wordgames.checking.tutor.comparing import by_its_kind, needed_differences, plainer
from wordgames.checking.tutor.draft import Draft
from wordgames.checking.tutor.edit import Edit, applied, in_a_row, moved
from wordgames.checking.tutor.evidence import CONVINCING, evidence_of, gain_of
from wordgames.checking.tutor.expressions import ExpressionSearch
from wordgames.checking.tutor.leftovers import (
    blemishes,
    certain_anywhere,
    has_a_sham_test,
    leftovers,
)
from wordgames.checking.tutor.mends import LEAST_LIKENESS, likeness_of, polished
from wordgames.checking.tutor.probes import RIGHT, Score
from wordgames.checking.tutor.setbacks import or_do_without
from wordgames.checking.tutor.tokens import tokens_of, unshared


class Limits(NamedTuple):
    edits: int
    runs: int


WHOLE = Limits(edits=7, runs=12_000)
FOR_A_CLASS = Limits(edits=7, runs=4_000)  # for each of many answers
ONE_EDIT = Limits(edits=1, runs=2_000)  # the last of 147 slips was found at 1,604
SHARE_FOR_DRAFTS = 0.8  # of the runs. The rest are kept for long shots at a single slip.
# Once a mend is found. The more doubtful it is, the longer we look for a plainer one.
RUNS_FOR_A_RIVAL, RUNS_FOR_A_DOUBT, RUNS_FOR_A_TIDIER_MEND = 60, 45, 1_200
DOUBT_OF_A_SLIP, DOUBT_OF_A_BLEMISH = 4, 5
DOUBT_OF_A_FIND = 3  # of so many expressions, one may well fit by chance
BESIDE_A_MEND = 0.15  # the worth of a draft, once the question is whether one slip would do
FOR_A_TOKEN_LOST = 0.93  # a draft that takes their code away can only rebuild it as ours
RIVAL_ODDS = 0.4  # of the odds of the edit that was found
RUNS_TO_INSPECT, RUNS_TO_LIST_EDITS = 25, 100
# What each way of looking at a draft is worth, beside the odds of one edit.
TO_INSPECT, TO_LIST_EDITS, TO_COMPARE, TO_SEARCH_EXPRESSIONS = 0.03, 0.01, 0.004, 0.001
BESIDE_A_CERTAIN_FAULT = 0.35  # the worth of other edits, while one has fixes still to be tried
MOST_FOR_A_DRAFT = 400  # edits; the runs never last beyond these


class Mend(NamedTuple):
    edits: tuple[Edit, ...]
    texts: tuple[str, ...]
    rival: Edit | None  # another kind of edit, elsewhere, that seems to do as well


Harm = Callable[[Mapping[str, str]], bool]  # whether these changes would break another answer
Work = Candidate | Callable[[Draft], None]


class Step(NamedTuple):
    """An edit of the learner's own text, and how much likelier its results make it."""

    edit: Edit
    evidence: float
    score: Score


class Search:
    def __init__(self, setting: Setting, limits: Limits = WHOLE) -> None:
        self.most_edits, self.most_runs = limits
        self.setting, self.probes = setting, setting.probes
        self.texts = self.probes.program.texts
        self.start: Draft | None = None
        self.first_steps: list[tuple[Certain | None, Step]] = []
        self.nearest_solved: tuple[str, ...] | None = None  # a version that works, however unlike
        self._queue: list[tuple[float, int, Draft, float, Work]] = []
        self._turns = count()
        self._tried = {self.texts}
        self._detours: set[tuple[str, ...]] = set()  # versions with a fault of our own making
        self._behaviours: dict[int, float] = {}
        self._found: list[list[Edit]] = []
        self._inspections: dict[tuple[str, ...], Inspection] = {}
        self._leftovers: dict[tuple[str, ...], list[tuple[ast.stmt, Edit]]] = {}
        self._last_run, self._least_worth, self._least_doubt = limits.runs, 0.0, math.inf

    def mend(self, does_harm: Harm) -> Mend | None:
        score = self.probes.score(self.texts)
        if score is None or not self.probes.fails_alike(score):
            return None  # the copy does not fail as the answer did, so it can teach us nothing
        self.start = Draft(self.texts, (), score, 1, self.probes.deciding(score))
        self._inspect(self.start)
        mends: list[tuple[float, Mend]] = []  # each with its doubt
        while self._explore():
            self._found.sort(key=_doubt)
            edits = self._found.pop(0)
            if self._counts(edits, does_harm) and (row := self._tidied(edits, does_harm)):
                texts = applied(row, self.texts)
                flaws = 0 if self.most_edits == 1 else blemishes(self.inspected(texts))
                flaws += any(applied(row[:n], self.texts) in self._detours for n in range(len(row)))
                rival = self._rival(edits) if row == edits else None
                doubt = _doubt(row) + DOUBT_OF_A_BLEMISH * flaws
                mends.append((doubt, Mend(tuple(row), texts, rival)))
                if row == edits and not flaws:
                    break
                self.most_runs = min(self.most_runs, self.probes.runs + RUNS_FOR_A_TIDIER_MEND)
                self._fix_what_is_worked_around(edits)
            self._least_doubt = min(map(_doubt, self._found), default=math.inf)
            self._last_run, self._least_worth = (
                (self.probes.runs, 1) if self._found else (self.most_runs, 0)
            )
        return min(mends, key=lambda one: one[0])[1] if mends else None

    def _fix_what_is_worked_around(self, edits: list[Edit]) -> None:
        """With a certain fault's own fix, the edits that made up for it may be needless."""
        assert self.start
        texts = applied(edits, self.texts)
        draft = replace(self.start, texts=texts, edits=tuple(edits))
        draft.inspection = inspection = self.inspected(texts)
        for place, fault in certain_anywhere(inspection):
            for fix in sorted(inspection.fixes(place, fault), key=lambda one: -one.odds)[:1]:
                row = moved([*edits, draft.edit(fix, self.texts)], len(edits), 0)
                if row and (fixed := changed(texts, fix)) not in self._tried:
                    self._tried.add(fixed)
                    if self.probes.is_perfect(fixed):
                        self._finish(row, 0)

    def _tidied(self, edits: list[Edit], does_harm: Harm) -> list[Edit] | None:
        """Without the learner's lines that it has made useless. None if too little is left."""
        useless, row = self._without_leftovers(edits)
        texts = applied(row, self.texts)
        if not useless or not self.probes.passes_the_whole_check(texts):
            return edits
        is_alike = likeness_of(self.texts, texts) >= LEAST_LIKENESS
        keeps_the_loops = not any(isinstance(one, LOOPS) for one in useless)
        return row if is_alike and keeps_the_loops and not does_harm(self._changes(row)) else None

    def _counts(self, edits: list[Edit], does_harm: Harm) -> bool:
        """One that fails only on further cases becomes a draft."""
        texts = applied(edits, self.texts)
        is_a_sham = has_a_sham_test(self.texts, self.inspected(texts))
        if is_a_sham or self.probes.changes_a_global(texts):
            return False
        if self.probes.passes_the_whole_check(texts):
            return not does_harm(self._changes(edits))
        if (score := self.probes.score(texts)) and not score.is_perfect:
            self._keep(None, tuple(edits), score, 1)
        return False

    def _changes(self, edits: Sequence[Edit]) -> dict[str, str]:
        pairs = zip(self.texts, applied(edits, self.texts), strict=True)
        return {old: new for old, new in pairs if old != new}

    def inspected(self, texts: tuple[str, ...]) -> Inspection:
        if texts not in self._inspections:
            self._inspections[texts] = Inspection(texts, self.setting)
        return self._inspections[texts]

    def evidence(self, edit: Edit) -> float:
        """For one edit of the learner's own text."""
        score = self.probes.score(applied([edit], self.texts))
        return evidence_of(self.start.score, score) if self.start and score else 0

    def _explore(self) -> bool:
        """Whether there is a row of edits to put through the whole check."""
        set_aside = []
        while self._queue and not self.probes.has_used(self._last_run):
            if -self._queue[0][0] < self._least_worth:
                break
            rank, _, draft, worth, work = heapq.heappop(self._queue)
            if self._promise(draft) * worth < -rank:  # the draft has been overtaken since
                self._wait(draft, worth, work)
                continue
            if draft.edits and _doubt(draft.edits) + DOUBT_OF_A_SLIP > self._least_doubt:
                set_aside.append((draft, worth, work))  # it could lead to nothing plainer
                continue
            if draft.edits and self.probes.runs > SHARE_FOR_DRAFTS * self.most_runs:
                continue
            with or_do_without():
                if isinstance(work, Candidate):
                    self._try(draft, work)
                else:
                    work(draft)
        for waiting in set_aside:  # what was found may yet be turned down
            self._wait(*waiting)
        return bool(self._found) and not self.probes.bench.allowance.is_spent

    def _wait(self, draft: Draft, worth: float, work: Work) -> None:
        rank = -self._promise(draft) * worth
        heapq.heappush(self._queue, (rank, next(self._turns), draft, worth, work))

    def _promise(self, draft: Draft) -> float:
        return draft.promise * (BESIDE_A_MEND if self._found and draft.edits else 1)

    def _inspect(self, draft: Draft) -> None:
        if likeness_of(self.texts, draft.texts) < LEAST_LIKENESS - 0.03:
            return
        self.probes.runs += RUNS_TO_INSPECT
        draft.inspection = inspection = self.inspected(draft.texts)
        if draft.has_made_a_fault():
            self._detours.add(draft.texts)
            is_further = draft.parent and evidence_of(draft.parent.score, draft.score) >= CONVINCING
            draft.promise *= 0.4 if is_further else 0.05
        share, rest = 1.0, 1.0
        for place, fault in inspection.certain:
            fixes = inspection.fixes(place, fault)
            for fix in fixes:
                self._wait(draft, share * fix.odds, fix)
            if not fault.is_a_symptom and sum(fix.odds for fix in fixes) > 0.5:
                share, rest = share * 0.6, BESIDE_A_CERTAIN_FAULT
        self._wait(draft, rest * TO_LIST_EDITS, partial(self._list_edits, rest))
        if inspection.setting.solution:
            self._wait(draft, rest * TO_COMPARE, self._compare_with_the_solution)
        if not self.probes.is_about_speed:
            self._wait(draft, rest * TO_SEARCH_EXPRESSIONS, self._search_expressions)

    def _list_edits(self, share: float, draft: Draft) -> None:
        assert draft.inspection
        self.probes.runs += RUNS_TO_LIST_EDITS
        for candidate in draft.inspection.ranked[: MOST_FOR_A_DRAFT if draft.edits else None]:
            # The fit knows least about long shots.
            worth = max(candidate.odds, candidate.odds**0.6 / 20)
            self._wait(draft, share * worth, candidate)

    def _search_expressions(self, draft: Draft) -> None:
        assert draft.inspection
        for candidate in ExpressionSearch(draft.inspection).candidates():
            self._wait(draft, candidate.odds, candidate)

    def _try(self, draft: Draft, candidate: Candidate) -> None:
        texts = changed(draft.texts, candidate)
        if texts in self._tried:
            return
        self._tried.add(texts)
        if not self._makes_a_difference(draft, texts, candidate.odds):
            return
        if (score := self.probes.score(texts)) is None:
            return
        assert draft.inspection
        edit = draft.edit(by_its_kind(candidate, draft.inspection), self.texts)
        if score.is_perfect and not self.probes.passes_further_failures(texts):
            score = self.probes.score(texts) or score
        evidence = evidence_of(draft.score, score)
        if not draft.edits:
            self.first_steps.append((candidate.fault, Step(edit, evidence, score)))
        if score.is_perfect:
            self._finish([*draft.edits, edit], draft.promise * candidate.odds)
        else:
            line, support = (edit.definition, edit.lines[0]), candidate.odds * evidence
            draft.rivalry[line] += support
            chance = support / (1 - min(0.8, candidate.odds) + draft.rivalry[line])
            progress = (1 if evidence >= CONVINCING else 0.6) + 2 * gain_of(draft.score, score)
            if candidate.fault:
                progress += 0.2 if candidate.fault.is_a_symptom else 0.4 + candidate.odds
            else:
                lost = len(tokens_of(edit.old)) - len(tokens_of(edit.new))
                progress *= FOR_A_TOKEN_LOST ** max(0, lost - 3)
            if draft.edits and moved([*draft.edits, edit], len(draft.edits), 0) is None:
                chance *= 1 if edit.origin == "certain" else 0.3  # it reworks an earlier edit
            self._keep(draft, (*draft.edits, edit), score, draft.promise * chance * progress)
            if evidence >= CONVINCING and draft.edits:  # the new draft has its other edits too
                draft.promise *= 1 - 0.6 * chance

    def _makes_a_difference(self, draft: Draft, texts: Sequence[str], odds: float) -> bool:
        """A likely edit need only change what happens, since one fault may hide another."""
        codes = self.probes.compiled(texts)
        if codes is None:
            return False
        if len(draft.edits) + 1 == self.most_edits and odds <= 0.3:  # the last must do it all
            first = [self.probes.all[place] for place in draft.deciding[:1]]
            return all(
                one.grade == RIGHT for one in self.probes.results(codes, first, most_stops=1)
            )
        probes = [self.probes.all[place] for place in draft.deciding]
        before = [draft.score.results[place] for place in draft.deciding]
        pairs = list(zip(before, self.probes.results(codes, probes, most_stops=1), strict=True))
        if any(new.grade > old.grade for old, new in pairs) or odds > 0.3:
            return True
        is_promising = odds * max(1, 2 * draft.promise) > 0.004
        return is_promising and any(new.behaviour != old.behaviour for old, new in pairs)

    def _keep(
        self, parent: Draft | None, edits: tuple[Edit, ...], score: Score, promise: float
    ) -> None:
        """Of two drafts that do just the same, the less promising is hardly worth a look."""
        behaviour = hash((len(edits), *(result.behaviour for result in score.results)))
        best = self._behaviours.get(behaviour, 0)
        self._behaviours[behaviour] = max(best, promise)
        if len(edits) < self.most_edits:
            promise *= 0.1 if promise <= best else 1
            texts, deciding = applied(edits, self.texts), self.probes.deciding(score)
            self._wait(
                Draft(texts, edits, score, promise, deciding, parent), TO_INSPECT, self._inspect
            )

    def _finish(self, edits: Sequence[Edit], worth: float) -> bool:
        """The search goes on a little, for a plainer mend or a rival to this one."""
        row = polished(edits, self.texts, self.probes)
        origins = {edit.origin for edit in row or ()}
        if row is None or (origins & {"borrowed", "found"} and self._bypasses_their_work(row)):
            return False
        if origins == {"certain"}:
            more, self._least_worth = RUNS_FOR_A_RIVAL, worth
        elif len(row) == 1 and origins == {"table"}:
            more, self._least_worth = RUNS_FOR_A_RIVAL, RIVAL_ODDS * row[0].odds
        else:
            more, self._least_worth = int(RUNS_FOR_A_DOUBT * _doubt(row)), math.exp(-_doubt(row))
        self._last_run = min(self._last_run, self.probes.runs + more)
        self._found.append(row)
        self._least_doubt = min(self._least_doubt, _doubt(row))
        return True

    def _bypasses_their_work(self, edits: list[Edit]) -> bool:
        """A piece that does the job alone is a pasted answer, however much is left around it."""
        useless, row = self._without_leftovers(edits)
        texts = applied(row, self.texts)
        is_unlike = likeness_of(self.texts, texts) < LEAST_LIKENESS
        is_lost = is_unlike or any(isinstance(one, LOOPS) for one in useless)
        return is_lost and self.probes.passes_further_failures(texts)

    def _without_leftovers(self, edits: list[Edit]) -> tuple[list[ast.stmt], list[Edit]]:
        texts = applied(edits, self.texts)
        if texts not in self._leftovers:
            self._leftovers[texts] = [*leftovers(*map(self.inspected, (self.texts, texts)))]
        found = self._leftovers[texts]
        return [statement for statement, _ in found], [*edits, *(edit for _, edit in found)]

    def _rival(self, edits: list[Edit]) -> Edit | None:
        """If another edit does as well, we cannot say which line was the mistake."""
        first = edits[0]
        for other, *more in self._found if len(edits) == 1 and first.origin != "certain" else ():
            elsewhere = (other.definition, other.lines[0]) != (first.definition, first.lines[0])
            is_as_likely = not more and other.odds >= RIVAL_ODDS * first.odds
            if elsewhere and is_as_likely and other.why != first.why:
                return other
        return None

    def _compare_with_the_solution(self, draft: Draft) -> None:
        assert draft.inspection
        for needed in needed_differences(draft.inspection):
            self.nearest_solved = self.nearest_solved or changed(draft.texts, *needed)
            if len(draft.edits) + len(needed) <= self.most_edits:
                taken = plainer(needed, draft.inspection)
                row = in_a_row([draft.edit(one, self.texts) for one in taken])
                is_general = self.probes.passes_further_failures(applied(row, draft.texts))
                if is_general and self._finish([*draft.edits, *row], 0):
                    return


def _doubt(edits: Sequence[Edit]) -> float:
    """Least for a mend of a few small, likely edits that leaves no line dead."""
    return sum(
        unshared(edit.old, edit.new) / 3
        + (0.5 - math.log(edit.odds) if edit.lines else 3)
        + DOUBT_OF_A_FIND * (edit.origin == "found")
        for edit in edits
    )
