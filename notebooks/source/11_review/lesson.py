# %% [markdown]
# # 11 · Review
#
# Some coins lie in a row. You may take as many as you like, but never two that were next to each
# other. What is the most that you can take from 10, 1, 1, 20, 25, 20? Write down your best.
#
# Until now, the title of the lesson told you which method to use. Problems in the wild come without
# titles. We will solve this one together, and then you will meet four more, in no particular order.
#
# - **You will learn** to choose a method from the look of a problem.
# - **You need** the needed path, as far as [lesson 10](10_on_your_own.ipynb).
# - **It takes** 50 minutes, without the stretch, if you choose any two of the four problems. The
#   other two make a second sitting.

# %%
from functools import cache
from math import inf

from wordgames import check, hint, predict, progress, show, solution, trace

row = [10, 1, 1, 20, 25, 20]
show.coins(row)

# %% [markdown]
# ## Warm-up
#
# **From lesson 05b.** Binary search needs about 10 looks for a thousand words. About how many does
# it need for a million?

# %%
predict("recall-11-halving", 20)

# %% [markdown]
# **From lesson 08.** The coins are `[1, 5, 6]`. What is the fewest that pay 10?

# %%
predict("recall-11-greedy", 2)

# %% [markdown]
# ## Which method?
#
# Work two or three small cases by hand first, and keep them as tests. Then go down this table, and
# stop at the first question to which you can say yes.
#
# | Ask | If so, try |
# |:--|:--|
# | Is the data nested, lists within lists to any depth? | a recursion with one case for each kind of thing |
# | Can one look rule out half of the possibilities? | halving |
# | Is there a choice that you can *prove* is safe? | a greedy method |
# | Is there a choice, but no telling which is right? | trying each, and combining the answers |
#
# If it comes to the last row, ask two more. Do the subproblems repeat? Then keep a memo. Would the
# calls go thousands deep? Then fill a table.
#
# ## One problem, thought aloud
#
# The row of coins is not nested. It is not in order either, so one look tells us nothing about the
# other coins. Is there a safe choice? The obvious one is the largest coin.
#
# **Predict.** The rule is to take the largest coin that is still allowed, again and again. How much
# does it take from `[4, 5, 4, 1]`?

# %%
predict("dearest-first", 6)

# %% [markdown]
# Another quick rule is to take every second coin, starting from the first or from the second,
# whichever pays more. Attack that one too. Can you find a row on which both rules fail?

# %% tags=["reveal"]
show.neighbours_widget([4, 5, 4, 1])

# %% [markdown]
# With no safe choice in sight, we try both. If we use the first coin, we must skip the second. If
# we lose it, all the rest are still on offer. We want the most, so the answers combine with `max`.


# %%
def best_pick(coins):
    """The most that can be taken, with no two coins that are neighbours."""
    if len(coins) == 0:
        return 0
    use_it = coins[0] + best_pick(coins[2:])
    lose_it = best_pick(coins[1:])
    return max(use_it, lose_it)


trace(best_pick, [4, 5, 4, 1])

# %% [markdown]
# It is right, but the trace shows repeats: losing two coins leaves the same row as using one. Every
# subproblem is a **tail** of the row, all of it from some place onward. There are few of those, so
# a memo will pay.
#
# A list cannot be a key. But a number can, so we name each tail by the place where it starts.


# %%
def fast_pick(coins):
    """The same answers as best_pick, with each tail solved once."""

    @cache
    def best_from(place):
        if place >= len(coins):
            return 0
        return max(coins[place] + best_from(place + 2), best_from(place + 1))

    return best_from(0)


fast_pick(row)

# %% [markdown]
# That is the 10 and both 20s, which neither quick rule finds. Did you?
#
# Last, we test it: on the smallest inputs, on the case that broke the greedy rule, and against the
# slow version, which is simple enough to trust.

# %%
for coins in [[], [7], [1, 7], [4, 5, 4, 1], row]:
    print(coins, fast_pick(coins), best_pick(coins))

# %% [markdown]
# Now it is over to you. Read all four problems, and write down which method you would use for each.
# Then *solve any two*, and keep the others for another day.
#
# If your method is greedy, sketch the exchange before any code. The checks expect speed wherever a
# problem speaks of large inputs. And one tool may be new: a slice can have two ends, so `row[1:4]`
# is the items at places 1, 2 and 3.
#
# Before you have tried any code, the first hint only asks a question. The second names the method,
# and the third outlines it.
#
# ## The courier again
#
# ### Exercise: `fewest_trips`
#
# The courier's bicycle has two baskets, so it carries one parcel or two, as long as their total
# weight is within the limit. No parcel is too heavy by itself. There may be dozens to deliver.


# %% tags=["exercise"]
def fewest_trips(limit, parcels):
    """The fewest trips that deliver all the parcels.

    fewest_trips(10, [7, 2, 9, 5]) gives 3
    fewest_trips(10, []) gives 0
    """
    ### BEGIN SOLUTION
    if len(parcels) <= 1:
        return len(parcels)
    in_order = sorted(parcels)
    last = len(parcels) - 1
    if in_order[0] + in_order[last] <= limit:
        return 1 + fewest_trips(limit, in_order[1:last])
    return 1 + fewest_trips(limit, in_order[:last])
    ### END SOLUTION


# %%
# Your own cases first: work out two or three by hand.
assert fewest_trips(10, [5, 5]) == 1  # student: # assert fewest_trips(..., [...]) == ...
assert fewest_trips(10, [1, 2, 8, 9]) == 2  # student:

# %%
check(fewest_trips)

# %% [markdown]
# If you are stuck, run `hint("fewest_trips")` in a new cell. `solution("fewest_trips")` shows the
# worked answer.

# %% [markdown] tags=["solution"]
# **Solution.** Greedy. If the heaviest parcel cannot go with the lightest, it must go alone. If it
# can, take any best plan, and swap the lightest with the heaviest's partner, if it has one. That
# partner fitted beside the heaviest, so it fits beside anything, and no trip is added.

# %% [markdown]
# ## In the mirror
#
# ### Exercise: `mirror_phrase`
#
# Brackets can show how the words of a sentence belong together. Give the mirror image of such a
# phrase, in which every list runs backwards. The words themselves keep their spelling.


# %% tags=["exercise"]
def mirror_phrase(phrase):
    """A word as it is, or a list with everything in it turned round.

    mirror_phrase([["a", ["fat", "cat"]], "sat"]) gives ["sat", [["cat", "fat"], "a"]]
    """
    ### BEGIN SOLUTION
    if not isinstance(phrase, list):
        return phrase
    mirrored = []
    for item in phrase:
        mirrored = [mirror_phrase(item)] + mirrored
    return mirrored
    ### END SOLUTION


# %%
# Your own cases first: work out two or three by hand.
assert mirror_phrase("cat") == "cat"  # student: # assert mirror_phrase(...) == ...
assert mirror_phrase(["a", ["b", "c"]]) == [["c", "b"], "a"]  # student:

# %%
check(mirror_phrase)

# %% [markdown] tags=["solution"]
# **Solution.** Recursion on nested data. There is no choice to make, and each item is visited once,
# so a memo has nothing to offer. Putting each new answer on the front turns the list round.

# %% [markdown]
# ## A secret message
#
# ### Exercise: `count_readings`
#
# A child writes a as 1, b as 2, and so on up to z as 26, but leaves no gaps. So 126 could be "abf",
# "az" or "lf". In how many ways can a message be read? It may have forty digits or more.
#
# No letter's number begins with 0. `int("26")` turns digits into a number.


# %% tags=["exercise"]
def count_readings(digits):
    """How many strings of letters could have been written as these digits.

    count_readings("126") gives 3
    count_readings("30") gives 0
    count_readings("") gives 1
    """

    ### BEGIN SOLUTION
    @cache
    def readings(digits):
        if digits == "":
            return 1
        if digits[0] == "0":
            return 0
        count = readings(digits[1:])
        if len(digits) >= 2 and int(digits[:2]) <= 26:
            count = count + readings(digits[2:])
        return count

    return readings(digits)
    ### END SOLUTION


# %%
# Your own cases first: work out two or three by hand.
assert count_readings("27") == 1  # student: # assert count_readings(...) == ...
assert count_readings("101") == 1  # student:

# %%
check(count_readings)

# %% [markdown] tags=["solution"]
# **Solution.** Try each choice, with a memo. The first letter takes one digit or two, and we are
# counting, so the answers add and a dead end gives 0.

# %% [markdown]
# ## The new edition
#
# ### Exercise: `added_word`
#
# The new edition of a word list has exactly one word more than the old. Both are in alphabetical
# order, with no repeats. Which word is new? The lists may be thousands of words long, and the
# check allows you only a few dozen comparisons.


# %% tags=["exercise"]
def added_word(old, new):
    """The one word that is in the new list but not in the old.

    added_word(["ant", "cat", "dog"], ["ant", "bee", "cat", "dog"]) gives "bee"
    """
    ### BEGIN SOLUTION
    low = 0
    high = len(old)
    while low < high:
        middle = (low + high) // 2
        if old[middle] == new[middle]:
            low = middle + 1
        else:
            high = middle
    return new[low]
    ### END SOLUTION


# %%
# Your own cases first: work out two or three by hand.
assert added_word([], ["ant"]) == "ant"  # student: # assert added_word([...], [...]) == ...
assert added_word(["ant"], ["ant", "bee"]) == "bee"  # student:

# %%
check(added_word)

# %% [markdown] tags=["solution"]
# **Solution.** Halving. The lists agree at every place before the new word, and at none from there
# on. So it is a binary search, although we do not know what word we are looking for.

# %% [markdown]
# ## Stretch: a game for two
#
# ### Exercise: `best_share`
#
# Two players take turns to take one coin from either end of a row, until none is left. You go
# first, and your opponent never makes a mistake. How much can you get? The row may have thirty
# coins.


# %% tags=["exercise"]
def best_share(coins):
    """The most that the first player can be sure of taking.

    best_share([5, 25, 1, 1]) gives 26
    """

    ### BEGIN SOLUTION
    @cache
    def share(coins):
        if len(coins) == 0:
            return 0
        without_first = share(coins[1:])
        without_last = share(coins[: len(coins) - 1])
        return sum(coins) - min(without_first, without_last)

    return share(tuple(coins))
    ### END SOLUTION


# %%
check(best_share)

# %% [markdown] tags=["solution"]
# **Solution.** Try each choice, with a memo. The friend who solves the subproblem is now your
# opponent, and you get whatever they do not. A subproblem is fixed by its two ends, so the memo
# stays small.

# %% [markdown]
# ## Recap
#
# Look at the shape of the data, and at the first decision. Be greedy only with a proof. Otherwise
# try every choice, get it right, and then make it fast. Whatever the method, test it on cases that
# you have worked out by hand.
#
# ### New words
#
# - **tail**: what is left of a list from some place onward.

# %%
from wordgames import progress

progress("11_review")
