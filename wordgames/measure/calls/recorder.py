"""Record every call that a function makes to the learner's own code, as a tree of plain data."""

from collections.abc import Callable, Hashable, Sequence
from types import CodeType, FrameType
from typing import Any, NamedTuple

from wordgames.measure import frames
from wordgames.measure.budget import Budget
from wordgames.measure.calls.cache_hits import CacheStandIns
from wordgames.measure.calls.memo_reads import MemoReads
from wordgames.measure.calls.recording import Call, Recording
from wordgames.measure.copies import Snapshots, equal
from wordgames.measure.instrument import as_written
from wordgames.measure.memory import innermost, is_cache
from wordgames.measure.meter import METER
from wordgames.measure.probes import CALLS, Probe
from wordgames.measure.runner import Runner

__all__ = ["Call", "Recording", "record_calls"]

MOST_CALLS = 50_000
_MOST_ITEMS = 2_000_000  # in all the copies of arguments and results together


def record_calls(
    function: Callable[..., Any],
    args: Sequence[Any],
    budget: Budget = Budget(),  # noqa: B008
) -> Recording:
    """Run `function(*args)` within the budget. Caches are used as they are found."""
    recorder, runner = _Recorder(), Runner(function)
    with recorder.stand_ins as stand_ins:
        for helper in runner.memory.functions:
            stand_ins.install_in(helper)
        outcome = runner.run(args, budget, recorder, through=recorder.stand_in_for(function))
    recorder.find_repeats()
    recording = Recording(recorder.calls, recorder.moments, outcome)
    recording.renumber()
    return recording


class _Running(NamedTuple):
    call: Call
    frame: FrameType | None  # None for a stand-in
    wraps: CodeType | None  # a wrapper and the function inside it make one call, not two
    dictionaries: dict[str, tuple[dict[Any, Any], int]]  # those it was given, and their lengths


class _Recorder:
    kinds = CALLS

    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.moments: list[Call] = []
        self.stand_ins = CacheStandIns(self.stand_in_for)
        self._stack: list[_Running] = []
        self._snapshots = Snapshots()
        self._memo_reads = MemoReads()
        self._names: dict[int, tuple[CodeType, str | None]] = {}
        self._busy = False  # copying a value may run the learner's own `__eq__`
        self._memos: set[tuple[str, str]] = set()  # (function, parameter)

    def stand_in_for(self, function: Any) -> Any:
        inner = innermost(function)
        name = getattr(inner, "__name__", type(inner).__name__)
        code = frames.code_of(inner) or frames.code_of(type(inner).__call__)
        names = code.co_varnames[: code.co_argcount] if code else ()

        def stand_in(*args: Any, **keywords: Any) -> Any:
            given = {names[i] if i < len(names) else f"args[{i}]": a for i, a in enumerate(args)}
            call = self._begin(name, given | keywords, None, code)
            hits = function.cache_info().hits if is_cache(function) else None
            height = len(self._stack)
            try:
                result = function(*args, **keywords)
                self._returned(call, result)
                if hits is not None and not call.children:
                    call.hit = function.cache_info().hits > hits
                return result
            finally:
                del self._stack[height - 1 :]

        for method in ("cache_info", "cache_clear", "__wrapped__"):
            if hasattr(function, method):
                setattr(stand_in, method, getattr(function, method))
        return stand_in

    def report(self, probe: Probe, frame: FrameType, value: Any, *variables: Any) -> None:
        if self._busy or not self._stack:
            return
        self._busy = True
        try:
            if probe.kind == "enter":
                self._entered(frame)
            elif self._stack[-1].frame is frame or self._unwound_to(frame):
                self._left(probe, frame, value)
        finally:
            self._busy = False

    def _unwound_to(self, frame: FrameType) -> bool:
        """A lambda that crashes does not report it, so may still be on the stack."""
        height = len(self._stack)
        while (top := self._stack[height - 1].frame) and top.f_code.co_name == "<lambda>":
            height -= 1
        if top is frame:
            del self._stack[height:]
        return top is frame

    def _entered(self, frame: FrameType) -> None:
        code, caller = as_written(frame.f_code), self._stack[-1]
        if id(code) not in self._names:
            self._names[id(code)] = code, frames.name_of(frame)
        name = self._names[id(code)][1]
        if name is None:
            return
        for cache in frames.caches_enclosed_by(frame):
            self.stand_ins.install_in(innermost(cache))
        wrapped = frames.decorated_by(frame)
        inner = as_written(wrapped.__code__) if wrapped else code
        given = frames.arguments_of(frame)
        if wrapped:
            name, names = wrapped.__name__, inner.co_varnames[: inner.co_argcount]
            given = dict(zip([*names, *list(given)[len(names) :]], given.values(), strict=False))
        if caller.wraps in (code, inner) and not caller.call.children:
            caller.call.name = name
            self._describe(caller.call, given, frame, inner if wrapped else None)
            caller.call.code = inner
        else:
            self._begin(name, given, frame, inner if wrapped else None).code = inner

    def _begin(
        self, name: str, given: dict[str, Any], frame: FrameType | None, wraps: CodeType | None
    ) -> Call:
        if self.calls and (len(self.calls) >= MOST_CALLS or self._snapshots.items > _MOST_ITEMS):
            METER.get().stop("calls")
        parent = self._stack[-1].call if self._stack else None
        call = Call(name, {}, parent, code=wraps)
        if parent:
            parent.children.append(call)
        self.calls.append(call)
        self.moments.append(call)
        self._describe(call, given, frame, wraps)
        return call

    def _describe(
        self, call: Call, given: dict[str, Any], frame: FrameType | None, wraps: CodeType | None
    ) -> None:
        dictionaries = {}
        call.arguments, call.fingerprints = {}, {}
        for name, value in given.items():
            if isinstance(value, dict | list) and ("memo" in name or "cache" in name):
                self._memos.add((call.name, name))
            if (call.name, name) not in self._memos:
                call.arguments[name] = taken = self._snapshots.take(value)
                call.fingerprints[name] = self._snapshots.fingerprint(taken)
                if isinstance(value, dict):
                    dictionaries[name] = value, len(value)
        self._stack.append(_Running(call, frame, wraps, dictionaries))

    def _left(self, probe: Probe, frame: FrameType, value: Any) -> None:
        call, _, _, dictionaries = self._stack.pop()
        self._memo_reads.returning(probe, frame, call, value)
        for name, (dictionary, length) in dictionaries.items():
            # A dictionary that has just gained this call's answer is a memo, whatever its name.
            if len(dictionary) > length and next(reversed(dictionary.values())) is value:
                self._memos.add((call.name, name))
        unwrapped = self._stack[-1].call is not call  # otherwise its wrapper has still to return
        if unwrapped and probe.kind != "raise":
            self._returned(call, value)

    def _returned(self, call: Call, value: Any) -> None:
        call.returned, call.result = True, self._snapshots.take(value)
        self.moments.append(call)

    def find_repeats(self) -> None:
        """Mark the calls that ask what an earlier call asked."""
        first: dict[Hashable, Call] = {}
        scopes: dict[Call, Call | None] = {}
        for call in self.calls:
            recurses = call.parent and call.parent.code is call.code
            scopes[call] = scopes[call.parent] if call.parent and recurses else self._scope(call)
            for name in [name for name in call.arguments if (call.name, name) in self._memos]:
                del call.arguments[name], call.fingerprints[name]
            key = call.name, scopes[call], *call.fingerprints.values()
            call.hit = call.hit or call.borrows
            earlier = first.setdefault(key, call)
            if earlier is not call:
                call.repeats = earlier
                # The first call needed help, and this one gave its answer with none: a memo.
                if earlier.children and not call.children and call.returned and earlier.returned:
                    call.hit = call.hit or equal(call.result, earlier.result)

    def _scope(self, call: Call) -> Call | None:
        """A nested helper also sees its maker's variables, so the maker is part of the question."""
        if call.code is None or not call.code.co_freevars:
            return None
        maker = call.code.co_qualname.rpartition(".<locals>.")[0].rpartition(".")[2]
        above = call.parent
        while above and above.name != maker:
            above = above.parent
        return above and (above.repeats or above)
