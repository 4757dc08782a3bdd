import functools
import itertools
import random
import time
from math import inf
from xml.etree import ElementTree

import pytest

import wordgames
from wordgames import show, trace
from wordgames.measure.budget import Budget
from wordgames.show.call_tree.picture import TreeDrawing
from wordgames.show.call_tree.player import tree_player

US = [1, 5, 10, 25, 50]


@pytest.fixture(autouse=True)
def smaller_record(monkeypatch):
    """The real limit takes seconds to reach."""
    monkeypatch.setattr("wordgames.measure.calls.recorder.MOST_CALLS", 6000)


def change(amount, coins):
    if amount == 0:
        return 0
    if not coins:
        return inf
    if coins[0] > amount:
        return change(amount, coins[1:])
    return min(1 + change(amount - coins[0], coins), change(amount, coins[1:]))


@functools.cache
def cached(amount, coins):
    if amount == 0:
        return 0
    if not coins or amount < 0:
        return inf
    return min(1 + cached(amount - coins[0], coins), cached(amount, coins[1:]))


def by_index(amount, coins):
    def helper(left, i):
        if left == 0:
            return 0
        if i == len(coins) or left < 0:
            return inf
        return min(1 + helper(left - coins[i], i), helper(left, i + 1))

    return helper(amount, 0)


def by_loop(amount, coins):
    tries = [1 + by_loop(amount - coin, coins) for coin in coins if coin <= amount]
    return min(tries, default=inf) if amount else 0


def reaches(target, numbers):
    if target == 0 or not numbers:
        return target == 0
    return reaches(target - numbers[0], numbers[1:]) or reaches(target, numbers[1:])


def pack(capacity, items):
    if not items:
        return 0
    (weight, value), rest = items[0], items[1:]
    use = value + pack(capacity - weight, rest) if weight <= capacity else 0
    return max(use, pack(capacity, rest))


def ways(amount, coins):
    if amount <= 0 or not coins:
        return int(amount == 0)
    return ways(amount - coins[0], coins) + ways(amount, coins[1:])


def endless(n):
    return endless(n - 1)


def fan(n):
    return n and sum(fan(0) for _ in range(n))


def test_the_public_figures():
    tree = trace(change, 6, [1, 3, 4])
    assert (tree.result, tree.calls, tree.distinct) == (2, 41, 27)
    assert not tree.truncated and tree.first_wrong is None


def test_the_text_has_a_line_for_each_call():
    lines = str(trace(change, 6, [1, 3, 4])).split("\n\n")[1].splitlines()
    assert len(lines) == 41
    assert lines[1] == "  use 1: change(5, [1, 3, 4]) -> 2"
    assert sum("repeat" in line for line in lines) == 41 - 27


@pytest.mark.parametrize(
    ("function", "args", "path"),
    [
        (change, (6, [1, 3, 4]), "lose 1, use 3, use 3"),
        (cached, (6, [1, 3, 4]), "lose 1, use 3, use 3"),
        (by_index, (6, [1, 3, 4]), "lose 1, use 3, use 3"),
        (by_loop, (6, [1, 3, 4]), "use 3, use 3"),
        (reaches, (6, [8, 4, 2]), "lose 8, use 4, use 2"),
        (pack, (5, [[4, 7], [2, 4], [3, 5]]), "lose [4, 7], use [2, 4], use [3, 5]"),
    ],
)
def test_the_best_path_is_named(function, args, path):
    assert f"Best path: {path}." in str(trace(function, *args))


def test_the_best_path_pays_the_amount_with_the_fewest_coins():
    chance = random.Random(1)
    for _ in range(60):
        amount, coins = chance.randint(1, 14), chance.sample(range(1, 8), 3)
        story = trace(chance.choice([change, cached, by_index]), amount, coins)._story
        choices = [story.choices[call] for call in story.best if call in story.choices]
        used = [choice.item for choice in choices if choice.verb == "use"]
        fewest = wordgames.change(amount, coins)
        assert (sum(used), len(used)) == ((amount, fewest) if fewest < inf else (0, 0))


def add_coin(coin, answer):
    return [answer[0] + 1, [coin, *answer[1]]]


def better_answer(first, second):
    return first if first[0] <= second[0] else second


def give_change(amount, coins):
    if amount == 0 or not coins:
        return [inf if amount else 0, []]
    if coins[0] > amount:
        return give_change(amount, coins[1:])
    use_it = add_coin(coins[0], give_change(amount - coins[0], coins))
    return better_answer(give_change(amount, coins[1:]), use_it)


def test_helpers_neither_end_the_best_path_nor_crowd_out_the_recursion():
    tree = trace(give_change, 6, [1, 3, 4])
    assert tree.calls == 69 and "Best path: lose 1, use 3, use 3." in str(tree)
    assert "Not drawn: 28 calls to add_coin and better_answer." in str(tree)
    boxes = list(TreeDrawing(tree._story).boxes().walk())
    assert sum(box.hidden or 1 for box in boxes) == 41
    assert sum(bool(box.call) for box in boxes) > 15
    small = str(trace(give_change, 3, [3]))
    assert "add_coin(3, [0, []])" in small and "Best path: use 3." in small


def test_a_count_of_ways_has_choices_but_no_best_path():
    text = str(trace(ways, 3, [1, 2]))
    assert "use 1" in text and "best path" not in text.lower()


def test_a_cache_starts_cold_every_time():
    cached(6, (1, 3, 4))
    text = str(trace(cached, 6, [1, 3, 4]))
    assert "cache hit" in text and text == str(trace(cached, 6, [1, 3, 4]))


def test_a_lasting_memo_is_put_back_and_a_full_one_is_pointed_out():
    known = {}

    def fib(n):
        if n not in known:
            known[n] = n if n < 2 else fib(n - 1) + fib(n - 2)
        return known[n]

    assert trace(fib, 6).calls == trace(fib, 6).calls == 11
    fib(6)
    assert "The answer was in known already" in str(trace(fib, 6))


@pytest.mark.parametrize(
    ("function", "args"),
    [(change, (6, [1, 3, 4])), (change, (48, US)), (endless, (5,)), (fan, (900,))],
)
def test_boxes_never_overlap_and_account_for_every_call(function, args):
    tree = trace(function, *args)
    drawing, moments = TreeDrawing(tree._story), tree._story.moments
    for step in [None, *range(0, len(moments), len(moments) // 9)]:
        boxes = list(drawing.boxes(step).walk())
        assert sum(box.hidden or 1 for box in boxes) == tree.calls
        assert step is None or moments[step] in [box.call for box in boxes]
        for one, other in itertools.combinations(boxes, 2):
            assert one.level != other.level or abs(one.x - other.x) > (one.width + other.width) / 2
        assert drawing.picture(step).size[0] < 1000
    assert drawing.is_whole == (tree.calls == 41)


def spins(n):
    while True:
        pass


def crashes(n):
    return crashes(n - 1) if n else [][0]


def hoards(text):
    return hoards(text + "<b>" * 500)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "args", "reason"),
    [
        (change, (400, US), "more calls than"),
        (endless, (5,), "too deep"),
        (spins, (1,), "steps ran out"),
        (crashes, (2,), "crashes(0) crashed at the line"),
        (hoards, ("",), "more calls than"),
        (change, (6,), "missing 1 required"),
    ],
)
def test_a_run_that_cannot_finish_shows_what_was_seen(function, args, reason):
    tree = trace(function, *args)
    assert tree.truncated and tree.result is None and reason in str(tree)
    assert len(str(tree._repr_mimebundle_())) < 100_000


def test_the_player_steps_through_calls_and_returns():
    player = tree_player(trace(change, 1, [1])._story)
    seen = []
    for step in range(player.stepper.slider.max + 1):
        player.stepper.slider.value = step
        seen.append((player.caption.value, player.detail.value.count("<span"), player.image.value))
    captions, depths, images = zip(*seen, strict=True)
    assert depths == (1, 2, 2, 2, 2, 1, 0)
    assert captions[1].startswith("Use 1: change(1, [1]) calls change(0, [1])")
    assert captions[2].startswith("change(0, [1]) returns 0 to change(1, [1]).")
    assert len(set(images)) == 7


def test_values_stay_text():
    def echo(words):
        return words

    tree = trace(echo, "<script>&\0")
    player = tree_player(tree._story)
    player.stepper.slider.value = 0
    assert "<script>" not in player.still_html + player.caption.value + player.detail.value
    assert "<script>" in "".join(ElementTree.fromstring(player.picture.svg()).itertext())


@pytest.mark.parametrize(("function", "args"), [(wordgames.change, (48, US)), (len, ("sixsix",))])
def test_other_peoples_functions_are_one_call(function, args):
    tree = trace(function, *args)
    assert (tree.result, tree.calls) == (6, 1) and "not yours" in str(tree)


@pytest.mark.parametrize("args", [(2, [1]), (6, [1, 3, 4]), (48, US), (400, US)])
def test_two_trees_fit_side_by_side(args):
    naive, memoized = trace(change, *args), trace(cached, *args)
    picture = show.side_by_side(naive, memoized)
    assert f"{naive.calls:,} calls" in picture.alt and f"{memoized.calls:,} calls" in picture.alt
    assert picture.size[0] < 1000 and len(picture.image()) < 300_000


def test_misuse_gets_a_sentence():
    with pytest.raises(TypeError, match="no brackets"):
        trace(change(6, [1]))
    with pytest.raises(ValueError, match="did you mean"):
        trace(change, 6, [1], exercise="chnage")
    with pytest.raises(TypeError, match="two trees"):
        show.side_by_side(change, change)


def test_a_name_stands_for_a_long_list_only_if_it_means_that_everywhere():
    def size(amount, coins):
        return len(coins)

    def uses_a_global(limit, coins):
        return [size(amount, US) for amount in range(limit)]

    text = str(trace(uses_a_global, 2, [1, 3, 4]))
    assert "coins is" not in text and "size(1, [1, 5, 10, 25, 50])" in text
    assert "Here coins is [1, 5, 10, 25, 50]." in str(trace(uses_a_global, 2, US))
    assert "In size, coins is" in str(trace(lambda n: size(n, US) + size(0, US), 2))


def searches(n, haystack=range(50_000)):
    pile = list(haystack)
    while n not in pile:
        pass


def naps(n):
    time.sleep(1000)
    return naps(n + 1)


def test_a_pause_is_not_waited_for():
    assert "the calls went too deep" in str(trace(naps, 0))


def test_heavy_steps_are_stopped_by_the_clock(monkeypatch):
    monkeypatch.setattr("wordgames.learner.tracing._BUDGET", Budget(seconds=0.1))
    assert "still running after a few seconds" in str(trace(searches, -1))


def test_a_generators_list_is_said_to_be_what_it_yields():
    def upwards(limit):
        yield from range(limit)

    said = str(trace(upwards, 2))
    assert "[0, 1]" in said and "the values that it yields" in said


def test_lines_that_use_a_class_are_the_root_of_their_own_tree():
    class Tally:
        def add(self, n):
            return n + 1

    text = str(trace(Tally, "a = Tally()\na.add(3)"))
    assert text.startswith("a = Tally(); a.add(3) returns 4")
    assert text.endswith("a = Tally(); a.add(3) -> 4\n  add(3) -> 4")
