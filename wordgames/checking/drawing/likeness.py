"""The shape of a value, from examples of it."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wordgames.checking.compare import holds, is_number
from wordgames.checking.drawing.clues import Clues
from wordgames.checking.drawing.hints import made_like
from wordgames.checking.drawing.shapes import (
    Either,
    Fields,
    Items,
    Keyed,
    Number,
    OneOf,
    Parts,
    Renumbered,
    ValueShape,
    leaves,
)
from wordgames.checking.drawing.texts import Word, text_like
from wordgames.checking.recipes import New, Written, recipes_in

SMALL = 12  # whole numbers go at least so high
LONG = 8  # and lists are drawn at least so long


def shape_like(examples: Sequence[Any], clues: Clues, name: str = "") -> ValueShape:
    """`name` is that of the parameter, if these are whole arguments."""
    by_kind: dict[type, list[Any]] = {}
    for example in examples:
        kind = float if type(example) is int and float in map(type, examples) else type(example)
        by_kind.setdefault(kind, []).append(example)
    shapes = {kind: _of_one_kind(kind, alike, clues, name) for kind, alike in by_kind.items()}
    if len(shapes) == 1:
        return shapes.popitem()[1]
    return Either([shape for kind, shape in shapes.items() for _ in by_kind[kind][:4]])


def _of_one_kind(kind: type, examples: list[Any], clues: Clues, name: str) -> ValueShape:
    if kind is bool:
        return OneOf([False, True])
    if kind in (int, float) and (finite := [n for n in examples if holds(math.isfinite, n)]):
        return _number(finite, kind is int, clues, name)
    if kind is str:
        return _text(examples, clues, name)
    if kind is Written:
        return OneOf([*examples, *(other for one in examples for other in _renumbered(one))])
    if kind is New:
        return _object(examples, clues)
    if kind in (list, tuple, set, frozenset, dict) and leaves(examples):
        return _table(examples, clues) if kind is dict else _collection(kind, examples, clues)
    return OneOf(examples)


def _number(examples: list[Any], is_whole: bool, clues: Clues, name: str) -> Number:
    low, high = min(examples), max(examples)
    if not name and len(examples) >= LONG and set(examples) == {0, 1}:
        return Number(0, 1)
    if low >= 1000 and high < 3 * low:  # such as years
        first = 10 ** (len(str(int(low))) - 1)
        return Number(first, max(high, min(10 * first - 1, high * 5 // 4)), is_whole, clues.numbers)
    if not is_whole and low >= 0 and high <= 1:  # a share
        return Number(min(low, 0.25), 1, False, clues.numbers)
    if not is_whole and any(0 < limit < 1 for limit in clues.limits()):
        low = min(low, 0.25)
    low = min(low, -SMALL // 2) if low < 0 else min(low, 1)
    high = max(high, SMALL) if high >= 0 else -1
    return Number(low, clues.past_the_limits(name, high) if name else high, is_whole, clues.numbers)


def _text(examples: list[str], clues: Clues, name: str) -> ValueShape:
    """Where the reference picks among some words, they are the ones to draw."""
    found = set(examples)
    own = set(clues.choices.get(name, ()))
    for options in map(set, clues.choices.values()):
        if options & own or (not own and 2 * len(found & options) > len(found)):
            own |= options
    if found & own and (len(own) > 1 or len(found) <= 3):
        return OneOf(sorted(found | own), Word("xyz"))
    return text_like(examples, clues)


def _renumbered(function: Written) -> list[Written]:
    """
    >>> _renumbered(Written("lambda n: n + 1"))
    [lambda n: n + 2, lambda n: n + 3]
    """
    number = re.search(r"(?<![\w.'\"\[])\d+(?![\w.'\"\]])", function.text)
    if number is None:
        return []
    before, after = function.text[: number.start()], function.text[number.end() :]
    return [replace(function, text=f"{before}{int(number[0]) + n}{after}") for n in (1, 2)]


def _object(examples: list[New], clues: Clues) -> ValueShape:
    first = examples[0]
    inner = [one for one in recipes_in(examples) if isinstance(one, New) and one.name == first.name]
    if len(inner) != len(examples) or any(one.name != first.name for one in examples):
        return Renumbered([*examples, *inner])
    if first.kind and hasattr(first.kind, "__members__"):
        return OneOf([first.around((member.value,)) for member in first.kind])  # type: ignore[attr-defined]
    return made_like(first, _parts(tuple, [one.args for one in examples], clues))


def _parts(kind: type, examples: list[Any], clues: Clues) -> Parts:
    shapes = [shape_like(column, clues) for column in zip(*examples, strict=True)]
    are_intervals = len(examples) > 2 and all(
        len(one) == 2 and all(map(is_number, one)) and one[0] <= one[1] for one in examples
    )
    if are_intervals:
        return Parts(kind, [shape_like(leaves(examples), clues)] * 2, (0, 1))
    return Parts(kind, shapes)


def _is_a_record(kind: type, examples: list[Any]) -> bool:
    """Whether each place has a meaning of its own."""
    if kind not in (list, tuple) or len({len(one) for one in examples}) > 1:
        return False
    kinds = {tuple(float if is_number(part) else type(part) for part in one) for one in examples}
    is_mixed = len(kinds) == 1 and len(set(kinds.pop())) > 1 and len(examples[0]) <= 5
    is_short = len(examples[0]) == 2 or (len(examples[0]) == 3 and len(examples) > 1)
    return (is_mixed and len(examples) > 1) or (kind is tuple and (is_mixed or is_short))


def _collection(kind: type, examples: list[Any], clues: Clues) -> ValueShape:
    if _is_a_record(kind, examples):
        return _parts(kind, examples, clues)
    lists = [list(one) if kind in (list, tuple) else sorted(one, key=repr) for one in examples]
    items, lengths = [item for one in lists for item in one], [len(one) for one in lists]
    least, most = min(1, *lengths), min(2 * LONG, max(LONG, *lengths))
    if len(set(lengths)) == 1 and len(set(map(repr, lists))) > 3:
        least = most = lengths[0]
    item = shape_like(items, clues)
    if isinstance(item, Items) and all(len({len(row) for row in one}) <= 1 for one in lists):
        widths = {len(row) for row in items}
        if all(len(row) == len(one) for one in lists for row in one) and widths != {2}:
            return Items(kind, _as_a_row(item), least, min(most, max(4, *lengths)), grid="square")
        if widths == {2} and len(items) > 2 and set(lengths) != {2}:
            item = _parts(type(items[0]), items, clues)
        else:
            return Items(kind, _as_a_row(item), least, min(most, max(4, *lengths)), grid="rows")
    distinct = max(lengths) > 1 and all(len(set(map(repr, one))) == len(one) for one in lists)
    return Items(kind, item, least, most, _order(lists) if kind in (list, tuple) else 0, distinct)


def _as_a_row(row: Items) -> Items:
    return replace(row, least=1, most=4, order=0, distinct=False)


def _order(lists: list[list[Any]]) -> int:
    ascends = holds(lambda: all(one == sorted(one) for one in lists))
    descends = holds(lambda: all(one == sorted(one, reverse=True) for one in lists))
    if ascends == descends:
        return 0
    return 1 if ascends else -1


def _table(examples: list[dict[Any, Any]], clues: Clues) -> ValueShape:
    full = [one for one in examples if one]
    keys = list(full[0])
    are_named = any(key in clues.keys for key in keys) or (
        len(full) > 1 and len({type(value) for value in full[0].values()}) > 1
    )
    if are_named and all(one.keys() == full[0].keys() for one in examples):
        return Fields({key: shape_like([one[key] for one in full], clues) for key in keys})
    values = [value for one in full for value in one.values()]
    is_a_graph = all(isinstance(value, list | set) for value in values) and all(
        holds(lambda table: all(end in table for ends in table.values() for end in ends), one)
        for one in full
    )
    key = shape_like([key for one in full for key in one], clues)
    every_key = Items(list, key, 1 if len(full) == len(examples) else 0, 6, distinct=True)
    return Keyed(every_key, shape_like(values, clues), is_a_graph)
