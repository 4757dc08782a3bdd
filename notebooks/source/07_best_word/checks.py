from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random
from string import ascii_lowercase
from typing import Any

from wordgames import solvers, word_score
from wordgames.authoring import (
    Args,
    Exercise,
    Function,
    Prediction,
    Trial,
    break_it,
    every_failure,
    judged_by,
    shaped,
)

from lesson import looks_playable
from shared.rack_cases import (
    LONGEST_NOT_BEST,
    is_rack_and_words,
    longer_but_poorer,
    longest_not_best,
    rack_and_words,
    spellable,
)
from shared.word_cases import (
    WORDS,
    are_words,
    can_spell,
    has_each_letter,
    is_rack,
    is_word,
    long_words_and_racks,
    some_words,
    tile_reused,
)


def word_and_blanks(random: Random, size: int) -> Args:
    word = some_words(random, size)[0]
    rack = [letter if random.random() < 0.7 else "?" for letter in word]
    rack += random.choices("?ez", k=random.randint(0, 2))
    return word, random.sample(rack, len(rack))


def longest_playable(trial: Trial) -> bool:
    playable = solvers.playable_words(*trial.args)
    return trial.got[0] in playable and len(trial.got[0]) == len(playable[-1])


def needs_a_tile_twice(trial: Trial) -> bool:
    word, (rack, words) = trial.got[0], trial.args
    return word in words and has_each_letter(word, rack) and not can_spell(word, rack)


def top_by(merit: Function, words: list[str]) -> tuple[str, int]:
    word = max(words, key=merit, default="")
    return word, word_score(word)


def is_top_word(args: Args, got: Any, expected: Any) -> bool:
    (rack, words), (word, score) = args, got
    playable = word in words and can_spell(word, rack) if expected[0] else word == ""
    return playable and score == word_score(word) == expected[1]


EXERCISES = [
    break_it(
        "break_looks_playable",
        "looks_playable",
        looks_playable,
        judged_by(can_spell, lambda word, rack: is_word(word) and is_rack(rack)),
        example=("at", ["a", "e", "t"]),
        wanted="a word in lower case, a comma, and a list of single letters",
        hints=[
            "Write out the two sorted strings for a word that the rack does spell.",
            "`in` finds letters only if they stand side by side. What could come between them?",
            "Give the rack a spare tile that sorts between two of the word's letters.",
        ],
    ),
    Exercise(
        id="spellable",
        kit=["playable_words"],
        reference=spellable,
        cases=[
            ([], []),
            ([], ["a"]),
            ([*"fo"], ["foo", "of"]),
            ([*"amp"], ["map", "zoo", "am"]),
            (["a"], []),
            (["a"], ["a", "a"]),
            (["a"], ["a", "aa"]),
        ],
        generate=rack_and_words,
        valid=is_rack_and_words,
        mistakes=[
            tile_reused(lambda rack, words: [word for word in words if has_each_letter(word, rack)])
        ],
        hints=[
            "Which function above keeps some words and passes over the others?",
            "can_spell takes the word first, and then the rack.",
            "Start an empty list. Append each word that the rack can spell, and return the "
            "list after the loop.",
        ],
    ),
    Exercise(
        id="top_word",
        kit=["best_word", "bestWord", "top_scoring"],
        section="A sibling problem",
        cases=[([],), (["a"],), (["tea", "ax"],), (["ax", "tea"],), (WORDS,)],
        generate=lambda random, size: (some_words(random, size),),
        valid=are_words,
        accept=shaped(
            lambda args, got, right: (
                got[0] in (args[0] or [""]) and word_score(got[0]) == got[1] == right[1]
            )
        ),
        gist=lambda pair: pair[0],
        mistakes=[replace(LONGEST_NOT_BEST, wrong=partial(top_by, len))],
        hints=[
            "What should come back when there are no words? That makes a good starting value.",
            "Follow longest. Where it asks for a length, what do you ask for?",
            'Start with ["", 0]. For each word that beats that score, keep the word and its '
            "score instead.",
        ],
    ),
    Exercise(
        id="best_word",
        kit=["best_word", "bestWord"],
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
        valid=is_rack_and_words,
        accept=shaped(is_top_word),
        mistakes=[
            tile_reused(signs=[every_failure(needs_a_tile_twice)]),
            longest_not_best(
                longest_playable, lambda t: longer_but_poorer(t.got[0], t.expected[0])
            ),
        ],
        hints=[
            "There are two jobs: finding the words that can be spelled, and keeping the best so "
            "far. Have you a function for either?",
            'If no word can be spelled, ["", 0] should come back. Which job sees to that?',
            "Keep the words that the rack can spell, and hand that list to the search for the "
            "top score.",
        ],
    ),
    Exercise(
        id="score_with_blanks",
        cases=[("", []), ("a", ["?", "a"]), ("jazz", [*"?zaj"]), ("a", ["?"])],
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
]

PREDICTIONS = [
    Prediction(
        "recall-07-plus",
        "+ makes a new list and leaves the old one alone. Here the new one is thrown away.",
        [(3, "Does + change the list on its left, or make a new one?")],
    ),
    Prediction(
        "recall-07-table",
        "For amount 5, the coins lead back to amounts 4 and 2. Both hold 2, and the last "
        "coin makes 3.",
        [
            (2, "That is the best entry to come from. The last coin still has to be counted."),
            (1, "The next amount is 5. Is there a coin worth 5?"),
        ],
    ),
    Prediction(
        "max-of-pairs",
        'Python compares lists by their first items, and "tea" comes after "ax" in the alphabet. '
        "The scores are never looked at.",
        [
            (["ax", 9], "That is the better word, but max does not know that the score matters."),
            (9, "max returns one whole item of the list, and here each item is a pair."),
        ],
    ),
]
