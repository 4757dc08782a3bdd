"""Note which expressions each case passes through, and what kind of value each of them has."""

from collections import defaultdict
from collections.abc import Sequence
from types import CodeType, FrameType
from typing import Any

from wordgames.checking.tutor.versions import FILE
from wordgames.measure.instrument import guarded_text
from wordgames.measure.probes import VALUES, Probe

Position = tuple[int, int]  # a definition's place in the program, and a node's place in `ast.walk`


def kind_of(value: Any) -> str:
    """
    >>> [kind_of(value) for value in (True, 1.5, "a", (1,), {}, map(len, ""), len)]
    ['truth', 'number', 'text', 'tuple', 'dict', 'lazy', 'function']
    """
    kinds = [(bool, "truth"), (int | float, "number"), (str, "text"), (list, "list")]
    for types, kind in [*kinds, (tuple, "tuple"), (dict, "dict"), (set | frozenset, "set")]:
        if isinstance(value, types):
            return kind
    return "lazy" if hasattr(value, "__next__") else "function" if callable(value) else "other"


class Observer:
    """Is told the value of each expression, when its `codes` are run."""

    kinds = VALUES

    def __init__(self, texts: Sequence[str]) -> None:
        self._owners = {f"{FILE} {place}": place for place in range(len(texts))}
        files = zip(texts, self._owners, strict=True)
        self.codes: list[CodeType] = [guarded_text(text, file, VALUES) for text, file in files]
        self.values: dict[Position, str] = {}  # the kind of each
        self.visited: set[Position] = set()
        self.truths: defaultdict[Position, set[bool]] = defaultdict(set)

    def report(self, probe: Probe, frame: FrameType, value: Any, *variables: Any) -> None:
        owner = self._owners.get(frame.f_code.co_filename)
        if owner is None:  # a helper from another file
            return
        position = owner, probe.place
        if type(value) is bool:
            self.truths[position].add(value)
        if position not in self.visited:
            self.visited.add(position)
            if self.values.get(position, "other") == "other":
                self.values[position] = kind_of(value)
