"""In a sandbox: its end of the pipes. It writes lines of JSON, and is answered with pickles."""

import base64
import json
import threading
from collections.abc import Callable
from itertools import count


class Channel:
    def __init__(self, send: Callable[[str], None], receive: Callable[[], str]) -> None:
        """`receive` waits for some text, and gives none once the grader has gone."""
        self._send, self._receive = send, receive
        self._numbers, self._unread = count(1), ""
        self._turn = threading.RLock()  # a student's threads may ask at once

    def tell(self, event: str, subject: object, detail: object = None, number: int = 0) -> None:
        with self._turn:
            self._send(json.dumps([number, event, subject, detail]) + "\n")

    def ask(self, event: str, subject: object, detail: object = None) -> bytes:
        with self._turn:
            self.tell(event, subject, detail, number := next(self._numbers))
            while True:  # an earlier question may have been left by a RecursionError
                replied_to, _, reply = self._line().partition(" ")
                if int(replied_to) == number:
                    return base64.b64decode(reply)

    def _line(self) -> str:
        while "\n" not in self._unread:
            if not (text := self._receive()):
                raise EOFError("The grader has gone.")
            self._unread += text
        line, _, self._unread = self._unread.partition("\n")
        return line
