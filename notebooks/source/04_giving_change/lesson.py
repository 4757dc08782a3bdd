# %% [markdown]
# # 04 · Giving change
#
# The coins are worth 1, 3, 16, 30 and 50, and you owe 35. Our `change` function says that three
# coins will do. Which three?
#
# It must have come across them, but it kept only the count. A customer wants the coins. In this
# lesson we make a recursion remember the choices that led to its answer.
#
# - **You will learn** to return two things at once, and to build a list on the way back up.
# - **You need** `change`, from [lesson 03](03_use_it_or_lose_it.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from math import inf

from wordgames import check, hint, predict, progress, show, solution, trace

show.coins([1, 3, 16, 30, 50])

# %% [markdown]
# ## Warm-up
#
# **From lesson 03.** `change(amount, coins)` gives the fewest coins that pay the amount. What is
# `change(7, [2, 4])`?

# %%
predict("recall-04-odd", inf)

# %% [markdown]
# **From lesson 02.** What is `mystery("top")`?
#
# ```python
# def mystery(word):
#     if word == "":
#         return ""
#     return mystery(word[1:]) + word[0]
# ```

# %%
predict("recall-04-way-up", "pot")

# %% [markdown]
# ## A sibling problem
#
# You will write the function that finds the coins. First we will work through a relative of it, so
# that you can see the method on one problem and then carry it to another.
#
# A courier's bicycle carries up to a **limit** of so many kilos. Given the weights of some parcels,
# what is the heaviest load that it can take? Each parcel is used or lost, and the heavier side
# wins.


# %%
def heaviest(limit, parcels):
    """The largest total of some parcels that is within the limit."""
    if len(parcels) == 0:
        return 0
    if parcels[0] > limit:
        return heaviest(limit, parcels[1:])
    use_it = parcels[0] + heaviest(limit - parcels[0], parcels[1:])
    lose_it = heaviest(limit, parcels[1:])
    return max(use_it, lose_it)


heaviest(10, [7, 5, 4])

# %% [markdown]
# The courier has the same complaint as our customer. Nine kilos, but which parcels? We would like
# the answer to be a pair, the total and then the parcels: `[9, [5, 4]]`.
#
# ## One shape for every return
#
# The **shape** of a value is how it is laid out. Ours is now *a pair of a number and a list*. A
# caller cannot know which `return` its answer came from, so every one must have that shape.
#
# `heaviest` has three returns. Let's see what each must become.
#
# | When | It returned | It must now return |
# |:--|:--|:--|
# | No parcels are left | `0` | `[0, []]`, no weight and no parcels |
# | The first is too heavy | the lose-it answer | the same, which is now a pair |
# | There is a choice | the larger number | the pair with the larger number |
#
# The first row is the one that people forget. Leave a bare `0` there, and the error appears in some
# other line, which expected a pair and got a number.
#
# ## Taking the pair apart
#
# The use-it line added the first parcel to the smaller answer. Can we still use `+`, now that the
# smaller answer is a pair?
#
# **Predict.** What is `[4] + [5, [3, 2]]`?

# %%
predict("list-plus-pair", [4, 5, [3, 2]])

# %% [markdown]
# The two halves need different treatment, so we separate them. With two names to the left of `=`,
# Python gives one half to each. This is called **unpacking**.

# %%
total, chosen = [6, [5, 1]]
print(total)
print(chosen)

# %% [markdown]
# Now a parcel of 3 kilos can be added to each half in its own way: as a number to the total, and as
# a one-item list to the list. Then square brackets make a pair again.

# %%
[3 + total, [3] + chosen]

# %% [markdown]
# Why did we use `+` for the list, and not `append`?
#
# **Predict.** After these two lines, what is `result`?
#
# ```python
# parcels = [3, 2]
# result = parcels.append(4)
# ```

# %%
predict("append-result", None)

# %% [markdown]
# ## Putting it together
#
# Here is the whole function. Compare it with `heaviest`, line by line. The choices are the same,
# and only the handling of the answers has changed.


# %%
def best_load(limit, parcels):
    """The largest total within the limit, and the parcels that make it."""
    if len(parcels) == 0:
        return [0, []]
    first = parcels[0]
    if first > limit:
        return best_load(limit, parcels[1:])
    total, chosen = best_load(limit - first, parcels[1:])
    use_it = [first + total, [first] + chosen]
    lose_it = best_load(limit, parcels[1:])
    if use_it[0] >= lose_it[0]:
        return use_it
    return lose_it


best_load(10, [7, 5, 4])

# %% [markdown]
# We compare the totals, `use_it[0]` and `lose_it[0]`, but return a whole pair. That keeps each
# total together with its own list.
#
# **Predict.** Follow `best_load(5, [4, 3, 2])` on paper. In the very first call, what value does
# `lose_it` get?

# %%
predict("load-lose-it", [5, [3, 2]])

# %% [markdown]
# In the tree below, follow the marked path from the bottom to the top. The list starts empty, and
# gains a parcel at each branch that says *use*. A *lose* branch passes the pair up untouched.

# %%
trace(best_load, 10, [7, 5, 4])

# %% [markdown]
# Nothing was written down on the way down, and no list was ever changed. So when a branch loses,
# there is nothing to undo. Its pair is simply dropped.
#
# ## Giving change
#
# Now for the coins. We will call a pair such as `[2, [24, 24]]`, a count and a handful, an
# **answer**. When the amount cannot be paid, the count is `inf` and the list does not matter.
#
# Here is `change` again. Three things in it deal in plain numbers: the base cases, the `1 +` and
# the `min`. You will make each deal in answers, and check it before you rely on it.
#
# ```python
# def change(amount, coins):
#     if amount == 0:
#         return 0
#     if len(coins) == 0:
#         return inf
#     if coins[0] > amount:
#         return change(amount, coins[1:])
#     use_it = 1 + change(amount - coins[0], coins)
#     lose_it = change(amount, coins[1:])
#     return min(use_it, lose_it)
# ```
#
# ### Exercise: `give_change_base`
#
# Start with the two base cases, in their new shape.
#
# If you are stuck, run `hint("give_change_base")` in a new cell. `solution("give_change_base")`
# shows the worked answer.


# %% tags=["exercise"]
def give_change_base(amount, coins):
    """The answer, where the amount is 0 or the list is empty.

    give_change_base(3, []) gives [inf, []]
    """
    ### BEGIN SOLUTION
    if amount == 0:
        return [0, []]
    if len(coins) == 0:
        return [inf, []]
    ### END SOLUTION


# %%
check(give_change_base)

# %% [markdown] tags=["solution"]
# **Solution.** Each count gains a handful, and no coin has been handed over in either. So both have
# the same empty list, and only the count tells "paid" from "impossible".

# %% [markdown]
# ### Exercise: `add_coin`
#
# This will take the place of `1 +`. Given the answer to a smaller problem, make the answer that has
# one more coin. Leave the old answer as it was.


# %% tags=["exercise"]
def add_coin(coin, answer):
    """A new answer, with one more coin in it. A count of inf stays inf.

    add_coin(10, [2, [5, 1]]) gives [3, [10, 5, 1]]
    """
    count, handful = answer
    return [count + 1, [coin] + handful]  # student: return [..., ...]


# %%
check(add_coin)

# %% [markdown] tags=["solution"]
# **Solution.** The count goes up by 1, not by the coin's value: `best_load` added up kilos, but we
# are counting coins. `+` builds a new list, so the old answer is unharmed.

# %% [markdown]
# ### Exercise: `better_answer`
#
# This will take the place of `min`. Of two answers, return the one that takes fewer coins. If they
# tie, either will do.


# %% tags=["exercise"]
def better_answer(first, second):
    """Whichever answer has the smaller count.

    better_answer([3, [4, 1, 1]], [2, [3, 3]]) gives [2, [3, 3]]
    better_answer([inf, []], [1, [5]]) gives [1, [5]]
    """
    ### BEGIN SOLUTION
    if first[0] <= second[0]:
        return first
    return second
    ### END SOLUTION


# %%
check(better_answer)

# %% [markdown] tags=["solution"]
# **Solution.** Compare the counts, and return the whole pair. Comparing the lengths of the lists
# would go wrong, because the empty list of an impossible answer would beat every real handful.

# %% [markdown]
# ### Exercise: `give_change`
#
# Now the whole. Copy in your base cases, and follow the rest of `change` line by line, with your
# two helpers.
#
# The handful may be in any order, and where several handfuls tie, any of them is right.


# %% tags=["exercise"]
def give_change(amount, coins):
    """The fewest coins that pay the amount, and a list of them.

    give_change(48, [1, 7, 24, 42]) gives [2, [24, 24]]
    give_change(3, [5]) gives [inf, []]
    """
    ### BEGIN SOLUTION
    if amount == 0:
        return [0, []]
    if len(coins) == 0:
        return [inf, []]
    if coins[0] > amount:
        return give_change(amount, coins[1:])
    use_it = add_coin(coins[0], give_change(amount - coins[0], coins))
    lose_it = give_change(amount, coins[1:])
    return better_answer(lose_it, use_it)
    ### END SOLUTION


# %%
# Your own cases first: a coin that is used twice, and nothing to pay.
assert give_change(0, [4]) == [0, []]  # student: # assert give_change(..., [...]) == [..., [...]]
assert give_change(6, [4, 3]) == [2, [3, 3]]  # student:

# %%
check(give_change)

# %% [markdown] tags=["solution"]
# **Solution.** It is `change`, line for line. The two base cases gain an empty list, `add_coin`
# takes the place of `1 +`, and `better_answer` takes the place of `min`.
#
# Adding a coin to an impossible answer does no harm, since its count stays `inf`. And because
# `lose_it` is named first it wins ties, which keeps stray coins out of an impossible answer.

# %% [markdown]
# ## Back to the puzzle
#
# The `wordgames` package has a `give_change` of its own. Its pair is a **tuple**: like a list, but
# unchangeable, and written with round brackets, as in `(2, [24, 24])`. A tuple unpacks in just the
# same way.

# %% tags=["reveal"]
import wordgames

count, handful = wordgames.give_change(35, [1, 3, 16, 30, 50])
show.coins(handful)

# %% [markdown]
# Did you start with the 30? That leaves 5 to pay, and makes four coins in all. Slide the amount,
# and notice how the handful can change completely when the amount changes by 1.

# %%
show.handful_widget(20, [1, 3, 16, 30, 50])

# %% [markdown]
# ## Stretch
#
# ### Bug hunt: `vowels_in`
#
# This function also returns a count and a list, but the two do not agree. (`in` tells whether a
# letter is in a string.) Trace it in a new cell, and find the first call where they part.


# %% tags=["exercise"]
def vowels_in(word):
    """How many vowels the word has, and those vowels in order.

    vowels_in("coins") gives [2, ["o", "i"]]
    """
    if word == "":
        return [0, []]
    count, vowels = vowels_in(word[1:])
    if word[0] in "aeiou":
        return [count + 1, [word[0]] + vowels]  # student: return [count + 1, [word[0]]]
    return [count, vowels]


vowels_in("coins")

# %%
check(vowels_in)

# %% [markdown] tags=["solution"]
# **Solution.** The call on "oins" was handed `[1, ["i"]]`. It added to the count, but started a new
# list. Whatever is unpacked must be packed again, or it is lost.

# %% [markdown]
# ## Recap
#
# To get the choices as well as the score, return both. Give every return the same shape, starting
# with the base cases. Unpack the smaller answer, add your own choice to each half, and pack it
# again.
#
# ### New words
#
# - **shape**: how a value is laid out, such as a pair of a number and a list.
# - **unpacking**: giving a name to each part of a value, as in `count, handful = answer`.
# - **tuple**: like a list, but unchangeable, and written with round brackets.

# %%
from wordgames import progress

progress("04_giving_change")
