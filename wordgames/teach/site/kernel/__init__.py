"""Runs inside the browser, as each kernel starts. The site ships it as `wordgames_site`.

It stands apart from the kit there, so it must import its own files relatively.
"""

import os
import sys
from pathlib import Path
from typing import Any

from wordgames import learner

from . import charts, nulls, runaways, storage

HANDOUT = Path(__file__).with_name("handout")


def prepare(shell: Any) -> None:
    # IPython has just tripled this, and freeing so long a traceback could fill the browser's stack.
    sys.setrecursionlimit(1000)
    learner.load_ipython_extension(shell)
    runaways.guard(shell)
    nulls.keep_in_messages()
    # This kernel keeps a terminal's method, with which `practice` would add no cell.
    shell.set_next_input = lambda text, replace=False: shell.payload_manager.write_payload(
        {"source": "set_next_input", "text": text, "replace": replace}
    )
    before_each_cell = shell.kernel.lite_transform_manager.cleanup_transforms
    before_each_cell += [charts.load_libraries, storage.Storage().read_before]
    if HANDOUT.is_dir():
        # Python sees the site's files only through a service worker, which plain HTTP cannot have.
        sys.path.append(str(HANDOUT))
        if not os.path.isdir("/drive"):
            os.chdir(HANDOUT)
