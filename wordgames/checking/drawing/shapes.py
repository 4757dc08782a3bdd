"""The kinds of value that can be drawn. Each knows what is usual for it, and what lies just beyond.

An exercise seldom says what its inputs may be, and a right answer must never fail on an input that
its teacher did not mean. So what is beyond the usual is tried only where the reference shows that
it has a use for it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from random import Random
from typing import Any, Protocol

from wordgames.checking.compare import Compound, holds, is_number
from wordgames.checking.recipes import New


class Reach(IntEnum):
    USUAL = 0  # like the examples
    EDGE = 1  # also 0, the empty, and items that repeat
    WIDE = 2  # also the negative, the unsorted, and other characters


@dataclass(frozen=True)
class Draw:
    random: Random
    size: int  # from 1 to 10
    reach: Reach = Reach.USUAL
    depth: int = 0  # of lists within lists

    def chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def strays(self, reach: Reach) -> bool:
        """Whether to go beyond the usual, this time, in a way that takes so much reach."""
        return self.reach >= reach and self.chance(0.35 if self.reach == reach else 0.08)

    def length(self, least: int, most: int) -> int:
        if least < most and self.strays(Reach.EDGE):
            return self.random.randint(0, least)
        top = least + max(1, round((most - least) * self.size / 10))
        return min(most, max(self.random.randint(least, top) for _ in range(2)))


class ValueShape(Protocol):
    def draw(self, draw: Draw) -> Any: ...

    def fits(self, value: Any) -> bool:
        """Whether it is a usual value."""


@dataclass(frozen=True)
class OneOf:
    values: Sequence[Any]
    beyond: ValueShape | None = None

    def draw(self, draw: Draw) -> Any:
        if self.beyond and draw.strays(Reach.WIDE):
            return self.beyond.draw(draw)
        return draw.random.choice(self.values)

    def fits(self, value: Any) -> bool:
        return value in self.values


@dataclass(frozen=True)
class Either:
    shapes: Sequence[ValueShape]

    def draw(self, draw: Draw) -> Any:
        return draw.random.choice(self.shapes).draw(draw)

    def fits(self, value: Any) -> bool:
        return any(shape.fits(value) for shape in self.shapes)


@dataclass(frozen=True)
class Number:
    low: float
    high: float
    is_whole: bool = True
    notable: Sequence[float] = ()  # those that the reference's own code names

    def draw(self, draw: Draw) -> Any:
        random = draw.random
        if draw.strays(Reach.WIDE):
            far = random.choice([-1, -1, 2, 10]) * (self._ordinary(draw) or 1)
            return self._as_mine(self._near_a_notable(draw) if draw.chance(0.5) else far)
        if draw.strays(Reach.EDGE):
            return self._as_mine(random.choice([0, 1]))
        if self.notable and draw.chance(0.25):
            for _ in range(4):
                if self.fits(near := self._near_a_notable(draw)):
                    return self._as_mine(near)
        return self._ordinary(draw)

    def _ordinary(self, draw: Draw) -> Any:
        """Mostly near the start of its range, so that an example can be worked on paper."""
        random = draw.random
        is_negative = self.low < 0 and (self.high <= 0 or draw.chance(0.3))
        start = max(0, -self.high) if is_negative else max(0, self.low)
        span = (-self.low if is_negative else self.high) - start
        scales = [2 * draw.size + 1, max(1, span) ** (draw.size / 10), span * draw.size / 10]
        top = min(span, random.choice(scales))
        if self.is_whole:
            number: float = start + random.randint(0, round(top))
        else:  # quarters, which add up exactly in any order
            number = start + round(random.uniform(0, top) * 4) / 4
        return self._as_mine(min(self.high, max(self.low, -number if is_negative else number)))

    def _near_a_notable(self, draw: Draw) -> float:
        number = draw.random.choice(self.notable or [0])
        if number > 1 and draw.chance(0.4):  # a multiple, for the sake of `%`
            return number * max(1, round(self._ordinary(replace(draw, size=10)) / number))
        step = 1 if self.is_whole else 0.25
        return number + draw.random.choice([-step, 0, 0, step])

    def _as_mine(self, number: float) -> Any:
        return round(number) if self.is_whole else float(number) + 0.0

    def fits(self, value: Any) -> bool:
        return is_number(value) and self.low <= value <= self.high


@dataclass(frozen=True)
class Items:
    """A list, tuple or set of any length."""

    kind: Any
    item: ValueShape
    least: int = 0
    most: int = 8
    order: int = 0  # 1 if it is sorted, and -1 if the largest come first
    distinct: bool = False
    grid: str = ""  # "rows" if its items are all of one length, and "square" if that is its own

    def draw(self, draw: Draw) -> Any:
        count = draw.length(self.least, max(self.least, self.most // (1 + draw.depth)))
        reach = draw.reach if draw.chance(0.5) else Reach.USUAL
        inner = replace(draw, reach=reach, depth=draw.depth + 1)
        if self.grid:
            return self.kind(self._rows(inner, count))
        items: list[Any] = []
        repeats = not self.distinct or draw.strays(Reach.EDGE)
        for _ in range(4 * count):
            if items and repeats and draw.chance(0.15):
                items.append(draw.random.choice(items[-2:]))
            elif (item := self.item.draw(inner)) not in items or repeats:
                items.append(item)
        items = items[:count]
        is_sorted = not draw.strays(Reach.WIDE) if self.order else draw.chance(0.1)
        if is_sorted and holds(sorted, items):
            items.sort(reverse=self.order < 0)
        elif repeats and draw.chance(0.07):
            items[(count + 1) // 2 :] = items[: count // 2][::-1]
        return self.kind(items)

    def _rows(self, draw: Draw, count: int) -> list[Any]:
        row: Any = self.item
        width = count if self.grid == "square" else draw.length(max(1, row.least), row.most)
        rows = [replace(row, least=width, most=width).draw(draw) for _ in range(count)]
        return [one for one in rows if len(one) == width]

    def fits(self, value: Any) -> bool:
        if type(value) is not self.kind or len(value) < self.least:
            return False
        items = list(value)
        if self.order and items != sorted(items, reverse=self.order < 0):
            return False
        if self.distinct and len(set(map(repr, items))) < len(items):
            return False
        if self.grid:
            widths = {*map(len, items), *([len(items)] if self.grid == "square" else [])}
            if len(widths) > 1:
                return False
        return all(map(self.item.fits, items))


@dataclass(frozen=True)
class Parts:
    """A tuple, or a list, in which each place has a meaning of its own."""

    kind: Any
    shapes: Sequence[ValueShape]
    ends: tuple[int, int] | None = None  # the places of an interval's start and of its end

    def draw(self, draw: Draw) -> Any:
        parts = [shape.draw(draw) for shape in self.shapes]
        if self.ends:
            start, end = sorted(parts[place] for place in self.ends)
            parts[self.ends[0]], parts[self.ends[1]] = start, end if start < end else end + 1
        return self.kind(parts)

    def fits(self, value: Any) -> bool:
        if type(value) is not self.kind or len(value) != len(self.shapes):
            return False
        in_order = not self.ends or value[self.ends[0]] < value[self.ends[1]]
        return in_order and all(s.fits(part) for s, part in zip(self.shapes, value, strict=True))


@dataclass(frozen=True)
class Keyed:
    """A dictionary. If it `is_a_graph`, its values are made of its own keys."""

    keys: Items
    value: ValueShape
    is_a_graph: bool = False

    def draw(self, draw: Draw) -> Any:
        keys = self.keys.draw(draw)
        table = {key: self.value.draw(draw) for key in keys}
        if self.is_a_graph:
            for key, ends in table.items():
                others = [other for other in keys if other != key]
                count = min(len(others), draw.random.choice([0, 1, 1, 1, 2]))
                table[key] = type(ends)(draw.random.sample(others, count))
        return table

    def fits(self, value: Any) -> bool:
        if type(value) is not dict or not self.keys.fits(list(value)):
            return False
        return self.is_a_graph or all(map(self.value.fits, value.values()))


@dataclass(frozen=True)
class Fields:
    """A dictionary whose keys are always the same."""

    shapes: dict[Any, ValueShape]

    def draw(self, draw: Draw) -> Any:
        return {key: shape.draw(draw) for key, shape in self.shapes.items()}

    def fits(self, value: Any) -> bool:
        has_the_keys = type(value) is dict and value.keys() == self.shapes.keys()
        return has_the_keys and all(shape.fits(value[key]) for key, shape in self.shapes.items())


@dataclass(frozen=True)
class Made:
    example: New
    args: Parts

    def draw(self, draw: Draw) -> Any:
        return self.example.around(self.args.draw(draw))

    def fits(self, value: Any) -> bool:
        return type(value) is New and value.name == self.example.name and self.args.fits(value.args)


@dataclass(frozen=True)
class Renumbered:
    """One of the examples with other numbers in the same order, so that a search tree stays one."""

    examples: Sequence[Any]

    def draw(self, draw: Draw) -> Any:
        example = draw.random.choice(self.examples)
        new: dict[int, int] = {0: 0}
        for old in sorted({n for n in leaves(example) if type(n) is int and n > 0}):
            new[old] = max(new.values()) + draw.random.randint(1, 1 + draw.size // 3)
        return _with_numbers(example, new) if draw.chance(0.7) else example

    def fits(self, value: Any) -> bool:
        return any(_ranks(value) == _ranks(example) for example in self.examples)


def leaves(value: Any) -> list[Any]:
    if isinstance(value, Compound):
        return leaves(value.inside)
    if isinstance(value, dict):
        return leaves(list(value.items()))
    if isinstance(value, set | frozenset):
        return leaves(sorted(value, key=repr))
    if isinstance(value, list | tuple):
        return [leaf for item in value for leaf in leaves(item)]
    return [value]


def _with_numbers(value: Any, new: dict[int, int]) -> Any:
    if isinstance(value, Compound):
        return value.around(_with_numbers(value.inside, new))
    if type(value) is dict:
        return dict(_with_numbers(list(value.items()), new))
    if type(value) in (list, tuple, set, frozenset):
        return type(value)(_with_numbers(item, new) for item in value)
    return new.get(value, value) if type(value) is int else value


def _ranks(value: Any) -> Any:
    numbers = sorted({n for n in leaves(value) if type(n) is int and n > 0})
    return _with_numbers(value, {number: rank for rank, number in enumerate(numbers, 1)})
