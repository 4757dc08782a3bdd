"""Lessons on recursion, memoization and greedy choice, and the helpers behind them.

Each name is loaded when it is first used, so `import wordgames` costs next to nothing.
"""

from importlib import import_module
from typing import Any

_PUBLIC = {
    "solvers": [
        "SCRABBLE_SCORES",
        "best_plays",
        "best_word",
        "candidate_lists",
        "change",
        "count_ways",
        "fewest_letters",
        "give_change",
        "greedy_change",
        "greedy_counterexample",
        "letter_score",
        "load_words",
        "playable_words",
        "tile_set",
        "top_scoring",
        "trie_words",
        "word_score",
        "word_trie",
        "words_with_score",
    ],
    "solvers.board": ["Board", "Move", "best_moves", "bots", "legal_moves"],
    "learner.tournaments": ["tournament"],
    "checking.exercise": ["Mistake"],
    "checking.recorded": ["Recorded"],
    "checking.report": ["Report"],
    "courses.in_use": ["open_lesson"],
    "learner.own_exercises": ["define_exercise"],
    "learner.feedback": ["check", "limit_help"],
    "learner.hints": ["hint", "solution"],
    "learner.practice": ["practice"],
    "learner.predictions": ["predict"],
    "learner.lesson_progress": ["progress"],
    "learner.tracing": ["trace"],
    "show.call_tree.tree": ["CallTree"],
    "learner.racing": ["plot_race", "race"],
}
_HOME = {name: module for module, names in _PUBLIC.items() for name in names}
__all__ = sorted(_HOME)


def __getattr__(name: str) -> Any:
    if name in ("authoring", "classic", "show"):
        return import_module(f"wordgames.{name}")
    if name not in _HOME:
        raise AttributeError(f"module 'wordgames' has no attribute {name!r}")
    return getattr(import_module(f"wordgames.{_HOME[name]}"), name)


def __dir__() -> list[str]:
    return __all__
