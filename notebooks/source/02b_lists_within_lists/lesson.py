# %% [markdown]
# # 02b · Lists within lists
#
# Your aunt keeps her savings in a bag. In it are some coins, and some smaller bags. In those are
# more coins, and still smaller bags. How much has she saved?
#
# Everything that we have added up so far could have been added up with a loop. Here is a job that a
# plain loop cannot finish, and that recursion does in a few lines.
#
# - **You will learn** to write a function whose calls follow the shape of its data.
# - **You need** `map` from [lesson 01](01_scoring_with_map.ipynb), and recursion from
#   [lesson 02](02_thinking_recursively.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace

savings = [5, [10, 1], [[25], 50]]
show.bags(savings)

# %% [markdown]
# ## Warm-up
#
# **From lesson 01.** What is `list(map(len, [["a", "b"], [], ["c"]]))`?

# %%
predict("recall-02b-map", [2, 0, 1])

# %% [markdown]
# **From lesson 02.** Somebody has changed the base case of `total`. What is `total([5, 7])` now?
#
# ```python
# def total(numbers):
#     if len(numbers) == 0:
#         return 1
#     return numbers[0] + total(numbers[1:])
# ```

# %%
predict("recall-02b-base", 13)

# %% [markdown]
# ## Where loops run out
#
# We write a coin as a number, and a bag as a list. Each pair of square brackets is one box in the
# picture. A list that has lists inside it is **nested**.
#
# **Predict.** `savings` is `[5, [10, 1], [[25], 50]]`. What is `len(savings)`?

# %%
predict("items-in-a-bag", 3)

# %% [markdown]
# A loop over `savings` meets coins and bags, and must treat them differently. Python can tell them
# apart: `isinstance(item, list)` is `True` when the item is a list.

# %% tags=["reveal"]
for item in savings:
    print(item, isinstance(item, list))

# %% [markdown]
# So let's try. When we meet a bag, a second loop goes through it. When that loop meets a bag, a
# third goes through that.

# %%
saved = 0
for item in savings:
    if isinstance(item, list):
        for inner in item:
            if isinstance(inner, list):
                for innermost in inner:
                    saved = saved + innermost
            else:
                saved = saved + inner
    else:
        saved = saved + item
saved

# %% [markdown]
# That is right, until your aunt puts the 25 in one more bag. Then we need a fourth loop. However
# many loops we write, she can always find another bag.
#
# But look at what we wrote. The second loop does to a small bag just what the first does to the big
# one. When a job contains a smaller copy of itself, we know what to do.
#
# ## A thing is a coin or a bag
#
# Let's say exactly what we may be handed, and call it a **thing**. A thing is either
#
# 1. a coin, or
# 2. a bag of things.
#
# That definition uses the very word that it defines. The data is recursive, before we have written
# any code. So we give the function the same two cases.
#
# 1. A coin is worth its value.
# 2. A bag is worth the sum of what its things are worth.


# %%
def worth(thing):
    """The value of a coin, or of everything in a bag."""
    if not isinstance(thing, list):
        return thing
    so_far = 0
    for item in thing:
        so_far = so_far + worth(item)
    return so_far


worth(savings)

# %% [markdown]
# There is still a loop, but only one. The loop goes *along* a bag, and the recursion goes *into*
# it. The loop never asks what kind of item it has, because the next call will ask.
#
# The coin is the base case, and every call moves towards one, since an item has fewer brackets than
# the bag that it came from. An empty bag also ends the calls: its loop never runs.

# %%
print(worth(10), worth([]), worth([[[[[[[[25]]]]]]], 1]))

# %% [markdown]
# **Predict.** How many calls of `worth` does `worth([5, [10, 1], []])` make, counting the first?

# %%
predict("bag-calls", 6)

# %% [markdown]
# Here are the calls for your aunt's savings. Compare the tree with the picture at the top. It is
# the same picture: each bag is a call, with its things hanging below it.

# %%
trace(worth, savings)

# %% [markdown]
# Press play, and watch when each bag learns its total. Which is the first to finish, and which the
# last? Then type a bag of your own, as deep as you like.

# %%
show.bags_widget([[1, [5, 5]], 10, [[], [25, [50]]]])

# %% [markdown]
# ### Exercise: `coins_in_bag`
#
# Now count the coins, whatever they are worth. The plan is that of `worth`. Fill in the two gaps.
#
# If you are stuck, run `hint("coins_in_bag")` in a new cell. `solution("coins_in_bag")` shows the
# worked answer.


# %% tags=["exercise"]
def coins_in_bag(thing):
    """How many coins there are in a thing, however deep they lie.

    coins_in_bag([5, [10, 1], [[25], 50]]) gives 5
    coins_in_bag([[], []]) gives 0
    """
    if not isinstance(thing, list):
        return 1  # student: return ...
    count = 0
    for item in thing:
        count = count + coins_in_bag(item)  # student: count = count + ...
    return count


# %%
check(coins_in_bag)

# %% [markdown] tags=["solution"]
# **Solution.** Any coin is one coin. A bag adds nothing for itself, and only passes up what its
# items report. Adding 1 in the loop would count a whole bag as a single coin.

# %% [markdown]
# ## Tipping out the words
#
# Your aunt also collects words, and sorts them into bags within bags. Now a thing is either a word
# or a bag of things.

# %%
show.bags([["ox", "hen"], "fig", [["oak", "elm"], ["ivy"]]])

# %% [markdown]
# We want to **flatten** it: to tip out every bag, and get one plain list of all the words, in the
# order written. You will build `flatten_words` in three steps.
#
# The first step is to settle the base case. The function promises to return *a list of words*,
# whatever thing it is given. Its caller will rely on that.
#
# **Predict.** What should `flatten_words("ox")` return?

# %%
predict("flatten-a-word", ["ox"])

# %% [markdown]
# ### Exercise: `join_lists`
#
# The second step is to combine the answers. Suppose that friends have flattened each item of a bag
# for you, and each hands you a list. `worth` added numbers, but you must join lists.
#
# `+` does that too: `["ox"] + ["hen"]` is `["ox", "hen"]`. This step needs a loop, and no
# recursion.


# %% tags=["exercise"]
def join_lists(lists):
    """One list of words, made from several.

    join_lists([["ox", "hen"], [], ["fig"]]) gives ["ox", "hen", "fig"]
    """
    ### BEGIN SOLUTION
    joined = []
    for words in lists:
        joined = joined + words
    return joined
    ### END SOLUTION


# %%
check(join_lists)

# %% [markdown] tags=["solution"]
# **Solution.** It is a running total, with `[]` in the place of 0. `append` would not do, since it
# would put each list in as a single item, and leave us with the nesting that we began with.

# %% [markdown]
# ### Exercise: `flatten_words`
#
# The third step is the whole function. You know what a word gives, and how to join the answers for
# a bag's items. What is left is to get those answers.


# %% tags=["exercise"]
def flatten_words(thing):
    """A plain list of all the words in a thing, in the order written.

    flatten_words([["ox", ["hen"]], [], "fig"]) gives ["ox", "hen", "fig"]
    """
    ### BEGIN SOLUTION
    if not isinstance(thing, list):
        return [thing]
    return join_lists(map(flatten_words, thing))
    ### END SOLUTION


# %%
check(flatten_words)

# %% [markdown] tags=["solution"]
# **Solution.** *The same thing to every item* is a job for `map`, and here the function that it
# applies is the one that we are writing. A loop that appends each `flatten_words(item)` to a list,
# and then joins them, is just as good.

# %% [markdown]
# ### Bug hunt: `bag_holds`
#
# This function looks for a word at any depth. It finds the fig, but not the hen. Work out which
# words it can find, and you will be close to the bug.


# %% tags=["exercise"]
def bag_holds(word, thing):
    """True if the word is anywhere in the thing, and False if not.

    bag_holds("hen", [["ox", "hen"], "fig"]) gives True
    """
    if not isinstance(thing, list):
        return thing == word
    found = False
    for item in thing:
        found = found or bag_holds(word, item)  # student: found = bag_holds(word, item)
    return found


print(bag_holds("fig", [["ox", "hen"], "fig"]))
print(bag_holds("hen", [["ox", "hen"], "fig"]))

# %%
check(bag_holds)

# %% [markdown] tags=["solution"]
# **Solution.** Each turn of the loop wiped out what the turn before had found, so only the last
# item counted. `or` combines the answers here, as `+` did in `worth`. Returning `True` at the first
# success mends it too.

# %% [markdown]
# ## Bags everywhere
#
# A folder holds files and folders. A comment has replies, which have replies. A sum in brackets may
# have sums in brackets inside it. Data of this shape is called a **tree**.
#
# The things that are not bags, our coins and words, are its **leaves**. Every function in
# this lesson answered two questions: what does a leaf give, and how do a bag's answers combine?
#
# ## Stretch
#
# ### Exercise: `bag_depth`
#
# How many bags must you open, one inside another, to get to the bottom? A loose coin has a depth
# of 0, and a bag with no bags in it has a depth of 1, even if it is empty.


# %% tags=["exercise"]
def bag_depth(thing):
    """The most bags that lie one inside another.

    bag_depth([5, [10, 1], [[25], 50]]) gives 3
    bag_depth([]) gives 1
    """
    ### BEGIN SOLUTION
    if not isinstance(thing, list):
        return 0
    deepest = 0
    for item in thing:
        deepest = max(deepest, bag_depth(item))
    return 1 + deepest
    ### END SOLUTION


# %%
check(bag_depth)

# %% [markdown] tags=["solution"]
# **Solution.** This time the answers combine with `max`, and the bag adds 1 for itself. The depth
# is also the number of loops that our first attempt would have needed.

# %% [markdown]
# ### Exercise: `lengths_within`
#
# `map` reaches only the items of the outer list. Write something that reaches every leaf: replace
# each word by its length, and leave all the bags as they are.


# %% tags=["exercise"]
def lengths_within(thing):
    """A thing of the same shape, with each word's length in its place.

    lengths_within([["ox", ["hen"]], [], "a"]) gives [[2, [3]], [], 1]
    """
    ### BEGIN SOLUTION
    if not isinstance(thing, list):
        return len(thing)
    return list(map(lengths_within, thing))
    ### END SOLUTION


# %%
check(lengths_within)

# %% [markdown] tags=["solution"]
# **Solution.** It is `flatten_words` without the joining. Each bag becomes a new list with one
# answer for each item, so the shape is rebuilt on the way back up.

# %% [markdown]
# ## Recap
#
# When data holds smaller data of the same kind, say so in a definition, and give your function one
# case for each case of the definition. Loop along a list, and call yourself to go into it.
#
# ### New words
#
# - **nested**: lying inside another of the same kind.
# - **`isinstance`**: tells whether a value is of a certain kind, as in `isinstance(item, list)`.
# - **flatten**: turn nested lists into one plain list.
# - **tree**: data that holds smaller data of the same kind.
# - **leaf**: a plain item in a tree, such as a coin, as opposed to a bag.

# %%
from wordgames import progress

progress("02b_lists_within_lists")
