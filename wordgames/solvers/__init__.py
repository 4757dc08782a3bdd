"""The dependable solvers: checked input, no recursion limit, and fast."""

from wordgames.solvers.coins.fewest import change as change
from wordgames.solvers.coins.fewest import count_ways as count_ways
from wordgames.solvers.coins.fewest import fewest_table as fewest_table
from wordgames.solvers.coins.fewest import give_change as give_change
from wordgames.solvers.coins.greedy import greedy_change as greedy_change
from wordgames.solvers.coins.greedy import greedy_counterexample as greedy_counterexample
from wordgames.solvers.words.hidden_letters import fewest_letters as fewest_letters
from wordgames.solvers.words.racks import best_plays as best_plays
from wordgames.solvers.words.racks import best_word as best_word
from wordgames.solvers.words.racks import candidate_lists as candidate_lists
from wordgames.solvers.words.racks import playable_words as playable_words
from wordgames.solvers.words.scoring import SCRABBLE_SCORES as SCRABBLE_SCORES
from wordgames.solvers.words.scoring import letter_score as letter_score
from wordgames.solvers.words.scoring import top_scoring as top_scoring
from wordgames.solvers.words.scoring import word_score as word_score
from wordgames.solvers.words.scoring import words_with_score as words_with_score
from wordgames.solvers.words.tile_sets import tile_set as tile_set
from wordgames.solvers.words.tries import trie_words as trie_words
from wordgames.solvers.words.tries import word_trie as word_trie
from wordgames.solvers.words.word_files import load_words as load_words
