"""Load a teacher's own exercises from the files that define them."""

import sys
from collections.abc import Callable, Collection, Sequence
from difflib import get_close_matches
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from wordgames.checking.registry import Registry
from wordgames.courses.in_use import IN_USE
from wordgames.measure.budget import Budget
from wordgames.measure.runner import Runner
from wordgames.measure.source import remember
from wordgames.teach.solved.reading import Solved


class Loaded(NamedTuple):
    exercises: dict[str, Path]  # each one's id, with the file that defines it
    modules: dict[str, ModuleType]  # those files, and what they imported from beside them
    solved: dict[Path, Solved]  # the files of solved homework, and of its tests


def cells_of(file: Path) -> dict[str, str]:
    from wordgames.teach.reading import read_document  # which needs libraries that a sandbox lacks

    return read_document(file.name, file).cells


def load_definitions(
    files: Sequence[Path],
    registry: Registry,
    helpers: Sequence[Path] = (),
    read: Callable[[Path], dict[str, str]] = cells_of,
    wanted: Collection[str] = (),
) -> Loaded:
    """Run the files. Their exercises go into the registry, and nothing else is left changed.

    A file that never calls `define_exercise` is solved homework, and `wanted` names its exercises.
    """
    loaded = Loaded({}, {}, {})
    if not files:
        return loaded
    sources = {file: _source_of(file, read) for file in files}
    loaded.solved.update(_solved_among(sources, wanted))
    folders = [file.parent for file in (*files, *helpers)]
    usual_path, usual_modules, usual_registry = sys.path[:], set(sys.modules), IN_USE.registry
    sys.path[:0] = map(str, folders)
    IN_USE.registry = registry  # which is where `define_exercise` puts an exercise
    try:
        if loaded.solved:
            _define_solved(loaded)
        for file in [file for file in files if file not in loaded.solved]:
            before = dict(registry.added)
            loaded.modules[file.stem] = _run(file, sources[file])
            fresh = [id for id, one in registry.added.items() if one is not before.get(id)]
            if not fresh:
                raise _sets_nothing(file, sources[file], wanted)
            loaded.exercises.update(dict.fromkeys(fresh, file))
    finally:
        sys.path[:], IN_USE.registry = usual_path, usual_registry
        for name in set(sys.modules) - usual_modules - {"teachers_exercises"}:
            place = Path(getattr(sys.modules[name], "__file__", None) or "")
            is_beside = place.parent in folders or any(
                folder / name.split(".")[0] in place.parents for folder in folders
            )
            if is_beside and not name.startswith("wordgames."):
                loaded.modules.setdefault(name, sys.modules.pop(name))
    return loaded


def _source_of(file: Path, read: Callable[[Path], dict[str, str]]) -> str:
    try:
        return "\n".join(read(file).values())
    except ValueError as problem:
        raise ValueError(f"The exercises in {file} could not be loaded: {problem}") from None


def _solved_among(sources: dict[Path, str], wanted: Collection[str]) -> dict[Path, Solved]:
    """Those that hold exercises, and then those that import one of them to test it."""
    plain = [
        Solved(f, text, wanted) for f, text in sources.items() if "define_exercise" not in text
    ]
    homework = [one for one in plain if one.exercises]
    tests = [one for one in plain if any(one.imports(other.file.stem) for other in homework)]
    return {one.file: one for one in (*homework, *tests)}


def _define_solved(loaded: Loaded) -> None:
    from wordgames.teach.solved.loading import define_exercises  # which is slow to load

    for solved, module in define_exercises(loaded.solved.values()).items():
        loaded.modules[solved.file.stem] = module
        loaded.exercises.update(dict.fromkeys(solved.exercises, solved.file))


def _sets_nothing(file: Path, source: str, wanted: Collection[str]) -> ValueError:
    defined = Solved(file, source, ()).defined
    for name in wanted:
        for near in get_close_matches(name, defined, n=1):
            return ValueError(f'{file} has no function called {name}: did you mean "{near}"?')
    if defined:
        return ValueError(
            f"{file} defines no exercise yet. Name those that students are to write, such as "
            f"{defined[-1]}, under [points] or with --exercise."
        )
    return ValueError(f"{file} defines no exercise. Call wordgames.define_exercise in it.")


def _run(file: Path, source: str) -> ModuleType:
    module = sys.modules["teachers_exercises"] = ModuleType("teachers_exercises")
    module.__file__ = str(file)
    remember(str(file), source)
    try:
        code = compile(source, file, "exec")
        if "define_exercise" in source:
            exec(code, vars(module))
        else:  # it may be solved homework that prints, or asks for typing
            Runner(exec).run([code, vars(module)], Budget(steps=20_000_000))
    except (Exception, SystemExit) as problem:
        raise ValueError(f"The exercises in {file} could not be loaded: {problem}") from problem
    return module
