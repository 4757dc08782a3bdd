import re
from random import Random
from traceback import extract_tb

from wordgames import solvers, word_score
from wordgames.authoring import (
    Args,
    Exercise,
    Mistake,
    Prediction,
    Trial,
    break_it,
    every_failure,
    judged_by,
    practises,
    same,
    some_failure,
)

from lesson import longer_word
from shared.word_cases import (
    LAZY_MAP,
    LONG_WORDS,
    STANDARD,
    WORDS,
    Table,
    are_words,
    covers,
    is_word,
    some_words,
    table_mistakes,
    word_and_table,
    words_and_table,
)

CLASSIC_WORDS = ["a", "am", "at", "apple", "bat", "babble", "foo", "spam", "zzyzva"]


def words_worth(target: int, words: list[str], scores: Table) -> list[str]:
    return [word for word in words if word_score(word, scores) == target]


def target_words_and_table(random: Random, size: int) -> Args:
    words, scores = words_and_table(random, size)
    return random.choice([*(word_score(word, scores) for word in words), 3]), words, scores


def only_scores(trial: Trial) -> bool:
    scores = [score for _, score in trial.expected]
    got = [*trial.got] if len(trial.got) == len(scores) else None
    return same(got, scores) or same(got, [[score] for score in scores])


def maps_score_pair(trial: Trial) -> bool:
    """The error came through a line that hands `score_pair` straight to `map`."""
    error = trial.outcome.error
    frames = extract_tb(error.__traceback__ if error else None)
    return any(re.search(r"\bmap\(\s*score_pair\s*,", frame.line or "") for frame in frames)


def one_result_for_each(trial: Trial) -> bool:
    kept = [word for word, result in zip(trial.args[1], trial.got, strict=True) if result]
    return bool(kept == trial.expected) and not all(trial.got)


EXERCISES = [
    Exercise(
        id="first_letters",
        cases=[([],)],
        generate=lambda random, size: (some_words(random, size),),
        valid=are_words,
        mistakes=[
            LAZY_MAP,
            Mistake(
                "map-arguments",
                "map wants a function first and a list second. Brackets after a function's name "
                "call it, so that map gets its result instead. What are you handing over?",
                signs=[
                    some_failure(lambda t: re.search("not (call|iter)able", str(t.outcome.error)))
                ],
            ),
        ],
        notes=[practises("map")],
        hints=[
            "map needs two things. Which is the function to apply, and which is the list?",
            "Hand map the function itself, with no round brackets after its name.",
            "The first gap is the helper defined just above. The second is the list of words.",
        ],
    ),
    Exercise(
        id="longest_and_total",
        generate=lambda random, size: (some_words(random, size),),
        valid=lambda words: bool(words) and are_words(words),
        mistakes=[
            Mistake(
                "map-used-up",
                "A map hands out each result once. By the time the second reader comes, the "
                "first has taken them all. What could you store the results in?",
                edits=["lazy-map"],
            ),
            LAZY_MAP,
        ],
        hints=[
            "The first number is right and the total is 0. What is the sum of no numbers?",
            "How often does the last line read `lengths`? How often can a map be read?",
            "Make `lengths` a list, which can be read as often as you like.",
        ],
    ),
    Exercise(
        id="score_pair",
        kit=["words_with_score", "wordsWithScore"],
        cases=[
            ("zoo", STANDARD),
            ("wow", [["o", 10], ["w", 42]]),
            ("", STANDARD),
            ("a", [["a", 2]]),
        ],
        generate=word_and_table,
        valid=lambda word, scores: is_word(word) and covers(scores, word),
        hints=[
            "A pair is a list of two items. Which two do you want here?",
            "word_score needs the word and a table. Which table were you given?",
            "Return the word, then word_score(word, scores), inside square brackets.",
        ],
    ),
    Exercise(
        id="words_with_score",
        kit=["words_with_score", "wordsWithScore"],
        section="When the function needs more",
        cases=[
            ([], STANDARD),
            (CLASSIC_WORDS, STANDARD),
            (LONG_WORDS, STANDARD),
            (WORDS, STANDARD),
            (["wow"], [["o", 10], ["w", 42]]),
            (["a"], [["a", 2]]),
            ([], [["a", 1]]),
        ],
        generate=words_and_table,
        valid=lambda words, scores: are_words(words) and covers(scores, words),
        mistakes=[
            Mistake(
                "lost-the-words",
                "The scores are right, but nothing says which word each belongs to. "
                "What should one word turn into, so that both survive?",
                signs=[every_failure(only_scores)],
            ),
            Mistake(
                "map-needs-a-helper",
                "map hands its function one word at a time, and cannot pass the whole table "
                "along with it. How did word_score get round that?",
                signs=[some_failure(maps_score_pair)],
            ),
            *table_mistakes(solvers.words_with_score),
        ],
        notes=[practises("map")],
        hints=[
            "map hands over one word at a time. What else does it take to score that word?",
            "Define a helper inside your function that takes one word and returns its pair. "
            "Being inside, it can see `scores`.",
            "Map that helper over the words, and turn the map into a list before you return it.",
        ],
    ),
    break_it(
        "break_longer_word",
        "longer_word",
        longer_word,
        judged_by(
            lambda first, second: max(first, second, key=word_score),
            valid=lambda first, second: are_words([first, second]),
            accept=lambda args, got, expected: word_score(got) == word_score(expected),
        ),
        example=("ax", "tea"),
        wanted="two words in lower case, with a comma between them",
        section="Tiles and their values",
        hints=[
            "Which tiles are worth the most? Which are worth the least?",
            "Try a few short words in the tiles widget.",
            "Pair a short word that holds a q, z, x or j with a longer one of 1-point letters.",
        ],
    ),
    Exercise(
        id="words_worth",
        section="When the function needs more",
        reference=words_worth,
        cases=[
            (1, [], STANDARD),
            (5, CLASSIC_WORDS, STANDARD),
            (0, [], STANDARD),
            (0, ["a"], STANDARD),
            (1, ["a", "a"], [["a", 1]]),
            (3, ["ant", "too", "net", "tea"], STANDARD),
            (1, ["on"], [["n", 0], ["o", 1]]),
        ],
        generate=target_words_and_table,
        valid=lambda target, words, scores: are_words(words) and covers(scores, words),
        mistakes=[
            Mistake(
                "map-keeps-all",
                "map gives one result for every word, so it cannot leave any out. "
                "What could go through the words and keep only some?",
                signs=[every_failure(one_result_for_each)],
            ),
            *table_mistakes(words_worth),
        ],
        hints=[
            "map gives one result for every item. Do you want something for every word here?",
            "A for loop with an if inside can keep some items and pass over others.",
            "Start an empty list. Append each word whose score equals the target. "
            "Return the list after the loop has ended.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-01-kernel",
        "The kernel knows only what you have run, and you ran price = 5.",
        [(8, "That is what the page says now. Did the kernel ever hear of the edit?")],
    ),
    Prediction(
        "recall-01-order",
        "Arguments go by their places: 2 nickels make 10, and 1 dime makes 10 more.",
        [
            (25, "Which comes first in the brackets, the nickels or the dimes?"),
            (3, "That is how many coins there are. What are they worth?"),
        ],
    ),
    Prediction(
        "wow-score",
        "The table says that w is worth 42 and o is worth 10, so the sum is 42 + 10 + 42.",
        [
            (9, "That is its score in English tiles. The function uses the table it is given."),
            (52, "map visits every letter, so the w is counted both times."),
        ],
    ),
    Prediction(
        "map-of-len",
        "map calls len once for each of the three strings, and keeps the results in order.",
        [
            (3, "That is len of the whole list. map applies len to each item in it."),
            ([2, 3], "The empty string is an item too, and it has a length."),
            (5, "Nothing adds the lengths up. map gives one result for each item."),
        ],
    ),
    Prediction(
        "map-twice",
        "A map hands out each result once. The first list took them all, so none are left.",
        [
            ([2, 3], "A list could be read again. A map does not keep what it has handed out."),
            ("error", "There is no error, which is what makes this bug hard to spot."),
        ],
    ),
]
