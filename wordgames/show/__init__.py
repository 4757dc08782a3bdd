"""The lessons' pictures and widgets: `show.tiles("quiz")`, `show.handful_widget(48, [1, 24])`.

Each name is loaded when it is first used, so a picture never waits for the widget library.
"""

from importlib import import_module
from typing import Any

# No module may bear a public name: importing it would hide the function of that name.
_PUBLIC = {
    "pictures.charts": ["chart"],
    "tables": ["rows"],
    "board.picture": ["board_picture"],
    "board.widget": ["board_widget"],
    "pictures.coins": ["coins", "table"],
    "widgets.coins": ["choices_widget", "greedy_widget", "handful_widget", "subset_widget"],
    "widgets.learners_plots": ["plot", "together"],
    "widgets.race": ["race_widget"],
    "widgets.tables": ["mint_widget", "table_widget"],
    "call_tree.tree": ["side_by_side"],
    "pictures.words": ["hidden_board", "letter_counts", "premium_row", "tiles"],
    "pictures.trie": ["trie_picture"],
    "widgets.trie_search": ["trie_widget"],
    "widgets.words": ["edits_widget", "plays_widget", "reveal_widget", "tiles_widget"],
    "pictures.aliases": ["names"],
    "pictures.bags": ["bags"],
    "pictures.bookings": ["bookings"],
    "pictures.catches": ["catches"],
    "pictures.codes": ["codes", "codes_and_values"],
    "pictures.grids": ["grid"],
    "widgets.bags": ["bags_widget"],
    "widgets.bookings": ["bookings_widget", "exchange_widget"],
    "widgets.catches": ["cases_widget"],
    "widgets.codes": ["codes_widget"],
    "widgets.grids": ["route_widget"],
    "widgets.halving": ["search_widget", "sort_widget"],
    "widgets.neighbours": ["neighbours_widget"],
}
_HOME = {name: module for module, names in _PUBLIC.items() for name in names}
__all__ = sorted(_HOME)


def __getattr__(name: str) -> Any:
    if name not in _HOME:
        raise AttributeError(f"module 'wordgames.show' has no attribute {name!r}")
    return getattr(import_module(f"wordgames.show.{_HOME[name]}"), name)


def __dir__() -> list[str]:
    return __all__
