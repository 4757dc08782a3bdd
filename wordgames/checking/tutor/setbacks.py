"""Code that one part of the tutor cannot follow must still get all the rest."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def or_do_without() -> Iterator[None]:
    """The tests read this log, and fail on anything in it."""
    try:
        yield
    except Exception:
        logging.getLogger(__name__).debug("A part of the tutor gave up.", exc_info=True)
