"""A trie, for the cells that must work before the learner's own does."""

from collections.abc import Iterable, Iterator
from typing import Any

from wordgames.measure.kit_answers import kit_answer
from wordgames.phrases import brief
from wordgames.solvers.inputs import as_words, fold
from wordgames.solvers.words.tile_sets import ENGLISH

END = "end"
Trie = dict[str, Any]


@kit_answer
def word_trie(words: Iterable[str]) -> Trie:
    """Nested dictionaries, with a key for each letter that can come next.

    >>> word_trie(["a", "at"])
    {'a': {'end': True, 't': {'end': True}}}
    """
    trie: Trie = {}
    for word in as_words(words):
        node = trie
        for letter in fold(word):
            node = node.setdefault(letter, {})
        node[END] = True
    return trie


@kit_answer
def trie_words(rack: Iterable[str], trie: Trie) -> list[str]:
    """The trie's words that the rack spells, in alphabetical order. `?` is a blank.

    >>> trie_words("ta?", word_trie(["at", "ate", "tee"]))
    ['at', 'ate']
    """
    return sorted(_found("".join(ENGLISH.read(rack, "The rack")), trie))


def _found(rack: str, trie: Trie) -> Iterator[str]:
    waiting = [("", rack, trie)]
    while waiting:
        prefix, left, node = waiting.pop()
        if not isinstance(node, dict):
            raise TypeError(f"A trie holds dictionaries, as word_trie makes, not {brief(node)}.")
        for key, child in node.items():
            if key == END:
                yield prefix
                continue
            tile = key if key in left else "?"
            if tile in left:
                waiting.append((prefix + key, left.replace(tile, "", 1), child))
