"""What a call does: what it returns, yields, prints, raises, and leaves in its arguments.

Where only a returned value is judged, a right result is just that value. Otherwise it is a
`Behaviour` with the parts that are judged, and an answer's call is cut down to those same parts.
"""

import functools
import opcode
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from wordgames.checking.compare import Args, holds, same
from wordgames.checking.plain_values import Instance, described, reduced
from wordgames.checking.recipes import Builder
from wordgames.checking.scripts import MAKE, Script, script_in
from wordgames.measure.quiet import captured

RETURNED, YIELDED, PRINTED, RAISED = "returned", "yielded", "printed", "raised"
ARGUMENTS = "arguments"  # as they are afterwards
LINES = "lines"  # the result of each line of a script
MOST_YIELDED = 100  # since a generator may have no end


@dataclass(frozen=True, eq=False)
class Behaviour:
    parts: dict[str, Any]
    error: Exception | None = field(default=None, repr=False)  # that was raised, and not wanted
    whole: "Behaviour | None" = field(default=None, repr=False)  # that it was cut down from

    def __eq__(self, right: object) -> bool:
        if not isinstance(right, Behaviour) or self.parts.keys() != right.parts.keys():
            return False
        return all(same(self.parts[name], value) for name, value in right.parts.items())


def parts_of(result: Any) -> dict[str, Any]:
    return result.parts if isinstance(result, Behaviour) else {RETURNED: result}


def result_of(parts: dict[str, Any], whole: Behaviour | None = None) -> Any:
    return parts[RETURNED] if parts.keys() == {RETURNED} else Behaviour(parts, whole=whole)


class Judged(NamedTuple):
    """What an exercise is about. It is seen from the reference, and no author sets it."""

    returns: bool = True  # or yields
    yields: bool = False
    prints: bool = False
    raises: bool = False
    changes: bool = False  # its arguments, as an answer must too
    may_change: bool = False  # as an answer may, but need not
    takes_objects: bool = False
    any_order: bool = False
    scripted: bool = False  # its inputs are scripts

    @property
    def is_only_the_value(self) -> bool:
        more = self.yields, self.prints, self.raises, self.changes, self.takes_objects
        return not (self.scripted or any(more))

    def cut_down(self, seen: Behaviour) -> Any:
        """A right result, from all that the reference was seen to do."""
        if RAISED in seen.parts:
            return Behaviour({RAISED: seen.parts[RAISED][0]})
        wanted = {RETURNED: self.returns, PRINTED: self.prints, ARGUMENTS: self.changes}
        return result_of({name: one for name, one in seen.parts.items() if wanted.get(name, True)})

    def agree(self, got: Any, expected: Any, accept: Callable[[Any, Any], Any] | None) -> bool:
        """`accept` judges what is returned or yielded; failing that, what is printed or changed."""
        if accept is None and not self.any_order:
            return holds(same, got, expected)
        mine, right = dict(parts_of(got)), dict(parts_of(expected))
        chief = next((n for n in (RETURNED, YIELDED, PRINTED, ARGUMENTS) if n in right), None)
        loosely = _same_lines if chief == PRINTED else _same_in_any_order
        if chief in mine and holds(accept or loosely, mine[chief], right[chief]):
            del mine[chief], right[chief]
        elif chief:
            return False
        return holds(same, Behaviour(mine), Behaviour(right))


def _same_lines(got: str, expected: str) -> bool:
    return sorted(got.split("\n")) == sorted(expected.split("\n"))


def _same_in_any_order(got: Any, expected: Any) -> bool:
    """Of the outermost list whose items are all of one kind.

    >>> _same_in_any_order([2, [5, 1]], [2, [1, 5]]), _same_in_any_order([[2, 1]], [[1, 2]])
    (True, False)
    """
    if isinstance(expected, dict) and isinstance(got, dict) and got.keys() == expected.keys():
        return all(_same_in_any_order(got[key], expected[key]) for key in expected)
    if not isinstance(expected, list | tuple) or not isinstance(got, list | tuple):
        return same(got, expected)
    if len(got) != len(expected):
        return False
    if len({type(item) for item in expected}) > 1:
        return all(map(_same_in_any_order, got, expected))
    left = list(got)
    for item in expected:
        place = next((n for n, one in enumerate(left) if same(one, item)), None)
        if place is None:
            return False
        del left[place]
    return True


def watch(function: Callable[..., Any], args: Args, drain: bool = True) -> Behaviour:
    """Inside a run: all that the call does. With `drain`, an iterator that it returns is read."""
    if script := script_in(args):
        return _watch_lines(function, script)
    error = None
    with captured() as output:
        try:
            value = function(*args)
            parts = {RETURNED: value}
            if drain and isinstance(value, Iterator):
                parts = {YIELDED: list(islice(value, MOST_YIELDED))}
        except (RecursionError, MemoryError):  # which end the run
            raise
        except Exception as problem:
            error, parts = problem, {RAISED: _names_of(problem)}
    return Behaviour(parts | {PRINTED: _tidied(output.getvalue()), ARGUMENTS: args}, error)


def _tidied(text: str) -> str:
    """Nobody can see a space at the end of a line, or a blank line after the last."""
    return "\n".join(line.rstrip() for line in text.rstrip().split("\n"))


def _names_of(error: Exception) -> list[str]:
    """Its class and those above. Any crash is an Exception, so that counts only if it is meant."""
    names = [kind.__name__ for kind in type(error).__mro__[:-2]]
    return names if is_deliberate(error) else names[:-1] or names


def is_deliberate(error: BaseException) -> bool:
    """Whether a `raise` or an `assert` made it, in the code that was called."""
    step = error.__traceback__
    while step and step.tb_next:
        step = step.tb_next
    if step is None or step.tb_lasti < 0:
        return False
    return opcode.opname[step.tb_frame.f_code.co_code[step.tb_lasti]] == "RAISE_VARARGS"


def _watch_lines(answer: Any, script: Script) -> Behaviour:
    variables: dict[str, Any] = {}
    seen = []
    for line in script:

        def run_line() -> Any:
            result = line.run(answer, variables)  # noqa: B023
            if isinstance(answer, type):
                is_own = isinstance(result, answer) and line.action != "__iter__"  # noqa: B023
            else:
                is_own = callable(result)
            # How it keeps its data is its own affair, so only later lines can judge it.
            return Instance(_own_name(answer, script), {}) if is_own else result

        step = watch(run_line, ())
        parts = {name: described(part) for name, part in step.parts.items() if name != ARGUMENTS}
        seen.append(Behaviour(parts, step.error))
        if step.error and (line.sets or line.action == MAKE):
            break
    return Behaviour({LINES: seen})


def _own_name(answer: Any, script: Script) -> str:
    return script.lines[0].target if isinstance(answer, type) else "function"


def like(seen: Any, expected: Any) -> Any:
    """The parts of an answer's behaviour that the right result has. A script ends where it errs."""
    found, wanted = parts_of(seen), parts_of(expected)
    if LINES in wanted:
        results = []
        for line, right in zip(found.get(LINES, ()), wanted[LINES], strict=False):
            results.append(got := like(line, right))
            if not holds(same, got, right):
                return Behaviour({LINES: results}, getattr(got, "error", None))
        return Behaviour({LINES: results})
    if RAISED in found:
        if wanted.get(RAISED) in found[RAISED]:
            return expected
        return Behaviour({RAISED: found[RAISED][0]}, seen.error)
    names = [name for name in wanted if name in found]
    if len(names) < len(wanted):  # it gave a value where it should yield or raise, or the reverse
        names += [name for name in (RETURNED, YIELDED) if name in found]
    parts = {name: reduced(found[name], wanted.get(name)) for name in names}
    return result_of(parts, seen if isinstance(seen, Behaviour) else None)


def observe(answer: Callable[..., Any], args: Args, judged: Judged) -> Behaviour:
    """Inside a run: as `watch`, with the objects among the arguments made for this answer."""
    given = Builder(answer).copy(args) if judged.takes_objects else args
    return watch(answer, given, judged.yields)


def driver(answer: Callable[..., Any], judged: Judged) -> Callable[..., Any]:
    """What sets all of the answer's code going, given an input. It is for recording a run."""
    if judged.scripted:
        return functools.partial(try_out, answer)
    if not judged.yields and not judged.takes_objects:
        return answer

    @functools.wraps(answer)
    def drive(*args: Any) -> Any:
        value = answer(*Builder(answer).copy(args))
        return list(islice(value, MOST_YIELDED)) if isinstance(value, Iterator) else value

    return drive


def try_out(answer: Any, script: Script) -> Any:
    """What the last line gives. An error on an earlier line is taken to have been expected."""
    last = _watch_lines(answer, script).parts[LINES][-1]
    if last.error:
        raise last.error
    return last.parts.get(YIELDED, last.parts.get(RETURNED))
