"""Pictures of prefix codes: a tree of letters, and the word list's codes beside the tiles."""

from typing import Any, NamedTuple

from wordgames.phrases import brief, listed
from wordgames.show.drawing.shapes import cell, scaled, tile
from wordgames.show.drawing.svg import (
    FAINT,
    INK,
    RULE,
    WIDTH,
    Picture,
    Shape,
    column,
    label,
    row,
    tag,
    text,
)
from wordgames.solvers import SCRABBLE_SCORES, load_words
from wordgames.solvers.codes import bits_needed, code_table, huffman_tree

MOST_LEAVES = 30
LEAF = 34
LEVEL = 40


class Drawn(NamedTuple):
    shape: Shape
    top: float  # how far across its top is


def codes(tree: Any) -> Picture:
    """Draw a tree of letters, and their codes. A tree is a letter or a pair of trees.

    >>> codes(["a", ["b", "n"]])
    A tree whose codes are: a 0, b 10 and n 11.
    """
    _refuse_undrawable(tree)
    shape = tree_shape(tree, code="").shape
    alt = f"A tree whose codes are: {codes_in_words(tree)}."
    return Picture(scaled(shape, min(1, WIDTH / shape.width)), alt)


def _refuse_undrawable(tree: Any) -> None:
    waiting, pairs = [tree], 0
    while waiting:
        part = waiting.pop()
        if isinstance(part, list | tuple) and len(part) == 2:
            waiting += part
            pairs += 1
        elif not isinstance(part, str) or len(part) != 1:
            raise ValueError(
                f'A tree is a letter or a pair of trees, such as ["a", "b"], not {brief(part)}.'
            )
        if pairs >= MOST_LEAVES:
            raise ValueError(f"There is room for a tree of {MOST_LEAVES} letters at most.")


def codes_in_words(tree: Any) -> str:
    return listed(f"{letter} {code or 'no bits'}" for letter, code in code_table(tree))


def tree_shape(tree: Any, code: str | None = None, lit: bool = False) -> Drawn:
    """A tree, growing downwards. Given the `code` that leads to it, its leaves show theirs."""
    if isinstance(tree, str):
        width = max(LEAF, 7.5 * len(code or ""))
        svg = cell(tree, LEAF, lit).at((width - LEAF) / 2, 0)
        if code:
            svg += text(width / 2, LEAF + 10, code, 13)
        return Drawn(Shape(svg, width, LEAF + (18 if code else 0)), width / 2)
    left, right = (
        tree_shape(tree[bit], None if code is None else f"{code}{bit}", lit) for bit in (0, 1)
    )
    shift = left.shape.width + 10
    ends = [left.top, shift + right.top]
    top = sum(ends) / 2
    svg = tag("path", d=f"M{ends[0]:g} {LEVEL}L{top:g} 0L{ends[1]:g} {LEVEL}", **_BRANCH)
    for bit, end in enumerate(ends):
        svg += text((top + end) / 2 + (9 if bit else -9), LEVEL / 2 - 6, bit, 13, fill=FAINT)
    svg += left.shape.at(0, LEVEL) + right.shape.at(shift, LEVEL) + tag("circle", cx=top, r=3.5)
    height = LEVEL + max(left.shape.height, right.shape.height)
    return Drawn(Shape(svg, shift + right.shape.width, height), top)


_BRANCH = {"fill": "none", "stroke": RULE, "stroke_width": "2"}


def codes_and_values() -> Picture:
    """Draw the tiles in rows, by the length of their Huffman codes for the whole word list."""
    letters = "".join(load_words())
    tree = huffman_tree(letters)
    by_length: dict[int, list[str]] = {}
    for letter, code in sorted(code_table(tree), key=lambda pair: (len(pair[1]), pair[0])):
        by_length.setdefault(len(code), []).append(letter)
    lines, readings = [], []
    for length, group in by_length.items():
        heading = label(f"{length} bits", 16, fill=INK)._replace(width=64)
        lines.append(row([heading, *map(tile, group)], gap=4))
        values = (f"{letter.upper()} worth {SCRABBLE_SCORES[letter]}" for letter in group)
        readings.append(f"{length} bits: {listed(values)}.")
    average = bits_needed(letters, tree) / len(letters)
    caption = (
        f"The {len(letters):,} letters of the word list take {average:.2f} bits each, on average."
    )
    return Picture(column(lines, gap=4), " ".join(["Tiles by length of code.", *readings]), caption)
