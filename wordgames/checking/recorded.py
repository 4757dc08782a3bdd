"""Stand in for a reference that is somewhere else, with a record of what it did."""

import inspect
import json
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

from wordgames.checking.behaviour import LINES, RETURNED, Behaviour, Judged, parts_of
from wordgames.checking.compare import Args, holds, same
from wordgames.checking.plain_data import as_data, from_data, spelled
from wordgames.checking.plain_values import plain
from wordgames.checking.reference import Cost
from wordgames.checking.scripts import Script, script_in

Table = Sequence[tuple[Args, Any]]  # each input, with its result


class Recorded:
    """Knows the results for some inputs. It can `ask` for others, if there is anyone to ask.

    The first of the `tables` is for the usual `seed`, and the last for any other.
    """

    def __init__(
        self,
        tables: Callable[[], Sequence[Table]],
        parameters: Sequence[str] = (),
        judged: Judged = Judged(),  # noqa: B008
        most: Cost = Cost(),  # noqa: B008
        seed: int = 0,
        ask: Callable[..., Any] | None = None,
    ) -> None:
        self._read, self.judged, self._most, self._seed, self._ask = tables, judged, most, seed, ask
        self.supplied: Sequence[str] = ()  # the text of each helper that students are given
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
        self.__signature__ = inspect.Signature([inspect.Parameter(n, kind) for n in parameters])

    @classmethod
    def read(cls, text: str) -> "Recorded":
        """From what `as_text` wrote. Sealed handouts call this, so its form must stay readable."""
        data = json.loads(text)
        table = from_data(data["table"], trusted=True)
        judged = Judged(**data["judged"])
        recorded = cls(lambda: [table], data["parameters"], judged, Cost(*data["cost"]))
        recorded.supplied = data["supplied"]
        return recorded

    def giving(self, text: str) -> "Recorded":
        """A wrong version, with other results for the same inputs."""
        return self.with_results(lambda: from_data(json.loads(text), trusted=True))

    def with_results(self, results: Callable[[], Sequence[Any]]) -> "Recorded":
        return Recorded(lambda: [list(zip(self.cases(self._seed), results(), strict=True))])

    @cached_property
    def _tables(self) -> Sequence[Table]:
        return self._read()

    @cached_property
    def _by_id(self) -> dict[int, Any]:
        return {id(args): result for table in self._tables for args, result in table}

    @cached_property
    def _by_value(self) -> dict[str, Any]:
        known: dict[str, Any] = {}
        for args, result in (row for table in self._tables for row in table):
            if not (script := script_in(args)):
                known[spelled(args)] = result
            elif isinstance(result, Behaviour):
                lines = zip(_histories(script), result.parts.get(LINES, ()), strict=False)
                if not all(holds(same, line, known.setdefault(one, line)) for one, line in lines):
                    return {}  # a line that seemed only to read does more, so nothing can be cut
        return known

    def cases(self, seed: int) -> list[Args]:
        return [args for args, _ in self._tables[0 if seed == self._seed else -1]]

    def answer(self, args: Args) -> Any:
        if id(args) in self._by_id:
            return self._by_id[id(args)]
        if script := script_in(args):
            return Behaviour({LINES: [self._by_value[one] for one in _histories(script)]})
        if (question := spelled(args)) not in self._by_value:
            if self._ask is None:
                raise LookupError("This exercise has no recorded result for that input.")
            self._by_value[question] = self._ask(*args)
        return self._by_value[question]

    def __call__(self, *args: Any) -> Any:
        return plain(parts_of(self.answer(args))[RETURNED])

    def allows(self, args: Args) -> bool:
        """A script can be cut down wherever what is left of it is on record."""
        script = script_in(args)
        if script is None or not script.is_whole:
            return False
        return all(history in self._by_value for history in _histories(script))

    def cost(self, args: Args) -> Cost:
        """The most for any input, since the count for one might give its result away."""
        return self._most


def _histories(script: Script) -> Iterator[str]:
    """For each line, all that its result can depend on."""
    earlier = ""
    for use in script:
        yield earlier + str(use)
        if use.sets or not use.only_reads:
            earlier += f"{use}\n"


def as_text(
    table: Table, parameters: Sequence[str], judged: Judged, most: Cost, supplied: Sequence[str]
) -> str:
    data = {
        "parameters": parameters,
        "judged": judged._asdict(),
        "cost": most,
        "supplied": supplied,
    }
    return json.dumps(data | {"table": as_data(table)}, separators=(",", ":"))
