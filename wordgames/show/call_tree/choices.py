"""Read a tree as use-it-or-lose-it: which choice led to each call, and which choices won.

Nothing here knows a function by name. It compares each call's arguments with its caller's.
"""

import math
from typing import Any, NamedTuple

from wordgames.measure.calls.recording import Call
from wordgames.measure.copies import equal
from wordgames.phrases import brief

_GOALS = {"amount", "target", "limit", "capacity"}
_MOST_ITEMS = 100


class Choice(NamedTuple):
    verb: str  # "use" or "lose"
    item: Any  # a coin, a number or a [weight, value] pair

    def __str__(self) -> str:
        return f"{self.verb} {brief(self.item, 14)}"


def find_choices(calls: list[Call]) -> dict[Call, Choice]:
    """The choice behind each recursive call, or nothing if this is another kind of recursion."""
    steps = [(c.parent, c) for c in calls if c.parent and c.parent.name == c.name]
    items = next(filter(_is_items, calls[0].args), ())
    readings = [{call: _by_slicing(caller, call) for caller, call in steps}]
    if items and not any(readings[0].values()):
        readings += [_by_index(steps, items, shift) for shift in (0, -1)]
    reading = max(readings, key=lambda found: sum(map(bool, found.values())))
    choices = {call: choice for call, choice in reading.items() if choice}
    convincing = len(choices) == len(steps) and any(c.verb == "use" for c in choices.values())
    return choices if convincing or _GOALS & set(calls[0].arguments) else {}


def _is_items(value: Any) -> bool:
    if not isinstance(value, list | tuple) or len(value) > _MOST_ITEMS:
        return False
    return all(type(_weight(item)) is int for item in value)


def _weight(item: Any) -> Any:
    return item[0] if isinstance(item, list | tuple) and len(item) == 2 else item


def _by_slicing(caller: Call, call: Call) -> Choice | None:
    """`change(amount - coins[0], coins)` or `change(amount, coins[1:])`, from either end."""
    pairs = list(zip(caller.args, call.args, strict=False))
    goals = [(old, new) for old, new in pairs if type(old) is int and type(new) is int]
    lists = [(old, new) for old, new in pairs if isinstance(new, list | tuple) and _is_items(old)]
    if not goals or not lists or not lists[0][0]:
        return None
    (old, new), spent = map(list, lists[0]), goals[0][0] - goals[0][1]
    dropped = _dropped(old, new)
    if not spent:
        return Choice("lose", dropped[0]) if dropped else None
    return next((Choice("use", item) for item in dropped + old if _weight(item) == spent), None)


def _dropped(old: list[Any], new: list[Any]) -> list[Any]:
    """The item that is gone from one end, in a list, or else an empty list."""
    if equal(old[1:], new):
        return old[:1]
    return old[-1:] if equal(old[:-1], new) else []


def _by_index(steps: list[tuple[Call, Call]], items: Any, shift: int) -> dict[Call, Choice | None]:
    """`helper(amount - coins[i], i)` or `helper(amount, i + 1)`. The item is at `i + shift`."""
    found: dict[Call, Choice | None] = {}
    for caller, call in steps:
        old, new = ([a for a in c.args if type(a) is int] for c in (caller, call))
        if len(old) != 2 or len(new) != 2 or not 0 <= old[1] + shift < len(items):
            return {}
        item, spent, moved = items[old[1] + shift], old[0] - new[0], abs(old[1] - new[1])
        if spent not in (0, _weight(item)) or moved > 1 or not (spent or moved):
            return {}  # perhaps it sorted the list first: no label is better than a wrong one
        found[call] = Choice("use" if spent else "lose", item)
    return found


def recursive_names(calls: list[Call]) -> set[str]:
    """The functions that were called while they were already running."""
    running: dict[Call | None, frozenset[str]] = {None: frozenset()}
    for call in calls:
        above = running[call.parent]
        running[call] = above if call.name in above else above | {call.name}
    return {call.name for call in calls if call.name in running[call.parent]}


def helpers_in(calls: list[Call]) -> set[Call]:
    """The calls that take no part in the recursion, where there is one."""
    recursive = recursive_names(calls)
    helpers: set[Call] = set()
    for call in reversed(calls[1:] if recursive else []):
        if call.name not in recursive and helpers.issuperset(call.children):
            helpers.add(call)
    return helpers


def best_path(calls: list[Call], choices: dict[Call, Choice], helpers: set[Call]) -> list[Call]:
    """The calls whose answers made up the first call's. Empty if no one path did."""
    root = calls[0]
    score = _score(root)
    if not choices or score is None or score is False or math.isinf(score) or _adds_up(calls):
        return []
    path = [root]
    while children := _worked_out_in(path[-1]).children:
        if not (branches := [child for child in children if child not in helpers]):
            break
        winners = [child for child in branches if _explains(child, path[-1], choices.get(child))]
        if not winners or winners[0] in path:
            return []
        path.append(min(winners, key=lambda child: not equal(child.result, path[-1].result)))
    return path


def _worked_out_in(call: Call) -> Call:
    """A remembered answer was worked out under the first call that asked the same question."""
    return call.repeats if call.hit and call.repeats else call


def _score(call: Call) -> Any:
    """The number that the call is trying to make best: its result, or the first of a pair."""
    value = call.result[0] if isinstance(call.result, list | tuple) and call.result else call.result
    small = isinstance(value, float) or (isinstance(value, int) and value.bit_length() < 64)
    return value if call.returned and small else None


def _adds_up(calls: list[Call]) -> bool:
    """A function that counts ways adds its branches together, and no branch is the best."""
    return not isinstance(calls[0].result, bool) and all(
        _score(call) == sum(_score(child) or 0 for child in call.children)
        for call in calls
        if call.children
    )


def _explains(child: Call, call: Call, choice: Choice | None) -> bool:
    below, above = _score(child), _score(call)
    if below is None or above is None:
        return False
    if choice is None or choice.verb == "lose" or isinstance(above, bool):
        return equal(child.result, call.result)
    worth = choice.item[1] if isinstance(choice.item, list | tuple) else choice.item
    return above - below in (1, worth)
