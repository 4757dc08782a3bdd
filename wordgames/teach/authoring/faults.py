"""Test a course, and say in plain words what is wrong with it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from wordgames.checking.checker import examine
from wordgames.checking.compare import same
from wordgames.checking.error_messages import describe
from wordgames.checking.exercise import Exercise, Prediction
from wordgames.checking.report import Report
from wordgames.checking.vetting import vet
from wordgames.courses.folder import SETTINGS, SOURCE, Course
from wordgames.courses.loading import Content, content_of, headings_in, new_registry
from wordgames.phrases import brief, listed
from wordgames.teach.authoring.docstrings import false_examples
from wordgames.teach.authoring.editions import LINK_TO_A_LESSON, SOLUTIONS
from wordgames.teach.authoring.labelled import wrong_verdicts
from wordgames.teach.authoring.weak_cases import wrong_changes_that_pass


def in_course(course: Course) -> Iterator[str]:
    lessons = course.lessons.values()
    ids = Counter(id for lesson in lessons for id in (*lesson.exercises, *lesson.predictions))
    for id in (id for id, count in ids.items() if count > 1):
        homes = [one.name for one in lessons if id in (*one.exercises, *one.predictions)]
        yield f"{id} is set more than once, in {listed(homes)}. Give each its own name."
    for source in sorted((course.folder / SOURCE).glob("*/lesson.*")):
        if source.parent.name not in course.lessons:
            yield f"{source.parent.name} is not in the course. Add a line for it to {SETTINGS}."
    for file in sorted(
        [*course.folder.glob("*.ipynb"), *course.folder.glob(f"{SOLUTIONS}/*.ipynb")]
    ):
        if file.stem not in course.lessons:
            shown = file.relative_to(course.folder).as_posix()
            yield f"{shown} is no lesson's edition. Move it out of the course, or delete it."


def in_cells(course: Course, name: str) -> Iterator[str]:
    """What can be seen without running anything."""
    is_own = course.source_of(name).is_relative_to(course.folder)
    for cell in course.lessons[name].cells:
        about = f"The cell that begins `{cell.text.strip().splitlines()[0]:.60}`"
        try:
            _ = cell.unsolved
        except ValueError as problem:
            yield f"{about}: {problem}"
        if "exercise" in cell.tags and not cell.exercise:
            yield f"{about} is tagged exercise, but defines no function. Add its def."
        if "NBVAL_" in cell.text or any(tag.startswith("nbval") for tag in cell.tags):
            yield f"{about} would escape nbval. Only the tag `timing` may exempt a cell."
        for link in LINK_TO_A_LESSON.finditer(cell.text):
            if is_own and cell.kind == "markdown" and link["lesson"] not in course.lessons:
                yield f"{about} links to {link['lesson']}, which is not a lesson of this course."


def in_checks(course: Course, name: str) -> Iterator[str]:
    """Whether checks.py and the lesson speak of the same things."""
    content = content_of(lesson := course.lessons[name])
    try:
        written = {
            "exercise": (content.listed("EXERCISES", Exercise), lesson.exercises),
            "prediction": (content.listed("PREDICTIONS", Prediction), lesson.predictions),
        }
    except ValueError as problem:
        yield str(problem)
        return
    for kind, (checked, in_lesson) in written.items():
        for id in (id for id in checked if id not in in_lesson):
            mend = "Tag its cell exercise" if kind == "exercise" else "Ask it with predict"
            yield f"checks.py has the {kind} {id}, but the lesson has not. {mend}, or mend the id."


def in_exercises(course: Course, name: str) -> Iterator[str]:
    content = content_of(lesson := course.lessons[name])
    yield from false_examples(content)
    for id in lesson.exercises:
        try:
            yield from _in_exercise(content.exercise(id), content, course)
        except Exception as problem:
            is_named = str(problem).startswith(id)
            yield str(problem) if is_named else f"{id} cannot be checked. {describe(problem)}"
    for prediction in map(content.prediction, lesson.predictions):
        if any(same(guess, prediction.answer) for guess, _ in prediction.replies):
            answer = brief(prediction.answer)
            yield f"{prediction.id} has a reply to {answer}, which is its answer. Mend one of them."
    if (answers := course.folder / SOURCE / name / "answers.txt").exists():
        yield from wrong_verdicts(answers, new_registry(course))


def _in_exercise(exercise: Exercise, content: Content, course: Course) -> Iterator[str]:
    id = exercise.id
    assert exercise.solution
    if not (report := examine(exercise.solution, exercise, name=id, tutor=False)):
        yield f"The solution to {id} fails its own check. {_evidence(report)}"
        return
    if not exercise.hunt:
        vet(replace(exercise, kit=()))  # the reference may be the kit's own answer
    yield from islice(wrong_changes_that_pass(exercise), 1)
    if _starter_passes(exercise, content):
        yield f"The starter for {id} passes as it is. Hide more of it, or add a case that it fails."
    places = [(exercise.lesson, exercise.section), *(one.reteach for one in exercise.mistakes)]
    for lesson, heading in dict.fromkeys(filter(None, places)):
        cells = course.lessons[lesson].cells if lesson in course.lessons else None
        if heading and cells and heading not in headings_in(cells):
            yield f'{id} sends students to "{heading}", but {lesson} has no such heading.'


def _starter_passes(exercise: Exercise, content: Content) -> bool:
    starter = content.unsolved.get(exercise.id, content.place_of(exercise.id))
    # `check` calls an untouched bug hunt not started, whatever it does.
    as_any_answer = replace(exercise, origin=exercise.origin._replace(starter=None))
    return bool(examine(starter, as_any_answer, name=exercise.id, tutor=False))


def _evidence(report: Report) -> str:
    facts = [f"{label}: {text}." for label, text in report.facts()]
    return " ".join([report.headline, *facts]).replace("Yours gives", "It gives")
