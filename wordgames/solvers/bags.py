"""Bags: lists that hold items and other bags, to any depth."""

from typing import Any


def contents(thing: Any) -> list[Any]:
    """Everything in a bag that is not itself a bag, in the order written."""
    if not isinstance(thing, list):
        return [thing]
    return [found for item in thing for found in contents(item)]


def depth(thing: Any) -> int:
    return 1 + max(map(depth, thing), default=0) if isinstance(thing, list) else 0


def holds_coins(thing: Any) -> bool:
    return all(type(coin) is int and coin > 0 for coin in contents(thing))
