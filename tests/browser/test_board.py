"""A whole game on the board widget, by mouse, keyboard and typing, knowing only what is shown."""

import json
import re
from itertools import chain, repeat

import nbformat
import pytest

from tests.browser.board import CELL, Player
from tests.browser.notebook import PANEL, Notebook
from tests.browser.pages import screenshot_path, violations
from tests.browser.widgets import Widget, failures
from wordgames import best_moves

pytestmark = pytest.mark.browser
SPILLING = "parts => parts.filter(part => part.scrollWidth > part.clientWidth + 1).length"


def look(notebook, axe, name):
    for shade in ("Dark", "Light"):
        notebook.set_theme(shade)
        if path := screenshot_path(f"board-{name}-{shade.lower()}"):
            notebook.find(".wg-game").screenshot(path=path)
        assert violations(notebook.page, axe, ".jp-OutputArea") == []
    assert notebook.find(".jp-OutputArea-output, .wg-live").evaluate_all(SPILLING) == 0
    left, right = (notebook.find(half).bounding_box() for half in (".wg-left", ".wg-right"))
    assert left["y"] == right["y"]


@pytest.mark.exhaustive
def test_a_whole_game(page, server, axe):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    content = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)], metadata=kernel)
    address = f"{server.url}api/contents/game.ipynb?token={server.token}"
    assert page.request.put(address, data=json.dumps({"type": "notebook", "content": content})).ok
    notebook = Notebook(page, server, "game")
    notebook.run_all()
    output, cells = notebook.output_of(0), page.evaluate(f"{PANEL}.content.widgets.length")
    assert failures(Widget(notebook, output).work("board_widget")) == []
    notebook.run_all()
    notebook.unroll()
    player = Player(notebook, output)
    player.press("Pass")
    assert "The best was" in player.press("Best move")
    assert violations(page, axe, ".jp-OutputArea") == []
    player.part("back").click()

    ways = chain([player.by_mouse, player.by_typing] * 2, repeat(player.by_keyboard))
    total = 0
    for turn in range(40):
        if "The game is over" in (said := player.read(".wg-says")):
            break
        score, moves = best_moves(player.board(), player.rack().replace(".", ""))
        if turn == 6:
            look(notebook, axe, "middle")
        if moves:
            next(ways)(moves[0])
            assert f"You played {moves[0]}." in player.read(".wg-says")
        else:
            player.press("Pass")
        total += score

    left_over = int(re.search(r"left over: you ([-+]\d+)", said)[1])
    standing = player.read(".wg-right b")
    assert standing.startswith(f"You {total + left_over},") and "in the bag: 0" in standing
    assert "You begin" in player.press("New game")
    assert page.evaluate(f"{PANEL}.content.widgets.length") == cells  # no key reached JupyterLab
    assert notebook.errors() == []
