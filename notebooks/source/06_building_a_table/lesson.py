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
# - **It takes** 50 minutes, without the stretch.

# %%
from math import inf

from wordgames import check, hint, plot_race, predict, progress, race, show, solution, trace

us_coins = [1, 5, 10, 25, 50]

# %% [markdown]
# ## Warm-up
#
# **From lesson 05.** A function `square(n)` has `@cache` above it. We call it with 3, then 4, then
# 3, then 3. How many times does its body run?

# %%
predict("recall-06-hits", 2)

# %% [markdown]
# **From lesson 03.** `inf` stands for a dead end. What is `min(1 + inf, 1 + 4)`?

# %%
predict("recall-06-dead-end", 5)

# %% [markdown]
# ## Too deep
#
# Here is the memoized function from lesson 05.


# %%
def fast_change(amount, coins):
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
# We will try it on the pencils, in their boxes of 3 and 5. We keep the answers in a list, called a
# **table**, where `table[n]` is the fewest boxes for `n` pencils. Here it is as far as 7.

# %%
show.table([0, inf, inf, 1, inf, 1, 2, inf, None])

# %% [markdown]
# To fill in 8, ask which box comes *last*. If it is a 3, we had 5 pencils before it. If it is a 5,
# we had 3. Both those entries are 1, and the last box makes 2.
#
# To do that for each number in turn, we need `range`. It counts from its first number, and stops
# just short of its second.

# %%
list(range(1, 7))


# %%
def boxes_table(limit):
    """The fewest boxes for every number of pencils from 0 to the limit."""
    table = [0]
    for pencils in range(1, limit + 1):
        fewest = inf
        if pencils >= 3:
            fewest = min(fewest, 1 + table[pencils - 3])
        if pencils >= 5:
            fewest = min(fewest, 1 + table[pencils - 5])
        table.append(fewest)
    return table


trace(boxes_table, 8)

# %% [markdown]
# Step through, and watch the table grow. The base case has become the first entry, and each
# recursive call has become a look at an earlier entry. No call ever waits.
#
# The two `if` lines matter. Python reads a negative place from the far end of a list, so
# `table[-1]` is the last entry. A box that was too big would give a wrong answer, and perhaps no
# error.
#
# ## Filling the table
#
# Now for coins, where `table[n]` is the fewest that pay `n`. Here is the table for `[1, 4, 5]`, as
# far as amount 7.

# %%
show.table([0, 1, 2, 3, 1, 1, 2, 3, None])

# %% [markdown]
# **Predict.** Try each of the three coins as the last one. What goes in the empty place, for amount
# 8?

# %%
predict("next-entry", 2)

# %% [markdown]
# ### Exercise: `next_entry`
#
# Write down what you just did. The table starts at 0, so the amount to fill in is `len(table)`.
# Where `boxes_table` has an `if` for each box, you need a loop over the coins.
#
# If you are stuck, run `hint("next_entry")` in a new cell. `solution("next_entry")` shows the
# worked answer.


# %% tags=["exercise"]
def next_entry(table, coins):
    """The entry that should come next. The table is left as it is.

    next_entry([0, 1, 2], [1, 3]) gives 1
    next_entry([0], [2]) gives inf
    """
    ### BEGIN SOLUTION
    amount = len(table)
    fewest = inf
    for coin in coins:
        if coin <= amount:
            fewest = min(fewest, 1 + table[amount - coin])
    return fewest
    ### END SOLUTION


# %%
check(next_entry)

# %% [markdown] tags=["solution"]
# **Solution.** Each coin that fits leads back to an earlier entry, and adds 1 to it. Starting from
# `inf` means that any real count wins, and that `inf` is left if no coin helps.

# %% [markdown]
# ### Exercise: `change_table`
#
# Now the whole table. Start with the base case as its only entry, and let your `next_entry` supply
# the others, one at a time.


# %% tags=["exercise"]
def change_table(amount, coins):
    """The fewest coins for every amount from 0 up to this one.

    change_table(4, [2, 3]) gives [0, inf, 1, 1, 2]
    """
    ### BEGIN SOLUTION
    table = [0]
    for _ in range(amount):
        table.append(next_entry(table, coins))
    return table
    ### END SOLUTION


# %%
# Your own cases first: amount 0, and a table with an inf in it.
assert change_table(0, [2]) == [0]  # student: # assert change_table(..., [...]) == [...]
assert change_table(3, [2]) == [0, inf, 1, inf]  # student:

# %%
check(change_table)

# %% [markdown] tags=["solution"]
# **Solution.** Amount 0 takes no coins, and each turn of the loop adds one entry. `range(amount)`
# starts from 0, so it gives that many turns. A loop variable that is never used is often called
# `_`.

# %% [markdown]
# The answer for 50 dollars is now just the last entry of a long list. Once your function passes,
# try `change_table(5000, us_coins)[-1]` in a new cell.
#
# Memoization works **top-down**, from the question towards the base cases. A table works
# **bottom-up**. Both solve each subproblem once and keep the answer, and that idea is called
# **dynamic programming**.
#
# **Predict.** We fill the table up to 100, with the five American coins. How many times in all do
# we ask whether a coin fits?

# %%
predict("table-turns", 500)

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
# Here is the walk for the pencils. If a box of 3 does not lead to an entry that is one smaller,
# then a box of 5 must.
#
# `a and b` is true only when both are. If `a` is false, Python does not even look at `b`, so here
# it never reads a negative place.


# %%
def boxes_from_table(table):
    """The boxes for the last entry, which must not be inf."""
    pencils = len(table) - 1
    boxes = []
    while pencils > 0:
        box = 5
        if pencils >= 3 and table[pencils - 3] == table[pencils] - 1:
            box = 3
        boxes.append(box)
        pencils = pencils - box
    return boxes


boxes_from_table(boxes_table(19))

# %% [markdown]
# ### Exercise: `coins_from_table`
#
# Write the walk for coins. A coin is *good* if it fits, and leads to an entry that is one smaller.
#
# Inside the while loop, put a for loop over the coins. Whenever it meets a good one, add that to
# the handful and take it off the amount, there and then. The loops carry on from the new amount.
#
# The table's last entry is never `inf`, and any best handful is right, in any order.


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
# ## Stretch
#
# ### Exercise: `payable_table`
#
# A table can hold `True` and `False`, saying which amounts can be paid at all. Here `payable`
# starts as `False`, and `or` turns it `True` as soon as one coin works. Fill in the two gaps.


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
# ### Bug hunt: `table_ways`
#
# A table can also count the different handfuls that pay each amount. For the amounts 0 to 3, with
# no coins at all, the counts are `[1, 0, 0, 0]`, since only 0 can be paid.
#
# Allow 1s, and each entry in turn gains the entry one place back: `[1, 1, 1, 1]`. Allow 2s as well,
# and each gains the entry two places back: `[1, 1, 2, 2]`.
#
# This function was meant to do that. In it, `[0] * amount` is a list of that many zeros, and `+=`
# adds to what is already there. Trace it in a new cell, and compare.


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
# you cannot buy? Search up to a limit, with either of your tables.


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
# ### Memo against table
#
# Which is quicker? Here are the pencils both ways, raced on a logarithmic scale.


# %%
def fast_boxes(pencils):
    memo = {0: 0}

    def best(left):
        if left < 0:
            return inf
        if left not in memo:
            memo[left] = min(1 + best(left - 3), 1 + best(left - 5))
        return memo[left]

    return best(pencils)


def table_boxes(pencils):
    return boxes_table(pencils)[pencils]


# %% tags=["timing"]
inputs = {}
for pencils in [100, 200, 400, 800, 1600, 20000]:
    inputs[pencils] = (pencils,)  # The comma makes a tuple of one argument.

results = race({"memoized": fast_boxes, "table": table_boxes}, inputs)
plot_race(results, log=True, size="pencils")

# %% [markdown]
# One line stops early, where the stack runs out. The table does its work in loops, not in calls, so
# judge it by seconds.
#
# The table is not always best. It fills in every amount, needed or not. With coins of 1,000 and
# 5,000, nearly all of that work would be wasted, while the recursion would visit only multiples of
# 1,000.
#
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

# %%
from wordgames import progress

progress("06_building_a_table")
