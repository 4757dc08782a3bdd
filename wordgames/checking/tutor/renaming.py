"""Pair the solution's functions and variables with the learner's own."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from wordgames.checking.tutor.code import Code, is_stored, nodes_in, parameters
from wordgames.checking.tutor.solution import functions_in
from wordgames.checking.tutor.tokens import overlap, tokens_of

LEAST_ALIKE = 0.3  # in how two variables are used, for one to stand for the other


class Pair(NamedTuple):
    definition: int
    mine: ast.FunctionDef
    theirs: ast.FunctionDef
    names: dict[str, str]  # the learner's, for each of the solution's that has one


def paired(solution: ast.FunctionDef, codes: Mapping[int, Code], answer: str) -> list[Pair]:
    own = [(place, one) for place, code in codes.items() for one in code.all(ast.FunctionDef)]
    texts = {one: _own_text(one) for _, one in own}
    texts |= {one: _own_text(one) for one in functions_in(solution)}

    def likeness(mine: ast.FunctionDef, theirs: ast.FunctionDef) -> float:
        has_the_role = (mine.name == answer) == (theirs is solution)
        return overlap(texts[mine], texts[theirs]) + (0.15 if has_the_role else 0)

    options = [
        (likeness(mine, theirs), place, mine, theirs)
        for (place, mine), theirs in product(own, functions_in(solution))
        if len(parameters(mine)) >= len(parameters(theirs))
    ]
    chosen: dict[ast.FunctionDef, tuple[int, ast.FunctionDef]] = {}
    for _, place, mine, theirs in sorted(options, key=lambda option: -option[0]):
        if theirs not in chosen and (place, mine) not in chosen.values():
            chosen[theirs] = place, mine
    names = {solution.name: answer} | {theirs.name: one.name for theirs, (_, one) in chosen.items()}
    pairs = []
    for theirs in (one for one in functions_in(solution) if one in chosen):  # the outer first
        place, mine = chosen[theirs]
        names = names | dict(zip(parameters(theirs), parameters(mine), strict=False))
        names |= _variables(mine, theirs, texts)
        pairs.append(Pair(place, mine, theirs, names))
    return pairs


@lru_cache(maxsize=32)
def _own_text(function: ast.FunctionDef) -> str:
    body = [one for one in function.body if not isinstance(one, ast.FunctionDef)]
    return "\n".join(map(ast.unparse, body[ast.get_docstring(function) is not None :]))


def _made_in(function: ast.FunctionDef) -> list[str]:
    made = dict.fromkeys(node.id for node in nodes_in(function) if is_stored(node))
    return [name for name in made if name not in parameters(function)]


def _variables(
    mine: ast.FunctionDef, theirs: ast.FunctionDef, texts: Mapping[ast.FunctionDef, str]
) -> dict[str, str]:
    """Those that are used most alike go together."""
    uses = {
        one: _uses(texts[one], tuple(parameters(one)), tuple(_made_in(one)))
        for one in (mine, theirs)
    }

    def alike(pair: tuple[str, str]) -> float:
        first, second = uses[theirs][pair[0]], uses[mine][pair[1]]
        shared = 2 * (first & second).total() / (first.total() + second.total() or 1)
        return shared + 0.4 if pair[0] == pair[1] else shared

    names: dict[str, str] = {}
    for pair in sorted(product(_made_in(theirs), _made_in(mine)), key=alike, reverse=True):
        if alike(pair) >= LEAST_ALIKE and pair[0] not in names and pair[1] not in names.values():
            names[pair[0]] = pair[1]
    for made in (one for one in theirs.body if isinstance(one, ast.Assign)):
        match made:  # a copy of an argument, where the learner works on the argument itself
            case ast.Assign([ast.Name(copy)], ast.Call(ast.Name("list"), [ast.Name(given)])):
                if given in parameters(theirs) and "list(" not in texts[mine]:
                    names[copy] = parameters(mine)[parameters(theirs).index(given)]
    taken = {*names.values(), *parameters(mine)}
    return names | {
        one: f"the_{one}" for one in _made_in(theirs) if one not in names and one in taken
    }


@lru_cache(maxsize=64)
def _uses(
    text: str, given: Sequence[str], made: Sequence[str]
) -> dict[str, Counter[tuple[int, str]]]:
    """For each variable, what stands near it, in words that do not depend on anyone's names."""
    uses: dict[str, Counter[tuple[int, str]]] = {name: Counter() for name in made}
    for line in text.split("\n"):
        tokens = tokens_of(line)
        general = list(_generalised(tokens, given, made))
        for place, token in enumerate(tokens):
            if token in uses:
                near = [n for n in range(place - 2, place + 6) if 0 <= n < len(tokens)]
                is_set = tokens[place + 1 : place + 2] in (("=",), ("in",))
                uses[token].update(
                    (n - place, general[n])
                    for n in near
                    if n != place and (is_set or n <= place + 2)
                )
    return uses


def _generalised(tokens: Sequence[str], given: Sequence[str], made: Sequence[str]) -> Iterator[str]:
    for token in tokens:
        if token in given:
            yield f"parameter {given.index(token)}"
        else:
            yield "variable" if token in made else token
