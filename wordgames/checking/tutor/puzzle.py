"""Make a puzzle of the learner's own lines, and those that they lack."""

import ast
from collections.abc import Mapping
from difflib import SequenceMatcher
from random import Random

from wordgames.checking.tutor.code import is_docstring, is_stored, nodes_in, parameters
from wordgames.checking.tutor.solution import written
from wordgames.checking.tutor.tokens import tokens_of

GAP, CHOOSE_FROM = "______", "# The lines to choose from:"
MOST_DECOYS = 3  # of their own lines. With more, it is harder than to write the answer.


def puzzle(own: str, solved: str) -> str:
    """Their right lines stay in place. The missing ones are shuffled among their wrong ones.

    >>> print(puzzle("def f(n):\\n    return n\\n", "def f(n):\\n    return -n\\n"))
    def f(n):
        ______
    <BLANKLINE>
    # The lines to choose from:
    return -n
    return n
    """
    mine, theirs = lines_of_code(own), lines_of_code(solved)
    matcher = SequenceMatcher(None, [*map(tokens_of, mine)], [*map(tokens_of, theirs)], False)
    frame, missing, wrong = [], [], []
    for how, start, end, first, last in matcher.get_opcodes():
        for line in theirs[first:last]:
            margin = line[: len(line) - len(line.lstrip())]
            frame.append(line if how == "equal" else margin + GAP)
        if how != "equal":
            missing += [line.strip() for line in theirs[first:last]]
            wrong += [line.strip() for line in mine[start:end] if "print(" not in line]
    if not missing:
        return ""
    loose = [
        *[line for line in dict.fromkeys(wrong) if line not in missing][:MOST_DECOYS],
        *missing,
    ]
    return "\n".join([*frame, "", CHOOSE_FROM, *shuffled(loose)])


def names_to_keep(own: str, solution: ast.FunctionDef, names: Mapping[str, str]) -> dict[str, str]:
    """A variable of theirs that is in no right line may stand for something else altogether."""
    mine = {tokens_of(line) for line in own.split("\n")}
    right = [line for line in map(tokens_of, written(solution, names).split("\n")) if line in mine]
    made = {one.id for one in nodes_in(solution) if is_stored(one)} - set(parameters(solution))
    free = made - set(tokens_of(own)) - set(names.values())
    return {
        theirs: name
        for theirs, name in names.items()
        if theirs not in free or any(name in line for line in right)
    }


def shuffled(lines: list[str]) -> list[str]:
    """In another order, which is the same for everyone."""
    mixed, dice = list(lines), Random("".join(lines))
    while mixed == lines and len(set(lines)) > 1:
        dice.shuffle(mixed)
    return mixed


def lines_of_code(text: str) -> list[str]:
    """Without the blank ones, the comments and the docstrings."""
    prose = [vars(one) for one in ast.walk(ast.parse(text)) if is_docstring(one)]
    left_out = {n for one in prose for n in range(one["lineno"], one["end_lineno"] + 1)}
    lines = enumerate(text.split("\n"), 1)
    return [line.rstrip() for number, line in lines if number not in left_out and tokens_of(line)]
