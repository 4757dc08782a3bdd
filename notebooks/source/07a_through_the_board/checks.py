from functools import partial
from random import Random
from string import ascii_lowercase
from typing import Any

from wordgames import solvers, word_score
from wordgames.authoring import (
    Args,
    Exercise,
    Function,
    Mistake,
    Prediction,
    Trial,
    both,
    every_failure,
    shaped,
    some_failure,
)

from shared.rack_cases import (
    is_rack_and_words,
    longer_but_poorer,
    longest_not_best,
    rack_and_words,
    spellable,
)
from shared.word_cases import (
    LONG_WORDS,
    WORDS,
    are_words,
    can_spell,
    has_each_letter,
    is_rack,
    some_words,
    tile_reused,
)


def some_lists(random: Random, size: int) -> Args:
    """Lists drawn from a few words, often of equal score, so ties and repeats are common."""
    words = some_words(random, size)
    if random.random() < 0.6:
        top = max(map(word_score, words))
        words += [word for word in WORDS if word_score(word) == top][: 1 + size // 3]
    lengths = [random.randint(0, 1 + size // 3) for _ in range(random.randint(1, 2 + size // 4))]
    return ([random.choices(words, k=length) for length in lengths],)


def letter_rack_and_words(random: Random, size: int) -> Args:
    rack, words = rack_and_words(random, size)
    return (rack or ["a"])[0], rack[1:], words


def word_and_row(random: Random, size: int) -> Args:
    word = some_words(random, size)[0]
    return word, "".join(random.choices("....ddtDT", k=len(word) + random.randint(0, size // 2)))


def words_of(trial: Trial) -> list[str]:
    """The words in a top_scoring result, even where one word stands in place of the list."""
    words = trial.got[1]
    return [words] if isinstance(words, str) else list(words)


def drops_ties(trial: Trial) -> bool:
    score, words = trial.expected
    kept = set(words_of(trial)) - {"", None}
    return trial.got[0] == score and kept <= set(words) and bool(kept) == bool(words)


def longest_of_lists(trial: Trial) -> bool:
    """Only words that are the longest in one of the lists, at the cost of a better word."""
    lists = [words for words in trial.args[0] if words]
    longest = {word for words in lists for word in words if len(word) == max(map(len, words))}
    return set(words_of(trial)) <= longest and bool(words_of(trial)) == bool(lists)


def plays_through(
    letter: str, rack: list[str], words: list[str], *, fits: Function = can_spell
) -> list[str]:
    return [w for w in words if len(w) > 1 and letter in w and fits(w, [letter, *rack])]


about_lists = partial(Exercise, generate=some_lists, valid=lambda lists: all(map(are_words, lists)))


def some_position(random: Random, size: int) -> Args:
    """One or two of the tiles that the words need are on the board."""
    rack, words = rack_and_words(random, size)
    lent = random.randint(1, 2)
    return "".join(rack[:lent]) or "a", rack[lent:], words


def borrows_it_all(board_word: str, rack: list[str], words: list[str], crossing: bool) -> Any:
    spelled = spellable([*rack, *board_word], words)
    crossed = [word for word in spelled if len(word) > 1 and set(word) & set(board_word)]
    return solvers.top_scoring([crossed if crossing else spelled])


def is_every_winner(args: Args, got: Any, expected: Any) -> bool:
    return bool(got[0] == expected[0] and sorted(got[1]) == sorted(expected[1]))


EXERCISES = [
    Exercise(
        id="plays_through",
        kit=["candidate_lists"],
        reference=plays_through,
        cases=[
            ("a", [], ["a"]),
            ("a", [*"to"], ["to", "at"]),
            ("o", [*"to"], ["too"]),
            ("a", ["a"], ["aa"]),
            ("e", [], []),
            ("e", ["n"], []),
        ],
        generate=letter_rack_and_words,
        valid=lambda letter, rack, words: (
            is_rack([letter, *rack]) and are_words(words) and len(set(words)) == len(words)
        ),
        accept=shaped(lambda args, got, expected: sorted(got) == sorted(expected)),
        gist=sorted,
        mistakes=[
            tile_reused(partial(plays_through, fits=has_each_letter)),
            Mistake(
                "misses-the-board",
                "Some of these words are spelled from the rack alone, so they never touch the "
                "board. What else must be true of a word?",
                lambda one, rack, words: [w for w in words if w[1:] and can_spell(w, [one, *rack])],
            ),
        ],
        hints=[
            "Treat the board's letter as one more tile. Is being able to spell a word enough?",
            "There are three tests: the word holds the letter, it is longer than that one letter, "
            "and rack + [letter] spells it.",
            "Loop over the words, and append each that passes all three tests to a new list.",
        ],
    ),
    about_lists(
        id="all_words",
        cases=[([],), ([[]],), ([["at"], ["at"]],), ([["at"], ["a"]],)],
        hints=[
            "What is each item of word_lists: a word, or a list?",
            "The inner loop goes through one of the lists. `not in` tells whether a word is new.",
            "The first gap is the outer loop's variable. The second is the word to keep.",
        ],
    ),
    about_lists(
        id="top_scoring",
        kit=["top_scoring"],
        cases=[
            ([],),
            ([[]],),
            ([["at"], ["at"]],),
            ([["at", "at"]],),
            ([["at"], ["an"]],),
            ([["tea", "ax"]],),
            ([["retinol", "tendril"], ["hordein", "inholder"], ["indole"]],),
            ([[word] for word in WORDS[:40]],),
            ([WORDS],),
            *(([["zoo"], [word]],) for word in LONG_WORDS),
            *(([[letter]],) for letter in ascii_lowercase),
        ],
        accept=shaped(is_every_winner),
        mistakes=[
            Mistake(
                "repeats-words",
                "A word that is listed twice is still one word. "
                "Before you add a word to the winners, what could you ask?",
                edits=["missing-test", "keeps-repeats", "wrong-function", "wrong-type"],
                signs=[
                    every_failure(
                        lambda t: (
                            t.got[0] == t.expected[0]
                            and set(t.got[1]) == set(t.expected[1])
                            and len(t.got[1]) > len(t.expected[1])
                        )
                    )
                ],
                reteach=("07a_through_the_board", "Lists of lists"),
            ),
            Mistake(
                "drops-ties",
                "The top score is right, but more than one word reaches it. What does your "
                "function do with a word that equals the best so far?",
                signs=[
                    both(
                        every_failure(drops_ties),
                        some_failure(lambda t: set(words_of(t)) < set(t.expected[1])),
                    )
                ],
            ),
            longest_not_best(
                longest_of_lists, lambda t: longer_but_poorer(words_of(t)[0], t.expected[1][0])
            ),
        ],
        hints=[
            "Could you find the top score first, and only then ask who reached it?",
            "all_words gives one flat list with no repeats. Start the top score at 0, so that "
            "having no words needs no special care.",
            "One loop finds the top score. A second collects each word with that score. "
            "Return the score and those words.",
        ],
    ),
    Exercise(
        id="best_plays",
        kit=["best_plays", "candidate_lists"],
        cases=[
            ("a", [], []),
            ("at", ["c"], ["cat"]),
            ("at", [*"ox"], ["to", "ax", "ox"]),
            ("at", ["o", "n"], ["an", "to"]),
            ("aa", ["t"], ["at"]),
        ],
        generate=some_position,
        valid=lambda board_word, rack, words: (
            are_words([board_word]) and is_rack_and_words(rack, words)
        ),
        accept=shaped(is_every_winner),
        gist=lambda pair: pair[0],
        mistakes=[
            Mistake(
                "borrows-too-much",
                "Some of these plays need more than one letter of the board word, or none of it. "
                "A word that crosses it shares just one. How many searches does that make?",
                [partial(borrows_it_all, crossing=crossing) for crossing in (True, False)],
            )
        ],
        hints=[
            "Which of your functions finds candidates, and which chooses among them?",
            "top_scoring wants a list of lists. What should each of those lists be?",
            "For each letter of the board word, append plays_through for that letter to a "
            "list. Return top_scoring of that list.",
        ],
    ),
    Exercise(
        id="best_placement",
        cases=[("ax", "..t"), ("ax", "DT"), ("ax", "dD"), ("ax", "t.."), ("d", "d"), ("t", "t")],
        generate=word_and_row,
        valid=lambda word, row: 0 < len(word) <= len(row),
        hints=[
            "Split the job in two. Can you score the word at one given start?",
            "Keep a sum for the letters and a multiplier for the word, and multiply at the end. "
            "The last start is len(row) - len(word).",
            "Write a helper for one start, where letter i lies on row[start + i]. "
            "Return the largest of its results over every start.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-07a-key",
        "key says what to compare, and the result is the item that gave the least.",
        [
            (2, "key decides how the items are compared. The result is still an item."),
            ("apple", "That comes first in the alphabet, but key=len compares something else."),
        ],
    ),
    Prediction(
        "recall-07a-doubling",
        "Three more cards double the calls three times, and 2 × 2 × 2 is 8.",
        [
            (6000, "The doublings multiply, one after another. They do not add."),
            (1300, "That would be linear growth."),
            (2000, "That is one more card. There are three."),
        ],
    ),
    Prediction(
        "first-of-a-tie",
        '"bat" and "tab" both score 5. max keeps the first that it meets, and drops the other.',
        [
            ("tab", "A later word must do strictly better to take the lead."),
            (["bat", "tab"], "Both deserve it, but max returns only one item."),
            ("tree", "It is the longest, but it scores only 4."),
            (5, "key decides how the items are compared. The result is still an item."),
        ],
    ),
]
