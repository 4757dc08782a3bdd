# %% [markdown]
# # 03 · Use it or lose it
#
# In a faraway country the coins are worth 1, 7, 24 and 42. You owe 48. What is the smallest number
# of coins that will pay it?
#
# Most people reach for the 42, and end up with seven coins in their hand. You can do far better,
# and so can a function of about ten lines.
#
# - **You will learn** to derive a recursive function step by step: the choices, the base cases, and
#   a value that stands for "impossible".
# - **You need** recursion and `subset_sum`, from [lesson 02](02_thinking_recursively.ipynb).
# - **It takes** 50 minutes.

# %%
from math import inf

from wordgames import check, hint, predict, progress, show, trace

show.coins([42, 1, 1, 1, 1, 1, 1])

# %% [markdown]
# ## The problem
#
# We are given an **amount** and a list of **coins**. The list names the kinds of coin, in any
# order, and we have as many of each kind as we like. A **handful** is the coins that we hand over.
#
# We want `change(amount, coins)`: the number of coins in the smallest handful that adds up to
# exactly the amount. Which coins they are can wait until the next lesson.
#
# At a till, people take the biggest coin that fits, again and again. Let's see how that rule does
# on a case small enough for paper.
#
# **Predict.** The coins are `[1, 3, 4]` and the amount is 6. How many coins does *biggest first*
# hand over?

# %%
predict("biggest-first", 3)  # student: predict("biggest-first", ...)

# %% [markdown]
# A coin that looks good now can leave an awkward remainder. We have no rule that tells us in
# advance, so we will do what we did with the gift cards, and try both ways.
#
# ## Two choices
#
# Look at the first coin in the list. The best handful either has one of those in it, or has none.
# There is no third possibility.
#
# - **Use it.** Hand one over. That is one coin, plus however many it takes to pay what is left.
# - **Lose it.** Decide to use no more of that kind. The amount is the same, and the list is
#   shorter.
#
# **Predict.** We are working out `change(7, [3, 5])`, and we use the 3. What subproblem is left?
# Give its amount and its coins, written like `9, [1, 2]`.

# %%
predict("use-it-call", 4, [3, 5])  # student: predict("use-it-call", ...)

# %% [markdown]
# Suppose that friends solve the two subproblems for us. Then we add 1 to the use-it answer, for the
# coin that we handed over, and keep whichever count is smaller.
#
# ```python
# use_it = 1 + change(amount - coins[0], coins)
# lose_it = change(amount, coins[1:])
# return min(use_it, lose_it)
# ```
#
# Look closely at which list each call gets. A gift card was gone once we had used it, but a kind of
# coin is ours until we choose to lose it.
#
# The widget shows this one step. Move the amount until the winner changes sides. Then put the coins
# in another order: the two subproblems change, but does the answer?

# %%
show.choices_widget(6, [4, 3, 1])

# %% [markdown]
# ## The base cases
#
# Using a coin shrinks the amount, and losing one shrinks the list. So there are two ways to reach
# the bottom, and each needs a base case.
#
# **The amount is 0.** There is nothing to pay, which takes no coins. The answer is 0. That is true
# even when the list is empty, so this test must come first.
#
# **The list is empty**, and there is still something to pay. This is a **dead end**: our choices
# have led nowhere. We have to return something, and 0 is tempting.
#
# **Predict.** If a dead end returned 0, what would `change(6, [1, 3, 4])` give?

# %%
predict("dead-end-zero", 0)  # student: predict("dead-end-zero", ...)

# %% [markdown]
# ## Why infinity
#
# Think about what will happen to a dead end's answer on the way back up. It will have 1 added to
# it, and it will be handed to `min`. So we need a value with two properties.
#
# 1. It loses to every real count.
# 2. After 1 is added, it still means "impossible".
#
# A number like −1 fails the first, and 999 fails both once the amounts grow. But Python has a value
# made for the job: **`inf`**, short for infinity, which is larger than every number.

# %%
print(min(inf, 1000000))
print(1 + inf)

# %% [markdown]
# With `inf`, we never have to ask whether a subproblem was possible. A dead end loses every
# comparison, and if all the paths are dead ends, `inf` comes out at the top.
#
# ## Putting it together
#
# One detail is left. If the first coin is bigger than the amount, we cannot use it. We do not give
# up, since a later coin may fit. We just have only one choice, which is to lose it.


# %%
def change(amount, coins):
    """The fewest coins that pay the amount, or inf if none do."""
    if amount == 0:
        return 0
    if len(coins) == 0:
        return inf
    if coins[0] > amount:
        return change(amount, coins[1:])
    use_it = 1 + change(amount - coins[0], coins)
    lose_it = change(amount, coins[1:])
    return min(use_it, lose_it)


# %% [markdown]
# Let's try it on the faraway country, on American coins, and on an amount that cannot be paid.

# %%
print(change(48, [1, 7, 24, 42]))
print(change(48, [1, 5, 10, 25, 50]))
print(change(3, [2]))

# %% [markdown]
# Two coins are enough for the puzzle: 24 and 24. The function found them without any cleverness, by
# making sure that no handful was overlooked.
#
# ## Watching it work
#
# **Predict.** Draw the call tree of `change(2, [1, 2])` on paper. Take care where a coin is too
# big. How many calls are there, counting the first?

# %%
predict("change-calls", 8)  # student: predict("change-calls", ...)

# %% [markdown]
# Here is the tree for 6 with `[1, 3, 4]`. Look for three things: the dead ends that return `inf`,
# the calls that reach amount 0, and the marked path that loses the 1 and then uses the 3 twice.

# %%
trace(change, 6, [1, 3, 4])

# %% [markdown]
# Some subproblems are marked as repeats, because they were solved more than once. That waste is
# small here. It will grow into the whole subject of lesson 05.
#
# ## Exercises
#
# ### Exercise: `can_pay`
#
# A vending machine only needs to know whether an amount can be paid at all. The base cases and the
# last line are done. Fill in the two choices.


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
# This version lets the amount go below 0 and calls that a dead end, which does the same job as
# testing whether the coin is too big.

# %% [markdown]
# ### Bug hunt: `min_coins`
#
# Somebody has rewritten `change`, and now it says that 4 cannot be paid with 2s and 3s. Find the
# first wrong call in the tree, and follow that one call through the code.


# %% tags=["exercise"]
def min_coins(amount, coins):
    """The fewest coins that pay the amount, or inf if none do.

    min_coins(4, [2, 3]) gives 2
    """
    if amount == 0:
        return 0
    if len(coins) == 0:
        return inf
    if coins[0] <= amount:  # student: if coins[0] < amount:
        use_it = 1 + min_coins(amount - coins[0], coins)
        return min(use_it, min_coins(amount, coins[1:]))
    return min_coins(amount, coins[1:])


trace(min_coins, 4, [2, 3])

# %%
check(min_coins)

# %% [markdown] tags=["solution"]
# **Solution.** The first wrong call was `min_coins(2, [2, 3])`. Its coin equalled its amount, and
# `<` treated that as too big. The last coin of every handful is an exact fit, so nothing above 0
# could ever be paid.

# %% [markdown]
# ### Break it: `break_hasty_change`
#
# This version is a little shorter than ours, and gets all three of our examples right.


# %%
def hasty_change(amount, coins):
    """Claims to do what change does."""
    if amount == 0:
        return 0
    if len(coins) == 0 or coins[0] > amount:
        return inf
    use_it = 1 + hasty_change(amount - coins[0], coins)
    lose_it = hasty_change(amount, coins[1:])
    return min(use_it, lose_it)


print(hasty_change(48, [1, 7, 24, 42]))
print(hasty_change(48, [1, 5, 10, 25, 50]))
print(hasty_change(3, [2]))

# %% [markdown]
# Find an amount and a list of coins that it gets wrong. Return them like this: `return 3, [2]`.


# %% tags=["exercise"]
def break_hasty_change():
    """An amount, up to 100, and coins that hasty_change gets wrong."""
    ### BEGIN SOLUTION
    return 1, [4, 1]
    ### END SOLUTION


# %%
check(break_hasty_change)

# %% [markdown] tags=["solution"]
# **Solution.** It gives up at the 4 and never sees the 1. Our examples all listed their coins from
# small to large, and so shared a blind spot. Good tests vary whatever is allowed to vary.

# %% [markdown]
# ### Exercise: `count_ways`
#
# How many different handfuls pay an amount? Order does not matter: 1 + 2 and 2 + 1 are one handful.
# The empty handful is the one way to pay 0.


# %% tags=["exercise"]
def count_ways(amount, coins):
    """How many handfuls pay the amount. No coin is listed twice.

    count_ways(4, [1, 2]) gives 3
    count_ways(100, [1, 5, 10, 25, 50]) gives 292
    """
    ### BEGIN SOLUTION
    if amount == 0:
        return 1
    if amount < 0 or len(coins) == 0:
        return 0
    return count_ways(amount - coins[0], coins) + count_ways(amount, coins[1:])
    ### END SOLUTION


# %%
check(count_ways)

# %% [markdown] tags=["solution"]
# **Solution.** Each path that reaches amount 0 is one handful, so it counts 1, and a dead end
# counts 0. Here 0 is the right value for a dead end, because the answers are added and 0 changes
# nothing. A lost coin never comes back, so no handful is found in two orders.

# %% [markdown]
# ### Exercise: `change_from_purse`
#
# A real purse is not endless. It lists every coin that you have, so a purse of `[5, 1, 1]` holds
# three coins, and each can be handed over only once.


# %% tags=["exercise"]
def change_from_purse(amount, purse):
    """The fewest coins of the purse that pay the amount, or inf.

    change_from_purse(6, [1, 1, 3, 4]) gives 3
    change_from_purse(2, [1]) gives inf
    """
    ### BEGIN SOLUTION
    if amount == 0:
        return 0
    if amount < 0 or len(purse) == 0:
        return inf
    use_it = 1 + change_from_purse(amount - purse[0], purse[1:])
    lose_it = change_from_purse(amount, purse[1:])
    return min(use_it, lose_it)
    ### END SOLUTION


# %%
check(change_from_purse)

# %% [markdown] tags=["solution"]
# **Solution.** A coin that has been used is gone, so both calls get `purse[1:]`. Those four
# characters are the whole difference between an endless supply and one of each.

# %% [markdown]
# ## Recap
#
# We did not think of `change` all at once. We named the two choices, said how their answers
# combine, and then asked where the shrinking stops. The way of combining decided what a dead end
# must return: a value that can never win.
#
# ### New words
#
# - **handful**: the coins handed over, in no particular order.
# - **dead end**: a series of choices that cannot lead to an answer.
# - **`inf`**: infinity, which is larger than every number, and stays so when you add to it.

# %%
progress("03_use_it_or_lose_it", edition=2)

# %% [markdown]
# Next: [04 · Giving change](04_giving_change.ipynb)
