# %% [markdown]
# # 02 · Thinking recursively
#
# You are at the back of a long queue, and cannot see the front. You may speak only to the person
# just ahead of you. How can you find out your place?
#
# Nobody can walk along the line and count, as a loop would. This lesson is about another way to
# repeat things, in which everybody takes one small step.
#
# - **You will learn** to write a function that calls itself, and to follow it down and back up.
# - **You need** the score tables of [lesson 01](01_scoring_with_map.ipynb), and `assert` from
#   [lesson 01a](01a_finding_faults.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace

# %% [markdown]
# ## Warm-up
#
# **From lesson 01.** What is `sum(map(len, ["one", "three"]))`?

# %%
predict("recall-02-sum-of-map", 8)

# %% [markdown]
# **From lesson 01.** A score table is a list of pairs. If `scores` is `[["o", 2], ["t", 5]]`, what
# is `scores[1][0]`? Put quotes around a string.

# %%
predict("recall-02-table", "t")

# %% [markdown]
# ## A countdown
#
# To count down from 3, say "3", and then count down from 2. That sounds like cheating, since it
# explains counting down by counting down. But Python accepts it.


# %%
def countdown(n):
    if n == 0:
        print("Go!")
    else:
        print(n)
        countdown(n - 1)


countdown(3)

# %% [markdown]
# `countdown(3)` prints 3 and calls `countdown(2)`. That prints 2 and calls `countdown(1)`, which
# prints 1 and calls `countdown(0)`. Each of the four calls has its own `n`.
#
# A function that calls itself is **recursive**. The last call, which does its job with no further
# help, is the **base case**.
#
# **Predict.** We swap the two lines under `else`, so that the call comes before the `print`. In
# what order does `countdown(3)` print its three numbers? Give them as a list.

# %%
predict("print-after", [1, 2, 3])

# %% [markdown]
# ## Two rules
#
# What if there is no base case? This function has none. It prints nothing either, to spare your
# screen.


# %%
def no_brakes(n):
    no_brakes(n - 1)


# %% [markdown]
# Delete the `#` and the space after it, and run the cell. It does no harm, and it is better to meet
# this error on purpose than by surprise.

# %% tags=["raises-exception"]
# no_brakes(3)

# %% [markdown]
# Python's last line says `RecursionError: maximum recursion depth exceeded`. Above that are the
# calls that were under way, and they are nearly all the same line.
#
# `n` went to 0, then to −1, and on down until Python gave up. To be safe from that, a recursion
# must keep two rules.
#
# 1. There must be a base case.
# 2. Every call must move closer to it.
#
# ## A smaller problem
#
# Recursion works on lists as well as numbers. Every list that is not empty has a **first** item and
# a **rest**.
#
# We get the rest with a **slice**: `numbers[1:]` is a new list of everything from place 1 onward.
# Strings slice too.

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
# The smaller problem that a call hands on is its **subproblem**. Unlike `countdown`, this function
# gets an answer back from its subproblem, and uses it.
#
# That solves the queue, too. Ask the person ahead for their place, and add 1. They do the same, and
# whoever has nobody ahead just says "first".
#
# **Predict.** On paper, write `total([4, 1, 7])`. Under it write the call that it makes, and so on.
# How many calls of `total` are there, counting the first?

# %%
predict("total-calls", 4)

# %% [markdown]
# ## The way back up
#
# A call that is waiting for its subproblem has not finished. It keeps its place and its own
# variables, and carries on when the answer arrives. The pile of waiting calls is the **stack**.
#
# **Predict.** Each call in your list for `total([4, 1, 7])` returns a number. Give those numbers as
# a list, in the order in which they are returned.

# %%
predict("return-order", [0, 7, 8, 12])

# %% [markdown]
# `trace` draws the calls for you. Run it, then press play or step with the slider. Watch the stack
# grow on the way down, and shrink on the way back up.

# %% tags=["reveal"]
trace(total, [5, 3, 9, 2])

# %% [markdown]
# Each call passes its result up with `return`. Printing would not do: a call that ends without a
# `return` passes up `None`.
#
# ## Three questions
#
# You need not follow every call to write a recursion. Trust the friend, and answer three questions
# in words. Here they are for `total`.
#
# | Question | For `total` |
# |:--|:--|
# | Which problem is so small that it needs no help? | The empty list. Its sum is 0. |
# | What is a smaller problem of the same kind? | The sum of the rest. |
# | How does its answer give mine? | Add the first number to it. |
#
# ### Exercise: `letter_score`
#
# In lesson 01 a loop searched the score table. Now do it with recursion. Either the first pair is
# the one you want, or the letter is somewhere in the rest. Fill in the two gaps.
#
# If you are stuck, run `hint("letter_score")` in a new cell. `solution("letter_score")` shows the
# worked answer.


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
# ### Exercise: `hip_hooray`
#
# Now start one from nothing. A cheer is so many hips, and then a hooray. Answer the three questions
# first. You will need to know that `+` joins strings, so `"hip " + "hop"` is `"hip hop"`.
#
# Write only the base case, and run the check. It will find the smallest cheer for which you return
# nothing yet. Then add the line that mends it, with no loop.


# %% tags=["exercise"]
def hip_hooray(hips):
    """A cheer with so many hips, which may be none.

    hip_hooray(2) gives "hip hip hooray"
    """
    ### BEGIN SOLUTION
    if hips == 0:
        return "hooray"
    return "hip " + hip_hooray(hips - 1)
    ### END SOLUTION


# %%
check(hip_hooray)

# %% [markdown] tags=["solution"]
# **Solution.** The smallest cheer has no hips. Any other is one hip, followed by a cheer with one
# hip fewer. Both lines return their string, since the call above is waiting to join it on.

# %% [markdown]
# ### Exercise: `word_score`
#
# Score a word with recursion, and no loop or `map`. Ask the three questions again, and write the
# base case first. Use your `letter_score`, so get that one to pass before you start.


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
# Your own cases first: delete the # below, and fill the gaps. Add a
# line for a repeated letter.
assert word_score("", []) == 0  # student: # assert word_score(..., [["a", 1], ["x", 8]]) == ...
assert word_score("axx", [["a", 1], ["x", 8]]) == 17  # student:

# %%
check(word_score)

# %% [markdown] tags=["solution"]
# **Solution.** This is `total` in disguise. The empty word is worth 0, and any other is worth its
# first letter plus the rest. Only the word shrinks: each letter needs the whole table.

# %% [markdown]
# ## Stretch
#
# ### Bug hunt: `count_letter`
#
# This function should find three a's in "banana". To see why it does not, run
# `trace(count_letter, "a", "banana")` in a new cell, and look for the first call that returns a
# wrong value.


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


count_letter("a", "banana")

# %%
check(count_letter)

# %% [markdown] tags=["solution"]
# **Solution.** The call on "anana" saw a match and returned 1 at once. That was right for
# `letter_score`, where one match ends the search. Here a match is not a base case, because the rest
# of the word may hold more.

# %% [markdown]
# ### Spelling from a rack
#
# A player's tiles are called the **rack**. Each tile can be used once, so this rack spells "note"
# and "tone", but not "noon".

# %%
rack = ["t", "o", "n", "e"]
show.tiles(rack)

# %% [markdown]
# `"n" in rack` tells whether a tile is there, and `not in` tells the opposite. And this helper
# gives the rack that is left after a tile has been spent.


# %%
def without(letter, rack):
    """A new rack, with one copy of the letter taken out."""
    rest = list(rack)
    rest.remove(letter)
    return rest


print("n" in rack, without("n", rack), rack)

# %% [markdown]
# Like `append`, `remove` changes a list under all of its names. So the helper makes a copy first,
# and whoever lent us the rack gets it back as it was.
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
# ## Recap
#
# To write a recursive function, ask three questions. Which problem needs no help? What is a smaller
# problem of the same kind? How does its answer give mine? Then trust the smaller call, and return
# what you make of it.
#
# Starting one from nothing takes practice. In a few days, run `from wordgames import practice` and
# then `practice()` in a new cell, and it will set you an old exercise to write again.
#
# ### New words
#
# - **recursive**: calling itself.
# - **base case**: an input that is answered with no further call.
# - **slice**: a copy of part of a list or string, such as `numbers[1:]`.
# - **subproblem**: a smaller problem of the same kind.
# - **stack**: the calls that have started and are still waiting.

# %%
from wordgames import progress

progress("02_thinking_recursively")
