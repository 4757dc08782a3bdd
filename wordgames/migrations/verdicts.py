"""Releases 1 and 2 left no records in a notebook, so what their cards said is all there is.

The first page does the same in verdicts.js.
"""

import re

from wordgames.courses.saved_work import Record, SavedNotebook

_CARD = re.compile(r"(Passed|Not yet): (\w+)\.")
_HINT = re.compile(r"Hint \d+ of \d+ for (?:your )?(\w+)")
_IN_A_SUMMARY = re.compile(r"^ *Passed(?:: | {2,})(\w+(?:,\s\w+)*)", re.MULTILINE)


def records_from_cards(notebook: SavedNotebook) -> dict[str, Record]:
    """They have no date, so any real record outranks them."""
    passed, helped = dict[str, bool](), set[str]()
    for text in notebook.results:
        if card := _CARD.match(text):
            passed[card[2]] = card[1] == "Passed"
        elif hint := _HINT.match(text):
            helped.add(hint[1])
            passed.setdefault(hint[1], False)
        elif text.startswith("Exercises passed: "):
            names = re.findall(r"\w+", " ".join(_IN_A_SUMMARY.findall(text)))
            passed |= dict.fromkeys(names, True)
    return {
        id: {"passed": won, "helped": id in helped, "passed_at": 0 if won else None, "at": 0}
        for id, won in passed.items()
    }
