from itertools import permutations

from tests.notebooks.sources import code, last_of, names
from wordgames import load_words, playable_words, word_trie

PICTURED = ["at", "ate", "tea", "ten", "to"]
TRUTH = {
    "recall-12-rest": '"tea"[1:][1:]',
    "recall-12-keys": '2 in {"a": 1, "t": 2}',
    "new-nodes": 'nodes(make_trie([*PICTURED, "tent", "an"])) - nodes(make_trie(PICTURED))',
    "moving-finger": 'quoted("12", "trie = {}", "trie")',
    "rack-left": 'open_branches(open_branches("tent", {"t": {}})[0][1], {"e": {}})[0][1]',
}


def nodes(trie):
    return 1 + sum(nodes(child) for key, child in trie.items() if key != "end")


def test_the_typed_trie_is_the_pictured_one():
    source = next(cell for cell in code("12") if cell.startswith("small ="))
    assert last_of(source + "\nsmall") == word_trie(PICTURED)
    assert names("12")["words_in"](last_of(source)) == ["ea", "en", "o"]


def test_the_opening_puzzle():
    assert not any(word.startswith("zq") for word in load_words())
    tries = sum(len(list(permutations("zqaeirt", length))) for length in range(1, 8))
    assert names("12")["tries_for"](7) == tries == 13_699
    assert len(playable_words("zqaeirt")) < tries / 100


def test_the_search_visits_the_nodes_that_the_lesson_counts():
    lesson, words = names("12"), load_words()
    trie = lesson["make_trie"](words)
    prefixes = {word[:length] for word in words for length in range(1, len(word) + 1)}

    search, visits = lesson["rack_words"], []

    def counted(rack, node):
        visits.append(rack)
        return search(rack, node)

    lesson["rack_words"] = counted
    counted("trian", trie)
    assert len(visits) == 1 + len(lesson["every_order"]("trian", prefixes))
    assert sorted(lesson["rack_words"]("triangle", trie)) == sorted(playable_words("triangle"))
    assert sorted(lesson["blank_words"]("qu?z?", trie)) == sorted(playable_words("qu?z?"))


def test_the_ninth_tile():
    tries_for = names("12")["tries_for"]
    prefixes = {word[:length] for word in load_words() for length in range(1, 10)}
    eight, nine = (1 + len(playable_words(rack, prefixes)) for rack in ("triangle", "triangles"))
    assert round(tries_for(9) / tries_for(8)) == 9
    assert nine < 3 * eight
