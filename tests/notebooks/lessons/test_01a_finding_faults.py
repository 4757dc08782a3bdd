from itertools import groupby, product

import pytest

from tests.course import find_exercise
from tests.notebooks.sources import code, names, prose

TRUTH = {
    "recall-01a-names": 'quoted("01a", "words = ", "len(kept)")',
    "recall-01a-map": 'max(map(len, ["at", "quiz", "zoo"]))',
    "where-the-fault-is": '"bonus" if bonus("cat") is None else "turn_score"',
    "fewest-words": 'shortest_failure(longest_word, mended_longest_word, ["a", "bb", "ccc"])',
}


def shortest_failure(faulty, right, items):
    inputs = (list(one) for size in range(5) for one in product(items, repeat=size))
    return next(len(one) for one in inputs if faulty(one) != right(one))


def squeezed(word):
    return "".join(letter for letter, _ in groupby(word))


def test_the_errors_are_quoted_as_python_gives_them():
    calls = [source.removeprefix("# ") for source in code("01a") if "\n" not in source]
    calls = [call for call in calls if call.startswith(("initials(", "turn_score("))]
    assert len(calls) == 2
    for call in calls:
        with pytest.raises((IndexError, TypeError)) as raised:
            eval(call, names("01a"))
        assert f"`{raised.typename}: {raised.value}`" in prose("01a")


def test_the_first_bug_hunt_begins_with_a_type_error():
    with pytest.raises(TypeError, match="'str' and 'int'"):
        names("01a", "student")["last_letters"](["echo", "is", "dark"])


def test_the_steps_of_the_shrinking():
    longest_word = names("01a")["longest_word"]
    words = ["extraordinary", "set", "of", "big", "tiles"]
    assert longest_word(["an", *words]) == "tiles"
    assert [longest_word(words[:n]) == words[0] for n in (5, 3, 4)] == [False, True, False]
    assert longest_word(["ccc", "a", "bb"]) == "bb"


def test_squeeze_needs_three_letters_to_go_wrong():
    squeeze = names("01a")["squeeze"]
    assert (squeeze("balloon"), squeezed("mississippi")) == (squeezed("balloon"), "misisipi")
    assert shortest_failure(squeeze, squeezed, "mis") == 3
    short = ["".join(letters) for size in range(4) for letters in product("mis", repeat=size)]
    hunt = find_exercise("break_squeeze")
    assert [hunt.accepts((), word) for word in short] == [squeeze(w) != squeezed(w) for w in short]


def test_the_score_sheet_needs_three_turns_and_passes_its_own_example():
    faulty, right = names("01a", "student")["best_turn"], names("01a")["best_turn"]
    sheet = [12, 30, 35, 50, 58, 71, 80]
    assert faulty(sheet) != right(sheet) == faulty(sheet[:3]) == 18
    assert shortest_failure(faulty, right, range(4)) == 3
