"""Keep deep recursion from ending a browser's Python.

Each call made through C, as by `@cache`, `map` or `min`, uses some of the browser's own stack, and
running out of that is fatal. Python cannot see that stack. It watches one of its own, which fills
at a like rate but is far larger. So we tell Python that its own is small, and it raises
RecursionError in time. Plain calls use neither stack.
"""

import sys
from functools import cache

CAN_GUARD = sys.platform == "emscripten" and sys.version_info >= (3, 14, 1)
MOST_ROOM = 120_000  # bytes of Python's stack; Chromium's gives out at 165,000
SAFE_SHARE = 0.75
PYTHONS_MARGIN = 16_384

# How much of the browser's stack is free, as the most arguments that one call can take.
FREE_STACK = """() => {
    let fits = 0;
    for (let step = 1 << 17; step >= 16; step /= 2) {
        try { (() => {})(...new Array(fits + step)); fits += step; } catch {}
    }
    return fits;
}"""


def guard() -> None:
    """Call this before each piece of work, since Pyodide may give each a new thread state."""
    from pyodide.ffi import can_run_sync
    from pyodide_js import _module as runtime

    # A browser that can switch stacks runs a cell on one of twice the size.
    size = PYTHONS_MARGIN + room() * (2 if can_run_sync() else 1)
    lowest = runtime._emscripten_stack_get_base() - size
    runtime._PyUnstable_ThreadState_SetStackProtection(runtime._PyThreadState_Get(), lowest, size)


@cache
def room() -> int:
    """How much of Python's stack may be used. Older browsers need far more of theirs for a call."""
    from pyodide.code import run_js
    from pyodide_js import _module as runtime

    free_stack = run_js(FREE_STACK)

    @cache
    def reading(depth: int) -> tuple[int, int]:
        if depth == 0:
            return free_stack(), runtime._emscripten_stack_get_current()
        return reading(depth - 1)

    from_javascript = run_js("(read, depth) => read(depth).toJs()")  # which uses the smaller stack
    free, place = from_javascript(reading, 0)
    reading.cache_clear()
    free_below, place_below = from_javascript(reading, 20)
    if free_below >= free:  # This browser keeps arguments somewhere else.
        return MOST_ROOM
    return min(MOST_ROOM, int(SAFE_SHARE * free * (place - place_below) / (free - free_below)))


def heap_size() -> int:
    """The bytes that the browser has given Python. It never takes any back."""
    from pyodide_js import _module as runtime

    return int(runtime.HEAP8.length)
