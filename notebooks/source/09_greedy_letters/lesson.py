# %% [markdown]
# # 09 · Greedy letters
#
# On a quiz show, a phrase lies face down. You call out letters, and every copy of each is turned
# over. You know the phrase already, and want to uncover most of it in as few calls as you can.
#
# This puzzle was set in a programming contest. It looks easy, and the obvious method passes most
# examples. Yet only 13 of the 50 programs sent in were right. Let's find the trap.
#
# - **You will learn** to show that a greedy method is right, and to notice what it does not
#   promise.
# - **You need** greedy methods from [lesson 08](08_when_greedy_fails.ipynb), and `key` from
#   [lesson 07](07_best_word.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace

board = ["scrab", "fortune", "is", "fun"]
show.hidden_board(board, "fs")

# %% [markdown]
# ## Warm-up
#
# **From lesson 08.** The coins are `[1, 4, 5]`. What is the smallest amount for which *biggest
# first* hands over more coins than it needs to?

# %%
predict("recall-09-counterexample", 8)

# %% [markdown]
# **From lesson 07.** `sorted` takes a `key`, just as `max` does, and puts the smallest first. What
# is `sorted(["apple", "zoo", "at"], key=len)`?

# %%
predict("recall-09-sorted", ["at", "zoo", "apple"])

# %% [markdown]
# ## The rules
#
# The **board** is a list of words. You may pick only letters that are in the **pool**, a string.
# You win as soon as the number of hidden letters is down to the **threshold**, or below it.
#
# 1. The answer is the *fewest* letters that win, as a string in alphabetical order.
# 2. If several answers are equally short, give the one that comes *first in the alphabet*.
# 3. If even the whole pool cannot win, the answer is `"IMPOSSIBLE"`.
#
# A letter may be in the pool twice, but picking it again reveals nothing new. And if you have won
# before you start, the answer is the empty string.
#
# **Predict.** The board is `["hello", "world"]`. You pick l and o. How many letters are still
# hidden?

# %%
predict("hidden-count", 5)

# %% [markdown]
# **Predict.** Play one game by hand. The pool is `"abc"`, the board is `["aabbccc"]`, and the
# threshold is 3. Read the rules once more. What is the answer?

# %%
predict("true-answer", "ab")

# %% [markdown]
# ### Exercise: `still_hidden`
#
# Fill in the two gaps.
#
# If you are stuck, run `hint("still_hidden")` in a new cell. `solution("still_hidden")` shows the
# worked answer.


# %% tags=["exercise"]
def still_hidden(board, chosen):
    """How many letters stay hidden, counting repeats.

    still_hidden(["abba", "cab"], "b") gives 4
    """
    hidden = 0
    for word in board:
        for letter in word:  # student: for letter in ...:
            if letter not in chosen:  # student: if letter not in ...:
                hidden = hidden + 1
    return hidden


# %%
check(still_hidden)

# %% [markdown] tags=["solution"]
# **Solution.** We visit every letter of every word, and count those that have not been chosen.
# Counting this way, it makes no difference if a letter was chosen twice.

# %% [markdown]
# ## Most frequent first
#
# We could use or lose each letter of the pool. But with all 26 in play that makes over 67 million
# subsets, so it is worth looking for something quicker.
#
# All that matters about a letter is its **frequency**: how often it is on the board. To count that,
# `"".join(board)` glues the words into one string.


# %%
def count_on(board, letter):
    """How many times the letter is on the board."""
    return "".join(board).count(letter)


show.letter_counts(board, "fpsctyba")

# %% [markdown]
# A greedy method takes what looks best now, and never goes back. Here that is the tallest bar, then
# the next, until we have won. So we need the pool in that order, and without repeats. A **set** is
# a collection that holds each item only once.
#
# We sort the set twice: by the alphabet, and then by the function that we give as `key`, largest
# first. `sorted` leaves ties in the order that it found them, so letters that are equally frequent
# stay alphabetical.


# %%
def ranked(letters, board):
    """The letters, each once: by frequency, and then by the alphabet."""

    def frequency(letter):
        return count_on(board, letter)

    return sorted(sorted(set(letters)), key=frequency, reverse=True)


ranked("fpsctyba", board)

# %% [markdown]
# Now we take letters from the front of that list. `need` is how many more must be turned over
# before we win.


# %%
def most_frequent_first(pool, board, threshold):
    """Picks the most frequent letters until it wins."""
    need = len("".join(board)) - threshold
    chosen = []
    for letter in ranked(pool, board):
        if need > 0:
            chosen.append(letter)
            need = need - count_on(board, letter)
    if need > 0:
        return "IMPOSSIBLE"
    return "".join(sorted(chosen))


print(most_frequent_first("fpsctyba", board, 10))
print(most_frequent_first("lllllo", ["hello", "world"], 6))
print(most_frequent_first("l", ["hello", "world"], 6))

# %% [markdown]
# ## Why the number is right
#
# All three of those are correct. But *biggest first* let us down with coins, so three examples
# should not convince us. Could some cleverer choice win with fewer letters?
#
# Take any choice that wins. If it has a rarer letter and lacks a more frequent one, swap the two.
# It now reveals at least as much, with the same number of picks, so it still wins.
#
# Keep swapping, and it turns into greedy's choice of that many letters. So if *any* three letters
# win, the top three win too, and likewise for every number. Greedy never needs more picks than
# anyone else.
#
# This is an **exchange argument**. It fails for coins because we must hit the amount exactly, so
# swapping in a bigger coin can spoil a handful. Here, revealing too much does no harm.
#
# ## The wrong letters
#
# We have proved that greedy obeys rule 1. We have not said a word about rule 2. Give it the game
# that you played by hand, and compare its answer with yours.

# %% tags=["reveal"]
most_frequent_first("abc", ["aabbccc"], 3)

# %% [markdown]
# That is the trap. Greedy often reveals more than it needs to, and that **slack** could have been
# spent on a rarer letter that comes earlier in the alphabet.
#
# ## The second pass
#
# The first **pass**, our first trip through the letters, was not wasted. It tells us how many picks
# we have. Now we make a second pass, which is greedy about something else: the alphabet.
#
# An answer that starts with "a" beats every answer that starts with "b", whatever follows. So we
# want "a" if we can possibly afford it. We can afford it if it is still possible to win with the
# picks that would be left.
#
# Try it with these frequencies. We need to reveal 8, and the first pass says that this takes two
# picks.

# %%
show.letter_counts(["aabbbccccdddddd"], "abcd")

# %% [markdown]
# Can we afford "a"? It reveals 2, and the best that one more pick can do among the later letters is
# 6. That makes 8, so we take it. Now we need 6 with one pick. Neither "b" nor "c" is enough, but
# "d" is. The answer is "ad".
#
# **Predict.** Now a, b, c and d are on the board 1, 2, 3 and 4 times. We need to reveal 6, with two
# picks. Which string does the second pass give?

# %%
predict("skip-a-letter", "bd")

# %% [markdown]
# This pass never has to go back either. It takes a letter only when a win is still certain, and it
# passes one over only when no win could include it.
#
# ### Exercise: `most_revealed`
#
# First write the look ahead: *the best that so many picks can do*. `letters` may be a string or a
# list, and may have repeats, but `ranked` copes with all that.
#
# The slice `items[:3]` is the first three items, or all of them if there are fewer.


# %% tags=["exercise"]
def most_revealed(board, letters, picks):
    """The most that up to `picks` of these letters can reveal.

    most_revealed(["abbcccdddd"], "abc", 2) gives 5
    most_revealed(["abbcccdddd"], "abc", 0) gives 0
    """
    ### BEGIN SOLUTION
    revealed = 0
    for letter in ranked(letters, board)[:picks]:
        revealed = revealed + count_on(board, letter)
    return revealed
    ### END SOLUTION


# %%
check(most_revealed)

# %% [markdown] tags=["solution"]
# **Solution.** By the exchange argument, the most frequent letters do best. `ranked` has already
# dropped the repeats, and the slice copes with too few letters.

# %% [markdown]
# ### Exercise: `can_afford`
#
# Next, the decision about one letter. We have `picks` left, and must still reveal `need`. If we
# spend one pick on this letter, can the others do the rest, using only the `later` letters?


# %% tags=["exercise"]
def can_afford(board, letter, later, picks, need):
    """True if we can pick this letter, and still reveal enough.

    can_afford(["aabbbcccc"], "a", "bc", 2, 6) gives True
    can_afford(["aabbbcccc"], "a", "bc", 2, 7) gives False
    """
    ### BEGIN SOLUTION
    return count_on(board, letter) + most_revealed(board, later, picks - 1) >= need
    ### END SOLUTION


# %%
check(can_afford)

# %% [markdown] tags=["solution"]
# **Solution.** The letter itself takes one pick, so the look ahead gets one fewer. Revealing
# exactly what we need is enough.

# %% [markdown]
# ### Exercise: `fewest_letters`
#
# Now solve the contest's problem. The first pass is written for you. Fill in the number of picks
# that it found, and then write the second pass, as a `while` loop that runs until the picks are
# used up.
#
# Each turn takes the first letter off `later`, which then holds just the later ones. If you can
# afford that letter, three things change: `answer`, `need` and `picks`.


# %% tags=["exercise"]
def fewest_letters(pool, board, threshold):
    """The fewest letters that win, and of those the first in the alphabet.

    fewest_letters("abcd", ["aabbbccccdddddd"], 7) gives "ad"
    fewest_letters("l", ["hello", "world"], 6) gives "IMPOSSIBLE"
    fewest_letters("l", ["hello", "world"], 10) gives ""
    """
    first_pass = most_frequent_first(pool, board, threshold)
    if first_pass == "IMPOSSIBLE":
        return first_pass
    picks = len(first_pass)  # student: picks = ...
    need = len("".join(board)) - threshold
    later = sorted(set(pool))
    answer = ""
    ### BEGIN SOLUTION
    while picks > 0:
        letter = later[0]
        later = later[1:]
        if can_afford(board, letter, later, picks, need):
            answer = answer + letter
            need = need - count_on(board, letter)
            picks = picks - 1
    ### END SOLUTION
    return answer


# %%
# Your own cases first: one letter is enough, and the first in the
# alphabet will do. Then one in which it will not.
assert fewest_letters("ab", ["aabbb"], 3) == "a"  # student: # assert fewest_letters(...) == ...
assert fewest_letters("ab", ["aabbb"], 2) == "b"  # student:

# %%
check(fewest_letters)

# %% [markdown] tags=["solution"]
# **Solution.** It is use it or lose it on each letter in turn, but the look ahead tells us which
# branch is right, so we never try the other. The letters are taken in alphabetical order, so the
# answer needs no sorting.
#
# The loop cannot run out of letters. A win is possible when it starts, and each step keeps it so.

# %% [markdown]
# ## Stretch
#
# Press play on the widget, and switch between the two methods. Move the threshold until they
# disagree. Do they ever use different numbers of letters?

# %%
show.reveal_widget("abehlostw", "the show goes on", 5)

# %% [markdown]
# ### Break it: `break_most_frequent`
#
# Make a counterexample of your own to `most_frequent_first`. Can you do it with a pool of only two
# letters? Return it like this: `return "lo", ["hello"], 2`.


# %% tags=["exercise"]
def break_most_frequent():
    """A pool, board and threshold that most_frequent_first gets wrong."""
    ### BEGIN SOLUTION
    return "az", ["azz"], 2
    ### END SOLUTION


# %%
check(break_most_frequent)

# %% [markdown] tags=["solution"]
# **Solution.** Either letter wins by itself. Greedy picks "z" because it reveals two, but the rules
# want "a".

# %% [markdown]
# ## Recap
#
# A greedy method is right when any other answer can be swapped towards it without getting worse.
# But a proof covers only what it says. Ours gave the number of letters, and the tie rule needed a
# greedy pass of its own.
#
# ### New words
#
# - **frequency**: how many times something occurs.
# - **set**: a collection with no repeats.
# - **exchange argument**: showing that swapping in the greedy choice never does harm.
# - **slack**: how much more you have than you need.
# - **pass**: one trip through the data.

# %%
from wordgames import progress

progress("09_greedy_letters")
