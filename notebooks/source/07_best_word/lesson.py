# %% [markdown]
# # 07 · The best word
#
# It is the first turn of a game, and the tiles below are your **rack**. Each can be used once. What
# is the highest-scoring word that you can make?
#
# Take a minute to find something. Then you will write a player that never overlooks a word.
#
# - **You will learn** to split a search in two: find the candidates, then keep the best so far.
# - **You need** scoring from [lesson 01](01_scoring_with_map.ipynb), and pairs from
#   [lesson 04](04_giving_change.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace, word_score

rack = ["r", "k", "e", "a", "w", "h", "c"]
show.tiles(rack)

# %% [markdown]
# ## Warm-up
#
# **From lesson 04.** What does the last of these lines give?
#
# ```python
# tiles = ["a", "t"]
# tiles + ["c"]
# len(tiles)
# ```

# %%
predict("recall-07-plus", 2)

# %% [markdown]
# **From lesson 06.** For the coins `[1, 3]`, the table of fewest coins begins `[0, 1, 2, 1, 2]`.
# What is its next entry?

# %%
predict("recall-07-table", 3)

# %% [markdown]
# ## Short can beat long
#
# Our game is simpler than Scrabble: a word scores its letters, and there are no bonuses. We have
# imported the package's `word_score`, which uses the English tiles.

# %%
words = ["retail", "laze", "zebra", "lean", "tea"]
list(map(word_score, words))

# %% [markdown]
# It is tempting to play the longest word, but here six tiles score 6 and four score 13. So we must
# compare scores, and Python's `max` looks like the tool for it.
#
# **Predict.** What is `max([["ax", 9], ["tea", 3]])`?

# %%
predict("max-of-pairs", ["tea", 3])

# %% [markdown]
# We can tell `max` what to compare. Its `key` argument takes a function, as `map` does, and `max`
# returns the item for which that function gives the most. Writing `key=` gives the argument by
# name. `min` takes a `key` in the same way.

# %%
print(max(words, key=len))
print(max(words, key=word_score))

# %% [markdown]
# But given no words at all, `max` stops with an error, and some racks do spell nothing. A loop
# gives us more control.
#
# ## A sibling problem
#
# A crossword needs the longest word that starts with a given letter. The job has two halves. First
# we find the **candidates**, the words that are allowed at all.


# %%
def starting_with(letter, words):
    """The words that start with the letter."""
    candidates = []
    for word in words:
        if word[0] == letter:
            candidates.append(word)
    return candidates


starting_with("l", words)

# %% [markdown]
# Then we choose among them, by keeping the **best so far**. It starts as something that any word
# will beat, which is also a sensible answer when there are no words.


# %%
def longest(words):
    """The longest word and its length, or ["", 0] if there are none."""
    best = ["", 0]
    for word in words:
        if len(word) > best[1]:
            best = [word, len(word)]
    return best


trace(longest, ["tea", "zebra", "lean", "retail"])

# %% [markdown]
# Step through, and see which words change `best`. Neither half knows about the other, so each can
# be tested alone. Putting them together takes one line.

# %%
print(longest(starting_with("z", words)))
print(longest(starting_with("q", words)))

# %% [markdown]
# ## From a rack
#
# Which words are candidates for a rack? We could try every arrangement of the tiles and look each
# one up. It is easier to go through the word list, and ask of each word whether the rack can spell
# it.
#
# ### Break it: `break_looks_playable`
#
# Here is a clever try at that question. `sorted` puts letters in alphabetical order, and `"".join`
# glues them into a string. Then `in` looks for the one string inside the other.


# %%
def looks_playable(word, rack):
    """Claims to tell whether the rack's tiles spell the word."""
    return "".join(sorted(word)) in "".join(sorted(rack))


print(looks_playable("ton", ["t", "o", "n", "e"]))
print(looks_playable("noon", ["t", "o", "n", "e"]))

# %% [markdown]
# To **break** a function is to find an input that it gets wrong. Write out the two sorted strings
# for "ton" and its rack, and then try other words. Return a word and a rack like this:
# `return "at", ["t", "a"]`.
#
# If you are stuck, run `hint("break_looks_playable")` in a new cell.
# `solution("break_looks_playable")` shows the worked answer.


# %% tags=["exercise"]
def break_looks_playable():
    """A word and a rack on which looks_playable is wrong."""
    ### BEGIN SOLUTION
    return "ten", ["t", "o", "n", "e"]
    ### END SOLUTION


# %%
check(break_looks_playable)

# %% [markdown] tags=["solution"]
# **Solution.** The word becomes "ent" and the rack "enot". `in` wants the letters side by side, and
# the spare o has sorted itself in between them.

# %% [markdown]
# Here is a plainer version, which can be trusted. Strings and lists both have `count`, which tells
# how many times an item occurs.


# %%
def can_spell(word, rack):
    """True if the rack's tiles spell the word."""
    for letter in word:
        if word.count(letter) > rack.count(letter):
            return False
    return True


print(can_spell("care", rack), can_spell("career", rack))

# %% [markdown]
# ### Exercise: `spellable`
#
# Write the first half: find the candidates.


# %% tags=["exercise"]
def spellable(rack, words):
    """The words that the rack can spell, in the order given.

    spellable(["a", "m", "p"], ["map", "zoo", "am"]) gives ["map", "am"]
    """
    ### BEGIN SOLUTION
    candidates = []
    for word in words:
        if can_spell(word, rack):
            candidates.append(word)
    return candidates
    ### END SOLUTION


# %%
check(spellable)

# %% [markdown] tags=["solution"]
# **Solution.** It is `starting_with`, with another test. The `return` comes after the loop, so that
# every word has its turn.

# %% [markdown]
# ### Exercise: `top_word`
#
# Write the second half: choose among them. If several words share the top score, any of them will
# do.


# %% tags=["exercise"]
def top_word(words):
    """The highest-scoring word and its score, or ["", 0] if there are none.

    top_word(["tea", "ax", "at"]) gives ["ax", 9]
    """
    ### BEGIN SOLUTION
    best = ["", 0]
    for word in words:
        if word_score(word) > best[1]:
            best = [word, word_score(word)]
    return best
    ### END SOLUTION


# %%
check(top_word)

# %% [markdown] tags=["solution"]
# **Solution.** It is `longest`, with the score in place of the length. The starting value is also
# the answer for no words, so that case needs no code of its own.

# %% [markdown]
# ### Exercise: `best_word`
#
# Now put your two halves together.


# %% tags=["exercise"]
def best_word(rack, words):
    """The highest-scoring word that the rack spells, and its score.

    best_word(["a", "m", "p"], ["am", "map", "zoo"]) gives ["map", 7]
    best_word(["g", "y", "e"], ["am", "map", "zoo"]) gives ["", 0]
    """
    ### BEGIN SOLUTION
    return top_word(spellable(rack, words))
    ### END SOLUTION


# %%
# Your own cases first: a rack that spells nothing, and a short word
# that beats a long one.
assert best_word(["o"], ["no"]) == ["", 0]  # student: # assert best_word([...], [...]) == [...]
assert best_word(["t", "e", "a", "x"], ["tea", "ax"]) == ["ax", 9]  # student:

# %%
check(best_word)

# %% [markdown] tags=["solution"]
# **Solution.** Find, then choose. A rack that spells nothing gives an empty list, and `top_word`
# already knows what to do with that.

# %% [markdown]
# ## Back to the puzzle
#
# Here is the package doing the same, on the real word list. It shows the longest candidate first,
# and then the best. Did you find either?

# %% tags=["reveal"]
import wordgames

candidates = wordgames.playable_words(rack)
print(len(candidates), "candidates, and the longest is", longest(candidates))

word, score = wordgames.best_word(rack)
show.tiles(word)

# %% [markdown]
# Type in the word that you found, to see how close you came.

# %%
show.tiles_widget("care")

# %% [markdown]
# ## Stretch
#
# ### Exercise: `score_with_blanks`
#
# A **blank**, written `"?"`, stands for any letter but scores 0. So a player spends one only when
# no real tile will serve. You may assume that the rack can spell the word.
#
# Two tools will help. `list(rack)` makes a copy of the rack, and `tiles.remove("z")` takes one z
# out of a list called `tiles`.


# %% tags=["exercise"]
def score_with_blanks(word, rack):
    """The word's score, played from a rack that may hold blanks.

    score_with_blanks("jazz", ["j", "a", "z", "?"]) gives 19
    """
    ### BEGIN SOLUTION
    left = list(rack)
    score = 0
    for letter in word:
        if letter in left:
            left.remove(letter)
            score = score + word_score(letter)
    return score
    ### END SOLUTION


# %%
check(score_with_blanks)

# %% [markdown] tags=["solution"]
# **Solution.** We spend real tiles from a copy of the rack, and score only those. The blanks never
# need to be counted, because we were promised that there are enough.

# %% [markdown]
# ## Recap
#
# To find the best of something, list the candidates, score each, and keep the best so far. Decide
# in advance what you want when there are no candidates at all.
#
# ### New words
#
# - **rack**: the tiles that a player holds.
# - **candidate**: a possible answer, still to be compared with the others.
# - **`key`**: the function that tells `max`, `min` or `sorted` what to compare.
# - **best so far**: a variable that holds the leader while a loop runs.

# %%
from wordgames import progress

progress("07_best_word")
