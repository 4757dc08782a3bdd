"""A misunderstanding is often written down twice, and to mend one place alone gets no further."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordgames.checking.tutor.code import Change, Code, Explanation
from wordgames.checking.tutor.edit import Edit

LEAST_ODDS, SHARE_OF_THE_ODDS = 0.25, 0.8
MOST_PLACES = 4


def repeated(
    changes: Sequence[tuple[Change, Explanation]], code: Code
) -> Iterator[tuple[Change, Explanation]]:
    """Like changes to like pieces of code, made together: all of them, or two that are close."""
    alike: defaultdict[tuple[Explanation, type, str, str], list[Change]] = defaultdict(list)
    for change, why in changes:
        is_a_piece = isinstance(change.part, ast.Subscript | ast.Call | ast.Attribute | ast.Compare)
        is_a_piece |= why.id == "wrong-constant"
        if is_a_piece and change.odds >= LEAST_ODDS:
            edit = Edit(0, change.start, code.source[change.start : change.end], change.text)
            alike[why, type(change.part), *edit.trimmed()[2:4]].append(change)
    for (why, *_), group in alike.items():
        group.sort(key=lambda change: change[:2])
        close = [(a, b) for a, b in pairwise(group) if _line(b) - _line(a) <= 1]
        for some in dict.fromkeys([tuple(group), *close]):
            if 1 < len(some) <= MOST_PLACES and all(a.end < b.start for a, b in pairwise(some)):
                joined = code.together(some, SHARE_OF_THE_ODDS * min(one.odds for one in some))
                yield joined._replace(more_parts=tuple(one.part for one in some[1:])), why


def _line(change: Change) -> int:
    return int(vars(change.part)["lineno"])
