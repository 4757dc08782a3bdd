# %% [markdown]
# # 09b · Short codes
#
# You must send a word by flashing a lamp, short for 0 and long for 1. Five flashes make 32
# patterns, which is enough to give each letter its own. Can you manage with fewer?
#
# It seems a waste to spend as much on an E as on a Q. In 1952 a student, David Huffman, published
# the best possible way to share out the flashes. It is greedy, and you are about to write it.
#
# - **You will learn** to build a tree greedily, from the leaves up.
# - **You need** trees from [lesson 02b](02b_lists_within_lists.ipynb), and sets and exchange
#   arguments from [lesson 09](09_greedy_letters.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
from wordgames import check, hint, predict, progress, show, solution, trace

show.tiles("banana")

# %% [markdown]
# ## Warm-up
#
# **From lesson 02b.** `bag` is `["a", [["b", "c"], "d"]]`. What is `bag[1][0][1]`?

# %%
predict("recall-09b-nested", "c")

# %% [markdown]
# **From lesson 09.** What is `len(set("banana"))`?

# %%
predict("recall-09b-set", 3)

# %% [markdown]
# ## A code is a tree
#
# Each 0 or 1 is a **bit**, and a letter's bits are its **code**. Short codes need care. If a were
# 0, b were 1 and n were 01, then 01 could mean either "n" or "ab".
#
# The cure is that no code may be the beginning of another. That is a **prefix code**, and there is
# an easy way to get one. Put the letters on the leaves of a tree, and go left for 0 and right for
# 1.

# %%
tree = ["a", ["b", "n"]]
show.codes(tree)

# %% [markdown]
# So a **tree** is either a letter, or a pair of trees. To read a message, start at the top and
# follow the bits. When you reach a letter, write it down and go back to the top.
#
# **Predict.** What does 11010 say, with this tree? Give your answer in quotes.

# %%
predict("decode-bits", "nab")

# %% [markdown]
# With this tree "banana" is 100110110: six letters in nine bits. The a comes most often, and it is
# nearest the top. Put the b there instead, and the word would take eleven. So which tree is best?
#
# ## Merging piles
#
# Let's work through a problem that looks quite different. You have several piles of cards, and
# want just one. You may *merge* any two piles, by shuffling them together.
#
# A merge handles every card of both piles, so its cost is the size of the pile that it makes. With
# piles of 3, 1 and 2, you might merge the 3 and the 1, which costs 4. Merging that with the 2
# costs 6, which makes 10 in all. Another order may be cheaper.
#
# **Predict.** The piles have 7, 2 and 3 cards. What is the least that the two merges can cost in
# all?

# %%
predict("cheapest-merges", 17)

# %% [markdown]
# Cards that are merged early get handled again in later merges. So the greedy rule is to *merge the
# two smallest piles*, put the new pile back among the others, and repeat.


# %%
def merge_cost(piles):
    """The least that it costs to merge piles of these sizes into one."""
    cost = 0
    while len(piles) > 1:
        piles = sorted(piles)
        merged = piles[0] + piles[1]
        cost = cost + merged
        piles = piles[2:] + [merged]
    return cost


merge_cost([3, 1, 2])

# %% [markdown]
# The 1 and the 2 were merged first, and then the 3 joined them. Let's draw that, with the piles at
# the bottom and each merge as a fork above them.

# %%
show.codes(["3", ["1", "2"]])

# %% [markdown]
# A card is handled once for each fork above its pile. The pile of 3 is under one fork, and the
# other piles are under two. So the cost is 3 × 1 + 1 × 2 + 2 × 2, which is 9.
#
# It is also the tree for "banana", which has 3 a's, 1 b and 2 n's. A letter costs one bit for each
# fork above its leaf, so the length of the message is the very same sum. The two problems are one,
# and one exchange argument serves for both.
#
# 1. **Take any best tree,** and look at two leaves that share its deepest fork.
# 2. **Swap in the greedy choice.** Let the two rarest letters trade places with those two.
# 3. **Nothing is spoiled.** Rare letters move down and commoner ones move up, so the message gets
#    no longer.
# 4. **Repeat.** Treat the pair as a single letter, as common as both together, and we have a
#    smaller problem of the same kind.
#
# ## Growing the best tree
#
# So we do what `merge_cost` did, but keep the trees as well as their sizes. Press play, and then
# try some text of your own. What shape do you get when all the letters are equally common?

# %%
show.codes_widget("abracadabra")

# %% [markdown]
# Along the way we have several trees, which of course are called a **forest**. We will keep it as a
# list of **entries**, each a count and a tree. Three kinds of list are now in play.
#
# | | is | such as |
# |:--|:--|:--|
# | a tree | a letter, or `[left, right]` | `["b", "n"]` |
# | an entry | `[count, tree]` | `[3, ["b", "n"]]` |
# | a forest | a list of entries | `[[5, "a"], [3, ["b", "n"]]]` |
#
# ### Exercise: `first_forest`
#
# At the start, each letter is a tree by itself. The entries may come in any order. Fill in the two
# gaps.


# %% tags=["exercise"]
def first_forest(text):
    """A [count, letter] entry for each different letter of the text.

    first_forest("banana") gives [[3, "a"], [1, "b"], [2, "n"]]
    """
    forest = []
    for letter in sorted(set(text)):  # student: for letter in sorted(...):
        forest.append([text.count(letter), letter])  # student: forest.append(...)
    return forest


# %%
check(first_forest)

# %% [markdown]
# If you are stuck, run `hint("first_forest")` in a new cell. `solution("first_forest")` shows the
# worked answer.

# %% [markdown] tags=["solution"]
# **Solution.** The set gives each letter once. A set has no order of its own, so we sort it, and
# get the same forest every time.

# %% [markdown]
# ### Exercise: `join_rarest`
#
# Now one greedy step: the two rarest entries make way for one new entry. "banana" takes two steps.
#
# | Steps taken | The forest |
# |:--|:--|
# | 0 | `[[3, "a"], [1, "b"], [2, "n"]]` |
# | 1 | `[[3, "a"], [3, ["b", "n"]]]` |
# | 2 | `[[6, ["a", ["b", "n"]]]]` |
#
# Fill in the four gaps, with `merge_cost` as your guide. Sort by count, with the helper as the
# `key`. Either tree may go on the left, and the new forest may be in any order.


# %% tags=["exercise"]
def count_of(entry):
    return entry[0]


def join_rarest(forest):
    """A new forest, in which the two rarest trees have become one.

    join_rarest([[5, "a"], [1, "b"], [2, "n"]]) gives [[5, "a"], [3, ["b", "n"]]]
    """
    in_order = sorted(forest, key=count_of)  # student: in_order = ...
    left_count, left = in_order[0]
    right_count, right = in_order[1]
    new_tree = [left, right]  # student: new_tree = ...
    new_entry = [left_count + right_count, new_tree]  # student: new_entry = ...
    return in_order[2:] + [new_entry]  # student: return ...


# %%
check(join_rarest)

# %% [markdown] tags=["solution"]
# **Solution.** The counts are added, and the trees are paired. Each of the last three lines adds a
# pair of brackets: for the tree, for the entry, and for a list that `+` can join on.
# Without the key, a tie between counts would make Python try to compare a letter with a list.

# %% [markdown]
# ### Exercise: `huffman_tree`
#
# Put the two together. Return just the tree, without its count. Any tree that is as good as the
# best is right.


# %% tags=["exercise"]
def huffman_tree(text):
    """A tree that codes the text in the fewest bits. The text is not empty.

    huffman_tree("banana") gives ["a", ["b", "n"]]
    """
    ### BEGIN SOLUTION
    forest = first_forest(text)
    while len(forest) > 1:
        forest = join_rarest(forest)
    count, tree = forest[0]
    return tree
    ### END SOLUTION


# %%
check(huffman_tree)

# %% [markdown] tags=["solution"]
# **Solution.** Every join leaves one tree fewer, so the loop must end. A joined tree goes back into
# the forest and waits its turn. It is not always one of the next two to be joined.

# %% [markdown]
# ## Huffman plays Scrabble
#
# Scrabble's values were also chosen by counting letters. Rare letters score the most, and rare
# letters get the longest codes. So do the two agree? Here is Huffman's method, run on every letter
# of our word list.

# %%
show.codes_and_values()

# %% [markdown]
# They agree remarkably well. The shortest codes all go to one-point tiles, and the longest to J, Q
# and X. A tile's value and a code's length both measure how surprising a letter is.
#
# The oddest one is Z, which scores as much as Q but is two bits cheaper. Our list is full of words
# like "realize" and "realizing". A code is only ever best for the text that it was made from.
#
# And we have our answer: about 4.2 bits a letter, instead of 5. No other prefix code for single
# letters does better on these words. Huffman's trees are still at work today, inside ZIP files
# and JPEG photographs.
#
# ## Stretch: reading off the codes
#
# The tree is just right for reading a message. Here is what you did by hand, in Python. `int` turns
# a bit from text into a number, which we can use as an index.


# %%
def decode(bits, tree):
    """The letters that a string of bits stands for."""
    text = ""
    here = tree
    for bit in bits:
        here = here[int(bit)]
        if not isinstance(here, list):
            text = text + here
            here = tree
    return text


decode("100110110", tree)

# %% [markdown]
# To write a message, we would rather have a table, laid out like the score tables of lesson 01.
#
# ### Exercise: `code_table`
#
# A tree is a letter or a pair of trees, so your function has two cases. Suppose that friends give
# you the tables for the two branches. What is missing from their codes?
#
# The pairs may come in any order. A loop can unpack as it goes: `for letter, code in table:`.


# %% tags=["exercise"]
def code_table(tree):
    """A [letter, code] pair for each leaf of the tree.

    code_table("a") gives [["a", ""]]
    code_table(["a", ["b", "n"]]) gives [["a", "0"], ["b", "10"], ["n", "11"]]
    """
    ### BEGIN SOLUTION
    if not isinstance(tree, list):
        return [[tree, ""]]
    table = []
    for letter, code in code_table(tree[0]):
        table.append([letter, "0" + code])
    for letter, code in code_table(tree[1]):
        table.append([letter, "1" + code])
    return table
    ### END SOLUTION


# %%
check(code_table)

# %% [markdown] tags=["solution"]
# **Solution.** A branch's codes start from the top of that branch. They lack only the first step,
# which is the one that we take to get there. So a code is built from its last bit to its first, on
# the way back up.

# %% [markdown]
# ### Exercise: `encode_text`
#
# Finish the job, by turning a text into bits. Then send a message to a neighbour, along with your
# tree, and see whether their `decode` can read it.


# %% tags=["exercise"]
def encode_text(text, table):
    """The bits for a text, all of whose letters are in the code table.

    encode_text("ban", [["a", "0"], ["b", "10"], ["n", "11"]]) gives "10011"
    """
    ### BEGIN SOLUTION
    codes = {}
    for letter, code in table:
        codes[letter] = code
    bits = ""
    for letter in text:
        bits = bits + codes[letter]
    return bits
    ### END SOLUTION


# %%
check(encode_text)

# %% [markdown] tags=["solution"]
# **Solution.** It is `word_score`, joining strings where that added numbers. No gaps are needed
# between the codes. And it has a property that is easy to test: decoding must give the text back.

# %% tags=["solution"]
best_tree = huffman_tree("abracadabra")
bits = encode_text("abracadabra", code_table(best_tree))
print(bits, len(bits), decode(bits, best_tree))

# %% [markdown]
# ## Recap
#
# Huffman's method joins the two rarest trees until only one is left. It is greedy, and it is right,
# because the two rarest letters can always be swapped to the bottom of a best tree. The tree
# grows from the leaves up, and is read from the top down.
#
# ### New words
#
# - **bit**: a 0 or a 1.
# - **prefix code**: a set of codes in which none is the beginning of another.
# - **forest**: a collection of trees.
# - **Huffman code**: the prefix code made by joining the two rarest trees, again and again.

# %%
from wordgames import progress

progress("09b_short_codes")
