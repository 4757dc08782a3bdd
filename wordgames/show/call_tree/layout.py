"""Choose which calls of a tree to show, and place their boxes so that none overlap."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from wordgames.measure.calls.recording import Call

_SIBLINGS_AT_ONCE = 4
_MOST_MISSES = 6  # tries that did not fit, before we stop looking for one that does


@dataclass(eq=False, slots=True)
class Box:
    """One call, or (with no call) a fold that stands for `hidden` calls."""

    call: Call | None
    level: int
    hidden: int = 0
    children: list["Box"] = field(default_factory=list)
    width: float = 0
    x: float = 0  # of its middle

    def walk(self) -> Iterator["Box"]:
        """This box and all below it, each before its children."""
        waiting = [self]
        while waiting:
            box = waiting.pop()
            yield box
            waiting += reversed(box.children)


def unfolded(root: Call, levels: int) -> Box:
    """Every call in the top `levels` levels."""
    top = Box(root, 0)
    for box in top.walk():
        if box.call and box.level + 1 < levels:
            box.children = [Box(child, box.level + 1) for child in box.call.children]
    return top


def whole(root: Call, most: int, levels: int) -> Box | None:
    """Every call, or None if there are too many or they go too deep."""
    top = unfolded(root, levels) if root.size <= most else None
    return top if top and sum(1 for _ in top.walk()) == root.size else None


def folded(focus: Call, levels: int, most: int, fits: Callable[[Box], bool]) -> Box:
    """The way down to `focus`, and up to `most` calls in all, nearest the top first."""
    path = focus.path()
    if len(path) > levels:  # keep both ends, and fold the middle
        path = path[: levels // 2 + 1] + path[-(levels - levels // 2 - 2) :]
    shown = {call: path[place + 1 : place + 2] for place, call in enumerate(path)}
    level = {box.call: box.level for box in _boxes(path[0], shown).walk()}
    waiting, misses = deque(path), 0
    while waiting and misses < _MOST_MISSES and len(shown) < most:
        call = waiting.popleft()
        before = shown[call]
        if level[call] + 1 >= levels or (before and before[0].parent is not call):
            continue
        unseen = (child for child in call.children if child not in shown)
        more = [child for _, child in zip(range(_SIBLINGS_AT_ONCE), unseen, strict=False)]
        if not more:
            continue
        shown[call] = sorted(before + more, key=lambda child: child.number)
        if fits(_boxes(path[0], shown)):
            shown |= {child: [] for child in more}
            level |= dict.fromkeys(more, level[call] + 1)
            waiting += [*more, call]
        else:
            shown[call] = before
            misses += 1
    return _boxes(path[0], shown)


def _boxes(root: Call, shown: dict[Call, list[Call]]) -> Box:
    """Calls are numbered in order, so a gap in the numbers is the size of a fold."""
    top = Box(root, 0)
    for box in top.walk():
        if (call := box.call) is None:
            continue
        below, expected, children = box.level + 1, call.number + 1, shown.get(call, [])
        if children and children[0].parent is not call:
            hidden = call.size - 1 - children[0].size
            box.children.append(Box(None, below, hidden, [Box(children[0], below + 1)]))
            continue
        for child in children:
            if child.number > expected:
                box.children.append(Box(None, below, child.number - expected))
            box.children.append(Box(child, below))
            expected = child.number + child.size
        if expected < call.number + call.size:
            box.children.append(Box(None, below, call.number + call.size - expected))
    return top


def place(top: Box, width_of: Callable[[Box], float], gap: float) -> float:
    """Give every box its width and x, and return the width of the whole.

    From the leaves up, each subtree slides left until it would touch its elder siblings.
    """
    boxes = list(top.walk())
    outlines: dict[Box, list[tuple[float, float]]] = {}  # each level's left and right edge
    for box in reversed(boxes):
        box.width = width_of(box)
        outline: list[tuple[float, float]] = []
        for child in box.children:
            own = outlines.pop(child)
            levels = zip(outline, own, strict=False)
            child.x = max((theirs[1] + gap - mine[0] for theirs, mine in levels), default=0)
            for level, (left, right) in enumerate(own):
                if level < len(outline):
                    outline[level] = outline[level][0], right + child.x
                else:
                    outline.append((left + child.x, right + child.x))
        middle = (box.children[0].x + box.children[-1].x) / 2 if box.children else 0
        for child in box.children:
            child.x -= middle
        below = [(left - middle, right - middle) for left, right in outline]
        outlines[box] = [(-box.width / 2, box.width / 2), *below]
    top.x = -min(left for left, _ in outlines[top])
    for box in boxes:
        for child in box.children:
            child.x += box.x
    return top.x + max(right for _, right in outlines[top])
