"""A tree is a letter or a pair of trees, and a forest is a list of [count, tree]."""

from itertools import permutations
from random import Random
from typing import Any

from wordgames.authoring import (
    Args,
    BaseCaseHint,
    Exercise,
    Mistake,
    Prediction,
    every_failure,
    same,
    shaped,
)
from wordgames.solvers.bags import contents
from wordgames.solvers.codes import (
    Forest,
    bits_needed,
    code_table,
    first_forest,
    forests,
    huffman_tree,
    join_rarest,
)

from shared.word_cases import is_word


def is_tree(tree: Any) -> bool:
    if isinstance(tree, str):
        return len(tree) == 1
    return isinstance(tree, list | tuple) and len(tree) == 2 and all(map(is_tree, tree))


def is_code_tree(tree: Any) -> bool:
    return is_tree(tree) and len(set(contents(tree))) == len(contents(tree))


def is_code_table(table: list[list[str]]) -> bool:
    """One code for each letter, and none that is the beginning of another."""
    codes = [code for letter, code in dict(table).items() if len(letter) == 1 and code]
    pairs = permutations(codes, 2)
    return len(codes) == len(table) and not any(code.startswith(other) for code, other in pairs)


def is_forest(forest: Forest) -> bool:
    letters = contents([tree for _, tree in forest])
    entries = all(type(count) is int and count > 0 and is_tree(tree) for count, tree in forest)
    return len(forest) >= 2 and entries and len(set(letters)) == len(letters)


def in_any_order(args: Args, got: Any, expected: Any) -> bool:
    return len(got) == len(expected) and all(any(same(g, e) for g in got) for e in expected)


def is_a_right_join(args: Args, got: Any, expected: Any) -> bool:
    """Any two of the rarest may be joined, either way round, and put anywhere in the forest."""
    (forest,), least = args, expected[-1][0]
    return any(
        in_any_order(args, got, [*others, [least, [first[1], second[1]]]])
        for first in forest
        for second in forest
        if first is not second and first[0] + second[0] == least
        for others in [[entry for entry in forest if entry not in (first, second)]]
    )


def is_a_best_tree(args: Args, got: Any, expected: Any) -> bool:
    (text,) = args
    if not is_tree(got) or sorted(letter for letter, _ in code_table(got)) != sorted(set(text)):
        return False
    return bits_needed(text, got) == bits_needed(text, expected)


def _has_a_count_in_its_tree(entry: Any) -> bool:
    return isinstance(entry, list) and any(type(leaf) is int for leaf in contents(entry[1]))


def some_text(random: Random, size: int) -> str:
    letters = random.sample("abcdeno", random.randint(1, 2 + size // 2))
    text = [letter for letter in letters for _ in range(random.randint(1, 1 + size // 2))]
    return "".join(random.sample(text, len(text)))


def some_forest(random: Random, size: int) -> Args:
    forest = random.choice(forests(some_text(random, size) + "st")[:-1])
    return (random.sample(forest, len(forest)),)


def text_and_table(random: Random, size: int) -> Args:
    text = some_text(random, size)
    return text[:size], code_table(huffman_tree(text + "st"))


TEXTS = ["a", "aa", "ab", "abb", "abc", "abcd", "aabc", "banana", "aabbccdd", "abccddddeeeeeeee"]

EXERCISES = [
    Exercise(
        id="first_forest",
        reference=first_forest,
        cases=[(text,) for text in ["", *TEXTS]],
        generate=lambda random, size: (some_text(random, size),),
        valid=is_word,
        accept=in_any_order,
        gist=sorted,
        mistakes=[
            Mistake(
                "letter-listed-again",
                "A letter gets an entry each time that it occurs, and should get only one. "
                "Which kind of collection has no repeats?",
                lambda text: [[text.count(letter), letter] for letter in text],
            )
        ],
        hints=[
            "Each letter should appear once. Which kind of collection has no repeats?",
            'Strings have count: "banana".count("a") is 3.',
            "Loop over sorted(set(text)). Append a pair: the letter's count, and then the letter.",
        ],
    ),
    Exercise(
        id="join_rarest",
        reference=join_rarest,
        cases=[
            ([[1, "a"], [2, "b"]],),
            ([[3, "a"], [1, "b"], [2, "n"]],),
            ([[1, "a"], [1, "b"], [1, "c"]],),
            ([[2, "a"], [2, ["b", "c"]]],),
            ([[2, ["a", "b"]], [3, "c"], [1, "d"]],),
            ([[1, ["a", "b"]], [1, "c"]],),
            ([[1, "a"], [1, ["b", "c"]]],),
        ],
        generate=some_forest,
        valid=is_forest,
        accept=is_a_right_join,
        mistakes=[
            Mistake(
                "compares-trees",
                "When two counts tie, Python goes on to compare their trees, and it cannot compare "
                "a letter with a list. How can you tell it to look only at the counts?",
                signs=[every_failure(lambda t: "'<' not supported" in str(t.outcome.error))],
            ),
            Mistake(
                "counts-inside-the-tree",
                "Whole entries have gone into the new tree, counts and all. A tree holds only "
                "letters and pairs. Which half of each entry belongs there?",
                signs=[every_failure(lambda t: any(map(_has_a_count_in_its_tree, t.got)))],
            ),
            Mistake(
                "entry-not-wrapped",
                "The new count and tree are loose in the forest, as two separate items. + joins "
                "lists, so what must go round a single entry before it is joined on?",
                signs=[every_failure(lambda t: any(type(entry) is int for entry in t.got))],
            ),
        ],
        hints=[
            "merge_cost did this with plain numbers. Which lines must change for entries?",
            "The first two entries are unpacked, each into a count and a tree. The new entry has "
            "the same shape: a count, and a tree.",
            "The new count is the sum of the two counts, and the new tree is the pair of the two "
            "trees. Return the entries from place 2 onward, plus a list of the new one.",
        ],
    ),
    Exercise(
        id="huffman_tree",
        reference=huffman_tree,
        cases=[(text,) for text in TEXTS],
        generate=lambda random, size: (some_text(random, size),),
        valid=lambda text: text != "" and is_word(text),
        accept=is_a_best_tree,
        mistakes=[
            Mistake(
                "tree-still-wrapped",
                "The right tree is in there, but it still has its count beside it. "
                "A forest holds entries, and an entry holds a tree. Which did you return?",
                [lambda text: forests(text)[-1], lambda text: forests(text)[-1][0]],
            )
        ],
        hints=[
            "Each join leaves one tree fewer. When should the joining stop?",
            "join_rarest returns a new forest, so keep what it gives you.",
            "Start from first_forest. While it has more than one entry, join the rarest. "
            "Then return the tree of the only entry, without its count.",
        ],
    ),
    Exercise(
        id="code_table",
        reference=code_table,
        cases=[("a",), (["a", "b"],), (["a", ["b", "n"]],), ([["a", "b"], "n"],)],
        generate=lambda random, size: (huffman_tree(some_text(random, size)),),
        valid=is_code_tree,
        accept=shaped(in_any_order),
        gist=lambda table: sorted(map(list, table)),
        mistakes=[
            Mistake(
                "code-backwards",
                "Each code has the right bits, from last to first. The step that you are adding "
                "is the one nearest the top of the tree. At which end of the code does it belong?",
                lambda tree: [[letter, code[::-1]] for letter, code in code_table(tree)],
            )
        ],
        hints=[
            "Suppose that a friend gives you the table for the left branch. What must you add to "
            "each of its codes?",
            BaseCaseHint(
                "A tree that is just a letter takes no steps, so its table has one pair, whose "
                "code is the empty string."
            ),
            'For each letter and code in the table of tree[0], append the letter with "0" + code. '
            'Then do the same for tree[1], with "1".',
        ],
    ),
    Exercise(
        id="encode_text",
        cases=[
            ("", [["a", "0"], ["b", "1"]]),
            ("aba", [["b", "0"], ["a", "1"]]),
            ("a", [["a", "1"]]),
        ],
        generate=text_and_table,
        valid=lambda text, table: is_code_table(table) and set(text) <= set(dict(table)),
        hints=[
            "A code table is laid out like a score table. How did word_score use one?",
            "Look each letter up, and join the codes in order. A dictionary makes that short.",
            "Store each code in a dictionary, under its letter. Then start from an empty string, "
            "and add the code for each letter of the text.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-09b-nested",
        'Place 1 is [["b", "c"], "d"]. Its place 0 is ["b", "c"], and place 1 of that is "c".',
        [
            ("b", "Nearly. Look again at the last index."),
            ("d", "Use the indexes from left to right, each on what the one before it gave."),
        ],
    ),
    Prediction(
        "recall-09b-set",
        "A set holds each item once, and the different letters are a, b and n.",
        [(6, "That is the length of the word. What does a set do with repeats?")],
    ),
    Prediction(
        "decode-bits",
        "11 leads to n, then 0 to a, and then 10 to b.",
        [("ban", "0 goes left and 1 goes right. Where do two steps to the right lead?")],
    ),
    Prediction(
        "cheapest-merges",
        "2 and 3 make 5, at a cost of 5. Then 5 and 7 make 12, and 5 + 12 is 17.",
        [
            (12, "That is the last merge alone. The first one had a cost too."),
            (21, "That starts with the 7 and the 2. Which pile then gets handled twice?"),
            (22, "That starts with the 7 and the 3. Which pile then gets handled twice?"),
        ],
    ),
]
