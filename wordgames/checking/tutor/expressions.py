"""Work out what a test or a return should have given, and search for an expression that does.

A return should give the right answer. A test should go as it did on the inputs that come out right,
and on the others the other way, at a moment when that has been seen to save the run. Expressions
are then tried on the values that the variables had, which is far quicker than to run each one.
"""

import ast
import operator
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations, product
from types import CodeType
from typing import Any, NamedTuple

from wordgames.checking.compare import holds, same
from wordgames.checking.tutor.borrowing import WRONG_TEST, WRONG_VALUE
from wordgames.checking.tutor.candidates import Candidate, Inspection
from wordgames.checking.tutor.code import (
    Change,
    Code,
    Explanation,
    calls,
    changed_in_place,
    names_in,
    nodes_in,
)
from wordgames.checking.tutor.holes import CRASH, MOST_SCENES, Choice, Scene, hole, visits
from wordgames.checking.tutor.observe import kind_of
from wordgames.checking.tutor.probes import RIGHT, Probe
from wordgames.checking.tutor.tokens import tokens_of

MOST_SITES, MOST_TERMS, MOST_FOUND = 7, 45, 4
MOST_FLIPS = 8  # the visits to one test, in a run whose every visit is tried the other way
RUNS_FOR_A_SEARCH = 25  # what to go through the expressions for one site counts as
_PURE = {"len": len, "abs": abs, "min": min, "max": max, "sum": sum}
_COMPARISONS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le}
_MEMBERSHIP = {"in": lambda one, whole: one in whole, "not in": lambda one, whole: one not in whole}
_SUMS = {"{} + {}": operator.add, "{} - {}": operator.sub, "{} * {}": operator.mul}
_SUMS |= {"min({}, {})": min, "max({}, {})": max}
_JOINS = {"{} + {}": operator.add, "[{}] + {}": lambda item, rest: [item] + rest}  # noqa: RUF005
_JOINS |= {"{} + [{}]": lambda rest, item: rest + [item], "[{}, {}]": lambda *both: list(both)}  # noqa: RUF005
_CONNECTIVES = {"{} and {}": operator.and_, "{} or {}": operator.or_}

MISSING_TEST = Explanation(
    "missing-test",
    "This goes ahead in a case where it should not.",
    "Follow the failing input to here. What must be true before this may go ahead?",
)
NARROW_TEST = Explanation(
    "narrow-test",
    "This test misses a case in which it should be true.",
    "Follow the failing input to here. When else should this happen?",
)


class Term(NamedTuple):
    text: str
    values: list[Any]  # in each scene


class _Failure(NamedTuple):
    scenes: list[Scene]
    flips: set[int]  # the visits at which the other way saves the run


class ExpressionSearch:
    def __init__(self, inspection: Inspection) -> None:
        self.inspection, self.probes = inspection, inspection.setting.probes
        graded = list(zip(self.probes.all, inspection.results, strict=False))
        by_level = [(probe, one) for probe, one in graded if probe.is_one_level]
        if all(one.grade == RIGHT for _, one in by_level):
            by_level = [(probe, one) for probe, one in graded if not probe.is_one_level]
        self.failing = [probe for probe, one in by_level if one.grade < RIGHT]
        self.passing = [probe for probe, one in by_level if one.grade == RIGHT]

    def candidates(self) -> Iterator[Candidate]:
        for place, code in self.inspection.codes.items():
            found = [one for site in _tests(code) for one in self._for_a_test(place, site, code)]
            found += [
                one
                for site in _returns(code, self.probes.program.name)
                for one in self._for_a_return(place, site, code)
            ]
            for change, why in found:
                if self.inspection.is_taught(change):
                    yield Candidate(change.odds, place, change, why, "found")

    def _compiled(self, place: int, change: Change) -> list[CodeType] | None:
        texts = list(self.inspection.texts)
        texts[place] = texts[place][: change.start] + change.text + texts[place][change.end :]
        return self.probes.compiled(texts)

    def _for_a_test(
        self, place: int, site: ast.AST, code: Code
    ) -> Iterator[tuple[Change, Explanation]]:
        old = "" if isinstance(site, ast.stmt) else code.text(site)
        codes = self._compiled(place, _with_test(site, hole(f"bool({old or True})"), code, 0))
        failures = [self._failure(codes, probe) for probe in self.failing[:2]] if codes else []
        if not codes or not any(one.flips for one in failures):
            return
        self.probes.runs += RUNS_FOR_A_SEARCH
        failures += [_Failure(visits(self.probes, codes, p)[0], set()) for p in self.failing[2:5]]
        right = [scene for p in self.passing[::-1] for scene in visits(self.probes, codes, p)[0]]
        kept = f"({old})" if isinstance(site, ast.BoolOp) and isinstance(site.op, ast.Or) else old
        forms: list[tuple[Sequence[Any], str, Explanation]] = [
            ((True, CRASH), f"{{}} and {kept}" if old else "{}", MISSING_TEST)
        ]
        if old:
            forms += [
                ((False,), f"{old} or {{}}", NARROW_TEST),
                ((True, False, CRASH), "{}", WRONG_TEST),
            ]
        for concerned, form, why in forms:
            tests = _tests_that_fit(right[:40], failures, concerned, site, code)
            for rank, test in enumerate(tests):
                yield _with_test(site, form.replace("{}", test, 1), code, 0.02 / (1 + rank)), why

    def _failure(self, codes: list[CodeType], probe: Probe) -> _Failure:
        scenes = visits(self.probes, codes, probe)[0]
        if len(scenes) > MOST_FLIPS:
            return _Failure(scenes, set())
        truths = [scene.values[0] for scene in scenes]
        choices = [(place, _flipped_at(place)) for place in range(len(scenes))]
        choices += [(truths.index(t), _always(not t)) for t in (True, False) if truths.count(t) > 1]
        saving = (
            n for n, way in choices if visits(self.probes, codes, probe, way)[1].grade == RIGHT
        )
        return _Failure(scenes, set(saving))

    def _for_a_return(
        self, place: int, site: ast.expr, code: Code
    ) -> Iterator[tuple[Change, Explanation]]:
        parts = [
            site,
            *(one for one in code.all(ast.Call, site) if calls(one, *code.context.functions)),
        ]
        texts = list(dict.fromkeys(map(code.text, parts)))
        codes = self._compiled(place, code.replace(site, hole(*texts), 0))
        scenes, wanted = [], []
        for probe in [*self.failing, *self.passing] if codes else ():
            met = visits(self.probes, codes or [], probe)[0]
            if len(met) == 1 or 0 < len(met) < MOST_SCENES and not self.probes.oracle:
                scenes.append(met[-1])
                wanted.append(probe.expected)
        is_right = all(
            holds(same, one.values[0], to) for one, to in zip(scenes, wanted, strict=True)
        )
        if is_right or len(set(map(repr, wanted))) < 2 or len(scenes) < 4:
            return
        self.probes.runs += RUNS_FOR_A_SEARCH
        atoms = [code.atom(site), *texts[1:]]
        own = [Term(text, [scene.values[n] for scene in scenes]) for n, text in enumerate(atoms)]
        own = [term for term in own if all(value is not CRASH for value in term.values)]
        found = _values_that_fit(own, _terms(scenes, site, code, stretches=True), wanted)
        for rank, text in enumerate(_first_few(found)):
            yield code.replace(site, text, 0.03 / (1 + rank)), WRONG_VALUE


def _flipped_at(visit: int) -> Choice:
    return lambda count, truth: truth is False if count == visit else truth


def _always(truth: bool) -> Choice:
    return lambda count, _: truth


def _alters(node: ast.AST) -> bool:
    return any(map(changed_in_place, nodes_in(node)))


def _tests(code: Code) -> list[ast.AST]:
    """Those that a failing run came to, and the steps in a loop that could be given one."""
    tests = [one.test for one in code.all(ast.If | ast.IfExp)]
    tests += [test for one in code.nodes if isinstance(one, ast.comprehension) for test in one.ifs]
    steps = [
        one
        for one in code.all(ast.Expr | ast.Assign | ast.AugAssign)
        if code.loops(one) and not calls(one.value, "print")
        if len(code.block(one)) > 1 or not isinstance(code.parent(one), ast.If)
    ]
    sites = [*(test for test in tests if not _alters(test)), *reversed(steps)]
    return [site for site in sites if code.ran(site)][:MOST_SITES]


def _returns(code: Code, answer: str) -> list[ast.expr]:
    own = [one for one in code.all(ast.Return) if getattr(code.function(one), "name", "") == answer]
    return [one.value for one in own if one.value and code.ran(one) and not _alters(one)]


def _with_test(site: ast.AST, test: str, code: Code, odds: float) -> Change:
    if not isinstance(site, ast.stmt):
        return code.replace(site, test, odds)
    inner = code.moved([site], code.margin(site) + code.indent)
    return code.rewrite(site, site, f"{code.margin(site)}if {test}:\n{inner}", odds)


def _tests_that_fit(
    right: list[Scene],
    failures: list[_Failure],
    concerned: Sequence[Any],
    site: ast.AST,
    code: Code,
) -> list[str]:
    """A test that is joined to the old one has a say only where that gave a `concerned` value."""
    visited = [(-1, 0, scene) for scene in right]
    visited += [(n, *visit) for n, one in enumerate(failures) for visit in enumerate(one.scenes)]
    visited = [one for one in visited if one[2].values[0] in concerned]
    saving = [
        n for n, (run, visit, _) in enumerate(visited) if run >= 0 and visit in failures[run].flips
    ]
    if not saving:
        return []
    scenes = [scene for *_, scene in visited]
    was = [scene.values[0] is not False for scene in scenes]
    steady, fits = sum(run < 0 for run, *_ in visited), []
    for text, truths in _comparisons(_terms(scenes, site, code), was[:steady]):
        firsts: dict[int, int] = {}
        for (run, visit, _), old, new in zip(visited, was, truths, strict=True):
            if old != new:
                firsts.setdefault(run, visit)
        tried = [(n, one.flips) for n, one in enumerate(failures) if one.flips]
        if saved := sum(firsts.get(n) in flips for n, flips in tried):
            strange = len(set(tokens_of(text)) & set(code.variables(site)) - names_in(site))
            fits.append(((-saved, -len(firsts), len(tokens_of(text)) + 2 * strange), text, truths))
    distinct = {tuple(truths): text for _, text, truths in sorted(fits, reverse=True)}
    best = sorted((rank, text) for rank, text, truths in fits if distinct[tuple(truths)] == text)
    return [text for _, text in best[:MOST_FOUND]]


def _comparisons(terms: list[Term], begun: list[bool]) -> Iterator[tuple[str, list[bool]]]:
    """Each comparison of two terms whose truths, scene by scene, begin as given."""
    kinds = [kind_of(term.values[0]) for term in terms]
    for (first, left), (second, right) in permutations(enumerate(terms), 2):
        signs: dict[str, Any] = {}
        if kinds[first] == kinds[second] and kinds[first] in ("number", "text"):
            signs = _COMPARISONS if first < second else {"<": operator.lt, "<=": operator.le}
        if right.text.isidentifier() and kinds[second] in ("list", "tuple", "text", "dict", "set"):
            signs = signs | _MEMBERSHIP
        for sign, compare in signs.items():
            try:
                if all(map(operator.eq, map(compare, left.values, right.values), begun)):
                    yield (
                        _compared(left.text, sign, right.text),
                        [*map(compare, left.values, right.values)],
                    )
            except TypeError:
                continue


def _compared(left: str, sign: str, right: str) -> str:
    """A fixed number stands on the right."""
    if left.isdigit() and "in" not in sign:
        return f"{right} {sign.replace('<', '>')} {left}"
    return f"{left} {sign} {right}"


def _terms(scenes: list[Scene], site: ast.AST, code: Code, stretches: bool = False) -> list[Term]:
    """The plainest that have a value in every scene, no two of which always agree."""
    first = scenes[0].variables
    numbers = [name for name, value in first.items() if type(value) is int]
    wholes = [name for name, value in first.items() if isinstance(value, list | tuple | str)]
    written = [
        one
        for one in code.all(
            ast.Subscript | ast.BinOp | ast.Call | ast.Constant, code.function(site)
        )
        if _is_pure(one)
    ]
    texts = ["0", "1", *first, *(f"len({one})" for one in wholes), *map(code.atom, written)]
    texts += [f"{whole}[{place}]" for whole in wholes for place in [*numbers, 0, -1, 1]]
    if stretches:
        texts += [
            f"{whole}[{way.format(n)}]"
            for whole in wholes
            for n in [*numbers, 1]
            for way in ("{}:", ":{}")
        ]
        texts += [f"{name}({whole})" for whole in wholes for name in ("sum", "min", "max")]
        texts += [f"{whole}[::-1]" for whole in wholes]
    else:
        texts += [f"{whole}.count({one})" for whole, one in product(wholes, first) if whole != one]
        texts += [f"{one} {sign} 1" for one in numbers for sign in "+-"]
        texts += [f"{whole}[{one} {sign} 1]" for whole, one, sign in product(wholes, numbers, "+-")]
    terms: dict[str, Term] = {}
    for text in dict.fromkeys(texts):
        try:
            values = [
                eval(_compiled(text), {"__builtins__": _PURE}, one.variables) for one in scenes
            ]
        except Exception:  # it has no value there
            continue
        terms.setdefault(repr(values), Term(text, values))
        if len(terms) == MOST_TERMS:
            break
    return list(terms.values())


def _is_pure(node: ast.AST) -> bool:
    """Whether it is safe to work out on small, plain values, with no guard."""
    safe = ast.Name | ast.Subscript | ast.Slice | ast.BinOp | ast.UnaryOp | ast.Load
    safe |= ast.Add | ast.Sub | ast.FloorDiv | ast.USub
    return all(
        isinstance(one, safe)
        or (isinstance(one, ast.Constant) and len(repr(one.value)) < 15)
        or (calls(one, *_PURE) and isinstance(one.func, ast.Name))
        for one in nodes_in(node)
    )


@lru_cache(maxsize=1024)
def _compiled(text: str) -> CodeType:
    return compile(text, "<a term>", "eval")


def _values_that_fit(own: list[Term], others: list[Term], wanted: list[Any]) -> Iterator[str]:
    """One term, then two, with the learner's own value in them before those without."""
    terms = [*own, *others]
    yield from (term.text for term in others if _gives(lambda one: one, [term], wanted))
    kind = kind_of(wanted[0])
    if kind == "truth":
        tests = [Term(*test) for test in _comparisons(others, [])]
        yield from (test.text for test in tests if test.values == wanted)
        for (way, join), mine, test in product(_CONNECTIVES.items(), own[:1], tests):
            yield from (
                [way.format(mine.text, test.text)] if _gives(join, [mine, test], wanted) else []
            )
        return
    if kind == "number":
        terms = [term for term in terms if all(kind_of(one) == kind for one in term.values)]
    for pair in sorted(
        product(terms, repeat=2), key=lambda pair: pair[0] not in own and pair[1] not in own
    ):
        for way, join in (_SUMS if kind == "number" else _JOINS).items():
            if _gives(join, pair, wanted):
                yield way.format(pair[0].text, pair[1].text)
    alike = [term for term in others if kind_of(term.values[0]) == kind]
    for three in product(own[:1], alike, alike):
        if _gives(lambda first, second, third: first + second + third, three, wanted):
            yield " + ".join(term.text for term in three)


def _gives(join: Any, terms: Sequence[Term], wanted: list[Any]) -> bool:
    try:
        return all(map(same, map(join, *(term.values for term in terms)), wanted))
    except (TypeError, ArithmeticError):
        return False


def _first_few(texts: Iterator[str]) -> list[str]:
    return [text for _, text in zip(range(MOST_FOUND), texts, strict=False)]
