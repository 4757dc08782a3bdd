"""Fold a flood of printing, which would bury the lesson and could freeze the page."""

import io
import sys
import time
from collections import deque
from html import escape
from typing import Any

from wordgames.phrases import counted
from wordgames.show.front_end import is_watched, show_html

MOST_LINES, MOST_CHARACTERS = 100, 10_000  # without a pause
LEAST_WRITE = 4  # each is a message that the page must draw, so it counts as so many characters
MOST_FOLDED = 50_000  # characters that are kept to unfold
LAST_LINES = 3
# Slower printing, as of progress or a game's questions, is never folded.
PAUSE, PAUSE_AFTER_A_FLOOD = 0.05, 1
NOTICE = "[The rest is folded until the printing ends. If it never does, press the stop button.]\n"


class Fold:
    """Stands in for one stream's `write` while a cell runs."""

    def __init__(self, stream: Any) -> None:
        self.stream, self.write = stream, stream.write
        self.is_on, self.last_write = True, 0.0
        self._start_over()
        stream.write = self

    def _start_over(self) -> None:
        self.lines = self.characters = 0  # shown
        self.held, self.held_lines, self.held_characters = io.StringIO(), 0, 0
        self.latest: deque[str] = deque(maxlen=40)

    def __call__(self, text: str) -> Any:
        if not (self.is_on and isinstance(text, str)):
            return self.write(text)
        pause = PAUSE_AFTER_A_FLOOD if self.held_characters else PAUSE
        if time.monotonic() - self.last_write > pause:
            self.release()
        shown = "" if self.held_characters else self._show_what_fits(text)
        if len(shown) < len(text):
            self._hold(text[len(shown) :])
        self.last_write = time.monotonic()
        return len(text)

    def _show_what_fits(self, text: str) -> str:
        lines = text[: max(MOST_CHARACTERS - self.characters, 0)].splitlines(keepends=True)
        shown = "".join(lines[: MOST_LINES - self.lines])
        self.lines += shown.count("\n")
        self.characters += max(len(shown), LEAST_WRITE)
        if shown:
            self.write(shown)
        return shown

    def _hold(self, text: str) -> None:
        if not self.held_characters:
            self.write(NOTICE if self.lines == MOST_LINES else f"\n{NOTICE}")
            self.stream.flush()
        self.held.write(text[: max(MOST_FOLDED - self.held_characters, 0)])
        self.held_lines += text.count("\n")
        self.held_characters += len(text)
        self.latest.append(text[-300:])

    def release(self) -> None:
        """Show what was held, folded, and then how it ended."""
        held, lines, characters = self.held.getvalue(), self.held_lines, self.held_characters
        ending = "".join("".join(self.latest).splitlines(keepends=True)[-LAST_LINES:])[-300:]
        self._start_over()
        if len(ending) < characters:
            size = counted(lines, "more line") if lines > 1 else f"{characters:,} more characters"
            if len(held) < characters:
                held += "\n[No more was kept.]"
            style = "max-height:24em;overflow:auto"
            show_html(
                f'<details class="tex2jax_ignore mathjax_ignore"><summary>{size}, ending as below'
                f'</summary><pre tabindex="0" style="{style}">{escape(held)}</pre></details>'
            )
        if ending:
            self.write(ending)

    def remove(self) -> None:
        self.release()
        self.is_on = False
        if self.stream.write is self:
            self.stream.write = self.write


class Floods:
    def __init__(self) -> None:
        self.folds: list[Fold] = []

    def begin(self, *_: Any) -> None:
        self.end()
        if is_watched():  # a batch keeps all that it prints, and so does %%capture
            streams = {id(one): one for one in (sys.stdout, sys.stderr)}.values()
            self.folds = [Fold(one) for one in streams if not isinstance(one, io.StringIO)]

    def release(self) -> None:
        for fold in self.folds:
            fold.release()

    def end(self, *_: Any) -> None:
        while self.folds:
            self.folds.pop().remove()


FLOODS = Floods()


def fold_floods(shell: Any) -> None:
    if FLOODS.begin not in shell.events.callbacks["pre_run_cell"]:
        shell.events.register("pre_run_cell", FLOODS.begin)
        shell.events.register("post_run_cell", FLOODS.end)
