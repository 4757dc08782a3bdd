from tests.notebooks.sources import code, last_of, names

TRUTH = {
    "skip-loop": 'quoted("00a", "found = []", "found")',
    "skip-names": 'quoted("00a", "first = [1]", "first")',
    "skip-functions": 'quoted("00a", "def double")',
    "return-in-the-loop": 'with_the_return_indented("eleven")',
    "who-sees-it": "lists_with_a_y()",
    "another-measure": 'winner(e_count, "quartz", "eel")',
}


def cell(start):
    (found,) = [source for source in code("00a") if source.startswith(start)]
    return found


def with_the_return_indented(word):
    indented = cell("def e_count").replace("    return count", "        return count")
    return last_of(f"{indented}\ne_count({word!r})")


def lists_with_a_y():
    lines = [cell("rack = "), cell("copy = ").partition("show.")[0], 'spare.append("y")']
    return last_of("\n".join([*lines, 'sum("y" in one for one in [rack, spare, copy, longer])']))


def test_the_bug_hunt_returns_the_right_answer_under_a_second_name():
    mine = ["a", "t"]
    assert names("00a", "student")["with_tile"](mine, "e") is mine == ["a", "t", "e"]


def test_the_second_name_for_the_function_gives_three():
    assert names("00a")["e_count"]("eleven") == 3
