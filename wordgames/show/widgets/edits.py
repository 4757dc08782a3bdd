"""A cheapest series of edits from one word to another, for the widget that draws it."""

from functools import cache
from typing import NamedTuple


class LetterEdit(NamedTuple):
    """At `place`, `old` becomes `new`. An insert has no `old`, and a delete has no `new`."""

    place: int
    old: str
    new: str

    def __str__(self) -> str:
        if self.old and self.new:
            return f"replace {self.old} with {self.new}"
        return f"delete {self.old}" if self.old else f"insert {self.new}"

    def applied_to(self, word: str) -> str:
        return word[: self.place] + self.new + word[self.place + len(self.old) :]


def cheapest_edits(first: str, second: str) -> tuple[LetterEdit, ...]:
    """The edits, to be made in order. It recurses once a letter, so it is for short words.

    >>> [str(edit) for edit in cheapest_edits("cart", "bat")]
    ['replace c with b', 'delete r']
    """

    @cache
    def finish(read: int, made: int) -> tuple[LetterEdit, ...]:
        old, new = first[read : read + 1], second[made : made + 1]
        if old == new:
            return finish(read + 1, made + 1) if old else ()
        edits = [LetterEdit(made, old, new), LetterEdit(made, old, ""), LetterEdit(made, "", new)]
        ways = [
            (edit, *finish(read + len(edit.old), made + len(edit.new)))
            for edit in edits
            if edit.old or edit.new
        ]
        return min(ways, key=len)

    return finish(0, 0)
