"""One recorded call, and the record of a whole run."""

from dataclasses import dataclass, field
from typing import Any

from wordgames.measure.budget import Outcome


@dataclass(eq=False, slots=True)
class Call:
    """One call. `args` and `result` are copies, made when it began and when it returned."""

    name: str
    arguments: dict[str, Any]  # by name; a memo that is handed from call to call is left out
    parent: "Call | None" = field(default=None, repr=False)
    children: list["Call"] = field(default_factory=list, repr=False)
    returned: bool = False  # False if it crashed or was cut short
    result: Any = None
    hit: bool = False  # answered from a cache or a memo
    repeats: "Call | None" = field(default=None, repr=False)  # the first call of this subproblem
    number: int = field(default=0, repr=False)  # its place among the calls
    size: int = field(default=1, repr=False)  # this call and all those below it
    began: int = field(default=0, repr=False)  # its places among the calls and returns
    ended: int | None = field(default=None, repr=False)

    @property
    def args(self) -> tuple[Any, ...]:
        return tuple(self.arguments.values())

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
