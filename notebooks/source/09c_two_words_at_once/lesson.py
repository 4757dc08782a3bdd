# %% [markdown]
# # 09c · Two words at once
#
# A shop's sign is a row of letters, each with its own switch. By day it must show OPEN, and by
# night CLOSED. Dark letters in between do not matter, but each word must read from left to right.
#
# Ten letters would do it, but the sign maker charges for each. How few can you manage with?
#
# - **You will learn** to write a recursion on two strings, in which either or both may shrink.
# - **You need** trying both ways, from [lesson 03](03_use_it_or_lose_it.ipynb), `@cache` from
#   [lesson 05](05_memoization.ipynb), and `key` from [lesson 07](07_best_word.ipynb).
# - **It takes** 45 minutes.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace

show.tiles("openclosed")

# %% [markdown]
# ## Warm-up
#
# **From lesson 07.** What is `min("zoo", "apple", key=len)`?

# %%
predict("recall-09c-key", "zoo")

# %% [markdown]
# **From lesson 02.** `word` is `"a"`. What is `len(word[1:])`?

# %%
predict("recall-09c-rest", 0)

# %% [markdown]
# ## A word within a word
#
# Cross some letters out of a word, and what is left is a **subsequence**. The letters keep their
# order, but need not have been neighbours. So "cat" is a subsequence of "chart", and "tar" is not.

# %%
show.hidden_board(["chart"], "cat")

# %% [markdown]
# A sign can show a word just when the word is a subsequence of it. To test that, we have two
# strings to get through. We do what we have always done, and look only at the front, of both.
#
# | At the front | Such as | What is left to do |
# |:--|:--|:--|
# | The letters match, so light that one. | "cat" on "chart" | "at" on "hart" |
# | They differ, so that one stays dark. | "at" on "hart" | "at" on "art" |
#
# In the first row both strings shrink, and in the second only one does. Either way we are closer to
# the end. But with two strings there are two ends, so there are two base cases.
#
# ### Exercise: `can_show`
#
# The base cases are done. Fill in the two gaps, one for each row of the table.
#
# If you are stuck, run `hint("can_show")` in a new cell. `solution("can_show")` shows the worked
# answer.


# %% tags=["exercise"]
def can_show(word, sign):
    """True if the word is a subsequence of the sign.

    can_show("cat", "chart") gives True
    can_show("tar", "chart") gives False
    """
    if word == "":
        return True
    if sign == "":
        return False
    if word[0] == sign[0]:
        return can_show(word[1:], sign[1:])  # student: return ...
    return can_show(word, sign[1:])  # student: return ...


# %%
check(can_show)

# %% [markdown] tags=["solution"]
# **Solution.** A letter of the sign is gone once we have passed it, lit or not. A letter of the
# word is gone only once it has been lit. There is no need to try leaving a match dark, since
# lighting the earliest leaves the most sign for the rest of the word.

# %% [markdown]
# ## The shortest sign
#
# Now for the sign itself, which we will work through in full. Its first letter may as well be the
# first letter of one of the words, or it would be no use to either.
#
# If both words start alike, one letter serves them both. If not, we must choose which word to
# serve first. We cannot tell, so we try both.
#
# | Question | For the sign |
# |:--|:--|
# | What is the first choice? | If the words start alike, none. Otherwise, whose first letter goes up. |
# | What smaller problem does each way leave? | A word that was served loses its first letter. A word that was not stays whole. |
# | Which problems need no choice? | One word is empty. The sign is just the other. |
# | How do the answers combine? | Put the chosen letter in front of each, and keep the shorter. |
#
# **Predict.** The words are "open" and "closed", and we put up the c. Which two words must the rest
# of the sign show? Write them like `"one", "two"`, in the same order.

# %%
predict("after-the-c", "open", "losed")

# %% [markdown]
# Here is the table in Python. When one word is empty, `first + second` is simply the other, so one
# line covers both base cases.


# %%
def shortest_sign(first, second):
    """A shortest string that has both words as subsequences."""
    if first == "" or second == "":
        return first + second
    if first[0] == second[0]:
        return first[0] + shortest_sign(first[1:], second[1:])
    serve_first = first[0] + shortest_sign(first[1:], second)
    serve_second = second[0] + shortest_sign(first, second[1:])
    return min(serve_first, serve_second, key=len)


trace(shortest_sign, "at", "to")

# %% [markdown]
# Step through. A call whose words start differently has two branches, and each shortens one word. A
# call whose words start alike has only one, which shortens both. That is where a letter is saved.
#
# Now for the shop. Did you find a sign as short as this?

# %% tags=["reveal"]
sign = shortest_sign("open", "closed")
show.tiles(sign)

# %% [markdown]
# ## The same pair twice
#
# Serve the first word and then the second, or the second and then the first, and you are left with
# the same pair. So there are repeats. How many *different* subproblems can there be?
#
# Each is an ending of one word, with an ending of the other. "open" has five endings, if we count
# the whole word and the empty string.
#
# **Predict.** At most how many different subproblems can "open" and "closed" lead to?

# %%
predict("pairs-of-endings", 35)

# %% [markdown]
# Here are the real counts, for longer and longer words.

# %%
for pair in [["in", "out"], ["push", "enter"], ["welcome", "thursday"]]:
    first, second = pair
    tree = trace(shortest_sign, first, second)
    print(first, second, "-", tree.calls, "calls,", tree.distinct, "different")

# %% [markdown]
# The calls grow exponentially, and the subproblems only as one length times the other. You know the
# cure. Strings can be keys, so `@cache` above the `def` is all that it takes.
#
# ## What two words share
#
# The sign saved a letter wherever the words had one in common. A **common** subsequence belongs to
# two words at once. Finding the longest is how programs compare two versions of a file, or two
# strands of DNA.
#
# **Predict.** How many letters are in the longest common subsequence of "planet" and "paint"?

# %%
predict("common-length", 4)

# %% [markdown]
# ### Exercise: `longest_common`
#
# Return the subsequence itself, as a string. If several are equally long, any of them is right. It
# need not be fast.
#
# Make a table of the four questions first. Try it on "chart" and "coat", which start alike, and
# then on "hart" and "oat", which do not. Can the h and the o both be in the answer?


# %% tags=["exercise"]
def longest_common(first, second):
    """A longest string that is a subsequence of both words.

    longest_common("chart", "coat") gives "cat"
    longest_common("ox", "hen") gives ""
    """
    ### BEGIN SOLUTION
    if first == "" or second == "":
        return ""
    if first[0] == second[0]:
        return first[0] + longest_common(first[1:], second[1:])
    return max(longest_common(first[1:], second), longest_common(first, second[1:]), key=len)
    ### END SOLUTION


# %%
# Your own cases first: an empty word, and two words that share
# letters but start differently.
assert longest_common("", "cat") == ""  # student: # assert longest_common(..., ...) == ...
assert longest_common("open", "closed") == "oe"  # student:

# %%
check(longest_common)

# %% [markdown] tags=["solution"]
# **Solution.** The calls are those of `shortest_sign`. If the words start alike, that letter can
# safely be used: any common subsequence could be changed to start with it, and be no shorter. If
# they start differently, one of the two letters must be lost, so nothing goes in front. We try
# losing each, and keep the longer result.

# %% [markdown]
# ## Recap
#
# With two strings, look at the two first letters. If they match, there is often nothing to choose.
# If they differ, each choice shortens one string or both. Stop when either is empty. A subproblem
# is a pair of endings, so a memo stays small.
#
# ### New words
#
# - **subsequence**: what is left of a word after crossing out any of its letters.
# - **common subsequence**: a subsequence of two words at once.

# %%
from wordgames import progress

progress("09c_two_words_at_once")
