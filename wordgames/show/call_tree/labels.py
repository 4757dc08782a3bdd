"""Write calls and values briefly enough for a box in a tree."""

from collections import defaultdict

from wordgames.measure.calls.recording import Call
from wordgames.measure.copies import equal
from wordgames.phrases import brief, clipped

_LONG = 16  # characters


class Labels:
    """Writes the calls of one tree. A long argument that never changes goes by its name."""

    def __init__(self, calls: list[Call]) -> None:
        by_function = defaultdict(list)
        for call in calls:
            by_function[call.name].append(call)
        self.recursive_names = {name for name, same in by_function.items() if len(same) > 1}
        values = defaultdict(list)
        for call in calls:
            for parameter, value in call.arguments.items():
                values[parameter].append(value)
        self.constants: dict[str, str] = {}  # each name, and the sentence that says what it is
        for name, (first, *rest) in by_function.items():
            if not rest or len(first.args) < 2:
                continue
            for parameter, value in first.arguments.items():
                # The name must mean one thing in the whole tree, or it would mislead.
                if len(brief(value)) > _LONG and all(equal(value, v) for v in values[parameter]):
                    where = "Here" if parameter in calls[0].arguments else f"In {name},"
                    self.constants.setdefault(parameter, f"{where} {parameter} is {brief(value)}.")

    def arguments(self, call: Call) -> str:
        given = list(call.arguments.items())[:12]
        words = (name if name in self.constants else brief(v) for name, v in given)
        return clipped(", ".join(words), 100)

    def call(self, call: Call) -> str:
        if call.lines:
            return clipped(call.lines, 100)
        return f"{clipped(call.name, 40)}({self.arguments(call)})"
