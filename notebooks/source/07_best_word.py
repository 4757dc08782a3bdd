# %% [markdown]
# # 07 · The best word
#
# The word LEMON lies on the board, and your rack holds the tiles below. Your word must cross LEMON,
# borrowing one of its letters. What is the best that you can play?
#
# Take a minute to find something. Then we will write a player that never overlooks a word.
#
# - **You will learn** to search for the best of many candidates, and to keep every tie.
# - **You need** scoring from [lesson 01](01_scoring_with_map.ipynb), and racks from
#   [lesson 02](02_thinking_recursively.ipynb).
# - **It takes** 50 minutes, without the two stretch exercises.

# %%
from wordgames import check, hint, load_words, predict, progress, show, trace, word_score

show.tiles("aretzib")

# %% [markdown]
# Our game is simpler than Scrabble. A **play** scores the letters of its own word, the borrowed one
# included. There are no bonuses, and nothing is scored for the word that was already there.
#
# We have imported the package's `word_score`. It uses the English tiles unless told otherwise.

# %%
word_score("lemon")

# %% [markdown]
# ## Lists of lists
#
# The job has two halves: find the **candidates**, the words that could be played, and then choose
# among them. We will start with the choosing, so suppose that a friend has done the finding.
#
# The friend hands us one list for each letter of the board word. Some lists are empty, and a word
# can stand in more than one. These are a few of the candidates for L, E, M, O and N.

# %%
found = [
    ["retail", "laze", "zeal"],
    ["rebate", "zebra"],
    ["maze", "timber", "maize"],
    [],
    ["retain"],
]
print(found[2])
print(found[2][0])

# %% [markdown]
# Each item of `found` is itself a list, so it takes two indexes to reach a word, and two loops to
# visit them all.
#
# ### Exercise: `all_words`
#
# **Flatten** the lists into one, leaving out any word that has been seen already. Fill in the two
# gaps.


# %% tags=["exercise"]
def all_words(word_lists):
    """Every word of the lists, each once, in the order first met.

    all_words([["at", "an"], [], ["to", "at"]]) gives ["at", "an", "to"]
    """
    seen = []
    for words in word_lists:
        for word in words:  # student: for word in ...:
            if word not in seen:
                seen.append(word)  # student: seen.append(...)
    return seen


# %%
check(all_words)

# %% [markdown] tags=["solution"]
# **Solution.** The outer loop gives one list at a time, and the inner loop goes through that list.
# An empty list needs no special care, since its loop simply never runs.

# %% [markdown]
# ## Short can beat long
#
# It is tempting to play the longest word. But compare the first two candidates for L.

# %%
show.tiles("retail")

# %%
show.tiles("laze")

# %% [markdown]
# Six tiles score 6, and four tiles score 13. So we must compare scores, and Python's `max` looks
# like the tool for it.
#
# **Predict.** What is `max([["ax", 9], ["tea", 3]])`?

# %%
predict("max-of-pairs", ["tea", 3])  # student: predict("max-of-pairs", ...)

# %% [markdown]
# We have to tell `max` what to compare. Its `key` argument takes a function, as `map` does, and
# `max` returns the item for which that function gives the most.

# %%
print(max(found[0], key=len))
print(max(found[0], key=word_score))

# %% [markdown]
# ## Keeping every tie
#
# **Predict.** What is `max(["bat", "tree", "tab"], key=word_score)`? A b is worth 3, and the other
# letters here are worth 1.

# %%
predict("first-of-a-tie", "bat")  # student: predict("first-of-a-tie", ...)

# %% [markdown]
# A player would like to see every word that **ties** for the top, since one may suit the board
# better. And `max` has a second weakness: given no words at all, it stops with an error.
#
# A loop gives us more control. This one finds the length of the longest word by keeping the **best
# so far**. It starts from a value that any word will beat, and so it copes with an empty list.


# %%
def longest_length(words):
    """The length of the longest word, or 0 if there are none."""
    best = 0
    for word in words:
        if len(word) > best:
            best = len(word)
    return best


print(longest_length(found[2]), longest_length([]))

# %% [markdown]
# ### Exercise: `top_scoring`
#
# Return the top score, and every word that reaches it, each once. They may come in any order. Your
# `all_words` may help.


# %% tags=["exercise"]
def top_scoring(word_lists):
    """The top score in the lists, and all the words with that score.

    top_scoring([["tab", "tree"], ["bat", "tab"]]) gives [5, ["tab", "bat"]]
    top_scoring([[], []]) gives [0, []]
    """
    ### BEGIN SOLUTION
    words = all_words(word_lists)
    top = 0
    for word in words:
        top = max(top, word_score(word))
    winners = []
    for word in words:
        if word_score(word) == top:
            winners.append(word)
    return [top, winners]
    ### END SOLUTION


# %%
check(top_scoring)

# %% [markdown] tags=["solution"]
# **Solution.** Two passes keep it simple: first find the top score, then collect the words that
# have it. One pass can do both, if it empties the winners whenever the top score rises.

# %% [markdown]
# ## From a rack
#
# Now for the finding. We could try every arrangement of the tiles and look each one up. It is
# easier to turn the search around: go through the word list, and ask of each word whether the rack
# can spell it.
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
# Find a word and a rack that fool it. Return them like this: `return "at", ["t", "a"]`.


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


rack = ["a", "r", "e", "t", "z", "i", "b"]
print(can_spell("zebra", rack), can_spell("maze", rack))

# %% [markdown]
# ### Exercise: `best_word`
#
# On the first turn the board is empty, so only the rack matters. Find the top word that it spells.
# This time one word is enough, and any word of a tie will do.


# %% tags=["exercise"]
def best_word(rack, words):
    """The highest-scoring word that the rack spells, and its score.

    best_word(["a", "m", "p"], ["am", "map", "zoo"]) gives ["map", 7]
    best_word(["g", "y", "e"], ["am", "map", "zoo"]) gives ["", 0]
    """
    ### BEGIN SOLUTION
    best = ["", 0]
    for word in words:
        if can_spell(word, rack) and word_score(word) > best[1]:
            best = [word, word_score(word)]
    return best
    ### END SOLUTION


# %%
check(best_word)

# %% [markdown] tags=["solution"]
# **Solution.** This is the best-so-far loop with one more test. Its starting value is also the
# answer for a rack that spells nothing, so that case needs no code of its own.

# %% [markdown]
# ## Through the board
#
# The rack has no m, so it could not spell "maze". But LEMON has one, and crossing there lends it to
# us.
#
# ### Exercise: `plays_through`
#
# Find the candidates for one letter of the board. A play uses that letter, anywhere in the word,
# and at least one tile from the rack.


# %% tags=["exercise"]
def plays_through(letter, rack, words):
    """The words made of the board's letter and one or more rack tiles.

    plays_through("a", ["t", "o"], ["a", "at", "to", "tat"]) gives ["at"]
    """
    ### BEGIN SOLUTION
    plays = []
    for word in words:
        if letter in word and len(word) > 1 and can_spell(word, rack + [letter]):
            plays.append(word)
    return plays
    ### END SOLUTION


# %%
check(plays_through)

# %% [markdown] tags=["solution"]
# **Solution.** The board's letter acts as an extra tile, and `rack + [letter]` adds it without
# changing the rack. The other two tests rule out words that miss the board, and words that use no
# tile.

# %% [markdown]
# Do that for each letter of the board word, and you have the friend's list of lists. Here is the
# package doing it, on the real word list.

# %%
import wordgames

candidates = wordgames.candidate_lists("lemon", rack, load_words())
list(map(len, candidates))

# %% [markdown]
# Those are the numbers of plays through L, E, M, O and N. Now we put the two halves together, and
# answer the puzzle.

# %%
score, words = wordgames.top_scoring(candidates)
print(score, words)

# %% [markdown]
# Try a position of your own, and step through the letters of the board word. A `?` in the rack is a
# blank tile. Can you find a rack whose best play has only two or three letters?

# %%
show.plays_widget("lemon", "aretzib")

# %% [markdown]
# ## Stretch: blanks and premium squares
#
# ### Exercise: `score_with_blanks`
#
# A **blank**, written `"?"`, stands for any letter but scores 0. So a player spends one only when
# no real tile will serve. You may assume that the rack can spell the word.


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
# ### Exercise: `best_placement`
#
# A real board has **premium squares**. We will write a row of squares as a string. A `.` is plain.
# A `d` or `t` doubles or triples the letter on it, and a `D` or `T` doubles or triples the whole
# word.

# %%
show.premium_row("..t..D", "ox", 1)

# %% [markdown]
# There the o scores 1 and the x scores 3 × 8, for 25. Letter premiums are applied first. If a word
# covers two word premiums, they multiply. Find the best place for a word, which always fits in the
# row.
#
# To go through the places of a word, rather than its letters, use `range(len(word))`. It counts
# from 0 up to the last place.


# %% tags=["exercise"]
def best_placement(word, row):
    """The most that the word can score, lying anywhere in the row.

    best_placement("ox", "..t..D") gives 25
    best_placement("ox", "DT") gives 54
    """

    ### BEGIN SOLUTION
    def score_at(start):
        letters = 0
        multiplier = 1
        for place in range(len(word)):
            square = row[start + place]
            value = word_score(word[place])
            if square == "d":
                value = value * 2
            elif square == "t":
                value = value * 3
            elif square == "D":
                multiplier = multiplier * 2
            elif square == "T":
                multiplier = multiplier * 3
            letters = letters + value
        return letters * multiplier

    return max(map(score_at, range(len(row) - len(word) + 1)))
    ### END SOLUTION


# %%
check(best_placement)

# %% [markdown] tags=["solution"]
# **Solution.** It has the same two halves as the whole lesson. The candidates are the starting
# squares, and a helper scores one of them. The word multiplier waits until the end, since it
# applies to letters that come after its square too.

# %% [markdown]
# ## Recap
#
# To find the best of something, list the candidates, score each, and keep the best so far. Decide
# in advance what you want when there is a tie, and when there are no candidates at all.
#
# ### New words
#
# - **candidate**: a possible answer, still to be compared with the others.
# - **flatten**: turn a list of lists into one list.
# - **`key`**: the function that tells `max`, `min` or `sorted` what to compare.
# - **best so far**: a variable that holds the leader while a loop runs.
# - **tie**: two or more candidates with the same score.

# %%
progress("07_best_word", edition=2)

# %% [markdown]
# Next: [08 · When greedy fails](08_when_greedy_fails.ipynb)
