"""A widget about taking coins from a row, no two of them neighbours."""

from collections.abc import Iterable

from wordgames.phrases import listed
from wordgames.show.drawing.shapes import coin, scaled, titled
from wordgames.show.drawing.svg import GOOD, WIDTH, Picture, Shape, column, label, row
from wordgames.show.widgets.controls import Panel, field
from wordgames.show.widgets.parse_input import parse_numbers


def neighbours_widget(coins: Iterable[int]) -> Panel:
    """Two greedy ways to take coins that are not neighbours, beside the best way."""
    return Panel(_picking, coins=field("Row", coins))


def largest_first(coins: list[int]) -> list[int]:
    """The places of the coins that are taken, as in the other two ways."""
    taken: list[int] = []
    for place in sorted(range(len(coins)), key=lambda place: -coins[place]):
        if place - 1 not in taken and place + 1 not in taken:
            taken.append(place)
    return sorted(taken)


def every_second(coins: list[int]) -> list[int]:
    start = 0 if sum(coins[::2]) >= sum(coins[1::2]) else 1
    return list(range(start, len(coins), 2))


def best_places(coins: list[int]) -> list[int]:
    before: list[int] = []
    best: list[int] = []
    for place in range(len(coins)):
        before, best = best, max(best, [*before, place], key=lambda p: sum(coins[n] for n in p))
    return best


WAYS = {
    "Largest first": largest_first,
    "Every second coin, from the better start": every_second,
    "The best": best_places,
}
VERDICTS = {0: "Both rules reach it", 1: "One of the rules falls short", 2: "Both rules fall short"}


def _picking(coins: str) -> Picture:
    values = parse_numbers(coins, "coin")
    lines, readings, totals = [], [], []
    for name, way in WAYS.items():
        places = way(values)
        totals.append(sum(values[place] for place in places))
        lines += [label(f"{name}: {totals[-1]}", font_weight="bold"), _taken(values, places)]
        readings.append(f"{name} takes {listed(values[place] for place in places)}.")
    short = sum(total < totals[-1] for total in totals)
    caption = f"The most that can be taken is {totals[-1]}. {VERDICTS[short]}."
    return Picture(column(lines, gap=0), " ".join(readings), caption)


def _taken(values: list[int], places: list[int]) -> Shape:
    marked = [
        titled(coin(value), below="taken" if place in places else "", fill=GOOD)
        for place, value in enumerate(values)
    ]
    line = row(marked, wrap=2 * WIDTH)
    raised = Shape(line.at(0, -14), line.width, line.height - 4)  # nothing is written above them
    return scaled(raised, min(1, WIDTH / line.width))
