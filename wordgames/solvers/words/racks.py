"""Finding the words that a rack of tiles can spell. `?` is a blank: any letter, worth 0."""

from collections.abc import Iterable

from wordgames.solvers.inputs import as_letters, as_words, fold
from wordgames.solvers.words.rack_index import RackIndex
from wordgames.solvers.words.scoring import TILE_VALUES, ScoredWord, TopWords, top_words
from wordgames.solvers.words.word_files import load_words
from wordgames.solvers.words.word_list import WordList

MAX_BOARD_WORD = 100


def playable_words(rack: Iterable[str], words: Iterable[str] | None = None) -> list[str]:
    """The words that the rack spells, shortest first, then in alphabetical order.

    >>> playable_words("asmt?", ["spam", "at", "am", "apple"])
    ['am', 'at', 'spam']
    """
    return searcher(words).playable(as_rack(rack))


def best_word(rack: Iterable[str], words: Iterable[str] | None = None) -> ScoredWord:
    """The top word and its score: the alphabetically first of a tie, `""` and 0 if there is none.

    >>> best_word("asmtp", ["spam", "at", "am", "apple"])
    ScoredWord(word='spam', score=8)
    """
    score, winners = top_words(searcher(words).scored(as_rack(rack)))
    return ScoredWord(winners[0] if winners else "", score)


def candidate_lists(
    board_word: str, rack: Iterable[str], words: Iterable[str] | None = None
) -> list[list[str]]:
    """For each letter of the board word, the words made of it and one or more rack tiles.

    >>> candidate_lists("map", "ast", ["spam", "at", "am", "sap"])
    [['am'], ['at'], ['sap']]
    """
    board_word, tiles, search = as_board_word(board_word), as_rack(rack), searcher(words)
    return [search.playable(tiles + letter, through=letter) for letter in board_word]


def best_plays(
    board_word: str, rack: Iterable[str], words: Iterable[str] | None = None
) -> TopWords:
    """The top score of a word through one letter of the board word, and the words that reach it.

    A play scores its own letters alone, the board's included: no premium squares, no bonus.

    >>> best_plays("map", "ast", ["spam", "at", "am", "sap", "mat"])
    TopWords(score=5, words=['mat', 'sap'])
    """
    board_word, tiles, search = as_board_word(board_word), as_rack(rack), searcher(words)
    best: dict[str, int] = {}
    for letter in set(board_word):
        # With blanks, one word can score differently through different letters.
        for word, score in search.scored(tiles + letter, through=letter).items():
            best[word] = max(score, best.get(word, 0))
    return top_words(best)


def searcher(words: Iterable[str] | None) -> RackIndex:
    if words is None:
        words = load_words()
    if not isinstance(words, WordList):
        words = WordList(fold(word.strip()) for word in as_words(words))
    return words.rack_index


def as_rack(rack: object) -> str:
    is_tile = {*TILE_VALUES, "?"}.__contains__
    return as_letters(rack, "The rack", is_tile, "use a to z, and ? for a blank")


def as_board_word(board_word: object) -> str:
    is_tile = TILE_VALUES.__contains__
    return as_letters(board_word, "The board word", is_tile, "use a to z", MAX_BOARD_WORD)
