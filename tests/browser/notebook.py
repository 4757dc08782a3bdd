"""One lesson in JupyterLab, used as a learner would use it."""

from tests.browser.pages import WIDTH

PANEL = "jupyterapp.shell.currentWidget"
# An error in a widget's callback reaches no cell, so listen to the kernel itself.
LISTEN = f"""() => {{
    window.heard = {{errors: [], waiting: new Set(), last: 0}};
    {PANEL}.context.saveState.connect((_, state) => heard.saving = state === "started");
    {PANEL}.sessionContext.session.kernel.anyMessage.connect((_, {{msg, direction}}) => {{
        const kind = msg.header.msg_type, said = msg.content;
        heard.last = Date.now();
        if (direction === "send" && ["execute_request", "comm_msg"].includes(kind))
            heard.waiting.add(msg.header.msg_id);
        if (said.execution_state === "idle") heard.waiting.delete(msg.parent_header.msg_id);
        if (kind === "error") heard.errors.push(said.traceback.join("\\n"));
        // On connecting, Lab asks for widgets that a fresh kernel has not heard of yet,
        // and a restarted one's debugger has its say, in lines that begin with a time.
        heard.begun ||= kind === "execute_request" && !said.silent && said.store_history;
        const handshake = !heard.begun && /^(No such comm|0\\.\\d\\ds - )/.test(said.text);
        if (said.name === "stderr" && !handshake) heard.errors.push(said.text);
    }});
}}"""
# On a busy machine Lab can miss a new kernel's "idle", and hears no other until it asks something.
IS_READY = f"""path => {{
    const panel = window.jupyterapp && {PANEL};
    const kernel = panel?.context?.path === path && panel.sessionContext.session?.kernel;
    if (!kernel) return false;
    if (kernel.status !== "idle" && kernel.connectionStatus === "connected") {{
        kernel.waited = (kernel.waited ?? 0) + 1;
        if (kernel.waited % 30 === 0) kernel.requestKernelInfo().catch(() => {{}});
    }}
    return kernel.status === "idle";
}}"""
# To close in the middle of an autosave opens a dialog, which keeps the next lesson from the focus.
CLOSE_ONCE_SAVED = f"!{PANEL}.context.model.dirty && !heard.saving && ({PANEL}.dispose(), true)"
LENGTH = f"""() => {{
    const {{outerNode, widgets}} = {PANEL}.content;
    outerNode.scrollTop = 0;
    return Math.ceil(widgets.at(-1).node.getBoundingClientRect().bottom) + 120;
}}"""
APPEND = f"""cells => {{
    const {{sharedModel}} = {PANEL}.context.model;
    sharedModel.insertCells(sharedModel.cells.length, cells);
}}"""
BROKEN = [
    "[data-mime-type='application/vnd.jupyter.stderr']",
    "[data-mime-type='application/vnd.jupyter.error']",
    ".jupyter-widgets-error-widget",
    ":text('model not found')",
    ":text('Error displaying widget')",
    ":text('Loading widget')",
]


def wait_until_quiet(page):
    """Wait until the kernel has answered everything, and has been quiet for a moment."""
    page.evaluate("heard.last = Date.now()")
    page.wait_for_function(
        "!heard.waiting.size && Date.now() - heard.last > 120", polling=50, timeout=180_000
    )


class Notebook:
    def __init__(self, page, server, lesson):
        """With no `server`, the page is on its way to the lesson already."""
        self.page, self.lesson = page, lesson
        self.script_errors = []
        page.on("pageerror", lambda error: self.script_errors.append(str(error)))
        if server and page.url.startswith(
            f"{server.url}doc"
        ):  # Lab is slow to load, so keep this one
            self.command("docmanager:open", path=f"{lesson}.ipynb")
        elif server:
            page.goto(f"{server.url}doc/tree/{lesson}.ipynb?token={server.token}")
        page.wait_for_function(IS_READY, arg=f"{lesson}.ipynb", polling=300, timeout=150_000)
        page.evaluate("jupyterapp.restored.then(() => {})")
        page.evaluate(LISTEN)
        page.wait_for_selector("#jupyterlab-splash", state="detached")

    def close(self):
        self.page.evaluate(f"{PANEL}.sessionContext.shutdown()")
        self.page.wait_for_function(CLOSE_ONCE_SAVED, polling=100)

    def restart(self):
        self.page.evaluate("heard.begun = false")
        self.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")

    def find(self, selector):
        return self.page.locator(f".jp-NotebookPanel:not(.lm-mod-hidden) {selector}")

    def pictures(self, which=":visible"):
        """The alt text of each picture on show, or of those that `which` selects."""
        images = self.find(f".jp-OutputArea img{which}")
        return images.evaluate_all("images => images.map(image => image.alt)")

    def wait_until_saved(self):
        self.page.wait_for_function(f"!{PANEL}.context.model.dirty")

    def append(self, *code):
        self.page.evaluate(APPEND, [{"cell_type": "code", "source": one} for one in code])

    def reveal(self, code):
        """Scroll to the first code cell that has this code, and return it."""
        cells = self.content()["cells"]
        found = [n for n, c in enumerate(cells) if c["cell_type"] == "code" and code in c["source"]]
        cell = self.look_at(found[0])
        cell.locator(".cm-content", has_text=code).wait_for()
        return cell

    def start_cell(self, code, retyped=None):
        """Run that cell from the keyboard, and return it."""
        cell = self.reveal(code)
        cell.locator(".cm-content").click()
        if retyped:
            self.page.keyboard.press("ControlOrMeta+A")
            self.page.keyboard.insert_text(retyped)
        self.page.keyboard.press("ControlOrMeta+Enter")
        return cell

    def run_cell(self, code, retyped=None):
        """Return what it shows."""
        cell = self.start_cell(code, retyped)
        self.settle()
        return cell.locator(".jp-Cell-outputWrapper").inner_text()

    def content(self):
        return self.page.evaluate(f"{PANEL}.context.model.toJSON()")

    def look_at(self, number):
        """Scroll to this cell, and return it."""
        width = self.page.viewport_size["width"]
        self.page.set_viewport_size({"width": width, "height": 900})  # a long one redraws slowly
        self.page.evaluate(f"{PANEL}.content.activeCellIndex = {number}")
        self.page.evaluate(f"{PANEL}.content.scrollToItem({number}, 'start').catch(() => {{}})")
        return self.find(f".jp-Cell[data-windowed-list-index='{number}']")

    def output_of(self, number):
        return self.look_at(number).locator(".jp-OutputArea")

    def command(self, name, **arguments):
        script = "([name, given]) => jupyterapp.commands.execute(name, given).then(() => {})"
        self.page.evaluate(script, [name, arguments])

    def settle(self):
        wait_until_quiet(self.page)

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.settle()

    def cells(self):
        return self.find(".jp-CodeCell")

    def unroll(self):
        """Make the window as long as the lesson, since Lab draws only the cells in view."""
        # On a busy machine Lab attaches the last cells late, and until then they measure nothing.
        self.page.wait_for_function(f"{PANEL}.content.widgets.at(-1).node.offsetHeight > 0")
        for _ in range(10):
            height = self.page.evaluate(LENGTH)
            if abs(height - self.page.viewport_size["height"]) < 20:
                return
            self.page.set_viewport_size({"width": WIDTH, "height": height})
            self.page.wait_for_timeout(250)
        raise AssertionError("The lesson keeps changing its length.")

    def set_theme(self, shade):
        theme = f"JupyterLab {shade}"
        if self.page.evaluate("document.body.dataset.jpThemeName") != theme:
            self.command("apputils:change-theme", theme=theme)
            self.page.wait_for_selector(f"body[data-jp-theme-name='{theme}']", state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def errors(self):
        shown = self.find(f".jp-OutputArea :is({', '.join(BROKEN)}):visible").all_text_contents()
        unloaded = self.page.locator(".jp-Notebook img[src]:not(.cm-widgetBuffer)").evaluate_all(
            "images => images.filter(i => i.complete && !i.naturalWidth).map(i => i.alt)"
        )
        # anywidget says this of a load that took two seconds. If that did harm, it is also shown.
        scripts = [error for error in self.script_errors if "initialize model" not in error]
        return self.page.evaluate("heard.errors") + shown + unloaded + scripts
