"""What the tutor says of answers that no listed mistake explains, or explains wrongly."""

import pytest

from tests.checking.cells import checked, run_cell
from tests.checking.edited import Edited
from tests.course import find_exercise
from wordgames import check, define_exercise
from wordgames.checking.checker import examine
from wordgames.checking.trials import cases_for
from wordgames.courses.in_use import IN_USE
from wordgames.courses.loading import new_registry
from wordgames.measure import sandbox

GIVE_CHANGE = """\
from math import inf
def add_coin(coin, answer):
    return [answer[0] + 1, [coin] + answer[1]]
def better_answer(first, second):
    return first if first[0] <= second[0] else second
def give_change(amount, coins):
    if amount == 0:
        return [0, []]
    if len(coins) == 0:
        return [inf, []]
    if coins[0] > amount:
        return give_change(amount, coins[1:])
    use_it = add_coin(coins[0], give_change(amount - coins[0], coins))
    return better_answer(give_change(amount, coins[1:]), use_it)
"""
DROPS_THE_RESULT = """\
def word_score(word, scores):
    if word == "":
        return 0
    total = dict(scores)[word[0]]
    word_score(word[1:], scores)
    return total
"""
KEYED_ON_THE_AMOUNT = """\
def fast_count_ways(amount, coins):
    memo = {}
    def ways(amount, coins):
        if amount <= 0 or not coins:
            return int(amount == 0)
        if amount not in memo:
            memo[amount] = ways(amount - coins[0], coins) + ways(amount, coins[1:])
        return memo[amount]
    return ways(amount, coins)
"""
RETURNS_THE_SORT = """\
edit_distance = __import__("tests.course").course.find_exercise("edit_distance").reference
def suggest(typed, words):
    apart = {word: edit_distance(typed, word) for word in words}
    close = [word for word in words if apart[word] == min(apart.values())]
    return close.sort()
"""
RETURNS_IN_THE_LOOP = """\
def words_worth(target, words, scores):
    found = []
    for word in words:
        if sum(dict(scores)[letter] for letter in word) == target:
            found.append(word)
        return found
"""
FOR_ITS_EFFECT = """\
def first_letters(words):
    letters = []
    def add(word):
        letters.append(word[0])
    map(add, words)
    return letters
"""
AS_IT_IS_SAID = """\
def count_letter(letter, word):
    if word == "" or " ":
        return 0
    return (word[0] == letter) + count_letter(letter, word[1:])
"""
INDEXED = """\
def first_letters(words):
    letters = map(lambda word: word[0], words)
    return [letters[place] for place in range(len(words))]
"""
IN_BRACKETS = "def first_letters(words):\n    return [map(lambda word: word[0], words)]\n"
BARE_LRU_CACHE = """\
from functools import lru_cache
def fast_change(amount, coins):
    @lru_cache
    def best(amount, place):
        if amount <= 0 or place == len(coins):
            return 0 if amount == 0 else float("inf")
        return min(1 + best(amount - coins[place], place), best(amount, place + 1))
    return best(amount, 0)
"""
BASE_CASES_SWAPPED = """\
from math import inf
def change(amount, coins):
    coins = [coin for coin in coins if coin <= amount]
    if not coins:
        return inf
    if amount == 0:
        return 0
    if amount in coins:
        return 1
    return min(1 + change(amount - coins[0], coins), change(amount, coins[1:]))
"""


@pytest.mark.parametrize(
    ("name", "source", "mistake", "line"),
    [
        ("word_score", DROPS_THE_RESULT, "result-dropped", 5),
        ("give_change", GIVE_CHANGE.replace("0] > amount", "0] >= amount"), "lets-in-equal", 11),
        ("give_change", GIVE_CHANGE.replace("+ 1,", "+ coin,"), "adds-the-value", 3),
        ("fast_count_ways", KEYED_ON_THE_AMOUNT, "cache-key-too-small", 6),
        ("suggest", RETURNS_THE_SORT, "in-place-gives-none", 5),
        ("words_worth", RETURNS_IN_THE_LOOP, "returns-too-soon", 6),
        ("first_letters", FOR_ITS_EFFECT, "lazy-map", 5),
        ("first_letters", INDEXED, "lazy-map", 2),
        ("first_letters", IN_BRACKETS, "lazy-map", 2),
        ("fast_change", BARE_LRU_CACHE, "cache-too-small", 3),
        ("change", BASE_CASES_SWAPPED, "base-case-order", 4),
        ("count_letter", AS_IT_IS_SAID, "half-a-comparison", 2),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_the_mend_names_the_mistake_and_its_line(name, source, mistake, line):
    report = checked(source, name)
    assert (report.mistake, report.lines[0][0], bool(report.mend)) == (mistake, line, True), report


def test_a_missing_base_case_is_marked_where_it_belongs_beside_the_crash():
    source = """\
def count_letter(letter, word):
    here = 0
    if word[0] == letter:
        here = 1
    return here + count_letter(letter, word[1:])
"""
    report = checked(source, "count_letter")
    assert (report.mistake, report.lines) == ("missing-base-case", ((2, "here = 0"),))
    assert report.because == "On line 3: `word[0]` asks for place 0, but `word` is empty."


def test_a_call_inside_an_assignments_target_is_no_reused_name():
    source = """\
def first_letters(words):
    letters = [""] * len(words)
    while words:
        letters[len(words) - 1] = words[-1][1]
        words = words[:-1]
    return letters
"""
    assert checked(source, "first_letters").mend == source.replace("[-1][1]", "[-1][0]")


def test_a_right_helper_is_not_bent_to_suit_its_caller():
    source = """\
def most_revealed(board, letters, picks):
    counts = sorted(("".join(board).count(letter) for letter in set(letters)), reverse=True)
    return sum(counts[:picks])
def can_afford(board, letter, later, picks, need):
    return "".join(board).count(letter) + most_revealed(board, later, picks) >= need
"""
    report = checked(source, "can_afford")
    assert report.lines[0][0] == 5 and "def most_revealed" not in report.mend


def test_a_bare_lru_cache_is_told_how_much_it_keeps():
    assert "128" in checked(BARE_LRU_CACHE, "fast_change").advice


@pytest.mark.parametrize("body", ["...", "pass", "return [..., ...]"])
def test_a_blank_helper_is_blamed_and_named(body):
    source = GIVE_CHANGE.replace("return first if first[0] <= second[0] else second", body)
    report = checked(source, "give_change")
    assert (report.mistake, report.lines) == ("blank-helper", ((5, body),))
    assert "better_answer" in report.advice


def test_with_no_mend_a_faulty_helper_is_still_named_first():
    source = GIVE_CHANGE.replace("[answer[0] + 1, [coin] + answer[1]]", "[7 * coin % 3, 9 * [0]]")
    report = checked(source, "give_change")
    assert (report.mend, report.lines, report.helper) == (None, (), "add_coin")
    assert report.calls[0].startswith("add_coin(")


def test_a_dead_end_that_counts_as_one_is_not_said_to_count_as_zero():
    source = """\
def giveChange(amount, coins):
    def best(amount, coins):
        if amount <= 0 or not coins:
            return [] if amount == 0 else [float("inf")]
        options = [coins[:1] + best(amount - coins[0], coins), best(amount, coins[1:])]
        return min(options, key=lambda handful: (sum(handful) != amount, len(handful)))
    return [len(best(amount, coins)), best(amount, coins)]
"""
    report = checked(source, "giveChange")
    assert report.status == "failed" and report.mistake != "impossible-as-zero"


def test_an_enclosed_best_that_outlives_the_call_is_named_as_a_global_one_is():
    source = """\
def make():
    best = float("inf")
    def change(amount, coins, used=0):
        nonlocal best
        if amount == 0:
            best = min(best, used)
        elif amount > 0 and coins:
            change(amount - coins[0], coins, used + 1)
            change(amount, coins[1:], used)
        return best
    return change
change = make()
"""
    assert checked(source, "change").mistake == "keeps-old-results"


def test_a_bare_example_is_followed_by_one_with_something_in_it():
    report = checked("def coin_value(n, d):\n    return 5 * n + d", "coin_value")
    assert (report.example, report.also[0]) == ((0, 1), "coin_value(1, 1)")


def test_a_trace_is_offered_only_where_it_shows_something():
    assert "trace(" not in str(checked("def coin_value(n, d):\n    return n", "coin_value"))
    names = run_cell(DROPS_THE_RESULT)
    offer = dict(check(names["word_score"]).next_steps)["To watch it, step by step"]
    assert eval(offer, run_cell("from wordgames import trace", names)).calls >= 3


SELECTION = """\
def ordered(numbers):
    result = []
    while len(numbers) > 1:
        result.append(min(numbers))
        numbers.remove(min(numbers))
    return result
"""


@pytest.fixture
def define_ordered(monkeypatch):
    monkeypatch.setattr(IN_USE, "registry", new_registry())

    def generate(random, size):
        return ([random.randint(0, 9) for _ in range(size)],)

    return lambda **options: define_exercise(sorted, generate, name="ordered", **options)


def test_a_changed_input_does_not_hide_a_wrong_value(define_ordered):
    define_ordered()
    report = checked(SELECTION, "ordered")
    assert (report.got, len(report.edits)) == ("[]", 2)
    assert report.mistake != "changes-input" and "also changes what it was given" in str(report)


def test_work_in_place_can_be_allowed(define_ordered):
    in_place = SELECTION.replace("> 1", "> 0")
    define_ordered()
    report = checked(in_place, "ordered")
    assert (report.mistake, report.lines[0][0]) == ("changes-input", 5)
    define_ordered(may_change_input=True)
    assert checked(in_place, "ordered")


def test_no_mend_does_the_sorting_for_the_learner(define_ordered):
    define_ordered()
    report = checked("def ordered(numbers):\n    return list(numbers)\n", "ordered")
    assert (report.mend, report.lines) == (None, ())
    assert report.mistake == "wrong-order"


def test_an_edit_that_suits_only_the_usual_cases_is_no_mend(monkeypatch):
    monkeypatch.setattr(IN_USE, "registry", new_registry())
    usual = define_exercise(abs, lambda random, size: (random.randint(1, 10**6),), name="size")
    seen = {args[0] for args in cases_for(usual, 0)}
    define_exercise(lambda n: n if n in seen else 3 * n, usual.generate, name="size")
    report = checked("def size(n):\n    return n + 1\n", "size")
    assert (report.status, report.mend) == ("failed", None)


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("beat_greedy", "30"),
        ("break_starts_first", "[[9, 17], [10, 11]]"),
        ("change_cases", "[[7, [1, 5], 3]]"),
    ],
)
def test_a_hunt_for_an_input_is_not_told_what_it_should_have_found(id, answer):
    report = checked(f"def {id}():\n    return {answer}", id)
    assert report.status == "failed" and "should give" not in str(report)


def test_a_right_helper_that_is_asked_the_wrong_question_is_not_marked():
    source = """\
def count_on(board, letters):
    return sum(word.count(letter) for word in board for letter in letters)
def most_revealed(board, letters, picks):
    return count_on(board, letters[:picks])
"""
    assert all(number == 4 for number, _ in checked(source, "most_revealed").lines)


def test_a_mistake_about_ties_is_not_mended_by_the_order_of_a_set():
    def commonest(numbers):
        return min(numbers, key=lambda number: (-numbers.count(number), number))

    exercise = define_exercise(commonest, lambda random, size: (random.choices(range(5), k=size),))
    source = """\
def commonest(numbers):
    best = None
    for number in numbers:
        if numbers.count(number) > numbers.count(best):
            best = number
    return best
"""
    # A set of small numbers comes out in order, so `set(numbers)` would pass by luck.
    by_luck = source.replace("in numbers:", "in set(numbers):")
    assert checked(by_luck, "commonest") and not checked(source, "commonest")
    edited = Edited(run_cell(source)["commonest"], exercise, "commonest")
    with sandbox.entered():
        versions = [edited.texts(one) for one in edited.edits() if one.why.id == "keeps-repeats"]
        assert versions and not any(map(edited.meets_the_probes, versions))


def test_a_base_case_that_is_there_and_wrong_is_not_called_missing():
    source = GIVE_CHANGE.replace("return [0, []]", "return [0, coins]")
    report = checked(source, "give_change")
    assert report.mistake != "missing-base-case" and report.lines[0][0] == 8


def test_two_slips_are_never_one_edit_even_to_a_quick_search():
    source = "def coin_value(nickels, dimes):\n    total = 5 * nickels - 10 * dimes"
    answer, exercise = run_cell(source)["coin_value"], find_exercise("coin_value")
    full, quick = (examine(answer, exercise, quick=quick) for quick in (False, True))
    assert (len(full.edits), quick.mistake) == (2, "no-return") and len(quick.edits) != 1
    assert quick.lines[0][0] == 2


def test_a_list_in_a_key_is_made_a_tuple_and_not_cut_to_its_first_item():
    source = """\
from math import inf
def fast_change(amount, coins):
    memo = {}
    def best(amount, coins):
        if amount == 0:
            return 0
        if amount < 0 or len(coins) == 0:
            return inf
        key = (amount, coins)
        if key not in memo:
            use_it = 1 + best(amount - coins[0], coins)
            lose_it = best(amount, coins[1:])
            memo[key] = min(use_it, lose_it)
        return memo[key]
    best(amount, coins)
"""
    mend = checked(source, "fast_change").mend
    assert "key = (amount, tuple(coins))" in mend and "return best(amount, coins)" in mend
