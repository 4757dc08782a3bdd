"""Where two right answers could differ, the reference's choice must not be the rule."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from wordgames.checking.behaviour import RETURNED, YIELDED, Behaviour, Judged
from wordgames.checking.compare import Args, is_number
from wordgames.checking.drawing import rivals
from wordgames.checking.drawing.changes import SmallChange
from wordgames.checking.drawing.probing import Prober, Tried, Version
from wordgames.checking.drawing.shapes import leaves
from wordgames.checking.scripts import script_in

SAYS_ANY_ORDER = r"any order|order\b[\w ]*(does not|doesn't) matter|no particular order"
SAYS_WHICH_ORDER = (
    r"(^|\. +|\b(return|yield|print)[^.]*?)"
    r"(\b(?<!be )sort|(as|des)cending|(in|de)creasing|alphabet)"
)
SAYS_OF_TIES = (
    r"\b(ties?|tied|first|last|earlie\w+|later|latest|leftmost|leading|alphabetical\w*|stable)\b"
    r"|(original|same|their) order"
)
SAYS_ANY_WILL_DO = (
    r"\b(return|give|pick|choose)s? (any|either)\b|whichever|arbitrarily"
    r"|\b(any|either)( \w+){0,2} (will do|is (fine|right|ok|accept))"
)
STEPS_TO_SEARCH_ON = 500  # for a rival, where the reference stops at what it finds


class FreeChoices:
    def __init__(self, prober: Prober, samples: Sequence[Args], examples: Sequence[Args]) -> None:
        self.prober, self.clues = prober, prober.clues
        self.samples, self.examples = samples, examples
        self.is_scripted = any(map(script_in, samples))
        self.any_will_do = self.clues.says(SAYS_ANY_WILL_DO)
        self.leaves_out_ties = False

    # The order of a result.

    @cached_property
    def _sets_both_ways(self) -> list[Version | None]:
        takes_a_set = any(type(arg) is set for args in self.samples for arg in args)
        texts = rivals.with_sets_in_order(self.prober.program, takes_a_set)
        orders = map(rivals.in_order, (False, True))
        return [self.prober.version(texts, in_order=one) for one in orders] if texts else []

    @cached_property
    def _swayed_by_a_set(self) -> list[Tried]:
        """If it sorts what is in the set, the set's order only breaks ties."""
        if not self._sets_both_ways or self.clues.calls("sorted", "sort", "most_common"):
            return []
        tried = filter(None, map(self.prober.attempt, (*self.examples, *self.samples)))
        return [one for one in tried if not self._agree(self._sets_both_ways, one, False)]

    @cached_property
    def any_order(self) -> bool:
        if self.is_scripted:
            return False
        # "Given numbers in any order, return them sorted" is about the input.
        if self.clues.says(SAYS_ANY_ORDER) and not self.clues.says(SAYS_WHICH_ORDER):
            return True
        return any(self._agree(self._sets_both_ways, one, True) for one in self._swayed_by_a_set)

    def jumbled(self) -> Args | None:
        """An input whose result has a set's order, in a place where order cannot be let go."""
        left = [
            one
            for one in self._swayed_by_a_set
            if not self._agree(self._sets_both_ways, one, self.any_order)
        ]

        def is_only_rearranged(tried: Tried) -> bool:
            first, second = (repr(one and one.does(tried)) for one in self._sets_both_ways)
            return sorted(first) == sorted(second)

        return left[0].args if left and all(map(is_only_rearranged, left)) else None

    # Ties.

    @cached_property
    def _tie_breakers(self) -> dict[tuple[str, ...], Version | None]:
        """By their texts."""
        if self.is_scripted:
            return {}
        every = rivals.with_other_ties(self.prober.program, self.any_will_do)
        return {tuple(texts): self.prober.version(texts, **rivals.TIE_HELPERS) for texts in every}

    @cached_property
    def _as_right(self) -> list[list[Version | None]]:
        """Versions that must agree on an input: two with each other, or one with the reference."""
        is_settled = self.clues.says(SAYS_OF_TIES) or self.clues.is_called(SAYS_OF_TIES)
        examples = list(filter(None, map(self.prober.attempt, self.examples)))
        return [self._sets_both_ways] + [
            [other]
            for other in self._tie_breakers.values()
            if self.any_will_do
            or (not is_settled and all(self._agree([other], e, self.any_order) for e in examples))
        ]

    def is_fair(self, tried: Tried) -> bool:
        if not any(self._as_right):
            return True
        grouped = self.prober.attempt(tuple(map(rivals.with_repeats_together, tried.args)))
        both = [tried] if grouped is None or grouped is tried else [tried, grouped]
        fair = all(self._agree(v, one, self.any_order) for v in self._as_right for one in both)
        self.leaves_out_ties |= not fair
        return fair

    def only_breaks_ties(self, change: SmallChange) -> bool:
        return self.leaves_out_ties and tuple(change.texts) in self._tie_breakers

    def _agree(self, versions: Sequence[Version | None], tried: Tried, any_order: bool) -> bool:
        roomy = tried._replace(steps=max(tried.steps, STEPS_TO_SEARCH_ON))
        seen = [one.does(roomy) if one else None for one in versions]
        mine, theirs, *_ = [*seen, tried.behaviour, tried.behaviour]
        if mine is None or theirs is None or mine.error:
            return True  # such a version is simply broken
        if math.inf in map(abs, filter(is_number, leaves(theirs.parts.get(RETURNED)))):
            return True  # all that is impossible ties, and the reference says what to give for it
        judged = Judged(any_order=any_order)
        return judged.agree(_what_it_does(mine), _what_it_does(theirs), None)

    def told(self, cases: Sequence[Args]) -> Iterator[str]:
        """For the author, who alone knows whether another result would be as right."""
        tried = list(filter(None, map(self.prober.attempt, cases)))
        every = [self._sets_both_ways, *([other] for other in self._tie_breakers.values())]
        if not all(self._agree(v, one, self.any_order) for v in every for one in tried):
            if self.prober.reference.drawn and not self.is_scripted:
                yield (
                    "A tie must be broken as yours is, since the name, the docstring or a test "
                    'speaks of one. If either result is right, add "any will do" to the docstring.'
                )
            else:
                yield "Some of your inputs have a tie, which must be broken as yours is."
        elif self.leaves_out_ties:
            yield "Inputs with a tie are left out, as nothing says which one is to win."
        elif self.any_will_do and not self.is_scripted:
            yield (
                "Its docstring allows more than one result, but the kit sees no choice in the "
                "code, so only your own result passes. To allow others, give an accept."
            )
        results = (one.behaviour.parts.get(part) for one in tried for part in (RETURNED, YIELDED))
        if not self.any_order and any(map(_holds_a_list, results)):
            yield (
                'Order counts. If any order is right, write "in any order" in the docstring; '
                "if other items would be right too, give an accept."
            )


def _what_it_does(seen: Behaviour) -> Any:
    """Without the None of a function that prints or works in place, which has no order."""
    return Judged(returns=seen.parts.get(RETURNED) is not None, prints=True).cut_down(seen)


def _holds_a_list(result: Any) -> bool:
    """Of things of one kind, as [2, [5, 1]] does, and ["spam", 8] does not."""
    if isinstance(result, dict):
        return any(map(_holds_a_list, result.values()))
    if not isinstance(result, list | tuple) or len(result) < 2:
        return False
    if len(set(map(type, result))) > 1:
        return any(map(_holds_a_list, result))
    return isinstance(result, list)
