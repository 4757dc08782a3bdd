"""A learner's visit to a built site, served from a sub-path with every other address blocked."""

import re
from contextlib import contextmanager

from tests.browser.notebook import LISTEN, Notebook
from tests.browser.pages import OUTSIDE, WIDTH
from tools.benchmarks import site_driver

SUB_PATH = "~teacher/cs 101"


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
