# %% [markdown]
# # 00 · Start here
#
# A shop owes you 48 cents. What is the smallest number of coins it can pay you with?
#
# You can probably work that out in your head. This course is about getting a computer to work it
# out, for any amount and any coins, and about the word games that the same ideas win.
#
# - **You will learn** how these notebooks work, and how to get unstuck by yourself.
# - **You need** variables, lists, `if` and `def`.
# - **It takes** 15 minutes.

# %% [markdown]
# ## Run a cell
#
# A notebook is a column of **cells**. Some hold text, like this one, and some hold Python. Click
# the cell below, then hold **Shift** and press **Enter** to run it.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace

show.coins([25, 10, 5, 5, 1, 1, 1])

# %% [markdown]
# The first line fetches this course's tools. The last draws one way to pay 48, though not the best.
# When a cell ends in a value, the notebook shows that value underneath.
#
# Run every code cell as you reach it, even if it already has something under it. Those are saved
# results. Python knows only about the cells that you have run yourself.
#
# ## Move a slider
#
# The next cell makes a **widget**, a picture with controls. Run it, and drag the slider to 48 to
# test your answer. Which amount below 100 takes the most coins?

# %%
show.handful_widget(30, [1, 5, 10, 25, 50])

# %% [markdown] tags=["solution"]
# 48 takes six coins: a 25, two 10s and three 1s. The worst amounts below 100 are 94 and 99, which
# take eight.

# %% [markdown]
# ## Predict, then look
#
# Now and then a lesson asks you to commit to an answer before you see it. A wrong guess costs
# nothing. You get a nudge and a second try, and after that the answer.
#
# **Predict.** What is `min([25, 10, 50])`? Replace the three dots with your answer, and run the
# cell.

# %%
predict("first-prediction", 10)

# %% [markdown]
# ## Write a function
#
# ### Exercise: `coin_value`
#
# A nickel is worth 5 cents and a dime is worth 10. The function below should return what a handful
# of them is worth. The text in triple quotes, its **docstring**, gives an example.
#
# First get it wrong on purpose. Replace the three dots with `return nickels + dimes`, and run the
# cell.


# %% tags=["exercise"]
def coin_value(nickels, dimes):
    """The worth in cents of so many nickels and so many dimes.

    coin_value(3, 2) gives 35
    """
    ### BEGIN SOLUTION
    return 5 * nickels + 10 * dimes
    ### END SOLUTION


# %% [markdown]
# Now run the cell below. `check` tries your function on many inputs. If any goes wrong, it shows
# you the smallest one that it can find, and names the mistake if it recognises it.
#
# It also shows your own code, with a line marked. Start looking there. Often `check` has already
# found that a small change to that line mends everything, but it leaves the finding to you.

# %%
check(coin_value)

# %% [markdown] tags=["solution"]
# **Solution.** Each nickel adds 5 cents and each dime adds 10, so multiply each count by its coin
# and add the two.

# %% [markdown]
# ## Get unstuck
#
# A check that has not passed has a **Hint** button under it. Press it now. In later lessons there
# is often a second button, **Watch it run**, which steps through your code as it goes wrong.
#
# You can also ask by typing. Python ignores a line that starts with `#`, so delete the `#` and the
# space after it, then run the cell.

# %%
# hint("coin_value")

# %% [markdown]
# Each hint takes you one step further. If a small change would mend your last try, the hints close
# in on it: the line, then the part of the line, and at last the change itself.
#
# Otherwise they begin with a question and end with the lines of an answer, shuffled. Drag them into
# order, or move them with the arrow keys.
#
# Now go back and mend `coin_value`. Run its cell again, so that Python learns the new version, and
# then run the check again. That is the rhythm of every exercise: edit, run, check.
#
# Every exercise also has a worked answer, unless your teacher has kept it back. Read it when you
# have passed, or when the hints have run out. Then put it away, and write yours from memory.

# %%
# solution("coin_value")

# %% [markdown]
# Later lessons have no cells ready for `hint` and `solution`. Make yourself a new cell with the
# **+** button in the toolbar, whenever you like. You cannot break anything by doing so.
#
# ## When something goes wrong
#
# The Python that runs your cells is called the **kernel**. It remembers what you have run, in the
# order you ran it, whatever order the cells stand in on the page.
#
# | What you see | What to do |
# |:--|:--|
# | `[*]` beside a cell, for a long time | It is still running, perhaps for ever. Press the stop button, the square in the toolbar. If that fails, choose **Kernel → Restart Kernel**. |
# | An error | Read Python's own last line first. Under it, the course may add a **likely cause**. |
# | `NameError` | You have skipped a cell, or misspelled a name. Choose **Run → Run All Above Selected Cell**. |
# | Your edit makes no difference | Run the cell that you edited, then the check. |
# | Results that make no sense | Cells were run out of order. Choose **Kernel → Restart Kernel and Run All Cells**. |
# | A widget that does not move | It is a saved picture. Run its cell. |
#
# Restarting wipes the kernel's memory, but never what you have typed. Your work is saved as you
# go, and **Ctrl+S**, or **⌘S** on a Mac, saves it at once.
#
# ## The course
#
# A lesson takes 30 to 50 minutes, and says at the top what it needs. Many end with a **stretch**,
# extra work for when you have time to spare. You can skip it and go on.
#
# A letter in a lesson's number, as in 02a, does not make it an extra. The lessons that you can
# leave out say **optional** at the top. The others make up the **needed path**, and the link at the
# foot of each lesson takes you along it.
#
# When you come back another day, `progress()` shows the whole course as a map: what you have
# passed, and where to go on. It reads your saved notebooks, so you need run nothing again. If you
# have an **All lessons** link at the top left, that shows the map too.

# %%
# progress()

# %% [markdown]
# Begin each sitting with `practice()`. It sets you one small task from what you have done, such
# as an exercise to write again from a blank cell. One that you passed with a hint comes back at
# once, and the others after a few days.

# %%
# from wordgames import practice
# practice()

# %% [markdown]
# ## Recap
#
# Run every cell in order. Predict before you look. When a check fails, work through its small
# example on paper, starting at the marked line. Take a hint if that does not help.
#
# ### New words
#
# - **cell**: one block of text or code in a notebook.
# - **kernel**: the running Python, which remembers the cells you have run.
# - **widget**: a picture with controls.
# - **docstring**: the text at the top of a function that says what it does.
#
# The last cell of each lesson shows which of its exercises pass so far.

# %%
from wordgames import progress

progress("00_start_here")
