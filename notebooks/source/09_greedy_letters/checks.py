from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from string import ascii_lowercase

from wordgames import solvers
from wordgames.authoring import (
    Args,
    Exercise,
    Mistake,
    Prediction,
    Trial,
    both,
    break_it,
    every_failure,
    fails_only_when,
    judged_by,
    some_failure,
)

from shared.word_cases import WORDS, are_words, is_word


def still_hidden(board: list[str], chosen: str) -> int:
    return sum(letter not in chosen for letter in "".join(board))


def most_revealed(board: list[str], letters: str, picks: int) -> int:
    counts = Counter(letter for letter in "".join(board) if letter in letters)
    return sum(count for _, count in counts.most_common(picks))


def most_frequent_first(pool: str, board: list[str], threshold: int) -> str:
    right = solvers.fewest_letters(pool, board, threshold)  # greedy picks as many as this
    ranked = sorted(sorted(set(pool)), key="".join(board).count, reverse=True)
    return right if right == "IMPOSSIBLE" else "".join(sorted(ranked[: len(right)]))


def some_puzzle(random: Random, size: int) -> Args:
    alphabet = random.sample(ascii_lowercase, min(size + 1, 8))
    weights = [random.randint(1, 4) for _ in alphabet]
    board = [
        "".join(random.choices(alphabet, weights, k=random.randint(1, size + 2)))
        for _ in range(random.randint(1, 1 + size // 3))
    ]
    pool = random.sample(alphabet, len(alphabet) - random.randint(0, 1))
    pool += random.choices(alphabet, k=random.choice([0, 0, 1, 2]))
    return "".join(pool), board, random.randint(0, len("".join(board)) * 3 // 4)


def close_puzzles(random: Random) -> Iterator[Args]:
    """Letters of nearly equal frequency, so that there are many ways to spend the slack."""
    for _ in range(100):
        letters = sorted(random.sample(ascii_lowercase, random.randint(5, 8)))
        counts = [random.randint(3, 9) for _ in letters]
        counts = sorted(counts) if random.random() < 0.7 else counts
        board = [letter * count for letter, count in zip(letters, counts, strict=True)]
        yield "".join(letters), board, random.randint(sum(counts) // 5, sum(counts) * 2 // 3)


def is_puzzle(pool: str, board: list[str], threshold: int) -> bool:
    fits = type(threshold) is int and threshold >= 0 and len(board) <= 50
    return fits and is_word(pool) and are_words(board)


def wins_as_quickly(trial: Trial) -> bool:
    pool, board, _ = trial.args
    allowed = trial.got.islower() and trial.expected.islower() and set(trial.got) <= set(pool)
    as_much = still_hidden(board, trial.got) <= still_hidden(board, trial.expected)
    return bool(allowed) and len(trial.got) == len(trial.expected) and as_much


def reveals_more(trial: Trial) -> bool:
    board = trial.args[1]
    return still_hidden(board, trial.got) < still_hidden(board, trial.expected)


def wants_one_more(trial: Trial) -> bool:
    """The right answer lands exactly on the threshold, and a safer one was given instead."""
    _, board, threshold = trial.args
    exact = trial.expected != "IMPOSSIBLE" and still_hidden(board, trial.expected) == threshold
    safer = trial.got == "IMPOSSIBLE" or still_hidden(board, trial.got) < threshold
    return exact and isinstance(trial.got, str) and safer


def repeats_in_pool(pool: str, board: list[str], threshold: int) -> bool:
    return len(set(pool)) < len(pool)


POOL_LETTER_TWICE = Mistake(
    "pool-letter-twice",
    "Choosing a letter reveals every copy of it, so choosing it again reveals nothing new. "
    "What does your function do when a letter is in the pool twice?",
    signs=[
        fails_only_when(repeats_in_pool, share=0.1),
        some_failure(lambda t: t.got.islower() and any(t.got.count(c) > 1 for c in t.args[0])),
    ],
    reteach=("09_greedy_letters", "Most frequent first"),
)


def can_afford(board: list[str], letter: str, later: str, picks: int, need: int) -> bool:
    return "".join(board).count(letter) + most_revealed(board, later, picks - 1) >= need


def some_decision(random: Random, size: int) -> Args:
    pool, board, _ = some_puzzle(random, size)
    letter, *later = sorted(set(pool))
    picks = random.randint(1, 3)
    reach = most_revealed(board, pool, picks)
    return board, letter, "".join(later), picks, max(reach + random.randint(-2, 1), 0)


def is_decision(board: list[str], letter: str, later: str, picks: int, need: int) -> bool:
    return are_words(board) and len(letter) == 1 and letter not in later and picks > 0


EXERCISES = [
    Exercise(
        id="still_hidden",
        reference=still_hidden,
        cases=[
            ([], ""),
            (["hello", "world"], "lo"),
            (["aa"], "aa"),
            (["a"], ""),
            (["a", "a"], ""),
            ([], "a"),
            (["a", "i"], "a"),
        ],
        generate=lambda random, size: some_puzzle(random, size)[1::-1],
        valid=lambda board, chosen: are_words(board),
        hints=[
            "Which letters of a word stay hidden?",
            "`letter in chosen` is True for a letter that has been revealed.",
            "The inner loop goes through the word. Count a letter when it is not in `chosen`.",
        ],
    ),
    Exercise(
        id="most_revealed",
        reference=most_revealed,
        cases=[
            (["ab"], "", 1),
            (["ab"], "ab", 0),
            (["ab"], "aa", 2),
            (["abb"], "ab", 5),
            ([], "", 0),
            ([], "", 1),
            ([], "a", 0),
            (["a"], "a", 1),
        ],
        generate=lambda random, size: (*some_puzzle(random, size)[1::-1], random.randint(0, 4)),
        valid=lambda board, letters, picks: are_words(board),
        mistakes=[
            replace(
                POOL_LETTER_TWICE,
                signs=[
                    fails_only_when(lambda b, letters, p: len(set(letters)) < len(letters), 0.1)
                ],
            )
        ],
        hints=[
            "With only so many picks, which letters would you spend them on?",
            "`ranked` puts letters in that order, each once. A slice takes the first few, and "
            "does not mind if there are too few.",
            "Add up count_on for the first `picks` letters of ranked(letters, board).",
        ],
    ),
    Exercise(
        id="can_afford",
        reference=can_afford,
        cases=[
            (["a"], "a", "", 1, 1),
            (["ab"], "a", "b", 1, 2),
            (["ab"], "a", "b", 2, 2),
            ([], "a", "", 1, 1),
            ([], "a", "", 1, 0),
            (["a"], "a", "", 2, -1),
            (["c", "b"], "a", "b", 2, 1),
        ],
        generate=some_decision,
        valid=is_decision,
        mistakes=[
            Mistake(
                "one-pick-too-many",
                "Your look ahead has more picks than will really be left. How many does this "
                "letter use up?",
                lambda board, letter, later, picks, need: can_afford(
                    board, letter, later, picks + 1, need
                ),
            )
        ],
        hints=[
            "How much does this letter reveal? How many picks are left after it?",
            "most_revealed says the best that those picks can do with the later letters.",
            "Add count_on for the letter to most_revealed with picks - 1, and return whether "
            "that is at least `need`.",
        ],
    ),
    Exercise(
        id="fewest_letters",
        kit=["fewest_letters", "getMin"],
        reference=solvers.fewest_letters,
        cases=[
            ("", ["a"], 0),
            ("a", [], 0),
            ("a", ["a"], 1),
            ("a", ["ab"], 1),
            ("aa", ["ab"], 0),
            ("az", ["azz"], 2),
            ("ba", ["abb"], 0),
            ("abc", ["aabbccc"], 3),
            ("lllllo", ["hello", "world"], 6),
            ("tkse", ["easy", "to", "solve"], 600),
            ("fpsctyba", ["scrab", "fortune", "is", "fun"], 10),
            ("ab", ["ab", "ab"], 1),
            ("ab", ["a", "bb", "a", "a"], 2),
            ("cab" * 16, ["abcde" * 10] * 50, 1500),
            ("b" * 49 + "a", ["ab"], 0),
            # Sixteen letters, not 26: a list of every subset of those could fill the memory.
            *((ascii_lowercase[:16], WORDS[-30:], threshold) for threshold in (0, 50, 70)),
            *((ascii_lowercase[-16:], WORDS[-30:], threshold) for threshold in (55, 80)),
            ("", ["hello", "world"], 0),
        ],
        generate=some_puzzle,
        larger=close_puzzles,
        valid=is_puzzle,
        mistakes=[
            Mistake(
                "unsorted-answer",
                "These are the right letters, in the wrong order. "
                "In which order does the answer have to list them?",
                signs=[every_failure(lambda t: t.got.islower() and sorted(t.got) == [*t.expected])],
            ),
            Mistake(
                "ties-by-frequency",
                "That is the right number of letters, and they do win. But other letters win with "
                "the same number, and come first in the alphabet. Once you know how many picks "
                "you have, could you afford an earlier letter?",
                signs=[both(every_failure(wins_as_quickly), some_failure(reveals_more))],
                reteach=("09_greedy_letters", "The wrong letters"),
            ),
            Mistake(
                "threshold-off-by-one",
                "Your function and the rules disagree by one hidden letter. "
                "If exactly `threshold` letters are still hidden, have you won?",
                [
                    lambda pool, board, limit: solvers.fewest_letters(pool, board, limit + 1),
                    lambda pool, board, limit: most_frequent_first(pool, board, limit - 1),
                ],
                signs=[
                    both(
                        every_failure(wants_one_more),
                        # On one word, so that a counted space between words cannot be the cause.
                        some_failure(lambda t: t.args[2] > 0 and len(t.args[1]) == 1),
                    )
                ],
                reteach=("09_greedy_letters", "The rules"),
            ),
            POOL_LETTER_TWICE,
        ],
        hints=[
            "The first pass tells you how many letters to pick. Which letter would you most like "
            "the answer to start with, and when can you afford it?",
            "Go through the pool's letters in alphabetical order, each once. Take a letter if it, "
            "with the best that your other picks can do among the later letters, reveals enough.",
            "Return IMPOSSIBLE if the first pass does. Let `need` be the hidden letters less the "
            "threshold. While picks remain, take a letter when its count plus most_revealed(board, "
            "later letters, picks - 1) is at least `need`, and then lower both `need` and `picks`.",
        ],
    ),
    break_it(
        "break_most_frequent",
        "most_frequent_first",
        most_frequent_first,
        judged_by(solvers.fewest_letters, is_puzzle),
        example=("az", ["azz"], 2),
        wanted="a pool in lower case, a list of short lower-case words, and a threshold",
        section="The wrong letters",
        hints=[
            "It always finds the right number of letters. Which other rule is there?",
            "You need a board on which a rare letter is enough to win, and a common letter too.",
            "Let the rare letter come early in the alphabet and the common one late. Set the "
            "threshold so that either would win alone.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-09-counterexample",
        "Biggest first pays it as 5 + 1 + 1 + 1, where 4 + 4 would do.",
        [
            (6, "5 + 1 is two coins, and no single coin pays 6."),
            (7, "5 + 1 + 1 is three coins. Can two coins make 7?"),
            (12, "It does fail there, but also earlier."),
        ],
    ),
    Prediction(
        "recall-09-sorted",
        "The words are put in the order of their lengths: 2, 3 and 5.",
        [
            (
                ["apple", "at", "zoo"],
                "That is the order of the alphabet, but key=len compares something else.",
            ),
            ([2, 3, 5], "key decides the order. The items themselves are what come back."),
        ],
    ),
    Prediction(
        "hidden-count",
        "Of the ten letters, three are l and two are o. That leaves h, e, w, r and d.",
        [
            (8, "Each pick reveals every copy of its letter, not just one."),
            (6, "The space is not a letter, so there are ten to begin with."),
        ],
    ),
    Prediction(
        "true-answer",
        'a and b reveal four letters and leave three, which is enough. "ab" comes before "ac".',
        [
            ("ac", "That wins, and reveals more. But the rules give nothing for revealing more."),
            ("bc", "That wins, but it is not the first in the alphabet to win."),
            ("c", "c alone leaves four letters hidden, which is one too many."),
        ],
    ),
    Prediction(
        "skip-a-letter",
        'With "a", even "d" brings the total only to 5, so "a" is passed over. Then "b" can be '
        'afforded, and only "d" brings it up to 6.',
        [
            ("ad", "Those reveal 1 + 4, and we need 6."),
            ("cd", "That wins, but b could be afforded, and it comes earlier."),
            ("bc", "Those reveal 2 + 3, and we need 6."),
        ],
    ),
]
