"""Find the answers that earlier calls have left behind."""

import dis
import inspect
from types import FunctionType
from typing import Any

from wordgames.measure.copies import equal
from wordgames.measure.memory import Memory, outer_variables
from wordgames.measure.source import codes_within


def memo_holding(memory: Memory, answer: Any) -> str | None:
    """The name of a lasting dictionary or list that the code stores into, if it has `answer`."""
    for function in memory.functions:
        parameters = inspect.signature(function, follow_wrapped=False).parameters
        lasting = {name: value for name, value, _ in outer_variables(function)} | vars(function)
        lasting |= {name: parameter.default for name, parameter in parameters.items()}
        for name in sorted(_stored_into(function)):
            memo = lasting.get(name)
            values = memo.values() if isinstance(memo, dict) else memo
            if isinstance(memo, dict | list) and any(equal(v, answer) for v in values or ()):
                return name
    return None


def _stored_into(function: FunctionType) -> set[str]:
    """Every `memo` in a `memo[key] = value`: its loading begins where the storing does."""
    names: set[str] = set()
    for code in codes_within(function.__code__):
        steps = [(s, s.positions[::2]) for s in dis.get_instructions(code) if s.positions]
        stores = {start for step, start in steps if step.opname == "STORE_SUBSCR"}
        for step, start in steps:
            # From 3.13 one instruction may load two variables, so those are all taken.
            if step.opname.startswith("LOAD_FAST") and isinstance(step.argval, tuple):
                names.update(step.argval if stores else ())
            elif start in stores and isinstance(step.argval, str):
                names.add(step.argval)
    return names
