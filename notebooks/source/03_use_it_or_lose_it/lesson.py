# %% [markdown]
# # 03 · Use it or lose it
#
# In a faraway country the coins are worth 1, 7, 24 and 42. You owe 48. What is the smallest number
# of coins that will pay it?
#
# Most people reach for the 42, and end up with seven coins in their hand. You can do far better,
# and so can a function of about ten lines, which you are going to write.
#
# - **You will learn** to derive a recursion that finds the *best* answer, and to choose a value
#   that stands for "impossible".
# - **You need** recursion with two calls, from [lesson 02a](02a_trying_both_ways.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from math import inf

from wordgames import check, hint, predict, progress, show, solution, trace

show.coins([42, 1, 1, 1, 1, 1, 1])

# %% [markdown]
# ## Warm-up
#
# **From lesson 02a.** `subset_sum(target, numbers)` tells whether some gift cards add up to the
# target. Is `subset_sum(6, [3, 5])` `True` or `False`?

# %%
predict("recall-03-cards", False)

# %% [markdown]
# **From lesson 02.** For which one of 4, 5 and 6 does this function end in a `RecursionError`?
#
# ```python
# def pairs_in(n):
#     if n == 0:
#         return 0
#     return 1 + pairs_in(n - 2)
# ```

# %%
predict("recall-03-misses", 5)

# %% [markdown]
# ## The problem
#
# We are given an **amount** and a list of **coins**. The list names the kinds of coin, in any
# order, and we have as many of each kind as we like. A **handful** is the coins that we hand over.
#
# We want `change(amount, coins)`: the number of coins in the smallest handful that adds up to
# exactly the amount. Which coins they are can wait until lesson 04.
#
# At a till, people take the biggest coin that fits, again and again. Let's see how that rule does
# on a case small enough for paper.
#
# **Predict.** The coins are `[1, 3, 4]` and the amount is 6. How many coins does *biggest first*
# hand over?

# %%
predict("biggest-first", 3)

# %% [markdown]
# A coin that looks good now can leave an awkward remainder. We have no rule that tells us in
# advance, so we will have to try both ways.
#
# ## A sibling problem
#
# First, a smaller relative. Pencils come in boxes of 3 and boxes of 5. What is the smallest number
# of boxes that hold exactly the pencils you want?
#
# | Question | For the pencils |
# |:--|:--|
# | What is the first choice? | Take a box of 3, or a box of 5. |
# | What smaller problem does each way leave? | 3 fewer pencils, or 5 fewer. |
# | Which problems need no choice? | 0 pencils take 0 boxes. Below 0, we have overshot. |
# | How do the answers combine? | Add 1 to each, for the box we took, and keep the smaller. |
#
# One thing is missing. An overshoot is a **dead end**: our choices have led nowhere. A
# yes-or-no function could say `False`, but this one must return a number. Which?
#
# ## Why infinity
#
# Think about what will happen to a dead end's answer on the way back up. It will have 1 added to
# it, and it will be handed to `min`. So we need a value with two properties.
#
# 1. It loses to every real count.
# 2. After 1 is added, it still means "impossible".
#
# A number like −1 fails the first, since `min` would choose it. One like 999 fails the second,
# since 1,000 looks like a real count.
#
# Python has a value made for the job: **`inf`**, short for infinity, which is larger than every
# number. The first cell of this lesson imported it.

# %%
print(min(inf, 1000000))
print(1 + inf)

# %% [markdown]
# With `inf`, we never have to ask whether a subproblem was possible. A dead end loses every
# comparison, and if all the paths are dead ends, `inf` comes out at the top.


# %%
def fewest_boxes(pencils):
    """The fewest boxes of 3 or 5 that hold exactly so many, or inf."""
    if pencils == 0:
        return 0
    if pencils < 0:
        return inf
    small = 1 + fewest_boxes(pencils - 3)
    large = 1 + fewest_boxes(pencils - 5)
    return min(small, large)


print(fewest_boxes(9), fewest_boxes(10), fewest_boxes(7))

# %% [markdown]
# In the tree for 9, find the one path that reaches 0. Follow it back up, and see it gain 1 at each
# step and beat `inf` each time. A call marked as a repeat has been made before.

# %%
trace(fewest_boxes, 9)

# %% [markdown]
# ## Two choices
#
# `fewest_boxes` has a line for each size of box. We cannot write a line for each coin, because we
# do not know how many kinds there will be. So look only at the first in the list.
#
# - **Use it.** Hand one over. We may still want more of that kind.
# - **Lose it.** Decide to hand over no more of that kind.
#
# The best handful either has one of those coins in it, or has none. There is no third possibility.
#
# **Predict.** We are working out `change(7, [3, 5])`, and we use the 3. What subproblem is left?
# Give its amount and its coins, written like `9, [1, 2]`.

# %%
predict("use-it-call", 4, [3, 5])

# %% [markdown]
# **Predict.** From the same start, we lose the 3 instead. What subproblem is left?

# %%
predict("lose-it-call", 7, [5])

# %% [markdown]
# The widget shows this one step. Move the amount until the winner changes sides. Then put the coins
# in another order: the two subproblems change, but does the answer?

# %% tags=["reveal"]
show.choices_widget(6, [4, 3, 1])

# %% [markdown] tags=["solution"]
# The answer stays the same. In any order, the two choices between them cover every handful.

# %% [markdown]
# ## The base cases
#
# One choice shrinks the amount, and the other shrinks the list. So there are two ways to reach the
# bottom: nothing is left to pay, or no kinds of coin are left to pay with.
#
# ### Exercise: `change_base`
#
# Write just those two cases. Which is a dead end? And what should happen when both are true at
# once?
#
# If you are stuck, run `hint("change_base")` in a new cell. `solution("change_base")` shows the
# worked answer.


# %% tags=["exercise"]
def change_base(amount, coins):
    """The fewest coins, where the amount is 0 or the list is empty.

    change_base(0, [3, 5]) gives 0
    """
    ### BEGIN SOLUTION
    if amount == 0:
        return 0
    if len(coins) == 0:
        return inf
    ### END SOLUTION


# %%
check(change_base)

# %% [markdown] tags=["solution"]
# **Solution.** Paying nothing takes no coins. That is true even when the list is empty, so this
# test must come first. An empty list with something still to pay is the dead end.

# %% [markdown]
# ### Exercise: `change_one_kind`
#
# Now add one branch. Suppose that the list holds at most one kind of coin, so that there is nothing
# to choose. Copy in your base cases, and add two more rules.
#
# If the coin is bigger than the amount, we cannot use it, so lose it. Otherwise use it, and
# remember to count it. Each rule is one call of `change_one_kind`.


# %% tags=["exercise"]
def change_one_kind(amount, coins):
    """The fewest coins, or inf, where the list has at most one kind.

    change_one_kind(12, [4]) gives 3
    change_one_kind(10, [4]) gives inf
    """
    ### BEGIN SOLUTION
    if amount == 0:
        return 0
    if len(coins) == 0:
        return inf
    if coins[0] > amount:
        return change_one_kind(amount, coins[1:])
    return 1 + change_one_kind(amount - coins[0], coins)
    ### END SOLUTION


# %%
check(change_one_kind)

# %% [markdown] tags=["solution"]
# **Solution.** The use-it call keeps the whole list. A gift card was gone once we had used it, but
# a kind of coin is ours until we lose it. The `1 +` counts the coin that we handed over.

# %% [markdown]
# ## Putting it together
#
# ### Exercise: `change`
#
# With several kinds, a coin that fits may still be a mistake. Copy your code once more. Where the
# coin fits, try losing it as well as using it, and keep the better count.
#
# Every call must now go to `change`. A coin that is too big is no reason to give up, since a later
# one may fit.
#
# Before you start, work out three small cases by hand. Write each as an `assert` in the cell under
# the function, where it will stop with an error if your function disagrees.


# %% tags=["exercise"]
def change(amount, coins):
    """The fewest coins that pay the amount, or inf if none do.

    change(8, [5, 4, 1]) gives 2
    change(3, [2]) gives inf
    """
    ### BEGIN SOLUTION
    if amount == 0:
        return 0
    if len(coins) == 0:
        return inf
    if coins[0] > amount:
        return change(amount, coins[1:])
    use_it = 1 + change(amount - coins[0], coins)
    lose_it = change(amount, coins[1:])
    return min(use_it, lose_it)
    ### END SOLUTION


# %%
# Your own cases first: nothing to pay, no way to pay, and a trap for
# biggest first.
assert change(0, [5]) == 0  # student: # assert change(..., [...]) == ...
assert change(4, [5]) == inf  # student:
assert change(6, [4, 3, 1]) == 2  # student:

# %%
check(change)

# %% [markdown] tags=["solution"]
# **Solution.** Only the last line of `change_one_kind` has grown. Losing a coin hands nothing over,
# so only the use-it side adds 1. There is no cleverness here: the function wins by overlooking no
# handful.

# %% [markdown]
# Now for the faraway country. The `wordgames` package has a `change` of its own, so this cell works
# whether or not you have finished yours.

# %% tags=["reveal"]
import wordgames

wordgames.change(48, [1, 7, 24, 42])

# %% [markdown]
# ## Watching it work
#
# **Predict.** Somebody makes the dead end return 0 instead of `inf`. What does their
# `change(6, [1, 3, 4])` give?

# %%
predict("dead-end-zero", 0)

# %% [markdown]
# Once your function passes, run this to see its tree. Look for the dead ends, the calls that reach
# amount 0, and the marked path that leads to the best handful.

# %% tags=["reveal"]
trace(change, 6, [1, 3, 4])

# %% [markdown]
# This tree has repeats too, each of them solved afresh. That waste is small here. It will grow into
# the whole subject of lesson 05.
#
# ## Stretch
#
# **Predict.** Draw the call tree of `change(2, [1, 2])` on paper. Where the coin is too big, draw
# only the lose-it call. How many calls are there, counting the first?

# %%
predict("change-calls", 8)

# %% [markdown]
# ### Bug hunt: `min_coins`
#
# Somebody has rewritten `change`, and now it says that 4 cannot be paid with 2s and 3s. Trace that
# call in a new cell, find the first wrong answer in the tree, and follow it through the code.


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


min_coins(4, [2, 3])

# %%
check(min_coins)

# %% [markdown] tags=["solution"]
# **Solution.** The first wrong call was `min_coins(2, [2, 3])`. Its coin equalled its amount, and
# `<` treated that as too big. The last coin of every handful is an exact fit, so nothing above 0
# could ever be paid.

# %% [markdown]
# ### Break it: `break_hasty_change`
#
# This version is a little shorter than ours, and gets all three of these examples right.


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
# Break it: find an amount and a list of coins that it gets wrong. Return them like this:
# `return 3, [2]`.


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
# You did not have to think of `change` all at once. You named the two choices, wrote the base
# cases, and added a branch at a time. The way of combining decided what a dead end returns: a value
# that can never win.
#
# ### New words
#
# - **handful**: the coins handed over, in no particular order.
# - **dead end**: a series of choices that cannot lead to an answer.
# - **`inf`**: infinity, which is larger than every number, and stays so when you add to it.

# %%
from wordgames import progress

progress("03_use_it_or_lose_it")
