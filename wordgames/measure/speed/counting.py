"""Count the calls that `record_calls` would record, without keeping them."""

from collections.abc import Callable, Sequence
from time import perf_counter
from types import CodeType, FrameType
from typing import Any

from wordgames.measure import frames
from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.hooks import Stop
from wordgames.measure.saved_state import Memory


def count_calls(
    function: Callable[..., Any], args: Sequence[Any], budget: Budget, seconds: float
) -> Outcome:
    """Run within the budget. `calls` includes cache hits; `stopped` may also be "seconds"."""
    calls, late, deadline = 0, False, perf_counter() + seconds
    # Caches count their own hits. Stand-ins would deepen the stack and overflow it too soon.
    caches = {cache: cache.cache_info().hits for cache in Memory(function).caches}
    counted: dict[int, tuple[CodeType, bool]] = {}  # by id; keeping the code keeps its id taken
    wrappers: set[int] = set()

    def hook(frame: FrameType, event: str, value: Any) -> None:
        nonlocal calls, late
        if event == "call":
            code = frame.f_code
            if id(code) not in counted:
                counted[id(code)] = code, frames.name_of(frame) is not None
                if counted[id(code)][1] and frames.decorated_by(frame):
                    wrappers.add(id(code))
            if not counted[id(code)][1]:
                return
            calls += not (wrappers and frame.f_back and id(frame.f_back.f_code) in wrappers)
            # A nested helper's cache is made afresh by its maker, so look when that calls it.
            if code.co_freevars and frame.f_back and frame.f_back.f_code is not code:
                for cache in frames.caches_enclosed_by(frame):
                    caches.setdefault(cache, cache.cache_info().hits)
        elif event == "c_return" and perf_counter() > deadline:  # a sleep or a sort takes no steps
            late = True
            raise Stop

    outcome = frames.run_profiled(function, args, budget, hook)
    if late:
        outcome.stopped, outcome.error = "seconds", None
    hits = sum(max(0, cache.cache_info().hits - before) for cache, before in caches.items())
    outcome.calls = max(1, calls + hits)
    return outcome
