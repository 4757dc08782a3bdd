"""Finding the words that a rack of tiles can spell. `?` is a blank: any tile, worth 0."""

import warnings
from collections.abc import Iterable

from wordgames.measure.kit_answers import kit_answer
from wordgames.phrases import brief, counted
from wordgames.solvers.inputs import as_words
from wordgames.solvers.words.lexicon import Lexicon as Lexicon
from wordgames.solvers.words.scoring import ScoredWord, TopWords, top_words
from wordgames.solvers.words.tile_sets import ENGLISH, Scores, as_tiles
from wordgames.solvers.words.tiles import TileSet
from wordgames.solvers.words.word_files import bundled_words
from wordgames.solvers.words.word_list import WordList

MAX_BOARD_WORD = 100


@kit_answer
def playable_words(
    rack: Iterable[str], words: Iterable[str] | None = None, scores: Scores = None
) -> list[str]:
    """The words that the rack spells, fewest tiles first, then in alphabetical order.

    >>> playable_words("asmt?", ["spam", "at", "am", "apple"])
    ['am', 'at', 'spam']
    >>> playable_words("a?o", ["año", "ajo", "acho"], "es")
    ['acho', 'ajo', 'año']
    """
    tiles = as_tiles(scores)
    return lexicon(words, tiles).rack_index.playable(tiles.rack_codes(rack))


@kit_answer
def best_word(
    rack: Iterable[str], words: Iterable[str] | None = None, scores: Scores = None
) -> ScoredWord:
    """The top word and its score: the alphabetically first of a tie, `""` and 0 if there is none.

    >>> best_word("asmtp", ["spam", "at", "am", "apple"])
    ScoredWord(word='spam', score=8)
    """
    tiles = as_tiles(scores)
    scored = lexicon(words, tiles).rack_index.scored(tiles.rack_codes(rack))
    score, winners = top_words(scored, tiles)
    return ScoredWord(winners[0] if winners else "", score)


@kit_answer
def candidate_lists(
    board_word: str, rack: Iterable[str], words: Iterable[str] | None = None, scores: Scores = None
) -> list[list[str]]:
    """For each letter of the board word, the words made of it and one or more rack tiles.

    >>> candidate_lists("map", "ast", ["spam", "at", "am", "sap"])
    [['am'], ['at'], ['sap']]
    """
    tiles = as_tiles(scores)
    on_board, held = board_codes(board_word, tiles), tiles.rack_codes(rack)
    search = lexicon(words, tiles).rack_index
    return [search.playable(held + letter, through=letter) for letter in on_board]


@kit_answer
def best_plays(
    board_word: str, rack: Iterable[str], words: Iterable[str] | None = None, scores: Scores = None
) -> TopWords:
    """The top score of a word through one letter of the board word, and the words that reach it.

    A play scores its own letters alone, the board's included: no premium squares, no bonus.

    >>> best_plays("map", "ast", ["spam", "at", "am", "sap", "mat"])
    TopWords(score=5, words=['mat', 'sap'])
    """
    tiles = as_tiles(scores)
    on_board, held = board_codes(board_word, tiles), tiles.rack_codes(rack)
    search = lexicon(words, tiles).rack_index
    best: dict[str, int] = {}
    for letter in set(on_board):
        # With blanks, one word can score differently through different letters.
        for word, score in search.scored(held + letter, through=letter).items():
            best[word] = max(score, best.get(word, 0))
    return top_words(best, tiles)


def lexicon(words: Iterable[str] | None, tiles: TileSet) -> Lexicon:
    """The words as these tiles spell them. The first time, it says how many they cannot."""
    word_list = as_word_list(words)
    is_new = tiles.rules not in word_list.lexicons
    found = word_list.lexicon(tiles)
    if is_new and found.left_out and tiles is not ENGLISH:
        warnings.warn(
            f"Left out {counted(len(found.left_out), 'word')} that the {tiles.name} tiles "
            f"cannot spell, such as {brief(found.left_out[0])}.",
            stacklevel=3,
        )
    return found


def as_word_list(words: Iterable[str] | None) -> WordList:
    if words is None:
        return bundled_words()
    if isinstance(words, WordList):
        return words
    return WordList(word.strip().replace("\n", " ") for word in as_words(words))


def board_codes(board_word: object, tiles: TileSet) -> str:
    return tiles.encode(tiles.rack(board_word, "The board word", blanks=False, most=MAX_BOARD_WORD))
