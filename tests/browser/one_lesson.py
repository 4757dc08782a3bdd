"""What must hold of a lesson's page, in `start` and on a site."""

from tests.browser.board import CELL, Player
from tests.browser.notebook import PANEL
from tests.browser.pages import photograph

ADD_COIN = "def add_coin(coin, answer):\n    return [answer[0] + 1, answer[1] + [coin]]"
OPEN = "[...jupyterapp.shell.widgets('main')].map(one => one.title.label)"
HOME = "← All lessons"


def state_on_the_first_page(page, exercise):
    page.wait_for_selector("body[data-ready]")
    return page.locator(f"i[title^='{exercise}:']").get_attribute("data-state")


def is_alone_and_fits_a_tablet(notebook, name):
    page, usual = notebook.page, notebook.page.viewport_size
    for width in (1280, 768):
        page.set_viewport_size({"width": width, "height": 900})
        page.wait_for_function(f"{PANEL}.node.offsetWidth >= {width - 12}")
        notebook.reveal("def add_coin(").locator(".cm-lineNumbers").wait_for()
        photograph(page, f"{name}-{width}")
    assert page.evaluate(OPEN) == [page.evaluate(f"{PANEL}.context.path")]
    assert page.get_by_role("link", name=HOME).is_visible()
    page.set_viewport_size(usual)


def stops_an_endless_print(notebook, name):
    notebook.append("turns = 0\nwhile True: print(turns := turns + 1)")
    cell = notebook.start_cell("turns = 0")
    cell.get_by_text("The rest is folded").first.wait_for()
    notebook.page.get_by_role("button", name="Interrupt the kernel").click()
    cell.get_by_text("Likely cause:").wait_for()
    notebook.settle()
    cell.get_by_text("Likely cause:").scroll_into_view_if_needed()
    photograph(notebook.page, f"{name}-stopped")
    said = cell.locator(".jp-OutputArea").inner_text()
    assert "more lines, ending as below" in said and "KeyboardInterrupt" in said
    assert "long_output" not in said and "runaways" not in said
    assert "stopped after" not in said and said.count("\n") < 1000
    notebook.run_cell("turns = 0", retyped="pass")  # so that no error is left on show
    notebook.page.evaluate("heard.errors = []")


def board(notebook):
    """Run the board's cell, and give its player."""
    if not any(cell["source"] == CELL for cell in notebook.content()["cells"]):
        notebook.append(CELL)
    cell = notebook.start_cell("show.board_widget")
    cell.locator(".wg-game").wait_for()
    return Player(notebook, cell)


def position(player):
    return player.read(".wg-standing"), player.board().rows, player.rack()
