"""Serve a static site on loopback and use its Python in Chromium, for the benchmark and tests."""

import gzip
import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playwright.sync_api import Page

PANEL = "jupyterapp.shell.currentWidget"
EXECUTE = f"""([code, seconds]) => new Promise((resolve, reject) => {{
    const said = [];
    const future = {PANEL}.sessionContext.session.kernel.requestExecute({{code}});
    future.onIOPub = ({{content: {{text, data, traceback}}}}) =>
        said.push(text ?? data?.["text/plain"]?.concat("\\n") ?? traceback?.join("\\n"));
    future.done.then(() => resolve(said.join("")), reject);
    setTimeout(() => reject(new Error(`No reply. So far: ${{said.join("")}}`)), seconds * 1000);
}})"""


class Host(ThreadingHTTPServer):
    """A plain file server that notes what it was asked for."""

    def __init__(self, root: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(root)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.served: list[Path] = []

    def handle_error(self, *_: Any) -> None:
        """A page that is closed drops its connections."""

    def bytes_served(self, compressed: bool = False) -> int:
        """Each file counts once, as a browser's cache would have it."""
        contents = [path.read_bytes() for path in set(self.served) if path.is_file()]
        return sum(len(gzip.compress(each, 6) if compressed else each) for each in contents)


class Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        self.server.served.append(path)
        if path.name != "jupyter-lite.json" or not path.is_file():
            return super().do_GET()
        config = json.loads(path.read_bytes())
        config["jupyter-config-data"]["exposeAppInBrowser"] = True
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(config).encode())

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def serving(root: Path) -> Iterator[Host]:
    with Host(root) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def wait_for_python(page: "Page") -> None:
    ready = f"window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel?.status === 'idle'"
    page.wait_for_function(ready, polling=50, timeout=180_000)


def execute(page: "Page", code: str, seconds: int = 180) -> str:
    """Run code in the open notebook's kernel, and return its output as text."""
    return str(page.evaluate(EXECUTE, [code, seconds]))
