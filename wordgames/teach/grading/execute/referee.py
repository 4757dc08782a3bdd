"""The one process that holds a teacher's files. It is in a sandbox, and no student's code is.

It writes the answer key once for the class. After that it is started only where the teacher's own
code must look at something that came from a student, which reaches it as plain data.
"""

import ast
import base64
import contextlib
import inspect
import io
import os
import pickle
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import Any

from wordgames.checking.behaviour import like
from wordgames.checking.compare import Args
from wordgames.checking.exercise import Exercise
from wordgames.checking.first_wrong import parameters_of
from wordgames.checking.plain_data import (
    Data,
    as_data,
    classes_in,
    from_data,
)
from wordgames.checking.recipes import Written
from wordgames.checking.registry import Registry
from wordgames.checking.trials import cases_for
from wordgames.data_classes import KITS_CLASSES, name_of
from wordgames.learner.own_exercises import ALREADY_VETTED
from wordgames.measure.source import is_learners_function
from wordgames.teach.definitions import load_definitions
from wordgames.teach.grading.execute.channel import Channel
from wordgames.teach.grading.execute.dependencies import needed_by
from wordgames.teach.grading.execute.protocol import SCRATCH, ExerciseOutline, RefereesJob
from wordgames.teach.grading.execute.statements import statements_of

MOST_DRAWN = 1_000  # from an iterator that stands in for a student's own


class Referee:
    def __init__(self, job: RefereesJob, registry: Registry) -> None:
        settings, self.cells = job
        files = [Path.cwd() / name for name in settings.definitions]
        ALREADY_VETTED.set(True)
        loaded = load_definitions(files, registry, (), lambda f: self.cells[f.name], settings.own)
        self.exercises = {id: registry.exercises[id] for id in loaded.exercises}
        self.modules = loaded.modules
        self.known: dict[str, Any] = {**KITS_CLASSES}  # functions by key, and classes by name
        self.homes: dict[type, str] = {}  # the module in which a worker finds each class
        for name, exercise in self.exercises.items():
            self.known[f"reference {name}"] = exercise.reference
            self.known[f"answer {name}"] = partial(lambda one, *args: one.answer(args), exercise)
        for home, module in self.modules.items():
            for name, value in vars(module).items():
                if isinstance(value, type) and value.__module__ == module.__name__:
                    self.known[name_of(value)], self.homes[value] = value, home
                elif callable(value) and is_learners_function(inspect.unwrap(value)):
                    self.known[f"function {home} {name}"] = value
        self.outlines = {id: self._outline(exercise) for id, exercise in self.exercises.items()}
        self.keys = {id(one): key for key, one in reversed(self.known.items())}
        self.settings = settings
        self.answers = {getattr(one.reference, "__name__", "") for one in self.exercises.values()}
        self.sent: set[str] = set()  # the keys of the functions that have been pickled
        # This names the functions among the inputs, as in every other referee. The inputs that the
        # kit draws hold only recipes, and take too long to draw for nothing.
        for exercise in self.exercises.values():
            if exercise.generate:
                self.pickled(self._cases(exercise.id))
        self.callable = sorted(self.sent)

    def _cases(self, id: str) -> list[list[Args]]:
        """Those that count, and others on which to try a mend."""
        seed = self.settings.seed_of(id)
        return [cases_for(self.exercises[id], one) for one in (seed, 0 if seed else 1)]

    def _outline(self, exercise: Exercise) -> ExerciseOutline:
        def named(kind: str, function: Any, *place: int) -> str:
            key = " ".join([kind, exercise.id, *map(str, place)])
            self.known |= {key: function} if function else {}
            return key if function else ""

        mistakes = [
            (one.id, one.message, [named("wrong", w, m, v) for v, w in enumerate(one.versions)])
            for m, one in enumerate(exercise.mistakes)
        ]
        return ExerciseOutline(
            parameters_of(exercise),
            list(exercise.hints),
            mistakes,
            named("valid", exercise.valid),
            named("accept", exercise.accept),
            exercise.may_change_input,
            [id for id, one in self.exercises.items() if one.reference is exercise.reference],
        )

    def pickled(self, value: Any) -> str:
        """For a worker. In place of a teacher's function or class, it has the way to reach it."""

        def persistent_id(part: Any) -> tuple[str, ...] | None:
            if isinstance(part, type):
                return ("class", self.homes[part], part.__name__) if part in self.homes else None
            stays = is_learners_function(part)
            if isinstance(part, Written):
                self.known[f"written {part.text}"] = part
                stays = part.holds_one_of(self.answers)
            if stays and id(part) not in self.keys:
                self.keys[id(part)] = key = f"unnamed {len(self.keys)}"
                self.known[key] = part
            if id(part) not in self.keys:
                return None
            self.sent.add(self.keys[id(part)])
            return "function", self.keys[id(part)]

        pickler = type("Pickler", (pickle.Pickler,), {"persistent_id": staticmethod(persistent_id)})
        pickler(file := io.BytesIO(), 5).dump(value)
        return base64.b64encode(file.getvalue()).decode()

    def key(self) -> dict[str, Any]:
        return {
            "exercises": {id: self._key_to(exercise) for id, exercise in self.exercises.items()},
            "callable": self.callable,
            "modules": {home: self._offers(home, module) for home, module in self.modules.items()},
        }

    def _key_to(self, exercise: Exercise) -> dict[str, Any]:
        id = exercise.id
        try:
            both = self._cases(id)
            tables = [[(tuple(args), exercise.answer(args)) for args in cases] for cases in both]
        except ModuleNotFoundError:
            raise
        except Exception as problem:
            raise ValueError(
                f"Your answer to {id} fails on one of its own inputs ({problem!r}). "
                "Mend it, or its generator."
            ) from None
        expected = [as_data(result) for _, result in tables[0]]
        classes = set(classes_in(["list", *expected]))
        if "builtins.function" in classes:
            raise ValueError(
                f"{id} cannot be graded, as its result holds a function, and its accept would have "
                "to call a student's code. Return the function by itself and leave out accept: the "
                "kit then calls that function, and compares what it does."
            )
        if strange := sorted(classes - self.known.keys()):
            raise ValueError(
                f"{id} cannot be graded, as its result holds a {strange[0].rpartition('.')[2]}. "
                "Return numbers, strings, containers of them, or objects of your own classes."
            )
        reference: Any = exercise.model
        wrong = [one for mistake in exercise.mistakes for one in mistake.versions]
        recorded = [] if exercise.judged.is_only_the_value else wrong
        cost = reference.most_cost(both[0])
        return {
            "outline": self.outlines[id]._replace(judged=exercise.judged, cost=cost),
            "inputs": self.pickled(list(map(tuple, both[0]))),
            "expected": expected,
            "tables": self.pickled(
                (tables, [reference.results_of(one, both[0]) for one in recorded])
            ),
            "needs_referee": bool(classes or exercise.accept),
            "classes": sorted(set(classes_in(as_data(tables))) & self.known.keys()),
        }

    def _offers(self, home: str, module: ModuleType) -> dict[str, tuple[str, str]]:
        """What a student may import from it, each with the kind of thing that it is."""
        offers = {}
        for name, value in vars(module).items():
            if isinstance(value, ModuleType):
                offers[name] = "module", value.__name__
            elif isinstance(value, type) and self.homes.get(value) == home:
                offers[name] = "class", self._source_of(name, module)
            elif not name.startswith("__") and not isinstance(value, Exercise):
                key = self.keys.get(id(value), "value")
                with contextlib.suppress(pickle.PicklingError, TypeError, AttributeError):
                    offers[name] = key.split()[0], self.pickled(value)
        return offers

    def _source_of(self, name: str, module: ModuleType) -> str:
        """A class has to go as code, with what it uses. Nothing goes if that takes in an answer."""
        file = Path(module.__file__ or "")
        statements = statements_of(self.cells.get(file.name) or {"": inspect.getsource(module)})
        wanted = [statements[position] for position in sorted(needed_by([name], statements))]
        references = [inspect.unwrap(one.reference) for one in self.exercises.values()]
        codes = [getattr(reference, "__code__", None) for reference in references]
        lines = [c.co_firstlineno for c in codes if c and Path(c.co_filename) == file]
        nodes = [statement.node for statement in wanted if statement.node]
        if any(node.lineno <= line <= (node.end_lineno or 0) for node in nodes for line in lines):
            return ""
        answers = {n for n, v in vars(module).items() if self.keys.get(id(v), "").startswith("ref")}
        if any(statement.binds & answers for statement in wanted):
            return ""
        return "\n".join(map(ast.unparse, nodes))

    def all_right(self, id: str, results: list[tuple[int, Data]]) -> bool:
        exercise = self.exercises[id]
        cases = cases_for(exercise, self.settings.seed_of(id))

        def is_right(args: Args, seen: Data) -> bool:
            expected = exercise.answer(args)
            return exercise.matches(args, like(from_data(seen, self.known), expected), expected)

        return all(is_right(cases[place], seen) for place, seen in results)

    def call(self, key: str, given: Data) -> str:
        """What went wrong, what it returned, its arguments afterwards, and what it printed."""
        try:
            args, options = from_data(given, self.known)
            with contextlib.redirect_stdout(io.StringIO()) as output:
                value = self.known[key](*args, **options)
                if isinstance(value, Iterator):
                    value = iter(list(islice(value, MOST_DRAWN)))
            return self.pickled((None, value, args, output.getvalue()))
        except Exception as problem:
            builtin = next(k for k in type(problem).__mro__ if k.__module__ == "builtins")
            return self.pickled(((builtin.__name__, str(problem)), None, (), ""))


def serve(folder: Path, job: RefereesJob, registry: Registry, channel: Channel) -> None:
    os.chdir(folder / SCRATCH)
    try:
        referee, reply = Referee(job, registry), None
        while True:
            request, *given = pickle.loads(channel.ask("reply", reply))
            reply = getattr(referee, request)(*given)
    except Exception as problem:
        missing = [p for p in (problem, problem.__context__) if isinstance(p, ModuleNotFoundError)]
        channel.tell("failed", str(problem), missing[0].name if missing else "")
