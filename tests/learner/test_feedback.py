import pytest

from wordgames import check, hint, predict, progress
from wordgames.learner.session import SESSION


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda: check([2, [24, 24]]), "check(my_function)"),
        (lambda: check(None), "no brackets"),
        (lambda: check("can_spell"), "check(can_spell)"),
        (lambda: check(len, "give_chang"), 'did you mean "give_change"?'),
        (lambda: check(len), "check(len, "),
        (lambda: hint("zzz"), "such as"),
        (lambda: hint(7), "in quotes"),
        (lambda: predict("wow-scor", 1), "wow-score"),
        (lambda: progress(44), "00_start_here"),
    ],
)
def test_a_slip_gets_one_sentence_and_no_traceback(slip, words):
    with pytest.raises((TypeError, ValueError)) as caught:
        slip()
    assert words in str(caught.value)
    assert caught.value._render_traceback_() == [str(caught.value)]


def test_the_learners_values_stay_text():
    html = check(lambda amount, coins: "<img src=x>", "change")._repr_html_()
    assert "&lt;img src=x&gt;" in html
    assert "<img" not in html + predict("wow-score", "<img src=x>")._repr_html_()


def test_a_wrong_guess_gets_a_nudge_and_then_the_answer(monkeypatch):
    monkeypatch.setattr(SESSION, "wrong_guesses", {})
    first, second = (str(predict("wow-score", guess)) for guess in (9, 50))
    assert "another try" in first and "94" not in first
    assert "The answer is 94." in second


def test_the_same_wrong_guess_counts_once(monkeypatch):
    monkeypatch.setattr(SESSION, "wrong_guesses", {})
    for guess in (9, 9, " 9", 9):
        assert "94" not in str(predict("wow-score", guess))
    assert "The answer is 94." in str(predict("wow-score", 50))


def test_a_prediction_may_be_typed_loosely():
    assert (
        predict("use-it-call", 4, [3, 5]).kind
        == predict("use-it-call", "(4,[3,5])").kind
        == "right"
    )
    assert predict("true-answer", " AB ").kind == "right"
    assert predict("wow-score", object()).kind == "wrong"


def test_progress_checks_the_functions_as_they_are_now():
    notebook = {"progress": progress}
    summaries = [str(eval("progress(0)", notebook))]
    for formula in ["nickels", "5 * nickels + 10 * dimes"]:
        exec(f"def coin_value(nickels, dimes): return {formula}", notebook)
        summaries.append(str(eval("progress(0)", notebook)))
    assert ["Not started" in summaries[0], "Not yet" in summaries[1]] == [True, True]
    assert "1 of 1" in summaries[2]
