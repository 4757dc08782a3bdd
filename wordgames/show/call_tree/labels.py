"""Write calls and values briefly enough for a box in a tree."""

from collections import defaultdict

from wordgames.measure.calls.recording import Call
from wordgames.measure.snapshots import equal
from wordgames.phrases import brief, clipped

_LONG = 16  # characters


class Labels:
    """Writes the calls of one tree. A long argument that never changes goes by its name."""

    def __init__(self, calls: list[Call]) -> None:
        by_function = defaultdict(list)
        for call in calls:
            by_function[call.name].append(call)
        self.recursive_names = {name for name, same in by_function.items() if len(same) > 1}
        self.constants: dict[tuple[str, str], str] = {}  # (function, parameter): its value
        for name, (first, *rest) in by_function.items():
            for parameter, value in first.arguments.items():
                if len(brief(value)) > _LONG and rest and len(first.arguments) > 1:
                    others = (call.arguments.get(parameter) for call in rest)
                    if all(equal(value, other) for other in others):
                        self.constants[name, parameter] = brief(value)

    def arguments(self, call: Call) -> str:
        given = list(call.arguments.items())[:12]
        words = (name if (call.name, name) in self.constants else brief(v) for name, v in given)
        return clipped(", ".join(words), 100)

    def call(self, call: Call) -> str:
        return f"{clipped(call.name, 40)}({self.arguments(call)})"
