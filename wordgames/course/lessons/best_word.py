from collections import Counter
from functools import partial
from math import prod
from random import Random
from string import ascii_lowercase
from typing import Any

from wordgames import solvers
from wordgames.checking.break_it import break_it, judged_by
from wordgames.checking.compare import Args
from wordgames.checking.exercise import Exercise, Function, Mistake, Prediction, Trial
from wordgames.checking.mistake_patterns import both, every_failure, some_failure
from wordgames.course.word_cases import (
    LONG_WORDS,
    WORDS,
    are_words,
    can_spell,
    has_each_letter,
    is_rack,
    is_word,
    long_words_and_racks,
    rack_near,
    some_words,
    tile_reused,
)
from wordgames.solvers import word_score

LESSON = "07_best_word"


def some_lists(random: Random, size: int) -> Args:
    """Lists drawn from a few words, often of equal score, so ties and repeats are common."""
    words = some_words(random, size)
    if random.random() < 0.6:
        top = max(map(word_score, words))
        words += [word for word in WORDS if word_score(word) == top][: 1 + size // 3]
    lengths = [random.randint(0, 1 + size // 3) for _ in range(random.randint(1, 2 + size // 4))]
    return ([random.choices(words, k=length) for length in lengths],)


def rack_and_words(random: Random, size: int) -> Args:
    words = some_words(random, size)
    rack = rack_near(random, words[:2])
    near = [word for word in WORDS if has_each_letter(word, rack) and word not in words]
    words += random.sample(near, min(len(near), size // 2))
    return rack, random.sample(words, len(words))


def letter_rack_and_words(random: Random, size: int) -> Args:
    rack, words = rack_and_words(random, size)
    return (rack or ["a"])[0], rack[1:], words


def word_and_blanks(random: Random, size: int) -> Args:
    word = some_words(random, size)[0]
    rack = [letter if random.random() < 0.7 else "?" for letter in word]
    rack += random.choices("?ez", k=random.randint(0, 2))
    return word, random.sample(rack, len(rack))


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


def longest_playable(trial: Trial) -> bool:
    playable = solvers.playable_words(*trial.args)
    return trial.got[0] in playable and len(trial.got[0]) == len(playable[-1])


def needs_a_tile_twice(trial: Trial) -> bool:
    word, (rack, words) = trial.got[0], trial.args
    return word in words and has_each_letter(word, rack) and not can_spell(word, rack)


def longer_but_poorer(word: str, best: str) -> bool:
    return len(word) > len(best) and word_score(word) < word_score(best)


def longest_not_best(is_longest: Function, scores_less: Function) -> Mistake:
    return Mistake(
        "longest-not-best",
        "Your function prefers the longest word, but a short word with a rare letter can be "
        "worth more. What are you comparing, when you decide which word wins?",
        signs=[both(every_failure(is_longest), some_failure(scores_less))],
        reteach=(LESSON, "Short can beat long"),
    )


def looks_playable(word: str, rack: list[str]) -> bool:
    return "".join(sorted(word)) in "".join(sorted(rack))


def is_top_word(args: Args, got: Any, expected: Any) -> bool:
    (rack, words), (word, score) = args, got
    playable = word in words and can_spell(word, rack) if expected[0] else word == ""
    return playable and score == word_score(word) == expected[1]


def plays_through(
    letter: str, rack: list[str], words: list[str], *, fits: Function = can_spell
) -> list[str]:
    return [w for w in words if len(w) > 1 and letter in w and fits(w, [letter, *rack])]


def score_with_blanks(word: str, rack: list[str]) -> int:
    return word_score("".join((Counter(word) & Counter(rack)).elements()))


def best_placement(word: str, row: str) -> int:
    def score(squares: str) -> int:
        on_squares = zip(word, squares, strict=True)
        letters = sum(word_score(one) * {"d": 2, "t": 3}.get(s, 1) for one, s in on_squares)
        return letters * prod({"D": 2, "T": 3}.get(square, 1) for square in squares)

    return max(score(row[start : start + len(word)]) for start in range(len(row) - len(word) + 1))


about_lists = partial(Exercise, generate=some_lists, valid=lambda lists: all(map(are_words, lists)))

SET = [
    about_lists(
        id="all_words",
        section="Lists of lists",
        reference=lambda word_lists: list(dict.fromkeys(w for words in word_lists for w in words)),
        cases=[([],), ([[]],), ([["at"], ["at"]],)],
        hints=[
            "What is each item of word_lists: a word, or a list?",
            "The inner loop goes through one of the lists. `not in` tells whether a word is new.",
            "The first gap is the outer loop's variable. The second is the word to keep.",
        ],
    ),
    about_lists(
        id="top_scoring",
        kit=["top_scoring"],
        section="Keeping every tie",
        reference=solvers.top_scoring,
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
        accept=lambda args, got, right: got[0] == right[0] and sorted(got[1]) == right[1],
        mistakes=[
            Mistake(
                "repeats-words",
                "A word that is listed twice is still one word. "
                "Before you add a word to the winners, what could you ask?",
                signs=[
                    every_failure(
                        lambda t: (
                            t.got[0] == t.expected[0]
                            and set(t.got[1]) == set(t.expected[1])
                            and len(t.got[1]) > len(t.expected[1])
                        )
                    )
                ],
                reteach=(LESSON, "Lists of lists"),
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
    break_it(
        "break_looks_playable",
        "looks_playable",
        looks_playable,
        judged_by(can_spell, lambda word, rack: is_word(word) and is_rack(rack)),
        example=("at", ["a", "e", "t"]),
        wanted="a word in lower case, a comma, and a list of single letters",
        section="From a rack",
        hints=[
            "Write out the two sorted strings for a word that the rack does spell.",
            "`in` finds letters only if they stand side by side. What could come between them?",
            "Give the rack a spare tile that sorts between two of the word's letters.",
        ],
    ),
    Exercise(
        id="best_word",
        kit=["best_word", "bestWord"],
        section="From a rack",
        reference=solvers.best_word,
        cases=[
            ([], []),
            ([], ["a"]),
            (["a"], []),
            ([*"fo"], ["foo"]),
            ([*"teax"], ["tea", "ax"]),
            ([*"teax"], ["ax", "tea"]),
            ([*"asmtp"], ["a", "am", "at", "apple", "bat", "spam", "spammy"]),
            ([*"etulosba"], ["stable", "absolute", "at"]),
            ([*"xobekuj"], ["ox", "jukebox"]),
            ([*"tenalis"], WORDS),
            ([*"ta"], WORDS),
            ([*"ootatt"], ["too", "tattoo", "too"]),
            *(([letter], [letter]) for letter in ascii_lowercase),
        ],
        generate=rack_and_words,
        larger=lambda random: ((rack, ["a", word]) for word, rack in long_words_and_racks(random)),
        valid=lambda rack, words: is_rack(rack) and are_words(words),
        accept=is_top_word,
        mistakes=[
            tile_reused(signs=[every_failure(needs_a_tile_twice)]),
            longest_not_best(
                longest_playable, lambda t: longer_but_poorer(t.got[0], t.expected[0])
            ),
        ],
        hints=[
            "A word must pass two tests to become the best so far. What are they?",
            "What should come back if no word can be spelled? That makes a good starting value.",
            'Start with ["", 0]. For each word that can be spelled and beats that score, keep '
            "the word and its score instead.",
        ],
    ),
    Exercise(
        id="plays_through",
        kit=["candidate_lists"],
        section="Through the board",
        reference=plays_through,
        cases=[("a", [], ["a"]), ("a", [*"to"], ["to", "at"]), ("o", [*"to"], ["too"])],
        generate=letter_rack_and_words,
        valid=lambda letter, rack, words: (
            is_rack([letter, *rack]) and are_words(words) and len(set(words)) == len(words)
        ),
        accept=lambda args, got, expected: sorted(got) == sorted(expected),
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
    Exercise(
        id="score_with_blanks",
        section="Stretch: blanks and premium squares",
        reference=score_with_blanks,
        cases=[("", []), ("a", ["?", "a"]), ("jazz", [*"?zaj"])],
        generate=word_and_blanks,
        valid=lambda word, rack: (
            all(len(tile) == 1 for tile in rack)
            and (Counter(word) - Counter(rack)).total() <= rack.count("?")
        ),
        mistakes=[tile_reused(lambda word, rack: sum(word_score(c) for c in word if c in rack))],
        hints=[
            "For each letter of the word, would you rather spend a real tile or a blank?",
            "A real tile scores once and is then gone. Work on a copy: list(rack).",
            "For each letter: if it is in your copy, add its score and remove it. "
            "Otherwise a blank stands in, and adds nothing.",
        ],
    ),
    Exercise(
        id="best_placement",
        section="Stretch: blanks and premium squares",
        reference=best_placement,
        cases=[("ax", "..t"), ("ax", "DT"), ("ax", "dD"), ("ax", "t..")],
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
        "max-of-pairs",
        ["tea", 3],
        'Python compares lists by their first items, and "tea" comes after "ax" in the alphabet. '
        "The scores are never looked at.",
        [
            (["ax", 9], "That is the better word, but max does not know that the score matters."),
            (9, "max returns one whole item of the list, and here each item is a pair."),
        ],
    ),
    Prediction(
        "first-of-a-tie",
        "bat",
        '"bat" and "tab" both score 5. max keeps the first that it meets, and drops the other.',
        [
            ("tab", "A later word must do strictly better to take the lead."),
            (["bat", "tab"], "Both deserve it, but max returns only one item."),
            ("tree", "It is the longest, but it scores only 4."),
            (5, "key decides how the items are compared. The result is still an item."),
        ],
    ),
]
