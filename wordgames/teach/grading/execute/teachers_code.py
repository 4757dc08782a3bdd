"""In a worker: stand in for the teacher's files, whose functions are run in another process."""

import ast
import base64
import builtins
import contextlib
import io
import pickle
import sys
from functools import cache, partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any

from wordgames.checking.behaviour import Judged
from wordgames.checking.compare import Args
from wordgames.checking.exercise import Exercise, Function, Mistake, Origin
from wordgames.checking.plain_data import TeachersFunction, as_data, spelled
from wordgames.checking.plain_values import plain
from wordgames.checking.recorded import Recorded
from wordgames.checking.reference import Cost
from wordgames.checking.registry import Registry
from wordgames.measure.kit_answers import KIT
from wordgames.measure.meter import IDLE, metered
from wordgames.teach.grading.execute.channel import Channel
from wordgames.teach.grading.execute.protocol import ExerciseOutline, Job, Terms

DEFINITIONS = "teachers_exercises"  # what a file of exercises calls itself as it is loaded


class Remote(TeachersFunction):
    def __init__(self, key: str, teachers: "TeachersCode") -> None:
        self.key, self._ask = key, partial(teachers.call, key)
        self.__name__ = key.split()[-1]

    def __call__(self, *args: Any, **options: Any) -> Any:
        caller = sys._getframe(1).f_code.co_filename
        value, printed = metered(IDLE, self._ask, (args, options, caller))
        if printed:
            sys.stdout.write(printed)
        return value

    def __reduce__(self) -> str:
        return self.__name__  # so that it is its own copy

    def __repr__(self) -> str:
        return f"<the teacher's {self.key}>"


class TeachersCode:
    def __init__(self, scratch: Path, job: Job, registry: Registry, channel: Channel) -> None:
        self.scratch, self.job, self.channel = scratch, job, channel
        self.helpers = [scratch / name for name in job.settings.helpers]
        self.called: set[str] = set()  # the exercises whose references a student's code has called
        self.function = cache(lambda key: Remote(key, self))
        self._classes: dict[str, dict[str, Any]] = {}  # by module
        self._tables = cache(lambda id: self.loaded(channel.ask("tables", id)))
        for id, outline in job.outlines.items():
            registry.add(self._exercise(id, outline))
        sys.meta_path.insert(0, self)

    def loaded(self, pickled: bytes) -> Any:
        def persistent_load(address: tuple[str, ...]) -> Any:
            kind, *place = address
            return self._class(*place) if kind == "class" else self.function(*place)

        methods = {"persistent_load": staticmethod(persistent_load)}
        return type("Unpickler", (pickle.Unpickler,), methods)(io.BytesIO(pickled)).load()

    def call(self, key: str, args: Args, options: dict[str, Any], caller: str) -> Any:
        kind, owner, *_ = key.split()
        if kind == "reference" and not caller.startswith(KIT) and not self.wrote(caller):
            self.called.update(self.job.outlines[owner].same_answer)
        reply = self.channel.ask("call", key, as_data((args, options)))
        error, value, after, printed = self.loaded(reply)
        if error:
            raise getattr(builtins, error[0], RuntimeError)(error[1])
        for given, changed in zip(args, after, strict=True):  # it may have worked in place
            if type(given) in (list, dict, set) and as_data(given) != as_data(changed):
                given.clear()
                (given.extend if type(given) is list else given.update)(changed)
        return value, printed

    def _exercise(self, id: str, outline: ExerciseOutline) -> Exercise:
        judged = Judged(*outline.judged)
        reference = Recorded(
            lambda: self._tables(id)[0],
            outline.parameters,
            judged,
            Cost(*outline.cost),
            self.job.settings.seed_of(id),
            self.function(f"{'reference' if judged.is_only_the_value else 'answer'} {id}"),
        )
        places = count()

        def wrong_version(key: str) -> Function:
            if judged.is_only_the_value:
                return self._remembered(key)
            place = next(places)
            return reference.with_results(lambda: self._tables(id)[1][place])

        return Exercise(
            id=id,
            reference=reference,
            hints=outline.hints,
            mistakes=[
                Mistake(name, message, list(map(wrong_version, versions)))
                for name, message, versions in outline.mistakes
            ],
            valid=self._remembered(outline.valid) if outline.valid else None,
            accept=self._remembered(outline.accept) if outline.accept else None,
            may_change_input=outline.may_change_input,
            origin=Origin(supplied=frozenset(self.job.settings.graded.get(id, Terms()).supplied)),
        )

    def _remembered(self, key: str) -> Function:
        """The search for a mend asks the same thing many times."""
        known: dict[str, Any] = {}

        def teachers_function(*args: Any) -> Any:
            if (question := spelled(args)) not in known:
                known[question] = self.function(key)(*args)
            return plain(known[question])

        return teachers_function

    def _class(self, home: str, name: str) -> Any:
        if self._helper_file(home):
            return getattr(import_module(home), name)
        defines = any(Path(file).stem == home for file in self.job.settings.definitions)
        sys.modules.setdefault(DEFINITIONS, ModuleType(DEFINITIONS))  # a dataclass looks for it
        names = self._classes.setdefault(home, {"__name__": DEFINITIONS if defines else home})
        if name not in names:
            made = dict(names)  # a base class that it makes again must not replace the first
            for node in ast.parse(self.job.offers[home][name][1]).body:
                if getattr(node, "name", "") not in made:
                    exec(compile(ast.Module([node], []), f"{home}.py", "exec"), names)
        return names[name]

    def _helper_file(self, module: str) -> bool:
        top = module.partition(".")[0]
        return any(file.stem == top and file.exists() for file in self.helpers)

    def _is_students(self, module: str) -> bool:
        file = self.scratch / f"{module}.py"
        own = file.is_file() and file not in self.helpers
        return own and b"define_exercise" not in file.read_bytes()

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        """With the next two, this is how `import` finds one of the teacher's modules."""
        if name not in self.job.offers or name in sys.stdlib_module_names:
            return None
        if self._is_students(name):
            return None
        is_package = any(other.startswith(f"{name}.") for other in self.job.offers)
        real = PathFinder.find_spec(name, path) if self._helper_file(name) else None
        spec = ModuleSpec(name, self, loader_state=real, is_package=is_package)  # type: ignore[arg-type]
        if real:
            spec.submodule_search_locations = real.submodule_search_locations
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        """A helper is run as it is. Any other holds just what the grader has offered."""
        home, real = module.__name__, module.__spec__ and module.__spec__.loader_state
        if real and real.loader:
            module.__file__ = real.origin
            real.loader.exec_module(module)
        for name, (kind, content) in self.job.offers[home].items():
            if kind == "reference" or not real:
                with contextlib.suppress(KeyError, ImportError):  # it was withheld
                    setattr(module, name, self._offered(home, name, kind, content))

    def _offered(self, home: str, name: str, kind: str, content: str) -> Any:
        if kind == "module":
            return import_module(content)
        if kind == "class":
            return self._class(home, name)
        return self.loaded(base64.b64decode(content))

    def wrote(self, filename: str) -> bool:
        file = Path(filename)
        return any(place == file or place in file.parents for place in self.helpers)

    def provides(self, function: object) -> bool:
        """Whether this very function stands in one of the teacher's modules."""
        return (
            isinstance(function, Remote)
            or bool(self.helpers)
            and any(
                value is function
                for module in list(sys.modules.values())
                if isinstance(module, ModuleType) and self.wrote(vars(module).get("__file__") or "")
                for value in vars(module).values()
            )
        )
