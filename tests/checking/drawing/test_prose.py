"""Inputs from a docstring's own words, and from the code where nothing else speaks of them."""

import pytest

from tests.checking.cells import run_cell
from wordgames import define_exercise
from wordgames.checking.drawing.examples import documented_examples
from wordgames.checking.vetting import summary


def examples_in(docstring, body="return word * n", parameters="word, n"):
    names = run_cell(f"def repeat({parameters}):\n    {docstring!r}\n    {body}")
    return documented_examples(names["repeat"], names)


@pytest.mark.parametrize(
    "docstring",
    [
        'For word = "ab", n = 2 the output should be "abab".',
        'Example 1:\n    Input: "ab", 2\n    Output: "abab"\nLimits:\n  1 <= n <= 10',
        "Input:\n  word : 'ab'\n  times : 2\nOutput: 'abab'",
        "It's easy, e.g. 'ab', 2 -> 'abab'",
        "Examples:\n  old_name('ab', 2) ==> 'abab'",
        ">>> old_name('ab', 2) == 'abab'\nTrue",
        "Given 'ab' and 2, there are 4 letters, so it returns 'abab'.",
    ],
)
def test_an_example_is_read_as_people_write_it(docstring):
    assert examples_in(docstring) == [("ab", 2)]


def test_an_example_may_list_its_result_in_another_order():
    assert examples_in("Input: [1, 2]\nOutput: [2, 1]", "return list(set(xs))", "xs") == [([1, 2],)]


def test_an_example_may_be_of_what_is_printed_or_changed():
    assert examples_in("Input: 'ab', 2\nPrints: 'abab'", "print(word * n)") == [("ab", 2)]
    assert examples_in("Example: [2, 1] becomes [1, 2]", "xs.sort()", "xs") == [([2, 1],)]


@pytest.mark.parametrize(
    "docstring",
    ["Input: 3\nOutput: 7", "If n = 0, return 0.", "Counts from 1 and gives 2 of each."],
)
def test_other_values_in_the_prose_are_no_examples(docstring):
    assert examples_in(docstring, "return 2 * n", "n") == []


def test_hexadecimal_stays_hexadecimal():
    source = "def f(s):\n    'Input: \"1A\" -> 1\\nInput: \"FE\" -> 0'\n    return s.count('A')"
    cases = define_exercise(run_cell(source)["f"]).model.cases(0)
    assert len(cases) > 100 and set("".join(s for (s,) in cases)) == set("0123456789ABCDEF")


@pytest.mark.parametrize(
    ("body", "kind"),
    [("'*' * x", int), ("x.upper()", str), ("sum(x) / len(x)", list)],
)
def test_code_that_runs_on_one_type_alone_needs_no_hint(body, kind):
    exercise = define_exercise(run_cell(f"def f(x): return {body}")["f"])
    assert {type(x) for (x,) in exercise.model.cases(0)} == {kind}
    assert "a guess from its code" in " ".join(summary(exercise))


@pytest.mark.parametrize(
    "body", ["x[::-1]", "x + x", "round(x) + 1", "x.upper() if x.count('-') == 9 else x.lower()"]
)
def test_a_guess_is_refused_if_another_type_works_or_a_branch_is_missed(body):
    with pytest.raises(ValueError, match="Nothing says what x may be"):
        define_exercise(run_cell(f"def f(x): return {body}")["f"])


@pytest.mark.parametrize(
    ("source", "low", "high"),
    [
        ("def f(n: int):\n    'Where 3 <= n <= 40.'\n    return n * n", 3, 40),
        ("def f(n: int):\n    'n is a number from 5 to 20.'\n    return n * n", 5, 20),
        ("def f(n: int):\n    'Where 0 <= n <= 10^4.'\n    return n * n", 0, 250),
        ("def f(s):\n    'A byte (0-255): f(\"19\") is 19.'\n    return int(s)", 0, 255),
    ],
)
def test_numbers_keep_to_a_range_that_the_docstring_states(source, low, high):
    numbers = [int(n) for (n,) in define_exercise(run_cell(source)["f"]).model.cases(0)]
    assert min(numbers) == low and 0.9 * high < max(numbers) <= high
