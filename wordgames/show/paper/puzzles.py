"""Puzzles for paper. Each is small enough to work by hand, and punishes the obvious shortcut."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, combinations, cycle, permutations
from math import inf
from typing import Any, NamedTuple, TypeVar

from wordgames.measure.budget import Budget
from wordgames.measure.calls.recorder import Call, record_calls
from wordgames.measure.source import remember
from wordgames.show.paper.tree import PaperTree, paper_story
from wordgames.solvers import change, fewest_letters, give_change, greedy_change

Problem = TypeVar("Problem")

KINDS = ("tree", "table", "greedy", "letters")
GREEDY_UP_TO = 25
BOARD_WORDS = """apple banana barrel berry button carrot cellar cheese cherry cocoa coffee cotton
    dinner kettle kitten ladder lemon letter melon mirror noodle otter paper parrot pebble pepper
    potato puddle rabbit ribbon river saddle salad seed spoon street tennis tomato tunnel"""
_CHANGE = """\
def change(amount, coins):
    if amount == 0:
        return 0
    if not coins:
        return inf
    if coins[0] > amount:
        return change(amount, coins[1:])
    return min(1 + change(amount - coins[0], coins), change(amount, coins[1:]))
"""


class Purchase(NamedTuple):
    amount: int
    coins: list[int]


class HiddenBoard(NamedTuple):
    pool: str
    board: list[str]
    threshold: int


class PuzzleSheet(NamedTuple):
    tree: PaperTree
    table: Purchase
    greedy_coins: list[int]
    letters: HiddenBoard


def deal_sheets(seed: int) -> Iterator[PuzzleSheet]:
    """Sheet after sheet. No coin problem comes round again until all the others are used."""
    draw = random.Random(f"sheets {seed}")  # a bare number would lose its sign
    trees, tables = shuffled(tree_problems(), draw), shuffled(table_problems(), draw)
    greedy = shuffled(greedy_problems(), draw)
    return map(PuzzleSheet, trees, tables, greedy, letter_problems(draw))


def shuffled(problems: Iterable[Problem], draw: random.Random) -> Iterator[Problem]:
    deck = list(problems)
    draw.shuffle(deck)
    return cycle(deck)


@cache
def tree_problems() -> list[PaperTree]:
    """The trap: the first coin fits, but the best answer loses it."""
    # Calls are recorded only in code from outside the package, so this is run as a cell would be.
    remember(filename := "<change on paper>", _CHANGE)
    names: dict[str, Any] = {"inf": inf}
    exec(compile(_CHANGE, filename, "exec"), names)
    # Trees of one shape hold the same returned values, which a neighbour could copy.
    shapes: Counter[tuple[float, ...]] = Counter()
    trees = []
    for first, *others in chain(permutations(range(2, 11), 2), permutations(range(2, 11), 3)):
        for amount in range(first + 1, 17):
            if not 2 <= change(amount, others) < 1 + change(amount - first, [first, *others]):
                continue
            recording = record_calls(names["change"], (amount, [first, *others]), Budget(steps=16))
            shape = tuple(call.result for call in recording.calls)
            if _is_small(recording.calls) and shapes[shape] < 8:
                shapes[shape] += 1
                story = paper_story(recording)
                trees.append(PaperTree(story, hidden=story.root.children))
    return trees


def _is_small(calls: list[Call]) -> bool:
    leaves = [call for call in calls if not call.children]
    return len(calls) <= 15 and len(leaves) <= 5 and all(len(call.path()) <= 6 for call in leaves)


def table_problems() -> Iterator[Purchase]:
    """The traps: some cells cannot be paid, and the last is not reached by the largest coin."""
    for coins in combinations(range(2, 12), 3):
        for amount in range(12, 17):
            with_largest = 1 + change(amount - coins[-1], coins)
            if 2 <= change(amount, coins) < with_largest:
                yield Purchase(amount, list(coins))


def greedy_failures(coins: list[int]) -> list[int]:
    amounts = range(GREEDY_UP_TO + 1)
    return [a for a in amounts if greedy_change(a, coins).count > give_change(a, coins).count]


def greedy_problems() -> Iterator[list[int]]:
    """The trap: greedy is right on most amounts, and on all the first few."""
    for larger in combinations(range(3, 21), 2):
        failures = greedy_failures([1, *larger])
        if 1 <= len(failures) <= 5 and failures[0] >= 8:
            yield [1, *larger]


def letter_counts(problem: HiddenBoard) -> Counter[str]:
    """How many letters each letter of the pool reveals."""
    return Counter({letter: "".join(problem.board).count(letter) for letter in problem.pool})


def letter_problems(draw: random.Random) -> Iterator[HiddenBoard]:
    """The trap: the answer is not the most frequent letters, however their ties are broken."""
    boards_used = set()
    while True:
        board = draw.sample(BOARD_WORDS.split(), 3)
        letters = sorted(set("".join(board)))
        pool = "".join(sorted(draw.sample(letters, min(6, len(letters)))))
        problem = HiddenBoard(pool, board, len("".join(board)) - draw.randint(5, 8))
        answer, counts = fewest_letters(*problem), letter_counts(problem)
        most = sum(count for _, count in counts.most_common(len(answer)))
        trapped = len(answer) in (2, 3) and sum(counts[letter] for letter in answer) < most
        # The first letters of the alphabet must not be a lucky guess either.
        if trapped and not pool.startswith(answer) and frozenset(board) not in boards_used:
            boards_used.add(frozenset(board))
            yield problem
