"""Play on the board by mouse, keyboard and typing, knowing only what is shown."""

import re

from wordgames import Board, best_moves
from wordgames.solvers.board.placing import new_tiles
from wordgames.solvers.board.squares import name_of

CELL = "from wordgames import bots, show\nshow.board_widget(bots.careful, seed=1)"
SQUARES = """squares => squares.map(square => {
    const tile = square.querySelector(".wg-tile"), face = tile?.firstChild.textContent;
    return !tile ? "." : tile.matches(".wg-blank") ? face.toUpperCase() : face.toLowerCase();
}).join("")"""


class Player:
    def __init__(self, notebook, output):
        self.notebook, self.find, self.keyboard = notebook, output.locator, notebook.page.keyboard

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

    def button(self, label):
        return self.find(".wg-game").get_by_role("button", name=label, exact=True)

    def press(self, label):
        self.notebook.settle()
        self.button(label).click()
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
        self.find(".wg-grid th").first.click()
        keys = ["ArrowUp"] * (row - move.row) + ["ArrowDown"] * (move.row - row)
        keys += ["ArrowLeft"] * (column - move.column) + ["ArrowRight"] * (move.column - column)
        keys += ["Space"] * (across != move.across)
        for key in [*keys, *move.word, "Enter"]:
            self.keyboard.press(key)

    def by_typing(self, move):
        self.type(f"{in_words(move)}\n")
        assert f"Ready to play: {move}" in self.read(".wg-says")
        self.keyboard.press("Tab")
        self.keyboard.press("Enter")

    def type(self, text):
        self.find(".wg-right input").click(click_count=3)
        self.keyboard.type(text)

    def turns(self):
        self.notebook.settle()
        return self.find(".wg-notes li").count()

    def best(self):
        self.notebook.settle()
        return best_moves(self.board(), self.rack().replace(".", "")).moves[0]

    def use_every_control(self):
        """Take a few turns of a new game, and then give it up."""
        cells = [cell["source"] for cell in self.notebook.content()["cells"]]
        self.keys_follow_buttons()
        self.double_clicks_take_one_turn()
        self.only_the_move_on_show_is_played()
        self.type("new\n")
        assert "Give up this game?" in self.read(".wg-says") and self.turns() == 8
        self.find(".wg-notes summary").click()
        assert "You exchanged 1 tile." in self.read(".wg-notes ol")
        self.press("Pass")
        assert self.button("New game").count() == 0
        self.type("new\n")
        assert "You begin" in self.press("New game") and self.turns() == 0
        assert [cell["source"] for cell in self.notebook.content()["cells"]] == cells

    def keys_follow_buttons(self):
        """The notebook would cut the cell on X, and make it raw text on R."""
        rack = self.rack()
        self.part("tile 0").click()
        assert "on the rack" in self.press("Take back") and self.rack() == rack
        for click_on in [self.button("Take back"), self.find(".wg-standing")]:
            click_on.click()
            self.keyboard.type("1xr")
            self.notebook.settle()
            assert self.rack()[0] == "."
            self.keyboard.press("Escape")
        self.press("Exchange")
        self.keyboard.press(rack.strip("?")[0])
        assert "You exchanged 1 tile." in self.press("Exchange")

    def double_clicks_take_one_turn(self):
        """The second click comes late, when the bot has replied and the page shows it."""
        for label, said in [("Pass", "You passed."), ("Play", "You played")]:
            if label == "Play":
                self.type(in_words(self.best()))
            turns = self.turns()
            self.press(label)
            self.notebook.page.mouse.down(click_count=2)
            self.notebook.page.mouse.up(click_count=2)
            assert said in self.read(".wg-says") and self.turns() == turns + 2

    def only_the_move_on_show_is_played(self):
        move, turns = self.best(), self.turns()
        self.type(f"{in_words(move)}\n")
        assert "You held" in self.press("Best move")
        assert "Back to the game" in self.press("Play") and self.turns() == turns
        assert f"You played {move}." in self.press("Play")


def in_words(move):
    return f"{name_of((move.row, move.column))} {'across' if move.across else 'down'} {move.word}"
