# %% [markdown]
# # 07a · Through the board
#
# The word LEMON lies on the board, and your rack holds the tiles below. Your word must cross LEMON,
# borrowing one of its letters. What is the best that you can play?
#
# There are five letters to cross, and there may be more than one best word. A good player would
# like to see them all.
#
# - **You will learn** to gather candidates from several places, and to keep every tie.
# - **You need** candidates and the best so far, from [lesson 07](07_best_word.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace, word_score

rack = ["a", "r", "e", "t", "z", "i", "b"]
show.tiles(rack)

# %% [markdown]
# ## Warm-up
#
# **From lesson 07.** What is `min(["zoo", "at", "apple"], key=len)`?

# %%
predict("recall-07a-key", "at")

# %% [markdown]
# **From lesson 05a.** Each extra card doubles the calls of a function. It makes 1,000 calls on 10
# cards. How many does it make on 13?

# %%
predict("recall-07a-doubling", 8000)

# %% [markdown]
# ## Through the board
#
# A **play** scores the letters of its own word, the borrowed one included. Nothing is scored for
# the word that was already there. Here is `can_spell` from lesson 07.


# %%
def can_spell(word, rack):
    """True if the rack's tiles spell the word."""
    for letter in word:
        if word.count(letter) > rack.count(letter):
            return False
    return True


print(can_spell("tame", rack), can_spell("tame", rack + ["m"]))

# %% [markdown]
# The rack has no m, so it cannot spell "tame". But LEMON has one, and crossing there lends it to
# us.
#
# ### Exercise: `plays_through`
#
# Find the candidates for one letter of the board. A play uses that letter, anywhere in the word,
# and at least one tile from the rack. `letter in word` tells whether a word holds a letter.
#
# In the example, "a", "to" and "tat" are each turned down for a different reason. Say what the
# three reasons are, and you have your three tests.
#
# If you are stuck, run `hint("plays_through")` in a new cell. `solution("plays_through")` shows the
# worked answer.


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
# ## Lists of lists
#
# Do that for each letter of the board word, and you have one list for each. Here is the package
# doing it for a smaller position: CAT on the board, and a rack of four.

# %%
import wordgames

found = wordgames.candidate_lists("cat", ["o", "h", "s", "x"])
found

# %% [markdown]
# Each item of `found` is itself a list, so it takes two indexes to reach a word, and two loops to
# visit them all. In other positions a list may be empty, or a word may stand in several.

# %%
print(found[2])
print(found[2][1])

# %% [markdown]
# ### Exercise: `all_words`
#
# Flatten the lists into one, leaving out any word that has been seen already. Fill in the two gaps.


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
# ## Keeping every tie
#
# **Predict.** What is `max(["bat", "tree", "tab"], key=word_score)`? A b is worth 3, and the other
# letters here are worth 1.

# %%
predict("first-of-a-tie", "bat")

# %% [markdown]
# Words with the same score **tie**. A player would like to see all that tie for the top, since one
# may suit the board better.
#
# Here is the method on a sibling problem, the longest words. The best so far is now a list, and a
# new word can do three things: beat it, equal it, or fall short.


# %%
def longest_words(words):
    """The greatest length, and all the words of that length."""
    top = 0
    winners = []
    for word in words:
        if len(word) > top:
            top = len(word)
            winners = [word]
        elif len(word) == top:
            winners.append(word)
    return [top, winners]


trace(longest_words, ["at", "ox", "hot", "as", "ash"])

# %% [markdown]
# `elif` is short for "else if". Step through, and watch "hot" sweep the earlier winners away, while
# "ash" only joins it.
#
# ### Exercise: `top_scoring`
#
# Return the top score, and every word that reaches it, each once. They may come in any order. You
# are given a list of lists, so your `all_words` will help.


# %% tags=["exercise"]
def top_scoring(word_lists):
    """The top score in the lists, and all the words with that score.

    top_scoring([["tab", "tree"], ["bat", "tab"]]) gives [5, ["tab", "bat"]]
    top_scoring([[], []]) gives [0, []]
    """
    ### BEGIN SOLUTION
    top = 0
    winners = []
    for word in all_words(word_lists):
        score = word_score(word)
        if score > top:
            top = score
            winners = [word]
        elif score == top:
            winners.append(word)
    return [top, winners]
    ### END SOLUTION


# %%
check(top_scoring)

# %% [markdown] tags=["solution"]
# **Solution.** `all_words` deals with the nesting and the repeats, which leaves `longest_words`
# with scores for lengths. Two passes would do as well: find the top score, then collect the words
# that have it.

# %% [markdown]
# ## The whole player
#
# ### Exercise: `best_plays`
#
# You have all the parts. Find the candidates for each letter of the board word, and then choose
# among them all.


# %% tags=["exercise"]
def best_plays(board_word, rack, words):
    """The top score through the board word, and every play that gets it.

    best_plays("at", ["o", "x"], ["to", "ax", "ox"]) gives [9, ["ax"]]
    best_plays("at", ["q"], ["to", "ax", "ox"]) gives [0, []]
    """
    ### BEGIN SOLUTION
    word_lists = []
    for letter in board_word:
        word_lists.append(plays_through(letter, rack, words))
    return top_scoring(word_lists)
    ### END SOLUTION


# %%
check(best_plays)

# %% [markdown] tags=["solution"]
# **Solution.** A play borrows only one letter, so each letter gets a search of its own. Adding the
# whole board word to the rack would allow words that cannot be laid down.

# %% [markdown]
# Now for LEMON, with the package's version and the real word list.

# %% tags=["reveal"]
score, words = wordgames.best_plays("lemon", rack)
print(score, words)

# %% [markdown]
# Step through the letters of the board word, and then try a position of your own. A `?` in the rack
# is a blank tile. Can you find a rack whose best play has only two or three letters?

# %% tags=["reveal"]
show.plays_widget("lemon", "aretzib")

# %% [markdown]
# ## Stretch
#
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
# A large search is a few small ones put together. Gather the candidates from each place, flatten
# them, and choose. To keep ties, let a better candidate start the winners afresh, and an equal one
# join them.
#
# ### New words
#
# - **play**: a word laid through one letter of the board.
# - **tie**: two or more candidates with the same score.

# %%
from wordgames import progress

progress("07a_through_the_board")
