from functools import partial
from random import Random
from typing import Any

from wordgames.authoring import Args, Exercise, Mistake, Prediction, every_failure, practises, same
from wordgames.solvers.bags import contents, depth, holds_coins

from shared.bag_cases import (
    WORD_BAGS,
    a_coin,
    a_word,
    bag_of_coins,
    bag_of_words,
    deep_bags,
    holds_words,
)
from shared.word_cases import are_words, some_words


def some_lists(random: Random, size: int) -> Args:
    count = random.randint(1, 2 + size // 4)
    return ([some_words(random, size // 2)[: random.randint(0, 3)] for _ in range(count)],)


def word_and_bag(random: Random, size: int) -> Args:
    (bag,) = bag_of_words(random, size)
    return random.choice([*contents(bag), a_word(random)]), bag


def searches_first_items(word: str, thing: Any) -> bool | None:
    while isinstance(thing, list) and thing:
        thing = thing[0]
    return None if thing == [] else thing == word


def adds_depths(thing: Any) -> int:
    return 1 + sum(map(adds_depths, thing)) if isinstance(thing, list) else 0


EXERCISES = [
    Exercise(
        id="coins_in_bag",
        cases=[(5,), ([],), ([[]],), ([5, 10],), ([[5, 10]],), ([5, [10, 1], [[25], 50]],)],
        generate=bag_of_coins,
        larger=partial(deep_bags, an_item=a_coin),
        valid=holds_coins,
        mistakes=[
            Mistake(
                "adds-values",
                "Your function adds up what the coins are worth. "
                "How many coins is a single 25 cent piece?",
                lambda thing: sum(contents(thing)),
            ),
            Mistake(
                "never-opens-bags",
                "Your function counts a bag inside the bag as one coin, whatever it holds. "
                "Who could tell you how many coins are in there?",
                lambda thing: len(thing) if isinstance(thing, list) else 1,
            ),
        ],
        hints=[
            "The first gap is reached when the thing is one coin. How many coins is that?",
            "An item may be a coin or a bag. Which function can count the coins in either?",
            "A coin counts 1. In the loop, add what coins_in_bag gives for the item.",
        ],
    ),
    Exercise(
        id="join_lists",
        reference=contents,
        cases=[([],), ([[]],), ([["ox"], ["ox"]],), ([["ox"], [], ["hen", "ant"]],)],
        generate=some_lists,
        valid=lambda lists: all(map(are_words, lists)),
        mistakes=[
            Mistake(
                "appends-a-list",
                "Each list is still there whole, brackets and all, as append would leave it. "
                "Which operation makes one list out of the items of two?",
                lambda lists: lists,
            )
        ],
        hints=[
            "worth began its total at 0. What should a list of words begin as?",
            'Try ["ox"] + ["hen", "ant"] in a new cell.',
            "Start with an empty list. For each list of words, join it on to the end with +. "
            "Return the result after the loop.",
        ],
    ),
    Exercise(
        id="flatten_words",
        reference=contents,
        cases=WORD_BAGS,
        generate=bag_of_words,
        larger=partial(deep_bags, an_item=a_word),
        valid=holds_words,
        notes=[practises("recursion")],
        mistakes=[
            Mistake(
                "splits-the-word",
                "The words have been broken into letters. list(...) and for go through a string "
                "one letter at a time. How do you write a list that holds one whole word?",
                lambda thing: list("".join(contents(thing))),
            ),
            Mistake(
                "bags-left-inside",
                "The words are all there, but some are still in lists of their own. Is each item "
                "flattened, and is its answer joined on, rather than appended?",
                signs=[
                    every_failure(lambda t: depth(t.got) > 1 and same(contents(t.got), t.expected))
                ],
            ),
        ],
        hints=[
            "Follow the plan of worth: one case for a word, and one for a bag. "
            "What kind of value must both of them return?",
            "For a bag, flatten each item. That gives you several lists, and you want one.",
            "Not a list: return a list that holds just that word. Otherwise map flatten_words "
            "over the items, and hand the results to join_lists.",
        ],
    ),
    Exercise(
        id="bag_holds",
        cases=[
            ("ox", "fox"),
            ("ox", ["fox"]),
            ("fox", ["ox"]),
            *(("ox", bag) for (bag,) in WORD_BAGS),
            ("a", []),
            ("a", [["i"]]),
            ("a", [["a"]]),
            ("ox", ["a"]),
        ],
        generate=word_and_bag,
        valid=lambda word, thing: holds_words([word, thing]),
        mistakes=[
            Mistake(
                "stops-at-the-first-item",
                "A return inside the loop ends the whole call, so only the first item of each bag "
                "is searched. After which answer from an item is it safe to stop?",
                searches_first_items,
            )
        ],
        hints=[
            'Try it on ["ox", "hen"] and then on ["hen", "ox"]. Why should the order matter?',
            "Follow the variable found through the loop. What happens to it after a success?",
            "Once found is True it must stay True. Combine the old value with the new, using or.",
        ],
    ),
    Exercise(
        id="bag_depth",
        section="A thing is a coin or a bag",
        reference=depth,
        cases=[
            (5,),
            ([],),
            ([[]],),
            ([[1], [5]],),
            ([[[1]], [5]],),
            ([[1], [[5]]],),
            ([[], 1, [[]]],),
        ],
        generate=bag_of_coins,
        larger=partial(deep_bags, an_item=a_coin),
        valid=holds_coins,
        mistakes=[
            Mistake(
                "counts-every-bag",
                "Your function counts all the bags, even those that lie side by side. "
                "Of the items in a bag, which one decides how deep it is?",
                adds_depths,
            ),
            Mistake(
                "max-of-nothing",
                "An empty bag has no items, and max cannot choose among none. "
                "What should the deepest so far be, before you have looked at any?",
                signs=[every_failure(lambda t: "max()" in str(t.outcome.error))],
            ),
        ],
        hints=[
            "Suppose that you are told the depth of each item in a bag. How deep is the bag?",
            "Keep the largest depth that you have seen so far. What should it start as, so that "
            "an empty bag comes out right?",
            "A coin: 0. A bag: 1 more than its deepest item, starting that search from 0.",
        ],
    ),
    Exercise(
        id="lengths_within",
        section="A thing is a coin or a bag",
        cases=WORD_BAGS,
        generate=bag_of_words,
        larger=partial(deep_bags, an_item=a_word),
        valid=holds_words,
        hints=[
            "What does a single word become? And what does a bag of three items become?",
            "A bag becomes a list with one result for each item. Nothing is joined this time.",
            "A word: its length. A bag: map lengths_within over its items, and make that a list.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-02b-map",
        "map hands each of the three items to len. An item can be a list, even an empty one.",
        [
            (3, "That is the length of the outer list. map calls len once for each item."),
            ([2, 1], "map gives a result for every item, and the empty list is an item too."),
        ],
    ),
    Prediction(
        "recall-02b-base",
        "The calls add 5 and 7 to whatever the base case returns, which is now 1.",
        [
            (12, "That is the true sum. But the base case adds its share too."),
            (14, "The base case is reached only once, at the very end of the list."),
        ],
    ),
    Prediction(
        "items-in-a-bag",
        "The items are 5, [10, 1] and [[25], 50]. An inner list is one item, whatever it holds.",
        [
            (5, "That counts the coins. len does not look inside the inner lists."),
            (4, "Count only the commas that belong to the outermost brackets."),
        ],
    ),
    Prediction(
        "bag-calls",
        "There is one call for each thing: three bags, the outer one included, and three coins.",
        [
            (3, "Coins get a call each, and so do bags."),
            (5, "The empty bag gets a call too, and so does the outermost."),
        ],
    ),
    Prediction(
        "flatten-a-word",
        "Every answer is a list of words, even when there is only one. Then any two can be joined.",
        [
            ("ox", "That is a string. What kind of value did we promise to return?"),
            (["o", "x"], "A word stays whole. Only bags are opened."),
        ],
    ),
]
