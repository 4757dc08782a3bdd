# %% [markdown]
# # 08 · When greedy fails
#
# No cashier fills in a table. They take the biggest coin that fits, again and again, and with
# American coins they always hand over the fewest. Yet in lesson 03 that same rule went badly wrong.
#
# Is it luck that real coins are so kind? Suppose the mint added a 20 cent piece. Would cashiers
# still be right?
#
# - **You will learn** to write a quick rule, and to test it against a sure one.
# - **You need** while loops and tables, from [lesson 06](06_building_a_table.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from math import inf

from wordgames import change, check, hint, predict, progress, show, solution, trace

us_coins = [1, 5, 10, 25, 50]

# %% [markdown]
# ## Warm-up
#
# **From lesson 06.** What is `amount` after this loop?
#
# ```python
# amount = 23
# while amount >= 10:
#     amount = amount - 10
# ```

# %%
predict("recall-08-while", 3)

# %% [markdown]
# **From lesson 03.** `change(amount, coins)` gives the fewest coins that pay the amount. What is
# `change(15, [1, 5, 11])`?

# %%
predict("recall-08-fewest", 3)

# %% [markdown]
# ## A sibling problem
#
# A **greedy** method makes the choice that looks best now, and never goes back on it. It never
# tries the other way, so it follows one path instead of a whole tree.
#
# Roman numerals are written greedily. Take the largest symbol that fits, for as long as it fits,
# and then move on to the next. These are enough for numbers below 40.

# %%
numerals = [["X", 10], ["IX", 9], ["V", 5], ["IV", 4], ["I", 1]]


def roman(number):
    """A number below 40, in Roman numerals."""
    text = ""
    for pair in numerals:
        symbol, value = pair
        while value <= number:
            text = text + symbol
            number = number - value
    return text


trace(roman, 26)

# %% [markdown]
# Step through. The while loop runs twice for X, and not at all for IX. The method depends on the
# symbols being listed from the largest down.
#
# ## The cashier's rule
#
# A cashier does the same with coins. We want `greedy_count(amount, coins)`, the number that they
# hand over. If something is left to pay and no coin fits, they are stuck, and the answer is `inf`.
#
# **Predict.** What is `greedy_count(6, [3, 4])`?

# %%
predict("greedy-stuck", inf)

# %% [markdown]
# **Predict.** The mint runs out of nickels. What is `greedy_count(30, [1, 10, 25])`?

# %%
predict("no-nickel", 6)

# %% [markdown]
# ### Exercise: `pay_with`
#
# Start with one kind of coin. Hand it over for as long as it fits, and report both how many went
# and what is left to pay.
#
# If you are stuck, run `hint("pay_with")` in a new cell. `solution("pay_with")` shows the worked
# answer.


# %% tags=["exercise"]
def pay_with(amount, coin):
    """How many of this coin fit in the amount, and what is then left.

    pay_with(48, 10) gives [4, 8]
    pay_with(3, 5) gives [0, 3]
    """
    ### BEGIN SOLUTION
    count = 0
    while coin <= amount:
        amount = amount - coin
        count = count + 1
    return [count, amount]
    ### END SOLUTION


# %%
check(pay_with)

# %% [markdown] tags=["solution"]
# **Solution.** This is the inner loop of `roman`, with a count in place of the text. Python can
# also do it with no loop: `amount // coin` is how many fit, and `amount % coin` is what is left.

# %% [markdown]
# ### Exercise: `greedy_count`
#
# Now do that for each kind in turn. The coins may come in any order, but
# `sorted(coins, reverse=True)` makes a new list of them, from the largest to the smallest.


# %% tags=["exercise"]
def greedy_count(amount, coins):
    """How many coins the cashier hands over, or inf if stuck.

    greedy_count(48, [1, 5, 10, 25, 50]) gives 6
    greedy_count(3, [2]) gives inf
    """
    ### BEGIN SOLUTION
    total = 0
    for coin in sorted(coins, reverse=True):
        count, amount = pay_with(amount, coin)
        total = total + count
    if amount > 0:
        return inf
    return total
    ### END SOLUTION


# %%
# Your own cases first: coins in no order, and a cashier who gets
# stuck.
assert greedy_count(6, [3, 1, 4]) == 3  # student: # assert greedy_count(..., [...]) == ...
assert greedy_count(6, [3, 4]) == inf  # student:

# %%
check(greedy_count)

# %% [markdown] tags=["solution"]
# **Solution.** What one coin leaves is the amount for the next. Only when every kind has had its
# turn can we tell that the cashier is stuck, so that test comes after the loop.

# %% [markdown]
# ## The hunt
#
# The package's `change`, which we have imported, is always **optimal**: no other answer is better.
# We will use it as the judge.
#
# An input on which a rule fails is a **counterexample**. A thousand successes do not prove that a
# rule is right, but one counterexample proves that it is wrong.
#
# ### Break it: `beat_greedy`
#
# The new coins are 1, 5, 10, 20 and 25. Think first about where greedy might stumble, and test your
# idea with the slider. Then return an amount that it pays with too many coins.

# %%
show.greedy_widget(30, [1, 5, 10, 20, 25])


# %% tags=["exercise"]
def beat_greedy():
    """An amount that greedy pays badly with [1, 5, 10, 20, 25]."""
    ### BEGIN SOLUTION
    return 40
    ### END SOLUTION


# %%
check(beat_greedy)

# %% [markdown] tags=["solution"]
# **Solution.** For 40, greedy takes 25, 10 and 5, where two 20s would do. The new coin makes no
# amount harder to pay. It only opens a shortcut that greedy walks past.

# %% [markdown]
# ### Exercise: `greedy_failures`
#
# Hunting is a job for a loop. Fill in the two gaps, with your `greedy_count` and the judge.


# %% tags=["exercise"]
def greedy_failures(limit, coins):
    """The amounts from 0 to the limit on which greedy is not optimal.

    greedy_failures(12, [1, 3, 4]) gives [6, 10]
    """
    failures = []
    for amount in range(limit + 1):
        quick = greedy_count(amount, coins)  # student: quick = ...
        best = change(amount, coins)  # student: best = ...
        if quick > best:
            failures.append(amount)
    return failures


# %%
check(greedy_failures)

# %% [markdown] tags=["solution"]
# **Solution.** We run the quick method and the sure one on every small input, and compare. Greedy
# can never do better than optimal, so `>` finds every difference, including the times that it gets
# stuck.

# %% [markdown]
# A chart shows the failures at a glance. Here are both methods on the coins 1, 7 and 10. The
# package's `greedy_change` returns a count and a handful, so we take its first half.

# %%
from wordgames import greedy_change

odd_coins = [1, 7, 10]
greedy_line = {}
best_line = {}
for amount in range(31):
    greedy_line[amount] = greedy_change(amount, odd_coins)[0]
    best_line[amount] = change(amount, odd_coins)

show.chart({"greedy": greedy_line, "best": best_line}, x="amount", y="coins")

# %% [markdown]
# Where the lines part, greedy has gone wrong. It is right up to 13, so a few small tests would have
# let it through.

# %% [markdown]
# ## Real money
#
# Our loop can only search up to a limit, so finding nothing proves nothing. But mathematicians have
# shown that if greedy ever fails, it fails on one of a few amounts, which can be worked out from
# the coins.
#
# The package's `greedy_counterexample` tries just those. It gives the smallest amount that beats
# greedy, or `None` if there is no such amount. Let's survey some currencies, each counted in
# units of its smallest coin. `str` turns each result into text, for the table.

# %%
from wordgames import greedy_counterexample

currencies = [
    ["United States", [1, 5, 10, 25, 50, 100]],
    ["Euro", [1, 2, 5, 10, 20, 50, 100, 200]],
    ["Japan", [1, 5, 10, 50, 100, 500]],
    ["Britain today", [1, 2, 5, 10, 20, 50, 100, 200]],
    ["Britain before 1971", [1, 2, 6, 12, 24, 48, 60, 120, 480]],
]
survey = []
for pair in currencies:
    name, coins = pair
    survey.append([name, coins, str(greedy_counterexample(coins))])

show.rows(survey, ["currency", "coins", "greedy fails at"])

# %% [markdown]
# Greedy is safe with all but the old British money, which is counted here in halfpence. It had a
# florin, worth 48, and a half crown, worth 60. To pay 96, greedy starts with the half crown.

# %%
show.coins([60, 24, 12])

# %% [markdown]
# Two florins would have done. So whether greedy is right depends on the coins, and not on the rule
# alone. Add a currency that you know to the survey.
#
# ## Stretch
#
# ### A slider of your own
#
# So far the course has made the widgets for you. They come from the library **ipywidgets**, and are
# not hard to make.
#
# A slider has a `value`, and `observe` names a function to be called whenever that value changes.
# Such a function is a **callback**.
#
# **Your turn.** Make the label show the best count as well as greedy's. `str` turns a number into
# text, which `+` can then join.

# %%
import ipywidgets

slider = ipywidgets.IntSlider(value=14, min=0, max=30, description="Amount")
label = ipywidgets.Label()


def update(event):
    label.value = "greedy: " + str(greedy_line[slider.value])
    ### BEGIN SOLUTION
    label.value = label.value + ", best: " + str(best_line[slider.value])
    ### END SOLUTION


slider.observe(update, "value")
update(None)
show.together(slider, label)

# %% [markdown]
# ### A plot of your own
#
# Outside this course, most charts are drawn with the library **matplotlib**. It comes with a
# desktop install of these lessons, but may be missing if they run in your browser alone.
#
# If you have it, paste this into a new cell. Then add a line for `best_line`, in the style `"s--"`,
# squares and dashes, so that the two differ in more than colour.
#
# ```python
# import matplotlib.pyplot as plt
#
# figure, axes = plt.subplots(figsize=(7, 3))
# axes.plot(greedy_line.keys(), greedy_line.values(), "o-", label="greedy")
# axes.set(xlabel="amount", ylabel="coins")
# axes.legend()
# show.plot(figure, "A line chart of coins handed over, for amounts up to 30.")
# ```
#
# ### Design a mint
#
# Now you run the **mint**, and choose which coins to make. You may have four kinds, and one must be
# the 1. A good mint needs few coins on average, over all the amounts from 0 to 99.
#
# Here are the four American coins in everyday use. How low can you get the average?

# %%
show.mint_widget([1, 5, 10, 25])

# %% [markdown]
# To do better than guessing, we need that average as a function. Here is lesson 06's
# `change_table`, with the work of `next_entry` written inside it.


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


# %% [markdown]
# ### Exercise: `average_coins`
#
# The coins always include a 1, so every amount can be paid.


# %% tags=["exercise"]
def average_coins(limit, coins):
    """The average of the fewest coins, for the amounts 0, 1, ..., limit.

    average_coins(3, [1, 2]) gives 1.0
    average_coins(99, [1, 5, 10, 25]) gives 4.7
    """
    ### BEGIN SOLUTION
    table = change_table(limit, coins)
    return sum(table) / len(table)
    ### END SOLUTION


# %%
check(average_coins)

# %% [markdown] tags=["solution"]
# **Solution.** One table holds all the counts that we need. Dividing by its length, rather than by
# the limit, remembers that amount 0 is one of them.

# %% [markdown]
# ### Exercise: `best_mint`
#
# Trying every possibility is called **brute force**. The function `combinations` lists every way to
# choose so many items from a list, each as a tuple.

# %%
from itertools import combinations

list(combinations([2, 3, 4], 2))

# %% [markdown]
# Choose `extras` coins from the candidates, to go with the 1. If several mints tie, any of them is
# right.


# %% tags=["exercise"]
def best_mint(limit, extras, candidates):
    """The coins with the lowest average up to the limit.

    They are a 1, and `extras` of the candidates.

    best_mint(10, 1, [2, 3, 9]) gives [1, 3]
    """
    ### BEGIN SOLUTION
    best_coins = []
    lowest = inf
    for choice in combinations(candidates, extras):
        coins = [1] + list(choice)
        average = average_coins(limit, coins)
        if average < lowest:
            best_coins = coins
            lowest = average
    return best_coins
    ### END SOLUTION


# %%
check(best_mint)

# %% [markdown]
# When that passes, this cell designs your mint, which takes a few seconds. Type the result into the
# widget above. The best average possible is 3.89, even if coins up to 99 are allowed.

# %%
if check(best_mint):
    print(best_mint(99, 3, list(range(2, 31))))

# %% [markdown] tags=["solution"]
# **Solution.** It is a best-so-far loop over all the combinations. The winner is 1, 5, 18 and 25,
# which ties with 1, 5, 18 and 29. Swapping the dime for an 18 cent coin would save 0.81 coins a
# time. But greedy would then fail at 28, and cashiers would need a table.

# %% [markdown]
# ## Recap
#
# Greedy is fast because it never reconsiders, and that is also why it can be wrong. Test it against
# a sure method on small inputs. If it survives, you still need a reason why it must always work.
# The next lesson has a problem where there is one.
#
# ### New words
#
# - **greedy**: taking what looks best now, and never going back.
# - **optimal**: as good as any answer can be.
# - **counterexample**: an input that shows a rule to be wrong.
# - **brute force**: trying every possibility.
# - **callback**: a function that is called for you when something happens.

# %%
from wordgames import progress

progress("08_when_greedy_fails")
