import json
from itertools import combinations, permutations
from random import Random

from tests.course import checks_of
from tests.notebooks.sources import names, prose
from wordgames import SCRABBLE_SCORES, load_words

short_codes = checks_of("09b")

TRUTH = {
    "recall-09b-nested": '["a", [["b", "c"], "d"]][1][0][1]',
    "recall-09b-set": 'len(set("banana"))',
    "decode-bits": 'decode("11010", tree)',
    "cheapest-merges": "cheapest([7, 2, 3])",
}


def cheapest(piles):
    """By trying every order of merges."""
    costs = []
    for first, second in combinations(range(len(piles)), 2):
        merged = piles[first] + piles[second]
        others = [pile for place, pile in enumerate(piles) if place not in (first, second)]
        costs.append(merged + cheapest([merged, *others]))
    return min(costs, default=0)


def test_the_greedy_merge_and_huffmans_tree_cost_the_least():
    random, merge_cost = Random(0), names("09b")["merge_cost"]
    for _ in range(40):
        counts = random.choices(range(1, 9), k=random.randint(1, 5))
        text = "".join(letter * count for letter, count in zip("abcde", counts, strict=False))
        bits = short_codes.bits_needed(text, short_codes.huffman_tree(text))
        assert bits == merge_cost(counts) == cheapest(counts)


def test_banana_takes_nine_bits_or_with_the_b_on_top_eleven():
    bits = {a: short_codes.bits_needed("banana", [a, [b, c]]) for a, b, c in permutations("abn")}
    assert (bits["a"], bits["b"]) == (9, 11)


def test_the_codes_agree_with_the_tiles():
    letters = "".join(load_words())
    tree = short_codes.huffman_tree(letters)
    length = {letter: len(code) for letter, code in short_codes.code_table(tree)}
    assert round(short_codes.bits_needed(letters, tree) / len(letters), 1) == 4.2
    assert [one for one in sorted(length) if length[one] > 7] == list("jqx")
    assert length["q"] - length["z"] == 2
    assert sum(word.count("iz") for word in load_words()) > letters.count("z") / 2
    assert {SCRABBLE_SCORES[one] for one in length if length[one] <= 4} == {1}


def test_the_bits_and_the_forests_of_banana():
    lesson = names("09b")
    bits = lesson["encode_text"]("banana", lesson["code_table"](lesson["tree"]))
    assert f'"banana" is {bits}:' in prose("09b")
    forest = lesson["first_forest"]("banana")
    for steps in range(3):
        forest = lesson["join_rarest"](forest) if steps else forest
        assert f"| {steps} | `{json.dumps(forest)}` |" in prose("09b")


def test_the_merges_worked_by_hand_are_not_the_cheapest():
    merge_cost = names("09b")["merge_cost"]
    assert ((3 + 1) + merge_cost([3 + 1, 2]), merge_cost([3, 1, 2])) == (10, 9)
