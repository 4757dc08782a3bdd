"""`predict`: commit to an answer before seeing it."""

from typing import Any

from wordgames.checking.compare import same
from wordgames.checking.exercise import Prediction
from wordgames.learner.arguments import without_traceback
from wordgames.learner.session import SESSION
from wordgames.phrases import brief
from wordgames.show.cards import Card


def predict(question: str, answer: Any = ..., *more: Any) -> Card:
    """Commit to an answer to one of a lesson's questions, and see why it is right or wrong.

    A first wrong guess gets a nudge, and a different second one gets the answer.
    """
    with without_traceback():
        prediction = SESSION.registry.find_prediction(question)
    if answer is ...:
        return Card("waiting", "Put your answer in place of the ... and run this cell.")
    if more:
        answer = (answer, *more)
    elif type(answer) is str:
        answer = answer.strip()
    return verdict_on(answer, prediction)


def verdict_on(answer: Any, prediction: Prediction) -> Card:
    if _means(answer, prediction.answer):
        return Card("right", f"Yes, {brief(prediction.answer)}.", [*filter(None, [prediction.why])])
    replies = [reply for likely, reply in prediction.replies if _means(answer, likely)]
    guesses = SESSION.wrong_guesses.setdefault(prediction.id, set())
    guesses.add(_as_typed(answer))
    if len(guesses) == 1:
        nudges = replies or ["Work it through on paper, one small step at a time."]
        return Card("wrong", f"Not {brief(answer)}.", [*nudges, "Change it, and have another try."])
    explanation = f"The answer is {brief(prediction.answer)}. {prediction.why}".strip()
    return Card("wrong", f"Not {brief(answer)}.", [*replies, explanation])


def _as_typed(answer: Any) -> str:
    """The same text for one guess, with or without quotes and spaces."""
    return (answer if isinstance(answer, str) else brief(answer, 600)).replace(" ", "").lower()


def _means(answer: Any, value: Any) -> bool:
    """An answer may be typed in quotes: "4" will do for 4."""
    if isinstance(answer, str) and isinstance(value, str):
        return value in (answer, answer.lower())
    if isinstance(answer, str):
        return _as_typed(answer) == _as_typed(repr(value))
    return answer is None if value is None else same(answer, value)
