"""Widgets about the table of fewest coins for every amount."""

from collections.abc import Iterable
from math import ceil, inf

from wordgames.phrases import counted
from wordgames.show.drawing.shapes import bars, cell, coin, handful, listed_coins, scaled, titled
from wordgames.show.drawing.svg import (
    FAINT,
    GOOD,
    INK,
    SHADE,
    Picture,
    Shape,
    column,
    label,
    row,
    tag,
    text,
)
from wordgames.show.widgets.controls import Panel, Steps, field, slider
from wordgames.show.widgets.parse_input import parse_coins
from wordgames.solvers import give_change
from wordgames.solvers.coins.fewest import fewest_table

LARGEST_AMOUNT = 60
MINT_AMOUNTS = range(100)


def table_widget(amount: int, coins: Iterable[int]) -> Panel:
    """Fill the table cell by cell, then walk back through it to collect the coins."""
    return Panel(
        _table, amount=slider("Amount", amount, 0, LARGEST_AMOUNT), coins=field("Coins", coins)
    )


def mint_widget(coins: Iterable[int]) -> Panel:
    """The fewest coins for each amount from 0 to 99, and their average."""
    return Panel(_mint, coins=field("Coins", coins))


def _table(amount: int, coins: str) -> Steps:
    kinds = parse_coins(coins)
    table = fewest_table(amount, kinds)
    best = give_change(amount, kinds).coins

    def picture(step: int) -> Picture:
        if step <= amount:
            return _filling(table, kinds, step)
        return _walking_back(table, best[: step - amount])

    return Steps(amount + len(best), picture)


def _filling(table: list[float], coins: list[int], now: int) -> Picture:
    sources = {now - value: value for value in coins if value <= now}
    cells = [
        titled(cell(count if n <= now else None, lit=n == now, dashed=n in sources), above=n)
        for n, count in enumerate(table)
    ]
    options = []
    for source, value in sources.items():
        wins = 1 + table[source] == table[now] < inf
        line = f"1 + table[{source}] = {1 + table[source]}" + (" ✓" if wins else "")
        option = row([scaled(coin(value), 0.75), label(line, fill=GOOD if wins else INK)])
        options.append(option._replace(width=200))  # three to a line, in columns
    if now == 0:
        caption = "Amount 0 takes no coins, so the table starts with 0."
    elif not sources:
        caption = f"Every coin is too big for {now}, so its cell gets inf."
    elif table[now] == inf:
        caption = f"Every cell one coin back from {now} holds inf, so this one gets inf too."
    else:
        source = min(sources, key=lambda n: table[n])
        caption = (
            f"Of the cells one coin back from {now} (dashed), cell {source} holds the least, "
            f"so one more coin, the {sources[source]}, makes {table[now]}."
        )
    if table[now] == inf and now == len(table) - 1:
        caption += f" So no handful of these coins makes {now}, and there is no walk back."
    alt = f"The table, filled from amount 0 to {now}: {', '.join(map(str, table[: now + 1]))}."
    return Picture(column([row(cells, gap=4), row(options, gap=10)], gap=0), alt, caption)


def _walking_back(table: list[float], taken: list[int]) -> Picture:
    amount = now = len(table) - 1
    exits = {}
    for value in taken:
        exits[now] = f"← {value}"
        now -= value
    cells = [
        titled(cell(count, lit=n == now or n in exits), n, exits.get(n, ""), font_weight="bold")
        for n, count in enumerate(table)
    ]
    if now:
        caption = (
            f"Walking back, cell {now} holds one less than cell {now + taken[-1]}, "
            f"so take a coin of {taken[-1]} and go there."
        )
    else:
        caption = f"The walk back from {amount} reaches 0 with {counted(len(taken), 'coin')}."
    alt = (
        f"The full table: {', '.join(map(str, table))}. A path leads back from cell {amount} "
        f"to cell {now}, taking {listed_coins(taken)}."
    )
    return Picture(column([row(cells, gap=4), handful(taken)]), alt, caption)


def _mint(coins: str) -> Picture:
    kinds = parse_coins(coins)
    counts = fewest_table(MINT_AMOUNTS[-1], kinds)
    worst = max(count for count in counts if count < inf)
    top = 10 * ceil(max(worst, 1) / 10)  # a scale that seldom moves lets two mints be compared
    chart = bars(counts, [n if n % 10 == 0 else "" for n in MINT_AMOUNTS], top, step=6)
    scale = "".join(
        tag("path", d=f"M0 {150 - 30 * line}H600", stroke=SHADE)
        + text(-8, 150 - 30 * line, top * line // 5, 13, text_anchor="end")
        for line in range(6)
    )
    svg = scale + chart.svg + text(300, 182, "Amount", 14, fill=FAINT)
    if inf in counts:
        key = "Fewest coins (a cross: impossible)"
        caption = (
            f"These coins cannot make {counts.count(inf)} of the amounts from 0 to 99, "
            f"starting with {counts.index(inf)}, so there is no average."
        )
    else:
        average = sum(counts) / len(counts)
        line = f"M0 {150 - 150 * average / top:g}H600"
        svg += tag("path", d=line, stroke=INK, stroke_width=2, stroke_dasharray="7 4")
        key = f"Fewest coins (dashed line: the average, {average:.2f})"
        caption = f"The amounts from 0 to 99 take {average:.2f} coins on average."
    plot = Shape(Shape(svg, 0, 0).at(32, 8), 632, 200)
    alt = (
        "Bars of the fewest coins for each amount from 0 to 99. "
        f"The tallest is {counted(worst, 'coin')}, first at amount {counts.index(worst)}."
    )
    return Picture(column([handful(kinds), label(key, 14, fill=FAINT), plot], 10), alt, caption)
