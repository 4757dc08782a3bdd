"""The package's classes that are no more than their attributes, so can be sent as plain data."""

from typing import Any, TypeVar

Class = TypeVar("Class", bound=type)

KITS_CLASSES: dict[str, Any] = {}  # by name; each is added as its module is loaded


def name_of(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def plain_data(kind: Class) -> Class:
    KITS_CLASSES[name_of(kind)] = kind
    return kind
