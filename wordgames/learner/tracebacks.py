"""Under a cell's real error, add its likely cause; and fold a traceback that runs on and on."""

import textwrap
from contextlib import suppress
from typing import Any

from wordgames.learner import long_output

MOST_LINES = 70
FIRST_LINES, LAST_LINES = 24, 16  # of a longer one, besides the error itself
_PLUMBING = (long_output.__name__, "wordgames_site.")
_BOLD, _PLAIN = "\x1b[1m", "\x1b[0m"


class Explained:
    """Stands in for the method by which every kernel sends a traceback to the page."""

    def __init__(self, shell: Any) -> None:
        self.shell, self.send = shell, shell._showtraceback

    def __call__(self, kind: type, error: BaseException, traceback: list[str]) -> None:
        with suppress(Exception):  # whatever happens here, the real error must get through
            long_output.FLOODS.release()
            traceback = self._improved(error, traceback)
        self.send(kind, error, traceback)

    def _improved(self, error: BaseException, traceback: list[str]) -> list[str]:
        from wordgames.learner.likely_causes import likely_cause, old_version_left

        if hasattr(error, "_render_traceback_"):  # it has words of its own
            return traceback
        if isinstance(error, KeyboardInterrupt | RecursionError) and _drop_our_calls(error):
            traceback = self.shell.InteractiveTB.structured_traceback(
                type(error), error, error.__traceback__
            )
        if not vars(error).get("_wordgames_shown"):  # %tb shows it a second time, and whole
            vars(error)["_wordgames_shown"] = True
            traceback = folded(traceback, type(error).__name__)
        if cause := likely_cause(error, self.shell.user_ns):
            cause += old_version_left(error, self.shell.user_ns)
            words = textwrap.fill(f"Likely cause: {cause}", 76, break_on_hyphens=False)
            return [*traceback, "", words.replace("Likely cause:", f"{_BOLD}Likely cause:{_PLAIN}")]
        return traceback


def _drop_our_calls(error: BaseException) -> bool:
    """An endless `print` is often stopped in the midst of being folded. Says if any call went."""
    call = error.__traceback__
    while call and call.tb_next:
        if str(call.tb_next.tb_frame.f_globals.get("__name__")).startswith(_PLUMBING):
            call.tb_next = None
            return True
        call = call.tb_next
    return False


def explain_errors(shell: Any) -> None:
    if not isinstance(shell._showtraceback, Explained):
        shell._showtraceback = Explained(shell)


def folded(traceback: list[str], name: str) -> list[str]:
    """The first calls and the last, and all of the error's own message."""
    message_at = max((n for n, part in enumerate(traceback) if name in part), default=0)
    lines = "\n".join(traceback[:message_at]).split("\n")
    if len(lines) <= MOST_LINES:
        return traceback
    gaps = [n for n, line in enumerate(lines) if not line]  # between one call and the next
    start = max((n for n in gaps if n <= FIRST_LINES), default=FIRST_LINES)
    last_call = len(lines) - LAST_LINES
    end = max((n for n in gaps if last_call - FIRST_LINES <= n <= last_call), default=last_call)
    note = f"{_PLAIN}    [... {end - start:,} lines are folded. To see them, run %tb ...]"
    return [*lines[:start], "", note, *lines[end:], *traceback[message_at:]]
