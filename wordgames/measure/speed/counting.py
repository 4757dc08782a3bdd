"""Count the calls that `record_calls` would record, without keeping them."""

from collections.abc import Sequence
from types import CodeType, FrameType
from typing import Any

from wordgames.measure import frames
from wordgames.measure.budget import Budget, Outcome
from wordgames.measure.probes import Probe
from wordgames.measure.runner import Runner


def count_calls(runner: Runner, args: Sequence[Any], budget: Budget) -> Outcome:
    """Run within the budget. The outcome's `calls` includes cache hits."""
    counter = _Counter(runner.memory.caches)
    outcome = runner.run(args, budget, counter)
    hits = (cache.cache_info().hits - before for cache, before in counter.caches.items())
    outcome.calls = max(1, counter.calls + sum(max(0, more) for more in hits))
    return outcome


class _Counter:
    kinds = frozenset({"enter"})

    def __init__(self, caches: list[Any]) -> None:
        self.calls = 0
        # Caches count their own hits. Stand-ins would deepen the stack and overflow it too soon.
        self.caches = {cache: cache.cache_info().hits for cache in caches}
        self._counted: dict[int, tuple[CodeType, bool]] = {}  # keeping the code keeps its id taken
        self._wrappers: set[int] = set()

    def report(self, probe: Probe, frame: FrameType, value: Any, *variables: Any) -> None:
        code, caller = frame.f_code, (frame.f_back or frame).f_code
        if id(code) not in self._counted:
            self._counted[id(code)] = code, frames.name_of(frame) is not None
            if self._counted[id(code)][1] and frames.decorated_by(frame):
                self._wrappers.add(id(code))
        if not self._counted[id(code)][1]:
            return
        if id(caller) not in self._wrappers:
            self.calls += 1
        # A nested helper's cache is made afresh by its maker, so look when that calls it.
        if code.co_freevars and caller is not code:
            for cache in frames.caches_enclosed_by(frame):
                self.caches.setdefault(cache, cache.cache_info().hits)
