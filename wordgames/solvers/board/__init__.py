"""The whole game: a board, every legal move on it, and the rules from the first tile to the last.

The rules are in `squares`, `placing`, `scoring` and `game`. The search is in `word_index`, `slots`,
`pay`, `hand` and `search`, in that order.
"""

from wordgames.solvers.board import bots
from wordgames.solvers.board.board import Board
from wordgames.solvers.board.placing import Move
from wordgames.solvers.board.search import best_moves, legal_moves

__all__ = ["Board", "Move", "best_moves", "bots", "legal_moves"]
