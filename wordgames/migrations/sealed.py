"""A module that the last release sealed has a class of its own for its recorded results."""

from typing import Any

from wordgames.checking.recorded import Recorded


def todays_reference(reference: Any) -> Any:
    if type(reference).__name__ == "_Recorded" and hasattr(reference, "known"):
        return Recorded(
            lambda: [reference.known], [f"x{n}" for n, _ in enumerate(reference.known[0][0])]
        )
    return reference
