"""Widgets about choosing coins and numbers. Their arguments are the controls' starting values."""

from collections.abc import Iterable
from itertools import compress, product
from math import inf

from wordgames.phrases import brief, counted, listed
from wordgames.show.drawing.shapes import cell, handful, listed_coins, scaled, titled
from wordgames.show.drawing.svg import (
    FAINT,
    GLOW,
    GOOD,
    RULE,
    SHADE,
    Picture,
    Shape,
    column,
    label,
    row,
    tag,
    text,
)
from wordgames.show.widgets.controls import Panel, field, slider
from wordgames.show.widgets.parse_input import parse_coins, parse_numbers
from wordgames.solvers import give_change
from wordgames.solvers.coins.greedy import take_greedily

LARGEST_AMOUNT = 200
LARGEST_TARGET = 100
BOX = 310


def handful_widget(amount: int, coins: Iterable[int]) -> Panel:
    """The fewest coins that make an amount."""
    return Panel(_handful, **_amount_and_coins(amount, coins))


def greedy_widget(amount: int, coins: Iterable[int]) -> Panel:
    """Greedy's handful beside the best one."""
    return Panel(_greedy, **_amount_and_coins(amount, coins))


def choices_widget(amount: int, coins: Iterable[int]) -> Panel:
    """Use the first coin or lose it: the two smaller problems, their answers and the winner."""
    return Panel(_choices, **_amount_and_coins(amount, coins))


def subset_widget(target: int, numbers: Iterable[int]) -> Panel:
    """Which numbers to use and which to lose so that they add up to the target."""
    return Panel(
        _subset,
        target=slider("Target", target, 0, LARGEST_TARGET),
        numbers=field("Numbers", numbers),
    )


def _amount_and_coins(amount: int, coins: Iterable[int]) -> dict[str, object]:
    return {"amount": slider("Amount", amount, 0, LARGEST_AMOUNT), "coins": field("Coins", coins)}


def _handful(amount: int, coins: str) -> Picture:
    count, best = give_change(amount, parse_coins(coins))
    if count == inf:
        caption = f"No handful of these coins adds up to {amount}."
    elif amount == 0:
        caption = "It takes no coins at all to make 0."
    else:
        caption = f"The smallest handful that makes {amount} has {counted(count, 'coin')}."
    return Picture(handful(best, most=24), f"The coins handed over: {listed_coins(best)}.", caption)


def _greedy(amount: int, coins: str) -> Picture:
    kinds = sorted(parse_coins(coins), reverse=True)
    copies, left = take_greedily(amount, kinds)
    grabbed = [value for value, count in zip(kinds, copies, strict=True) for _ in range(count)]
    greedy = inf if left else len(grabbed)
    fewest, best = give_change(amount, kinds)
    if fewest == inf:
        caption = f"No handful of these coins adds up to {amount}, greedy or not."
    elif greedy == inf:
        caption = f"Greedy gets stuck with {left} left over, yet {amount} can be made."
    elif greedy > fewest:
        caption = f"Greedy fails on {amount}: it takes {greedy} coins where {fewest} will do."
    else:
        caption = f"Greedy does as well as can be on {amount}: {counted(fewest, 'coin')}."
    sides = [
        ("Greedy: " + (f"stuck, {left} left" if left else counted(greedy, "coin")), grabbed),
        ("Best: " + ("impossible" if fewest == inf else counted(fewest, "coin")), best),
    ]
    boxes = _two_boxes(
        {title: [handful(taken, BOX - 24)] for title, taken in sides}, [False, fewest < greedy]
    )
    alt = " ".join(f"{title}, taking {listed_coins(taken)}." for title, taken in sides)
    return Picture(boxes, alt, caption)


def _choices(amount: int, coins: str) -> Picture:
    kinds = parse_coins(coins)
    first, rest = kinds[0], kinds[1:]
    if amount == 0:
        done = f"{_call(0, kinds)} = 0"
        return Picture(_code(done), done, "Amount 0 is a base case: there is nothing to choose.")
    lose, lose_coins = give_change(amount, rest)
    lose_lines = [_call(amount, rest), f"= {lose}"]
    use_coins: list[int]
    if first > amount:
        use, use_coins, use_lines = inf, [], [f"{first} is more than {amount},", "so it cannot fit"]
    else:
        smaller, use_coins = give_change(amount - first, kinds)
        use = 1 + smaller
        if use < inf:
            use_coins = [first, *use_coins]
        use_lines = [f"1 + {_call(amount - first, kinds)}", f"= 1 + {smaller} = {use}"]
    best = min(use, lose)
    sides = [
        (f"Use the {first}", use_lines, use_coins, use == best < inf),
        (f"Lose the {first}", lose_lines, lose_coins, lose == best < inf),
    ]
    contents = {title: list(map(_code, lines)) for title, lines, _, _ in sides}
    for title, _, taken, _ in sides:
        if taken:
            contents[title].append(scaled(handful(taken, (BOX - 24) / 0.8), 0.8))
    boxes = _two_boxes(contents, winners=[wins for *_, wins in sides])
    question, middle = f"{_call(amount, kinds)} = {best}", boxes.width / 2
    fork = text(middle, 10, question, 17, font_family="monospace", font_weight="bold")
    branches = f"M{BOX / 2} 54L{middle} 26L{boxes.width - BOX / 2} 54"
    fork += tag("path", d=branches, fill="none", stroke=RULE, stroke_width=2)
    alt = " ".join([f"{question}.", *(f"{side[0]}: {' '.join(side[1])}." for side in sides)])
    shape = column([Shape(fork, boxes.width, 54), boxes], gap=0)
    return Picture(shape, alt, _verdict(amount, first, use, lose))


def _verdict(amount: int, first: int, use: float, lose: float) -> str:
    if use == lose == inf:
        return f"Neither choice can make {amount}, so the answer is inf."
    if first > amount:
        return f"The {first} is too big for {amount}, so the only choice is to lose it."
    if use == lose:
        return f"It is a tie: using the {first} and losing it both take {counted(use, 'coin')}."
    winner = "Using" if use < lose else "Losing"
    return f"{winner} the {first} wins: {counted(min(use, lose), 'coin')} against {max(use, lose)}."


def _call(amount: int, coins: list[int]) -> str:
    """A call of `change`, its list cut short to fit a box."""
    return f"change({amount}, {brief(coins, 20)})"


def _code(line: str) -> Shape:
    return label(line, 13, font_family="monospace")


def _two_boxes(contents: dict[str, list[Shape]], winners: list[bool]) -> Shape:
    insides = [column([label(t, 17, font_weight="bold"), *body], 8) for t, body in contents.items()]
    height = max(inside.height for inside in insides) + 24
    boxes = []
    for inside, wins in zip(insides, winners, strict=True):
        fill, edge, thickness = (GLOW, GOOD, 3) if wins else (SHADE, RULE, 1)
        svg = tag(
            "rect", width=BOX, height=height, rx=8, fill=fill, stroke=edge, stroke_width=thickness
        )
        if wins:
            svg += text(BOX - 12, 24, "✓ wins", fill=GOOD, font_weight="bold", text_anchor="end")
        boxes.append(Shape(svg + inside.at(12, 12), BOX, height))
    return row(boxes, gap=16)


def _subset(target: int, numbers: str) -> Picture:
    values = parse_numbers(numbers)
    # "Use" comes before "lose", so this finds the same way as use-it-or-lose-it does.
    ways = product([True, False], repeat=len(values))
    way = next((way for way in ways if sum(compress(values, way)) == target), None)
    if way is None:
        return Picture(
            row(titled(cell(value, 46)) for value in values),
            f"The numbers {listed(values)}, none of them chosen.",
            f"Not one of the {2 ** len(values):,} ways to use or lose these adds up to {target}.",
        )
    cards, left = [], target
    for value, use in zip(values, way, strict=True):
        if use:
            left -= value
        cards.append(titled(cell(value, 46, lit=use), "use" if use else "lose", left))
    used = list(compress(values, way))
    key = label(f"Under each number: what is left of {target} after that choice.", 13, fill=FAINT)
    choices = listed(f"{'use' if use else 'lose'} {n}" for n, use in zip(values, way, strict=True))
    caption = f"Use {listed(used)} and lose any others: that adds up to {target}."
    return Picture(
        column([row(cards), key]),
        f"The choices in order: {choices}.",
        caption if used else "Lose every number: nothing at all adds up to 0.",
    )
