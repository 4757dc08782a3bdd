from math import inf

from wordgames import trace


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
