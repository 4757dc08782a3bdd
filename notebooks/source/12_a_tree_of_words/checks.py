from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from typing import Any

from wordgames import trie_words, word_trie
from wordgames.authoring import Args, Exercise, Function, Mistake, Prediction, practises, shaped

from shared.word_cases import WORDS, are_words, is_word, rack_near, tile_reused

END = "end"
Trie = dict[str, Any]

# Each shares prefixes, and has words that lie on the way to others.
FAMILIES = [
    ["a", "an", "and", "ant", "at", "ate"],
    ["to", "toe", "too", "tot", "tea", "tee", "ten", "tent"],
    ["be", "bee", "been", "bed", "end", "den"],
    ["no", "nod", "noon", "on", "one", "neon"],
]


def related_words(random: Random, size: int) -> list[str]:
    words = random.sample(random.choice(FAMILIES), random.randint(1, 1 + size // 3))
    return words + random.sample(WORDS[:50], random.random() < size / 20)


def word_and_trie(random: Random, size: int) -> Args:
    words = related_words(random, size)
    word = random.choice(words)
    return random.choice([word, word, word[:-1], word + "e", word[1:]]), word_trie(words)


def rack_and_trie(random: Random, size: int) -> Args:
    words = related_words(random, size)
    return "".join(rack_near(random, words)), word_trie(words)


def rack_and_node(random: Random, size: int) -> Args:
    rack, trie = rack_and_trie(random, size)
    return rack, random.choice([trie, *trie.values()])


def blanks_and_trie(random: Random, size: int) -> Args:
    rack, trie = rack_and_trie(random, size)
    tiles = [*rack[random.randint(0, 2) :], *"?" * random.randint(0, 2)]
    return "".join(random.sample(tiles, len(tiles))), trie


def node_at(prefix: str, trie: Trie) -> Trie | None:
    for letter in prefix:
        if letter not in trie:
            return None
        trie = trie[letter]
    return trie


def overwriting(words: list[str]) -> Trie:
    return word_trie({word[0]: word for word in words}.values())


def never_going_back(words: list[str]) -> Trie:
    return word_trie("".join(words[: count + 1]) for count in range(len(words)))


def unmarked(trie: Trie) -> Trie:
    return {key: unmarked(child) for key, child in trie.items() if key != END}


def spend_one(rack: str, tile: str) -> str:
    return rack.replace(tile, "", 1)


def spend_all(rack: str, tile: str) -> str:
    return rack.replace(tile, "")


def spend_none(rack: str, tile: str) -> str:
    return rack


def open_branches(rack: str, trie: Trie, spend: Function = spend_one) -> list[list[str]]:
    return [[key, spend(rack, key)] for key in trie if key != END and key in rack]


def held(rack: str, letter: str) -> list[str]:
    return [letter] if letter in rack else []


def searching(
    spend: Function = spend_one,
    tiles_for: Callable[[str, str], list[str]] = held,
    past_an_end: bool = True,
) -> Function:
    """A search with one of its parts changed, to stand for a mistake."""

    def found(rack: str, trie: Trie) -> Iterator[str]:
        if END in trie:
            yield ""
            if not past_an_end:
                return
        for letter in trie.keys() - {END}:
            for tile in tiles_for(rack, letter):
                yield from (letter + ending for ending in found(spend(rack, tile), trie[letter]))

    return lambda rack, trie: sorted(found(rack, trie))


def in_order(found: Any) -> Any:
    return sorted(found, key=repr) if isinstance(found, list | tuple | set) else found


def same_words(args: Args, got: Any, expected: Any) -> bool:
    return bool(sorted(got) == expected)


def same_branches(args: Args, got: Any, expected: Any) -> bool:
    def tidy(pairs: Any) -> list[tuple[str, list[str]]]:
        return sorted((letter, sorted(rest)) for letter, rest in pairs)

    return tidy(got) == tidy(expected)


def spends_every_copy(wrong: Function) -> Mistake:
    return Mistake(
        "spends-every-copy",
        "Taking a branch uses up every copy of that letter on the rack. How many tiles should it "
        "cost, and how do you tell replace that?",
        wrong,
    )


STOPS_AT_A_WORD = Mistake(
    "stops-at-a-word",
    "The search turns back as soon as it finds a word, but a longer word may go on from the same "
    "node. What should happen after you have noted the end?",
    searching(past_an_end=False),
    reteach=("12_a_tree_of_words", "Every word in a trie"),
)
SEARCH_CASES = [
    ("", word_trie(["a"])),
    ("a", word_trie(["a"])),
    ("at", word_trie(["a", "at"])),
    ("to", word_trie(["to", "too"])),
    ("oto", word_trie(["too"])),
    ("aa", word_trie(["a"])),
    ("bend", word_trie(["b", "bed"])),
]

EXERCISES = [
    Exercise(
        id="in_trie",
        cases=[(word, word_trie(["at"])) for word in ("", "a", "at", "ate", "t")],
        generate=word_and_trie,
        valid=lambda word, trie: is_word(word),
        mistakes=[
            Mistake(
                "prefix-as-word",
                "Your function says yes whenever the path exists, even if it only leads on to "
                "longer words. How does a node show that a word stops there?",
                lambda word, trie: node_at(word, trie) is not None,
            ),
            Mistake(
                "only-at-a-tip",
                "Your function finds a word only if nothing comes after it. A node can end one "
                "word and also lead on to others.",
                lambda word, trie: node_at(word, trie) == {END: True},
            ),
        ],
        hints=[
            "When the word has run out, which node have you reached?",
            "has_prefix says True at that point. You need to look in the node first.",
            'The base case asks whether "end" is one of the keys. The other lines stay alike.',
        ],
    ),
    Exercise(
        id="make_trie",
        reference=word_trie,
        cases=[
            ([],),
            (["a"],),
            (["a", "at"],),
            (["at", "a"],),
            (["a", "a"],),
            (["to", "go"],),
            (["an", "a"],),
            (["aa", "a"],),
        ],
        generate=lambda random, size: (related_words(random, size),),
        valid=are_words,
        kit=["word_trie"],
        mistakes=[
            Mistake(
                "overwrites-a-node",
                "A later word wipes out the earlier ones that begin with the same letter. "
                "When should a letter get a new, empty dictionary?",
                overwriting,
            ),
            Mistake(
                "never-back-to-the-root",
                "Each word is added where the last one ended. Where should the finger be when a "
                "new word begins?",
                never_going_back,
            ),
            Mistake(
                "no-end-mark",
                "The paths are right, but nothing says where a word stops. What should happen to "
                "the last node of each word?",
                lambda words: unmarked(word_trie(words)),
            ),
        ],
        hints=[
            "Start from one_word_trie. Which of its lines happen once, and which for every word?",
            "Make the trie once. For each word, put the finger back on the root.",
            "Give a letter a new dictionary only if it is not in the node yet. "
            "Move the finger either way.",
        ],
    ),
    Exercise(
        id="open_branches",
        reference=open_branches,
        cases=[*SEARCH_CASES, ("end", {END: True}), ("end", {"e": {"n": {"end": True}}})],
        generate=rack_and_node,
        valid=lambda rack, trie: is_word(rack),
        accept=shaped(same_branches),
        gist=in_order,
        mistakes=[
            spends_every_copy(lambda rack, trie: open_branches(rack, trie, spend_all)),
            tile_reused(lambda rack, trie: open_branches(rack, trie, spend_none)),
        ],
        hints=[
            "The key is a letter that could come next. What must be true for you to lay it?",
            "The first gap asks about the key and the rack. The second makes a shorter rack.",
            "Use `in` for the first gap. For the second, replace one copy of the key with nothing.",
        ],
    ),
    Exercise(
        id="rack_words",
        reference=trie_words,
        cases=[*SEARCH_CASES, ("on", {"o": {"n": {"end": True}}, "n": {"o": {"end": True}}})],
        generate=rack_and_trie,
        valid=lambda rack, trie: is_word(rack),
        accept=shaped(same_words),
        gist=in_order,
        kit=["trie_words", "playable_words"],
        notes=[practises("recursion")],
        mistakes=[
            tile_reused(searching(spend_none)),
            spends_every_copy(searching(spend_all)),
            STOPS_AT_A_WORD,
            Mistake(
                "twice-for-twin-tiles",
                "With two copies of a tile, your search takes the same branch twice, and finds its "
                "words twice. What could you loop over that holds each letter once?",
                searching(tiles_for=lambda rack, letter: [letter] * rack.count(letter)),
            ),
        ],
        hints=[
            "Start from words_in. Which branches should it now skip?",
            'If "end" is in the node, one ending is "". Then go on: longer words may follow.',
            "For each letter and rest that open_branches gives, search trie[letter] with that "
            "rest. Put the letter in front of each ending that comes back.",
        ],
    ),
    Exercise(
        id="blank_words",
        reference=trie_words,
        cases=[
            *SEARCH_CASES,
            *product(["?", "a?", "??"], [word_trie(["a"]), word_trie(["at", "to"])]),
            ("ate", {"a": {"t": {"e": {"end": True}, "end": True}}}),
        ],
        generate=blanks_and_trie,
        valid=lambda rack, trie: is_word(rack.replace("?", "")),
        accept=shaped(same_words),
        gist=in_order,
        kit=["trie_words", "playable_words"],
        mistakes=[
            Mistake(
                "blank-unused",
                "Your search never uses a blank. What could it do when the letter is not on the "
                "rack?",
                searching(),
            ),
            Mistake(
                "blank-first",
                "Your search spends a blank where a real tile would do, and then misses it later. "
                "Which of the two is more use to keep?",
                searching(tiles_for=lambda rack, letter: held(rack, "?") or held(rack, letter)),
            ),
            Mistake(
                "both-tile-and-blank",
                "Your search takes a branch once with the real tile and again with the blank, so "
                "it finds words twice. Is one of the two always at least as good?",
                searching(tiles_for=lambda rack, letter: held(rack, letter) + held(rack, "?")),
            ),
        ],
        hints=[
            "Only the choice of tile changes. Which tiles could pay for a branch?",
            "A blank that you keep can do anything that the real tile could have done later.",
            'Spend the letter if the rack has it, and otherwise a "?" if it has one. '
            "Either way, the word gets the branch's letter.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "recall-12-rest",
        'word[1:] is "ea", and the rest of that is "a".',
        [
            ("ea", "That is word[1:]. The second slice is then taken from it."),
            ("e", "[1:] keeps everything from place 1 on, and not just the letter at place 1."),
        ],
    ),
    Prediction(
        "recall-12-keys",
        '`in` looks among the keys, which are "a" and "t". The 2 is a value.',
        [(True, "Does `in` look among a dictionary's keys, or among its values?")],
    ),
    Prediction(
        "new-nodes",
        '"tent" needs one node after "ten", and "an" needs one after "a".',
        [
            (6, "That is one for every letter. Which of their prefixes are there already?"),
            (1, 'There is an n in the picture, but can you reach it from the root by "a"?'),
        ],
    ),
    Prediction(
        "moving-finger",
        "The finger moves into the dictionary under g, so o is added there, inside the trie.",
        [
            ({}, "node = trie makes no copy. Both names stand for the same dictionary."),
            ({"g": {}, "o": {}}, 'Which dictionary does node stand for after node = node["g"]?'),
            ({"o": {}}, "That is node at the end. The name trie has never moved."),
            ({"g": {}}, 'node["g"] is not a copy either: it is still inside the trie.'),
        ],
    ),
    Prediction(
        "rack-left",
        'Following t leaves "ent", and following e leaves "nt". The second t is still there.',
        [
            ("n", "The rack had two copies of t. How many has the path used?"),
            ("ent", "That is the rack after the first step. The e is spent too."),
            ("tn", "Those are the right tiles. replace takes out the first copy that it finds."),
        ],
    ),
]
