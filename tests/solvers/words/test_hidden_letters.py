import random
from itertools import combinations
from string import ascii_lowercase

import pytest

from wordgames import fewest_letters


def try_every_subset(pool, board, threshold):
    for size in range(len(pool) + 1):
        for chosen in combinations(sorted(set(pool)), size):
            if sum(letter not in chosen for word in board for letter in word) <= threshold:
                return "".join(chosen)
    return "IMPOSSIBLE"


@pytest.mark.parametrize(
    ("pool", "board", "threshold", "answer"),
    [
        ("fpsctyba", "scrab fortune is fun", 10, "abcfs"),
        ("lllllo", "hello world", 6, "lo"),
        ("l", "blbvbvb ajllkjk bjkdfle", 16, "IMPOSSIBLE"),
        ("abc", "aabbccc", 3, "ab"),
        ("tkse", "easy to solve", 600, ""),
    ],
)
def test_known_answers(pool, board, threshold, answer):
    assert fewest_letters(pool, board.split(), threshold) == answer


def test_matches_trying_every_subset():
    draw = random.Random(0)
    for _ in range(600):
        pool = "".join(draw.choices("abcdefg", k=draw.randrange(12)))
        board = ["".join(draw.choices("abcdef", k=5)) for _ in range(draw.randrange(5))]
        threshold = draw.randrange(14)
        assert fewest_letters(pool, board, threshold) == try_every_subset(pool, board, threshold)


def test_all_26_letters_in_play():
    assert fewest_letters(ascii_lowercase, [ascii_lowercase] * 1000, 13_000) == "abcdefghijklm"


def test_a_phrase_hides_only_its_letters():
    assert fewest_letters("LO", "Hello, World!", 5) == "lo"
    assert fewest_letters("LO", "Hello, World!", 4) == "IMPOSSIBLE"
