"""No problem says which technique it needs, and nor does its first hint."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from random import Random

from wordgames.authoring import Args, Exercise, Mistake, Prediction, within_limits

from shared.bag_cases import WORD_BAGS, a_word, bag_of_words, deep_bags, holds_words
from shared.word_cases import ANIMALS, SHORT_WORDS, THOUSAND, is_in_order

LETTER_NUMBERS = frozenset(map(str, range(1, 27)))


def count_readings(digits: str, *, numbers: frozenset[str] = LETTER_NUMBERS) -> int:
    readings = [1]
    for end in range(1, len(digits) + 1):
        starts = range(max(0, end - 2), end)
        readings.append(sum(readings[start] for start in starts if digits[start:end] in numbers))
    return readings[-1]


def takes_one_digit_for_two(digits: str) -> int:
    if digits[:1] in ("", "0"):
        return int(digits == "")
    lengths = [1, 2] if int(digits[:2]) <= 26 else [1]
    return sum(takes_one_digit_for_two(digits[length:]) for length in lengths)


def has_one_more(old: list[str], new: list[str]) -> bool:
    in_order = is_in_order(old) and is_in_order(new)
    return (
        in_order
        and set(old) < set(new)
        and len(set(new)) == len(new) == len(old) + 1
        and len(set(old)) == len(old)
    )


def editions(words: list[str], place: int) -> Args:
    return words[:place] + words[place + 1 :], words


def some_editions(random: Random, size: int) -> Args:
    return editions(sorted(random.sample(SHORT_WORDS, size)), random.randrange(size))


def longer_editions(random: Random) -> Iterator[Args]:
    return (editions(THOUSAND[:33], place) for place in range(33))


def pairs_the_lightest(limit: int, parcels: list[int]) -> int:
    waiting = sorted(parcels)
    pairs = sum(sum(waiting[n : n + 2]) <= limit for n in range(0, len(waiting) - 1, 2))
    return len(waiting) - pairs


def some_parcels(random: Random, size: int) -> Args:
    limit = random.randint(2, 2 + size)
    return limit, [random.randint(1, limit) for _ in range(random.randint(1, 2 + size // 2))]


def takes_the_larger_end(coins: list[int]) -> int:
    row, taken = list(coins), []
    while row:
        taken.append(row.pop(0 if row[0] >= row[-1] else -1))
    return sum(taken[::2])


EXERCISES = [
    Exercise(
        id="fewest_trips",
        cases=[
            (1, []),
            (2, [1]),
            (2, [1, 1]),
            (3, [1, 1, 1]),
            (3, [2, 2]),
            (3, [1, 1, 2, 2]),
            (1, [1, 1]),
        ],
        generate=some_parcels,
        valid=lambda limit, parcels: all(0 < parcel <= limit for parcel in parcels),
        audit=within_limits(
            [(100, [1 + place * 37 % 100 for place in range(60)])],
            Mistake(
                "tries-every-pairing",
                "There are far too many ways to pair them. Think of the heaviest parcel: is there "
                "a partner for it that is never a mistake?",
            ),
            "60 parcels",
        ),
        mistakes=[
            Mistake(
                "pairs-the-lightest",
                "Your function sends the two lightest parcels together. "
                "Which parcels are the hardest to find a partner for?",
                pairs_the_lightest,
            ),
            Mistake(
                "goes-by-total-weight",
                "Your function shares out the total weight, but a parcel cannot be cut up, and "
                "only two can go at once. Which ones can travel together?",
                lambda limit, parcels: ceil(sum(parcels) / limit),
            ),
        ],
        hints=[
            "Think about the heaviest parcel. If anything at all can go with it, what surely can?",
            "There is a safe greedy choice, as in lesson 09a. Take any best plan: which partner "
            "could you swap in for the heaviest parcel, and spoil nothing?",
            "Sort the parcels. While any are left, count a trip and drop the last one. Drop the "
            "first as well, if it is another parcel and the two are within the limit.",
        ],
    ),
    Exercise(
        id="mirror_phrase",
        cases=WORD_BAGS,
        generate=bag_of_words,
        larger=partial(deep_bags, an_item=a_word),
        valid=holds_words,
        mistakes=[
            Mistake(
                "never-opens-bags",
                "The outer list is turned round, but the lists inside it are as they were. "
                "What should happen to each item?",
                lambda thing: thing[::-1] if isinstance(thing, list) else thing,
            )
        ],
        hints=[
            "How deep can the lists go? What are the two kinds of thing that you may be handed?",
            "This is recursion on nested lists, as in lesson 02b. A word is the base case.",
            "A word: itself. A list: start an empty one, and for each item put its mirror image "
            "on the front.",
        ],
    ),
    Exercise(
        id="count_readings",
        reference=count_readings,
        cases=[(digits,) for digits in ["", "0", "1", "01", "10", "26", "27", "30", "101", "1226"]],
        generate=lambda random, size: ("".join(random.choices("011122367", k=size)),),
        valid=lambda digits: set(digits) <= set("0123456789"),
        workload=("12" * 22,),
        mistakes=[
            Mistake(
                "reads-a-zero",
                "No letter has the number 0, and none is written 01. "
                "What can be done with digits that begin with a 0?",
                [
                    partial(count_readings, numbers=LETTER_NUMBERS | set(extra.split()))
                    for extra in [
                        "01 02 03 06 07",
                        "00 01 02 03 06 07",
                        "0 00 01 02 03 06 07",
                    ]
                ],
            ),
            Mistake(
                "last-digit-twice",
                "The last digit is read once as one digit, and again as two. A slice takes what "
                "there is, without complaint. How long is digits[:2] when one digit is left?",
                takes_one_digit_for_two,
            ),
        ],
        hints=[
            "What is the first decision? Draw the tree for 1226, and look for repeats.",
            "The first letter takes one digit or two. Try both and add, with a memo as in "
            "lesson 05, or a table as in lesson 06.",
            'No digits: 1. A "0" in front: 0. Otherwise the count for digits[1:], plus the count '
            "for digits[2:] if there are two digits and they make 26 or less.",
        ],
    ),
    Exercise(
        id="added_word",
        cases=[editions(ANIMALS[:length], place) for length in range(6) for place in range(length)],
        generate=some_editions,
        larger=longer_editions,
        valid=has_one_more,
        audit=within_limits(
            [editions(THOUSAND, place) for place in (130, 640, 870)],
            Mistake(
                "searches-one-by-one",
                "It can be done in about ten. Compare the two lists at any one place: "
                "what does that tell you about all the places on one side of it?",
            ),
            "1,000 words",
            comparisons=80,
        ),
        hints=[
            "Write two small editions one above the other. Where do they agree, and where not?",
            "Halve, as in lesson 05b. If the two lists agree at the middle place, on which side "
            "of it is the new word?",
            "Start with low at 0 and high at len(old). If the lists agree at the middle, move low "
            "past it. If not, move high to it. When they meet, return new[low].",
        ],
    ),
    Exercise(
        id="best_share",
        cases=[
            ([],),
            ([5],),
            ([1, 5],),
            ([5, 1],),
            ([1, 5, 1],),
            ([5, 25, 1, 1],),
            ([1, 1, 1, 1],),
        ],
        generate=lambda random, size: (random.choices([1, 2, 5, 10], k=random.randint(1, size)),),
        valid=lambda coins: all(coin > 0 for coin in coins),
        workload=([1 + place * 7 % 10 for place in range(30)],),
        mistakes=[
            Mistake(
                "greedy",
                "Your players take the larger end, and never look further. "
                "What might that uncover for the other player?",
                takes_the_larger_end,
            )
        ],
        hints=[
            "After your move, your opponent faces the same problem on a shorter row. If you knew "
            "their share of it, what would yours be?",
            "You get everything that they do not. Try both ends, and keep a memo, as in lesson 05: "
            "taking left then right leaves the same row as right then left.",
            "No coins: 0. Otherwise the sum of the row, less the smaller of the shares for the row "
            "without its first coin and the row without its last. Use a tuple as the key.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-11-halving",
        "Ten looks cut a million to about a thousand, and ten more cut that to one.",
        [
            (10000, "That would be linear growth. Each look halves what is left."),
            (11, "One more look copes with twice as many. How many doublings make a thousand?"),
        ],
    ),
    Prediction(
        "recall-11-greedy",
        "Two 5s pay it. Biggest first takes the 6 and then four 1s: its first choice is not safe.",
        [(5, "That is what biggest first hands over. What if you leave the 6 alone?")],
    ),
    Prediction(
        "dearest-first",
        "It takes the 5, which rules out both 4s, and then the 1. The two 4s would have made 8.",
        [
            (8, "That is the best that can be done. But the rule starts with the largest coin."),
            (5, "After the 5 and its neighbours have gone, one coin is left."),
            (9, "Those two are neighbours."),
        ],
    ),
]
