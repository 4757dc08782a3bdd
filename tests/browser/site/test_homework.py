"""The classic homework on a site: sealed printing and a sealed class, in a browser's Python."""

from pathlib import Path

import pytest

from tests.browser.pages import screenshot_path
from tests.browser.site.visit import SiteNotebook, visiting
from tools.benchmarks.site_driver import serving
from wordgames.teach.handouts.handout import handout_files
from wordgames.teach.site.build import build_site

pytestmark = [pytest.mark.browser, pytest.mark.install, pytest.mark.exhaustive]
EXAMPLE = Path(__file__).parents[3] / "examples" / "classic-homework"
STAIRS = (
    "def printStairs(n, brick):\n    for step in range(1, n + 1): print(' '.join(brick * step))"
)
PURSE = """\
class Purse:
    def __init__(self): self.coins = set()
    def add(self, coin): self.coins.add(coin)
    def spend(self, coin):
        if coin not in self.coins: raise ValueError
        self.coins.remove(coin)
    def total(self): return sum(self.coins)
"""
DEEP = """
from wordgames import define_exercise
def sumTo(n): return n and n + sumTo(n - 1)
define_exercise(sumTo, cases=[(800,)])
print(check(sumTo).status)
"""


def test_printing_a_class_and_a_deep_recursion_are_judged_there(browser, tmp_path):
    build_site(tmp_path / "site", handout_files(assignment=EXAMPLE / "hw3.toml"), offline=True)
    with serving(tmp_path) as host, visiting(browser) as page:
        page.goto(f"{host.url}site/")
        page.get_by_role("link", name="Homework").first.click()
        notebook = SiteNotebook(page)
        notebook.run_cell("import hw3_checks")
        notebook.run_cell("def printStairs", STAIRS)
        assert "A line with - is only in yours" in notebook.run_cell("check(printStairs)")
        page.screenshot(path=screenshot_path("homework-printing"))
        notebook.run_cell("class Purse", PURSE)
        assert notebook.run_cell("check(Purse)").count("a.add(") >= 2
        page.screenshot(path=screenshot_path("homework-class"))
        assert notebook.execute(DEEP).strip().endswith("passed")
