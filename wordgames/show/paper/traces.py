"""Any recursive exercise as a problem for paper: its code, and a call to trace by hand."""

import ast
import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from random import Random
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from wordgames.checking.behaviour import ARGUMENTS, PRINTED, watch
from wordgames.checking.compare import Args, same
from wordgames.checking.exercise import Exercise
from wordgames.checking.shrink import shrink
from wordgames.checking.trials import cases_for
from wordgames.measure import source
from wordgames.measure.budget import Budget
from wordgames.measure.calls.recorder import Recording, record_calls
from wordgames.measure.memory import Memory, outer_variables
from wordgames.measure.runner import Runner, arguments_for
from wordgames.show.paper.objects import MOST_OBJECTS, Input, Lettering
from wordgames.show.paper.tree import HEIGHT, PaperTree, boxed_calls, paper_story

# Trees of the first size are dealt first, so that one sheet is about as much work as the next.
_USUAL_CALLS, _ANY_CALLS = range(5, 12), range(3, 21)
_BUDGET = Budget.of(1_000, depth=60)
_MOST_ROUNDS, _MOST_CUT_DOWN = 20, 20
_LONGEST_VALUE = 400  # characters
_MOST_PRINTED, _WIDEST_PRINTED = 10, 70  # lines, and characters in one
_ROOM_FOR_PRINTED, _ROOM_FOR_A_LINE = 290, 18  # which the tree gives up


class Trace(NamedTuple):
    call: str
    tree: PaperTree
    constants: dict[str, str]  # the long arguments that never change, which go by their names
    objects: list[str]  # the lines that make them
    printed: str | None  # if the exercise is one that prints
    changed: dict[str, str]  # what each argument that it changes is afterwards


class Tracing(NamedTuple):
    """One exercise to trace. The sheets take its `traces` in turn."""

    name: str
    code: str
    traces: list[Trace]


def tracing(exercise: Exercise, students: int, draw: Random) -> Tracing:
    """A trace for each student, or as many as there are. With none, the error says why."""
    if exercise.judged.yields or exercise.judged.scripted:
        raise ValueError(
            f"{exercise.id} cannot be traced on paper, as it is a generator or a class, or "
            "returns a function."
        )
    finder = _Finder(exercise)
    if traces := list(islice(finder.traces(draw), students)):
        return Tracing(exercise.id, finder.code(), traces)
    if not finder.recurses:
        raise ValueError(f"{exercise.id} has no calls to trace, as its solution does not recurse.")
    raise ValueError(
        f"{exercise.id} has no input that fits on paper. Give it cases that take "
        f"{_ANY_CALLS[0]} to {_ANY_CALLS[-1]} calls, with short values that can be written down."
    )


class _Finder:
    """Finds inputs on which one exercise's solution can be traced on a page."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise, self.function = exercise, exercise.solution or exercise.reference
        self._memory = Memory(self.function)
        self._classes: dict[type, None] = {}  # of the objects in its inputs
        self.recurses = False  # on any input so far

    def traces(self, draw: Random) -> Iterator[Trace]:
        """Each with an input of its own, until there are no more."""
        seen: set[str] = set()
        unusual, too_large = [], []
        for _ in range(_MOST_ROUNDS):
            found = False
            for args in _unseen(cases_for(self.exercise, draw.randrange(10**9)), seen, draw):
                given, recording = self._record(args)
                if trace := self._on_paper(args, given, recording):
                    if len(recording.calls) in _USUAL_CALLS:
                        found = True
                        yield trace
                    else:
                        unusual.append(trace)
                elif _size_of(recording) >= _USUAL_CALLS.stop:
                    too_large.append(args)
            if not found:
                break
        yield from sorted(unusual, key=lambda trace: abs(trace.tree.story.total - 8))
        for number, large in enumerate(too_large[:_MOST_CUT_DOWN]):
            smaller = self._cut_down(large, _USUAL_CALLS[number % len(_USUAL_CALLS)])
            for args in _unseen([smaller], seen, draw):
                if trace := self._on_paper(args, *self._record(args)):
                    yield trace

    def code(self) -> str:
        """Its functions and the data that they use. A docstring or comment could hold answers."""
        functions = Memory([self.function, *self._classes]).functions
        data = {
            name: value
            for function in functions
            for name, value, _ in outer_variables(function)
            if _needs_showing(name, value)
        }
        for name, value in data.items():
            if not _written(value):
                raise ValueError(f"{self.exercise.id} uses {name}, which would not fit on a sheet.")
        definitions = dict.fromkeys(map(_definition, reversed(functions)))
        return "\n\n".join([*(f"{name} = {value!r}" for name, value in data.items()), *definitions])

    @contextmanager
    def _afresh(self, args: Args) -> Iterator[Input]:
        self._memory.restore()
        try:
            yield Input(self.function, args)
        finally:
            self._memory.restore(whole=True)

    def _record(self, args: Args) -> tuple[Input, Recording]:
        with self._afresh(args) as given:
            handed = arguments_for(self.function, given.args)
            recording = record_calls(self.function, handed, _BUDGET)
        self._classes.update(dict.fromkeys(map(type, given.objects)))
        self.recurses = self.recurses or bool(boxed_calls(recording.calls))
        return given, recording

    def _effects(self, args: Args) -> tuple[str | None, dict[str, str]]:
        """What it prints, and what it leaves in its arguments, where those are judged."""
        judged = self.exercise.judged
        if not (judged.prints or judged.changes):
            return None, {}
        with self._afresh(args) as given:
            handed = self.function, arguments_for(self.function, given.args)
            seen = Runner(self.function).run(handed, _BUDGET, through=watch).value.parts
        changed = {}
        if judged.changes and not given.objects:
            names = inspect.signature(self.function).parameters
            for name, before, after in zip(names, args, seen[ARGUMENTS], strict=False):
                if not same(after, before):
                    changed[name] = repr(after)
        return seen[PRINTED] if judged.prints else None, changed

    def _on_paper(self, args: Args, given: Input, recording: Recording) -> Trace | None:
        if _size_of(recording) not in _ANY_CALLS or not all(c.returned for c in recording.calls):
            return None
        lettering = Lettering(given.objects)
        for boxed in boxed_calls(recording.calls):
            boxed.arguments, boxed.result = lettering.copy((boxed.arguments, boxed.result))
        story = paper_story(recording)
        values = [value for call in story.calls for value in (*call.args, call.result)]
        if lettering.met_others or len(given.objects) > MOST_OBJECTS:
            return None
        if not all(map(_written, values)):
            return None
        printed, changed = self._effects(args)
        story.choices = {}  # "use 4" would tell what the arguments are
        tree = PaperTree(story, hidden=story.calls[1:])
        constants = {
            name: repr(value)
            for call in story.calls
            for name, value in call.arguments.items()
            if name in story.labels.constants
        }
        call = f"{story.root.name}({given.written})"
        room = HEIGHT - _ROOM_FOR_A_LINE * len(given.lines)
        if printed is not None:
            room -= _ROOM_FOR_PRINTED
        if not tree.fits(room) or not _fits_its_box(printed or ""):
            return None
        return Trace(call, tree, constants, given.lines, printed, changed)

    def _cut_down(self, args: Args, calls: int) -> Args:
        def is_still_large(smaller: Args) -> bool:
            is_valid = self.exercise.valid is None or self.exercise.allows(smaller)
            return is_valid and _size_of(self._record(smaller)[1]) >= calls

        return shrink(args, is_still_large)


def _unseen(inputs: list[Args], seen: set[str], draw: Random) -> list[Args]:
    fresh = [args for args in inputs if repr(args) not in seen]
    seen.update(map(repr, fresh))
    draw.shuffle(fresh)
    return fresh


def _size_of(recording: Recording) -> int:
    """How many boxes it would take, or 0 if it crashed or did not recurse."""
    return 0 if recording.outcome.error else len(boxed_calls(recording.calls))


def _written(value: Any) -> str:
    """As a student would write it, or "" if they could not."""
    words = repr(value)
    return "" if len(words) > _LONGEST_VALUE or " at 0x" in words else words


def _fits_its_box(printed: str) -> bool:
    lines = printed.split("\n")
    return len(lines) <= _MOST_PRINTED and max(map(len, lines)) <= _WIDEST_PRINTED


def _needs_showing(name: str, value: Any) -> bool:
    return not (callable(value) or isinstance(value, ModuleType) or repr(value) == name)


def _definition(function: FunctionType) -> str:
    code = function.__code__
    lines = source.lines_of(code, function.__globals__)
    statement = source.statement_around(code.co_firstlineno, lines)
    if statement is None:
        raise ValueError(f"The code of {code.co_name} cannot be read. Define it with def.")
    tree = ast.parse(statement.text)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.Pass()]
    return ast.unparse(tree)
