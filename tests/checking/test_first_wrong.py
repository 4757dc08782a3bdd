from collections import Counter
from math import inf

from wordgames import hint, trace
from wordgames.learner.session import SESSION
from wordgames.show.call_tree.picture import TreeDrawing


def gives_up(amount, coins):
    if amount == 0:
        return 0
    if not coins or coins[0] > amount:
        return inf
    return min(1 + gives_up(amount - coins[0], coins), gives_up(amount, coins[1:]))


def found(tree):
    return tree.first_wrong.args, tree.first_wrong.result, tree.first_wrong.expected


def test_it_is_the_first_to_return_not_the_first_to_begin():
    tree = trace(gives_up, 3, [1, 4, 3], exercise="change")
    assert tree.result == 3
    assert found(tree) == ((3, [4, 3]), inf, 1)
    assert "FIRST WRONG: should be 1" in str(tree)


def test_the_exercise_is_found_by_name_or_not_at_all():
    def change(amount, coins):
        return 0

    assert found(trace(change, 1, [1])) == ((1, [1]), 0, 1)
    assert trace(gives_up, 3, [1, 4, 3]).first_wrong is None


def test_any_best_handful_is_right_and_a_negative_amount_is_not_judged():
    def give_change(amount, coins):
        if amount <= 0 or not coins:
            return [0, []] if amount == 0 else [inf, []]
        count, handful = give_change(amount - coins[0], coins)
        return min([count + 1, [coins[0], *handful]], give_change(amount, coins[1:]))

    assert trace(give_change, 6, [1, 2, 3, 4, 5]).first_wrong is None


def test_a_helper_with_other_arguments_is_not_guessed_at():
    def change(amount, coins):
        def helper(left, i):
            return 0 if left <= 0 else helper(left - coins[i], i)

        return helper(amount, 0)

    tree = trace(change, 2, [1])
    assert found(tree) == ((2, [1]), 0, 2)
    assert "cannot be judged" in str(tree)


def test_a_running_total_changes_the_question():
    def change(amount, coins, used=0):
        if amount <= 0 or not coins:
            return used if amount == 0 else inf
        return min(change(amount - coins[0], coins, used + 1), change(amount, coins[1:], used))

    assert trace(change, 6, [1, 3, 4]).first_wrong is None


def test_a_helper_that_does_the_whole_job_is_judged():
    def change(amount, coins):
        return gives_up(amount, coins)

    assert found(trace(change, 3, [1, 4, 3])) == ((3, [4, 3]), inf, 1)


def test_a_lookalike_helper_that_means_something_else_is_not_blamed():
    def change(amount, coins):
        def first_from(left, choices):
            if left <= 0 or not choices:
                return 0 if left == 0 else inf
            return min(1 + first_from(left - choices[0], coins), first_from(left, choices[1:]))

        return first_from(amount, coins)

    assert trace(change, 6, [1, 3, 4]).first_wrong is None


def test_a_helper_that_is_an_exercise_is_judged_as_that():
    def letter_score(letter, scores):
        return scores[0][1]

    def word_score(word, scores):
        return sum(letter_score(letter, scores) for letter in word)

    scores = [["o", 10], ["w", 42]]
    assert found(trace(word_score, "ow", scores)) == (("w", scores), 10, 42)


def test_a_stale_answer_from_a_memo_that_is_handed_on():
    def fast_change(amount, coins, memo=None):
        memo = {} if memo is None else memo
        if amount <= 0 or not coins:
            return 0 if amount == 0 else inf
        if amount not in memo:
            lose = fast_change(amount, coins[1:], memo)
            memo[amount] = min(lose, 1 + fast_change(amount - coins[0], coins, memo))
        return memo[amount]

    assert found(trace(fast_change, 3, [1, 2])) == ((1, [1, 2]), inf, 1)


def test_the_right_value_is_written_in_the_learners_brackets():
    def give_change(amount, coins):
        return [1, []]

    assert "should return [1, [1]]" in str(trace(give_change, 1, [1]))


def ways_by_slices(amount, coins):
    memo = {}

    def ways(amount, coins):
        if amount <= 0 or not coins:
            return int(amount == 0)
        if amount not in memo:
            memo[amount] = ways(amount - coins[0], coins) + ways(amount, coins[1:])
        return memo[amount]

    return ways(amount, tuple(coins))


def ways_by_index(amount, coins):
    memo = {}

    def ways(left, i):
        if left in memo:
            return memo[left]
        if left <= 0 or i == len(coins):
            return int(left == 0)
        memo[left] = found = ways(left - coins[i], i) + ways(left, i + 1)
        return found

    return ways(amount, 0)


def test_a_hit_on_a_key_of_the_amount_alone_is_the_first_wrong_call():
    tree = trace(ways_by_slices, 3, [1, 2], exercise="fast_count_ways")
    assert found(tree) == ((1, (2,)), 1, 0)
    assert "[cache hit, STORED BY ways(1, (1, 2)), FIRST WRONG: should be 0]" in str(tree)


def test_such_hits_are_marked_in_a_helper_that_cannot_be_judged():
    tree = trace(ways_by_index, 3, [1, 2], exercise="fast_count_ways")
    assert "ways(1, 1) is given that of ways(1, 0)" in str(tree)
    assert "stored for other arguments" in TreeDrawing(tree._story).picture().svg()


def test_a_key_that_holds_enough_is_not_questioned():
    def change(amount, coins):
        memo = {}

        def best(left, depth):
            if left not in memo:
                tries = [1 + best(left - coin, depth + 1) for coin in coins if coin <= left]
                memo[left] = min(tries, default=inf) if left else 0
            return memo[left]

        return best(amount, 0)

    assert "other arguments" not in str(trace(change, 6, [1, 3, 4]))


def min_coins(amount, coins):
    if amount == 0:
        return 0
    if len(coins) == 0:
        return inf
    if coins[0] < amount:
        use_it = 1 + min_coins(amount - coins[0], coins)
        return min(use_it, min_coins(amount, coins[1:]))
    return min_coins(amount, coins[1:])


def test_a_bug_hunt_is_not_marked_until_a_hint_is_taken(monkeypatch):
    monkeypatch.setattr(SESSION, "hints_given", Counter())
    unmarked = trace(min_coins, 4, [2, 3])
    assert "wrong" not in str(unmarked).lower() and found(unmarked) == ((2, [2, 3]), inf, 1)
    assert "FIRST WRONG" in str(trace(min_coins, 4, [2, 3], mark=True))
    hint("min_coins")
    assert "FIRST WRONG" in str(trace(min_coins, 4, [2, 3]))
    assert "FIRST WRONG" not in str(trace(min_coins, 4, [2, 3], mark=False))
