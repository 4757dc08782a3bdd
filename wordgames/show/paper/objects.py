"""On paper, each object of an input goes by a letter: A = Node(value=3, next=None)."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from wordgames.checking.compare import Args
from wordgames.checking.recipes import Builder, New, Written, names_seen_by
from wordgames.measure.copies import Copier
from wordgames.measure.source import is_learners_class

MOST_OBJECTS = 12


class Input(Builder):
    """Fresh arguments for one run, and the lines that would make the objects among them."""

    def __init__(self, function: Callable[..., Any], given: Args) -> None:
        super().__init__(function)
        self.lines: list[str] = []
        self.objects: list[Any] = []
        self.args: Args = self.copy(given)
        self.written = ", ".join(map(repr, Lettering(self.objects).copy(self.args)))

    def other(self, value: Any) -> Any:
        if type(value) is not New:
            return super().other(value)
        parts = self.parts(value.args)
        named = zip(value.parameters, Lettering(self.objects).copy(parts), strict=False)
        fields = ", ".join(f"{name}={part!r}" for name, part in named)
        self.lines.append(f"{_letter(len(self.objects))} = {value.name}({fields})")
        self.objects.append(value.maker(names_seen_by(self._answer))(*parts))
        return self.objects[-1]


class Lettering(Copier):
    """Copies a value, with a letter in place of each of these objects."""

    def __init__(self, objects: list[Any]) -> None:
        super().__init__()
        self.met_others = False  # which may have changed since, so that their repr would mislead
        for number, one in enumerate(objects):
            self.keep(one, Written(_letter(number)))

    def other(self, value: Any) -> Any:
        if is_learners_class(type(value)) and not isinstance(value, tuple | Enum):
            self.met_others = True
        return super().other(value)


def _letter(number: int) -> str:
    return chr(ord("A") + number)
