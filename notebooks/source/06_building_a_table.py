# %% [markdown]
# # 06 · Building a table
#
# Memoized change-making solves each subproblem only once, so 50 dollars ought to be easy. Yet if
# you ask it for 5,000 cents, it gives no answer at all. It crashes.
#
# It is not short of time. What else can a recursion run out of, and how can we do without it?
#
# - **You will learn** to turn a recursion upside down, into a loop that fills a table.
# - **You need** memoization, from [lesson 05](05_memoization.ipynb).
# - **It takes** 50 minutes.

# %%
from functools import cache
from math import inf

from wordgames import check, hint, plot_race, predict, progress, race, show, trace

us_coins = [1, 5, 10, 25, 50]

# %% [markdown]
# ## Too deep
#
# Here is the memoized function, in its short form.


# %%
def fast_change(amount, coins):
    """The fewest coins that pay the amount, or inf if none do."""

    @cache
    def best(amount, coins):
        if amount == 0:
            return 0
        if amount < 0 or len(coins) == 0:
            return inf
        use_it = 1 + best(amount - coins[0], coins)
        lose_it = best(amount, coins[1:])
        return min(use_it, lose_it)

    return best(amount, tuple(coins))


fast_change(200, us_coins)

# %% [markdown]
# Now for 5,000. We expect an error, so we put the call under `try`. If the error named after
# `except` happens, Python runs those lines instead of stopping the notebook.

# %%
try:
    print(fast_change(5000, us_coins))
except RecursionError:
    print("RecursionError: too many calls were waiting at once")

# %% [markdown]
# The first thing it does is use a 1, so 5,000 waits for 4,999, which waits for 4,998. Nothing gets
# into the memo until that chain reaches 0.
#
# Python allows only so many waiting calls on the stack. Going past that limit is a **stack
# overflow**. A memo cuts down the number of calls, but not how deep they go.
#
# ## Small answers first
#
# Look at the order in which the answers would have arrived: first 0, then 1, then 2. The long trip
# down achieved nothing, except to find the bottom. We know where the bottom is, so let's start
# there.
#
# We keep the answers in a list, called a **table**, where `table[n]` is the fewest coins that pay
# `n`. Here is the table for the coins `[1, 4, 5]`, as far as amount 7.

# %%
show.table([0, 1, 2, 3, 1, 1, 2, 3, None])

# %% [markdown]
# To fill in the next entry, ask which coin is handed over *last*. Before that coin, a smaller
# amount had been paid, and the table already says how to pay that best.
#
# Take amount 7. If the last coin is a 1, we came from amount 6. If it is a 4, from amount 3. If it
# is a 5, from amount 2. Those entries are 2, 3 and 2. The best is 2, and the last coin makes it 3.
#
# **Predict.** Do the same for amount 8. What goes in the empty place?

# %%
predict("next-entry", 2)  # student: predict("next-entry", ...)

# %% [markdown]
# ## Filling the table
#
# In code, that is a loop over the amounts, and inside it a loop over the coins. `range(1, 7)`
# counts from 1 up to 6, stopping just short of its second number, which is why we add 1. Plain
# `range(7)` starts from 0.


# %%
def change_table(amount, coins):
    """The fewest coins for every amount from 0 up to this one."""
    table = [0]
    for total in range(1, amount + 1):
        fewest = inf
        for coin in coins:
            if coin <= total:
                fewest = min(fewest, 1 + table[total - coin])
        table.append(fewest)
    return table


show.table(change_table(12, [3, 5]))

# %% [markdown]
# The base case has become the first entry, and the recursive call has become a look at an earlier
# entry. `inf` does its old job, marking the amounts that cannot be paid.
#
# The answer to the original question is simply the last entry.


# %%
def table_change(amount, coins):
    """The fewest coins that pay the amount, or inf if none do."""
    return change_table(amount, coins)[amount]


table_change(5000, us_coins)

# %% [markdown]
# Memoization works **top-down**, from the question towards the base cases. A table works
# **bottom-up**. Both solve each subproblem once and keep the answer, and that idea is called
# **dynamic programming**.
#
# **Predict.** In `change_table(100, us_coins)`, how many times does the line `if coin <= total:`
# run?

# %%
predict("table-turns", 500)  # student: predict("table-turns", ...)

# %% [markdown]
# ### Exercise: `payable_table`
#
# The same loops can fill a table of `True` and `False`, saying which amounts can be paid at all.
# Fill in the two gaps.


# %% tags=["exercise"]
def payable_table(amount, coins):
    """For every amount from 0 up to this one, whether it can be paid.

    payable_table(4, [2, 3]) gives [True, False, True, True, True]
    """
    table = [True]  # student: table = [...]
    for total in range(1, amount + 1):
        payable = False
        for coin in coins:
            if coin <= total:
                payable = payable or table[total - coin]  # student: payable = payable or ...
        table.append(payable)
    return table


# %%
check(payable_table)

# %% [markdown] tags=["solution"]
# **Solution.** Amount 0 can always be paid, with no coins. Any other total can be paid if some coin
# leads back to a total that can. `or` has taken the place of `min`, and `False` the place of `inf`.

# %% [markdown]
# ## Walking back
#
# The table holds only counts, but the coins can be recovered from it. Start at the last entry, and
# look for a coin that leads to an entry exactly one smaller. That coin is part of a best handful.
#
# Press play on the widget. It fills the table from left to right, and then walks back to 0.

# %%
show.table_widget(10, [1, 3, 4])

# %% [markdown]
# We cannot know in advance how many steps the walk will take. For that there is the **while loop**,
# which repeats for as long as its test is true. This one takes steps of 4 while it can.

# %%
amount = 10
while amount >= 4:
    amount = amount - 4
    print(amount)

# %% [markdown]
# ### Exercise: `coins_from_table`
#
# Write the walk. You are given a finished table, and its last entry is never `inf`. Any best
# handful is right, in any order.


# %% tags=["exercise"]
def coins_from_table(table, coins):
    """A best handful for the last amount in the table.

    coins_from_table([0, 1, 2, 1, 1, 2, 2], [1, 3, 4]) gives [3, 3]
    """
    ### BEGIN SOLUTION
    amount = len(table) - 1
    handful = []
    while amount > 0:
        for coin in coins:
            if coin <= amount and table[amount - coin] == table[amount] - 1:
                handful.append(coin)
                amount = amount - coin
    return handful
    ### END SOLUTION


# %%
check(coins_from_table)

# %% [markdown] tags=["solution"]
# **Solution.** Every entry was made by adding 1 to an earlier one, so a good coin always exists,
# and the walk never has to turn back. The test `coin <= amount` must come first. Without it the
# index could be negative, and Python would read from the far end of the table.

# %% [markdown]
# ## Three versions raced
#
# We now have three ways to get the same number. Here is the naive one again, so that it can take
# part.


# %%
def change(amount, coins):
    if amount == 0:
        return 0
    if amount < 0 or len(coins) == 0:
        return inf
    use_it = 1 + change(amount - coins[0], coins)
    lose_it = change(amount, coins[1:])
    return min(use_it, lose_it)


# %% [markdown]
# Their speeds are so different that two lines would lie flat along the floor. So we use a
# **logarithmic scale**, on which equal steps along an axis multiply, instead of adding.

# %% tags=["timing"]
inputs = {}
for amount in [30, 60, 90, 140, 450, 2000, 5000]:
    inputs[amount] = (amount, us_coins)

versions = {"naive": change, "memoized": fast_change, "table": table_change}
results = race(versions, inputs)
plot_race(results, log=True, size="amount")

# %% [markdown]
# Two of the lines stop early, for different reasons: one version runs out of time, and the other
# runs out of stack. The table's calls stay level because its work is done in loops, so judge it by
# seconds.
#
# The table is not always best. It fills in every amount, needed or not. With coins of 1,000 and
# 5,000, nearly all of that work would be wasted, while the recursion would visit only multiples of
# 1,000.
#
# ## Exercises
#
# ### Bug hunt: `table_ways`
#
# This function should count the different handfuls that pay an amount. `[0] * amount` is a list of
# that many zeros, and `+=` adds to what is already there.
#
# There are no calls to trace here. Work a small case on paper, such as 3 from `[1, 2]`, and ask
# what it is really counting.


# %% tags=["exercise"]
def table_ways(amount, coins):
    """How many handfuls pay the amount. No coin is listed twice.

    table_ways(3, [1, 2]) gives 2
    """
    table = [1] + [0] * amount
    for coin in coins:  # student: for total in range(1, amount + 1):
        for total in range(1, amount + 1):  # student: for coin in coins:
            if coin <= total:
                table[total] += table[total - coin]
    return table[amount]


table_ways(3, [1, 2])

# %%
check(table_ways)

# %% [markdown] tags=["solution"]
# **Solution.** Asking which coin comes last treats 1 + 2 and 2 + 1 as different. That did no harm
# under `min`, but it spoils a count. With the coins in the outer loop, we finish with each kind
# before starting the next. That is "lose it" again: a coin that has been left behind never comes
# back.

# %% [markdown]
# ### Exercise: `largest_unpayable`
#
# A snack comes in boxes of 6, 9 and 20. You can buy 15, but not 16. What is the largest number that
# you cannot buy? Search up to a limit, and use any function from this lesson.


# %% tags=["exercise"]
def largest_unpayable(limit, coins):
    """The largest amount that cannot be paid, or 0 if there is none.

    Search up to and including the limit.

    largest_unpayable(20, [3, 5]) gives 7
    largest_unpayable(20, [1]) gives 0
    """
    ### BEGIN SOLUTION
    table = change_table(limit, coins)
    largest = 0
    for amount in range(limit + 1):
        if table[amount] == inf:
            largest = amount
    return largest
    ### END SOLUTION


largest_unpayable(100, [6, 9, 20])

# %%
check(largest_unpayable)

# %% [markdown] tags=["solution"]
# **Solution.** One table answers the question for every amount at once, so we need only read along
# it. For the boxes the answer is 43. The next six numbers can all be bought, and from those, extra
# boxes of 6 reach everything beyond.

# %% [markdown]
# ## Recap
#
# If you can list the subproblems from small to large, you can solve them in that order with a loop,
# and no call ever waits. Base cases become first entries, and recursive calls become looks at the
# table. To recover the choices, walk back from the end.
#
# ### New words
#
# - **stack overflow**: more waiting calls than Python allows.
# - **table**: a list of answers, one for each subproblem.
# - **top-down**, **bottom-up**: starting from the question, or from the base cases.
# - **dynamic programming**: solving each subproblem once and keeping its answer.
# - **while loop**: lines that repeat for as long as a test is true.
# - **logarithmic scale**: an axis on which equal steps multiply.

# %%
progress("06_building_a_table", edition=2)

# %% [markdown]
# Next: [07 · The best word](07_best_word.ipynb)
