"""One of each thing that we draw, where the browser decides what a learner gets."""

import json

import nbformat
import pytest

from tests.browser.notebook import Notebook
from tests.browser.pages import WIDTH, screenshot_path, violations

pytestmark = pytest.mark.browser
CELLS = [
    """\
from math import inf
from wordgames import check, plot_race, race, show, trace

def change(amount, coins):
    if amount == 0 or not coins:
        return inf if amount else 0
    lose_it = change(amount, coins[1:])
    return lose_it if coins[0] > amount else min(1 + change(amount - coins[0], coins), lose_it)

show.handful_widget(48, [1, 5, 10, 25, 50])""",
    "trace(change, 6, [1, 3, 4])",
    "plot_race(race({'naive': change}, {n: (n, [1, 3, 4]) for n in range(10, 41, 10)}))",
    "check(change)",
    """\
%%time
def add_up(numbers):
    total = 0
    for number in numbers:
        total += number
    return total

trace(add_up, [5, 3, 9])""",
    "show.chart({'squares': {n: n * n for n in range(9)}, 'doubles': {0: 1, 6: 64}}, x='n', y='y')",
    "show.rows([['quiz', 22], ['jazz', 29]], ['word', 'score'])",
    "show.race_widget({'naive': change}, [1, 3, 4], 20)",
    "show.table_widget(7, [3, 5])",
]


@pytest.fixture(scope="module")
def notebook(page, server):
    cells = list(map(nbformat.v4.new_code_cell, CELLS))
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    content = nbformat.v4.new_notebook(cells=cells, metadata=kernel)
    address = f"{server.url}api/contents/gallery.ipynb?token={server.token}"
    assert page.request.put(address, data=json.dumps({"type": "notebook", "content": content})).ok
    notebook = Notebook(page, server, "gallery")
    notebook.run_all()
    notebook.unroll()
    return notebook


@pytest.mark.parametrize("shade", ["Dark", "Light"])
def test_both_themes_are_accessible(notebook, page, axe, shade):
    notebook.set_theme(shade)
    if path := screenshot_path(f"gallery-{shade.lower()}"):
        notebook.find(".jp-Notebook").screenshot(path=path)
    assert violations(page, axe, ".jp-OutputArea") == []


def test_no_picture_shrinks_until_it_cannot_be_read(notebook):
    images = notebook.find(".jp-OutputArea img[width]:visible")
    scales = images.evaluate_all("all => all.map(i => i.clientWidth / i.getAttribute('width'))")
    assert len(scales) >= 4 and min(scales) > 0.72


def test_a_loop_can_be_stepped_through_even_in_a_timed_cell(notebook):
    stepper = notebook.find(".jp-OutputArea").filter(has_text="after 3 passes of 1 loop")
    stepper.get_by_role("button", name="Back", exact=True).click()
    notebook.find(".wg-caption").filter(has_text="Line 5: add_up returns 17.").wait_for()


def test_dragging_reaches_every_value(notebook):
    slider = notebook.find(".widget-slider").first
    values = float(slider.locator(".noUi-handle").get_attribute("aria-valuemax"))
    assert slider.locator(".noUi-base").bounding_box()["width"] > values == 200


def test_a_reload_with_widgets_off_screen_keeps_their_names(notebook, page, server):
    notebook.command("docmanager:save")
    page.goto("about:blank")
    page.set_viewport_size({"width": WIDTH, "height": 400})
    reloaded = Notebook(page, server, "gallery")
    reloaded.settle()
    reloaded.unroll()
    last = reloaded.cells().last
    last.get_by_role("slider", name="Amount").wait_for()
    last.get_by_role("button", name="Play or pause").wait_for()
    assert reloaded.errors() == []
