"""The names, arguments, commands and ids of the first release. They may be added to, never cut."""

import inspect
import json
from math import inf
from pathlib import Path
from pkgutil import resolve_name

import pytest

from wordgames import predict
from wordgames.__main__ import main
from wordgames.exercises import LESSONS, find_exercise, find_lesson

PROMISED = json.loads((Path(__file__).parent / "format_1" / "surface.json").read_bytes())


def spelled(parameter):
    star = "*" * (parameter.kind == parameter.VAR_POSITIONAL)
    colon = ":" * (parameter.kind == parameter.KEYWORD_ONLY)
    return star + parameter.name + colon + "=" * (parameter.default is not parameter.empty)


@pytest.mark.parametrize(("name", "signature"), PROMISED["signatures"].items())
def test_a_public_name_takes_the_calls_that_it_took(name, signature):
    thing = resolve_name(name)
    if signature is None:
        assert thing is not None
        return
    then = signature.split()
    now = [spelled(parameter) for parameter in inspect.signature(thing).parameters.values()]
    by_place = [one.rstrip("=") for one in then if ":" not in one]
    assert [one.rstrip("=") for one in now[: len(by_place)]] == by_place
    assert [one for one in then if one not in now and one + "=" not in now] == []
    assert [one for one in now if one not in then and not one.endswith("=")] == []


@pytest.mark.parametrize(("command", "flags"), PROMISED["commands"].items())
def test_a_command_keeps_its_flags(command, flags, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert set(flags.split()) <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize(("lesson", "exercises"), PROMISED["lessons"].items())
def test_a_lesson_keeps_its_name_and_number(lesson, exercises):
    assert find_lesson(lesson) == find_lesson(int(lesson[:2])) == lesson
    assert lesson in LESSONS
    assert [find_exercise(name).id for name in exercises.split()] == exercises.split()


@pytest.mark.parametrize(("exercise", "mistakes"), PROMISED["mistakes_by_exercise"].items())
def test_an_exercise_keeps_its_mistakes(exercise, mistakes):
    assert set(mistakes.split()) <= {mistake.id for mistake in find_exercise(exercise).mistakes}


def test_the_classic_names_are_still_known():
    assert {name: find_exercise(name).id for name in PROMISED["aliases"]} == PROMISED["aliases"]


def test_the_mistakes_of_any_exercise_are_still_met_in_the_labelled_answers():
    answers = Path(__file__).parents[1].rglob("answers/*.txt")
    labels = "".join(path.read_text(encoding="utf-8") for path in answers)
    assert [id for id in PROMISED["common_mistakes"].split() if f"# == {id}:" not in labels] == []


@pytest.mark.parametrize(("question", "answer"), PROMISED["predictions"].items())
def test_a_prediction_keeps_its_answer(question, answer):
    assert predict(question, eval(answer, {"inf": inf})).kind == "right"
