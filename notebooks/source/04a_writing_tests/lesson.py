# %% [markdown]
# # 04a · Writing tests
#
# Four functions each claim to tell whether a word has a double letter. All four say yes to "llama"
# and no to "cat". Three of them are wrong. How would you find out which?
#
# You have been writing a few cases of your own, and perhaps `check` has still found faults that
# they missed. It is time to learn how it chooses.
#
# - **You will learn** to choose a few test cases that catch most mistakes.
# - **You need** `change` from [lesson 03](03_use_it_or_lose_it.ipynb), and unpacking from
#   [lesson 04](04_giving_change.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from math import inf

from wordgames import check, hint, predict, progress, show, solution, trace

show.tiles("llama")

# %% [markdown]
# ## Warm-up
#
# **From lesson 03.** `change(8, [1, 4, 5])` is 2. What is `change(8, [5, 4, 1])`?

# %%
predict("recall-04a-order", 2)

# %% [markdown]
# **From lesson 04.** After `count, handful = [2, [3, 4]]`, what is `handful`?

# %%
predict("recall-04a-unpack", [3, 4])

# %% [markdown]
# ## Four suspects
#
# A **double** is the same letter twice in a row. Here are the four functions. Do not study them
# yet: we are going to find the faulty ones without reading a line.


# %%
def double_a(word):
    if len(word) < 2:
        return False
    return word[0] in word[1:] or double_a(word[1:])


def double_b(word):
    if len(word) < 2:
        return False
    return word[0] == word[1] or double_b(word[1:])


def double_c(word):
    if len(word) < 2:
        return False
    return word[0] == word[1] or double_c(word[2:])


def double_d(word):
    if len(word) <= 2:
        return False
    return word[0] == word[1] or double_d(word[1:])


suspects = [double_a, double_b, double_c, double_d]

# %% [markdown]
# A test case is an input, with the answer that it is *meant* to give. An `assert` holds one case for
# one function. To try the same cases on four, we keep them in a list.

# %%
cases = [["llama", True], ["cat", False]]

# %% [markdown]
# To run the cases, we call the function on each input, and collect those where it disagrees with
# us: `!=` means "is not equal to". A case that a function fails has **caught** it.


# %%
def failures(function, cases):
    """The cases that a function of one argument gets wrong."""
    failed = []
    for case in cases:
        argument, expected = case
        if function(argument) != expected:
            failed.append(case)
    return failed


for suspect in suspects:
    print(failures(suspect, cases))

# %% [markdown]
# Four empty lists: nobody has been caught. Passing tests does not show that a function is right. It
# may only show that the tests were gentle.
#
# Try to do better. Add words to either box, with commas between them, until only one suspect is
# left. How few words can you do it with?

# %%
show.cases_widget(suspects, yes="llama", no="cat")

# %% [markdown] tags=["solution"]
# Two words are enough: "dad", which has no double, and "zoo", which has one at the very end.

# %% [markdown]
# ## Where faults hide
#
# You may have found that more words do not always help. "eel" and "ooze" catch nobody, because they
# ask the same question as "llama": is a double found at the very start?
#
# Good cases differ from each other, and go where mistakes are made. Those are much the same places
# in every problem.
#
# | Try | For doubles |
# |:--|:--|
# | **The smallest inputs** | `""`, `"a"` |
# | **Each kind of answer** | a word with a double, and a word without |
# | **The edges**: first, last, only just | a double at the start, in the middle, at the end |
# | **Near misses** | `"dad"`, whose two d's are apart |
# | **Whatever is free to vary**: order, repeats, length | words of odd and of even length |
#
# **Predict.** Now you may read `double_c`. Follow it on `"moon"`. What does it really return?

# %%
predict("catches-the-skipper", False)

# %% [markdown]
# A set of cases that are run together is called a **test suite**. Here is one made by going down
# the table. As always, each case gives the answer that *ought* to come back.
#
# Every word is short, so that if it fails, we can follow it through the code on paper.

# %% tags=["reveal"]
cases = [
    ["", False],
    ["a", False],
    ["eel", True],
    ["moon", True],
    ["miss", True],
    ["dad", False],
]
for suspect in suspects:
    print(failures(suspect, cases))

# %% [markdown]
# Only `double_b` survives, and each failure points to its cause. `double_a` uses `in`, which finds
# the letter anywhere in the rest. `double_c` jumps over every second pair. `double_d` stops before
# the last pair.
#
# ## Testing change
#
# Now you and `check` swap places. *You* write the cases, and it holds some faulty versions of
# `change`. It will tell you which of them you have caught.
#
# Remember what `change(amount, coins)` promises: the fewest coins that pay exactly the amount, or
# `inf`. The coins come in any order, with as many of each as we like.
#
# A case now has three parts: the amount, the coins, and the answer. So `[7, [1, 5], 3]` says that
# `change(7, [1, 5])` should give 3.
#
# ### Exercise: `edge_cases`
#
# Begin with the **edge cases**, the inputs at the limit of what is allowed. There are three
# suspects. Two get a base case wrong, and one goes wrong when a coin does not quite fit.
#
# Fill in the two missing answers. Then replace the last `...` with a whole case of your own.
#
# If you are stuck, run `hint("edge_cases")` in a new cell. `solution("edge_cases")` shows the
# worked answer.


# %% tags=["exercise"]
def edge_cases():
    """Cases for change, each written as [amount, coins, answer]."""
    return [
        [0, [], 0],  # student: [0, [], ...],
        [3, [], inf],  # student: [3, [], ...],
        [3, [2], inf],  # student: ...,
    ]


# %%
check(edge_cases)

# %% [markdown] tags=["solution"]
# **Solution.** In the first case both base cases apply, so it tests their order. The second has no
# first coin to look at. The third is a near miss: two 2s cover the amount, but do not pay it
# exactly.

# %% [markdown]
# ### Exercise: `change_cases`
#
# Here come five new suspects, lettered afresh from A, which go wrong in choosing the coins. Write a
# suite that catches them all. Start with one ordinary case, run the check, and add more as you need
# them.
#
# If you expect a wrong answer, the check will say so. A test can have a bug too, and then it blames
# a function that is right.


# %% tags=["exercise"]
def change_cases():
    """Up to 12 cases for change, each written as [amount, coins, answer]."""
    ### BEGIN SOLUTION
    return [
        [7, [1, 5], 3],
        [3, [2], inf],
        [1, [5, 1], 1],
        [6, [1, 3, 4], 2],
    ]
    ### END SOLUTION


# %%
check(change_cases)

# %% [markdown]
# This picture has a row for each of your cases, and names the fault of each suspect that you have
# caught. Run it again whenever you change them. Is there a case that you could do without?

# %%
show.catches(change_cases)

# %% [markdown] tags=["solution"]
# **Solution.** The ordinary case repeats one coin and mixes two kinds, which catches A and B. Then
# come the other kind of answer, another order, and a case where the obvious method fails. Every one
# is small enough to work out in your head.

# %% [markdown]
# ## Tests first
#
# The best time to write the cases is before the function. They make you decide what it should do,
# while you have no code to be loyal to.
#
# Here is a new problem. A **run** is a stretch of one letter, so "bookkeeper" has seven:
# b-oo-kk-ee-p-e-r. We want the length of a word's longest run, or 0 if it has no letters.
#
# ### Exercise: `run_cases`
#
# Write the suite, with cases such as `["moon", 2]`. The words need not be real. There are six
# suspects this time. Go down the table first, and see how many you can catch at the first try.


# %% tags=["exercise"]
def run_cases():
    """Up to 12 cases for longest_run, each written as [word, answer]."""
    ### BEGIN SOLUTION
    return [
        ["", 0],
        ["a", 1],
        ["aaab", 3],
        ["abb", 2],
        ["aba", 1],
        ["aabb", 2],
    ]
    ### END SOLUTION


# %%
check(run_cases)

# %%
show.catches(run_cases)

# %% [markdown] tags=["solution"]
# **Solution.** The two smallest words, a run at each edge, a near miss, and two runs in one word.
# None of these was chosen by knowing the faults. They came from the table.

# %% [markdown]
# ## Stretch: be your own checker
#
# ### Exercise: `longest_run`
#
# Now write the function that your cases describe. A loop suits it best. As you read along the word,
# remember three things: the previous letter, the length of the run that you are in, and the longest
# run so far.
#
# Fill in the three gaps.


# %% tags=["exercise"]
def longest_run(word):
    """The length of the longest stretch of one letter.

    longest_run("moon") gives 2
    """
    previous = ""
    run = 0
    longest = 0
    for letter in word:
        if letter == previous:
            run = run + 1  # student: run = ...
        else:
            run = 1  # student: run = ...
        longest = max(longest, run)  # student: longest = ...
        previous = letter
    return longest


# %% [markdown]
# Try your own suite first. Run `failures(longest_run, run_cases())` in a new cell, and mend the
# function until that gives an empty list.
#
# Only then run the check. If it finds something that you missed, add that input to your cases. A
# suite grows by one case for every bug that gets past it.

# %%
check(longest_run)

# %% [markdown] tags=["solution"]
# **Solution.** `run` is the length of the run that ends at this letter. We update `longest` after
# every letter, and not only when a run is broken, so a run at the very end is not missed.

# %% [markdown]
# ## Stretch: when several answers are right
#
# What should `give_change(6, [1, 2, 4, 5])` return? `[2, [2, 4]]` is right, and so is
# `[2, [5, 1]]`. A case that insisted on either would blame a good function.
#
# So we test a **property** instead: something that is true of every right answer. That is how
# `check` judged your `give_change`, along with comparing its count with the fewest possible.
#
# ### Exercise: `adds_up`
#
# Say whether an answer is honest: the handful is made of coins that exist, it pays the amount, and
# it has as many coins as the count says. It need not be the smallest, and the count is never `inf`.
#
# `coin in coins` tells whether a coin is in the list, and `coin not in coins` tells the opposite.


# %% tags=["exercise"]
def adds_up(amount, coins, answer):
    """True if the [count, handful] answer really pays the amount.

    adds_up(6, [1, 2, 4, 5], [2, [5, 1]]) gives True
    adds_up(6, [1, 2, 4, 5], [2, [3, 3]]) gives False
    """
    ### BEGIN SOLUTION
    count, handful = answer
    for coin in handful:
        if coin not in coins:
            return False
    return count == len(handful) and sum(handful) == amount
    ### END SOLUTION


# %%
check(adds_up)

# %% [markdown] tags=["solution"]
# **Solution.** There are three promises, and each gets a test. None needs an answer worked out by
# hand, so a loop could try this property on thousands of inputs.

# %% [markdown]
# ## Recap
#
# Work out the answers by hand, before you write the function. Try the smallest inputs, each kind of
# answer, the edges and the near misses, and vary whatever may vary.
#
# ### New words
#
# - **test suite**: a collection of test cases, run together.
# - **edge case**: an input at the limit of what is allowed, such as the empty list.
# - **property**: something that is true of every right answer.

# %%
from wordgames import progress

progress("04a_writing_tests")
