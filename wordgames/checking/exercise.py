"""What an exercise is, what a known mistake is, and the record of one try at an answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from typing import Any, NamedTuple

from wordgames.checking.compare import Args, holds, same, same_shape
from wordgames.checking.plain_values import plain, reduced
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


class Finding(NamedTuple):
    """An audit's objection to an answer whose results are right."""

    mistake: Mistake
    headline: str
    args: Args
    where: SourceLine | None


@dataclass(frozen=True, kw_only=True)
class Exercise:
    id: str
    reference: Function
    hints: Sequence[str]
    generate: Callable[[Random, int], Args] | None = None  # given a size from 1 to 10
    cases: Sequence[Args] = ()
    valid: Callable[..., bool] | None = None  # with it, a failing input can be made smaller
    accept: Callable[[Args, Any, Any], bool] | None = None  # where several answers are right
    mistakes: Sequence[Mistake] = ()
    may_change_input: bool = False  # whether the answer may work in place
    recorded: Callable[[int], list[Args]] | None = None  # a seed's cases, if drawn elsewhere

    # The rest serve the course's own exercises.
    lesson: str = ""
    section: str = ""
    rereading: Mapping[str, Section] = field(default_factory=dict, compare=False)  # by mistake
    aliases: Sequence[str] = ()
    kit: Sequence[str] = ()  # the package's functions that would answer it outright
    gist: Function = plain  # the part of a result that is compared with a wrong version's
    starter: Function | None = None  # the broken code that a bug hunt begins with
    larger: Callable[[Random], Iterable[Args]] | None = None  # tried if the answer is quick enough
    workload: Args | None = None  # an input that only an answer with a memory can finish
    repeat_probes: Sequence[Args] = ()  # inputs on which a doubled recursive call shows
    style: str = ""  # "map" or "recursion", where the lesson asks for one
    objection: Callable[[Any], str] | None = None  # a break-it's reply to an input that fails
    praise: Callable[[Any], str] | None = None  # and to one that succeeds
    faulty_case: Callable[[Any], int | None] | None = None  # its index, where cases are returned
    audit: Callable[[Function], Finding | None] | None = None  # objects to the slow way
    nested: bool = False  # results are trees, so right ones differ in shape

    def accepts(self, args: Args, result: Any) -> bool:
        """Is this a right answer for these arguments?"""
        expected = self.answer(args)
        return self.matches(args, reduced(result, expected), expected)

    def answer(self, args: Args) -> Any:
        return plain(self.reference(*plain(args)))

    def matches(self, args: Args, got: Any, expected: Any) -> bool:
        if self.accept is None:
            return holds(same, got, expected)
        any_shape = not self.lesson or self.nested or bool(self.objection)
        fits = any_shape or holds(same_shape, got, expected)
        return fits and holds(self.accept, args, got, expected)

    def as_taught(self, answer: Any) -> Any:
        """The lessons write a pair as a list, and a tuple would look like the mistake."""
        if self.lesson and isinstance(answer, list | tuple):
            return [self.as_taught(part) for part in answer]
        return answer

    def allows(self, args: Args) -> bool:
        return self.valid is not None and holds(self.valid, *args)


class Prediction(NamedTuple):
    """A lesson asks the question. This holds the answer, and replies to likely wrong ones."""

    id: str
    answer: Any
    why: str
    replies: Sequence[tuple[Any, str]]
