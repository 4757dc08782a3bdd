"""How much memory a browser's Python is using."""

MALLINFO_BYTES, IN_USE = 40, 7  # C's `struct mallinfo`, and the place of `uordblks` in it


def used_if_over(most: int) -> int:
    """The bytes in use, or 0 if they are no more than `most`."""
    from pyodide_js import _module as runtime

    # Counting visits every object, so first ask for the heap's size, which never goes down.
    if runtime.HEAPU32.byteLength <= most:
        return 0
    record = runtime._malloc(MALLINFO_BYTES) % 2**32  # an address comes back signed
    runtime._mallinfo(record)
    used: int = runtime.HEAPU32[record // 4 + IN_USE]
    runtime._free(record)
    return used if used > most else 0
