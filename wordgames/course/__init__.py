"""The content: each lesson's exercises, and the cases and mistakes that lessons share."""

from dataclasses import replace
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from wordgames.checking.registry import Registry
from wordgames.course import lessons

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the notebooks inside the package; a checkout keeps them beside it.
NOTEBOOKS = (
    _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "notebooks"
)

# Where the course teaches what the mistakes of any exercise get wrong.
REREADING = {
    "never-stops": ("02_thinking_recursively", "Two rules"),
    "no-return": ("02_thinking_recursively", "The way back up"),
    "changes-input": ("02_thinking_recursively", "Spelling from a rack"),
    "repeats-work": ("03_use_it_or_lose_it", "Putting it together"),
    "wrong-shape": ("04_giving_change", "One shape for every return"),
    "cache-leaks": ("05_memoization", "Where the memo lives"),
    "cache-unused": ("05_memoization", "Write it down"),
}


def new_registry() -> Registry:
    """The whole course, ready for a teacher's own exercises to be added."""
    names = (found.name for found in iter_modules(lessons.__path__))
    files = [import_module(f"{lessons.__name__}.{name}") for name in names]
    registry = Registry(rereading=REREADING)
    for file in sorted(files, key=lambda file: file.LESSON):
        registry.lessons[file.LESSON] = tuple(exercise.id for exercise in file.SET)
        registry.predictions |= {prediction.id: prediction for prediction in file.PREDICTIONS}
        for exercise in (*file.SET, *getattr(file, "WALKED_THROUGH", ())):
            registry.add(replace(exercise, lesson=file.LESSON))
    return registry
