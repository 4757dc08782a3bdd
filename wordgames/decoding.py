"""The one place where the bytes of a user's file become text."""

from collections.abc import Sequence
from contextlib import suppress

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
# Western, Cyrillic, Greek and Turkish. Given the other Latin code pages to choose from too, the
# detector would misread a Western file that has few accents: Zoë in a roster becomes Zoė.
CODE_PAGES = ["cp1252", "cp1251", "cp1253", "cp1254"]
# Read as Windows-1252, the alphabet of another code page shows some sign that is not among these.
WESTERN = "àáâãäåæçèéêëìíîïñòóôöøùúûüÿœß"


def encoding_of(data: bytes, code_pages: Sequence[str] = CODE_PAGES) -> str:
    if b"\0" not in data:  # most files are UTF-8, which is quicker to prove than to detect
        with suppress(UnicodeError):
            return "utf-8-sig" if data.decode("utf-8").startswith("\ufeff") else "utf-8"
    import chardet  # here, so that only reading a user's file needs more than the standard library

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=[*UNICODE, *code_pages],
        no_match_encoding=code_pages[0],
        compat_names=False,
    )
    return found["encoding"] or "utf-8"


def doubtful_sign(text: str) -> str:
    """The first that a wrong guess at the code page could have made of another letter, or ""."""
    return next((sign for sign in text if not (sign.isascii() or sign.lower() in WESTERN)), "")


def decoded(data: bytes, encoding: str = "", errors: str = "replace") -> str:
    """Without a byte-order mark, or the mark with which DOS ended a file.

    >>> decoded("café".encode("cp1252")), decoded("café".encode("utf-16"))
    ('café', 'café')
    """
    return data.decode(encoding or encoding_of(data), errors).lstrip("\ufeff").rstrip("\x1a\0")
