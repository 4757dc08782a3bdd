"""Each prediction's answer is worked out by an expression in its lesson's `TRUTH`."""

import re
from functools import cache
from importlib import import_module

import pytest

import wordgames
from tests.course import LESSONS, find_prediction
from tests.notebooks import sources
from wordgames import predict
from wordgames.checking.compare import same


def asked_in(lesson):
    return re.findall(r'predict\("(.*?)", \.\.\.\)', "".join(sources.code(lesson, "student")))


def own_tests(lesson):
    return vars(import_module(f"tests.notebooks.lessons.test_{lesson}"))


TOOLS = {name: getattr(sources, name) for name in ("calls", "last_of", "names", "quoted")}
TOOLS |= {"wordgames": wordgames, "trace": wordgames.trace, "cache": cache}
ASKED = [(lesson, question) for lesson in LESSONS for question in asked_in(lesson)]
each_question = pytest.mark.parametrize(("lesson", "question"), ASKED)


def test_no_two_questions_share_an_id():
    questions = [question for _, question in ASKED]
    assert [question for question in questions if questions.count(question) > 1] == []


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_question_has_its_truth(lesson):
    assert set(asked_in(lesson)) == set(own_tests(lesson)["TRUTH"]) != set()


@each_question
def test_the_answer_is_true_and_each_wrong_one_has_its_reply(lesson, question):
    names = sources.names(lesson)
    for name, value in (TOOLS | own_tests(lesson)).items():
        names.setdefault(name, value)
    truth, prediction = eval(names["TRUTH"][question], names), find_prediction(question)
    assert same(truth, prediction.answer)
    assert predict(question, truth).kind == "right"
    assert prediction.replies
    for wrong, reply in prediction.replies:
        card = predict(question, wrong)
        assert card.kind != "right"
        assert reply in card.paragraphs


@each_question
def test_each_answer_can_be_typed_with_what_the_lesson_has_imported_by_then(lesson, question):
    code = sources.code(lesson)
    (place,) = [n for n, source in enumerate(code) if f'predict("{question}"' in source]
    earlier = re.findall(
        r"^from (?:math|wordgames) import \w.*", "\n".join(code[:place]), re.MULTILINE
    )
    names, prediction = {}, find_prediction(question)
    exec("\n".join(earlier), names)
    assert eval(code[place], names).kind == "right"
    assert all(same(eval(repr(wrong), names), wrong) for wrong, _ in prediction.replies if wrong)
