"""The dependable solvers: checked input, no recursion limit, and fast."""

from wordgames.solvers.coins.fewest import change, count_ways, give_change
from wordgames.solvers.coins.greedy import greedy_change, greedy_counterexample
from wordgames.solvers.words.hidden_letters import fewest_letters
from wordgames.solvers.words.racks import best_plays, best_word, candidate_lists, playable_words
from wordgames.solvers.words.scoring import (
    SCRABBLE_SCORES,
    letter_score,
    top_scoring,
    word_score,
    words_with_score,
)
from wordgames.solvers.words.word_files import load_words

__all__ = [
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
    "top_scoring",
    "word_score",
    "words_with_score",
]
