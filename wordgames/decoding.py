"""The one place where the bytes of a user's file become text."""

# Left to choose among every code page, the detector would misread short Western files.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def encoding_of(data: bytes) -> str:
    import chardet  # here, so that only reading a user's file needs more than the standard library

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)
    return found["encoding"] or "utf-8"


def decoded(data: bytes) -> str:
    """
    >>> decoded("café".encode("cp1252")), decoded("café".encode("utf-16"))
    ('café', 'café')
    """
    return data.decode(encoding_of(data), "replace")
