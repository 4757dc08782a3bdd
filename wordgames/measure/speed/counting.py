"""Count the calls that `record_calls` would record, without keeping them."""

from collections.abc import Callable, Sequence
from types import CodeType, FrameType
from typing import Any

from wordgames.measure import frames
from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.saved_state import Memory


def count_calls(function: Callable[..., Any], args: Sequence[Any], budget: Budget) -> Outcome:
    """Run within the budget. The outcome's `calls` includes cache hits."""
    calls = 0
    # Caches count their own hits. Stand-ins would deepen the stack and overflow it too soon.
    caches = {cache: cache.cache_info().hits for cache in Memory(function).caches}
    counted: dict[int, tuple[CodeType, bool]] = {}  # by id; keeping the code keeps its id taken
    wrappers: set[int] = set()

    def hook(frame: FrameType, event: str, value: Any) -> None:
        nonlocal calls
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

    outcome = frames.run_profiled(function, args, budget, hook)
    hits = sum(max(0, cache.cache_info().hits - before) for cache, before in caches.items())
    outcome.calls = max(1, calls + hits)
    return outcome
