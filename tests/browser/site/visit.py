"""A learner's visit to a built site, served from a sub-path with every other address blocked."""

import re
from contextlib import contextmanager

from tests.browser.notebook import LISTEN, PANEL, Notebook
from tests.browser.pages import OUTSIDE, WIDTH
from tools.benchmarks import site_driver

SUB_PATH = "~teacher/cs 101"
APPEND = f"""cells => {{
    const {{sharedModel}} = {PANEL}.context.model;
    sharedModel.insertCells(sharedModel.cells.length, cells);
}}"""


@contextmanager
def visiting(browser, **options):
    """A browser of its own, with nothing saved in it."""
    refused = []

    def refuse(route):
        refused.append(route.request.url)
        route.abort()

    context = browser.new_context(viewport={"width": WIDTH, "height": 720}, **options)
    context.set_default_timeout(120_000)
    context.route(OUTSIDE, refuse)
    try:
        yield context.new_page()
    finally:
        context.close()
    assert not refused


class SiteNotebook(Notebook):
    """The lesson that the page has open, once its Python has started."""

    def __init__(self, page):
        self.page, self.script_errors = page, []
        page.on("pageerror", lambda error: self.script_errors.append(str(error)))
        site_driver.wait_for_python(page)
        self.execute("")
        page.evaluate(LISTEN)

    def execute(self, code):
        return re.sub(r"\x1b\[[\d;]*m", "", site_driver.execute(self.page, code))

    def reveal(self, code):
        """Scroll to the first code cell that has this code, and return it."""
        cells = self.content()["cells"]
        found = [n for n, c in enumerate(cells) if c["cell_type"] == "code" and code in c["source"]]
        cell = self.look_at(found[0])
        cell.locator(".cm-content", has_text=code).wait_for()
        return cell

    def run_cell(self, code, retyped=None):
        """Run that cell from the keyboard, and return what it shows."""
        cell = self.reveal(code)
        cell.locator(".cm-content").click()
        if retyped:
            self.page.keyboard.press("ControlOrMeta+A")
            self.page.keyboard.insert_text(retyped)
        self.page.keyboard.press("ControlOrMeta+Enter")
        self.settle()
        return cell.locator(".jp-Cell-outputWrapper").inner_text()

    def append(self, cells):
        self.page.evaluate(APPEND, cells)

    def wait_until_saved(self):
        self.page.wait_for_function(f"!{PANEL}.context.model.dirty")
