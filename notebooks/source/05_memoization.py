# %% [markdown]
# # 05 · Memoization
#
# Our `change` function pays 48 cents in a blink. Ask it for 8 dollars, in the same five coins, and
# it makes more than a hundred million calls. A cashier would have finished long before.
#
# What is it doing with all that time? The answer leads to a cure that takes only a few lines.
#
# - **You will learn** to count repeated work, to avoid it with a dictionary, and to measure the
#   gain.
# - **You need** [lesson 03](03_use_it_or_lose_it.ipynb), and [lesson 04](04_giving_change.ipynb)
#   for the last exercise.
# - **It takes** 50 minutes, without the two stretch exercises.

# %%
from math import inf

from wordgames import check, hint, plot_race, predict, progress, race, show, trace

us_coins = [1, 5, 10, 25, 50]

# %% [markdown]
# ## Counting the calls
#
# Here is `change` as we left it. A first, straightforward version like this is often called
# **naive**. That is no insult: it is right, and we will test the clever versions against it.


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
# **Predict.** Draw the call tree of `change(3, [1, 2])` on paper. How many times does the call
# `change(1, [2])` appear in it?

# %%
predict("same-call-twice", 2)  # student: predict("same-call-twice", ...)

# %% [markdown]
# Different choices can lead to the same subproblem. How often does that happen? A trace can tell us
# both how many calls were made, and how many different ones there were.

# %%
for amount in [12, 24, 48, 96]:
    tree = trace(change, amount, us_coins)
    print(amount, "cents:", tree.calls, "calls,", tree.distinct, "different")

# %% [markdown]
# Each time the amount doubles, the subproblems roughly double, but the calls grow much faster. By
# 96, nearly every call is working out something that has been worked out before.
#
# ## Write it down
#
# A person would keep notes. Python keeps them in a **dictionary**, which stores a value under a
# **key** and finds it again quickly. `{}` is an empty one, and `in` tests for a key.

# %%
notes = {}
notes["quiz"] = 22
print("quiz" in notes, "jazz" in notes, notes["quiz"])

# %% [markdown]
# Our key must say which subproblem this is, so it needs everything that the answer depends on: the
# amount and the coins that are left.
#
# A key is not allowed to change, which rules out lists. A tuple will do. It is written with round
# brackets, it slices like a list, and `tuple(coins)` makes one.

# %%
notes[(6, tuple([1, 3, 4]))] = 2
notes

# %% [markdown]
# A dictionary of answers already found is called a **memo**, and using one is **memoization**. The
# recursion moves into a helper, which works a subproblem out only if the memo does not have it yet.


# %%
def fast_change(amount, coins):
    """The same answers as change, with each subproblem solved once."""
    memo = {}

    def best(amount, coins):
        if amount == 0:
            return 0
        if len(coins) == 0:
            return inf
        key = (amount, coins)
        if key not in memo:
            if coins[0] > amount:
                memo[key] = best(amount, coins[1:])
            else:
                use_it = 1 + best(amount - coins[0], coins)
                lose_it = best(amount, coins[1:])
                memo[key] = min(use_it, lose_it)
        return memo[key]

    return best(amount, tuple(coins))


fast_change(48, us_coins)

# %% [markdown]
# Another word for a memo is a **cache**, and finding an answer there is called a **hit**. Here are
# the two call trees together. At each hit, a whole branch of the naive tree is missing from the
# memoized one.

# %%
show.side_by_side(trace(change, 7, [1, 2, 3]), trace(fast_change, 7, [1, 2, 3]))

# %% [markdown]
# ## Where the memo lives
#
# The memo is made in the outer function, and that matters. Inside the helper, every call would get
# an empty memo of its own. Outside both, it would still hold old answers when a new problem came,
# which is safe only if the key is complete.
#
# ### Exercise: `fast_stairs`
#
# You climb a staircase one or two steps at a time. Three steps can be climbed in three ways: 1 +
# 1 + 1, 1 + 2, or 2 + 1. To count the ways, think about the last move. Fill in the two gaps.


# %% tags=["exercise"]
def fast_stairs(steps):
    """The number of ways to climb the steps, one or two at a time.

    fast_stairs(3) gives 3
    fast_stairs(10) gives 89
    """
    memo = {}

    def ways(n):
        if n <= 1:
            return 1
        if n not in memo:
            memo[n] = ways(n - 1) + ways(n - 2)  # student: memo[n] = ...
        return memo[n]  # student: return ...

    return ways(steps)


# %%
check(fast_stairs)

# %% [markdown] tags=["solution"]
# **Solution.** The last move came from one step below or from two, so those two counts add. Both
# calls go to `ways`. Calling `fast_stairs` instead would be right but slow, since each call would
# start a new memo.

# %% [markdown]
# ## Let Python keep the memo
#
# The lines about the memo are the same in every memoized function, so Python offers to write them.
# Put `@cache` above a `def`, and the arguments become the key.

# %%
from functools import cache


@cache
def short_change(amount, coins):
    """The same answers as change. The coins must be a tuple."""
    if amount == 0:
        return 0
    if amount < 0 or len(coins) == 0:
        return inf
    use_it = 1 + short_change(amount - coins[0], coins)
    lose_it = short_change(amount, coins[1:])
    return min(use_it, lose_it)


short_change(48, (1, 5, 10, 25, 50))

# %% [markdown]
# A line like `@cache` is a **decorator**. It is short for `short_change = cache(short_change)`, so
# the name now means the remembering version, even inside the function.
#
# This cache lasts from one problem to the next. That is safe, because its key holds everything that
# the answer depends on.
#
# `@cache` works on a helper too. Then the outer function can take a list and pass on a tuple, as
# `fast_change` does.
#
# **Predict.** We write `quick = cache(change)`, and then call `quick(48, (1, 5, 10, 25, 50))`.
# Compared with the naive version, how many calls does `change` make: `"none"`, `"fewer"` or
# `"same"`?

# %%
predict("outer-cache", "same")  # student: predict("outer-cache", ...)

# %% [markdown]
# ## The race
#
# Fewer calls should mean less time, but let's measure. `race` takes two dictionaries: the functions
# by name, and their arguments by size.
#
# A dictionary can be written out in full, as `{key: value, key: value}`. And `range(20, 141, 20)`
# counts from 20 in twenties, stopping short of 141.

# %% tags=["timing"]
inputs = {}
for amount in range(20, 141, 20):
    inputs[amount] = (amount, us_coins)

results = race({"naive": change, "memoized": fast_change}, inputs)
plot_race(results, size="amount")

# %% [markdown]
# The words under the plot, *linear* and *polynomial*, name kinds of growth. The next section
# explains them.
#
# Here are the figures behind the plot. Your seconds will differ from anyone else's, and from one
# run to the next. The calls never do, which is why we like to count them.

# %% tags=["timing"]
results.pivot(index="size", columns="function", values=["seconds", "calls"])

# %% [markdown]
# Run a race of your own. What happens to the gap with only two kinds of coin? With seven?

# %% tags=["timing"]
show.race_widget({"naive": change, "memoized": fast_change}, us_coins, 60)

# %% [markdown]
# ## How fast does it grow?
#
# The memoized version solves each subproblem once, and there is at most one for each amount and
# each length of list. So twice the amount means about twice the work. That is **linear** growth.
#
# The naive version tries every handful. With five kinds of coin, doubling the amount multiplies its
# work by more and more, but never by more than about 2 × 2 × 2 × 2 × 2. Growth with such a ceiling
# is called **polynomial**.
#
# There is a worse kind. Think of `subset_sum` from lesson 02, with a target too large to reach, so
# that every number has to be both used and lost.
#
# **Predict.** We add just one number to its list. By about what whole number are its calls
# multiplied?

# %%
predict("one-more-number", 2)  # student: predict("one-more-number", ...)

# %% [markdown]
# When *adding* one to the size *multiplies* the work, the growth is **exponential**. Naive `change`
# with a fixed set of coins is slow, but it is not exponential.
#
# ## Exercises
#
# ### Bug hunt: `cached_change`
#
# This version does without a helper. In its first line, `memo={}` gives `memo` a **default**: the
# value to use when the caller supplies none. Python makes a default once, when the `def` runs.
#
# The first answer below is right. The second is not, and its trace is suspiciously short.


# %% tags=["exercise"]
def cached_change(amount, coins, memo={}):
    """The same answers as change, quickly, whatever was asked before.

    cached_change(6, [3, 4]) gives 2
    cached_change(6, [1, 2]) gives 3
    """
    if amount == 0:
        return 0
    if amount < 0 or len(coins) == 0:
        return inf
    key = (amount, tuple(coins))  # student: key = (amount, len(coins))
    if key not in memo:
        use_it = 1 + cached_change(amount - coins[0], coins, memo)
        lose_it = cached_change(amount, coins[1:], memo)
        memo[key] = min(use_it, lose_it)
    return memo[key]


print(cached_change(6, [3, 4]))
trace(cached_change, 6, [1, 2])

# %%
check(cached_change)

# %% [markdown] tags=["solution"]
# **Solution.** The default memo outlives each problem, and the key could not tell `[3, 4]` from
# `[1, 2]`. Either fault alone would be harmless. Here we put the coins in the key. Starting a new
# memo for each problem, as `fast_change` does, mends it too.

# %% [markdown]
# ### Exercise: `fast_count_ways`
#
# Count the different handfuls that pay an amount, as in lesson 03, but quickly. Use a dictionary or
# `@cache`. The check counts your calls, so it will notice a memo that is not being used.


# %% tags=["exercise"]
def fast_count_ways(amount, coins):
    """How many handfuls pay the amount. No coin is listed twice.

    fast_count_ways(4, [1, 2]) gives 3
    fast_count_ways(200, [1, 5, 10, 25, 50]) gives 2435
    """

    ### BEGIN SOLUTION
    @cache
    def ways(amount, coins):
        if amount == 0:
            return 1
        if amount < 0 or len(coins) == 0:
            return 0
        return ways(amount - coins[0], coins) + ways(amount, coins[1:])

    return ways(amount, tuple(coins))
    ### END SOLUTION


# %%
check(fast_count_ways)

# %% [markdown] tags=["solution"]
# **Solution.** The helper is the naive function under `@cache`. The outer function is there to turn
# the list into a tuple, so that callers need not know about the memo.

# %% [markdown]
# ## Stretch
#
# ### Break it: `break_forgetful_change`
#
# This version starts a new memo for each problem, but uses the amount alone as its key. It is right
# surprisingly often. Here we try it on `range(30)`, the amounts from 0 to 29.


# %%
def forgetful_change(amount, coins):
    """Claims to do what change does."""
    memo = {}

    def best(amount, coins):
        if amount == 0:
            return 0
        if amount < 0 or len(coins) == 0:
            return inf
        if amount not in memo:
            use_it = 1 + best(amount - coins[0], coins)
            lose_it = best(amount, coins[1:])
            memo[amount] = min(use_it, lose_it)
        return memo[amount]

    return best(amount, coins)


for amount in range(30):
    if forgetful_change(amount, us_coins) != change(amount, us_coins):
        print("wrong at", amount)
print("finished comparing")

# %% [markdown]
# Find an input that it gets wrong. Three small coins are enough, if they come in an unlucky order.
# Borrow the loop above to do the comparing. Return it like this: `return 3, [2]`.


# %% tags=["exercise"]
def break_forgetful_change():
    """An amount, up to 100, and coins that forgetful_change gets wrong."""
    ### BEGIN SOLUTION
    return 6, [2, 3, 1]
    ### END SOLUTION


# %%
check(break_forgetful_change)

# %% [markdown] tags=["solution"]
# **Solution.** Amount 3 first comes up when only the 1 is left, so the memo records that it takes
# three coins. Later, 3 comes up again with the 3 still on offer. The memo answers for it, and 3 + 3
# is never found.

# %% [markdown]
# ### Exercise: `fast_give_change`
#
# Memoize `give_change` from lesson 04. Each notebook has its own kernel, so copy over any helpers
# that you want to use.


# %% tags=["exercise"]
def fast_give_change(amount, coins):
    """The fewest coins that pay the amount, and a list of them.

    fast_give_change(200, [1, 5, 10, 25, 50]) gives [4, [50, 50, 50, 50]]
    fast_give_change(3, [5]) gives [inf, []]
    """

    ### BEGIN SOLUTION
    @cache
    def best(amount, coins):
        if amount == 0:
            return [0, []]
        if amount < 0 or len(coins) == 0:
            return [inf, []]
        count, handful = best(amount - coins[0], coins)
        lose_it = best(amount, coins[1:])
        if count + 1 < lose_it[0]:
            return [count + 1, [coins[0]] + handful]
        return lose_it

    return best(amount, tuple(coins))
    ### END SOLUTION


# %%
check(fast_give_change)

# %% [markdown] tags=["solution"]
# **Solution.** A memo can hold pairs as easily as numbers. But every hit hands out the very same
# list, so building with `+` now matters. An `append` would alter an answer that is still in the
# memo.

# %% [markdown]
# ## Recap
#
# When a recursion makes many calls on few subproblems, store each answer the first time. The key
# must hold everything that the answer depends on, and every recursive call must go through the
# memo.
#
# ### New words
#
# - **naive**: written in the most direct way.
# - **dictionary**: a store of values, each found by its **key**.
# - **memo**, or **cache**: a store of answers already found. Keeping one is **memoization**.
# - **hit**: finding the answer in the memo.
# - **decorator**: a line such as `@cache`, which wraps the function below it.
# - **default**: the value that an argument has when the caller gives none.
# - **linear**, **polynomial**, **exponential**: three rates of growth, from gentle to steep.

# %%
progress("05_memoization", edition=2)

# %% [markdown]
# Next: [06 · Building a table](06_building_a_table.ipynb)
