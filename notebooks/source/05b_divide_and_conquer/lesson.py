# %% [markdown]
# # 05b · Divide and conquer
#
# Your opponent plays QUIXOTIC, and you challenge. The word list has over 60,000 words. How many of
# them must you look at, to be sure whether this one is there?
#
# Our recursions have nibbled, handing on a problem that is smaller by one. In this lesson they bite
# it in half, and the difference is astonishing.
#
# - **You will learn** to search a list by halving it.
# - **You need** unpacking from [lesson 04](04_giving_change.ipynb), and races from
#   [lesson 05a](05a_measuring_growth.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from wordgames import check, hint, load_words, predict, progress, show, solution, trace

word_list = list(load_words())
len(word_list)

# %% [markdown]
# ## Warm-up
#
# **From lesson 05.** `total` adds the first number of a list to the total of the rest. Suppose that
# we memoize it, and call it once, on three numbers. How many times does it find an answer in the
# memo?

# %%
predict("recall-05b-memo", 0)

# %% [markdown]
# **From lesson 05a.** A function's growth is linear, and it takes 3 seconds for 1,000 words. About
# how many seconds does it take for 4,000?

# %%
predict("recall-05b-linear", 12)

# %% [markdown]
# ## Higher or lower
#
# I am thinking of a number below 1,000. After each guess, I will say "higher" or "lower". You would
# not guess 0, then 1, then 2. You would guess 500, since either reply rules out half.
#
# We keep track of the numbers that are still possible with `low` and `high`. As in a slice or a
# `range`, *`low` is included and `high` is not*. To find the middle, `//` divides and rounds down.


# %%
def guesses(secret, low, high):
    """The guesses that find a secret from low up to, but not including, high."""
    middle = (low + high) // 2
    if secret == middle:
        return [middle]
    if secret < middle:
        return [middle] + guesses(secret, low, middle)
    return [middle] + guesses(secret, middle + 1, high)


guesses(700, 0, 1000)

# %% [markdown]
# Both calls leave out the guess that has just failed. On the low side, stopping short of `middle`
# does that. On the high side, we must start from `middle + 1`.
#
# The body has two calls, but only one of them is ever made. So the trace is a chain, and each link
# has at most half as many numbers as the one before.

# %%
trace(guesses, 11, 0, 16)

# %% [markdown]
# **Predict.** With 1,000 numbers, ten guesses are always enough. How many are always enough with
# 2,000?

# %%
predict("twice-the-numbers", 11)

# %% [markdown]
# When *multiplying* the size only *adds* to the work, the growth is **logarithmic**. The
# **logarithm** of a number is how many times you can halve it before you get down to 1.
#
# ## Searching the word list
#
# The word list can play higher or lower, because it is in alphabetical order. Between two words,
# `<` asks which comes first in the alphabet.

# %%
middle = len(word_list) // 2
print(word_list[middle], "quixotic" < word_list[middle])

# %% [markdown]
# One look, and 30,000 words are ruled out. Carrying on like that is called **binary search**. Step
# through it, and then try a word that does not exist. How does the search find that out?

# %%
show.search_widget("quixotic")

# %% [markdown] tags=["solution"]
# For a word that does not exist, the range shrinks until there is nothing left in it.

# %% [markdown]
# No word takes more than 16 looks.
#
# You will write the search in two steps. `low` and `high` are now *places* in the list. The word
# can only be in the range between them.
#
# ### Exercise: `next_range`
#
# First, a single look. The middle word is not the one that we want. Which range is left? Fill in
# the two gaps.
#
# If you are stuck, run `hint("next_range")` in a new cell. `solution("next_range")` shows the
# worked answer.


# %% tags=["exercise"]
def next_range(words, word, low, high):
    """The new [low, high], given that the middle word is not the one.

    next_range(["ant", "bee", "cat", "dog", "eel"], "bee", 0, 5) gives [0, 2]
    """
    middle = (low + high) // 2
    if word < words[middle]:
        return [low, middle]  # student: return ...
    return [middle + 1, high]  # student: return ...


# %%
check(next_range)

# %% [markdown] tags=["solution"]
# **Solution.** These are the two ranges of `guesses`. The `+ 1` matters more than it looks. Without
# it, a range of one word could stay the same for ever.

# %% [markdown]
# The secret number was always there to be found, but a word may not be. So we need a second base
# case.
#
# **Predict.** A search has reached `low = 3` and `high = 3`. How many words are left in its range?

# %%
predict("empty-range", 0)

# %% [markdown]
# ### Exercise: `find_word`
#
# Now the whole search. It ends when the range is empty, or when the middle word is the one.
# Otherwise unpack `next_range` into a new `low` and `high`, and go on from there.
#
# The check counts your comparisons, so it will notice if you go through the words one by one.


# %% tags=["exercise"]
def find_word(words, word, low, high):
    """The word's place, from low up to but not including high, or else -1.

    find_word(["ant", "bee", "cat", "dog", "eel"], "dog", 0, 5) gives 3
    find_word(["ant", "bee", "cat", "dog", "eel"], "cow", 0, 5) gives -1
    """
    ### BEGIN SOLUTION
    if low == high:
        return -1
    middle = (low + high) // 2
    if words[middle] == word:
        return middle
    low, high = next_range(words, word, low, high)
    return find_word(words, word, low, high)
    ### END SOLUTION


# %%
# Your own cases first: the first word, the last word, and one that is
# not there.
assert find_word([], "ox", 0, 0) == -1  # student: # assert find_word([...], ..., 0, ...) == ...
assert find_word(["ant", "bee", "cat"], "ant", 0, 3) == 0  # student:
assert find_word(["ant", "bee", "cat"], "cat", 0, 3) == 2  # student:

# %%
check(find_word)

# %% [markdown] tags=["solution"]
# **Solution.** The empty range must be tested first, because it has no middle to look at. We pass
# places rather than slices, since making a slice would copy the very words that we want to skip.

# %% [markdown]
# ## The race
#
# Let's race halving against the slow way. `race` counts calls, so we make each look a call, of a
# function that does nothing.
#
# `halving` borrows Python's own binary search, `bisect_left`, and tells it to use `look` too.

# %%
from bisect import bisect_left


def look(word):
    return word


def one_by_one(words, word, low, high):
    for place in range(low, high):
        if look(words[place]) == word:
            return place
    return -1


def halving(words, word, low, high):
    return bisect_left(words, word, low, high, key=look)


# %% [markdown]
# Each search is for the last word of a list, and `word_list[:size]` is the first so many words. Your
# function joins in once it is right.

# %% tags=["timing"]
from wordgames import plot_race, race

searches = {"one by one": one_by_one, "halving": halving}
if check(find_word):
    searches["yours"] = find_word

inputs = {}
for size in [100, 300, 1000, 3000, 10000]:
    inputs[size] = (word_list[:size], word_list[size - 1], 0, size)
plot_race(race(searches, inputs), log=True, size="words")

# %% [markdown]
# A hundred times the words cost the slow way a hundred times the looks. They cost halving only
# about seven extra looks. In big-O, one by one is O(*n*), and halving is O(log *n*), where log is
# short for logarithm. Let the list grow, and no faster computer can make up a difference like that.
#
# ## Stretch: where a word would go
#
# ### Exercise: `place_for`
#
# A search that fails has still learned something: where the word *would* go. Return the first place
# in the range whose word does not come before ours, or `high` if they all do.
#
# With that, two searches can count all the words that start with "qu". They lie between the place
# for "qu" and the place for "qv". Count them, once your function passes.


# %% tags=["exercise"]
def place_for(words, word, low, high):
    """The place in the range where the word is, or where it would go.

    place_for(["ant", "bee", "dog"], "cat", 0, 3) gives 2
    place_for(["ant", "bee", "dog"], "zoo", 0, 3) gives 3
    """
    ### BEGIN SOLUTION
    if low == high:
        return low
    middle = (low + high) // 2
    if words[middle] < word:
        return place_for(words, word, middle + 1, high)
    return place_for(words, word, low, middle)
    ### END SOLUTION


# %%
check(place_for)

# %% [markdown] tags=["solution"]
# **Solution.** The words that we pass on the left all come before ours, and those on the right do
# not. When the range is empty, it sits on the boundary. This is just what `bisect_left` does.

# %% tags=["solution"]
place_for(word_list, "qv", 0, len(word_list)) - place_for(word_list, "qu", 0, len(word_list))

# %% [markdown]
# ## Recap
#
# To **divide and conquer**, split a problem into halves, solve those that matter, and combine the
# answers. Binary search needs only one half, so it has nothing to combine. The next lesson has a
# problem that needs both.
#
# ### New words
#
# - **divide and conquer**: solving a problem by splitting it into parts of about the same size.
# - **binary search**: finding an item in an ordered list, by halving the range where it could be.
# - **logarithm**: how many times a number can be halved before it gets down to 1.
# - **logarithmic**: growth in which doubling the size adds a fixed amount of work, or O(log *n*).

# %%
from wordgames import progress

progress("05b_divide_and_conquer")
