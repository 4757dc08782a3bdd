"""Names that saved notebooks and programs rely on. These lists may grow, but never shrink."""

import pytest

import wordgames
from wordgames import classic, show
from wordgames.exercises import find_exercise, find_prediction

NAMES = {
    wordgames: """
    CallTree Mistake Report SCRABBLE_SCORES best_plays best_word candidate_lists change check
    count_ways define_exercise fewest_letters give_change greedy_change greedy_counterexample hint
    letter_score load_words playable_words plot_race predict progress race top_scoring trace
    word_score words_with_score""",
    show: """
    choices_widget coins edits_widget greedy_widget handful_widget hidden_board letter_counts
    mint_widget plays_widget plot premium_row race_widget reveal_widget side_by_side subset_widget
    table table_widget tiles tiles_widget together""",
    classic: """
    Dictionary ScrabFortune bestWord change giveChange letterScore scoreList scrabbleScores
    wordScore wordsWithScore""",
}
EXERCISES = """
    add_coin all_words average_coins beat_greedy best_mint best_placement best_word better_answer
    break_forgetful_change break_hasty_change break_longer_word break_looks_playable
    break_most_frequent cached_change can_pay can_spell change change_from_purse coin_value
    coins_from_table count_letter count_subsets count_ways edit_distance fast_change
    fast_count_ways fast_give_change fast_stairs fewest_letters first_letters give_change
    greedy_failures knapsack largest_unpayable letter_score longest_and_total longest_common
    min_coins most_revealed payable_table plays_through score_with_blanks still_hidden subset_sum
    suggest table_ways top_scoring vowels_in word_score words_with_score words_worth"""
PREDICTIONS = """
    append-result best-value-first biggest-first change-calls common-length dead-end-zero
    edit-count first-of-a-tie first-prediction greedy-stuck hidden-count list-plus-pair
    load-lose-it map-of-len map-twice max-of-pairs next-entry no-nickel one-more-number
    outer-cache return-order same-call-twice skip-a-letter subset-calls table-turns total-calls
    true-answer use-it-call wow-score"""


@pytest.mark.parametrize("module", NAMES, ids=lambda module: module.__name__)
def test_every_public_name_is_still_there(module):
    assert [name for name in NAMES[module].split() if not hasattr(module, name)] == []


def test_every_id_is_still_known():
    assert [find_exercise(name).id for name in EXERCISES.split()] == EXERCISES.split()
    assert [find_prediction(name).id for name in PREDICTIONS.split()] == PREDICTIONS.split()
