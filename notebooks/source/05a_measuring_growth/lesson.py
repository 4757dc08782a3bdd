# %% [markdown]
# # 05a · Measuring growth
#
# Lesson 05 claimed that naive `change` makes more than a hundred million calls to pay 8 dollars.
# Nobody sat and counted them. So how could anybody know?
#
# The trick is to measure small problems, and see how the work *grows*. Then you can tell whether a
# program will finish before lunch, without waiting to find out.
#
# - **You will learn** to measure how work grows, to race two functions, and to name their
#   growth as books do.
# - **You need** `change` and its memo, from [lesson 05](05_memoization.ipynb).
# - **It takes** 45 minutes, without the stretch.

# %%
from math import inf

from wordgames import check, hint, plot_race, predict, progress, race, show, solution, trace

us_coins = [1, 5, 10, 25, 50]

# %% [markdown]
# ## Warm-up
#
# **From lesson 05.** What does the last of these lines give?
#
# ```python
# memo = {}
# memo[3] = 1
# memo[5] = 2
# memo[3] = 4
# memo[3] + memo[5]
# ```

# %%
predict("recall-05a-overwrite", 6)

# %% [markdown]
# **From lesson 02.** `total` adds the first number of a list to the total of the rest, and stops at
# the empty list. How many calls does it make on ten numbers, counting the first?

# %%
predict("recall-05a-chain", 11)

# %% [markdown]
# ## Double it, and see
#
# Seconds depend on the computer, and on what else it is doing. Calls do not, so we will count
# those. Here are naive `change` and its memoized twin once more.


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


# %% [markdown]
# One count tells us little. What matters is how the count changes when the problem grows. So we
# double the amount again and again.

# %%
naive_calls = []
memo_calls = []
for amount in [12, 24, 48, 96]:
    naive_calls.append(trace(change, amount, us_coins).calls)
    memo_calls.append(trace(fast_change, amount, us_coins).calls)

print("naive:   ", naive_calls)
print("memoized:", memo_calls)

# %% [markdown]
# ### Exercise: `growth_factors`
#
# Divide each count by the one before it, and you have its **growth factor**: what that doubling
# multiplied the work by.
#
# Recursion suits this. The first two counts give one factor, and the shortest list has just one
# count. `/` divides.
#
# If you are stuck, run `hint("growth_factors")` in a new cell. `solution("growth_factors")` shows
# the worked answer.


# %% tags=["exercise"]
def growth_factors(counts):
    """Each count after the first, divided by the one before it.

    growth_factors([10, 20, 60]) gives [2.0, 3.0]
    growth_factors([10]) gives []
    """
    ### BEGIN SOLUTION
    if len(counts) == 1:
        return []
    return [counts[1] / counts[0]] + growth_factors(counts[1:])
    ### END SOLUTION


# %%
check(growth_factors)

# %% [markdown] tags=["solution"]
# **Solution.** One count has nothing to be compared with. Otherwise the first two give one factor,
# and the rest of the list gives the others. The second count stays in that rest, since the third is
# divided by it.

# %% [markdown]
# Now try it on our counts. A check that passes counts as `True`, so this waits until yours does.

# %% tags=["reveal"]
if check(growth_factors):
    print("naive:   ", growth_factors(naive_calls))
    print("memoized:", growth_factors(memo_calls))

# %% [markdown]
# ## Three kinds of growth
#
# The memoized version has at most five answers to store for each cent. So twice the amount means about
# twice the work, however far we go. That is **linear** growth.
#
# The naive version's factor climbs, from about 4 to about 8. Twice the amount has room for about
# twice as many of each of the five coins, so the factor will level off at 2 × 2 × 2 × 2 × 2. Growth
# with such a ceiling is called **polynomial**.
#
# Now we can answer the puzzle. Three more doublings take 96 cents to 768, just short of 8 dollars.
# If the factor is only 8 each time, the calls come to this.

# %%
naive_calls[3] * 8 * 8 * 8

# %% [markdown]
# That is over ten million, and it is too low, since the factor is still rising. We have learned
# that it is not worth waiting, without waiting. The stretch finds the exact count.
#
# There is a worse kind of growth. `subset_sum`, from lesson 02a, asks whether some of a list of
# numbers add up to a target. It tries the first number both used and lost, and each time does the
# same with the rest. Give it a target too large to reach, so that it never stops early.
#
# **Predict.** We add just one number to its list. By about what whole number are its calls
# multiplied?

# %%
predict("one-more-number", 2)

# %% [markdown]
# When *adding* to the size *multiplies* the work, the growth is **exponential**. Lesson 03's
# pencils are like that. Every ten more multiply the calls by about six.


# %%
def fewest_boxes(pencils):
    if pencils == 0:
        return 0
    if pencils < 0:
        return inf
    small = 1 + fewest_boxes(pencils - 3)
    large = 1 + fewest_boxes(pencils - 5)
    return min(small, large)


for pencils in [20, 30, 40]:
    print(pencils, "pencils:", trace(fewest_boxes, pencils).calls, "calls")

# %% [markdown]
# `fewest_boxes` tries every *order* of the boxes, where `change` meets each handful only once. So
# naive `change` with a fixed set of coins is slow, but it is not exponential.
#
# ## The race
#
# Fewer calls should mean less time, but let's measure. `race` takes two dictionaries: the functions
# by name, and their arguments by size.
#
# A dictionary can be written out in full, as `{key: value, key: value}`. And `range(20, 141, 20)`
# counts from 20 in twenties, stopping short of 141. An argument can be given by name: here `size=`
# labels the plot.

# %% tags=["timing"]
inputs = {}
for amount in range(20, 141, 20):
    inputs[amount] = (amount, us_coins)

results = race({"naive": change, "memoized": fast_change}, inputs)
plot_race(results, size="amount")

# %% [markdown]
# The memoized line lies flat along the floor, where we cannot see its shape. The cure is a
# **logarithmic scale**, on which equal steps along an axis multiply, instead of adding.

# %% tags=["timing"]
plot_race(results, log=True, size="amount")

# %% [markdown]
# Now both lines can be read, and the steeper is the one with the larger growth factor.
#
# ## The names in books
#
# Books have a shorthand for what we have measured, called **big-O**. Call the size of the problem
# *n*, and write the work in terms of *n*. Keep only the part that grows fastest, and drop any fixed
# multiplier.
#
# The memoized version makes at most about 10 calls for each cent. So its work is O(*n*), which is
# said "order *n*". Now for the naive version, with only two kinds of coin.

# %%
for amount in [20, 40, 80]:
    calls = trace(change, amount, [1, 5]).calls
    print("n:", amount, " calls:", calls, " n * n / 5:", amount * amount / 5)

# %% [markdown]
# The count is *n*²/5, and a smaller part that matters less and less. So this is O(*n*²).
#
# | Written | Called | Twice the size takes | We met it in |
# |:--|:--|:--|:--|
# | O(*n*) | linear | twice the work | memoized `change` |
# | O(*n*²) | **quadratic**, a kind of polynomial | 4 times the work | naive `change`, with two kinds of coin |
# | O(*n*⁵) | polynomial | 32 times the work | naive `change`, with five |
# | O(2ⁿ) | exponential | the work multiplied by itself | `subset_sum`, on *n* numbers |
#
# Big-O describes large problems, and is a ceiling: it says that the work grows no faster than this.
# It does not say how many seconds anything takes.
#
# **Predict.** A function makes 3*n*² + 50*n* calls, and *n* is in the millions. By about what whole
# number are its calls multiplied when *n* doubles?

# %%
predict("fastest-part", 4)

# %% [markdown]
# ## Stretch: a race of your own
#
# Here are the figures behind the race's plots. `pivot` lays them out with a row for each size. Run
# the race again, and your seconds will change a little. The calls never do.

# %% tags=["timing"]
results.pivot(index="size", columns="function", values=["seconds", "calls"])

# %% [markdown]
# Run a race of your own. What happens to the gap with only two kinds of coin? With seven?

# %% tags=["timing"]
show.race_widget({"naive": change, "memoized": fast_change}, us_coins, 60)

# %% [markdown] tags=["solution"]
# With only the 1 and the 5, the gap is much narrower. Add a 2 and a 20 to our five, and it is much
# wider, since far more handfuls lead to each subproblem.

# %% [markdown]
# ## Stretch: the exact count
#
# `trace` gives up long before 8 dollars. But counting calls is itself a job for recursion. Take
# `fewest_boxes`. A base case is one call. Any other is one call, plus all the calls under its first
# branch, plus all those under its second.


# %%
def box_calls(pencils):
    """How many calls fewest_boxes makes, counting the first."""
    if pencils <= 0:
        return 1
    return 1 + box_calls(pencils - 3) + box_calls(pencils - 5)


print(box_calls(20), trace(fewest_boxes, 20).calls)

# %% [markdown]
# The trace agrees. The counter has the same branches as the function that it counts, and only what
# it returns is different. Now do the same for `change`.
#
# **Predict.** How many calls does `change(2, [5])` make, counting the first?

# %%
predict("too-big-calls", 2)

# %% [markdown]
# ### Exercise: `change_calls`
#
# Copy the body of `change`, and go through its four returns in turn. At each, ask how many calls
# have been made, this one included. Do not use `trace`.


# %% tags=["exercise"]
def change_calls(amount, coins):
    """How many calls naive change makes, counting the first.

    change_calls(0, [1, 2]) gives 1
    change_calls(3, [1, 2]) gives 13
    """
    ### BEGIN SOLUTION
    if amount == 0 or len(coins) == 0:
        return 1
    if coins[0] > amount:
        return 1 + change_calls(amount, coins[1:])
    use_it = change_calls(amount - coins[0], coins)
    lose_it = change_calls(amount, coins[1:])
    return 1 + use_it + lose_it
    ### END SOLUTION


# %%
check(change_calls)

# %% [markdown] tags=["solution"]
# **Solution.** Every return counts 1 for the call that we are in. Where there is a choice, both
# branches run, whichever wins. So their counts are added, and `min` has no part to play.

# %% [markdown]
# ### Exercise: `fast_change_calls`
#
# Your `change_calls` makes as many calls as it counts, so it cannot settle the 8 dollars exactly.
# But it meets the same subproblems again and again, and you know the cure for that.
#
# Memoize it with a dictionary. When the check passes, and not before, try it on 800 cents in a new
# cell.


# %% tags=["exercise"]
def fast_change_calls(amount, coins):
    """How many calls naive change would make, found quickly.

    fast_change_calls(48, [1, 5, 10, 25, 50]) gives 2878
    """
    ### BEGIN SOLUTION
    memo = {}

    def calls(amount, coins):
        if amount == 0 or len(coins) == 0:
            return 1
        key = (amount, tuple(coins))
        if key not in memo:
            count = 1 + calls(amount, coins[1:])
            if coins[0] <= amount:
                count = count + calls(amount - coins[0], coins)
            memo[key] = count
        return memo[key]

    return calls(amount, coins)
    ### END SOLUTION


# %%
check(fast_change_calls)

# %% [markdown] tags=["solution"]
# **Solution.** A hit still returns the full count for its branch, so we count calls that we never
# make. That is how lesson 05 knew.

# %% tags=["solution"]
fast_change_calls(800, us_coins)

# %% [markdown]
# ## Recap
#
# To judge a method, count its work on a few small problems, and see what doubling the size does. A
# factor of 2 is linear. A larger factor that levels off is polynomial. One with no ceiling warns of
# exponential growth. Big-O gives each of these a short name.
#
# ### New words
#
# - **growth factor**: what the work is multiplied by when the problem grows.
# - **linear**: twice the size takes about twice the work.
# - **polynomial**: doubling the size multiplies the work by no more than some fixed number.
# - **exponential**: adding to the size multiplies the work.
# - **quadratic**: twice the size takes about four times the work.
# - **big-O**: a ceiling on growth, such as O(*n*²), that leaves out multipliers and smaller parts.
# - **logarithmic scale**: an axis on which equal steps multiply.

# %%
from wordgames import progress

progress("05a_measuring_growth")
