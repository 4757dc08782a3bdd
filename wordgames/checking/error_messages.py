"""Python's error messages, in plain words."""

import re

_MEANINGS = [
    (
        r"'(map|filter|zip)' object|type '(map|filter|zip)'",
        "map and its relatives are lazy: what they give is not a list until list() makes it one.",
    ),
    (r"NoneType", "A value on that line is None, which means no value at all."),
    (
        r"name '(\w+)' is not defined",
        r"Nothing is called \1. Check the spelling, and that its definition has been run.",
    ),
    (r"local variable '(\w+)'", r"The variable \1 is used before it has been given a value."),
    (
        r"^IndexError",
        "That line asks for a place past the end of a list or string. Could it be empty?",
    ),
    (r"^KeyError: (.*)", r"That line looks up \1 in a dictionary that does not hold it."),
    (r"^ZeroDivisionError", "That line divides by zero."),
    (
        r"unhashable type",
        "A list cannot be a dictionary key, or be handed to a cached function. A tuple can.",
    ),
    (r"(min|max)\(\) .*empty", r"\1 was given nothing to choose from."),
    (r"unpack", "That line takes a value apart, but the value does not have that many parts."),
    (r"not subscriptable", "That line uses square brackets on something that has no parts."),
    (
        r"indices must be",
        "A list or string is indexed by place, with a whole number. This index is something else.",
    ),
    (r"not iterable", "That line needs a collection to go through, and has something else."),
    (r"not callable", "Something that is not a function is called as if it were one."),
    (
        r"\w\.(\w+)\(\) takes 0 positional arguments but 1",
        r"A method is given its own object first, so the def line of \1 needs self.",
    ),
    (
        r"positional argument",
        "A function was not given the arguments that it takes.",
    ),
    (
        r"unsupported operand|not supported between|can only concatenate",
        "That line combines two values of kinds that do not go together.",
    ),
    (r"not in list|substring not found", "That line looks for an item that is not there."),
    (
        r"^AttributeError",
        "That line uses a method, after a dot, which this kind of value does not have.",
    ),
]


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:300]


def meaning(error: BaseException) -> str:
    """What the error means, or "" if we have nothing to add.

    >>> meaning(KeyError("q"))
    "That line looks up 'q' in a dictionary that does not hold it."
    """
    for pattern, words in _MEANINGS:
        if found := re.search(pattern, describe(error)):
            return found.expand(words)
    return ""
