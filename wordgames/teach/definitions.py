"""Load a teacher's own exercises from the files that define them."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from wordgames.checking.registry import Registry
from wordgames.courses.in_use import IN_USE


class Loaded(NamedTuple):
    exercises: dict[str, Path]  # each one's id, with the file that defines it
    modules: dict[str, ModuleType]  # those files, and what they imported from beside them


def cells_of(file: Path) -> dict[str, str]:
    from wordgames.teach.reading import read_document  # which needs libraries that a sandbox lacks

    return read_document(file.name, file).cells


def load_definitions(
    files: Sequence[Path],
    registry: Registry,
    helpers: Sequence[Path] = (),
    read: Callable[[Path], dict[str, str]] = cells_of,
) -> Loaded:
    """Run the files. Their exercises go into the registry, and nothing else is left changed."""
    loaded = Loaded({}, {})
    if not files:
        return loaded
    folders = [file.parent for file in (*files, *helpers)]
    usual_path, usual_modules, usual_registry = sys.path[:], set(sys.modules), IN_USE.registry
    sys.path[:0] = map(str, folders)
    IN_USE.registry = registry  # which is where `define_exercise` puts an exercise
    try:
        for file in files:
            before = dict(registry.added)
            loaded.modules[file.stem] = _run(file, read)
            fresh = [id for id, one in registry.added.items() if one is not before.get(id)]
            if not fresh:
                raise ValueError(
                    f"{file} defines no exercise. Call wordgames.define_exercise in it."
                )
            loaded.exercises.update(dict.fromkeys(fresh, file))
    finally:
        sys.path[:], IN_USE.registry = usual_path, usual_registry
        for name in set(sys.modules) - usual_modules - {"teachers_exercises"}:
            place = Path(getattr(sys.modules[name], "__file__", None) or "")
            if any(folder / name.split(".")[0] in place.parents for folder in folders) or (
                place.parent in folders
            ):
                loaded.modules.setdefault(name, sys.modules.pop(name))
    return loaded


def _run(file: Path, read: Callable[[Path], dict[str, str]]) -> ModuleType:
    module = sys.modules["teachers_exercises"] = ModuleType("teachers_exercises")
    module.__file__ = str(file)
    try:
        for source in read(file).values():
            exec(compile(source, file, "exec"), vars(module))
    except (Exception, SystemExit) as problem:
        raise ValueError(f"The exercises in {file} could not be loaded: {problem}") from None
    return module
