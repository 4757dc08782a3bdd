# %% [markdown]
# # 05c · Merge sort
#
# Binary search works only on a list that is in order. Suppose that somebody drops our 60,000 words
# on the floor. How much work is it to put them back?
#
# The way that you would sort a hand of cards takes about 900 million comparisons. Halving does it
# in under one million.
#
# - **You will learn** to sort by halves, and why that is so much quicker.
# - **You need** big-O from [lesson 05a](05a_measuring_growth.ipynb), and halving from
#   [lesson 05b](05b_divide_and_conquer.ipynb).
# - **It takes** 45 minutes.

# %%
from wordgames import check, hint, load_words, predict, progress, show, solution, trace

word_list = list(load_words())

# %% [markdown]
# ## Warm-up
#
# **From lesson 05b.** How many times must you halve 32, to get down to 1?

# %%
predict("recall-05c-halvings", 5)

# %% [markdown]
# **From lesson 05a.** A function's work grows as *n*². It takes 2 seconds for 1,000 words. About
# how many seconds does it take for 3,000?

# %%
predict("recall-05c-quadratic", 18)

# %% [markdown]
# ## The card player's way
#
# A card player slides each new card into its place among those that are already in order.


# %%
def insert(word, words):
    """A list in order, made from a word and a list that is in order."""
    if len(words) == 0:
        return [word]
    if word <= words[0]:
        return [word] + words
    return [words[0]] + insert(word, words[1:])


insert("cat", ["ant", "bee", "dog"])

# %% [markdown]
# `insert` asks which word comes first, puts that one in front, and leaves the others to the
# recursion. To sort a whole list, we sort the rest, and insert the first word into that.


# %%
def insertion_sort(words):
    """The same words, in alphabetical order."""
    if len(words) == 0:
        return []
    return insert(words[0], insertion_sort(words[1:]))


insertion_sort(["dog", "ant", "eel", "cat", "bee"])

# %% [markdown]
# That is **insertion sort**. It does worst on a list that is backwards, where each word has to pass
# all the others. Let's count its calls on such lists. `word_list[:size]` is the first so many
# words, and `reversed` turns them round.

# %%
for size in [20, 40, 80]:
    backwards = list(reversed(word_list[:size]))
    print(size, "words:", trace(insertion_sort, backwards).calls, "calls")

# %% [markdown]
# Twice the words take nearly four times the calls, so it is O(*n*²). Its trouble is that it
# nibbles: each subproblem is only one word smaller.
#
# ## Sort each half
#
# Let's bite instead. Split the list in half, and have a friend sort each half. We are left with two
# lists in order, which we must **merge** into one.
#
# That is quick, since the earliest word of all must be at the front of one list or the other.
# Compare those two, take the earlier, and repeat. Press play to see it done at every level.

# %%
show.sort_widget(["owl", "cat", "hen", "ant", "pig", "dog", "fox", "bee"])

# %% [markdown]
# **Predict.** We merge `["ant", "dog", "eel"]` with `["bee", "cat"]`. How many times do we compare
# two words?

# %%
predict("merge-comparisons", 3)

# %% [markdown]
# ### Exercise: `merge_words`
#
# This is `insert`, with a whole list where that had a single word. There are two lists that can run
# out, and two words that can come first. Keep any repeats.
#
# If you are stuck, run `hint("merge_words")` in a new cell. `solution("merge_words")` shows the
# worked answer.


# %% tags=["exercise"]
def merge_words(left, right):
    """One list in order, made from two lists that are each in order.

    merge_words(["ant", "dog"], ["bee", "cat"]) gives ["ant", "bee", "cat", "dog"]
    """
    ### BEGIN SOLUTION
    if len(left) == 0:
        return right
    if len(right) == 0:
        return left
    if left[0] <= right[0]:
        return [left[0]] + merge_words(left[1:], right)
    return [right[0]] + merge_words(left, right[1:])
    ### END SOLUTION


# %%
check(merge_words)

# %% [markdown] tags=["solution"]
# **Solution.** Each call places one word, and shortens only the list that it came from. The calls
# go as deep as the lists are long, so for thousands of words you would write this step as a loop.

# %% [markdown]
# ### Exercise: `sort_words`
#
# Now write **merge sort** itself. Slices will split the list: `words[:3]` and `words[3:]` share it
# between them. Take care over the base case: what happens if you split a list of one word?


# %% tags=["exercise"]
def sort_words(words):
    """The same words, in alphabetical order.

    sort_words(["dog", "ant", "cat"]) gives ["ant", "cat", "dog"]
    """
    ### BEGIN SOLUTION
    if len(words) <= 1:
        return words
    middle = len(words) // 2
    return merge_words(sort_words(words[:middle]), sort_words(words[middle:]))
    ### END SOLUTION


# %%
# Your own cases first: no words, one word, and three that include a
# repeat.
assert sort_words([]) == []  # student: # assert sort_words([...]) == [...]
assert sort_words(["ox"]) == ["ox"]  # student:
assert sort_words(["ox", "at", "ox"]) == ["at", "ox", "ox"]  # student:

# %%
check(sort_words)

# %% [markdown] tags=["solution"]
# **Solution.** One word splits into none and one, which is no smaller, so it must be a base case.
# The two halves share no words. No subproblem comes up twice, and a memo would have nothing to do.

# %% [markdown]
# ## How much quicker?
#
# In the widget, each level of merging handled every word once, and eight words needed three levels.
# A thousand words need only ten, one for each halving. So the work should be the size times its
# logarithm. Let's see whether a race agrees.
#
# Python's own `sorted` is a highly polished merge sort. So that `race` can count its work, we tell
# it to call `compare` whenever it wants to know which of two words comes first. Just run this
# cell: you will not need `cmp_to_key` again.

# %%
from functools import cmp_to_key


def compare(first, second):
    if first < second:
        return -1
    return 1


def pythons_sort(words):
    return sorted(words, key=cmp_to_key(compare))


# %% [markdown]
# Here is the race, on words that `sample` picks at random. Yours joins in once it is right.

# %% tags=["timing"]
from random import Random

from wordgames import plot_race, race

sorts = {"insertion": insertion_sort, "Python's": pythons_sort}
if check(sort_words):
    sorts["yours"] = sort_words

inputs = {}
for size in [25, 50, 100, 200, 400]:
    inputs[size] = (Random(1).sample(word_list, size),)  # a tuple of one needs its comma
plot_race(race(sorts, inputs), log=True, size="words")

# %% [markdown]
# Sixteen times the words cost insertion over 200 times the calls, and merging only about 30 times.
# That is O(*n*²) against O(*n* log *n*), which is not much worse than linear. The steeper line must
# lose in the end, however well it starts.
#
# We stopped at 400 words because a recursive merge keeps one call waiting for each word, and Python
# allows only so many. The next lesson is about that limit.
#
# ## Recap
#
# Merge sort splits a list in half, sorts each half, and merges them. The splitting is easy, and all
# the comparing is in the merge. Every level handles *n* words, and there are log *n* levels.
#
# ### New words
#
# - **insertion sort**: sort the rest of a list, and slide the first item into its place. O(*n*²).
# - **merge**: make one ordered list out of two.
# - **merge sort**: sort each half of a list, and merge them. O(*n* log *n*).

# %%
from wordgames import progress

progress("05c_merge_sort")
