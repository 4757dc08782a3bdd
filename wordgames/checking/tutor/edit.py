"""One edit that has been made, and a row of them, each to the text that the last one left."""

from collections import Counter
from collections.abc import Sequence
from os.path import commonprefix
from typing import Literal, NamedTuple

from wordgames.checking.tutor.code import Explanation
from wordgames.checking.tutor.tokens import is_one_slip
from wordgames.phrases import clipped

Origin = Literal["certain", "table", "borrowed", "found", "tidying"]


class Edit(NamedTuple):
    definition: int  # its place in the program
    start: int
    old: str
    new: str
    odds: float = 1
    origin: Origin = "tidying"
    why: Explanation = Explanation("", "", "")
    lines: tuple[int, ...] = ()  # to look at, from 1 at the top of the learner's own definition
    part: str = ""  # the piece of the first of them that it is about
    wording: tuple[str, str] = ("", "")  # the old and the new, in whole pieces of code

    @property
    def growth(self) -> int:
        return len(self.new) - len(self.old)

    def trimmed(self) -> "Edit":
        """Only what differs is replaced, so that it stays apart from an edit close by."""
        head = len(commonprefix([self.old, self.new]))
        tail = len(commonprefix([self.old[head:][::-1], self.new[head:][::-1]]))
        old, new = (text[head : len(text) - tail] for text in (self.old, self.new))
        return self._replace(start=self.start + head, old=old, new=new)

    def summaries(self) -> list[str]:
        """A few words for the teacher, in which two students' like edits read alike.

        To write a piece anew is two edits, so that it never counts as one slip.
        """
        if "\n" in self.wording[0] and len({*map(_sorted_words, self.wording)}) == 1:
            return [f"move `{clipped(self.part, 60)}`"]
        old, new = (clipped(" ".join(text.split()), 60) for text in self.wording)
        is_anew = self.origin in ("borrowed", "found") and not is_one_slip(*self.wording)
        if old and new and not is_anew:
            return [f"`{old}` to `{new}`"]
        return [f"{verb} `{text}`" for verb, text in (("remove", old), ("add", new)) if text]


def _sorted_words(text: str) -> str:
    return " ".join(sorted(text.split()))


def are_all_slips(edits: Sequence[Edit]) -> bool:
    """Beside a rewritten piece, a small edit may only be making the old lines fit the new."""
    return all(edit.origin in ("certain", "table") for edit in edits)


def applied(edits: Sequence[Edit], texts: Sequence[str]) -> tuple[str, ...]:
    new = list(texts)
    for edit in edits:
        text = new[edit.definition]
        new[edit.definition] = text[: edit.start] + edit.new + text[edit.start + len(edit.old) :]
    return tuple(new)


def in_a_row(edits: Sequence[Edit]) -> list[Edit]:
    """Edits that were all made to one text, and do not overlap, from the top down."""
    row: list[Edit] = []
    for edit in sorted(edits, key=lambda edit: (edit.definition, edit.start)):
        shift = sum(one.growth for one in row if one.definition == edit.definition)
        row.append(edit._replace(start=edit.start + shift))
    return row


def moved(edits: Sequence[Edit], source: int, target: int) -> list[Edit] | None:
    """The same row, with one edit made sooner or later. None if it and another are entangled."""
    row = list(edits)
    places = range(source, target) if source < target else reversed(range(target, source))
    for place in places:
        first, second = row[place : place + 2]
        if first.definition == second.definition:
            if second.start >= first.start + len(first.new):
                second = second._replace(start=second.start - first.growth)
            elif second.start + len(second.old) <= first.start:
                first = first._replace(start=first.start + second.growth)
            else:
                return None
        row[place : place + 2] = second, first
    return row


def without(edits: Sequence[Edit], place: int) -> list[Edit]:
    """The row, less one edit and the later ones that rework it."""
    row = list(edits)
    for later in range(place + 1, len(row)):
        if sooner := moved(row, later, place):
            row, place = sooner, place + 1
    return row[:place]


def gathered(edits: Sequence[Edit], texts: Sequence[str]) -> list[Edit]:
    """An edit to a line that an earlier one wrote comes next after it. If it undoes it, both go."""
    row = list(edits)
    for place in range(2, len(row)):
        versions = [lines_in(applied(row[:count], texts)) for count in range(place + 2)]
        taken_out = versions[place] - versions[place + 1]
        writers = [n for n in range(place) if taken_out & (versions[n + 1] - versions[n])]
        row = (writers and moved(row, place, writers[-1] + 1)) or row
    kept: list[Edit] = []
    for edit in row:
        is_undone = kept and applied([*kept, edit], texts) == applied(kept[:-1], texts)
        kept = kept[:-1] if is_undone else [*kept, edit]
    return kept


def lines_in(texts: Sequence[str]) -> Counter[str]:
    """Stripped, since to indent a line that an earlier edit wrote does not undo that edit."""
    return Counter(line.strip() for text in texts for line in text.split("\n") if line.strip())


def own_line(line: int, edits: Sequence[Edit], definition: int, original: Sequence[str]) -> int:
    """Where a line of the edited text stood before the edits, or the nearest that did."""
    for count in range(len(edits), 0, -1):
        if (edit := edits[count - 1]).definition == definition:
            before, after = (applied(edits[:n], original)[definition] for n in (count - 1, count))
            first = before.count("\n", 0, edit.start) + 1
            last = first + edit.old.count("\n")
            if line > first + edit.new.count("\n"):
                line += edit.old.count("\n") - edit.new.count("\n")
            elif line >= first:
                text, lines = after.split("\n")[line - 1].strip(), before.split("\n")
                alike = (n for n in range(first, last + 1) if lines[n - 1].strip() == text)
                line = next(alike, min(line, last))
    return min(line, original[definition].count("\n"))
