"""Huffman codes. A tree is a letter or a pair of trees; a forest is a list of [count, tree]."""

from collections import Counter
from typing import Any

Forest = list[list[Any]]


def first_forest(text: str) -> Forest:
    return [[count, letter] for letter, count in sorted(Counter(text).items())]


def join_rarest(forest: Forest) -> Forest:
    first, second, *rest = sorted(forest, key=lambda entry: entry[0])
    return [*rest, [first[0] + second[0], [first[1], second[1]]]]


def forests(text: str) -> list[Forest]:
    """The forest before each join, and after the last."""
    stages = [first_forest(text)]
    while len(stages[-1]) > 1:
        stages.append(join_rarest(stages[-1]))
    return stages


def huffman_tree(text: str) -> Any:
    return forests(text)[-1][0][1]


def code_table(tree: Any) -> list[list[str]]:
    if isinstance(tree, str):
        return [[tree, ""]]
    return [
        [letter, bit + code]
        for bit, branch in zip("01", tree, strict=True)
        for letter, code in code_table(branch)
    ]


def bits_needed(text: str, tree: Any) -> int:
    return sum(text.count(letter) * len(code) for letter, code in code_table(tree))
