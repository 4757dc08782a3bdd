"""Join a lesson's cells to its checks, when one of its exercises is first asked for."""

import ast
import re
import traceback
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property, partial
from itertools import takewhile
from types import ModuleType
from typing import Any

from wordgames.checking.exercise import Exercise, Origin, Prediction, the_solution
from wordgames.checking.registry import HandedOut, Registry
from wordgames.courses.cells import Cell
from wordgames.courses.definitions import Definitions
from wordgames.courses.folder import Course, Lesson, installed_course
from wordgames.courses.modules import run_module

LEAD = "**Solution.**"


def new_registry(course: Course | None = None) -> Registry:
    """A whole course, ready for a teacher's own exercises to be added."""
    return with_lessons(Registry(), (course or installed_course()).lessons.values())


def with_lessons(registry: Registry, lessons: Iterable[Lesson]) -> Registry:
    """Put these lessons in place of all that it held."""
    registry.clear()
    for lesson in lessons:
        add_lesson(registry, lesson)
    return registry


def add_lesson(registry: Registry, lesson: Lesson) -> None:
    content = content_of(lesson)
    registry.lessons[lesson.name] = lesson.exercises
    registry.handed_out.promise(lesson.name, lambda: content.handed_out)
    for id in lesson.exercises:
        registry.promise(id, content.aliases_of(id), partial(content.exercise, id))
    for id in lesson.predictions:
        registry.predictions.promise(id, partial(content.prediction, id))


class Content:
    """One lesson's exercises and predictions. Each is made once, when it is wanted."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.exercise = cache(self._exercise)

    @cached_property
    def solved(self) -> Definitions:
        code = [cell.solved if cell.kind == "code" else "" for cell in self.lesson.cells]
        return Definitions(code, self.lesson.name)

    @cached_property
    def unsolved(self) -> Definitions:
        code = [cell.unsolved if cell.kind == "code" else "" for cell in self.lesson.cells]
        return Definitions(code, f"{self.lesson.name} for students")

    @cached_property
    def handed_out(self) -> HandedOut:
        code = [cell.unsolved for cell in self.lesson.cells if cell.kind == "code"]
        return HandedOut(self.lesson.title, tuple(filter(None, code)))

    @cached_property
    def checks(self) -> ModuleType:
        getters = {
            "lesson": lambda name: self.solved.get(name, self.place_of(name)),
            "starter": lambda name: self.unsolved.get(name, self.place_of(name)),
        }
        path = f"{self.lesson.name}/checks.py"
        try:
            return run_module(self.lesson.checks, path, self.lesson.shared, getters)
        except Exception as problem:
            cause = problem.msg if isinstance(problem, SyntaxError) else problem
            raise ValueError(f"{_where(problem, path)}: {cause}") from problem

    def listed(self, name: str, kind: type) -> dict[str, Any]:
        """What checks.py holds in EXERCISES or in PREDICTIONS, by id."""
        found = getattr(self.checks, name, [])
        if not isinstance(found, list | tuple) or not all(isinstance(one, kind) for one in found):
            raise ValueError(
                f"{self.lesson.name}/checks.py: write {name} = [{kind.__name__}(...), ...]."
            )
        return {one.id: one for one in found}

    def aliases_of(self, id: str) -> tuple[str, ...]:
        return tuple(alias for alias, meant in self.lesson.aliases if meant == id)

    def prediction(self, id: str) -> Prediction:
        """Its answer is the one that the solved lesson gives to `predict`."""
        written: Prediction = self.listed("PREDICTIONS", Prediction).get(id, Prediction(id))
        for statement in self.solved.statements:
            match statement.node:
                case ast.Expr(ast.Call(ast.Name("predict"), [ast.Constant(asked), *answer])):
                    if asked == id and answer:
                        whole = ast.Tuple(answer) if answer[1:] else answer[0]
                        return written._replace(answer=self.solved.value(whole, statement.cell))
        raise ValueError(f'{self.lesson.name} gives no answer: write predict("{id}", ANSWER).')

    def _exercise(self, id: str) -> Exercise:
        written: Exercise = self.listed("EXERCISES", Exercise).get(id, Exercise(id=id))
        place = self.place_of(id) or 0
        cells, solution = self.lesson.cells, self.solved.get(id, place)
        is_hunt = not _has_gap(self.unsolved, place)
        origin = Origin(
            lesson=self.lesson.name,
            aliases=self.aliases_of(id),
            solution=solution,
            starter=self.unsolved.get(id, place) if is_hunt else None,
            code="" if self.lesson.withheld else _definitions(cells[place].solved),
            explanation="" if self.lesson.withheld else _explanation(cells[place + 1 :]),
            worked=_definitions(cells[place].solved),
            supplied=self._supplied,
            read_again=dict(self.lesson.read_again),
        )
        return replace(
            written,
            reference=solution if written.reference is the_solution else written.reference,
            section=written.section or _heading_over(cells[:place]),
            origin=origin,
        )

    def place_of(self, exercise: str) -> int | None:
        places = (n for n, cell in enumerate(self.lesson.cells) if cell.exercise == exercise)
        return next(places, None)

    @cached_property
    def _supplied(self) -> frozenset[str]:
        """The text of each function that students get ready made."""
        texts = set()
        for one in self.unsolved.statements:
            cell, node = self.lesson.cells[one.cell], one.node
            if isinstance(node, ast.FunctionDef) and node.name != cell.exercise:
                first = min([node.lineno, *(line.lineno for line in node.decorator_list)])
                lines = cell.unsolved.split("\n")[first - 1 : node.end_lineno]
                texts |= set() if any(_gaps_in(node)) else {"\n".join(lines).rstrip() + "\n"}
        return frozenset(texts)


content_of = cache(Content)


def _has_gap(definitions: Definitions, cell: int) -> bool:
    nodes = [one.node for one in definitions.statements if one.cell == cell]
    return not nodes or any(gap for node in nodes for gap in _gaps_in(node))


def _gaps_in(tree: ast.AST) -> Iterator[bool]:
    return (node.value is ... for node in ast.walk(tree) if isinstance(node, ast.Constant))


def _definitions(code: str) -> str:
    """The cell without the calls that try its functions out."""
    ends = [
        n.end_lineno for n in ast.parse(code).body if isinstance(n, ast.FunctionDef | ast.ClassDef)
    ]
    return "\n".join(code.split("\n")[: ends[-1]])


def _explanation(later: tuple[Cell, ...]) -> str:
    """The text that only the solutions have, up to the next exercise or heading."""

    def is_still_about_it(cell: Cell) -> bool:
        return not cell.exercise and not (cell.kind == "markdown" and cell.text.startswith("#"))

    cells = takewhile(is_still_about_it, later)
    texts = [cell.text for cell in cells if cell.kind == "markdown" and "solution" in cell.tags]
    return "\n\n".join(texts).removeprefix(LEAD).strip()


def headings_in(cells: tuple[Cell, ...], level: str = "#+") -> list[str]:
    prose = "\n".join(cell.text for cell in cells if cell.kind == "markdown")
    return re.findall(rf"^{level} +(.*\S)", prose, re.MULTILINE)


def _heading_over(cells: tuple[Cell, ...]) -> str:
    return next(reversed(headings_in(cells, "##")), "")


def _where(problem: Exception, path: str) -> str:
    """The course's own line that is nearest to the error."""
    places = [
        (frame.filename, frame.lineno) for frame in traceback.extract_tb(problem.__traceback__)
    ]
    if isinstance(problem, SyntaxError):
        places.append((problem.filename or "", problem.lineno))
    own = [f"{file.strip('<>')}, line {line}" for file, line in places if file.endswith(".py>")]
    return own[-1] if own else path
