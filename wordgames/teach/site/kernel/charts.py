"""Fetch pandas and matplotlib only for the cell that needs them, on a site that has them.

Pyodide does so for a cell that imports them. It cannot see that one of the kit's functions will.
"""

import re

NEEDS = {"pandas": r"\brace\(", "matplotlib": r"\bplot_race\("}


async def load_libraries(lines: list[str]) -> list[str]:
    from pyodide_js import loadPackagesFromImports

    cell = "".join(lines)
    imports = [f"import {library}" for library, sign in NEEDS.items() if re.search(sign, cell)]
    if imports:
        await loadPackagesFromImports("\n".join(imports))
    return lines
