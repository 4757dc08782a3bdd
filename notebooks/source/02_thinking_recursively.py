# %% [markdown]
# # 02 · Thinking recursively
#
# You have four gift cards, worth 8, 5, 4 and 2 dollars, and the shop gives no change. Can you pay
# exactly 11? Can you pay exactly 16?
#
# You can settle that by fiddling, but it is hard to say how a loop should fiddle. This lesson is
# about another way to repeat things, which makes the puzzle a few lines long.
#
# - **You will learn** to write a function that calls itself, and to follow it down and back up.
# - **You need** the score tables of [lesson 01](01_scoring_with_map.ipynb).
# - **It takes** 50 minutes, without the last exercise. That one is a **stretch**, for when you have
#   time to spare.

# %%
from wordgames import check, hint, predict, progress, show, trace

# %% [markdown]
# ## A smaller problem
#
# Every list that is not empty has a **first** item and a **rest**. We get the rest with a
# **slice**: `numbers[1:]` is a new list of everything from place 1 onward. Strings slice too.

# %%
numbers = [4, 1, 7]
print(numbers[0], numbers[1:])
print("quiz"[0], "quiz"[1:])

# %% [markdown]
# Suppose you must add up a long list, and a friend will add up any *shorter* list for you. Then
# your job is easy. Give your friend the rest, and add the first number to what comes back.
#
# Your friend can do the same, with another friend. Sooner or later somebody is handed an empty
# list, and says 0 without asking anyone. In Python, all the friends are one function.


# %%
def total(numbers):
    """The sum of a list of numbers."""
    if len(numbers) == 0:
        return 0
    return numbers[0] + total(numbers[1:])


total([4, 1, 7])

# %% [markdown]
# A function that calls itself is **recursive**. The smaller problem that it hands on is a
# **subproblem**, and the case that it answers with no help is the **base case**.
#
# **Predict.** On paper, write `total([4, 1, 7])`. Under it write the call that it makes, and so on.
# How many calls of `total` are there, counting the first?

# %%
predict("total-calls", 4)  # student: predict("total-calls", ...)

# %% [markdown]
# ## Two rules
#
# 1. There must be a base case.
# 2. Every call must move closer to it.
#
# Break either rule, and the calls can go on until Python gives up with a `RecursionError`. Keep
# both, and you need think about only one step: *if the smaller answer is right, is mine?*
#
# ### Exercise: `letter_score`
#
# In lesson 01 a loop searched the score table. Now do it with recursion. Either the first pair is
# the one you want, or the letter is somewhere in the rest. Fill in the two gaps.


# %% tags=["exercise"]
def letter_score(letter, scores):
    """The value of a letter, which is always somewhere in the table.

    letter_score("w", [["o", 10], ["w", 42]]) gives 42
    """
    first = scores[0]
    if first[0] == letter:
        return first[1]  # student: return ...
    return letter_score(letter, scores[1:])  # student: return ...


# %%
check(letter_score)

# %% [markdown] tags=["solution"]
# **Solution.** Finding the letter is the base case. Otherwise the subproblem is the same letter in
# a shorter table, and its answer is our answer. Without that last `return`, the value would be
# found and then dropped.

# %% [markdown]
# ## The way back up
#
# A call that is waiting for its subproblem has not finished. It keeps its place and its own
# variables, and carries on when the answer arrives. The pile of waiting calls is the **stack**.
#
# **Predict.** Each call in your list for `total([4, 1, 7])` returns a number. Give those numbers as
# a list, in the order in which they are returned.

# %%
predict("return-order", [0, 7, 8, 12])  # student: predict("return-order", ...)

# %% [markdown]
# `trace` draws the calls for you. Give it a function, then the arguments. Press play, or step with
# the slider, and watch the stack grow on the way down and shrink on the way back up.

# %%
trace(total, [5, 3, 9, 2])

# %% [markdown]
# No adding happens on the way down. All of it happens on the way back, and each call passes its
# result up with `return`. A call that prints its result passes up nothing, which Python calls
# `None`.
#
# ### Exercise: `word_score`
#
# Score a word with recursion, and no loop or `map`. Use your `letter_score`, so get that one to
# pass first.


# %% tags=["exercise"]
def word_score(word, scores):
    """The sum of the values of a word's letters.

    word_score("wow", [["o", 10], ["w", 42]]) gives 94
    word_score("", [["o", 10], ["w", 42]]) gives 0
    """
    ### BEGIN SOLUTION
    if word == "":
        return 0
    return letter_score(word[0], scores) + word_score(word[1:], scores)
    ### END SOLUTION


# %%
check(word_score)

# %% [markdown] tags=["solution"]
# **Solution.** This is `total` in disguise. The empty word is worth 0, and any other is worth its
# first letter plus the rest. Only the word shrinks: each letter needs the whole table.

# %% [markdown]
# ### Bug hunt: `count_letter`
#
# When `trace` knows the exercise, it marks the first call that returns a wrong value. Every call
# that finished before it was right, so that is the place to look.


# %% tags=["exercise"]
def count_letter(letter, word):
    """How many times the letter occurs in the word.

    count_letter("a", "banana") gives 3
    """
    if word == "":
        return 0
    if word[0] == letter:
        return 1 + count_letter(letter, word[1:])  # student: return 1
    return count_letter(letter, word[1:])


trace(count_letter, "a", "banana")

# %%
check(count_letter)

# %% [markdown] tags=["solution"]
# **Solution.** The call on "anana" saw a match and returned 1 at once. That was right for
# `letter_score`, where one match ends the search. Here a match is not a base case, because the rest
# of the word may hold more.

# %% [markdown]
# ## Spelling from a rack
#
# A player's tiles are called the **rack**. Each tile can be used once, so this rack spells "note"
# and "tone", but not "noon".

# %%
rack = ["t", "o", "n", "e"]
show.tiles(rack)

# %% [markdown]
# Two tools will help. `"n" in rack` tells whether a tile is there, and `not in` tells the opposite.
# And this helper gives the rack that is left after a tile has been spent.


# %%
def without(letter, rack):
    """A new rack, with one copy of the letter taken out."""
    rest = list(rack)
    rest.remove(letter)
    return rest


print("n" in rack, without("n", rack), rack)

# %% [markdown]
# `remove` changes the list that it is called on, so the helper makes a copy first, with `list`.
# Whoever lent us the rack gets it back as it was.
#
# ### Exercise: `can_spell`
#
# Think about the first letter only, and let the recursion deal with the others.


# %% tags=["exercise"]
def can_spell(word, rack):
    """True if some of the rack's tiles spell the word, and False if not.

    can_spell("ten", ["t", "o", "n", "e"]) gives True
    can_spell("noon", ["t", "o", "n", "e"]) gives False
    """
    ### BEGIN SOLUTION
    if word == "":
        return True
    if word[0] not in rack:
        return False
    return can_spell(word[1:], without(word[0], rack))
    ### END SOLUTION


# %%
check(can_spell)

# %% [markdown] tags=["solution"]
# **Solution.** There are two base cases: nothing left to spell, and a letter that we lack. In the
# subproblem both arguments shrink. If the rack did not, one tile could be spent twice.

# %% [markdown]
# ## Use it or lose it
#
# Back to the gift cards. We want a **subset** of them, which means some, all or none, that adds up
# to a target. Look at the first card, the 8. There are only two things that we can do with it.
#
# - **Use it.** Then the other cards must make 11 − 8, which is 3.
# - **Lose it.** Then the other cards must make all 11.
#
# We cannot tell which is right, so we try both. Each is the same kind of problem, with one card
# fewer. We succeed when the target reaches 0, and fail if we overshoot or run out of cards.


# %%
def subset_sum(target, numbers):
    """True if some of these positive numbers add up to the target."""
    if target == 0:
        return True
    if target < 0 or len(numbers) == 0:
        return False
    use_it = subset_sum(target - numbers[0], numbers[1:])
    lose_it = subset_sum(target, numbers[1:])
    return use_it or lose_it


print(subset_sum(11, [8, 5, 4, 2]), subset_sum(16, [8, 5, 4, 2]))

# %% [markdown]
# This function calls itself twice. The two calls do not run side by side: the use-it call finishes
# completely, with every call below it, before the lose-it call begins.
#
# **Predict.** Follow `subset_sum(3, [2, 3])` on paper, drawing two branches under each call that is
# not a base case. How many calls are there, counting the first?

# %%
predict("subset-calls", 7)  # student: predict("subset-calls", ...)

# %% [markdown]
# With two calls in the body, the chain becomes a **call tree**. Every path from the top is one
# series of choices. The marked path pays 11. Step through to see how late it is found.

# %%
trace(subset_sum, 11, [8, 5, 4, 2])

# %% [markdown]
# Try other targets and other cards. Which targets up to 19 can these four not pay?

# %%
show.subset_widget(11, [8, 5, 4, 2])

# %% [markdown]
# ### Stretch: `count_subsets`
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
# To write a recursive function, ask three questions. Which inputs need no work? What is a smaller
# problem of the same kind? How does its answer give mine? When there is a choice, try both ways.
#
# ### New words
#
# - **slice**: a copy of part of a list or string, such as `numbers[1:]`.
# - **recursive**: calling itself.
# - **subproblem**: a smaller problem of the same kind.
# - **base case**: an input that is answered with no further call.
# - **stack**: the calls that have started and are still waiting.
# - **call tree**: a drawing of which call made which.
# - **subset**: some, all or none of a collection.
# - **use it or lose it**: try with the first item and without it, then combine the answers.

# %%
progress("02_thinking_recursively", edition=2)

# %% [markdown]
# Next: [03 · Use it or lose it](03_use_it_or_lose_it.ipynb)
