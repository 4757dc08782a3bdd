"""Let a widget's None reach the page.

Pyodide turns None into `undefined`, which JSON leaves out, so the page would keep the old value.
"""

from typing import Any


def with_nulls(value: Any) -> Any:
    from pyodide.ffi import jsnull

    if isinstance(value, dict):
        return {key: with_nulls(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [with_nulls(part) for part in value]
    return jsnull if value is None else value


def keep_in_messages() -> None:
    from pyodide_kernel.comm import Comm

    publish = Comm.publish_msg

    def publish_with_nulls(comm: Any, kind: str, data: Any = None, **rest: Any) -> None:
        publish(comm, kind, with_nulls(data or {}), **rest)

    Comm.publish_msg = publish_with_nulls
