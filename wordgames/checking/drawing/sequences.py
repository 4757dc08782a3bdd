"""Draw scripts for a class, or for a function that returns a function."""

import ast
import dataclasses
import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from types import FunctionType
from typing import Any

from wordgames.checking.behaviour import LINES, RAISED, RETURNED, YIELDED, Behaviour, watch
from wordgames.checking.compare import Args
from wordgames.checking.drawing.arguments import Arguments, arguments_like, parameters_of
from wordgames.checking.drawing.clues import Clues
from wordgames.checking.drawing.examples import docstrings_of
from wordgames.checking.drawing.hints import UNKNOWN, hint_of
from wordgames.checking.drawing.shapes import Draw, Reach, ValueShape
from wordgames.checking.plain_values import Instance, attributes_of
from wordgames.checking.recipes import Builder
from wordgames.checking.scripts import MAKE, OPERATORS, SPECIAL, Script, Use, Variable
from wordgames.measure.budget import Budget
from wordgames.measure.memory import Memory
from wordgames.measure.runner import Runner
from wordgames.measure.source import is_learners_class

Run = Callable[[Args], Behaviour | None]  # what the reference does; None if it fails by accident
VARIABLES = "abcdefgh"
FUNCTION_NAMES = "fghijklm"


@dataclass
class Action:
    name: str
    arguments: Arguments
    takes_another: bool = False  # as its first argument
    makes_another: bool = False
    only_reads: bool = False


class Sequences:
    shapes: Sequence[ValueShape] = ()  # of whole arguments, of which a script is the only one

    def __init__(
        self,
        reference: Any,
        name: str,
        examples: Sequence[Script],
        generate: Callable[[Random, int], Args] | None,
        clues: Clues,
        run: Run,
    ) -> None:
        self.reference, self.name, self.generate = reference, name, generate
        self.clues, self.run = clues, run
        self.is_a_class = inspect.isclass(reference)
        self.names = VARIABLES if self.is_a_class else FUNCTION_NAMES
        self.examples = examples
        self._worked = list(self._examples_that_worked())
        self.making = self._action(MAKE, reference)
        self._opening = [self._first_that_works()]
        self.actions = [self._action(action, one) for action, one in self._methods()]
        self.actions += [Action(f".{one}", Arguments([], [0])) for one in self._attributes()]
        self._learn()

    def _first_that_works(self) -> Use:
        draws = (Draw(Random(n), 4) for n in range(30))
        uses = (self._make(draw, self.names[0]) for draw in draws)
        chosen = [replace(script.lines[0], sets=self.names[0]) for script in self.examples]
        for use in (*chosen, *uses):
            if self._last_result([use]) is not None:
                return use
        raise ValueError(f"No call of {self.name} worked. Give it type hints, or an example.")

    def _made(self) -> Any:
        args = Builder(self.reference).copy(self._opening[0].args)
        runner = Runner(self.reference)
        try:
            return runner.run(args, Budget()).value
        finally:
            runner.memory.restore()

    def _methods(self) -> Iterator[tuple[str, Any]]:
        thing = self._made()
        if not self.is_a_class:
            yield "__call__", thing
            return
        for name, member in self._members().items():
            is_wanted = not name.startswith("_") or name in SPECIAL or name == "__call__"
            if is_wanted and isinstance(member, FunctionType | staticmethod | classmethod):
                yield name, getattr(thing, name)
            elif is_wanted and isinstance(member, property) and member.fset:
                yield f".{name}=", member.fset.__get__(thing)

    def _members(self) -> dict[str, Any]:
        own = [kind for kind in self.reference.__mro__[::-1] if is_learners_class(kind)]
        return {name: member for kind in own for name, member in vars(kind).items()}

    def _attributes(self) -> list[str]:
        """How an object keeps its data is the student's choice, unless the exercise names it."""
        if not self.is_a_class:
            return []
        members, prose = self._members(), "\n".join(docstrings_of(self.reference))
        named = [name for name, one in members.items() if isinstance(one, property)]
        if dataclasses.is_dataclass(self.reference):
            named += [field.name for field in dataclasses.fields(self.reference)]
        named += [
            use.action[1:] for script in self.examples for use in script if use.action[:1] == "."
        ]
        stored = list(attributes_of(self._made()))
        said = r"\.{0}\b|`{0}`|[Aa]ttributes?\b(?:[^.]|\n)*\b{0}\b|\b{0} attribute"
        named += [name for name in stored if re.search(said.format(name), prose)]
        if not named and not self._has_a_query():
            named = stored
        return [
            name
            for name in dict.fromkeys(named)
            if name in stored or name in members
            if name[0] != "_"
        ]

    def _has_a_query(self) -> bool:
        gives = (ast.Return, ast.Yield, ast.YieldFrom)
        nodes = [node for node in self.clues.nodes if isinstance(node, gives) and node.value]
        return bool(nodes) or self.clues.calls("print") or not self.clues.nodes

    def _action(self, name: str, function: Any) -> Action:
        examples = [use.args for use in self._worked if use.action == name]
        parameters = parameters_of(function, max(map(len, examples), default=0))
        takes_another = name != MAKE and self._is_another(name, function, parameters, examples)
        if takes_another:
            parameters = parameters[1:]
            examples = [args[1:] for args in examples if type(args[0]) is Variable]
        elif any(type(arg) is Variable for args in examples for arg in args):
            examples = [args for args in examples if Variable not in map(type, args)]
        if name == MAKE and self.generate:
            return Action(name, Arguments([], [0]))
        examples = examples or self._examples_by_name(parameters)

        def result(args: Args) -> Any:
            if name == MAKE:
                return self._last_result([Use(self.name, MAKE, args, self.names[0])])
            first = Variable(self.names[0])
            use = Use(first.name, name, (first, *args) if takes_another else args)
            return self._last_result([*self._opening, use])

        arguments = arguments_like(function, parameters, examples, self.clues, result)
        return Action(name, arguments, takes_another)

    def _examples_that_worked(self) -> Iterator[Use]:
        for script in self.examples:
            seen = self.run((script,))
            for use, one in zip(script, seen.parts[LINES] if seen else (), strict=False):
                if RAISED not in one.parts:
                    yield use

    def _examples_by_name(self, parameters: list[inspect.Parameter]) -> list[Args]:
        """`withdraw(amount)` has no example, but `deposit(amount)` may."""
        known: dict[str, list[Any]] = {}
        for use in self._worked:
            if use.action == MAKE:
                others = parameters_of(self.reference)
            else:
                method = getattr(self.reference, use.action, None)
                others = parameters_of(method)[1:] if type(method) is FunctionType else []
            for parameter, value in zip(others, use.args, strict=False):
                known.setdefault(parameter.name, []).append(value)
        columns = [known.get(one.name, []) for one in parameters if one.default is UNKNOWN]
        return [args for args in zip(*columns, strict=False) if Variable not in map(type, args)]

    def _is_another(
        self, name: str, function: Any, parameters: list[inspect.Parameter], examples: list[Args]
    ) -> bool:
        if not parameters or not self.is_a_class:
            return False
        if any(examples):
            return any(type(args[0]) is Variable for args in examples if args)
        hint = hint_of(parameters[0].annotation, self.reference)
        if hint is self.reference or getattr(hint, "_name", "") == "Self":
            return True
        is_a_sign = name.strip("_") in OPERATORS and name not in (
            "__mul__",
            "__truediv__",
            "__pow__",
        )
        return hint in (UNKNOWN, object, Any) and (is_a_sign or parameters[0].name == "other")

    def _last_result(self, uses: Sequence[Use]) -> Any:
        seen = self.run((Script(tuple(uses)),))
        if seen is None or len(seen.parts[LINES]) < len(uses):
            return None
        parts = seen.parts[LINES][-1].parts
        return None if RAISED in parts else [parts, *uses[-1].args]

    def _learn(self) -> None:
        """Which actions make another object, and which leave every object as it was."""
        changing, by_name = set(), {action.name: action for action in self.actions}
        drawn = [self.draw(Draw(Random(n), 8))[0] for n in range(60 if self.actions else 0)]
        for script in (*self.examples, *drawn):
            seen = self.run((script,))
            for use, one in zip(script, seen.parts[LINES] if seen else (), strict=False):
                result = one.parts.get(RETURNED)
                if use.action in by_name and result == Instance(self._own_name, {}):
                    by_name[use.action].makes_another = True
                if YIELDED not in one.parts and RAISED not in one.parts and result is None:
                    changing.add(use.action)
            changing |= self._changing_in(script)
        for action in self.actions:
            action.only_reads = action.name not in changing and not action.makes_another

    @property
    def _own_name(self) -> str:
        return self.name if self.is_a_class else "function"

    def _changing_in(self, script: Script) -> set[str]:
        changing, runner = set(), Runner(self.reference)

        def each_line() -> None:
            variables: dict[str, Any] = {}
            for use in script:
                before = Memory(list(variables.values()))
                watch(use.run, (self.reference, variables))
                if before.changed():
                    changing.add(use.action)

        runner.run((), Budget.of(20_000), through=each_line)
        runner.memory.restore()
        return changing

    def marked(self, script: Script) -> Script:
        """An example, in the form of a drawn script, and with a look at how it ends."""
        reads = {action.name for action in self.actions if action.only_reads}
        uses = [replace(use, only_reads=use.action in reads) for use in script]
        return Script((*uses, *self._looks(uses[0].sets)))

    def parts_of(self, script: Script) -> Iterator[Script]:
        """Each action by itself, so that a sealed script can be cut down to it."""
        first = script.lines[0]
        for use in script.lines[1:]:
            alone = Script((first, use, *self._looks(use.sets or first.sets)))
            if use.action != MAKE and not use.only_reads and alone.is_whole:
                yield alone

    def _looks(self, variable: str) -> list[Use]:
        plain = [one for one in self.actions if one.only_reads and not one.takes_another]
        return [
            Use(variable, one.name, only_reads=True)
            for one in plain
            if not any(one.arguments.counts)
        ]

    def _make(self, draw: Draw, variable: str) -> Use:
        if self.generate:
            return Use(self.name, MAKE, self.generate(draw.random, draw.size), variable)
        return Use(self.name, MAKE, self.making.arguments.draw(draw), variable)

    def draw(self, draw: Draw) -> Args:
        """The first few are as short as can be, since a sealed script can hardly be cut down."""
        random, small = draw.random, replace(draw, size=(draw.size + 1) // 2)
        usual = replace(small, reach=Reach.USUAL)
        uses = [self._make(small if draw.chance(0.5) else usual, self.names[0])]
        changing = [one for one in self.actions if not one.only_reads] or self.actions
        favourite = random.choice(changing or [self.making])
        for _ in range(random.randint(draw.size // 2, draw.size) if self.actions else 0):
            action = (
                favourite
                if draw.chance(0.3)
                else random.choice(random.choice([changing, self.actions]))
            )
            made = [use.sets for use in uses if use.sets]
            # A second object shows whether two of them share what each should have to itself.
            wants_two = action.takes_another or draw.chance(0.1)
            if len(made) == 1 and wants_two:
                twin = replace(uses[0], sets=self.names[1])
                uses.append(twin if draw.chance(0.3) else self._make(usual, self.names[1]))
                made.append(self.names[1])
            uses.append(self._use(action, small if draw.chance(0.5) else usual, uses, made))
            if draw.chance(0.3) and (looks := self._looks(uses[-1].sets or uses[-1].target)):
                uses.append(random.choice(looks))
        for variable in [use.sets for use in uses if use.sets][-2:]:
            uses += [look for look in self._looks(variable) if look != uses[-1]]
        return (Script(tuple(uses)),)

    def _use(self, action: Action, draw: Draw, uses: list[Use], made: list[str]) -> Use:
        random, args = draw.random, list(action.arguments.draw(draw))
        earlier = [arg for use in uses for arg in use.args]
        for place, shape in enumerate(action.arguments.shapes[: len(args)]):
            alike = [one for one in earlier if type(one) is type(args[place]) and shape.fits(one)]
            if alike and draw.chance(0.45):  # so that what was put in is also asked for
                args[place] = random.choice(alike)
        target = random.choice(made)
        if action.takes_another:
            args.insert(0, Variable(random.choice([one for one in made if one != target] or made)))
        sets = self.names[len(made)] if action.makes_another and len(made) < len(self.names) else ""
        return Use(target, action.name, tuple(args), sets, action.only_reads)

    def fits(self, args: Args) -> bool:
        actions = {one.name: one for one in (self.making, *self.actions)}
        for use in args[0]:
            action = actions.get(use.action)
            if action is None or (use.action == MAKE and self.generate):
                continue
            if not action.arguments.fits(use.args[1:] if action.takes_another else use.args):
                return False
        return bool(args[0].is_whole)

    def go_together(self, args: Args) -> bool:
        return True
