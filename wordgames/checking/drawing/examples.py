"""Find the calls that an author's own tests make, by running those tests and listening in."""

import ast
import doctest
import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial, wraps
from itertools import count, islice
from types import FunctionType
from typing import Any

from wordgames.checking.behaviour import ARGUMENTS, PRINTED, RETURNED, YIELDED, Judged, watch
from wordgames.checking.compare import Args, holds, same
from wordgames.checking.drawing import prose
from wordgames.checking.drawing.writing import Unwritable, written
from wordgames.checking.error_messages import describe
from wordgames.checking.plain_values import plain
from wordgames.checking.scripts import MAKE, SPECIAL, Script, Use, Variable
from wordgames.measure import sandbox, source
from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.instrument import guarded_statement
from wordgames.measure.memory import Memory
from wordgames.measure.quiet import captured
from wordgames.measure.runner import Runner
from wordgames.phrases import brief

BUDGET = Budget(steps=2_000_000, depth=4_000, seconds=5)
MOST_EXAMPLES, LONGEST_SCRIPT = 60, 40
LENIENT = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
_files = count(1)


class Tested(tuple[Any, ...]):
    """An input from a test that passed, so an error that the reference raises on it is meant."""


class Listener:
    """Notes each call of one function or class that comes from outside it."""

    def __init__(self, reference: Any) -> None:
        self.reference = reference
        self.calls: list[Args] = []
        self.scripts: list[list[Use]] = []
        self._variables: dict[int, tuple[Any, str]] = {}  # each object by its id, and its name
        self._is_inside = self._is_listening = False

    def examples(self) -> list[Args]:
        scripts = [Script(tuple(uses[:LONGEST_SCRIPT])) for uses in self.scripts]
        found = [(one,) for one in scripts if one.is_whole] or self.calls
        distinct = {repr(args): args for args in found}.values()
        return [Tested(args) for args in islice(distinct, MOST_EXAMPLES)]

    def next_test(self) -> None:
        self._variables = {}

    @contextmanager
    def undone_unless(self, went_well: Callable[[], bool]) -> Iterator[None]:
        calls, scripts = len(self.calls), [list(uses) for uses in self.scripts]
        yield
        if not went_well():
            self.calls, self.scripts, self._variables = self.calls[:calls], scripts, {}

    @contextmanager
    def listening(self, names: dict[str, Any], name: str) -> Iterator[None]:
        """To whatever goes by that name among these."""
        reference = self.reference
        if not inspect.isclass(reference):
            names[name] = self._listened_to(reference, names, name)
            try:
                yield
            finally:
                names[name] = reference
            return
        if self._is_listening:  # to a class that goes by a name in another file too
            yield
            return
        own, self._is_listening = dict(vars(reference)), True
        methods = {n: m for n, m in inspect.getmembers(reference) if type(m) is FunctionType}
        with ExitStack() as stack:
            for action, method in methods.items():
                is_public = action in (*SPECIAL, "__init__", "__call__") or action[0] != "_"
                if is_public and not isinstance(
                    inspect.getattr_static(reference, action), staticmethod
                ):
                    setattr(reference, action, self._method(action, method))
                    if action in own:
                        stack.callback(setattr, reference, action, own[action])
                    else:
                        stack.callback(delattr, reference, action)
            yield

    def _listened_to(self, function: Any, names: dict[str, Any], name: str) -> Any:
        @wraps(function)
        def listener(*args: Any, **options: Any) -> Any:
            if self._is_inside:
                return function(*args, **options)
            given = self._positional(function, args, options)
            if given is not None:
                self.calls.append(given)
            names[name] = function  # so that its recursion is no deeper than usual
            try:
                result = self._unheard(function, args, options)
            finally:
                names[name] = listener
            if type(result) is not FunctionType or given is None:
                return result
            made = self._listened_to_result(result)
            self._note(Use(name, MAKE, given), made)
            return made

        return listener

    def _listened_to_result(self, function: FunctionType) -> Any:
        def listener(*args: Any, **options: Any) -> Any:
            given = self._positional(function, args, options)
            if given is not None and id(listener) in self._variables and not self._is_inside:
                self._note(Use(self._variables[id(listener)][1], "__call__", given))
            return function(*args, **options)

        return listener

    def _method(self, action: str, method: FunctionType) -> Any:
        @wraps(method)
        def listener(thing: Any, *args: Any, **options: Any) -> Any:
            if self._is_inside:
                return method(thing, *args, **options)
            given = self._positional(method.__get__(thing), args, options)
            if given is not None and action == "__init__":
                self._note(Use(self.reference.__name__, MAKE, given), thing)
            elif given is not None and id(thing) in self._variables:
                self._note(Use(self._variables[id(thing)][1], action, given))
            return self._unheard(method, (thing, *args), options)

        return listener

    def _unheard(self, function: Any, args: Args, options: dict[str, Any]) -> Any:
        was_inside, self._is_inside = self._is_inside, True
        try:
            return function(*args, **options)
        finally:
            self._is_inside = was_inside

    def _note(self, use: Use, made: Any = None) -> None:
        if made is not None:
            if not self._variables or len(self._variables) >= 3:
                self.scripts.append([])
                self._variables = {}
            self._variables[id(made)] = made, "abc"[len(self._variables)]
            use = Use(use.target, use.action, use.args, self._variables[id(made)][1])
        self.scripts[-1].append(use)

    def _positional(self, function: Any, args: Args, options: dict[str, Any]) -> Args | None:
        """None if the call cannot be written with its arguments in a row."""
        with suppress(TypeError, ValueError, Unwritable):
            if options:
                bound = inspect.signature(function).bind(*args, **options)
                last = list(bound.arguments)[-1]
                bound.apply_defaults()
                if last in bound.kwargs or any(name in bound.kwargs for name in options):
                    return None
                args = bound.args[: list(bound.arguments).index(last) + 1]
            return tuple(map(self._argument, args))
        return None

    def _argument(self, value: Any) -> Any:
        if id(value) in self._variables:
            return Variable(self._variables[id(value)][1])
        return self._unheard(written, (value,), {})


class Tests:
    """Runs an author's tests, each within a budget and where it can change no file."""

    def __init__(self, listeners: list[Listener]) -> None:
        self.listeners = listeners
        self._runner = Runner(exec, Memory([one.reference for one in listeners]))

    def run(self, test: Callable[[], Any], is_expected: Callable[[Outcome], bool]) -> Outcome:
        """The calls that it makes are kept only if it ends as expected."""
        with ExitStack() as stack, sandbox.entered():
            for listener in self.listeners:
                stack.enter_context(listener.undone_unless(lambda: is_expected(outcome)))
            outcome = self._runner.run((), BUDGET, through=test)
        return outcome

    def next_test(self) -> None:
        for listener in self.listeners:
            listener.next_test()

    def finish(self) -> None:
        self._runner.memory.restore(whole=True)

    def run_docstring(self, text: str, names: dict[str, Any]) -> None:
        """Raises ValueError if one of its examples is false."""
        self.next_test()
        try:
            examples = doctest.DocTestParser().get_examples(text)
        except ValueError:  # its indentation is uneven
            examples = []
        for example in examples:
            if not example.options.get(doctest.SKIP):
                self._run_example(example, names)
        for listener in self.listeners:
            function, heard = listener.reference, len(listener.calls)
            name = getattr(function, "__name__", "?")
            if not any(name in example.source for example in examples):
                for call in prose.calls_in(text, name):
                    self._run_example(doctest.Example(call, ""), names)
                is_its_own = text == function.__doc__ and not inspect.isclass(function)
                if is_its_own and len(listener.calls) == heard:
                    for claim in prose.claims_in(text, _needed_by(function)):
                        self._run_claim(names.get(name, function), *claim)

    def _run_claim(self, function: Any, args: Args, results: Sequence[Any]) -> None:
        """Values in the prose are an example only if the function gives what is said of them."""

        def is_borne_out(outcome: Outcome) -> bool:
            seen = outcome.value.parts if outcome.value else {}
            done = [seen[part] for part in (RETURNED, YIELDED) if part in seen]
            done += [one for one in seen.get(ARGUMENTS, ()) if one not in args]
            printed = seen.get(PRINTED) and seen[PRINTED] in map(str, results)
            agree = Judged(any_order=True).agree  # as the order may be a set's
            return bool(printed) or any(agree(one, said, None) for one in done for said in results)

        self.run(partial(watch, function, plain(args)), is_borne_out)

    def _run_example(self, example: doctest.Example, names: dict[str, Any]) -> None:
        file = f"<example {next(_files)}>"
        source.remember(file, example.source)
        try:
            statements = ast.parse(example.source).body
        except source.UNREADABLE:
            return

        def test() -> tuple[str, Any]:
            value = None
            with captured() as output:
                for statement in statements:
                    if isinstance(statement, ast.Expr):
                        value = eval(compile(ast.Expression(statement.value), file, "eval"), names)
                        names["_"] = value
                    else:
                        exec(guarded_statement(statement, file), names)
            return output.getvalue() + ("" if value is None else f"{value!r}\n"), value

        def is_expected(outcome: Outcome) -> bool:
            if outcome.error and example.exc_msg:
                return type(outcome.error).__name__ in example.exc_msg
            return not outcome.error and not outcome.stopped

        outcome = self.run(test, is_expected)
        if outcome.stopped or outcome.refused or not example.want:
            return
        if outcome.error:
            is_in_the_reference = any(line.code.co_filename != file for line in outcome.stack)
            if is_in_the_reference and not is_expected(outcome):
                _refuse(example, describe(outcome.error))
        elif example.exc_msg or not _says_the_same(example.want, *outcome.value):
            _refuse(example, outcome.value[0] or "nothing")


def _needed_by(function: Any) -> int:
    with suppress(TypeError, ValueError):
        return sum(
            one.default is one.empty for one in inspect.signature(function).parameters.values()
        )
    return 1


def _says_the_same(wanted: str, shown: str, value: Any) -> bool:
    with suppress(*source.UNREADABLE, TypeError):
        if holds(same, value, ast.literal_eval(wanted.strip())):
            return True
    # Prose that follows with no blank line between is read as part of what is wanted.
    lines = wanted.splitlines(keepends=True)[: max(1, shown.count("\n"))]
    check = doctest.OutputChecker().check_output
    return check(wanted, shown, LENIENT) or check("".join(lines), shown, LENIENT)


def _refuse(example: doctest.Example, found: str) -> None:
    wanted = brief((example.exc_msg or example.want).strip(), 120)
    raise ValueError(
        f"Its docstring says that {example.source.strip()} gives {wanted}, but it gives "
        f"{brief(found.strip(), 120)}. Mend the one that is wrong."
    )


def docstrings_of(reference: Any) -> list[str]:
    members = vars(reference).values() if inspect.isclass(reference) else ()
    own = [one for one in members if isinstance(one, FunctionType | property | staticmethod)]
    return [text for one in (reference, *own) if isinstance(text := one.__doc__, str)]


def documented_examples(reference: Any, names: dict[str, Any]) -> list[Args]:
    """`names` are the global names that its docstrings may use."""
    listener, name = Listener(reference), getattr(reference, "__name__", "")
    tests, names = Tests([listener]), names | {name: reference}
    try:
        with listener.listening(names, name):
            for text in docstrings_of(reference):
                tests.run_docstring(text, names)
    finally:
        tests.finish()
    return listener.examples()
