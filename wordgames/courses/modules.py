"""Run a lesson's checks.py, which may import from `shared`, `lesson` and `starter`.

Those names mean something else in each course, so they never enter Python's own list of modules.
"""

import ast
import re
import sys
from collections.abc import Callable, Mapping
from functools import cache
from types import ModuleType
from typing import Any

from wordgames.courses.folder import SHARED, Pairs
from wordgames.measure.source import compiled, remember

Getters = Mapping[str, Callable[[str], Any]]  # for a module's name, how to get a name from it


def run_module(text: str, path: str, shared: Pairs, getters: Getters) -> ModuleType:
    remember(filename := f"<{path}>", text)
    module = ModuleType(re.sub(r"\W", "_", f"course_{path}"))
    sys.modules[module.__name__] = module  # where dataclasses and pickle look for a class's home
    module.__file__ = filename
    others = []
    for node in ast.parse(text, filename).body:
        home = (node.module or "") if isinstance(node, ast.ImportFrom) else ""
        if isinstance(node, ast.ImportFrom) and home.partition(".")[0] in (SHARED, *getters):
            for one in node.names:
                found = (
                    getters[home](one.name) if home in getters else _from(home, one.name, shared)
                )
                setattr(module, one.asname or one.name, found)
        else:
            others.append(node)
    exec(compiled(others, filename), vars(module))
    return module


def _from(home: str, name: str, shared: Pairs) -> Any:
    if home == SHARED:
        return shared_module(name, shared)
    module = shared_module(home.removeprefix(f"{SHARED}."), shared)
    if not hasattr(module, name):
        raise ImportError(f"{home} has nothing called {name}")
    return getattr(module, name)


@cache
def shared_module(name: str, shared: Pairs) -> ModuleType:
    if name not in dict(shared):
        raise ImportError(f"there is no {SHARED}/{name}.py")
    return run_module(dict(shared)[name], f"{SHARED}/{name}.py", shared, {})
