"""An edition for Google Colab, where a notebook arrives alone and the libraries are Colab's."""

import re
from string import Template

import nbformat

from wordgames.teach.handouts.handout import Handout
from wordgames.teach.handouts.notebook_bytes import opened

MOST_HELPER_BYTES = 500_000
INSTALL = Template("""\
# @title Set up: run this cell first
import importlib.util
import subprocess
import sys
import tempfile

if importlib.util.find_spec("wordgames") is None:
    # In a folder of its own, and without what it depends on, so Colab's packages stay as they are.
    wanted = [$source, "chardet>=7.8"]
    kit_folder = tempfile.mkdtemp(suffix="-site-packages")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", kit_folder]
    installed = subprocess.run(pip + wanted, capture_output=True, text=True)
    if installed.returncode != 0:
        print(installed.stderr)
        raise OSError(f"The kit could not be installed from {wanted[0]}. " + $mend)
    sys.path.insert(0, kit_folder)
    for loaded in list(sys.modules):  # Colab has loaded a chardet that is too old for the kit.
        if loaded.split(".")[0] == "chardet":
            del sys.modules[loaded]""")
HELPERS = Template("""

import pathlib

for helper, content in $files.items():
    if not pathlib.Path(helper).exists():
        pathlib.Path(helper).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(helper).write_bytes(content)
importlib.invalidate_caches()""")
UPLOAD = "Upload that file in the Files panel at the left, then run this cell again."
ASK = "Run this cell again, and if that fails, ask your teacher for the address."
LINK_TO_A_NOTEBOOK = re.compile(r"\[([^\]]+)\]\((?!\w+://)([^)#\s]+\.ipynb)(?:#[^)]*)?\)")


def colab_edition(handout: Handout, source: str) -> Handout:
    """Each notebook with a cell that installs the kit from `source`, and writes the helpers."""
    source, notes = source.strip(), list(handout.notes)
    is_address = re.match(r"(git\+)?(https?|file|ssh)://\S+$", source)
    if not is_address and not re.fullmatch(r"(?!-).*\.whl", source):
        raise ValueError(
            "Say where Colab gets the kit, as it is not on PyPI: "
            "--colab git+https://YOUR_REPOSITORY, or --colab with the address or name of a wheel."
        )
    if not is_address:
        notes.append(f"Students must put {source} into Colab's Files panel before they begin.")
    setup = INSTALL.substitute(source=repr(source), mend=repr(ASK if is_address else UPLOAD))

    helpers = {name: data for name, data in handout.files.items() if not name.endswith(".ipynb")}
    if sum(map(len, helpers.values())) > MOST_HELPER_BYTES:
        notes.append(
            f"Too large to go inside a notebook, so students upload: {', '.join(helpers)}."
        )
    elif helpers:
        setup += HELPERS.substitute(files=repr(helpers))
    files = {
        name: content if name in helpers else with_setup(content, setup)
        for name, content in handout.files.items()
    }
    return handout._replace(files=files, notes=notes)


def with_setup(content: bytes, setup: str) -> bytes:
    notebook = opened(content)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":  # In Colab a link to a neighbouring file leads nowhere.
            cell.source = LINK_TO_A_NOTEBOOK.sub(r"\1 (`\2`)", cell.source)
    folded = {"cellView": "form"}
    notebook.cells.insert(0, nbformat.v4.new_code_cell(setup, id="colab-set-up", metadata=folded))
    return f"{nbformat.writes(notebook)}\n".encode()
