# %% [markdown]
# # 00a · Loops and names
#
# A word game keeps your tiles in a list called `rack`. Before it tries out a move, it says
# `spare = rack`, so that it can put things back. Then it changes `rack`, and finds that `spare`
# has changed too.
#
# Nobody touched `spare`. What happened? One picture explains it, and on the way we will pick up
# the rest of the Python that the next lesson needs.
#
# - **You will learn** to write a for loop, to build a list, and to tell a copy from a second name.
# - **You need** [lesson 00](00_start_here.ipynb).
# - **It takes** 35 minutes, or 5 if you know it already.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace

# %% [markdown]
# ## Can you skip this lesson?
#
# Here are three questions, one on each part. If a question means nothing to you yet, leave it, and
# come back to it at the end.
#
# **Predict.** What is `found` after these lines?
#
# ```python
# found = []
# for word in ["at", "bat", "ox"]:
#     if len(word) == 2:
#         found.append(word[0])
# ```

# %%
predict("skip-loop", ["a", "o"])

# %% [markdown]
# **Predict.** What is `first` after these lines?
#
# ```python
# first = [1]
# second = first
# second.append(2)
# second = second + [3]
# ```

# %%
predict("skip-names", [1, 2])

# %% [markdown]
# **Predict.** What does the last of these lines give?
#
# ```python
# def double(n):
#     return n + n
#
# def twice(function, n):
#     return function(function(n))
#
# twice(double, 3)
# ```

# %%
predict("skip-functions", 12)

# %% [markdown]
# If you had all three right at the first try, go straight on to
# [lesson 01](01_scoring_with_map.ipynb). If not, read on.
#
# ## Once for each item
#
# A **for loop** runs its indented lines once for each item of a list. Before each turn, it gives
# the next item the name that follows `for`. Here that name is `word`, and `len` counts its letters.

# %%
for word in ["quiz", "apple", "ox"]:
    print(word, len(word))
print("That is all.")

# %% [markdown]
# The last line is not indented, so it is not part of the loop. It runs once, afterwards.
#
# A loop goes through a string in the same way, a letter at a time. To count something, start a
# variable before the loop, add to it inside, and return it after.


# %%
def e_count(word):
    """How many times the letter e is in the word."""
    count = 0
    for letter in word:
        if letter == "e":
            count = count + 1
    return count


e_count("eleven")

# %% [markdown]
# `trace` lets you watch a function at work. Give it the function, then the input. It calls each turn
# of the loop a *pass*. Press **Forward** again and again, and see `letter` change at every turn,
# and `count` only at some.

# %%
trace(e_count, "seven")

# %% [markdown]
# **Predict.** Somebody indents `return count` one step further, so that it lines up with the `if`.
# What does `e_count("eleven")` give now?

# %%
predict("return-in-the-loop", 1)

# %% [markdown]
# ### Exercise: `vowel_count`
#
# Count the vowels of a word. `letter in "aeiou"` is `True` when the letter is one of those five.
# Fill in the two gaps.
#
# If you are stuck, run `hint("vowel_count")` in a new cell. `solution("vowel_count")` shows the
# worked answer.


# %% tags=["exercise"]
def vowel_count(word):
    """How many of the word's letters are a, e, i, o or u.

    vowel_count("banana") gives 3
    """
    count = 0
    for letter in word:  # student: for letter in ...:
        if letter in "aeiou":
            count = count + 1  # student: count = ...
    return count


# %%
check(vowel_count)

# %% [markdown] tags=["solution"]
# **Solution.** The loop goes through the word, so that a vowel is counted each time it comes.
# `count = count + 1` works out the right-hand side first, and then gives that the name `count`.

# %% [markdown]
# ## Building a list
#
# The same three steps collect a list of results. Start with an empty list, add to it inside the
# loop, and use it after. **`append`** adds one item to the end of a list.

# %%
initials = []
for word in ["quiz", "apple", "ox"]:
    initials.append(word[0])
    print(initials)

# %% [markdown]
# A string is indexed like a list, so `word[0]` is its first letter. And notice that there is no `=`
# in the loop. `append` does not make a new list. It *changes* the one that is there.
#
# ## Two names, one list
#
# Now we can solve the puzzle. Here it is in Python.

# %%
rack = ["c", "a", "t"]
spare = rack
rack.append("s")
spare

# %% [markdown]
# A variable is not a box with a list inside. It is a name, with an arrow that points to the list.
# `spare = rack` copies nothing but the arrow. `show.names` draws the arrows for any names that
# you give it.

# %%
show.names(rack=rack, spare=spare)

# %% [markdown]
# There is only one list, so a change made through either name is seen through both. If you want a
# second list, you must ask for one. `list(rack)` makes a **copy**, and `+` makes a new list by
# joining two.

# %%
copy = list(rack)
longer = rack + ["!"]
show.names(rack=rack, spare=spare, copy=copy, longer=longer)

# %% [markdown]
# So there are two quite different things that a line can do.
#
# | The line | What it does | Who else notices |
# |:--|:--|:--|
# | `rack.append("s")`, or `rack[0] = "b"` | changes the list | every name for that list |
# | `rack = rack + ["s"]` | points one arrow at a new list | nobody |
#
# **Predict.** With the four names as they are in the picture, we run `spare.append("y")`. How many
# of the four names now point to a list with a "y" in it?

# %%
predict("who-sees-it", 2)

# %% [markdown]
# A value that you hand to a function is called an **argument**, and it is not copied either. The
# function gets one more name for *your* list.
#
# So we keep a rule in this course, and `check` will hold you to it: *a function leaves its
# arguments as it found them.*
#
# ### Bug hunt: `with_tile`
#
# In a **bug hunt** the function is already written, but wrong. This one returns the right answer.
# Run it, see what becomes of `mine`, and mend the function so that the picture shows two lists.


# %% tags=["exercise"]
def with_tile(rack, tile):
    """A new rack, with one more tile at the end.

    with_tile(["a", "t"], "e") gives ["a", "t", "e"]
    """
    bigger = list(rack)  # student: bigger = rack
    bigger.append(tile)
    return bigger


mine = ["a", "t"]
result = with_tile(mine, "e")
show.names(mine=mine, result=result)

# %%
check(with_tile)

# %% [markdown] tags=["solution"]
# **Solution.** `mine`, `rack` and `bigger` were three names for one list. Now `bigger` is a copy,
# which is ours to change. `return rack + [tile]` does the whole job in one line.

# %% [markdown]
# ### Exercise: `plurals`
#
# Now write a loop from nothing. Return a new list, in which each word has gained an "s". `+` joins
# strings as it does lists, so `"cat" + "s"` is `"cats"`.


# %% tags=["exercise"]
def plurals(words):
    """A new list of the words, each with an s on the end.

    plurals(["cat", "tile"]) gives ["cats", "tiles"]
    """
    ### BEGIN SOLUTION
    found = []
    for word in words:
        found.append(word + "s")
    return found
    ### END SOLUTION


# %%
check(plurals)

# %% [markdown] tags=["solution"]
# **Solution.** Start an empty list before the loop, append inside it, and return after it. We only
# read `words`. The list that we change is one that we made ourselves.

# %% [markdown]
# ## A function is a value too
#
# `def` makes a function, and points a name at it. So a function can have two names, just as a list
# can. Round brackets after a name *call* the function. With no brackets, we mean the function
# itself.

# %%
measure = e_count
answer = e_count("eleven")
show.names(e_count=e_count, measure=measure, answer=answer)

# %% [markdown]
# Now `measure("eleven")` gives 3 as well. And whatever can have a name can be an argument. This
# function picks one of two words, and lets its caller say how they are to be measured.


# %%
def winner(measure, first, second):
    """The word that measures more, or the first if they tie."""
    if measure(first) >= measure(second):
        return first
    return second


winner(len, "quartz", "eel")

# %% [markdown]
# **Predict.** What is `winner(e_count, "quartz", "eel")`? Put quotes around a string.

# %%
predict("another-measure", "eel")

# %% [markdown]
# One function can now hold any contest that we can think of. The next lesson is built on that idea.
#
# ## Recap
#
# A for loop runs once for each item: start before it, add inside it, and return after it. `=` never
# copies, so change only the lists that you have made yourself. A function's name with no brackets
# is a value like any other.
#
# If you left any of the three questions at the top, try them now.
#
# ### New words
#
# - **for loop**: lines that run once for each item of a list or string.
# - **`append`**: changes a list, by adding an item to its end.
# - **copy**: a second list with the same items, as `list(rack)` makes.
# - **argument**: a value handed to a function.

# %%
from wordgames import progress

progress("00a_loops_and_names")
