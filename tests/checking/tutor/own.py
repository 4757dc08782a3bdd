"""A teacher's exercise called f, and the report on an answer to it."""

from tests.checking.cells import run_cell
from wordgames.checking.checker import examine
from wordgames.checking.exercise import Exercise, Origin


def own_exercise(source, generate, sealed=False, **options):
    (reference,) = [one for one in run_cell(source).values() if callable(one)]
    origin = Origin(solution=None if sealed else reference)
    return Exercise(id="f", reference=reference, generate=generate, origin=origin, **options)


def tutored(source, exercise):
    return examine(run_cell(source)["f"], exercise)


def numbers(random, size):
    return (random.choices(range(1, 9), k=size - 1),)


def words(report):
    return " ".join(str(report).split())
