"""A teacher's own exercise, starting from the example in the docs."""

import re
from pathlib import Path

import pytest

from wordgames import check, define_exercise, hint
from wordgames.courses.in_use import IN_USE
from wordgames.courses.loading import new_registry

PAGE = Path(__file__).parents[2] / "docs" / "teacher" / "own-exercises.md"


@pytest.fixture(autouse=True)
def example(monkeypatch):
    monkeypatch.setattr(IN_USE, "registry", new_registry())
    source = re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
    for _ in range(2):  # a cell may be run twice
        exec(source, {})


def test_right_wrong_and_known_wrong():
    def count_vowels(word):
        return len(set(word) & set("aeiou"))

    report = check(count_vowels)
    assert report.mistake == "counts-kinds"
    assert len(report.example[0]) == 2
    assert check(lambda word: len(re.findall("[aeiou]", word)), "count_vowels")
    other = check(len, "count_vowels")
    assert (other.status, other.mistake) == ("failed", "too-large")
    assert "Hint" in str(hint("count_vowels"))


def test_without_valid_the_example_is_one_that_was_generated():
    halve = define_exercise(lambda n: n // 2, lambda random, size: (100 + 2 * size,), name="halve")
    assert check(lambda n: n // 3, halve).example == (102,)


def test_accept_allows_several_right_answers():
    define_exercise(
        lambda n: n,
        lambda random, size: (size + 1,),
        accept=lambda args, got, expected: got > 1 and args[0] % got == 0,
        name="a_factor",
    )
    assert check(lambda n: min(d for d in range(2, n + 1) if n % d == 0), "a_factor")
    assert not check(lambda n: "two", "a_factor")


@pytest.mark.parametrize(
    ("name", "generate", "words"),
    [
        (None, lambda random, size: (size,), "pass name="),
        ("square", lambda random, size: size, r"write \(1,\)"),
    ],
)
def test_a_faulty_definition_gets_a_sentence(name, generate, words):
    with pytest.raises((ValueError, TypeError), match=words):
        define_exercise(lambda n: n * n, generate, name=name)


def test_a_tuple_of_another_length_is_not_called_misshapen():
    def evens(numbers):
        return tuple(number for number in numbers if number % 2 == 0)

    define_exercise(evens, lambda random, size: (random.sample(range(20), size),))
    report = check(lambda numbers: tuple(numbers), "evens")
    assert (report.status, report.mistake) == ("failed", "items-extra")
