# %% [markdown]
# # 02a · Trying both ways
#
# You have four gift cards, worth 8, 5, 4 and 2 dollars, and the shop gives no change. Can you pay
# exactly 11? Can you pay exactly 16?
#
# You can settle that by fiddling, but it is hard to say how a loop should fiddle. A function that
# calls itself *twice* does it in a few lines, and you are going to write it.
#
# - **You will learn** to meet a choice by trying both ways, and to read a call tree.
# - **You need** base cases and slices, from [lesson 02](02_thinking_recursively.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace

# %% [markdown]
# ## Warm-up
#
# **From lesson 02.** What is `shout(3)`?
#
# ```python
# def shout(n):
#     if n == 0:
#         return "!"
#     return "o" + shout(n - 1)
# ```

# %%
predict("recall-02a-shout", "ooo!")

# %% [markdown]
# **From lesson 02.** What is `[8, 5, 4][1:][1:]`?

# %%
predict("recall-02a-slices", [4])

# %% [markdown]
# ## Two calls
#
# A **subset** of a collection is some of it, all of it, or none. To make a subset of some letters,
# look at the first. Either we **use it**, or we **lose it**.
#
# This function does both, one after the other. `chosen` holds the letters used so far, and `rest`
# those still to be decided.


# %%
def print_subsets(chosen, rest):
    if rest == "":
        print("subset:", chosen)
    else:
        print_subsets(chosen + rest[0], rest[1:])
        print_subsets(chosen, rest[1:])


print_subsets("", "ab")

# %% [markdown]
# The two calls do not run side by side. The use-it call finishes completely, with every call below
# it, before the lose-it call begins. So both subsets that use "a" come first.
#
# **Predict.** Which subset does `print_subsets("", "abc")` print third?

# %%
predict("third-subset", "ac")

# %% [markdown]
# ## A sibling problem
#
# Before the gift cards, we will work through a relative of theirs in full. You have some weights
# and a pair of scales. Can you put on *every* weight, so that the two pans balance?
#
# We keep track of the **tilt**: how much heavier the right pan is than the left. Now there is a
# choice to make, so lesson 02's three questions become four.
#
# | Question | For the scales |
# |:--|:--|
# | What is the first choice? | The first weight goes on the left, or on the right. |
# | What smaller problem does each way leave? | The rest of the weights, and a new tilt. |
# | Which problems need no choice? | No weights are left. We succeed if the tilt is 0. |
# | How do the answers combine? | We succeed if one way `or` the other does. |
#
# That table turns straight into Python. A test such as `tilt == 0` has a value, `True` or `False`,
# which we can return. And `a or b` is `True` when at least one of the two is.


# %%
def can_balance(tilt, weights):
    """True if placing all the weights can bring the tilt to 0."""
    if len(weights) == 0:
        return tilt == 0
    on_left = can_balance(tilt - weights[0], weights[1:])
    on_right = can_balance(tilt + weights[0], weights[1:])
    return on_left or on_right


print(can_balance(0, [1, 3, 4]), can_balance(0, [1, 3, 5]))

# %% [markdown]
# With two calls in the body, the chain of calls becomes a **call tree**. Every path from the top is
# one series of choices. Step through, and watch a `True` travel up from the bottom.

# %%
trace(can_balance, 0, [1, 3, 4])

# %% [markdown]
# The function never knows which pan is right. It does not need to, because it tries both.
#
# ## Use it or lose it
#
# Now for the gift cards. We want `subset_sum(target, numbers)`, which tells whether some subset of
# the numbers adds up to the target. You will build it in steps, and the first is in words.
#
# **Predict.** The target is 11 and the cards are `[8, 5, 4, 2]`. We *use* the first card. What
# subproblem is left? Give its target and its cards, written like `9, [1, 2]`.

# %%
predict("card-used", 3, [5, 4, 2])

# %% [markdown]
# **Predict.** From the same start, we *lose* the first card instead. What subproblem is left?

# %%
predict("card-lost", 11, [5, 4, 2])

# %% [markdown]
# ### Exercise: `subset_base`
#
# Next come the base cases. The choosing can stop in three ways: the target has come down to exactly
# 0, we have overshot and it is below 0, or the cards have run out.
#
# Decide which of those mean `True` and which `False`. The check asks only about such problems, so
# you need no recursion yet.
#
# If you are stuck, run `hint("subset_base")` in a new cell. `solution("subset_base")` shows the
# worked answer.


# %% tags=["exercise"]
def subset_base(target, numbers):
    """Can the target be paid? It is 0 or less, or no cards are left.

    subset_base(5, []) gives False
    """
    ### BEGIN SOLUTION
    if target == 0:
        return True
    if target < 0 or len(numbers) == 0:
        return False
    ### END SOLUTION


# %%
check(subset_base)

# %% [markdown] tags=["solution"]
# **Solution.** A target of 0 has been paid. That is so even if the last card has just gone, so this
# test comes first. The other two endings are failures.

# %% [markdown]
# ### Exercise: `subset_front`
#
# Now add one branch. This shopper always *uses* the first card, and never loses one. So the cards
# are spent from the front, until they hit the target or miss it.
#
# Copy in your base cases. Under them, make one call of `subset_front`, on the use-it subproblem.


# %% tags=["exercise"]
def subset_front(target, numbers):
    """True if the first few numbers, with none skipped, make the target.

    subset_front(13, [8, 5, 4, 2]) gives True
    subset_front(12, [8, 5, 4, 2]) gives False
    """
    ### BEGIN SOLUTION
    if target == 0:
        return True
    if target < 0 or len(numbers) == 0:
        return False
    return subset_front(target - numbers[0], numbers[1:])
    ### END SOLUTION


# %%
check(subset_front)

# %% [markdown] tags=["solution"]
# **Solution.** Using a card takes its value off the target, and takes the card off the list. With
# no other choice, the subproblem's answer is our answer.

# %% [markdown]
# ### Exercise: `subset_sum`
#
# That shopper cannot pay 12, although 8 and 4 would do it. Copy your code once more, add the
# lose-it branch, and combine the two answers. Both calls must now go to `subset_sum`.


# %% tags=["exercise"]
def subset_sum(target, numbers):
    """True if some of these positive numbers add up to the target.

    subset_sum(12, [8, 5, 4, 2]) gives True
    subset_sum(3, [8, 5, 4, 2]) gives False
    """
    ### BEGIN SOLUTION
    if target == 0:
        return True
    if target < 0 or len(numbers) == 0:
        return False
    use_it = subset_sum(target - numbers[0], numbers[1:])
    lose_it = subset_sum(target, numbers[1:])
    return use_it or lose_it
    ### END SOLUTION


# %%
# Your own cases first: one that must lose the first card, and one
# that cannot be paid.
assert subset_sum(3, [2, 3]) == True  # student: # assert subset_sum(..., [...]) == ...
assert subset_sum(4, [2, 3]) == False  # student:

# %%
check(subset_sum)

# %% [markdown] tags=["solution"]
# **Solution.** Every subset either holds the first card or does not, so between them the two calls
# overlook nothing. Each has one card fewer, so both move closer to a base case.

# %% [markdown]
# ## Back to the shop
#
# **Predict.** Draw the call tree of `subset_sum(3, [2, 3])` on paper. Give two branches to every
# call that is not a base case, even if the first succeeds. How many calls are there, counting the
# first?

# %%
predict("subset-calls", 7)

# %% [markdown]
# Once your function passes, run this to see its tree for the puzzle. Step through, and notice how
# much is tried before the answer turns up.

# %% tags=["reveal"]
trace(subset_sum, 11, [8, 5, 4, 2])

# %% [markdown]
# The widget works whether or not yours does. Try 16, and then other targets. Which of those up to
# 19 can these four cards not pay?

# %% tags=["reveal"]
show.subset_widget(11, [8, 5, 4, 2])

# %% [markdown] tags=["solution"]
# 11 is 5 + 4 + 2. The cards cannot pay 16, nor 1, 3 or 18.

# %% [markdown]
# ## Stretch
#
# ### Exercise: `count_subsets`
#
# Now ask *how many* subsets reach the target. Two cards of the same value are still two different
# cards. Taking no cards at all is one way to make 0.


# %% tags=["exercise"]
def count_subsets(target, numbers):
    """How many subsets of these positive numbers add up to the target.

    count_subsets(5, [1, 2, 3, 4]) gives 2
    count_subsets(1, [1, 1]) gives 2
    """
    ### BEGIN SOLUTION
    if target == 0:
        return 1
    if target < 0 or len(numbers) == 0:
        return 0
    use_it = count_subsets(target - numbers[0], numbers[1:])
    lose_it = count_subsets(target, numbers[1:])
    return use_it + lose_it
    ### END SOLUTION


# %%
check(count_subsets)

# %% [markdown] tags=["solution"]
# **Solution.** The tree is the same, and only what travels up it changes. A success counts 1 and a
# failure 0. Every subset either holds the first number or does not, so the two counts add up with
# nothing missed and nothing counted twice.

# %% [markdown]
# ## Recap
#
# When you cannot tell which choice is right, try both ways. Say in words what each way leaves.
# Write the base cases, then one branch, then the other, and combine the answers.
#
# ### New words
#
# - **subset**: some, all or none of a collection.
# - **use it or lose it**: try with the first item and without it, then combine the answers.
# - **call tree**: a drawing of which call made which.

# %%
from wordgames import progress

progress("02a_trying_both_ways")
