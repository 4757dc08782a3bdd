"""Keep a run from writing to the screen, reading the keyboard or ending the kernel.

Each stand-in asks whether its caller is in a run, so the learner's other threads go on as before.
"""

import builtins
import io
import logging
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial, wraps
from typing import Any

from wordgames.measure.budget import Stop
from wordgames.measure.meter import METER, metered

MOST_CAPTURED = 100_000  # characters


@contextmanager
def captured() -> Iterator[io.StringIO]:
    """Inside a run, keep what this block prints."""
    meter = METER.get()
    before, meter.output = meter.output, io.StringIO()
    try:
        yield meter.output
    finally:
        meter.output = before


class _Sink(io.TextIOBase):
    def write(self, text: str) -> int:
        meter = METER.get()
        meter.outcome.printed = True
        if self is _OUTPUT and meter.output and (room := MOST_CAPTURED - meter.output.tell()):
            meter.output.write(text[:room])
        return len(text)

    def read(self, *size: Any) -> str:
        METER.get().stop("input")

    readline = read  # type: ignore[assignment]

    def close(self) -> None:
        pass


class _Stream:
    def __init__(self, sink: _Sink, real: Any) -> None:
        self._sink, self._real = sink, real

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sink if METER.get().running else self._real, name)

    def __iter__(self) -> Any:
        return self.__getattr__("__iter__")()

    def __reduce__(self) -> Any:
        raise TypeError("A stream cannot be copied.")


_OUTPUT, _SINK = _Sink(), _Sink()


def _in_runs(stand_in: Callable[..., Any]) -> Callable[[Any], Any]:
    def replacing(real: Any) -> Any:
        def either(*args: Any, **options: Any) -> Any:
            chosen = stand_in if METER.get().running else real
            return chosen(*args, **options)

        return either

    return replacing


def _ignore(*args: Any, **options: Any) -> None:
    pass


def _display(*things: Any, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    _SINK.write("")
    return {}, {}


def _joining_the_run(start: Callable[[Any], None]) -> Callable[[Any], None]:
    """A thread that a run starts is part of that run."""

    @wraps(start)
    def start_within(thread: Any) -> None:
        if (meter := METER.get()).running:
            sys.audit("threading.Thread.start")  # for the sandbox, as Python 3.11 does not
            work = thread.run

            def within() -> None:
                with suppress(Stop):
                    metered(meter, work, ())

            thread.run = within
        start(thread)

    return start_within


def _replacements() -> list[tuple[Any, dict[str, Callable[[Any], Any]]]]:
    nothing, display = _in_runs(_ignore), _in_runs(_display)
    ask = _in_runs(lambda *prompt: METER.get().stop("input"))
    leave = _in_runs(lambda *status, **options: METER.get().stop("exit"))
    output, other = partial(_Stream, _OUTPUT), partial(_Stream, _SINK)
    replacements: list[tuple[Any, dict[str, Callable[[Any], Any]]]] = [
        # A stopped generator is closed later, and Python would report that too.
        (sys, {"stdout": output, "stderr": other, "stdin": other, "unraisablehook": nothing}),
        (builtins, {"input": ask, "exit": leave, "quit": leave}),
        (logging.Logger, {"isEnabledFor": nothing}),
        (logging, {"basicConfig": nothing}),  # it would tie all later logging to the sink
        (warnings, {"warn": nothing}),
        (getattr(sys.modules.get("threading"), "Thread", None), {"start": _joining_the_run}),
    ]
    if shell := getattr(sys.modules.get("IPython"), "get_ipython", _ignore)():
        replacements += [
            (shell, {"ask_exit": leave}),
            (shell.display_formatter, {"format": display}),
            (shell.display_pub, {"publish": display, "clear_output": nothing}),
        ]
    return replacements


class _QuietRuns:
    """Puts the stand-ins in place. To enter it once around many runs saves doing that for each."""

    def __init__(self) -> None:
        self._entered = 0
        self._originals: list[tuple[Any, str, Any]] = []

    def __enter__(self) -> None:
        self._entered += 1
        if self._entered > 1:
            return
        for owner, names in _replacements():
            for name, replacing in names.items():
                if (real := getattr(owner, name, None)) is not None:
                    self._originals.append((owner, name, real))
                    setattr(owner, name, replacing(real))

    def __exit__(self, *problem: object) -> None:
        self._entered -= 1
        while self._originals and not self._entered:
            setattr(*self._originals.pop())


quiet_runs = _QuietRuns()
