from itertools import product

from tests.notebooks.sources import calls, names

TRUTH = {
    "recall-09c-key": 'min("zoo", "apple", key=len)',
    "recall-09c-rest": 'len("a"[1:])',
    "after-the-c": 'calls(shortest_sign, "open", "closed")[0].children[1].args',
    "pairs-of-endings": 'len([*product(range(len("open") + 1), range(len("closed") + 1))])',
    "common-length": 'len(longest_common("planet", "paint"))',
}


def strings(longest):
    return ["".join(letters) for n in range(longest + 1) for letters in product("ab", repeat=n)]


def test_no_sign_is_shorter_than_the_lessons():
    lesson, signs = names("09c"), strings(6)
    for words in product(strings(3), repeat=2):
        showing = [sign for sign in signs if all(lesson["can_show"](word, sign) for word in words)]
        found = lesson["shortest_sign"](*words)
        assert found in showing and len(found) == len(showing[0])
        assert len(found) == len("".join(words)) - len(lesson["longest_common"](*words))


def test_the_small_tree_has_a_call_with_one_branch():
    tree = calls(names("09c")["shortest_sign"], "at", "to")
    assert {len(call.children) for call in tree} == {0, 1, 2}
