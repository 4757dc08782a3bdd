# %% [markdown]
# # 12 · A tree of words
#
# Which words can seven tiles spell? One way to find out is to lay them in every possible order,
# and look each result up. That is thousands of tries, and nearly all are nonsense.
#
# You would never do that. Once you had laid Z and then Q, you would stop, because no word begins
# that way. How could a program know when to stop?
#
# - **You will learn** to keep words in a tree of dictionaries, and to search it with a rack.
# - **You need** nested data, from [lesson 02b](02b_lists_within_lists.ipynb), and dictionaries,
#   from [lesson 05](05_memoization.ipynb). The stretch uses sets, from
#   [lesson 09](09_greedy_letters.ipynb).
# - **It takes** 50 minutes, without the stretch.

# %%
import wordgames
from wordgames import check, hint, predict, progress, show, solution, trace

show.tiles("zqaeirt")

# %% [markdown]
# ## Warm-up
#
# **From lesson 02.** `word` is `"tea"`. A recursion deals with `word[0]`, and hands on the rest.
# What is `word[1:][1:]`?

# %%
predict("recall-12-rest", "a")

# %% [markdown]
# **From lesson 05.** `memo` is `{"a": 1, "t": 2}`. Is `2 in memo` `True` or `False`?

# %%
predict("recall-12-keys", False)

# %% [markdown]
# ## Words that begin alike
#
# The first letters of a word are a **prefix** of it. A **trie**, said "try", is a tree that stores
# each prefix just once. Words that begin alike share a path.

# %%
show.trie_picture(["at", "ate", "tea", "ten", "to"])

# %% [markdown]
# Start at the **root**, on the left, and follow the letters. Each circle is a **node**. A double
# ring says that the path so far is a whole word: "at" is one, and "te" is not.
#
# **Predict.** We add "tent" and "an" to this trie. How many new nodes does it need?

# %%
predict("new-nodes", 2)

# %% [markdown]
# In Python, a node is a dictionary. Its keys are the letters that can come next, and each value is
# another node. For a double ring we add one more key, `"end"`.

# %%
small = {
    "a": {"t": {"end": True, "e": {"end": True}}},
    "t": {
        "e": {"a": {"end": True}, "n": {"end": True}},
        "o": {"end": True},
    },
}
small["t"]

# %% [markdown]
# That is the part of the picture after the first t. It is a trie too, which holds "ea", "en" and
# "o". A trie is made of smaller tries, so recursion suits it.
#
# ## Following a path
#
# Does any word begin with a given prefix? Follow its first letter to a smaller trie, and ask that
# one about the rest.


# %%
def has_prefix(prefix, trie):
    """Is there a path from the root that spells the prefix?"""
    if prefix == "":
        return True
    if prefix[0] not in trie:
        return False
    return has_prefix(prefix[1:], trie[prefix[0]])


print(has_prefix("te", small), has_prefix("tz", small))

# %% [markdown]
# ### Exercise: `in_trie`
#
# A path is not always a word. Write the function that tells whole words from mere prefixes. Most of
# it will look like `has_prefix`: which line must differ?
#
# If you are stuck, run `hint("in_trie")` in a new cell. `solution("in_trie")` shows the worked
# answer.


# %% tags=["exercise"]
def in_trie(word, trie):
    """Is the word one of the trie's whole words?

    in_trie("at", {"a": {"t": {"end": True}}}) gives True
    in_trie("a", {"a": {"t": {"end": True}}}) gives False
    """
    ### BEGIN SOLUTION
    if word == "":
        return "end" in trie
    if word[0] not in trie:
        return False
    return in_trie(word[1:], trie[word[0]])
    ### END SOLUTION


# %%
check(in_trie)

# %% [markdown] tags=["solution"]
# **Solution.** Only the base case changes. When the letters run out we have arrived at a node, and
# the word is whole just if that node has the key `"end"`.

# %% [markdown]
# ## Growing a trie
#
# Nobody wants to type all those brackets. To build a trie, we keep a finger on one node, and move
# it along. A variable can be that finger.
#
# **Predict.** What is `trie` after these lines?
#
# ```python
# trie = {}
# node = trie
# node["g"] = {}
# node = node["g"]
# node["o"] = {}
# ```

# %%
predict("moving-finger", {"g": {"o": {}}})

# %% [markdown]
# As with lists, `=` copies nothing. `node` is another name for a part of the trie, so a change made
# through it is a change to the trie. Here is one word, built in a loop.


# %%
def one_word_trie(word):
    """The trie that holds only this word."""
    trie = {}
    node = trie
    for letter in word:
        node[letter] = {}
        node = node[letter]
    node["end"] = True
    return trie


one_word_trie("go")

# %% [markdown]
# ### Exercise: `make_trie`
#
# Now put many words into one trie. Think about "to" arriving after "tea": where does the finger
# start, and what should happen when the t is already there?


# %% tags=["exercise"]
def make_trie(words):
    """The trie that holds all the words.

    make_trie(["a", "at"]) gives {"a": {"end": True, "t": {"end": True}}}
    make_trie([]) gives {}
    """
    ### BEGIN SOLUTION
    trie = {}
    for word in words:
        node = trie
        for letter in word:
            if letter not in node:
                node[letter] = {}
            node = node[letter]
        node["end"] = True
    return trie
    ### END SOLUTION


# %%
check(make_trie)

# %% [markdown] tags=["solution"]
# **Solution.** The finger goes back to the root for each word. A node is made only where there is
# none yet. Making it every time would throw away the words that already pass through it.

# %% [markdown]
# ## Every word in a trie
#
# How do we get the words out again? Trust the recursion: each smaller trie can list its own
# **endings**. We put the letter that leads to it in front of each.
#
# A `for` loop over a dictionary gives its keys. The key `"end"` means that a word stops here, so
# one of the endings is the empty string.


# %%
def words_in(trie):
    """Every word in the trie."""
    found = []
    for key in trie:
        if key == "end":
            found.append("")
        else:
            for ending in words_in(trie[key]):
                found.append(key + ending)
    return found


words_in(small)

# %% [markdown]
# There seems to be no base case. But a node that has no letters makes no more calls, so every path
# stops. Watch the endings grow on their way back up.

# %%
trace(words_in, {"g": {"o": {"end": True, "t": {"end": True}}}})

# %% [markdown]
# ## Searching with a rack
#
# `words_in` goes down every branch. With a rack, we may take a branch only if we hold its tile,
# and that tile is then spent. Skipping a branch, with all that lies beyond it, is **pruning**.
#
# The widget opens on the finished search. Press play to watch it from the root. Then
# change the rack, and see which branches are pruned.

# %%
show.trie_widget("eat", ["at", "ate", "tea", "tee", "ten", "tent", "to", "toe", "zoo"])

# %% [markdown]
# In this lesson a rack is a string. To spend a tile, we `replace` it with nothing. The last
# argument says how many copies to replace. The result is a new string, so the old rack is still
# there for the next branch.

# %%
"banana".replace("a", "", 1)

# %% [markdown]
# **Predict.** The search starts at the root with the rack `"tent"`, and follows t and then e. What
# is the rack now, as a string?

# %%
predict("rack-left", "nt")

# %% [markdown]
# ### Exercise: `open_branches`
#
# Start with one step, and no recursion. From this node, which letters can the search follow, and
# what is left of the rack after each? Fill in the two gaps.


# %% tags=["exercise"]
def open_branches(rack, trie):
    """A pair [letter, rest of the rack] for each branch that we can take.

    open_branches("tot", {"a": {"end": True}, "t": {"end": True}}) gives [["t", "ot"]]
    """
    pairs = []
    for key in trie:
        if key != "end" and key in rack:  # student: if key != "end" and ...:
            rest = rack.replace(key, "", 1)  # student: rest = ...
            pairs.append([key, rest])
    return pairs


# %%
check(open_branches)

# %% [markdown] tags=["solution"]
# **Solution.** We loop over the node's keys and not over the rack, so two copies of a tile give one
# branch. The test for `"end"` matters: `"end" in "bend"` is true, and that key is not a tile.

# %% [markdown]
# ### Exercise: `rack_words`
#
# Now the whole search. Like `words_in`, it returns the endings that can be reached from this node.
# The words can come in any order, but each only once.
#
# Your `open_branches` leaves out `"end"`, so ask about that key first. Then take the branches. A
# loop can unpack as it goes: `for letter, rest in open_branches(rack, trie):`.


# %% tags=["exercise"]
def rack_words(rack, trie):
    """The trie's words that the rack can spell.

    rack_words("ta", {"a": {"end": True, "t": {"end": True}}}) gives ["a", "at"]
    rack_words("a", {"a": {"a": {"end": True}}}) gives []
    """
    ### BEGIN SOLUTION
    found = []
    if "end" in trie:
        found.append("")
    for letter, rest in open_branches(rack, trie):
        for ending in rack_words(rest, trie[letter]):
            found.append(letter + ending)
    return found
    ### END SOLUTION


# %%
check(rack_words)

# %% [markdown] tags=["solution"]
# **Solution.** It is `words_in` with fewer branches. Reaching `"end"` does not stop the search,
# because "at" may go on to "ate". An empty rack needs no case of its own: it has no branches.

# %% [markdown]
# ## Back to the puzzle
#
# The package has both halves, as `word_trie` and `trie_words`, so this part works even if you are
# stuck. We build the trie of the whole word list, once, and search it with the opening rack.

# %%
big_trie = wordgames.word_trie(wordgames.load_words())
print(wordgames.trie_words("zqaeirt", big_trie))

# %% [markdown]
# ## Stretch: the race
#
# How much does pruning save? To find out, we need the slow way too. An ordering of some tiles is a
# **permutation**. Python's `permutations` lists them all, for any length that you ask for.

# %%
from itertools import permutations

list(permutations("tea", 2))

# %% [markdown]
# Here is the slow way in full. It joins each permutation into a string, and looks for that in a set
# of all the words. `set()` is an empty set, and `add` puts an item into one.


# %%
def every_order(rack, known):
    """The strings in the set `known` that the rack can spell."""
    found = set()
    for length in range(1, len(rack) + 1):
        for tiles in permutations(rack, length):
            attempt = "".join(tiles)
            if attempt in known:
                found.add(attempt)
    return sorted(found)


dictionary = set(wordgames.load_words())
every_order("tea", dictionary)

# %% [markdown]
# Now race the two ways, on racks of 3 to 8 tiles. The table gives each one's time in seconds. Once
# your `rack_words` passes, put it in place of `wordgames.trie_words`, and race again.

# %% tags=["timing"]
from wordgames import race


def with_a_trie(rack):
    return sorted(wordgames.trie_words(rack, big_trie))


def without(rack):
    return every_order(rack, dictionary)


racks = {}
for size in range(3, 9):
    racks[size] = ("triangles"[:size],)

results = race({"trie": with_a_trie, "every order": without}, racks)
results.pivot(index="size", columns="function", values="seconds")

# %% [markdown]
# On a tiny rack, either way is quick. Look at how each column grows from there.
#
# Times differ from one computer to the next, so let's count as well. `every_order` makes one try
# for each permutation. Python's `perm` says how many there are of each length.


# %%
from math import perm


def tries_for(size):
    """How many permutations every_order tries on a rack of this size."""
    tries = 0
    for length in range(1, size + 1):
        tries = tries + perm(size, length)
    return tries


tries_for(7)

# %% [markdown]
# The trie search visits the root, and one node for each prefix that the rack can spell. To count
# those, we can give `every_order` a set of all the prefixes in place of the words.

# %%
prefixes = set()
for word in dictionary:
    for length in range(1, len(word) + 1):
        prefixes.add(word[:length])

tried = {}
visited = {}
for size in range(3, 10):
    tried[size] = tries_for(size)
    visited[size] = 1 + len(every_order("triangles"[:size], prefixes))

print("permutations tried:", tried)
print("nodes visited:     ", visited)

# %%
show.chart({"permutations tried": tried, "nodes visited": visited}, x="tiles", y="work", log=True)

# %% [markdown]
# The scale is logarithmic, as in lesson 05a. The ninth tile multiplies the permutations by about
# nine, and the nodes by less than three.
#
# However large the rack, the search can never visit more nodes than the trie has. The permutations
# have no such ceiling.
#
# ## Stretch: blanks
#
# A **blank** tile, written `?`, can stand for any letter. Trying every order would now mean trying
# 26 letters for each blank. In a trie, a blank only tries the letters that lead somewhere.
#
# ### Exercise: `blank_words`
#
# Search as before, with blanks. If you could take a branch with either a real tile or a blank,
# which should you spend? Each word must still come just once.


# %% tags=["exercise"]
def blank_words(rack, trie):
    """The trie's words that the rack can spell, where ? is any letter.

    blank_words("a?", {"a": {"t": {"end": True}}}) gives ["at"]
    blank_words("?", {"a": {"t": {"end": True}}}) gives []
    """
    ### BEGIN SOLUTION
    found = []
    for key in trie:
        tile = "?"
        if key in rack:
            tile = key
        if key == "end":
            found.append("")
        elif tile in rack:
            rest = rack.replace(tile, "", 1)
            for ending in blank_words(rest, trie[key]):
                found.append(key + ending)
    return found
    ### END SOLUTION


# %%
check(blank_words)

# %% [markdown] tags=["solution"]
# **Solution.** Spend the real tile. That is a greedy choice, and an exchange argument shows that it
# is safe: whatever the real tile could have done later, the blank that we kept can do as well.

# %% [markdown]
# ## Recap
#
# A trie takes some work to build, once, and then serves every search. It lets a recursion see that
# a path is hopeless at its first wrong letter, and prune all that lies beyond.
#
# ### New words
#
# - **permutation**: one way to put some things in order.
# - **prefix**: the first letters of a word.
# - **trie**: a tree of words, in which words with the same prefix share a path.
# - **node**: one place in a tree. The **root** is the node at which every path begins.
# - **pruning**: skipping a branch of a search that cannot lead to an answer.

# %%
from wordgames import progress

progress("12_a_tree_of_words")
