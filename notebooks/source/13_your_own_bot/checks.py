from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from wordgames import Move, bots, word_score
from wordgames.authoring import Args, Exercise, Function, Mistake, Prediction, shaped, some_failure

from shared.word_cases import WORDS, is_rack

Value = Callable[[Move, list[str]], float]


def opening(word: str) -> Move:
    """A first move of up to four tiles, across from the centre. A capital is a blank."""
    tiles = tuple("?" if letter.isupper() else letter for letter in word)
    return Move(7, 7, True, word, 2 * word_score("".join(tiles).replace("?", "")), tiles)


def choice_of(words: str, rack: str) -> Args:
    return list(map(opening, words.split())), list(rack)


def some_tiles(random: Random, count: int) -> list[str]:
    return random.choices("??ssqvwueerraiot", k=count)


def moves_and_rack(random: Random, size: int) -> Args:
    short = [word for word in WORDS if 2 <= len(word) <= 4]
    rack = [*random.choice(short), *some_tiles(random, 3)]
    moves = []
    for word in short:
        left, spelled = list(rack), ""
        for letter in word:
            tile = letter if letter in left else "?"
            if tile in left:
                left.remove(tile)
                spelled += letter if tile == letter else letter.upper()
        if len(spelled) == len(word):
            moves.append(opening(spelled))
    return random.sample(moves, min(len(moves), 2 + size // 3)), rack


def rack_and_spent(random: Random, size: int) -> Args:
    rack = some_tiles(random, random.randint(1, min(size + 1, 7)))
    return rack, tuple(random.sample(rack, random.randint(1, len(rack))))


def holds(rack: list[str], spent: Sequence[str]) -> bool:
    return is_rack([tile for tile in rack if tile != "?"]) and not Counter(spent) - Counter(rack)


def is_choice(moves: list[Move], rack: list[str]) -> bool:
    return bool(moves) and all(holds(rack, move.tiles) for move in moves)


def tiles_kept(rack: list[str], spent: Sequence[str]) -> list[str]:
    kept = list(rack)
    for tile in spent:
        kept.remove(tile)
    return kept


def without_any(rack: list[str], spent: Sequence[str]) -> list[str]:
    return [tile for tile in rack if tile not in spent]


def plain_worth(tiles: Sequence[str]) -> int:
    return sum(bots.WORTH.get(tile, 0) for tile in tiles)


def rack_worth(tiles: Sequence[str]) -> int:
    return plain_worth(tiles) + bots.REPEAT * (len(tiles) - len(set(tiles)))


def score_now(move: Move, rack: list[str]) -> int:
    return move.score


def worth_kept(move: Move, rack: list[str]) -> int:
    return rack_worth(tiles_kept(rack, move.tiles))


def score_and_worth(move: Move, rack: list[str]) -> int:
    return move.score + worth_kept(move, rack)


def choosing_by(value: Value) -> list[Function]:
    """The bot that takes the first of a tie, and the one that takes the last."""
    return [
        lambda moves, rack: max(moves, key=lambda move: value(move, rack)),
        lambda moves, rack: max(reversed(moves), key=lambda move: value(move, rack)),
    ]


def bot_exercise(value: Value, **details: Any) -> Exercise:
    """An exercise in which any move of the highest value is right."""

    def accept(args: Args, got: Any, expected: Move) -> bool:
        moves, rack = args
        return got in moves and value(got, rack) == value(expected, rack)

    return Exercise(
        reference=choosing_by(value)[0],
        cases=CHOICES,
        generate=moves_and_rack,
        valid=is_choice,
        accept=shaped(accept),
        **details,
    )


NOT_THE_MOVE = Mistake(
    "not-the-move",
    "Your bot returns a number or a word. The referee needs the move itself, to know where the "
    "tiles go. Which variable holds that?",
    signs=[some_failure(lambda trial: isinstance(trial.got, int | float | str))],
    reteach=("13_your_own_bot", "A bot is a function"),
)
CHOICES = [
    choice_of("at", "at"),
    choice_of("at ax", "atx"),
    choice_of("ax tea", "atxe"),
    choice_of("at ax tea", "atxe"),
    choice_of("AT", "??"),
    choice_of("at aT", "at?"),
    choice_of("cat cats", "cats"),
    choice_of("at", "atqv"),
    choice_of("at vat", "atvq"),
    choice_of("at tea", "atequuv"),
    choice_of("tea at", "atequuv"),
    choice_of("at nut", "atnquuv"),
    choice_of("to too", "tooo"),
]

EXERCISES = [
    bot_exercise(
        score_now,
        id="greedy_bot",
        kit=["greedy"],
        mistakes=[
            NOT_THE_MOVE,
            Mistake(
                "longest-not-best",
                "Your bot still picks the move with the most letters. Which part of a move should "
                "it compare?",
                choosing_by(lambda move, rack: len(move.tiles)),
            ),
            Mistake(
                "lowest-score",
                "Your bot picks the move that scores least. Which way round is its comparison?",
                choosing_by(lambda move, rack: -move.score),
            ),
        ],
        hints=[
            "longest_bot has the right shape. What does it compare, and what should you?",
            "A move's points are move.score. Keep the whole move as the best so far.",
            "Begin with moves[0]. Replace it whenever a move's score is higher, then return it.",
        ],
    ),
    Exercise(
        id="tiles_kept",
        reference=tiles_kept,
        cases=[(["a"], ("a",)), (["e", "e"], ("e",)), (["e", "?", "e", "e"], ("e", "e"))],
        generate=rack_and_spent,
        valid=holds,
        accept=shaped(lambda args, got, expected: sorted(got) == sorted(expected)),
        mistakes=[
            Mistake(
                "spends-every-copy",
                "Playing one tile takes every copy of it off the rack. How could you take out just "
                "one for each tile that is spent?",
                without_any,
            )
        ],
        hints=[
            "Start with everything, and take away what was spent. The rack itself must not change.",
            "list(rack) makes a copy. A list's remove takes out one copy of an item.",
            "Loop over the spent tiles, removing each from your copy. Then return the copy.",
        ],
    ),
    Exercise(
        id="rack_worth",
        reference=rack_worth,
        cases=[([],), (["s"],), (["a"],), (["a", "a"],), (["a", "a", "a"],), (["s", "q", "s"],)],
        generate=lambda random, size: (some_tiles(random, random.randint(1, min(size, 6))),),
        valid=lambda tiles: holds(tiles, ()),
        mistakes=[
            Mistake(
                "repeats-are-free",
                "Your total takes nothing off for a repeated tile. How could it tell that it has "
                "met a tile before?",
                plain_worth,
            ),
            Mistake(
                "first-copy-charged",
                "Your total takes 4 off for the first copy of a repeated tile too. A pair should "
                "cost 4, and three alike 8.",
                lambda tiles: plain_worth(tiles) - 4 * sum(tiles.count(t) > 1 for t in tiles),
            ),
        ],
        hints=[
            "There are two parts: add up the table's numbers, then take off for the repeats.",
            "Not every tile is in bots.WORTH, so ask with `in` before you look one up.",
            "set(tiles) holds each tile once. How much shorter than the list is it?",
        ],
    ),
    bot_exercise(
        score_and_worth,
        id="careful_bot",
        kit=["careful"],
        mistakes=[
            NOT_THE_MOVE,
            Mistake(
                "still-greedy",
                "Your bot always takes the top score, as greedy does. Does the number that it "
                "compares depend on which tiles this move keeps?",
                choosing_by(score_now),
            ),
            Mistake(
                "forgets-the-score",
                "Your bot looks only at the tiles that it keeps. The points that it scores now "
                "count too.",
                choosing_by(worth_kept),
            ),
            Mistake(
                "values-the-spent-tiles",
                "Your bot adds the worth of the tiles that it plays. Which tiles will it still "
                "have on its next turn?",
                choosing_by(lambda move, rack: move.score + rack_worth(move.tiles)),
            ),
        ],
        hints=[
            "It is greedy_bot with another number to compare. What two things make up that number?",
            "tiles_kept(rack, move.tiles) gives what a move keeps, and rack_worth prices that.",
            "Keep the best move and its value so far. A value can be below 0, so start from -inf.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-13-key",
        "key=len makes max compare the lengths, and it returns the item itself.",
        [
            (4, "max uses the key to compare the items. What does it then return?"),
            ("zoo", "That is the last in the alphabet, but the key changes what is compared."),
        ],
    ),
    Prediction(
        "recall-13-greedy",
        "Greedy takes the 4, and then two 1s. Two 3s would have done.",
        [(2, "That is the best answer. Greedy starts with the largest coin that fits.")],
    ),
    Prediction(
        "zips-score",
        "The tiles add up to 10 + 1 + 3 + 1 = 15, and the S lands on K11, which doubles the word.",
        [
            (15, "That is the sum of the tiles. Which square does the S land on?"),
            (10, "The Z was there already, but it is part of the new word, so it counts."),
            (5, "The Z counts too, as part of the word. And which square does the S land on?"),
            (16, "2W is not 2L: it doubles more than the one tile."),
        ],
    ),
    Prediction(
        "careful-choice",
        "cat comes to 10 + 7 = 17, with the s kept. cats comes to 12 + 0.",
        [("cats", "That scores more now. Add to each score the worth of what is left.")],
    ),
    Prediction(
        "four-times-the-games",
        "The width goes with 1 over the square root of the number of games, so it halves.",
        [
            (10, "It shrinks more slowly than that. What is the square root of 4?"),
            (40, "More games do help: their luck tends to cancel out."),
        ],
    ),
]
