"""Each row of the table of edits makes the change that it is there for."""

import ast

import pytest

from wordgames.checking.tutor import observe
from wordgames.checking.tutor.code import Code, Context
from wordgames.checking.tutor.edits import EDIT_KINDS
from wordgames.measure.runner import Runner

RECURSION = """\
def f(amount, coins):
    if coins == []:
        return 0
    if amount < 0 and len(coins) >= 1:
        return inf
    use = f(amount - coins[0], coins)
    lose = f(amount, coins[1:])
    return min(use, lose) / amount + 2
f(1, [2])
"""
LOOPS = """\
def f(words, limit):
    total = 0
    kept = words
    for word in words:
        size = 0
        for place in range(limit):
            if word[place] == "a":
                total = place
            else:
                return total
        kept.remove(word)
        word.upper()
        if size:
            break
        limit = size
        size = limit + total
    print(max(kept, default=""))
f(["aa", "ab"], 2)
"""
CALLS = """\
def f(words, seen=[]):
    sizes = map(len(words), words) if not words else map(len, words)
    seen = seen.append(sorted(set(words)))
    return words + words, reduce
f(["a"])
"""
ONE_PASS = """\
def f(items):
    for n in [0]:
        items[n], items[n + 1] = items[n + 1], items[n]
f([2, 1])
"""
MEMO = """\
def f(n, coins):
    @lru_cache
    def ways(n, place):
        memo = {}
        if n not in memo:
            memo[n] = n and memo[n - 1] + memo[n - 2]
        return memo[n] + ways(n - 1, 0) if n else 0
    return ways(n, 0)
f(0, [])
"""
STORES = """\
def f(n, memo):
    best = [n, n + 1]
    memo[n] = n + 2
    return best
f(0, {})
"""
SORTS = """\
def f(left, right):
    both = [0]
    for left in range(len(right) - 1):
        right[left], right[left + 1] = right[left + 1], right[left]
    for place in range(len(both)):
        both.insert(place, 1)
        break
    while left and place < len(right):
        place += 1
    return both[:max(both)]
f(1, [2, 3])
"""
STREAK = """\
def f(items):
    place = 0
    streak = 0
    while place < len(items):
        if items[place] == items[place - 1]:
            streak += 1
        place += 1
    while place:
        return streak
f([1, 1])
"""
LONGEST = """\
def f(words, best):
    for word in words:
        if len(word) > len(best):
            best, found = word, words.index(word)
    return found
f(["a"], "")
"""
RUNS = """\
def f(items, mark):
    runs, rest = [], [item for item in items if item != mark]
    run = items[:]
    size = 0
    for item in sorted(items, key=abs):
        if item == 1 or 2:
            runs.append(size)
            size = 0
        return item > 0
    return runs + rest
f([1], 2)
"""
# The id, a sample, a piece of it, and what the row must be able to turn that piece into.
EXAMPLES = [
    ("leaves-out-equal", RECURSION, "< 0", "<= 0"),
    ("lets-in-equal", RECURSION, ">= 1", "> 1"),
    ("wrong-comparison", RECURSION, "< 0", "== 0"),
    (
        "no-rule-for-ties",
        LONGEST,
        "best):\n      ",
        "best) or (len(word) == len(best) and word < best):\n      ",
    ),
    ("key-leaves-ties", RUNS, "key=abs", "key=lambda item: (abs(item), item)"),
    ("reversed-test", RECURSION, "< 0", "> 0"),
    ("and-or", RECURSION, " and ", " or "),
    ("test-order", RECURSION, "amount < 0 and len(coins) >= 1", "len(coins) >= 1 and amount < 0"),
    ("extra-test", RECURSION, " and len(coins) >= 1", ""),
    ("narrow-base-case", RECURSION, "== []", "== [] or amount == 0"),
    ("missing-base-case", RECURSION, "    if", "    if amount == 0:\n        return 1\n    if"),
    ("assumes-a-find", SORTS, "    return", "    if len(both) == 0:\n        return 1\n    return"),
    (
        "base-case-order",
        RECURSION,
        "coins == []:\n        return 0\n    "
        "if amount < 0 and len(coins) >= 1:\n        return inf",
        "amount < 0 and len(coins) >= 1:\n        return inf\n    "
        "if coins == []:\n        return 0",
    ),
    ("wrong-start-value", LOOPS, "total = 0", "total = -inf"),
    ("wrong-return-value", RECURSION, "return 0", "return inf"),
    ("wrong-constant", RECURSION, "+ 2", "+ 1"),
    ("wrong-range", LOOPS, "range(limit)", "range(limit + 1)"),
    ("wrong-operator", RECURSION, " / ", " // "),
    ("wrong-combination", RECURSION, "min(use, lose)", "(use + lose)"),
    ("missing-term", RECURSION, "use = f", "use = 1 + f"),
    (
        "missing-choice",
        RECURSION.replace("min(use, lose) / amount + 2", "f(amount, coins[1:])"),
        "return f(amount, coins[1:])",
        "return min(f(amount, coins[1:]), f(amount - coins[0], coins))",
    ),
    ("off-by-one", LOOPS, "word[place]", "word[place - 1]"),
    ("extra-term", RECURSION, " + 2", ""),
    ("missing-brackets", RECURSION, "amount + 2", "(amount + 2)"),
    (
        "added-to-both",
        "def f(a, b):\n    return 1 + min(a, b)\nf(1, 2)\n",
        "1 + min(a, b)",
        "min(1 + a, b)",
    ),
    ("misplaced-bracket", STREAK, "[place - 1]", "[place] - 1"),
    ("wrong-index", RECURSION, "coins[0]", "coins[-1]"),
    ("part-or-whole", LOOPS, "total = place", "total = word[place]"),
    ("wrong-slice", RECURSION, "coins[0], coins", "coins[0], coins[1:]"),
    ("wrong-name", LOOPS, "return total", "return size"),
    ("wrong-name-twice", CALLS, "words + words", "seen + seen"),
    ("wrong-term", RECURSION, "coins[0]", "1"),
    ("swapped", RECURSION, "amount, coins[1:]", "coins[1:], amount"),
    ("wrong-function", RECURSION, "min", "max"),
    (
        "calls-not-renamed",
        RECURSION.replace("= f(", "= ways("),
        "ways(amount - coins[0], coins)\n    lose = ways",
        "f(amount - coins[0], coins)\n    lose = f",
    ),
    ("call-brackets", CALLS, "len(words)", "len"),
    ("missing-recursion", RUNS.replace("return item > 0", "pass"), "+ rest", "+ f(rest, mark)"),
    ("wrong-arguments", CALLS, "set(words)", "set(words), reverse=True"),
    ("wrong-measure", CALLS, "set(words)", "set(words), key=len"),
    ("lazy-map", CALLS, "map(len, words)", "list(map(len, words))"),
    ("wrong-type", CALLS, "+ words", "+ [words]"),
    ("wrong-order", LOOPS, "in words", "in sorted(words)"),
    ("keeps-repeats", LOOPS, "in words", "in dict.fromkeys(words)"),
    ("extra-wrapping", CALLS, "set(words)", "words"),
    ("loops-over-wrong-thing", LOOPS, "in words", "in range(len(words))"),
    ("missing-copy", LOOPS, "kept = words", "kept = list(words)"),
    ("wrong-update", LOOPS, "total = place", "total += place"),
    ("backwards-assignment", LOOPS, "limit = size", "size = limit"),
    ("returns-too-soon", LOOPS, "            else:\n                return", "        return"),
    ("indented-too-far", LOOPS, "        size = limit", "    size = limit"),
    ("indented-too-little", LOOPS, "    print", "        print"),
    ("belongs-under-else", STREAK, "        place += 1", "        else:\n            place += 1"),
    ("line-order", LOOPS, "total = 0\n    kept = words", "kept = words\n    total = 0"),
    (
        "overwritten-too-soon",
        LOOPS,
        "limit = size\n        size = limit",
        "limit, size = size, limit",
    ),
    (
        "loop-order",
        LOOPS.replace("        size = 0\n", ""),
        "word in words:\n        for place in range(limit)",
        "place in range(limit):\n        for word in words",
    ),
    (
        "one-pass-only",
        ONE_PASS,
        "    for n in [0]:\n        items",
        "    for _ in range(len(items)):\n        for n in [0]:\n            items",
    ),
    ("last-run-lost", RUNS, "    return runs", "    runs.append(size)\n    return runs"),
    (
        "not-reset",
        LOOPS,
        "total = 0\n    kept = words\n    for word in words:",
        "kept = words\n    for word in words:\n        total = 0",
    ),
    (
        "index-finds-the-first",
        "def f(words):\n    for word in words:\n        print(words.index(word))\n",
        "word in words:\n        print(words.index(word))",
        "place in range(len(words)):\n        word = words[place]\n        print(place)",
    ),
    ("missing-else", STREAK, "streak += 1", "streak += 1\n        else:\n            streak = 1"),
    (
        "reset-in-loop",
        LOOPS,
        "for word in words:\n        size = 0",
        "size = 0\n    for word in words:",
    ),
    ("extra-line", LOOPS, "        word.upper()\n", ""),
    ("wrong-way-out", LOOPS, "break", "continue"),
    ("missing-break", LOOPS, "total = place", "total = place\n                break"),
    ("wrong-keyword", LOOPS, "if size", "while size"),
    ("missing-step", LOOPS, "total = place", "total = place\n                size += 1"),
    (
        "cache-key-too-small",
        MEMO.replace("n and memo[n - 1] + memo[n - 2]", "place").replace("memo[n] + ", ""),
        "n not in memo:\n            memo[n]",
        "(n, place) not in memo:\n            memo[(n, place)]",
    ),
    ("cache-unused", RECURSION, "def", "from functools import cache\n@cache\ndef"),
    ("stores-another-value", STORES, "n + 2", "best"),
    ("cache-too-small", MEMO, "@lru_cache", "@lru_cache(maxsize=None)"),
    ("keeps-old-results", CALLS, "[]):", "None):\n    if seen is None:\n        seen = []"),
]
ROWS = {kind.id: kind for kind in EDIT_KINDS}


def observed(sample):
    observer = observe.Observer([sample], [None], [0])
    names = {"inf": 9e999, "lru_cache": lambda function: function}
    Runner(exec).run([*observer.codes, names], watcher=observer)
    return Code(sample, observer.seen[0], Context(["f", "ways"], ["1"], "inf"))


@pytest.mark.parametrize(("id", "sample", "old", "new"), EXAMPLES, ids=[row[0] for row in EXAMPLES])
def test_a_row_makes_its_change(id, sample, old, new):
    code, row = observed(sample), ROWS[id]
    nodes = [node for node in code.nodes if isinstance(node, row.on)]
    changes = [change for node in nodes for change in row.changes(node, code)]
    made = {sample[: change.start] + change.text + sample[change.end :] for change in changes}
    assert old in sample and ast.parse(wanted := sample.replace(old, new, 1))
    assert wanted in made


def test_every_row_has_an_example_and_an_id_of_its_own():
    assert [row[0] for row in EXAMPLES] == [kind.id for kind in EDIT_KINDS]
    assert len(ROWS) == len(EDIT_KINDS)
