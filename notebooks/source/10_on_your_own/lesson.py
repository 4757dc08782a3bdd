# %% [markdown]
# # 10 · On your own
#
# You type "recurzion", and your phone offers "recursion". Out of all the words that it knows, how
# does it tell that this one is close?
#
# You already have every idea that it takes. In this lesson you measure how close two words are,
# with no walk-through. The stretches make a spelling suggester of that, and set one more problem.
#
# - **You will learn** to find the choices, the subproblems and the base cases for yourself.
# - **You need** lessons [03a](03a_counting_the_ways.ipynb), [04](04_giving_change.ipynb),
#   [05](05_memoization.ipynb) and [09c](09c_two_words_at_once.ipynb).
# - **It takes** 45 minutes, without the stretch.

# %%
from functools import cache
from math import inf

from wordgames import check, hint, load_words, predict, progress, show, solution, trace

# %% [markdown]
# ## Warm-up
#
# **From lesson 03a.** A dead end must return a value that does no harm. Under `min` that was `inf`.
# What is it when the answers of the two branches are *added*?

# %%
predict("recall-10-harmless", 0)

# %% [markdown]
# **From lesson 05.** A function on words calls itself twice on `word[1:]`, and stops at `""`.
# Starting from `"stone"`, how many *different* subproblems does it meet, counting the first and the
# last?

# %%
predict("recall-10-subproblems", 6)

# %% [markdown]
# ## Five questions
#
# When a problem is new, answer these on paper before you write any code.
#
# 1. What is the first decision, and what are the choices?
# 2. What smaller problem does each choice leave?
# 3. Which problems are so small that there is nothing to decide?
# 4. How do the choices' answers combine: `min`, `max`, `+` or `or`?
# 5. Does the same subproblem come up twice? If so, keep a memo.
#
# Then work out a few cases by hand, and get a slow version to pass them. If one goes wrong, shrink
# it and trace it. If five minutes pass with nothing on your paper, take a hint.
#
# ## How close are two words?
#
# An **edit** inserts a letter, deletes a letter, or replaces one letter with another. The **edit
# distance** between two words is the fewest edits that turn the first into the second.
#
# **Predict.** What is the edit distance from "stone" to "tones"?

# %%
predict("edit-count", 2)

# %% [markdown]
# Try some pairs of your own. What happens when one word is empty? When both start with the same
# letter?

# %%
show.edits_widget("kitten", "sitting")

# %% [markdown]
# ### Exercise: `edit_distance`
#
# Start on paper, with "cat" and "hut". Try each kind of edit at the very front of "cat", and cross
# out the first letters if they now match. Which two words are left to compare, each time?
#
# Build it in two steps, and run the check after each. It may help to know that `min` takes any
# number of arguments.
#
# 1. Get it right. The check should then object only to the number of calls.
# 2. Make it fast. The check ends with two long words, which a naive recursion cannot finish.
#
# `hint("edit_distance")` and `solution("edit_distance")` are there as always, but give the five
# questions a fair try first.


# %% tags=["exercise"]
def edit_distance(first, second):
    """The fewest edits that turn the first word into the second.

    edit_distance("kitten", "sitting") gives 3
    edit_distance("", "cat") gives 3
    """

    ### BEGIN SOLUTION
    @cache
    def distance(first, second):
        if first == "" or second == "":
            return len(first) + len(second)
        if first[0] == second[0]:
            return distance(first[1:], second[1:])
        delete = distance(first[1:], second)
        insert = distance(first, second[1:])
        replace = distance(first[1:], second[1:])
        return 1 + min(delete, insert, replace)

    return distance(first, second)
    ### END SOLUTION


# %%
# Your own cases first: an empty word, and one case for each kind of
# edit.
assert edit_distance("at", "") == 2  # student: # assert edit_distance(..., ...) == ...
assert edit_distance("at", "cat") == 1  # student:
assert edit_distance("cat", "at") == 1  # student:
assert edit_distance("cat", "bat") == 1  # student:

# %%
check(edit_distance)

# %% [markdown] tags=["solution"]
# **Solution.** There are three choices this time, and each costs one edit. Inserting supplies the
# second word's first letter, so that is the letter we can drop. Three branches make the naive tree
# enormous, but every subproblem is an ending of one word with an ending of the other, so the memo
# stays small.

# %% [markdown]
# ## Stretch: a spelling suggester
#
# ### Exercise: `suggest`
#
# Suggest the words that are closest to what was typed. Keep a list of the best so far: a closer word
# starts it afresh, and an equally close one joins it. Use `sorted` to put them in order.


# %% tags=["exercise"]
def suggest(typed, words):
    """The words fewest edits away from what was typed, sorted.

    suggest("bot", ["not", "tree", "bat"]) gives ["bat", "not"]
    suggest("bot", []) gives []
    """
    ### BEGIN SOLUTION
    least = inf
    closest = []
    for word in words:
        if abs(len(word) - len(typed)) <= least:
            distance = edit_distance(typed, word)
            if distance < least:
                least = distance
                closest = []
            if distance == least:
                closest.append(word)
    return sorted(closest)
    ### END SOLUTION


# %%
check(suggest)

# %% [markdown] tags=["solution"]
# **Solution.** It is a best-so-far loop that keeps ties. The test on lengths only saves time. Each
# edit changes the length by one at most, so a word that is much longer or shorter cannot win.

# %% [markdown]
# Once both functions pass, this cell tries the real list. Comparing with every word is slow, so we
# will bet that the first letter is right. Change `typed` to a misspelling of your own.

# %%
typed = "recurzion"

typed = typed.strip().lower()  # The word list is all in lower case.
same_start = []
for word in load_words():
    if word[0] == typed[:1]:
        same_start.append(word)

if check(edit_distance) and check(suggest):
    print(suggest(typed, same_start))

# %% [markdown]
# What does it make of "teh"? People often swap two neighbouring letters, and our distance counts
# that as two edits. If you like, copy your function under a new name, and add
# swapping as a fourth choice.
#
# ## Stretch: the knapsack
#
# Your bag holds so many kilos, its **capacity**. Each item is a pair of a weight and a value, and
# there is one of each. Pack the bag so that it is worth as much as possible.

# %%
show.rows([[4, 9], [3, 6], [3, 6]], ["weight", "value"])

# %% [markdown]
# A greedy packer takes the item with the most value for each kilo, then the next that fits, and so
# on.
#
# **Predict.** The capacity is 6, and the items are those above. What is the greedy packer's bag
# worth?

# %%
predict("best-value-first", 9)

# %% [markdown]
# ### Exercise: `knapsack`
#
# The bag need not be full. Weights and values are positive whole numbers. Start from the five
# questions again.


# %% tags=["exercise"]
def knapsack(capacity, items):
    """The most that a bag of [weight, value] items can be worth.

    knapsack(5, [[4, 7], [2, 4], [3, 5]]) gives 9
    knapsack(1, [[4, 7]]) gives 0
    """
    ### BEGIN SOLUTION
    if len(items) == 0:
        return 0
    weight, value = items[0]
    lose_it = knapsack(capacity, items[1:])
    if weight > capacity:
        return lose_it
    use_it = value + knapsack(capacity - weight, items[1:])
    return max(use_it, lose_it)
    ### END SOLUTION


# %%
# Your own cases first: no items, a first item that is too heavy, and
# a trap for greedy.
assert knapsack(3, []) == 0  # student: # assert knapsack(..., [...]) == ...
assert knapsack(1, [[2, 9], [1, 1]]) == 1  # student:
assert knapsack(4, [[3, 7], [2, 4], [2, 4]]) == 8  # student:

# %%
check(knapsack)

# %% [markdown] tags=["solution"]
# **Solution.** Use the first item or lose it. Using it takes its weight from the capacity and adds
# its value to the answer. There is no dead end, since an empty bag is always allowed, and so no
# need for `inf`.

# %% tags=["solution"]
trace(knapsack, 5, [[4, 7], [2, 4], [3, 5]])

# %% [markdown]
# ## Recap
#
# Coins, parcels, racks and spellings all gave way to the same method. Name the choices, trust the
# recursion with what is left, and combine the answers. Keep a memo when subproblems repeat. Be
# greedy only when you can say why it is safe.
#
# ### New words
#
# - **edit distance**: the fewest inserts, deletes and replacements between two words.
# - **knapsack problem**: choosing the most valuable items that fit within a **capacity**.

# %%
from wordgames import progress

progress("10_on_your_own")
