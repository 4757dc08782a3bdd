# %% [markdown]
# # 03a · Counting the ways
#
# You can change a dollar with two half dollars, or with a hundred pennies, or with plenty in
# between. Using the five coins below, how many different handfuls make 100 cents? Write down a
# guess.
#
# `change` already meets every one of them, on its way to the smallest. We need only ask it a
# different question.
#
# - **You will learn** to get three kinds of answer from one tree, and to count without counting
#   twice.
# - **You need** `change`, from [lesson 03](03_use_it_or_lose_it.ipynb).
# - **It takes** 30 minutes.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace

us_coins = [1, 5, 10, 25, 50]
show.coins(us_coins)

# %% [markdown]
# ## Warm-up
#
# **From lesson 03.** We are working out `change(9, [2, 5])`, and we use the 2. What subproblem is
# left? Give its amount and its coins, written like `9, [1, 2]`.

# %%
predict("recall-03a-use-it", 7, [2, 5])

# %% [markdown]
# **From lesson 02a.** `subset_sum` combines its two answers with `or`. What is
# `False or (False or True)`?

# %%
predict("recall-03a-or", True)

# %% [markdown]
# ## Can it be done?
#
# A vending machine does not care how many coins it gives. It only needs to know whether an amount
# can be paid at all. The choices are those of `change`, but the answers are `True` and `False`.
#
# ### Exercise: `can_pay`
#
# The base cases and the last line are done. This version lets the amount go below 0, and calls that
# a dead end, which saves asking whether the coin is too big. Fill in the two choices.
#
# If you are stuck, run `hint("can_pay")` in a new cell. `solution("can_pay")` shows the worked
# answer.


# %% tags=["exercise"]
def can_pay(amount, coins):
    """True if some handful adds up to the amount, and False if none does.

    can_pay(11, [3, 5]) gives True
    can_pay(7, [3, 5]) gives False
    """
    if amount == 0:
        return True
    if amount < 0 or len(coins) == 0:
        return False
    use_it = can_pay(amount - coins[0], coins)  # student: use_it = ...
    lose_it = can_pay(amount, coins[1:])  # student: lose_it = ...
    return use_it or lose_it


# %%
check(can_pay)

# %% [markdown] tags=["solution"]
# **Solution.** The subproblems are those of `change`, with no 1 to add because nothing is counted.
# One success anywhere in the tree is enough, and `or` carries it to the top.

# %% [markdown]
# ## Counting paths
#
# Now for *how many*. We will try it first on lesson 03's pencils, which come in boxes of 3 and 5.
#
# A path that reaches 0 is one way to buy them, so it returns 1. A dead end is no way at all, so it
# returns 0. And the ways that start with a 3 are different from those that start with a 5, so we
# add the two counts.


# %%
def box_paths(pencils):
    """How many paths of choices lead to exactly so many pencils."""
    if pencils == 0:
        return 1
    if pencils < 0:
        return 0
    return box_paths(pencils - 3) + box_paths(pencils - 5)


trace(box_paths, 8)

# %% [markdown]
# There is no `1 +` this time, since taking a box does not make another way. Every 1 starts at the
# bottom of the tree, and the calls above only add them up.
#
# But look at the two paths that it found: a 3 and then a 5, and a 5 and then a 3. You would carry
# home the same two boxes.
#
# **Predict.** The only boxes that make 11 pencils are two 3s and a 5. What is `box_paths(11)`?

# %%
predict("paths-to-eleven", 3)

# %% [markdown]
# ## One path for each handful
#
# Counting paths counts handfuls only if each handful has just one path. With the pencils it has
# one for each order.
#
# *Use it or lose it* has no such trouble, because a coin that is lost never comes back. With the
# coins `[3, 5]`, all the 3s must be used before the first 5. So there is only one way to reach
# 3 + 3 + 5: use, use, lose, use.
#
# **Predict.** List the handfuls that pay 6 with the coins `[1, 2, 5]`. How many are there?

# %%
predict("handfuls-for-six", 5)

# %% [markdown]
# ### Exercise: `count_ways`
#
# Count the handfuls that pay an amount. Take the choices from `can_pay`, and the answers from
# `box_paths`. The empty handful is the one way to pay 0.


# %% tags=["exercise"]
def count_ways(amount, coins):
    """How many handfuls pay the amount. No coin is listed twice.

    count_ways(4, [1, 2]) gives 3
    """
    ### BEGIN SOLUTION
    if amount == 0:
        return 1
    if amount < 0 or len(coins) == 0:
        return 0
    return count_ways(amount - coins[0], coins) + count_ways(amount, coins[1:])
    ### END SOLUTION


# %%
# Your own cases first: the handfuls that you listed, and an amount
# that cannot be paid.
assert count_ways(6, [1, 2, 5]) == 5  # student: # assert count_ways(..., [...]) == ...
assert count_ways(7, [3, 5]) == 0  # student:

# %%
check(count_ways)

# %% [markdown] tags=["solution"]
# **Solution.** Each path that reaches amount 0 is one handful, so it counts 1, and a dead end
# counts 0. Every handful either holds the first coin or does not, so the sum misses none and counts
# none twice.

# %% [markdown]
# Now for the dollar. This is the package's `count_ways`, so it works whether or not yours does. How
# close was your guess?

# %% tags=["reveal"]
import wordgames

wordgames.count_ways(100, us_coins)

# %% [markdown]
# ## Recap
#
# You have now asked three questions of the same choices. The question decides how the answers
# combine, and that decides what a dead end returns: the value that makes no difference.
#
# | The question | Combine with | Amount 0 returns | A dead end returns |
# |:--|:--|:--|:--|
# | Can it be done? | `or` | `True` | `False` |
# | In how many ways? | `+` | `1` | `0` |
# | With how few coins? | `min`, adding 1 for a coin | `0` | `inf` |
#
# When you count, make sure that each thing to be counted has exactly one path.
#
# ### New words
#
# - **path**: one series of choices, from the top of a call tree to a base case.

# %%
from wordgames import progress

progress("03a_counting_the_ways")
