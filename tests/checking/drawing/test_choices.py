"""Where right answers could differ, they all pass, or the author is told."""

import pytest

from tests.checking.cells import run_cell
from wordgames import define_exercise
from wordgames.checking.checker import examine
from wordgames.checking.vetting import summary

TWO_SUM = """
def f(xs: list[int], t: int):
    seen = {}
    for i, x in enumerate(xs):
        if t - x in seen:
            return seen[t - x], i
        seen[x] = i
"""
EVERY_PAIR = """
def f(xs, t):
    pairs = [(i, j) for i in range(len(xs)) for j in range(i + 1, len(xs))]
    return next(((i, j) for i, j in pairs if xs[i] + xs[j] == t), None)
"""
HALVING = """
def f(sorted_xs: list[int], t: int):
    low, high = 0, len(sorted_xs) - 1
    while low <= high:
        middle = (low + high) // 2
        if sorted_xs[middle] == t:
            return middle
        low, high = (middle + 1, high) if sorted_xs[middle] < t else (low, middle - 1)
    return -1
"""
BAG = """
class f:
    def __init__(self): self._all = set()
    def add(self, x: int): self._all.add(x)
    def items(self): return {}(self._all)
"""


def defined(source, **options):
    return define_exercise(run_cell(source)["f"], **options)


def passes(source, exercise):
    return bool(examine(run_cell(source)["f"], exercise, tutor=False))


def numbers(random, size):
    return ([random.randint(0, 20) for _ in range(size)],)


@pytest.mark.parametrize(
    ("reference", "right", "wrong"),
    [
        (
            "def f(xs: list[int]):\n    for x in set(xs): print(x)",
            "def f(xs):\n    for x in sorted(set(xs))[::-1]: print(x)",
            "def f(xs):\n    for x in xs: print(x)",
        ),
        (
            "def f(a: set[int], b: set[int]): return [x for x in a if x in b]",
            "def f(a, b): return sorted(a & b)[::-1]",
            "def f(a, b): return sorted(a & b)[:1]",
        ),
        (
            "def f(a: dict[str, int], b: dict[str, int]): return list(a.keys() & b.keys())",
            "def f(a, b): return [key for key in a if key in b]",
            "def f(a, b): return [key for key in a if key in b][:1]",
        ),
        (
            "def f(xs: list[int]): return {n: list({x for x in xs if x % 2 == n}) for n in (0, 1)}",
            "def f(xs): return {n: sorted({x for x in xs if x % 2 == n}) for n in (0, 1)}",
            "def f(xs): return {n: [x for x in xs if x % 2 == n] for n in (0, 1)}",
        ),
        (
            "def f(words: list[str]): return sorted(set(words), key=len)",
            "def f(words): return sorted(sorted(set(words)), key=len)",
            "def f(words): return sorted(set(words))",
        ),
        (
            'def f(xs: list[int]):\n    "Given xs in any order, return them sorted."\n'
            "    return sorted(xs)",
            "def f(xs): return sorted(xs[::-1])",
            "def f(xs): return list(xs)",
        ),
        (TWO_SUM, EVERY_PAIR, EVERY_PAIR.replace("i + 1", "i")),
        (
            HALVING,
            "def f(xs, t): return xs.index(t) if t in xs else -1",
            HALVING.replace("<=", "<"),
        ),
    ],
)
def test_another_choice_passes_and_a_wrong_answer_does_not(reference, right, wrong):
    exercise = defined(reference)
    assert passes(right, exercise) and not passes(wrong, exercise)


def test_the_order_of_a_set_is_free_with_a_generator_too():
    exercise = defined("def f(xs): return list(set(xs))", generate=numbers)
    assert passes("def f(xs): return sorted(set(xs))[::-1]", exercise)
    assert not passes("def f(xs): return xs[:]", exercise)


@pytest.mark.parametrize("source", ["def f(s: str): return ''.join(set(s))", BAG.format("list")])
def test_the_order_of_a_set_is_refused_where_it_cannot_be_let_go(source):
    with pytest.raises(ValueError, match="in the order of a set"):
        defined(source)


def test_a_class_may_give_its_set_as_a_set():
    assert passes(BAG.format("set"), defined(BAG.format("set")))


@pytest.mark.parametrize("generate", [None, numbers])
def test_the_author_is_told_that_order_counts_and_the_advice_works(generate):
    source = 'def f(xs: list[int]):\n    "The odd ones{}."\n    return [x for x in xs if x % 2]'
    backwards = "def f(xs): return [x for x in xs[::-1] if x % 2]"
    strict = defined(source.format(""), generate=generate)
    assert "Order counts" in " ".join(summary(strict)) and not passes(backwards, strict)
    loose = defined(source.format(", in any order"), generate=generate)
    assert "Order counts" not in " ".join(summary(loose)) and passes(backwards, loose)


def test_the_author_is_told_of_a_choice_that_is_judged_all_the_same():
    above = 'def f(n: int):\n    "A larger number: any will do."\n    return n + 1'
    assert "only your own result passes" in " ".join(summary(defined(above)))
    mode = defined("def f(xs): return max(xs, key=xs.count)", generate=numbers)
    assert "Some of your inputs have a tie" in " ".join(summary(mode))


def test_a_sort_in_place_is_given_repeats_though_its_example_has_none():
    exercise = defined("def f(xs):\n    'f([3, 1, 2])'\n    xs.sort()\n    return xs")
    assert passes("def f(xs): return sorted(xs)", exercise)
    assert not passes("def f(xs): return sorted(set(xs))", exercise)


def test_an_answer_need_not_use_up_its_list_as_the_reference_does():
    exercise = defined("def f(xs: list[int]):\n    while xs: yield xs.pop()")
    assert passes("def f(xs): yield from xs[::-1]", exercise)
    assert defined("def f(xs: list[int]): return xs.pop()").judged.changes


def test_an_object_starts_before_it_ends():
    source = """
class Job:
    def __init__(self, start: int, finish: int): self.start, self.finish = start, finish
def f(job: Job): return job.finish - job.start
"""
    exercise = defined(source)
    assert passes("def f(job): return len(range(job.start, job.finish))", exercise)
