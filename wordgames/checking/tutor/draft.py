"""A version of the answer that is still wrong, and the edits that have led to it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from wordgames.checking.tutor.candidates import Candidate, Inspection
from wordgames.checking.tutor.edit import Edit, own_line
from wordgames.checking.tutor.mends import dead_lines
from wordgames.checking.tutor.probes import CRASHED, Score


@dataclass
class Draft:
    texts: tuple[str, ...]
    edits: tuple[Edit, ...]
    score: Score
    promise: float  # its chance of being on the way to a mend, and more for being far along it
    deciding: list[int]  # the probes on which a further edit must make a difference
    parent: "Draft | None" = None
    inspection: Inspection | None = None
    # For each line, the odds of its edits so far times their evidence. At most one can be right.
    rivalry: defaultdict[tuple[int, int], float] = field(default_factory=lambda: defaultdict(float))

    def edit(self, candidate: Candidate, original: Sequence[str]) -> Edit:
        """The candidate as one more edit, with its lines numbered as in the original."""
        assert self.inspection
        odds, place, change, why, origin, _, fault = candidate
        code = self.inspection.codes[place]
        nodes = [change.part, *change.more_parts]
        nodes = [fault.node, *nodes, *fault.more_nodes] if fault else nodes
        numbers = [vars(one)["lineno"] for one in nodes]
        if beside := code.neighbours(change):  # a missing line belongs between two
            is_near = fault or numbers[0] in beside
            numbers = [*numbers, *beside] if is_near else [*beside, *numbers]
        lines = (own_line(number, self.edits, place, original) for number in numbers)
        old, part = code.source[change.start : change.end], code.text(nodes[0]).split("\n")[0]
        return Edit(
            place,
            change.start,
            old,
            change.text,
            odds,
            origin,
            why,
            tuple(dict.fromkeys(lines)),
            part,
            (old, change.text),
        ).trimmed()

    def has_made_a_fault(self) -> bool:
        """Whether its last edit has left lines dead, or brought in a certain fault."""
        before, after = self.parent and self.parent.inspection, self.inspection
        if not before or not after:
            return False
        edit = self.edits[-1]
        place, first = edit.definition, self.texts[edit.definition].count("\n", 0, edit.start) + 1
        if dead_lines(after.codes[place]) > dead_lines(before.codes[place]):
            return edit.origin != "certain"
        if brings_a_fault(before, after):
            return True
        known = {fault.id for _, fault in before.certain}
        lines = range(first, first + edit.new.count("\n") + 1)
        return edit.origin != "certain" and any(
            owner == place and vars(fault.node)["lineno"] in lines
            for owner, fault in after.certain
            if fault.id not in known and not fault.is_a_symptom
        )


def brings_a_fault(before: Inspection, after: Inspection) -> bool:
    """At a part that every run got through before, so that no other fault can have hidden it."""
    if any(result.grade <= CRASHED for result in before.results):
        return False
    known = {fault.id for _, fault in before.certain}
    for place, fault in after.certain:
        old, part = before.codes[place], after.codes[place].text(fault.node)
        is_a_cause = fault.run is None and fault.id not in known
        if is_a_cause and any(
            old.text(n) == part and old.ran(n) for n in old.all(type(fault.node))
        ):
            return True
    return False
