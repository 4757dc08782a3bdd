"""One recorded call, and the record of a whole run."""

from collections.abc import Container, Hashable
from dataclasses import dataclass, field
from types import CodeType
from typing import Any

from wordgames.measure.budget import Outcome


@dataclass(eq=False, slots=True, repr=False)
class Call:
    """One call. `args` and `result` are copies, made when it began and when it returned."""

    name: str
    arguments: dict[str, Any]  # by name; a memo that is handed from call to call is left out
    parent: "Call | None" = None
    children: list["Call"] = field(default_factory=list)
    returned: bool = False  # False if it crashed or was cut short
    result: Any = None
    hit: bool = False  # answered from a cache or a memo
    repeats: "Call | None" = None  # the first call of this subproblem
    stored_by: "Call | None" = None  # the call that left its answer in a dictionary, if seen
    number: int = 0  # its place among the calls
    size: int = 1  # this call and all those below it
    began: int = 0  # its places among the calls and returns
    ended: int | None = None
    code: CodeType | None = None
    lines: str = ""  # where it is no call of the learner's, but runs these lines for them
    fingerprints: dict[str, Hashable] = field(default_factory=dict)  # of the arguments

    @property
    def args(self) -> tuple[Any, ...]:
        return tuple(self.arguments.values())

    @property
    def borrows(self) -> bool:
        """Did it take an answer that was stored for other arguments?"""
        return bool(self.stored_by and self.stored_by.fingerprints != self.fingerprints)

    def path(self) -> list["Call"]:
        """The stack while this call runs: the first call first, this one last."""
        calls = [self]
        while (parent := calls[-1].parent) is not None:
            calls.append(parent)
        return calls[::-1]


@dataclass
class Recording:
    calls: list[Call]  # in the order they began; never empty
    moments: list[Call]  # each call once as it begins, and again as it ends
    outcome: Outcome  # `stopped` may also be "calls": there were too many to keep

    def renumber(self, without: Container[Call] = ()) -> None:
        """Give each call its places and size, `without` some calls and all those below them."""
        self.calls = [call for call in self.calls if call not in without]
        self.moments = [call for call in self.moments if call not in without]
        for number, call in reversed(list(enumerate(self.calls))):
            call.children = [child for child in call.children if child not in without]
            call.number, call.size = number, 1 + sum(child.size for child in call.children)
        for step, call in enumerate(self.moments):
            call.ended = step if call.returned else None
        for step, call in reversed(list(enumerate(self.moments))):
            call.began = step
