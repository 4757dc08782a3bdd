"""What an exercise is, what a known mistake is, and the record of one try at an answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Protocol

from wordgames.checking.behaviour import Behaviour, Judged, driver, like, observe
from wordgames.checking.compare import Args, holds, same
from wordgames.checking.plain_values import plain, reduced
from wordgames.checking.recipes import Builder
from wordgames.checking.recorded import Recorded
from wordgames.checking.reference import Reference
from wordgames.checking.scripts import script_in
from wordgames.measure.budget import Outcome, SourceLine

Function = Callable[..., Any]
Section = tuple[str, str]  # a lesson and a heading in it


class Trial(NamedTuple):
    """One call of the learner's function."""

    args: Args
    args_after: Args
    got: Any
    expected: Any
    right: bool
    outcome: Outcome

    @property
    def changed_input(self) -> bool:
        return not same(self.args_after, self.args)


# A sign looks at a function's trials and says whether they show a certain mistake.
Sign = Callable[[Sequence[Trial]], bool]


@dataclass(frozen=True)
class Mistake:
    """A known way to go wrong. An answer that behaves like a `wrong` version gets the message.

    A wrong version may return None where people who make this mistake would differ.

    With `edits`, the name is withheld from an answer that another kind of edit mends. With `edits`
    alone, the name is given to just those answers that such an edit mends.
    """

    id: str
    message: str
    wrong: Function | Sequence[Function] = ()
    _: KW_ONLY
    signs: Sequence[Sign] = ()
    edits: Sequence[str] = ()  # the tutor's kinds of edit that bear it out
    reteach: Section | None = None

    @property
    def versions(self) -> Sequence[Function]:
        return [self.wrong] if callable(self.wrong) else self.wrong


class BaseCaseHint(str):
    """A hint that is skipped once a learner's base cases are right, and comes first until then."""


class Finding(NamedTuple):
    """An audit's objection to an answer whose results are right."""

    mistake: Mistake
    headline: str
    args: Args
    where: SourceLine | None


class Hunt(Protocol):
    """Judges an answer that returns inputs or test cases, which must defeat faulty code."""

    def objection(self, found: Any) -> str:
        """Why that will not do, or nothing."""

    def praise(self, found: Any) -> str: ...

    def faulty_case(self, found: Any) -> int | None:
        """Where cases are returned, the index of one that is itself wrong."""


class Origin(NamedTuple):
    """What is read from the lesson and its course, and so is not written again in the checks."""

    lesson: str = ""
    aliases: tuple[str, ...] = ()
    solution: Function | None = None  # the worked answer, where it may be looked at
    starter: Function | None = None  # the broken code that a bug hunt begins with
    code: str = ""  # what `solution` shows, and the text under it
    explanation: str = ""
    worked: str = ""  # the same code even where it is withheld: to be read, and never shown
    supplied: frozenset[str] = frozenset()  # the text of each function that is given ready made
    read_again: Mapping[str, Section] = {}  # for the mistakes that any exercise can have


def the_solution(*args: Any) -> Any:
    """Stands for the lesson's own solution, until the lesson is read."""
    raise ValueError("This exercise is in no lesson, so it needs a reference.")


# A remark beside a pass. It is given the answer's Bench and its trials.
Note = Callable[[Any, Sequence[Trial]], Mistake | str]


@dataclass(frozen=True, kw_only=True, repr=False)
class Exercise:
    id: str

    # Which inputs are tried. With no `generate`, the kit draws its own.
    cases: Sequence[Args] = ()
    generate: Callable[[Random, int], Args] | None = None  # given a size from 1 to 10
    larger: Callable[[Random], Iterable[Args]] | None = None  # tried if the answer is quick enough
    valid: Callable[..., bool] | None = None  # with it, a failing input can be made smaller

    # What is right.
    reference: Function = the_solution
    accept: Callable[[Args, Any, Any], bool] | None = None  # where several answers are right
    may_change_input: bool = False  # whether the answer may work in place
    workload: Args | None = None  # an input that only an answer with a memory can finish
    audit: Callable[[Function], Finding | None] | None = None  # objects to the slow way
    kit: Sequence[str] = ()  # the package's functions that would answer it outright

    # What is said.
    hints: Sequence[str] = ()
    mistakes: Sequence[Mistake] = ()
    gist: Function = plain  # the part of a result that is compared with a wrong version's
    notes: Sequence[Note] = ()
    section: str = ""  # the heading to read again

    # An author sets none of these.
    hunt: Hunt | None = None
    origin: Origin = field(default=Origin(), compare=False)

    def __repr__(self) -> str:
        return f"<exercise {self.id}>"

    @cached_property
    def model(self) -> "Reference | Recorded":
        """What is learned from the reference: the inputs, and what is right on each."""
        return self.reference if isinstance(self.reference, Recorded) else Reference(self)

    @cached_property
    def judged(self) -> Judged:
        return self.model.judged

    @property
    def lesson(self) -> str:
        return self.origin.lesson

    @property
    def aliases(self) -> tuple[str, ...]:
        return self.origin.aliases

    @property
    def solution(self) -> Function | None:
        return self.origin.solution

    @property
    def starter(self) -> Function | None:
        return self.origin.starter

    def accepts(self, args: Args, result: Any) -> bool:
        """Is this a right value to return for these arguments?"""
        expected = plain(self.reference(*plain(args)))
        return self._agree(Judged(), args, reduced(result, expected), expected)

    def answer(self, args: Args) -> Any:
        """The right result: a value, or a `Behaviour` where more than a value is judged."""
        return self.model.answer(args)

    def call(self, answer: Function, args: Args, expected: Any) -> Any:
        """Inside a run: the answer's result, in the form of the right one."""
        if self.judged.is_only_the_value:
            return reduced(answer(*args), expected)
        if isinstance(answer, Recorded):
            return answer.answer(args)
        got = like(observe(answer, args, self.judged), expected)
        if isinstance(got, Behaviour) and got.error:
            raise got.error
        return got

    def driver(self, answer: Function) -> Function:
        return driver(answer, self.judged)

    def matches(self, args: Args, got: Any, expected: Any) -> bool:
        return self._agree(self.judged, args, got, expected)

    def _agree(self, judged: Judged, args: Args, got: Any, expected: Any) -> bool:
        def accepted(mine: Any, right: Any) -> bool:
            assert self.accept
            # The inputs and the right results are kept, and `accept` might change them.
            given = Builder(self.reference).copy(args) if judged.takes_objects else plain(args)
            return self.accept(given, mine, plain(right))

        return judged.agree(got, expected, accepted if self.accept else None)

    def allows(self, args: Args) -> bool:
        if self.valid and not script_in(args):
            return holds(self.valid, *args)
        return self.model.allows(args)

    @property
    def allows_changes(self) -> bool:
        """To the arguments."""
        return self.may_change_input or self.judged.may_change


class Prediction(NamedTuple):
    """A lesson asks the question. This says why, and replies to likely wrong answers."""

    id: str
    why: str = ""
    replies: Sequence[tuple[Any, str]] = ()
    answer: Any = None  # which is read from the lesson
