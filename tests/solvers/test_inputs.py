import copy
import itertools
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import wordgames as wg

CONTAINERS = [tuple, set, iter, np.array, lambda items: pd.Series(items, range(9, 9 + len(items)))]


@pytest.mark.parametrize("held", CONTAINERS)
def test_any_container_will_do_and_plain_values_come_back(held):
    assert repr(wg.give_change(np.int8(6), held([1, 3, 4]))) == "Handful(count=2, coins=[3, 3])"
    assert wg.change(np.uint64(2**63 + 1), held([1, 2])) == 2**62 + 1
    assert wg.greedy_change(6, held([1, 3, 4])) == (3, [4, 1, 1])
    assert wg.count_ways(6, held([1, 3, 4])) == 4
    assert wg.greedy_counterexample(held([1, 3, 4])) == 6
    assert repr(wg.words_with_score(held(["am"]))) == "[ScoredWord(word='am', score=4)]"
    assert wg.top_scoring(iter([held(["am", "at"])])) == (4, ["am"])
    assert wg.best_word(held(["A", "m"]), held(["am", "at"])) == ("am", 4)
    assert wg.candidate_lists("mt", held(["a"]), held(["am", "at"])) == [["am"], ["at"]]
    assert wg.fewest_letters(held(["b", "a"]), held(["ab", "b"]), np.int64(1)) == "b"


def test_scores_may_come_from_pandas():
    assert wg.word_score("wow", pd.Series({"o": 10, "w": 42})) == 94
    assert wg.word_score("wow", pd.DataFrame({"letter": ["o", "w"], "value": [10, 42]})) == 94


@pytest.mark.parametrize(
    ("solver", "arguments"),
    [
        (wg.give_change, (6, [3, 1, 4, 3])),
        (wg.greedy_change, (6, [3, 1, 4])),
        (wg.top_scoring, ([["b", "A"], []], [["b", 1], ["A", 2]])),
        (wg.best_plays, ("at", ["m", "A"], ["Mat", "am"])),
        (wg.fewest_letters, (["b", "a"], ["ba", "Ab"], 0)),
    ],
)
def test_arguments_are_left_alone(solver, arguments):
    before = copy.deepcopy(arguments)
    solver(*arguments)
    assert arguments == before


@pytest.mark.parametrize(
    ("solver", "arguments", "error", "says"),
    [
        (wg.change, (-1, [1]), ValueError, "0 or more, not -1"),
        (wg.change, (0.48, [1]), TypeError, "not 0.48: count in cents"),
        (wg.change, (True, [1]), TypeError, "not True"),
        (wg.change, (np.array([1, 2]), [1]), TypeError, "must be a whole number"),
        (wg.change, (5, [1, 0]), ValueError, "1 or more, not 0"),
        (wg.change, (5, np.array([0.25])), TypeError, "not 0.25: count in cents"),
        (wg.change, (5, "15"), TypeError, "a list such as [1, 5, 10], not '15'"),
        (wg.change, (5, 5), TypeError, "a list such as [1, 5, 10], not 5"),
        (wg.letter_score, ("ab",), ValueError, "one character such as 'a', not 'ab'"),
        (wg.word_score, (None,), TypeError, "a string such as 'spam', not None"),
        (wg.word_score, ("a", ["a", 1]), TypeError, "a pair such as ['a', 1], not 'a'"),
        (wg.word_score, ("a", {"a": "1"}), TypeError, "'a' must be a whole number, not '1'"),
        (wg.word_score, ("a", {"a": 1, "A": 2}), ValueError, "both 1 and 2"),
        (wg.words_with_score, ("spam",), TypeError, "must be a list"),
        (wg.words_with_score, (pd.DataFrame({"word": ["a"]}),), TypeError, "pass one column"),
        (wg.top_scoring, (["spam"],), TypeError, "Each of the word lists must be a list"),
        (wg.playable_words, ("abc", "cab"), TypeError, "must be a list"),
        (wg.playable_words, ("ab3", []), ValueError, "cannot hold '3'"),
        (wg.playable_words, (["ab"], []), ValueError, "one character such as 'a', not 'ab'"),
        (wg.best_plays, ("a?", "b", []), ValueError, "cannot hold '?'"),
        (wg.fewest_letters, ("a1", ["a"], 0), ValueError, "cannot hold '1'"),
        (wg.fewest_letters, ("a", ["a"], -1), ValueError, "0 or more, not -1"),
        (wg.load_words, (["a"],), TypeError, "a file's name"),
        (wg.change, (5, itertools.count(1)), ValueError, "at most 1,000 items"),
        (wg.best_word, ("a" * 10_001,), ValueError, "at most 10,000 letters"),
        (wg.best_plays, ("a" * 101, "b"), ValueError, "at most 100 letters"),
        (wg.greedy_counterexample, (range(1, 202),), ValueError, "up to 200 different coins"),
    ],
)
def test_bad_input_gets_a_sentence(solver, arguments, error, says):
    with pytest.raises(error, match=re.escape(says)):
        solver(*arguments)


PAST_THE_LIMITS = """
import itertools, resource, sys
from wordgames.solvers import *
resource.setrlimit(resource.RLIMIT_DATA, (500_000_000, 500_000_000))
for solver, *arguments in [
    (change, 5, range(1, 10**15)),
    (change, 10**18 + 1, [10**9, 10**9 + 7]),
    (give_change, 10**15, [1]),
    (greedy_change, 10**15, [1]),
    (count_ways, 10**15, [1, 5]),
    (best_word, itertools.repeat("a")),
    (best_word, "abc", itertools.repeat("cab")),
    (best_word, "abc", ("a" * length for length in range(10**6, 10**7))),
    (top_scoring, itertools.repeat(["a" * 100])),
    (fewest_letters, "a", itertools.repeat("a" * 100), 0),
    (load_words, sys.argv[1]),
]:
    try:
        sys.exit(f"{solver.__name__} gave {solver(*arguments)!r:.50}")
    except ValueError as refusal:
        print(refusal)
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory needs Linux")
def test_huge_input_is_refused_under_a_cap_on_memory_and_time(tmp_path):
    gigabyte = tmp_path / "words.txt"
    with gigabyte.open("wb") as file:
        file.truncate(10**9)
    command = [sys.executable, "-c", PAST_THE_LIMITS, str(gigabyte)]
    root = Path(wg.__file__).parents[1]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, cwd=root)
    assert done.returncode == 0, done.stderr
    refusals = done.stdout.splitlines()
    assert len(refusals) == 11
    assert all(re.search("at most|up to|too large|is over", line) for line in refusals), refusals
