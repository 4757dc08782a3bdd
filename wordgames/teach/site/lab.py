"""What the kit adds to JupyterLab, on a site and in `start`: an extension, and some defaults."""

import json
from pathlib import Path

HERE = Path(__file__).resolve().parent
NAME = "wordgames"
# A setting that the user has chosen outranks these.
DEFAULTS = {
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 3},
    "@jupyterlab/notebook-extension:tracker": {"codeCellConfig": {"lineNumbers": True}},
}
_BUILD = {"load": "static/remoteEntry.js", "extension": "./extension"}


def extension_files(is_a_site: bool) -> dict[str, bytes]:
    scripts = {file.name: file for file in (HERE / "extension").glob("*.js")}
    places = scripts.pop("place_on_a_site.js"), scripts.pop("place_in_a_folder.js")
    scripts["place.js"] = places[0] if is_a_site else places[1]
    scripts["verdicts.js"] = HERE.parents[1] / "migrations" / "verdicts.js"
    package = {"name": NAME, "version": "1.0.0", "jupyterlab": {"_build": _BUILD}}
    files = {f"static/{name}": file.read_bytes() for name, file in scripts.items()}
    return files | {"package.json": json.dumps(package).encode("utf-8")}
