"""Try small edits of a failing answer, likeliest first, until the whole check passes.

Each version is run on a few small inputs, the probes. One that gets them all right is put through
the whole check; one that only gets further is kept, to be edited again. The work is counted in
runs and never in seconds, so a slow machine searches as far as a fast one.
"""

import heapq
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations, count
from typing import NamedTuple

from wordgames.checking.tutor.candidates import Edit, applied, ranked_edits
from wordgames.checking.tutor.probes import Probes, Score

RUNS = 5_200  # for the whole search
RUNS_FOR_ONE_EDIT = 1_700
RUNS_FOR_A_FURTHER_EDIT = 500
RUNS_FOR_PAIRS = 1_000
RUNS_FOR_A_RIVAL = 150
RIVAL_ODDS = 0.6  # of the odds of the edit that was found
MOST_EDITS = 3
EDITS_PAIRED = 40  # the likeliest are tried two at a time, whatever each does alone
EDITS_ON_TRUST = 20  # where two faults hide each other, mending the first gets no further
SETBACK_ALLOWED, SCORE_WITHOUT_CRASHES = 0.05, 0.25


class Mend(NamedTuple):
    edits: tuple[Edit, ...]  # the one that bears on the failing example comes first
    source: str
    changes: Mapping[str, str]  # the text of each changed definition, and its new text
    rival: Edit | None  # another kind of edit, elsewhere, that seems to do as well
    idles_a_test: bool  # so that it always goes one way, as if it had been taken out


class _Lead(NamedTuple):
    """A version that is still wrong, and may be edited further."""

    rank: float  # lowest first
    turn: int
    edits: tuple[Edit, ...]
    score: Score


class Search:
    def __init__(
        self, probes: Probes, blame: dict[str, float], most_edits: int = MOST_EDITS
    ) -> None:
        self.program, self.probes, self.most_edits = probes.program, probes, most_edits
        self.edits = ranked_edits(self.program, probes, blame)
        self._leads: list[_Lead] = []
        self._turns = count()
        self._behaviours: set[str] = set()

    def mend(self, does_harm: Callable[[Mapping[str, str]], bool]) -> Mend | None:
        before = self._texts(())
        start = self.probes.score(before)
        if start is None or start.is_perfect or not self.probes.fails_alike(before):
            return None  # the copy does not fail as the answer did, so it can teach us nothing
        self._behaviours.add(start.behaviour)
        for edits in map(self._without_the_needless, self._promising(start)):
            texts = self._texts(edits)
            changes = {old: new for old, new in zip(before, texts, strict=True) if old != new}
            if self.probes.changes_a_global(texts) or not self.probes.passes_the_whole_check(texts):
                continue
            if not does_harm(changes):
                rival, idles = self._rival(edits), self.probes.idles_a_test(texts)
                return Mend(
                    self._in_order(edits, start), self._source(edits), changes, rival, idles
                )
        return None

    def _promising(self, start: Score) -> Iterator[tuple[Edit, ...]]:
        yield from self._one_more_edit(_Lead(0, next(self._turns), (), start))
        for turn in count():
            if turn == 1 and self.most_edits > 1:
                yield from self._likely_pairs(start)
            if turn and (not self._leads or self.probes.has_used(RUNS)):
                return
            if self._leads:
                yield from self._one_more_edit(heapq.heappop(self._leads))

    def _likely_pairs(self, start: Score) -> Iterator[tuple[Edit, ...]]:
        last_run = self.probes.runs + RUNS_FOR_PAIRS
        places = combinations(range(min(EDITS_PAIRED, len(self.edits))), 2)
        for first, second in sorted(places, key=sum):
            if self.probes.has_used(last_run):
                return
            pair = self.edits[first], self.edits[second]
            if not pair[0].overlaps(pair[1]) and self.probes.are_all_met(self._texts(pair), start):
                yield pair

    def _one_more_edit(self, lead: _Lead) -> Iterator[tuple[Edit, ...]]:
        """The versions that get every probe right. Those that get further become leads."""
        allowed = RUNS_FOR_A_FURTHER_EDIT if lead.edits else RUNS_FOR_ONE_EDIT
        last_run = min(RUNS, self.probes.runs + allowed)
        for place, edit in enumerate(self._likeliest_after(lead)):
            if self.probes.has_used(last_run):
                return
            edits = (*lead.edits, edit)
            on_trust = not lead.edits and place < EDITS_ON_TRUST and self.most_edits > 1
            score = self.probes.score(self._texts(edits), None if on_trust else lead.score)
            if score and score.is_perfect:
                yield edits
            elif score and score.behaviour not in self._behaviours and len(edits) < self.most_edits:
                self._behaviours.add(score.behaviour)
                is_no_worse = score.total > lead.score.total - SETBACK_ALLOWED
                if is_no_worse or (on_trust and score.total > SCORE_WITHOUT_CRASHES):
                    doubt = sum(1 - math.log(min(1, one.odds)) for one in edits) / 10
                    new = _Lead(doubt - score.total, next(self._turns), edits, score)
                    heapq.heappush(self._leads, new)

    def _rival(self, edits: tuple[Edit, ...]) -> Edit | None:
        """If the last edit is not the only way, we cannot say which line was the mistake."""
        *others, last = edits
        start, last_run = (
            self.probes.score(self._texts(others)),
            self.probes.runs + RUNS_FOR_A_RIVAL,
        )
        for edit in self.edits:
            if self.probes.has_used(last_run):
                break
            elsewhere = (edit.definition, edit.line) != (last.definition, last.line)
            if elsewhere and edit.kind is not last.kind and edit.odds >= RIVAL_ODDS * last.odds:
                free = not any(map(edit.overlaps, others))
                score = self.probes.score(self._texts([*others, edit]), start) if free else None
                if score and score.is_perfect:
                    return edit
        return None

    def _likeliest_after(self, lead: _Lead) -> list[Edit]:
        if not lead.edits:
            return self.edits
        free = [edit for edit in self.edits if not any(map(edit.overlaps, lead.edits))]
        return sorted(free, key=lambda edit: -edit.odds * lead.score.favours(edit, lead.edits))

    def _without_the_needless(self, edits: tuple[Edit, ...]) -> tuple[Edit, ...]:
        for edit in edits[:-1]:
            fewer = tuple(one for one in edits if one is not edit)
            if (score := self.probes.score(self._texts(fewer))) and score.is_perfect:
                edits = fewer
        return edits

    def _in_order(self, edits: tuple[Edit, ...], start: Score) -> tuple[Edit, ...]:
        def on_the_example(edit: Edit) -> float:
            score = self.probes.score(self._texts([edit]))
            return (score or start).grades[0]

        return tuple(sorted(edits, key=on_the_example, reverse=True)) if edits[1:] else edits

    def _texts(self, edits: Sequence[Edit]) -> list[str]:
        return applied(edits, self.program.definitions)

    def _source(self, edits: Sequence[Edit]) -> str:
        """The changed definitions, and the later ones that took hold of their old selves."""
        texts, first = self._texts(edits), min(edit.definition for edit in edits)
        changed = {edit.definition for edit in edits}
        again = {place for place, text in enumerate(texts) if not text.startswith("def ")}
        places = sorted(changed | {place for place in again if place > first})
        return "\n\n".join(texts[place] for place in places)
