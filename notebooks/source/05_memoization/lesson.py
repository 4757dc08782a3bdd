# %% [markdown]
# # 05 · Memoization
#
# Our `change` function pays 48 cents in a blink. Ask it for 8 dollars, in the same five coins, and
# it makes more than a hundred million calls. A cashier would have finished long before.
#
# What is it doing with all that time? The answer leads to a cure that takes only a few lines.
#
# - **You will learn** to see repeated work, and to avoid it with a dictionary.
# - **You need** [lesson 03](03_use_it_or_lose_it.ipynb), and tuples from
#   [lesson 04](04_giving_change.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from math import inf

from wordgames import check, hint, predict, progress, show, solution, trace

us_coins = [1, 5, 10, 25, 50]

# %% [markdown]
# ## Warm-up
#
# **From lesson 04.** After `count, handful = [2, [5, 1]]`, what is `count + handful[0]`?

# %%
predict("recall-05-unpack", 7)

# %% [markdown]
# **From lesson 03.** `change(amount, coins)` gives the fewest coins that pay the amount. What is
# `change(12, [1, 6, 10])`?

# %%
predict("recall-05-fewest", 2)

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
predict("same-call-twice", 2)

# %% [markdown]
# Different choices can lead to the same subproblem. How often does that happen? If we keep a trace
# in a variable, its `.calls` says how many calls were made, and its `.distinct` how many different
# ones there were.

# %%
for amount in [12, 24, 48, 96]:
    tree = trace(change, amount, us_coins)
    print(amount, "cents:", tree.calls, "calls,", tree.distinct, "different")

# %% [markdown]
# By 96, nearly every call is working out something that has been worked out before. That is where
# the time goes.
#
# Try a few hundred cents, and `trace` gives up, as it does on any run that is too long or too deep.
# Its counts then say "at least".
#
# ## A sibling problem
#
# A subproblem of `change` has two parts, an amount and a list. The cure is easier to see where
# there is only one, so we will try it first on lesson 03's pencils. Then you will carry it over.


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


# %% [markdown]
# It has the same illness. A box of 3 and then a box of 5 leave the same subproblem as a 5 and then
# a 3, and it is solved afresh each time.
#
# ## Write it down
#
# A person would keep notes. Python keeps them in a **dictionary**, which stores a value under a
# **key** and finds it again quickly. `{}` is an empty one, and `in` tests for a key.

# %%
notes = {}
notes["quiz"] = 22
print(notes["quiz"], "quiz" in notes, "jazz" not in notes)

# %% [markdown]
# A dictionary of answers already found is called a **memo**, and using one is **memoization**. Here
# the key is the number of pencils. We work an answer out only if the memo does not have it yet.


# %%
def memo_boxes(pencils, memo):
    if pencils == 0:
        return 0
    if pencils < 0:
        return inf
    if pencils not in memo:
        small = 1 + memo_boxes(pencils - 3, memo)
        large = 1 + memo_boxes(pencils - 5, memo)
        memo[pencils] = min(small, large)
    return memo[pencils]


notes = {}
print(memo_boxes(9, notes), notes)

# %% [markdown]
# Every call's `memo` is a name for the very same dictionary, so what one writes, the others can
# read. Here, for once, we change an argument on purpose. Finding an answer there is called a
# **hit**. Another word for a memo is a **cache**.
#
# Here are the two call trees together. They meet the same subproblems. But at each hit, a whole
# branch of the naive tree is missing from the memoized one.

# %%
show.side_by_side(trace(fewest_boxes, 14), trace(memo_boxes, 14, {}))

# %% [markdown]
# ## Where the memo lives
#
# Whoever wants some boxes should not have to bring a dictionary. So we make the memo in an outer
# function, and move the recursion into a helper that can see it.


# %%
def fast_boxes(pencils):
    """The same answers as fewest_boxes, each worked out once."""
    memo = {}

    def best(left):
        if left == 0:
            return 0
        if left < 0:
            return inf
        if left not in memo:
            memo[left] = min(1 + best(left - 3), 1 + best(left - 5))
        return memo[left]

    return best(pencils)


fast_boxes(500)

# %% [markdown]
# Notice that the helper calls `best`, and never `fast_boxes`. Each call of `fast_boxes` starts an
# empty memo, which would know nothing.
#
# ### Exercise: `fast_stairs`
#
# Try the pattern once with most of it written. You climb a staircase one or two steps at a time, so
# three steps can be climbed in three ways: 1 + 1 + 1, 1 + 2, or 2 + 1.
#
# Your last move starts from one step below the top, or from two below. So add the ways of getting
# to each of those. Fill in the two gaps.
#
# If you are stuck, run `hint("fast_stairs")` in a new cell. `solution("fast_stairs")` shows the
# worked answer.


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
# **Solution.** There is no `1 +`, because we are counting climbs and not moves.
#
# Both calls go to `ways`. Calling `fast_stairs` instead would be right but slow, since each call
# would start a new memo.

# %% [markdown]
# ## A memo for change
#
# The key must say which subproblem this is. If two calls have the same key, the second will be
# given the answer of the first.
#
# **Predict.** What must the key for `change` hold: the `"amount"`, the `"coins"`, or `"both"`?

# %%
predict("memo-key", "both")

# %% [markdown]
# A key is not allowed to change, which rules out lists. A tuple will do. It is written with round
# brackets, it can hold anything that could be a key, and `tuple` makes one from a list.

# %%
notes = {}
key = ("quiz", tuple([10, 1, 1, 10]))
notes[key] = 22
notes

# %% [markdown]
# ### Exercise: `fast_change`
#
# Build it in two steps, and run the check after each.
#
# 1. Copy `change` inside, as a helper with a name of its own, and call it. The check should say
#    that this is right, but takes too many calls.
# 2. Add the memo. After the base cases, make the key. If the memo lacks it, store the answer there,
#    whether the coin fits or not. Last of all, return what the memo holds.


# %% tags=["exercise"]
def fast_change(amount, coins):
    """The same answers as change, with each subproblem solved once.

    fast_change(48, [1, 5, 10, 25, 50]) gives 6
    """
    ### BEGIN SOLUTION
    memo = {}

    def best(amount, coins):
        if amount == 0:
            return 0
        if len(coins) == 0:
            return inf
        key = (amount, tuple(coins))
        if key not in memo:
            if coins[0] > amount:
                memo[key] = best(amount, coins[1:])
            else:
                use_it = 1 + best(amount - coins[0], coins)
                lose_it = best(amount, coins[1:])
                memo[key] = min(use_it, lose_it)
        return memo[key]

    return best(amount, coins)
    ### END SOLUTION


# %%
# Your own cases first: no way to pay, and then the same amount with
# other coins, which a memo must not mix up.
assert fast_change(6, [4]) == inf  # student: # assert fast_change(..., [...]) == ...
assert fast_change(6, [3]) == 2  # student:

# %%
check(fast_change)

# %% [markdown] tags=["solution"]
# **Solution.** The choices are those of `change`. What used to be returned is now stored, and one
# `return` at the end reads it back. The key holds the coins too, since the same amount can have a
# worse answer once a coin is lost.

# %% [markdown]
# What about the 8 dollars? There are 800 amounts to pay, and 5 lists of coins to pay them with. So
# the memo never holds more than 4,000 answers, and each costs at most two calls.
#
# That is about 8,000 calls at the most, in place of a hundred million. Both versions go too deep on
# 8 dollars for `trace` to follow. So once your function passes, see what it saves on 48 cents.

# %% tags=["reveal"]
amount = 48
print("naive:", trace(change, amount, us_coins).calls)
yours = trace(fast_change, amount, us_coins)
if yours.first_wrong:
    print("yours: not right yet, so there is nothing to compare")
else:
    print("yours:", yours.calls)

# %% [markdown]
# ## Let Python keep the memo
#
# The lines about the memo are the same in every memoized function, so Python offers to write them.
# Put `@cache` above a `def`, and the arguments become the key. So none of them may be a list.

# %%
from functools import cache


@cache
def short_boxes(pencils):
    if pencils == 0:
        return 0
    if pencils < 0:
        return inf
    return min(1 + short_boxes(pencils - 3), 1 + short_boxes(pencils - 5))


short_boxes(100)

# %% [markdown]
# A line like `@cache` is a **decorator**. It is short for `short_boxes = cache(short_boxes)`, so
# the name now means the remembering version, even inside the function. It works on a helper too.
#
# This cache lasts from one problem to the next. That is safe, because its key holds everything that
# the answer depends on.
#
# ## Stretch
#
# **Predict.** We write `quick = cache(change)`, and then call `quick(48, (1, 5, 10, 25, 50))`.
# Compared with the naive version, how many calls does `change` make: `"none"`, `"fewer"` or
# `"same"`?

# %%
predict("outer-cache", "same")

# %% [markdown]
# ### Bug hunt: `cached_change`
#
# This version does without a helper. In its first line, `memo={}` gives `memo` a **default**: the
# value to use when the caller supplies none. Python makes a default once, when the `def` runs.
#
# Like `fewest_boxes`, it lets the amount go below 0 and calls that a dead end, which is fine. Yet
# of the two answers below, only the first is right.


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


print(cached_change(6, [3, 4]), cached_change(6, [1, 2]))

# %%
check(cached_change)

# %% [markdown] tags=["solution"]
# **Solution.** The default memo outlives each problem, and the key could not tell `[3, 4]` from
# `[1, 2]`. Either fault alone would be harmless. Here we put the coins in the key. Starting a new
# memo for each problem, as `fast_change` does, mends it too.

# %% [markdown]
# ### Exercise: `fast_count_ways`
#
# Count the different handfuls that pay an amount, as in lesson 03a, but quickly. Order
# does not matter, and the empty handful is the one way to pay 0.
#
# Use a dictionary, or `@cache` on a helper that takes the coins as a tuple. A tuple slices just as
# a list does.


# %% tags=["exercise"]
def fast_count_ways(amount, coins):
    """How many handfuls pay the amount. No coin is listed twice.

    fast_count_ways(4, [1, 2]) gives 3
    fast_count_ways(50, [1, 5, 10, 25, 50]) gives 50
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
# ### Break it: `break_forgetful_change`
#
# This version starts a new memo for each problem, but uses the amount alone as its key. It is right
# surprisingly often. Here we try it on `range(30)`, the amounts from 0 to 29. `!=` means
# "is not equal to".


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
# that you want to use. As before, when the count is `inf` the list does not matter.


# %% tags=["exercise"]
def fast_give_change(amount, coins):
    """The fewest coins that pay the amount, and a list of them.

    fast_give_change(48, [1, 7, 24, 42]) gives [2, [24, 24]]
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

# %%
from wordgames import progress

progress("05_memoization")
