"""Take on all the differences from the solution, and then give back as many as may be."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from wordgames.checking.tutor.candidates import Candidate, Inspection, changed
from wordgames.checking.tutor.tokens import tokens_of

MOST_DIFFERENCES, EDITS_FOR_A_DIFFERENCE = 14, 12


def needed_differences(inspection: Inspection) -> Iterator[list[Candidate]]:
    """For each form of the solution, some that together pass the probes."""
    for differences in inspection.borrower.differences if inspection.borrower else ():
        taken = [Candidate(one[1].odds / 20, *one, "borrowed") for one in differences]
        if len(taken) > MOST_DIFFERENCES or not _work_together(taken, inspection):
            continue
        by_size = sorted(taken, key=lambda one: -len(one.change.text))
        for needless in [*combinations(by_size, 1), *combinations(by_size[:6], 2)]:
            fewer = [one for one in taken if one not in needless]
            if len(fewer) == len(taken) - len(needless) and _work_together(fewer, inspection):
                taken = fewer
        yield taken


def plainer(taken: list[Candidate], inspection: Inspection) -> list[Candidate]:
    """Where a small edit of the learner's own line does as well, it is used instead."""
    for place, difference in enumerate(taken):
        for other in _within(difference, inspection)[:EDITS_FOR_A_DIFFERENCE]:
            swapped = [*taken[:place], other, *taken[place + 1 :]]
            if _work_together(swapped, inspection):
                taken = swapped
                break
    return taken


def by_its_kind(candidate: Candidate, inspection: Inspection) -> Candidate:
    """A borrowed piece that some kind of edit also makes is explained as that."""
    if candidate.origin in ("certain", "table"):
        return candidate
    place, texts = candidate.definition, inspection.texts
    wanted = tokens_of(changed(texts, candidate)[place])
    for other in _within(candidate, inspection):
        if tokens_of(changed(texts, other)[place]) == wanted:
            return other._replace(odds=max(other.odds, candidate.odds))
    return candidate


def _work_together(candidates: Sequence[Candidate], inspection: Inspection) -> bool:
    spans = sorted((one.definition, *one.change[:2]) for one in candidates)
    if not spans or any(a[0] == b[0] and b[1] < a[2] for a, b in pairwise(spans)):
        return False
    return inspection.setting.probes.is_perfect(changed(inspection.texts, *candidates))


def _within(borrowed: Candidate, inspection: Inspection) -> list[Candidate]:
    """The certain fixes and the table's edits that lie within it, likeliest first."""
    start, end, *_ = borrowed.change
    fixes = [fix for one in inspection.certain for fix in inspection.fixes(*one)]
    return [
        one
        for one in [*fixes, *inspection.ranked]
        if one.origin != "borrowed" and one.definition == borrowed.definition
        if start <= one.change.start and one.change.end <= end
    ]
