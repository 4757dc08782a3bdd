"""A right answer that is got the slow way does not pass. The labelled answers hold more."""

import linecache

from wordgames import check

SOURCE = """
def find_word(words, word, low, high):
    part = words[low:high]
    try:
        return low + part.index(word)
    except Exception:
        return -1
"""


def test_a_search_inside_one_step_is_counted_and_its_line_is_shown():
    linecache.cache["<slow search>"] = (len(SOURCE), None, SOURCE.splitlines(True), "<slow search>")
    names = {}
    exec(compile(SOURCE, "<slow search>", "exec"), names)
    report = check(names["find_word"])
    assert (report.status, report.mistake) == ("failed", "searches-one-by-one")
    assert "given 1,000 words it makes over 80 comparisons" in report.headline
    assert report.lines[0][0] == 5
    assert len(str(report)) < 1000


def test_a_learners_own_function_may_be_called_sort_or_sorted():
    source = """
def sorted(left, right):
    if not left or not right:
        return left + right
    if right[0] < left[0]:
        left, right = right, left
    return left[:1] + sorted(left[1:], right)
def sort(words):
    half = len(words) // 2
    return sorted(sort(words[:half]), sort(words[half:])) if half else words
"""
    names = {}
    exec(source, names)
    assert check(names["sort"], "sort_words").status == "passed"
