# %% [markdown]
# # 06a · Tables in two dimensions
#
# Coins lie on the squares of a board, and the numbers below say how many. You start at the top left
# and finish at the bottom right, moving only right or down. How many can you pick up?
#
# On this board you could try every route. On one the size of a Scrabble board there are 40 million,
# and yet we will find the best of them with 225 small sums.
#
# - **You will learn** to fill a table that has rows and columns, and to walk back through it.
# - **You need** tables and `while`, from [lesson 06](06_building_a_table.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace

board = [
    [0, 5, 1, 1, 2],
    [2, 1, 5, 1, 1],
    [8, 4, 2, 1, 1],
    [1, 1, 5, 1, 1],
]
show.grid(board)

# %% [markdown]
# ## Warm-up
#
# **From lesson 06.** For the coins `[1, 3, 4]`, the table of fewest coins begins
# `[0, 1, 2, 1, 1, 2]`. What is its next entry, for amount 6?

# %%
predict("recall-06a-entry", 2)

# %% [markdown]
# **From lesson 02b.** `bag` is `[[3, 4], [5, 6]]`. What is `bag[1][0]`?

# %%
predict("recall-06a-nested", 5)

# %% [markdown]
# ## Rows and columns
#
# A **grid** is a list of rows, all of the same length. It takes two indexes to reach a square:
# first the row, counting down, and then the column, counting across.

# %%
print(board[2][0])
print(len(board), "rows of", len(board[0]))

# %% [markdown]
# In lesson 06 a subproblem was one number, an amount, so the table was a single list. Here a
# subproblem will be a square, which is two numbers. So the table will be a grid too.


# %%
def blank_table(height, width):
    """A grid of zeros, with a new list for each row."""
    table = []
    for _ in range(height):
        table.append([0] * width)
    return table


blank_table(2, 3)

# %% [markdown]
# `[0] * width` is a list of that many zeros. Given just one number, `range` counts from 0, and
# stops short of it. And `_` is the usual name for a loop variable that is never used.
#
# ## Counting routes
#
# Let's leave the coins for a moment, and work through an easier question. How many routes are
# there? We will count the routes from the start to *every* square.
#
# As in lesson 06, we think about the *last* move. A route comes into a square either from above or
# from the left. So each route to either of those neighbours gives one route to the square.
#
# A square in the top row can be reached in only one way, straight along. The same goes for the left
# column. Those are our base cases.

# %%
show.grid([[1, 1, 1], [1, 2, 3], [1, 3, None]])

# %% [markdown]
# **Predict.** Each entry above is the number of routes to its square. What goes in the empty one?

# %%
predict("routes-entry", 6)

# %% [markdown]
# An entry needs the one above it and the one to its left, so those must be filled first. **Reading
# order**, along each row and then down to the next, makes sure of that.
#
# The table already has all its squares, so we do not append. `table[row][column] = 1` puts a 1 in
# place of the 0 that was there.


# %% tags=["reveal"]
def routes_table(height, width):
    """For every square, the number of routes to it from the top left."""
    table = blank_table(height, width)
    for row in range(height):
        for column in range(width):
            if row == 0 or column == 0:
                table[row][column] = 1
            else:
                table[row][column] = table[row - 1][column] + table[row][column - 1]
    return table


show.grid(routes_table(4, 5))

# %% [markdown]
# Our board has 35 routes, and we counted them without following a single one. Here is the count for
# a Scrabble board, which is 15 by 15.

# %%
routes_table(15, 15)[14][14]

# %% [markdown]
# We made four decisions, and every table needs the same four.
#
# 1. What does an entry **mean**? *The number of routes to this square.*
# 2. How is it **made** from other entries? *Above, plus left.*
# 3. Which entries are **base cases**? *The top row and the left column.*
# 4. In what **order** can they be filled? *Reading order.*
#
# ## The best haul
#
# Back to the coins. Call what you have picked up your **haul**. An entry will now mean *the best
# haul of any route to this square, its own coins included*.
#
# Two routes that reach the same square have the same choices ahead of them. So the poorer one can
# never catch up, and we may forget it. That is why one number for each square is enough.
#
# **Predict.** A square has 4 coins on it. The entry above it is 5, and the entry to its left is 8.
# What is its own entry?

# %%
predict("haul-entry", 12)

# %% [markdown]
# Press play to fill the table for a small board. Watch the top row and the left column, which have
# only one way in. When the table is full, the widget walks back through it. We will come to that.

# %%
show.route_widget([[1, 3, 1, 1], [2, 4, 5, 1], [6, 1, 2, 3]])

# %% [markdown]
# ### Exercise: `best_before`
#
# First write the look at the neighbours: the best haul that can be brought *into* a square. Nothing
# is brought into the starting corner.
#
# The edges need cases of their own. In row 0, `table[row - 1]` is not an error: Python takes an
# index of −1 to mean the last row, and quietly gives you the wrong number. Fill in the three gaps.


# %% tags=["exercise"]
def best_before(table, row, column):
    """The larger of the entries above and to the left, of those that exist.

    best_before([[1, 4], [3, 9]], 1, 1) gives 4
    best_before([[1, 4], [3, 9]], 0, 1) gives 1
    """
    if row == 0 and column == 0:
        return 0
    if row == 0:
        return table[row][column - 1]  # student: return ...
    if column == 0:
        return table[row - 1][column]  # student: return ...
    return max(table[row - 1][column], table[row][column - 1])  # student: return ...


# %%
check(best_before)

# %% [markdown]
# If you are stuck, run `hint("best_before")` in a new cell. `solution("best_before")` shows the
# worked answer.

# %% [markdown] tags=["solution"]
# **Solution.** Each edge has one way in, and so no choice. Everywhere else `max` takes the place of
# the `+` in `routes_table`, since we want the best route, and not the number of them.

# %% [markdown]
# ### Exercise: `haul_table`
#
# Now fill the table. Use `blank_table` and your `best_before`, and leave the grid as it was. It has
# at least one square, and no number in it is negative.


# %% tags=["exercise"]
def haul_table(grid):
    """For every square, the best haul of any route to it.

    haul_table([[1, 3], [2, 5]]) gives [[1, 4], [3, 9]]
    """
    ### BEGIN SOLUTION
    height = len(grid)
    width = len(grid[0])
    table = blank_table(height, width)
    for row in range(height):
        for column in range(width):
            table[row][column] = best_before(table, row, column) + grid[row][column]
    return table
    ### END SOLUTION


# %%
check(haul_table)

# %% [markdown] tags=["solution"]
# **Solution.** With the edges dealt with in the helper, every square is alike: what you bring in,
# plus what lies there. There is one sum for each square, however many routes pass through it.

# %% [markdown]
# ## Walking back
#
# The last entry says how many coins we can get, but not how to get them. As in lesson 06, the table
# holds enough to work that out, if we start from the end.
#
# Each entry was made from the larger of its two neighbours, or on an edge, from its only one. So
# step to that neighbour, and ask again, until you reach the start.
#
# **Predict.** Here is the board from the top, and under it the first two rows of its table. Fill in
# the other two on paper. What is the best haul?

# %%
show.grid(board)

# %%
show.grid([[0, 5, 6, 7, 9], [2, 6, 11, 12, 13], [None] * 5, [None] * 5])

# %%
predict("best-haul", 23)

# %% [markdown]
# Compare your table with the widget's. Its last seven steps are the walk back.

# %% tags=["reveal"]
show.route_widget(board)

# %% [markdown]
# Why not walk forwards, always stepping to the larger entry? Try it here, and you will go wrong at
# the first move. An entry tells you how good the way *to* a square is, and nothing of what lies
# beyond.
#
# ### Exercise: `last_move`
#
# First, one step. Which move brought a best route into this square: `"D"`, down from above, or
# `"R"`, rightwards from the left? The square is never the start. In a tie, either will do.
#
# Like `best_before`, this needs a case for the top row, and one for the left column.


# %% tags=["exercise"]
def last_move(table, row, column):
    """The move, "D" or "R", by which a best route enters the square.

    last_move([[1, 4], [3, 9]], 1, 1) gives "D"
    last_move([[1, 4], [3, 9]], 0, 1) gives "R"
    """
    ### BEGIN SOLUTION
    if row == 0:
        return "R"
    if column == 0:
        return "D"
    if table[row - 1][column] >= table[row][column - 1]:
        return "D"
    return "R"
    ### END SOLUTION


# %%
check(last_move)

# %% [markdown] tags=["solution"]
# **Solution.** These are the cases of `best_before`. That said how much the better way in was
# worth, and this says which way it was.

# %% [markdown]
# ### Exercise: `route_back`
#
# Now the whole walk. Start at the last square, and undo one move after another until you are back
# at the first. Here it is by hand, for the table `[[1, 4, 10], [3, 5, 11]]`.
#
# | `row` | `column` | `last_move` says | `moves` becomes |
# |:--|:--|:--|:--|
# | 1 | 2 | `"D"` | `"D"` |
# | 0 | 2 | `"R"` | `"RD"` |
# | 0 | 1 | `"R"` | `"RRD"` |
# | 0 | 0 | | |
#
# The moves end up in the order in which a player would make them. The walk goes on along the top
# row, so it must not stop until *both* indexes are 0. Fill in the four gaps.


# %% tags=["exercise"]
def route_back(table):
    """The moves of a best route, given a finished table of hauls.

    route_back([[1, 4], [3, 9]]) gives "RD"
    route_back([[7]]) gives ""
    """
    row = len(table) - 1
    column = len(table[0]) - 1
    moves = ""
    while row > 0 or column > 0:
        move = last_move(table, row, column)  # student: move = ...
        moves = move + moves  # student: moves = ...
        if move == "D":
            row = row - 1  # student: row = ...
        else:
            column = column - 1  # student: column = ...
    return moves


# %%
check(route_back)

# %% [markdown] tags=["solution"]
# **Solution.** The walk meets the last move first, so each new move goes on the front. It carries
# on while *either* index is above 0, since reaching an edge is not yet reaching the start.

# %% [markdown]
# ## Stretch
#
# ### Bug hunt: `times_table`
#
# This should make a multiplication table, but all its rows come out alike. The multiplying is
# right. The trouble starts before any of it is done.


# %% tags=["exercise"]
def times_table(height, width):
    """A grid in which each entry is its row times its column.

    times_table(3, 3) gives [[0, 0, 0], [0, 1, 2], [0, 2, 4]]
    """
    table = []
    zeros = [0] * width
    for _ in range(height):
        table.append(list(zeros))  # student: table.append(zeros)
    for row in range(height):
        for column in range(width):
            table[row][column] = row * column
    return table


show.grid(times_table(3, 4))

# %%
check(times_table)

# %% [markdown] tags=["solution"]
# **Solution.** There was only one list of zeros, and the table held it three times over. Writing to
# any row wrote to them all. The tempting shortcut `[[0] * width] * height` has the same fault.

# %% [markdown]
# ### Exercise: `routes_around`
#
# Now some squares are walls, which no route may touch. Each row is a string, with `.` for an open
# square and `#` for a wall. Make the four decisions again. Which of them change?


# %% tags=["exercise"]
def routes_around(rows):
    """How many routes lead from corner to corner and touch no wall.

    routes_around(["...", ".#.", "..."]) gives 2
    routes_around(["#.", ".."]) gives 0
    """
    ### BEGIN SOLUTION
    height = len(rows)
    width = len(rows[0])
    table = blank_table(height, width)
    for row in range(height):
        for column in range(width):
            if rows[row][column] == ".":
                routes = 0
                if row == 0 and column == 0:
                    routes = 1
                if row > 0:
                    routes = routes + table[row - 1][column]
                if column > 0:
                    routes = routes + table[row][column - 1]
                table[row][column] = routes
    return table[height - 1][width - 1]
    ### END SOLUTION


# %%
check(routes_around)

# %% [markdown] tags=["solution"]
# **Solution.** A wall keeps its 0, so it passes no routes on. The edges can no longer be filled
# with 1s, because a wall cuts off the rest of its edge. Only the corner is still a base case.

# %% [markdown]
# ## Recap
#
# When it takes two numbers to name a subproblem, the table has rows and columns. Decide what an
# entry means, how it is made, which are base cases, and in what order to fill them. To recover the
# choices, walk back from the last entry.
#
# ### New words
#
# - **grid**: a list of rows of the same length, reached as `grid[row][column]`.
# - **reading order**: along each row from the left, and then down to the next.

# %%
from wordgames import progress

progress("06a_tables_in_two_dimensions")
