"""Tell from the stack whose work is running: the learner's, the kit's or the kernel's own."""

from types import FrameType

LEARNER = "__main__"
VERBS = "wordgames.learner."  # `check`, `tournament` and the rest, which always come to an end
RUNNER = "wordgames.measure."  # which holds a learner's code to a budget
ENTRANCES = {"IPython.core.interactiveshell", "comm.base_comm"}  # to a cell, and to a widget


def stack_of(frame: FrameType | None) -> list[tuple[str, FrameType]]:
    """Each frame with the name of its module, outermost first."""
    stack = []
    while frame:
        stack.append((str(frame.f_globals.get("__name__")), frame))
        frame = frame.f_back
    return stack[::-1]


def can_be_interrupted(frame: FrameType | None) -> bool:
    """While a cell waits, the event loop runs. An error raised there would never wake the cell."""
    return any(module in ENTRANCES for module, _ in stack_of(frame))


class KitCalls:
    """The calls that one cell makes to the kit's verbs."""

    def __init__(self) -> None:
        self.first_from: dict[tuple[int, int], FrameType] = {}

    def is_bounded(self, frame: FrameType | None) -> bool:
        """Is this work sure to end? A second call from one place is a loop's, and may not."""
        stack = stack_of(frame)
        verbs = [depth for depth, (module, _) in enumerate(stack) if module.startswith(VERBS)]
        if not verbs:
            return False
        (_, caller), (_, call), *inside = stack[verbs[0] - 1 :]
        for module, _ in inside:
            if module.startswith(RUNNER):
                break
            if module == LEARNER:  # such as a generator of words, which has no budget
                return False
        return self.first_from.setdefault((caller.f_lineno, caller.f_lasti), call) is call
