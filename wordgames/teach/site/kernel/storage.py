"""Let the kit read the saved notebooks from the browser's storage, which plain HTTP allows too."""

import json
import re
from pathlib import Path

OUTLINE = Path(__file__).with_name("outline.json")
READ = """(async () => {
    const {savedNotebooks} = await import(new URL("../../../wordgames/static/place.js", location));
    return (await savedNotebooks()).map(file => [file.path, JSON.stringify(file.content)]);
})()"""


class Storage:
    """It cannot be read in the middle of a cell, so it is read before those that may need it."""

    def __init__(self) -> None:
        self.files: list[tuple[str, bytes]] | None = None

    async def read_before(self, lines: list[str]) -> list[str]:
        if self.files is None:
            self._stand_in_for_a_folder()
        elif not re.search(r"\b(progress|practice)\(", "".join(lines)):
            return lines
        from pyodide.code import run_js
        from pyodide.ffi import JsException

        try:
            self.files = [(path, text.encode()) for path, text in (await run_js(READ)).to_py()]
        except JsException:  # the browser allows no storage, so nothing is saved
            self.files = []
        return lines

    def _stand_in_for_a_folder(self) -> None:
        from wordgames.courses.in_use import IN_USE
        from wordgames.courses.outline import from_data
        from wordgames.courses.saved_work import SAVED_WORK

        IN_USE.outline = from_data(json.loads(OUTLINE.read_bytes()))
        SAVED_WORK.files = lambda: iter(self.files or ())
