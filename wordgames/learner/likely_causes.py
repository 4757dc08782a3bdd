"""A sentence on what probably lies behind an error in a cell, or nothing if that is not known."""

import builtins
import linecache
import re
from difflib import get_close_matches
from traceback import walk_tb
from types import FrameType
from typing import Any

import wordgames
from wordgames.checking.error_messages import meaning
from wordgames.courses.in_use import IN_USE
from wordgames.courses.saved_work import SAVED_WORK
from wordgames.phrases import clipped, listed

RUN_ABOVE = "Run → Run All Above Selected Cell"
GAP = "There is still a ... to fill in."
_SYNTAX = [
    (
        r"expected ':'",
        "A line that begins with def, if, elif, else, for or while must end in a colon. "
        "Nothing may come between else and its colon.",
    ),
    (
        r"expected an indented block",
        "The lines under a colon must be pushed four spaces further in, and there must be at "
        "least one. A comment does not count.",
    ),
    (
        r"unexpected indent",
        "This line starts too far in. It may step in only after a line that ends in a colon.",
    ),
    (
        r"unindent does not match",
        "This line does not start level with any line above it. Count the spaces: each step in "
        "is four.",
    ),
    (r"tabs and spaces", "Some lines are pushed in with tabs, and some with spaces. Use spaces."),
    (r"'(.)' was never closed", r"The \1 that is pointed at has no partner to close it."),
    (r"unmatched '(.)'", r"The \1 that is pointed at closes nothing. Count the brackets."),
    (r"does not match opening", "A bracket is closed by one of another shape, or one is missing."),
    (r"unterminated .*string", "A string begins there, and its closing quotes are missing."),
    (r"meant '=='", "One = gives a name a value. To ask whether two things are equal, write ==."),
    (
        r"invalid (non-printable )?character",
        "That character is not Python's, and may have been pasted in, like a curly quote. "
        "Type it again.",
    ),
    (
        r"'return' outside",
        "This return is not inside a function. Push it in, so that it stands under its def.",
    ),
    (r"forgot a comma", "Two values stand side by side. Look for a missing comma, + or bracket."),
    (
        r"^invalid syntax",
        "Python could not read on from the place that it points at. Look there, and just before "
        "it, for a misspelt word or a missing sign.",
    ),
]


def likely_cause(error: BaseException, notebook: dict[str, Any]) -> str:
    if isinstance(error, SyntaxError):
        matches = ((re.search(pattern, str(error.msg)), words) for pattern, words in _SYNTAX)
        return next((found.expand(words) for found, words in matches if found), "")
    calls = list(walk_tb(error.__traceback__))
    own = [frame for frame, _ in calls if frame.f_globals is notebook]
    if not own:
        return ""
    if isinstance(error, KeyboardInterrupt):
        return (
            "If this cell would never have ended, look for a loop whose test stays true, or a "
            "recursion that makes too many calls. To run the rest of the lesson before you mend "
            "it, put a # before the line that starts it."
        )
    if isinstance(error, RecursionError):
        return _about_recursion([frame.f_code.co_name for frame in own])
    frame, number = calls[-1]
    line = linecache.getline(frame.f_code.co_filename, number)
    if frame is not own[-1] or re.search(r"\braise\b", line):
        return ""  # someone wrote that message on purpose
    if type(error) is NameError and error.name:
        return _about_name(error.name, frame, notebook)
    if isinstance(error, AssertionError):
        return GAP if re.search(r"== [\[(]*\.\.\.", line) else ""
    if "'ellipsis'" in str(error):
        return GAP
    if "'NoneType'" in str(error):
        return f"{meaning(error)} A function gives None when it ends without reaching a return."
    return meaning(error)


def old_version_left(error: BaseException, notebook: dict[str, Any]) -> str:
    """After a cell that could not be read, `check` goes on judging the last one that could."""
    if not isinstance(error, SyntaxError):
        return ""
    has_run = any(frame.f_globals is notebook for frame, _ in walk_tb(error.__traceback__))
    defined = re.findall(r"^def (\w+)", notebook.get("_ih", [""])[-1], re.MULTILINE)
    old = [name for name in defined if name in notebook]
    return (
        f" Until it is mended, Python keeps the old {listed(old)}." if old and not has_run else ""
    )


def _about_recursion(names: list[str]) -> str:
    name = max(dict.fromkeys(names), key=names.count)
    if names.count(name) < 20:
        return ""
    return (
        f"{name} was called again and again without returning. It has no base case, or its "
        "calls never reach one, or the input is too large for recursion."
    )


def _about_name(name: str, frame: FrameType, notebook: dict[str, Any]) -> str:
    ran = [cell.strip() for cell in notebook.get("_ih", ())]
    if cell := _cell_that_makes(name, ran):
        start = clipped(cell.split("\n")[0], 50)
        if cell not in ran:
            return (
                f"{name} comes from a cell that has not been run. Choose {RUN_ABOVE}, or run "
                f"the one that begins: {start}"
            )
        if cell != ran[-1]:
            return f"The cell that makes {name} did not get that far. Run it again: {start}"
    if name in (*wordgames.__all__, "show"):
        return (
            f"{name} has not been imported since Python last started. "
            f"Choose {RUN_ABOVE}, or run: from wordgames import {name}"
        )
    known = {*frame.f_locals, *notebook, *dir(builtins)} - {name}
    known = {one for one in known if not one.startswith("_")}
    but_for_capitals = sorted(one for one in known if one.lower() == name.lower())
    if close := but_for_capitals or get_close_matches(name, sorted(known), 1, 0.75):
        return f"Nothing is called {name}. Did you mean {close[0]}?"
    return (
        f"Nothing is called {name} here. Check its spelling, and that the line which makes it "
        "has been run. If you meant a piece of text, put it in quotes."
    )


def _cell_that_makes(name: str, ran: list[str]) -> str:
    """It must be in every notebook that could be this one, going by the cells that have run."""
    notebooks = [notebook.code for notebook in SAVED_WORK.notebooks()]
    notebooks += [list(lesson.code) for lesson in IN_USE.registry.handed_out.values()]
    notebooks = [[cell.strip() for cell in cells if cell.strip()] for cells in notebooks]
    shared = [len(set(cells) & set(ran)) for cells in notebooks]
    most = max(shared, default=0)
    makes = re.compile(rf"^((def|class) {name}\b|{name} *=|(from \S+ )?import .*\b{name}\b)", re.M)
    found = {
        next(filter(makes.search, cells), "")
        for cells, count in zip(notebooks, shared, strict=True)
        if count == most > 0
    }
    starts = {cell.split("\n")[0] for cell in found}
    return max(found, key=ran.__contains__) if len(starts) == 1 else ""
