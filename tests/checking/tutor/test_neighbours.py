"""A right helper is left alone, a wrong one comes first, and a mend breaks nothing."""

import pytest

from tests.checking.cells import checked, run_cell
from tests.course import LESSONS, find_exercise
from tests.notebooks import sources
from wordgames import check
from wordgames.checking.trials import Bench
from wordgames.checking.tutor.neighbours import Neighbours
from wordgames.checking.tutor.source import program_of
from wordgames.courses.loading import new_registry
from wordgames.measure import sandbox
from wordgames.measure.reach import functions_reached

HELPERS = """\
from math import inf
def add_coin(coin, answer):
    return [answer[0] + 1, [coin] + answer[1]]
def better_answer(first, second):
    return first if first[0] <= second[0] else second
"""
GIVE_CHANGE = """\
def give_change(amount, coins):
    if amount == 0:
        return [0, []]
    if len(coins) == 0:
        return [inf, []]
    if coins[0] > amount:
        return give_change(amount, coins[1:])
    use_it = add_coin(coins[0], give_change(amount - coins[0], coins))
    return better_answer(use_it, give_change(amount, coins[1:]))
"""
BY_LENGTH = HELPERS.replace("first[0] <= second[0]", "len(first[1]) <= second[0]")
COPIED = """\
from math import inf
def change_one_kind(amount, coins):
    if amount == 0:
        return 0
    if len(coins) == 0:
        return inf
    if coins[0] > amount:
        return change_one_kind(amount, coins[1:])
    return 1 + change_one_kind(amount - coins[0], coins)
def change(amount, coins):
    if amount == 0:
        return 0
    if len(coins) == 0:
        return inf
    if coins[0] > amount:
        return change_one_kind(amount, coins[1:])
    use_it = 1 + change_one_kind(amount - coins[0], coins)
    return min(use_it, change(amount, coins[1:]))
"""


def numbers(report):
    return [number for number, _ in report.lines]


def test_calls_that_were_not_renamed_are_one_edit_and_all_marked():
    report = checked(COPIED, "change")
    assert (numbers(report), len(report.edits)) == ([16, 17], 1)
    assert "change_one_kind" not in report.mend + str(report.listing[0])


def test_a_faulty_helper_is_named_first_with_its_own_card():
    report = checked(BY_LENGTH + GIVE_CHANGE, "give_change")
    own = check(run_cell(BY_LENGTH)["better_answer"])
    assert (report.exercise, report.status, numbers(report)) == ("give_change", "failed", [5])
    assert "Mend better_answer first" in report.headline
    assert (report.calls, report.mend, report.clues) == (own.calls, own.mend, own.clues)


def test_the_mend_of_a_faulty_helper_takes_in_its_callers_fault_too():
    source = HELPERS.replace("+ 1", "+ 2") + GIVE_CHANGE.replace("] > amount", "] >= amount")
    report = checked(source, "give_change")
    assert (numbers(report), len(report.edits)) == ([3], 2)


def test_two_faulty_helpers_are_met_one_at_a_time():
    source = HELPERS.replace("+ 1", "+ 2").replace("<=", ">=") + GIVE_CHANGE
    report = checked(source, "give_change")
    assert report.mend and "Mend add_coin first" in report.headline


def test_with_no_mend_a_crash_inside_a_right_helper_is_shown_at_its_caller():
    source = HELPERS + "def give_change(amount, coins):\n    return add_coin(coins, amount)\n"
    report = checked(source, "give_change")
    assert numbers(report) == [7] and "to `add_coin`, which cannot work" in report.advice


def test_a_right_helper_is_not_judged_by_its_callers_question():
    source = """\
def join_lists(lists):
    out = []
    for one in lists:
        out = out + one
    return out
def flatten_words(thing):
    return join_lists(thing) if isinstance(thing, list) else [thing]
"""
    report = checked(source, "flatten_words")
    assert set(numbers(report)) <= {7} and "join_lists([" not in str(report)


def test_a_helper_that_only_shares_a_name_with_an_exercise_is_the_learners_to_mend():
    source = """\
def word_score(text, letter):
    return sum(one != letter for one in text)
def most_revealed(board, letters, picks):
    counts = [word_score("".join(board), letter) for letter in set(letters)]
    return sum(sorted(counts, reverse=True)[:picks])
"""
    report = checked(source, "most_revealed")
    assert report.edits == ("`!=` to `==`",) and "first" not in report.headline


def supplied(lesson, name):
    exercise = find_exercise(LESSONS[lesson][0])
    (text,) = [one for one in exercise.origin.supplied if one.startswith(f"def {name}(")]
    return text


def test_a_helper_that_the_lesson_supplied_is_not_bent_though_a_copy_of_it_would_be():
    helper = supplied("09_greedy_letters", "count_on")
    answer = """\
def most_revealed(board, letters, picks):
    counts = [count_on(letter, board) for letter in set(letters)]
    return sum(sorted(counts, reverse=True)[:picks])
"""
    report = checked(helper + answer, "most_revealed")
    assert report.lines[0][1].startswith("counts =") and "def count_on" not in report.mend


@pytest.mark.parametrize("lesson", new_registry().lessons)
def test_what_a_lesson_supplies_is_the_same_in_its_solutions_and_is_no_exercise(lesson):
    registry, solved = new_registry(), "\n".join(sources.code(lesson)) + "\n"
    for text in registry.exercises[registry.lessons[lesson][0]].origin.supplied:
        assert text in solved
        assert not any(text.startswith(f"def {id}(") for id in registry.lessons[lesson]) or (
            "\n".join(sources.code(lesson, "student")).count(text.partition("(")[0] + "(") > 1
        )


def test_a_mend_leaves_the_other_exercises_passing():
    source = """\
def worth(word, scores):
    return sum(dict(scores)[letter] for letter in word) + 1
def words_with_score(words, scores):
    return [[word, worth(word, scores) - 1] for word in words]
def word_score(word, scores):
    return worth(word, scores)
"""
    names = run_cell(source)
    mend = check(names["word_score"]).mend
    assert "def worth" not in mend
    run_cell(mend, names)
    assert check(names["word_score"]) and check(names["words_with_score"])


def test_an_exercise_that_was_not_asked_about_is_run_only_as_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    noting = GIVE_CHANGE.replace("    if amount == 0", "    open('ran', 'w')\n    if amount == 0")
    assert check(run_cell(HELPERS.replace("+ 1", "+ 2") + noting)["add_coin"]).mend
    assert list(tmp_path.iterdir()) == []


def test_a_mend_changes_no_global():
    source = """\
from math import inf
def count_ways(amount, coins):
    if amount == 0:
        return 1
    if amount < 0 or len(coins) == 0:
        return inf
    if coins[0] > amount + 50:
        return inf
    if len(coins) == 1 and amount % coins[0]:
        return inf
    return count_ways(amount - coins[0], coins) + count_ways(amount, coins[1:])
"""
    assert "global" not in (checked(source, "count_ways").mend or "")


def test_a_helper_that_only_a_passing_helper_calls_is_not_edited():
    source = """\
def one_more(count):
    return count + 1
def add_coin(coin, answer):
    return [one_more(answer[0]), [coin] + answer[1]]
"""
    names = run_cell(HELPERS + source + GIVE_CHANGE.replace("return [0, []]", "return [1, []]"))
    bench = Bench(names["give_change"], find_exercise("give_change"))
    program = program_of(bench.function, ["give_change"])
    places = Neighbours(bench, new_registry(), 0, ()).editable(bench, program)
    assert [program.definitions[place].name for place in places] == ["give_change"]


@pytest.fixture
def checks_run(monkeypatch):
    """The exercises of the learner's own functions, and not their copies, that are checked."""
    ids, run = [], Bench.run

    def noted(bench, seed):
        ids.extend([] if sandbox.is_entered() else [bench.exercise.id])
        return run(bench, seed)

    monkeypatch.setattr(Bench, "run", noted)
    return ids


def test_a_faulty_helper_is_checked_once(checks_run):
    report = check(run_cell(BY_LENGTH + GIVE_CHANGE)["give_change"])
    assert checks_run.count("better_answer") == 1 and report.mistake != "wrong-slice"


def test_a_helper_that_has_passed_is_not_checked_again_until_it_changes(checks_run):
    faulty = GIVE_CHANGE.replace("] > amount", "] >= amount")
    names = run_cell(HELPERS + faulty + "from wordgames import check\ncheck(add_coin)\n")
    check(names["give_change"])
    assert checks_run.count("add_coin") == 1
    run_cell(HELPERS.replace("+ 1", "+ 2"), names)
    assert check(names["give_change"]).helper == "add_coin"


def test_helpers_are_found_past_any_amount_of_data():
    source = """\
tables = [[n] for n in range(2000)]
def inner():
    pass
def middle():
    return inner()
def outer():
    return tables, [lambda: middle()]
"""
    names = run_cell(
        source.replace("def middle():\n    return ", "def middle():\n    return tables, ")
    )
    assert [one.__name__ for one in functions_reached(names["outer"])] == [
        "outer",
        "middle",
        "inner",
    ]
