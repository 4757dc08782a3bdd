"""The names, arguments, commands and ids of each release. They may be added to, never cut."""

import inspect
import json
from math import inf
from pathlib import Path
from pkgutil import resolve_name

import pytest

import wordgames
from tests.course import LESSONS, find_exercise, find_lesson, names_that_check_gives, stored_answers
from wordgames import predict
from wordgames.__main__ import main
from wordgames.checking.tutor.edits import EDIT_KINDS

FIRST, SECOND = (
    json.loads((Path(__file__).parent / release / "surface.json").read_bytes())
    for release in ("format_1", "format_2")
)


def promised(part):
    return list(dict.fromkeys([*FIRST[part].items(), *SECOND[part].items()]))


def spelled(parameter):
    star = "*" * (parameter.kind == parameter.VAR_POSITIONAL)
    colon = ":" * (parameter.kind == parameter.KEYWORD_ONLY)
    return star + parameter.name + colon + "=" * (parameter.default is not parameter.empty)


# No user's page showed `wordgames.exercises`.
SHOWN = [one for one in promised("signatures") if not one[0].startswith("wordgames.exercises")]


@pytest.mark.parametrize(("name", "signature"), SHOWN)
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


@pytest.mark.parametrize(("command", "flags"), promised("commands"))
def test_a_command_keeps_its_flags(command, flags, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert set(flags.split()) <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize(("lesson", "exercises"), promised("lessons"))
def test_a_lesson_keeps_its_name_and_number(lesson, exercises):
    number = lesson.partition("_")[0]
    assert find_lesson(lesson) == lesson
    assert find_lesson(int(number) if number.isdigit() else number) == lesson
    assert lesson in LESSONS
    assert [find_exercise(name).id for name in exercises.split()] == exercises.split()


@pytest.mark.parametrize(("exercise", "mistakes"), FIRST["mistakes_by_exercise"].items())
def test_an_exercise_keeps_its_mistakes(exercise, mistakes):
    assert set(mistakes.split()) <= {mistake.id for mistake in find_exercise(exercise).mistakes}


def test_the_classic_names_are_still_known():
    assert {name: find_exercise(name).id for name in FIRST["aliases"]} == FIRST["aliases"]


def test_the_mistakes_of_any_exercise_are_still_met_in_the_labelled_answers():
    assert set(FIRST["common_mistakes"].split()) <= {one.label for one in stored_answers()}


def test_the_mistakes_that_the_docs_listed_keep_their_ids():
    named = names_that_check_gives([id for ids in LESSONS.values() for id in ids])
    assert set(SECOND["mistakes"].split()) - named - {kind.id for kind in EDIT_KINDS} == set()


@pytest.mark.parametrize(("call", "attributes"), SECOND["attributes"].items())
def test_a_result_keeps_its_attributes(call, attributes):
    result = eval(call, {name: getattr(wordgames, name) for name in [*wordgames.__all__, "show"]})
    assert [name for name in attributes.split() if not hasattr(result, name)] == []


@pytest.mark.parametrize(("question", "answer"), promised("predictions"))
def test_a_prediction_keeps_its_answer(question, answer):
    assert predict(question, eval(answer, {"inf": inf})).kind == "right"
