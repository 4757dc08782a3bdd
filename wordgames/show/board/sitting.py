"""A person's game against a bot: what each click, key and command does. It draws nothing."""

from collections.abc import Callable
from random import randrange

from wordgames.show.board import commentary
from wordgames.show.board.draft import DraftMove
from wordgames.solvers.arena.referee import Bot, name_of_bot, take_turn
from wordgames.solvers.board.board import Board
from wordgames.solvers.board.game import Game, Turn
from wordgames.solvers.board.notation import is_blank, labelled
from wordgames.solvers.board.placing import Laid, with_tiles
from wordgames.solvers.board.scoring import work_out
from wordgames.solvers.board.squares import RACK_SIZE, Place, Rows
from wordgames.solvers.board.word_index import WordIndex
from wordgames.solvers.inputs import whole_number
from wordgames.solvers.words.tiles import BLANK

_ARROWS = {
    "ArrowLeft": (True, -1),
    "ArrowRight": (True, 1),
    "ArrowUp": (False, -1),
    "ArrowDown": (False, 1),
}
_DIGITS = [str(spot + 1) for spot in range(RACK_SIZE)]
_WELCOME = "You begin. Choose a square, then lay your tiles in order. Your word must cover H8."


class Sitting:
    def __init__(self, bot: Bot, index: WordIndex, seed: int | None) -> None:
        self.bot, self.bot_name, self.tiles = bot, name_of_bot(bot), index.tiles
        self._deal(index, randrange(10**6) if seed is None else whole_number(seed, "The seed"))

    def _deal(self, index: WordIndex, seed: int) -> None:
        self.seed, self.game = seed, Game(index, seed)
        self.draft = DraftMove(self.game)
        self.marked: set[int] | None = None  # while exchanging, the rack places chosen so far
        self.blank_spot: int | None = None  # a blank that is waiting to be told its letter
        self.looking_back: tuple[Board, Laid] | None = None  # an earlier board, and its best move
        self.giving_up = False  # has the player just been asked about leaving this game?
        self.says = [_WELCOME]

    def go_on_with(self, game: Game, seed: int) -> None:
        self.seed, self.game, self.draft = seed, game, DraftMove(game)
        self.says = ["This is the game that you left. For another, type new."]
        self.says += map(self.told, game.turns[-2:])

    def buttons(self) -> dict[str, Callable[[], None]]:
        return {
            "Play": self.play,
            "Take back": self.take_back,
            "Exchange": self.exchange,
            "Pass": self.pass_turn,
            "Best move": self.best_move,
            "New game": self.new_game,
        }

    def do(self, action: Callable[..., None], *args: object) -> None:
        """Carry out one of the actions below. If the rules forbid it, `says` tells why."""
        self.giving_up = False
        is_a_move = action not in (self.best_move, self.new_game, self._offer_new_game)
        if is_a_move and (self.looking_back or self.game.over):
            return self.come_back()  # the rack and the tiles laid were not on show
        try:
            action(*args)
        except ValueError as problem:
            self.says = [str(problem)]

    def come_back(self) -> None:
        """Show the game as it stands, in place of an earlier turn."""
        self.looking_back = None
        if self.game.over:
            self.says = commentary.ending(self.game, self.bot_name)
        else:
            self.says = ["Back to the game. That move was for your last turn, and was not played."]

    def on_show(self) -> tuple[Rows, Laid]:
        """The squares to draw, and those among them that are not played yet."""
        board, laid = self.looking_back or (self.game.board, self.draft.laid)
        return with_tiles(board.rows, laid), laid

    def choose_square(self, place: Place) -> None:
        if place in self.draft.laid:
            self.draft.take_back(place)
            self._preview()
        elif place == self.draft.cursor:
            self.draft.across = not self.draft.across
        self.draft.cursor = place

    def choose_tile(self, spot: int) -> None:
        tile = self.draft.on_rack().get(spot)
        if tile is None:
            raise ValueError(f"There is no tile in place {spot + 1} of your rack.")
        self.blank_spot = None
        if self.marked is not None:
            self.marked ^= {spot}
            self._ask_about_exchange()
        elif tile == BLANK:
            self.blank_spot, self.says = spot, ["Which letter is the blank? Choose it, or type it."]
        else:
            self.draft.lay(spot, tile)
            self._preview()

    def drag_tile(self, spot: int, place: Place) -> None:
        self.draft.cursor = place
        self.choose_tile(spot)

    def choose_letter(self, letter: str) -> None:
        tile = self.tiles.fold(letter)
        if self.marked is not None:
            return self._mark(tile)
        if tile not in self.tiles:
            raise ValueError(f"There is no tile {letter!r} to lay: type a letter.")
        spot, self.blank_spot = self.blank_spot, None
        if spot is None:
            self.draft.type_tile(tile, blank_first=is_blank(letter))
        else:
            self.draft.lay(spot, tile)
        self._preview()

    def press(self, key: str) -> None:
        """A key, by the name that a browser gives it."""
        if key in _ARROWS:
            self.draft.shift(*_ARROWS[key])
        elif key == " ":
            self.draft.across = not self.draft.across
        elif key == "Enter":
            self.play()
        elif key == "Escape":
            self.take_back()
        elif key == "Backspace":
            for place in list(self.draft.laid)[-1:]:
                self.choose_square(place)
        elif key in _DIGITS:
            self.choose_tile(_DIGITS.index(key))
        else:
            self.choose_letter(key)

    def command(self, text: str, play: bool = False, ask: bool = True) -> None:
        """Typed words. A move or an exchange is only made ready, unless `play` is true."""
        new = self._offer_new_game if ask else self.new_game
        simple = {"best": self.best_move, "new": new, "pass": self.pass_turn}
        self.looking_back = None
        if action := simple.get(text.strip().partition(" ")[0].lower()):
            self.do(action)
        else:
            self.do(self._make_ready, text, play)

    def _make_ready(self, text: str, play: bool) -> None:
        verb, _, rest = text.strip().partition(" ")
        self.take_back()
        try:
            if verb.lower() == "exchange":
                self.exchange()
                for tile in self.tiles.rack(rest):
                    self._mark(tile)
            else:
                self.draft.spell_out(text)
                self._preview()
            if play:
                self.play()
        except ValueError:
            self.take_back()  # or Play would play the half that was understood
            raise

    def play(self) -> None:
        if self.marked is None:
            self.game.play(self.draft.move())
        else:
            self.game.exchange([self.game.rack[spot] for spot in sorted(self.marked)])
        self._hand_over()

    def take_back(self) -> None:
        self.draft.clear()
        self.marked = self.blank_spot = None
        self.says = ["All your tiles are on the rack."]

    def exchange(self) -> None:
        """The first press asks which tiles, and the second exchanges them."""
        if self.marked is not None:
            return self.play()
        self.game.check_bag()
        self.take_back()
        self.marked = set()
        self._ask_about_exchange()

    def pass_turn(self) -> None:
        self.game.pass_turn()
        self._hand_over()

    def best_move(self) -> None:
        yours = [turn for turn in self.game.turns if turn.player == 0]
        if not yours:
            raise ValueError("Take a turn first. Then this shows the best move that you had.")
        turn = yours[-1]
        moves = self.game.best_at(turn).moves
        if turn.played and turn.played.move in moves:
            moves.sort(key=turn.played.move.__ne__)
        best = work_out(turn.board.rows, moves[0], self.game.index) if moves else None
        self.says = commentary.review(self.game, turn, best, len(moves))
        if best:
            self.looking_back = turn.board, best.laid

    def new_game(self) -> None:
        self._deal(self.game.index, self.seed + 1)

    def _offer_new_game(self) -> None:
        if self.game.over:
            return self.new_game()
        self.giving_up = True
        self.says = ["Give up this game? Press New game if so, or play on to keep it."]

    def _mark(self, tile: str) -> None:
        for spot, held in enumerate(self.game.rack):
            if held == tile and spot not in (self.marked or ()):
                return self.choose_tile(spot)
        raise ValueError(f"Your rack has no {self.tiles.upper(tile)} left to exchange.")

    def _ask_about_exchange(self) -> None:
        chosen = [self.game.rack[spot] for spot in sorted(self.marked or ())]
        self.says = [
            "Choose the tiles to put back, and then press Exchange again. Take back cancels.",
            f"Chosen: {commentary.rack_in_words(chosen, self.tiles)}.",
        ]

    def _preview(self) -> None:
        if not self.draft.laid:
            return self.take_back()
        try:
            working = self.game.work_out(self.draft.move())
        except ValueError as problem:
            self.says = [f"Not a move yet. {problem}"]
        else:
            self.says = commentary.with_working(f"Ready to play: {working.move}.", working)

    def _hand_over(self) -> None:
        yours = len(self.game.turns) - 1
        self.draft.laid, self.draft.came_from = {}, {}
        self.marked = self.blank_spot = None
        while self.game.player and not self.game.over:
            try:
                take_turn(self.game, self.bot)
            except KeyboardInterrupt:
                self.game.pass_turn(lost="You interrupted it.")
        self.says = commentary.ending(self.game, self.bot_name) if self.game.over else []
        for turn in self.game.turns[yours:]:
            self.says += commentary.with_working(self.told(turn), turn.played)

    def told(self, turn: Turn) -> str:
        return commentary.turn_in_words(turn, self.bot_name)

    def standing(self) -> str:
        yours, theirs = self.game.totals
        return f"You {yours}, {self.bot_name} {theirs}.\nTiles in the bag: {len(self.game.bag)}."

    def __repr__(self) -> str:
        rack = commentary.rack_in_words(list(self.draft.on_rack().values()), self.tiles)
        board = labelled(self.on_show()[0])
        return "\n".join([board, self.standing(), f"Your rack: {rack}.", *self.says])
