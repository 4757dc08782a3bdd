from functools import partial
from math import inf
from random import Random
from typing import Any

from wordgames.authoring import Args, Exercise, Mistake, Prediction, every_failure

from shared.word_cases import about_two_words, are_words, some_words, two_strings

Items = list[list[int]]
MERITS = [lambda item: item[1] / item[0], lambda item: item[1], lambda item: 0]


def knapsack(capacity: int, items: Items, *, again: bool = False) -> int:
    best = [0] * (capacity + 1)
    for weight, value in items:
        rooms = range(weight, capacity + 1)
        for room in rooms if again else reversed(rooms):
            best[room] = max(best[room], value + best[room - weight])
    return best[capacity]


def packs_greedily(capacity: int, items: Items, merit: Any) -> int:
    total = 0
    for weight, value in sorted(items, key=merit, reverse=True):
        if weight <= capacity:
            capacity, total = capacity - weight, total + value
    return total


def some_items(random: Random, size: int) -> Args:
    count = random.randint(1, 2 + size // 2)
    items = [[random.randint(1, size + 2), random.randint(1, 2 * size + 2)] for _ in range(count)]
    return random.randint(0, 2 * size + 2), items


def edit_distance(first: str, second: str, *, replacing: int = 1) -> int:
    row = list(range(len(second) + 1))
    for letter in first:
        above, row = row, [row[0] + 1]
        for place, other in enumerate(second):
            paired = above[place] + (0 if letter == other else replacing)
            row.append(min(paired, above[place + 1] + 1, row[place] + 1))
    return row[-1]


EXERCISES = [
    Exercise(
        id="knapsack",
        reference=knapsack,
        cases=[
            (0, []),
            (1, []),
            (1, [[1, 1]]),
            (1, [[2, 1], [1, 1]]),
            (6, [[4, 9], [3, 6], [3, 6]]),
            (2, [[1, 1], [2, 1], [1, 1]]),
        ],
        generate=some_items,
        valid=lambda capacity, items: all(weight > 0 and value > 0 for weight, value in items),
        mistakes=[
            Mistake(
                "item-used-again",
                "Your function packs the same item more than once. "
                "After you use an item, which items are left?",
                partial(knapsack, again=True),
            ),
            Mistake(
                "greedy",
                "Your function packs the most tempting item that fits, and never reconsiders. "
                "Could leaving it out make room for something better?",
                [partial(packs_greedily, merit=merit) for merit in MERITS],
            ),
        ],
        hints=[
            "What are the two things that you can do with the first item?",
            "Using it gains its value and spends its weight. What if no items are left?",
            "No items: 0. First item too heavy: lose it. Otherwise take the larger of its value "
            "plus the best for the rest in less room, and the best for the rest in the same room.",
        ],
    ),
    about_two_words(
        id="edit_distance",
        reference=edit_distance,
        cases=[("", ""), ("ab", ""), ("", "ab"), ("ab", "ba"), ("cat", "cart"), ("stone", "tones")],
        workload=("understandability", "photographically"),
        mistakes=[
            Mistake(
                "replace-costs-two",
                "Your function changes a letter by deleting one and inserting another. "
                "Which third kind of edit does that in one go?",
                partial(edit_distance, replacing=2),
            )
        ],
        hints=[
            "How far is a word from the empty word? And what does it cost if both start alike?",
            "If the first letters differ there are three choices. Deleting drops the first word's "
            "letter, inserting deals with the second word's, and replacing deals with both.",
            "One word empty: the other's length. Same first letter: the distance between the "
            "rests. Otherwise 1 plus the least of the three. Strings can be keys, so @cache works.",
        ],
    ),
    Exercise(
        id="suggest",
        cases=[
            ("at", []),
            ("at", ["at", "an"]),
            ("bot", ["not", "bat", "tree"]),
            ("a", ["stone"]),
            ("at", ["a", "t"]),
            ("nn", ["tab", "noonn"]),
        ],
        generate=lambda random, size: (two_strings(random, size // 2)[0], some_words(random, size)),
        valid=lambda typed, words: are_words(words) and len(set(words)) == len(words),
        mistakes=[
            Mistake(
                "drops-ties",
                "More than one word is that close. What does your function do with a word that "
                "equals the best so far?",
                signs=[every_failure(lambda t: bool(t.got) and set(t.got) < set(t.expected))],
            )
        ],
        hints=[
            "Which earlier exercise kept every word that tied for the best?",
            "Keep the least distance so far, starting from inf, and the words at that distance. "
            "For speed: words whose lengths differ by 3 are at least 3 edits apart.",
            "For each word: if it is closer, start the list again with it. If it is as close, "
            "append it. Return the list, sorted.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-10-harmless",
        "Adding 0 changes nothing, just as inf changes nothing under min.",
        [
            (inf, "Add inf to the other branch's answer. What is left of that answer?"),
            (1, "Then every dead end would make the sum larger."),
        ],
    ),
    Prediction(
        "recall-10-subproblems",
        'They are "stone", "tone", "one", "ne", "e" and "". A memo would solve each once.',
        [
            (5, "The empty string is a subproblem too."),
            (63, "That is the number of calls. Many of them have the same argument."),
            (32, "Both calls get the same argument. How many different ones can there be?"),
        ],
    ),
    Prediction(
        "best-value-first",
        "The first item gives the most for each kilo, but then nothing else fits. "
        "The other two together are worth 12.",
        [
            (12, "That is the best bag. But which item gives the most for each kilo?"),
            (15, "After the first item only 2 kilos of room are left."),
        ],
    ),
    Prediction(
        "edit-count",
        "Delete the s from the front, and insert one at the end.",
        [
            (5, "That replaces every letter. Deleting one moves all the others along."),
            (1, "Moving a letter is not one of the three edits."),
            (0, "They have the same letters, but order matters."),
        ],
    ),
]
