# %% [markdown]
# # 01a · Finding faults
#
# A friend has written a function to find the longest word in a list. It has worked for weeks.
# Today it was given six words with "extraordinary" among them, and it chose "tiles".
#
# `check` cannot help, as it knows only this course's exercises. Nor will it know the programs that
# you write afterwards. How do you find a fault when there is nobody to ask?
#
# - **You will learn** to read an error, to shrink a failing input, and to use `print` and `assert`.
# - **You need** for loops, from [lesson 00a](00a_loops_and_names.ipynb).
# - **It takes** 45 minutes.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace

# %% [markdown]
# ## Warm-up
#
# **From lesson 00a.** What is `len(kept)` after these lines?
#
# ```python
# words = ["at", "ox"]
# kept = words
# words.append("zoo")
# ```

# %%
predict("recall-01a-names", 3)

# %% [markdown]
# **From lesson 01.** What is `max(map(len, ["at", "quiz", "zoo"]))`?

# %%
predict("recall-01a-map", 4)

# %% [markdown]
# ## Read the error
#
# We will come back to your friend. The kindest faults are those that stop the program, because
# Python then tells you what it knows. Let's meet two on purpose.


# %%
def initials(words):
    letters = ""
    for word in words:
        letters = letters + word[0]
    return letters


initials(["as", "soon", "as", "possible"])

# %% [markdown]
# Delete the `#` and the space after it, and run the cell. It does no harm. If a **likely cause**
# appears under the error, pass over it for today: outside this course there will be none.

# %% tags=["raises-exception"]
# initials(["be", "", "back"])

# %% [markdown]
# That report is a **traceback**. Read it from the bottom up, and ask three questions.
#
# 1. **What went wrong?** It ends with `IndexError: string index out of range`. We asked a
#    string for a place that it does not have.
# 2. **Where?** Just above, an arrow points at the line with `word[0]` in it.
# 3. **With what values?** Further up is the call that led there. Which of its words has no
#    place 0? The empty one.
#
# Here is another. A word of seven letters or more earns 50 extra points.


# %%
def bonus(word):
    if len(word) >= 7:
        return 50


def turn_score(word, points):
    return points + bonus(word)


turn_score("quizzed", 35)

# %% [markdown]
# Now try a short word. Delete the `#` as before.

# %% tags=["raises-exception"]
# turn_score("cat", 5)

# %% [markdown]
# It ends in `TypeError: unsupported operand type(s) for +: 'int' and 'NoneType'`.
#
# A value's **type** is its kind: `int` for a whole number, `str` for a string, `list` for a list.
# So Python was asked to add a whole number and **`None`**, its word for nothing. `None` is what a
# function gives when it ends without reaching a `return`.
#
# **Predict.** Which function needs mending: `"bonus"` or `"turn_score"`?

# %%
predict("where-the-fault-is", "bonus")

# %% [markdown]
# The arrow shows where Python *noticed*. To get from there to the fault, ask which value is wrong,
# and where it came from.
#
# | The error says | Ask |
# |:--|:--|
# | `IndexError` | How long is it? Could it be empty? The last place is one *less* than the length. |
# | `TypeError`, with `NoneType` | Which function ended without a `return`? |
# | `TypeError`, with two other types | Which of the two did I not mean? A word, in place of its length? |
#
# ### Bug hunt: `last_letters`
#
# This function has two faults, and each gives an error. Call it in a new cell, on the example in
# its docstring. Read the error, mend one thing, run both cells again, and repeat. A *different*
# error is progress.
#
# In this lesson, run `check` only when you believe that you have finished. If you are stuck, run
# `hint("last_letters")` in a new cell.


# %% tags=["exercise"]
def last_letters(words):
    """The last letter of each word that has more than two letters.

    last_letters(["echo", "is", "dark"]) gives "ok"
    """
    letters = ""
    for word in words:
        if len(word) > 2:  # student: if word > 2:
            letters = letters + word[len(word) - 1]  # student: letters = letters + word[len(word)]
    return letters


# %%
check(last_letters)

# %% [markdown] tags=["solution"]
# **Solution.** The `TypeError` named `str` and `int`: we were comparing the word with 2, and meant
# its length. Then came the `IndexError`. The four letters of "echo" are at places 0 to 3, so there
# is no place 4.

# %% [markdown]
# ## Make it small
#
# Your friend's fault is of the harder kind. There is no error, only a wrong answer.


# %%
def longest_word(words):
    best = ""
    length = 0
    for word in words:
        if len(word) > length:
            best = word
        length = len(word)
    return best


longest_word(["an", "extraordinary", "set", "of", "big", "tiles"])

# %% [markdown]
# It is tempting to change something and hope. Resist that, and first **shrink** the input: throw
# part of it away, and see whether the answer is still wrong. If it is, carry on from there. If not,
# put that part back, and try another.

# %%
print(longest_word(["extraordinary", "set", "of", "big", "tiles"]))
print(longest_word(["extraordinary", "set", "of"]))
print(longest_word(["extraordinary", "set", "of", "big"]))

# %% [markdown]
# The first is still wrong. The second is right, so we cut too much. The third is wrong again.
#
# **Predict.** Carry on in a new cell. What is the smallest number of words on which `longest_word`
# goes wrong?

# %%
predict("fewest-words", 3)

# %% [markdown]
# ## Look inside
#
# With shorter words too, we arrive at `["ccc", "a", "bb"]`. That is small enough to follow, so now
# we ask the function what it is thinking. Add a `print` to the loop, with a label on each value.
#
# Before you run it, say what you *expect*. `length` should always be the length of `best`.


# %% tags=["reveal"]
def noisy_longest_word(words):
    best = ""
    length = 0
    for word in words:
        if len(word) > length:
            best = word
        length = len(word)
        print("word:", word, "  best:", best, "  length:", length)
    return best


noisy_longest_word(["ccc", "a", "bb"])

# %% [markdown]
# Look for the *first* line that is not what you expected. It is the second: `best` is still "ccc",
# but `length` has dropped to 1. The wrong answer comes a turn later, and is only a consequence.
#
# So `length` changes when it should not. Its line belongs under the `if`. (`trace` does this
# printing for you, but `print` works in every Python that you will ever use.)

# %% tags=["reveal"]
trace(longest_word, ["ccc", "a", "bb"])

# %% [markdown]
# ## Keep the case
#
# An input, together with the answer that it should give, is a **test case**. This one took some
# finding, so let's keep it. **`assert`** does nothing if what follows it is true, and stops with an
# `AssertionError` if not.


# %% tags=["reveal"]
def mended_longest_word(words):
    best = ""
    length = 0
    for word in words:
        if len(word) > length:
            best = word
            length = len(word)
    return best


assert mended_longest_word(["ccc", "a", "bb"]) == "ccc"
assert mended_longest_word(["a", "bb"]) == "bb"
assert mended_longest_word([]) == ""

# %% [markdown]
# Silence is good news. Now put the fault back, by moving that line out from under the `if`, and run
# the cell again. The arrow points at the case that caught it. Then mend it once more.
#
# Work out a case's answer by hand. If you copy it from the function, you learn only that the
# function agrees with itself.
#
# ## By yourself
#
# ### Break it: `break_squeeze`
#
# This function should turn each double letter into a single one, and leave the rest alone. It is
# right about "balloon". But "mississippi" should give "misisipi". (`not in` is the opposite of
# `in`.)


# %%
def squeeze(word):
    """Claims to make each double letter a single one."""
    kept = ""
    for letter in word:
        if letter not in kept:
            kept = kept + letter
    return kept


print(squeeze("balloon"), squeeze("mississippi"))

# %% [markdown]
# Shrink "mississippi" in a new cell, until no letter can go. It need not stay a real word. Return
# what is left, in quotes. Can you now say in one sentence what `squeeze` gets wrong?


# %% tags=["exercise"]
def break_squeeze():
    """A shortest string that squeeze gets wrong."""
    ### BEGIN SOLUTION
    return "isi"
    ### END SOLUTION


# %%
check(break_squeeze)

# %% [markdown] tags=["solution"]
# **Solution.** It takes three letters: two alike, with another between them. `squeeze` drops a
# letter that it has seen *anywhere* before. Everything left in a smallest input is needed for the
# failure, which is why it so often tells you the cause.

# %% [markdown]
# ### Bug hunt: `best_turn`
#
# A score sheet shows a player's total after each turn. Totals of 12, 30 and 35 mean that the turns
# scored 12, 18 and 5. This function finds the best turn. Below, it ought to give 18.
#
# Use the whole method. Shrink the sheet, and write what is left as an `assert` in the cell under
# the function. See it fail. Then `print`, find the first surprise, and mend it.


# %% tags=["exercise"]
def best_turn(totals):
    """The most points scored in one turn, given the total after each.

    best_turn([12, 30, 35]) gives 18
    """
    best = 0
    before = 0
    for total in totals:
        points = total - before
        if points > best:
            best = points
        before = total  # student: before = points
    return best


best_turn([12, 30, 35, 50, 58, 71, 80])

# %%
# Your own cases: the smallest sheet that went wrong, and one that was
# always right.
assert best_turn([1, 2, 3]) == 1  # student: # assert best_turn([...]) == ...
assert best_turn([]) == 0  # student:

# %%
check(best_turn)

# %% [markdown] tags=["solution"]
# **Solution.** `before` should be the last *total*, but it was given the last turn's points. After
# the first turn those are the same number, so the fault needs three turns to show. Even then it can
# hide: the docstring's example came out right.

# %% [markdown]
# ## Recap
#
# Read an error from the bottom: what, where, and with what values. If there is no error, shrink the
# input until you can follow it, and print until you meet the first surprise. Mend that, and keep
# the case as an `assert`.
#
# From now on, many exercises have a cell for your own cases. Fill it in before you run `check`,
# and try to leave `check` nothing to find.
#
# ### New words
#
# - **traceback**: Python's report of an error, and of the calls that led to it.
# - **type**: the kind of a value, such as `int`, `str` or `list`.
# - **`None`**: what a function gives when it ends without a `return`.
# - **shrink**: make a failing input smaller, so that it still fails.
# - **test case**: an input, and the answer that it should give.
# - **`assert`**: stops with an error unless what follows it is true.

# %%
from wordgames import progress

progress("01a_finding_faults")
