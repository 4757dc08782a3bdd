# %% [markdown]
# # 13 · Your own bot
#
# Now for the real game. On the whole board, one rack can have a thousand legal moves. The computer
# can list them all in a blink, but somebody still has to choose.
#
# The obvious choice is the move that scores most. That is a greedy rule, and you have learnt to
# distrust those. Can you write a player that beats it? And how would you know that you had?
#
# - **You will learn** to write a program that plays, and to tell skill from luck.
# - **You need** the best so far, from [lesson 07](07_best_word.ipynb), and greedy choice, from
#   [lesson 08](08_when_greedy_fails.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from math import inf

from wordgames import check, hint, predict, progress, show, solution

# %% [markdown]
# ## Warm-up
#
# **From lesson 07.** What is `max(["zoo", "quiz", "at"], key=len)`?

# %%
predict("recall-13-key", "quiz")

# %% [markdown]
# **From lesson 08.** The coins are 1, 3 and 4. How many does the greedy cashier hand over for 6?

# %%
predict("recall-13-greedy", 3)

# %% [markdown]
# ## The whole board
#
# Each player holds seven tiles, and after a move draws more from a shuffled bag. The first word
# covers the centre. After that, new tiles go in one line and touch what is there, and every word
# that they make must be in the list.
#
# A tile on `2L` or `3L` counts two or three times. One on `2W` or `3W` doubles or triples its whole
# word. These **premium squares** count only when first covered. Laying all seven tiles adds 50.

# %%
from wordgames import Board, Move, best_moves, legal_moves

board = Board().play(Move(row=7, column=7, across=True, word="quiz"))
show.board_picture(board)

# %% [markdown]
# **Predict.** You add I, P and S below the Z, to make ZIPS. They are worth 1, 3 and 1. Look at the
# squares that they cover. What does the move score?

# %%
predict("zips-score", 30)

# %% [markdown]
# `legal_moves` finds every move that a rack allows. A `?` is a **blank**: it can be any letter, but
# is worth nothing. In a move's word, a blank is shown as a capital.

# %%
rack = ["d", "e", "o", "t", "s", "v", "?"]
moves = legal_moves(board, rack)
len(moves)

# %% [markdown]
# A move has parts, which you reach with a dot. We need three: its `word`, its `score`, and the
# `tiles` that it takes from the rack. Here is a move with the top score.

# %%
score, ties = best_moves(board, rack)
top = ties[0]
print(top.word, top.score, top.tiles)

# %% [markdown]
# ## A bot is a function
#
# A **bot** is a program that plays a game. Ours are functions: each is given the legal moves and
# its rack, and returns the move that it chooses. There is always at least one.
#
# To try our bots on something small, here are two opening moves, made by hand. The first three
# parts say where the word goes.

# %%
two_moves = [
    Move(7, 7, True, "zoo", 24, ("z", "o", "o")),
    Move(7, 7, True, "zoos", 26, ("z", "o", "o", "s")),
]

# %% [markdown]
# This bot likes to lay as many tiles as it can. `str` puts its choice into words.


# %%
def longest_bot(moves, rack):
    """The move that lays the most tiles."""
    best = moves[0]
    for move in moves:
        if len(move.tiles) > len(best.tiles):
            best = move
    return best


str(longest_bot(two_moves, ["z", "o", "o", "s"]))

# %% [markdown]
# ### Exercise: `greedy_bot`
#
# Write the bot that takes the most points now. If several moves tie, any of them is right. It has
# no use for the rack, but every bot is handed one.


# %% tags=["exercise"]
def greedy_bot(moves, rack):
    """The move with the highest score.

    str(greedy_bot(two_moves, ["z", "o", "o", "s"])) gives "zoos, across from H8, for 26"
    """
    ### BEGIN SOLUTION
    best = moves[0]
    for move in moves:
        if move.score > best.score:
            best = move
    return best
    ### END SOLUTION


# %%
check(greedy_bot)

# %% [markdown]
# If you are stuck, run `hint("greedy_bot")` in a new cell. `solution("greedy_bot")` shows the
# worked answer.

# %% [markdown] tags=["solution"]
# **Solution.** It is the best-so-far loop again. We compare scores but keep the whole move, because
# the referee needs to know where the tiles go.

# %% [markdown]
# ## Skill or luck?
#
# One game proves little, since one player may draw both blanks. A **tournament** plays many. Each
# shuffle of the bag, or **deal**, is played twice, so that each bot gets to begin it.
#
# The package has its own greedy bot, `bots.greedy`. Let's see it take on `longest_bot`.

# %%
from wordgames import bots, tournament

tournament(bots.greedy, longest_bot, games=10)

# %% [markdown]
# Each dot is one deal, and shows greedy's average **margin** in its two games: its score minus the
# other bot's. Other deals would have given other dots.
#
# So the plot also gives a **confidence interval**: the range of true averages that would fit these
# games. Ranges made this way hold the truth about 95 times in 100. This one is far above 0.
#
# ## The tiles that you keep
#
# Look again at the top move for our rack, and at what it spends.

# %%
show.board_picture(board, top)

# %% [markdown]
# It uses up the blank and the S, which are just the tiles that make a seven-tile word likely. And
# it keeps an awkward V. Greedy never asks what a move does to its next turn.
#
# Here is a guess at what some tiles are worth to the turns ahead, in points. Any other tile is
# worth 0. Repeats get in the way too, so each further copy of a tile costs 4.

# %%
dict(bots.WORTH)

# %% [markdown]
# A rule of thumb like this is a **heuristic**. A careful bot adds the worth of what it keeps to the
# score of the move, and takes the best total.
#
# **Predict.** The rack is C, A, T and S. `"cat"` scores 10, and `"cats"` scores 12. Which of those
# two words does a careful bot play?

# %%
predict("careful-choice", "cat")

# %% [markdown]
# We will build that bot in three steps. For the first, you need `remove`, which takes one copy of
# an item out of a list. It changes the list, so we use it on a copy.

# %%
letters = ["t", "o", "o"]
copy = list(letters)
copy.remove("o")
print(copy, letters)

# %% [markdown]
# ### Exercise: `tiles_kept`
#
# `spent` will be a move's `tiles`, so all of them are on the rack.


# %% tags=["exercise"]
def tiles_kept(rack, spent):
    """A list of the tiles that stay on the rack.

    tiles_kept(["t", "o", "o", "?"], ("o", "?")) gives ["t", "o"]
    """
    ### BEGIN SOLUTION
    kept = list(rack)
    for tile in spent:
        kept.remove(tile)
    return kept
    ### END SOLUTION


# %%
check(tiles_kept)

# %% [markdown] tags=["solution"]
# **Solution.** Each spent tile takes one copy away. We work on a copy of the rack, as the bot will
# ask about the same rack again for every move.

# %% [markdown]
# ### Exercise: `rack_worth`
#
# `bots.WORTH` works like a dictionary, and holds only some of the tiles. Every copy of a tile adds
# its worth, and every copy after the first costs 4. So three e's are worth 3 × 2 − 2 × 4.
#
# To count the repeats, it helps to know that `len(set(tiles))` is the number of *different* tiles.


# %% tags=["exercise"]
def rack_worth(tiles):
    """What these tiles are worth to the turns ahead.

    rack_worth(["s", "q", "t"]) gives -5
    rack_worth(["e", "e", "e"]) gives -2
    """
    ### BEGIN SOLUTION
    total = 0
    for tile in tiles:
        if tile in bots.WORTH:
            total = total + bots.WORTH[tile]
    repeats = len(tiles) - len(set(tiles))
    return total - 4 * repeats
    ### END SOLUTION


# %%
check(rack_worth)

# %% [markdown] tags=["solution"]
# **Solution.** A set holds each tile once, so the list is longer than the set by exactly the number
# of further copies.

# %% [markdown]
# ### Exercise: `careful_bot`
#
# Put your two functions to work. A move's value is its score plus the worth of the tiles that it
# keeps. If several moves tie, any of them is right.
#
# Every move's value may be below 0. If you need a number that loses to them all, there is `-inf`.


# %% tags=["exercise"]
def careful_bot(moves, rack):
    """The move with the best sum of its score and the worth of what it keeps.

    str(careful_bot(two_moves, ["z", "o", "o", "s"])) gives "zoo, across from H8, for 24"
    """
    ### BEGIN SOLUTION
    best = moves[0]
    best_value = -inf
    for move in moves:
        value = move.score + rack_worth(tiles_kept(rack, move.tiles))
        if value > best_value:
            best = move
            best_value = value
    return best
    ### END SOLUTION


# %%
check(careful_bot)

# %% [markdown] tags=["solution"]
# **Solution.** The loop is the same, with a better number to compare. That number can be below 0,
# so the best so far starts at `-inf`. This bot is still greedy, but for points now and later.

# %% [markdown]
# ## Is greedy best?
#
# The careful bot gives up points on purpose. Does it get them back? `bots.careful` is the package's
# version. Decide which bot you would bet on, and then run forty games.

# %% tags=["reveal"]
tournament(bots.careful, bots.greedy, games=40)

# %% [markdown]
# Look at where the interval ends, and not only at who won more games. While it includes 0, the
# games cannot tell us which bot is better. That does not mean that they are equal.
#
# The cure is more games. The interval's width goes with 1 divided by the square root of their
# number.
#
# **Predict.** An interval is 40 points wide. You play four times as many games. About how wide is
# it now?

# %%
predict("four-times-the-games", 20)

# %% [markdown]
# **Your turn.** Change 40 to 200 above, and run it again. That takes a minute or so, and longer on
# the lessons' web site. Can you now say whether greedy is best?

# %% [markdown] tags=["solution"]
# Over 200 games the careful bot wins 116 and loses 83. It leads by 15 points a game, with an
# interval of 6 to 24. So greedy is not best. But it is good: it still wins two games in five, and
# forty games were too few to catch it out.

# %% [markdown]
# ## Stretch: play it yourself
#
# **Your turn.** Put your own `careful_bot` in place of `bots.careful`, and play it. Click a square,
# click it again to go down instead of across, and then click your tiles in order.
#
# After a turn, **Best move** shows the most that you could have scored. Another `seed` gives
# another deal. A whole game takes a while. If you come back to it another day, run the cell again,
# and the same game goes on. To play your own bot, run its cells first.

# %%
from wordgames import bots, show

opponent = careful_bot  # student: opponent = bots.careful
show.board_widget(opponent, seed=1)

# %% [markdown]
# ## Stretch: a better bot
#
# A referee watches every turn. A bot that crashes, never stops or cheats loses that turn, and you
# are told why. This one has a bug that shows only now and then.


# %%
def tenth_bot(moves, rack):
    return moves[9]


tournament(tenth_bot, bots.greedy, games=2)

# %% [markdown]
# **Your turn.** Write a bot of your own, and try it against `bots.careful`. Here are some ideas.
#
# - Keep a balance of vowels and consonants.
# - Return a list of tiles, such as `["q", "v"]`, to exchange them instead of playing. The bag must
#   still hold seven. To know whether it does, give your bot a third argument, `may_exchange`.
# - Hundreds of moves spend the same few tiles. Put `@cache` on a helper that takes `tuple(rack)`
#   and `move.tiles`, and your games will run faster. Import `cache` from `functools` first.
#
# Beware of one trap. If you try twenty ideas on the same deals, one may look good by luck alone.
# Test your favourite again with a `seed` that you have never used.


# %%
def my_bot(moves, rack):
    return bots.careful(moves, rack)


tournament(my_bot, bots.careful, games=2, seed=1)

# %% [markdown]
# ## Recap
#
# A search lists the choices, and a heuristic picks one. Where there is no sure method to test a
# rule against, test it against another rule, over enough games that luck cannot explain the result.
#
# ### New words
#
# - **bot**: a program that plays a game.
# - **heuristic**: a rule of thumb, which is often good but is not promised to be best.
# - **margin**: one player's score minus the other's.
# - **confidence interval**: the range of true values that would fit what was measured.

# %%
from wordgames import progress

progress("13_your_own_bot")
