from tests.notebooks.sources import calls, names
from wordgames import load_words
from wordgames.measure.runner import run

TRUTH = {
    "recall-05b-memo": "repeats([4, 1, 7])",
    "recall-05b-linear": "3 * 4000 / 1000",
    "twice-the-numbers": "max(len(guesses(secret, 0, 2000)) for secret in range(2000))",
    "empty-range": "len(range(3, 3))",
}


def repeats(numbers):
    made = [repr(call.args) for call in calls(names("02")["total"], numbers)]
    return len(made) - len(set(made))


def test_ten_guesses_are_enough_for_a_thousand_numbers_and_for_no_more_than_1023():
    guesses = names("05b")["guesses"]
    most = {n: max(len(guesses(secret, 0, n)) for secret in range(n)) for n in (1000, 1023, 1024)}
    assert most == {1000: 10, 1023: 10, 1024: 11}


def test_the_word_list_is_in_order_and_takes_16_looks():
    words, guesses = load_words(), names("05b")["guesses"]
    assert list(words) == sorted(words)
    assert 60_000 < len(words) < 62_000
    assert max(len(guesses(place, 0, len(words))) for place in range(len(words))) == 16
    assert names("05b")["find_word"](words, "quixotic", 0, len(words)) == words.index("quixotic")


def test_a_hundred_times_the_words_cost_halving_about_seven_more_looks():
    lesson, words = names("05b"), load_words()
    looks = {
        name: [run(lesson[name], [words, words[n - 1], 0, n]).calls - 1 for n in (100, 10_000)]
        for name in ("one_by_one", "halving")
    }
    assert looks["one_by_one"] == [100, 10_000]
    assert looks["halving"][1] - looks["halving"][0] in (6, 7)
