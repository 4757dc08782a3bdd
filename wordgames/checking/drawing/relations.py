"""How two arguments may go together. Each is kept if every example shows it."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from wordgames.checking.compare import is_number
from wordgames.checking.drawing.shapes import leaves

SEQUENCES = (str, list, tuple)


class Relation(NamedTuple):
    holds: Callable[[Any, Any], bool]
    made_so: Callable[[Any, Any, Random], tuple[Any, Any]]


def _outline(value: Any) -> Any:
    return [_outline(one) for one in value] if isinstance(value, list) else None


def _are_as_long(first: Any, second: Any) -> bool:
    return type(first) is type(second) and type(first) in SEQUENCES and len(first) == len(second)


def _cut_alike(first: Any, second: Any, random: Random) -> tuple[Any, Any]:
    length = min(len(first), len(second))
    return first[:length], second[:length]


def _are_like_grids(first: Any, second: Any) -> bool:
    return isinstance(first[0], list) and _outline(first) == _outline(second)


def _cut_grids_alike(first: Any, second: Any, random: Random) -> tuple[Any, Any]:
    rows = [_cut_alike(*pair, random) for pair in zip(first, second, strict=False)]
    return [row for row, _ in rows], [row for _, row in rows]


def keys_of(table: Any) -> list[Any]:
    """Of a dictionary, or of a list of pairs."""
    if isinstance(table, dict):
        return list(table)
    is_pairs = isinstance(table, list | tuple) and all(
        isinstance(row, list | tuple) and len(row) == 2 and type(row[0]) is str for row in table
    )
    return [row[0] for row in table] if is_pairs else []


def _is_made_of_keys(value: Any, table: Any) -> bool:
    keys = keys_of(table)
    return bool(keys) and all(
        leaf in keys or (type(leaf) is str and set(leaf) <= set(keys)) for leaf in leaves(value)
    )


def _made_of_keys(value: Any, table: Any, random: Random) -> tuple[Any, Any]:
    keys = keys_of(table)
    are_letters = all(type(key) is str and len(key) == 1 for key in keys)

    def remade(part: Any) -> Any:
        if isinstance(part, list | tuple | set):
            return type(part)(map(remade, sorted(part) if isinstance(part, set) else part))
        if type(part) is not type(keys[0]) or part in keys:
            return part
        return "".join(random.choices(keys, k=len(part))) if are_letters else random.choice(keys)

    return remade(value), table


def _is_a_place(number: Any, items: Any) -> bool:
    return type(number) is int and type(items) in SEQUENCES and 0 <= number < len(items)


def _is_a_count(number: Any, items: Any) -> bool:
    return type(number) is int and type(items) in SEQUENCES and 0 <= number <= len(items)


AS_LONG = Relation(_are_as_long, _cut_alike)
LIKE_GRIDS = Relation(_are_like_grids, _cut_grids_alike)
MADE_OF_KEYS = Relation(_is_made_of_keys, _made_of_keys)
NO_GREATER = Relation(
    lambda low, high: is_number(low) and is_number(high) and low <= high,
    lambda low, high, random: (min(low, high), max(low, high)),
)
ITS_LENGTH = Relation(
    lambda number, items: _is_a_count(number, items) and number == len(items),
    lambda number, items, random: (len(items), items),
)
A_PLACE = Relation(_is_a_place, lambda number, items, random: (number % len(items), items))
A_COUNT = Relation(_is_a_count, lambda n, items, random: (1 + (n - 1) % len(items), items))
# Of each group, only the first that holds is kept.
RELATIONS = [[LIKE_GRIDS, AS_LONG], [MADE_OF_KEYS], [NO_GREATER], [ITS_LENGTH, A_PLACE, A_COUNT]]


def echoed(value: Any, other: Any, random: Random) -> Any:
    """A like value that is found in the other, or nearly is it. Chance seldom makes one."""
    if type(value) is type(other) is dict and other:
        return {random.choice([key, *other]): item for key, item in value.items()}
    if type(value) is type(other) is set:
        return value | set(random.sample(sorted(other, key=repr), random.randint(0, len(other))))
    if keys_of(other) and random.random() < 0.8:
        return _made_of_keys(value, other, random)[0]
    if type(value) is type(other) and type(value) in SEQUENCES:
        items = list(other)
        start = random.randint(0, len(items))
        kinds = [
            items,
            random.sample(items, len(items)),
            items[start : start + len(value)],
            [*items[:start], *value[:1], *items[start + 1 :]],
        ]
        chosen = random.choice(kinds)
        return "".join(chosen) if type(value) is str else type(value)(chosen)
    alike = [leaf for leaf in leaves(other) if type(leaf) is type(value)]
    if isinstance(other, list | tuple):
        alike += [item for item in other if type(item) is type(value)]
    if is_number(value) and len(alike) > 2 and random.random() < 0.25:
        return sum(random.sample(alike, 2))
    return random.choice(alike) if alike else value
