"""A whole game on the board widget, by mouse, keyboard and typing, knowing only what is shown."""

import json
import re
from itertools import chain, repeat

import nbformat
import pytest

from tests.browser.notebook import PANEL, Notebook
from tests.browser.pages import screenshot_path, violations
from wordgames import Board, best_moves
from wordgames.solvers.board.placing import new_tiles
from wordgames.solvers.board.squares import name_of

pytestmark = pytest.mark.browser
CELL = "from wordgames import bots, show\nshow.board_widget(bots.careful, seed=1)"
SQUARES = """squares => squares.map(square => {
    const tile = square.querySelector(".wg-tile"), face = tile?.firstChild.textContent;
    return !tile ? "." : tile.matches(".wg-blank") ? face.toUpperCase() : face.toLowerCase();
}).join("")"""
SPILLING = "parts => parts.filter(part => part.scrollWidth > part.clientWidth + 1).length"


class Player:
    def __init__(self, notebook):
        self.notebook, self.find, self.keyboard = notebook, notebook.find, notebook.page.keyboard

    def read(self, selector):
        self.notebook.settle()
        return self.find(selector).inner_text()

    def board(self):
        squares = self.find(".wg-grid [data-part]").evaluate_all(SQUARES)
        return Board("\n".join(re.findall(".{15}", squares)))

    def rack(self):
        return self.find(".wg-rack > span").evaluate_all(SQUARES)

    def cursor(self):
        _, row, column = self.find(".wg-cursor").get_attribute("data-part").split()
        return int(row), int(column), "across" in self.read(".wg-cursor-words")

    def part(self, name):
        return self.find(f"[data-part='{name}']")

    def press(self, label):
        self.notebook.settle()
        self.find(".wg-game").get_by_role("button", name=label, exact=True).click()
        return self.read(".wg-says")

    def by_mouse(self, move):
        rack = list(self.rack())
        for number, (place, square) in enumerate(new_tiles(self.board().rows, move).items()):
            spot = rack.index("?" if square.isupper() else square)
            rack[spot] = "."
            tile, target = self.part(f"tile {spot}"), self.part("square {} {}".format(*place))
            if number == 0:
                tile.drag_to(target)
            else:
                tile.click()
            if square.isupper():
                self.part(f"letter {square.lower()}").click()
            self.notebook.settle()
            if number == 0:
                self.aim_at_the_next_square(move, place)
        self.press("Play")

    def aim_at_the_next_square(self, move, place):
        if len(move.tiles) > 1:
            after = next(at for at in self.empty_squares(move) if at > place)
            for _ in range(2):  # one click chooses it, and another turns
                if self.cursor() != (*after, move.across):
                    self.part("square {} {}".format(*after)).click()
                    self.notebook.settle()

    def empty_squares(self, move):
        rows = self.board().rows
        for n in range(len(move.word)):
            row, column = move.row + n * (not move.across), move.column + n * move.across
            if rows[row][column] == ".":
                yield row, column

    def by_keyboard(self, move):
        """As fast as the keys can go, so that they outrun the kernel."""
        row, column, across = self.cursor()
        self.find(".wg-board").focus()
        keys = ["ArrowUp"] * (row - move.row) + ["ArrowDown"] * (move.row - row)
        keys += ["ArrowLeft"] * (column - move.column) + ["ArrowRight"] * (move.column - column)
        keys += ["Space"] * (across != move.across)
        for key in [*keys, *move.word, "Enter"]:
            self.keyboard.press(key)

    def by_typing(self, move):
        field, way = self.find(".wg-right input"), "across" if move.across else "down"
        field.fill(f"{name_of((move.row, move.column))} {way} {move.word}")
        field.press("Enter")
        assert f"Ready to play: {move}" in self.read(".wg-says")
        self.keyboard.press("Tab")
        self.keyboard.press("Enter")


def look(notebook, axe, name):
    for shade in ("Dark", "Light"):
        notebook.set_theme(shade)
        if path := screenshot_path(f"board-{name}-{shade.lower()}"):
            notebook.find(".wg-game").screenshot(path=path)
        assert violations(notebook.page, axe, ".jp-OutputArea") == []
    assert notebook.find(".jp-OutputArea-output, .wg-live").evaluate_all(SPILLING) == 0
    left, right = (notebook.find(half).bounding_box() for half in (".wg-left", ".wg-right"))
    assert left["y"] == right["y"]


def test_a_whole_game(page, server, axe):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    content = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)], metadata=kernel)
    address = f"{server.url}api/contents/game.ipynb?token={server.token}"
    assert page.request.put(address, data=json.dumps({"type": "notebook", "content": content})).ok
    notebook = Notebook(page, server, "game")
    notebook.run_all()
    player, cells = Player(notebook), page.evaluate(f"{PANEL}.content.widgets.length")
    notebook.find(".wg-board[role=application]").wait_for()

    rack = player.rack()
    player.part("tile 0").click()
    assert "on the rack" in player.press("Take back") and player.rack() == rack
    player.press("Exchange")
    player.part("tile 0").click()
    assert "You exchanged 1 tile." in player.press("Exchange")
    assert "You passed." in player.press("Pass")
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
    assert page.evaluate(f"{PANEL}.content.widgets.length") == cells  # no key reached JupyterLab
    assert notebook.errors() == []
