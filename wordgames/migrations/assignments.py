"""Assignment files of earlier releases."""

from typing import Any


def todays_keys(keys: dict[str, Any]) -> dict[str, Any]:
    """`late` under [credit] is now `share` under [late]."""
    credit, late = keys.get("credit"), keys.get("late", {})
    if not (isinstance(credit, dict) and "late" in credit and isinstance(late, dict)):
        return keys
    if late.keys() & {"share", "per_day"}:
        raise ValueError("Both [credit] and [late] say what late work costs. Keep only [late].")
    rest = {key: value for key, value in credit.items() if key != "late"}
    return keys | {"credit": rest, "late": late | {"share": credit["late"]}}
