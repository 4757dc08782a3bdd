"""The classic Notebook, whose front end draws ipywidgets 7. It stands in for Colab's."""

import os
from contextlib import contextmanager

import psutil

from tests.browser.lab import stop, wait_for
from tests.browser.notebook import wait_until_quiet

# An error in a widget's callback reaches no cell, so listen to the kernel itself.
LISTEN = """() => {
    window.heard = {errors: [], waiting: new Set(), last: 0};
    const socket = Jupyter.notebook.kernel.ws, send = socket.send.bind(socket);
    socket.send = text => {
        const {msg_type, msg_id} = JSON.parse(text).header;
        if (["execute_request", "comm_msg"].includes(msg_type)) heard.waiting.add(msg_id);
        send(text);
    };
    socket.addEventListener("message", ({data}) => {
        const {header, parent_header, content} = JSON.parse(data);
        heard.last = Date.now();
        if (content.execution_state === "idle") heard.waiting.delete(parent_header.msg_id);
        if (header.msg_type === "error") heard.errors.push(content.traceback.join("\\n"));
        if (content.name === "stderr") heard.errors.push(content.text);
    });
}"""


@contextmanager
def running_classic(python, home):
    own_folders = ["IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "TMPDIR"]
    environment = os.environ | dict.fromkeys(own_folders, str(home))
    environment |= {"JUPYTER_RUNTIME_DIR": str(home / "runtime"), "PYTHONPATH": ""}
    environment["PATH"] = f"{python.parent}{os.pathsep}{environment['PATH']}"
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"]
    with open(home / "lab.log", "w") as log:
        command = [python, "-m", "nbclassic", *options]
        process = psutil.Popen(command, cwd=home, env=environment, stdout=log, stderr=log)
    try:
        yield wait_for(process, home)
    finally:
        stop(process)


class ClassicNotebook:
    def __init__(self, page, server, path):
        self.page = page
        page.goto(f"{server.url}notebooks/{path}?token={server.token}")
        page.wait_for_function("Boolean(window.Jupyter?.notebook?.kernel?.widget_manager)")
        page.wait_for_selector("#kernel_indicator_icon.kernel_idle_icon")
        page.evaluate(LISTEN)

    def close(self):
        self.page.evaluate("Jupyter.notebook.session.delete(); window.onbeforeunload = null")

    def settle(self):
        wait_until_quiet(self.page)

    def run_all(self):
        self.page.evaluate("Jupyter.notebook.execute_all_cells()")
        self.settle()

    def content(self):
        return self.page.evaluate("Jupyter.notebook.toJSON()")

    def output_of(self, number):
        return self.page.locator(".cell").nth(number).locator(".output")

    def errors(self):
        return self.page.evaluate("heard.errors")
