"""The search against a brute force, and against answers worked out on paper."""

import re
from random import Random

import pytest

from tests.solvers.board import brute_force
from tests.solvers.board.boards import board_with
from wordgames import Board, Move, best_moves, legal_moves, load_words, tile_set
from wordgames.solvers.board.scoring import work_out
from wordgames.solvers.board.word_index import index_for

# Few kinds of tile and many made-up words, so that boards get crowded and words run side by side.
ALPHABETS = {
    "English": (None, ["a", "e", "s", "q", "k"]),
    "Spanish": (tile_set("es"), ["a", "c", "h", "ch", "rr", "ñ"]),
    "Turkish": (tile_set("tr"), ["i", "ı", "ğ", "k", "ş"]),
    "German": (tile_set("de"), ["a", "ä", "s", "ö", "y"]),
    "no capitals": ({"א": 1, "ב": 3, "ג": 5, "ד": 2}, ["א", "ב", "ג", "ד"]),
    "zero and less": ({"a": 0, "b": -3, "c": 2, "d": 7}, ["a", "b", "c", "d"]),
}


def made_up_words(random, tiles):
    lengths = [1] + [2] * 14 + [3] * 25 + [4, 5] * 10 + [6, 7, 8, 9] * 4 + [15, 16]
    words = {tuple(random.choices(tiles, k=length)) for length in lengths}
    return {word for word in words if ("c", "h") not in zip(word, word[1:], strict=False)}


def meaning(square, turkish):
    small = square.lstrip("?").replace("İ", "i").replace("I", "ı" if turkish else "i").lower()
    return small, small != square


def squares_of(move):
    for n, square in enumerate(re.findall(r"\[.*?\]|.", move.word)):
        yield (move.row + n * (not move.across), move.column + n * move.across), square.strip("[]")


def compare(board, rack, words, scores):
    """Hold every move, its score and its tiles, and the best moves, to the brute force."""
    spelled, values = sorted(map("".join, words)), scores or tile_set("en")
    grid = {
        (row, column): meaning(square, "ı" in values)
        for row, line in enumerate(board.rows)
        for column, square in enumerate(line)
        if square != "."
    }
    expected = brute_force.every_move(grid, rack, words, values)
    moves, found = legal_moves(board, rack, spelled, scores), {}
    for move in moves:
        laid = [(at, meaning(one, "ı" in values)) for at, one in squares_of(move) if at not in grid]
        assert move.tiles == tuple("?" if blank else tile for _, (tile, blank) in laid)
        found[frozenset(laid)] = move.score
    for move in moves[::10]:  # the referee scores a move in a third way
        scored = work_out(board.rows, move, index_for(spelled, scores)).move
        assert (scored, scored.tiles) == (move, move.tiles)
    assert found == expected
    assert len(moves) == len(expected)
    top = max(expected.values(), default=0)
    assert best_moves(board, rack, spelled, scores) == (top, [m for m in moves if m.score == top])
    return moves


@pytest.mark.slow
@pytest.mark.parametrize("language", ALPHABETS)
def test_a_seeded_game_against_the_brute_force(language):
    scores, tiles = ALPHABETS[language]
    random = Random(language)
    words, board, seen = made_up_words(random, tiles), Board(), 0
    for turn in range(10):
        blanks = [0, 1, 0, 0, 2][turn % 5]
        size = 4 if blanks == 2 and turn > 4 else 7
        rack = random.choices(tiles, k=size - blanks) + ["?"] * blanks
        if moves := compare(board, rack, words, scores):
            board = board.play(random.choice(sorted(moves, key=lambda m: -len(m.tiles))[:20]))
        seen += len(moves)
    assert seen > 500


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_edges_and_corners_against_the_brute_force(seed):
    random = Random(seed)
    words = made_up_words(random, "aes")
    longest = "".join(next(word for word in words if len(word) == 15))
    gapped = "".join("." if place in (0, 3, 7, 11, 14) else x for place, x in enumerate(longest))
    rim = [(r, c) for r in range(2, 15) for c in range(15) if {r, c} & {0, 1, 13, 14}]
    strays = [(*place, True, random.choice("aesAE")) for place in random.sample(rim, 12)]
    rack = [longest[place] for place in (0, 3, 7, 11, 14)] + ["e", "?" if seed % 2 else "s"]
    board = board_with((0, 0, True, gapped), *strays)
    assert longest in [move.word for move in compare(board, rack, words, None)]


@pytest.mark.slow
def test_a_game_on_the_bundled_list_against_the_brute_force():
    random, board = Random(1), Board()
    words = {tuple(word) for word in load_words() if set(word) <= set("aeqstuz") or len(word) == 2}
    for rack in ["quateze", "sets?ua", "tea??zs", "stateeu"]:
        board = board.play(random.choice(compare(board, list(rack), words, None)))


def test_quiz_across_from_the_centre_scores_44():
    assert Move(7, 7, True, "quiz", 44) in legal_moves(Board(), "quiz")
    assert best_moves(Board(), "QUIZ", ["quiz"])[0] == 44


def test_the_first_move_goes_either_way_and_is_never_one_letter():
    moves = legal_moves(Board(), "at", ["a", "at"])
    assert [(m.row, m.column, m.across) for m in moves] == [
        (7, 6, True),
        (7, 7, True),
        (6, 7, False),
        (7, 7, False),
    ]


def test_one_tile_that_makes_two_words_is_one_move():
    board = board_with((7, 7, True, "a"), (6, 8, True, "i"))
    both = [move for move in legal_moves(board, "t", ["at", "it"]) if move.score == 4]
    assert both == [Move(7, 7, True, "at", 4)]


def test_a_blank_may_stand_for_a_tile_that_is_on_the_rack_and_stays_worthless():
    assert {move.word for move in legal_moves(Board(), "ax?", ["ax"])} == {"ax", "Ax", "aX"}
    assert best_moves(board_with((7, 7, True, "aX")), "e", ["axe"]).score == 2


def test_seven_tiles_add_50():
    assert best_moves(Board(), "retains", ["retains"]).score == (7 + 1) * 2 + 50


def test_c_beside_h_is_not_ch():
    spanish = tile_set("es")
    assert legal_moves(Board(), ["c", "h", "e"], ["che"], spanish) == []
    words = {move.word for move in legal_moves(Board(), ["ch", "e", "?"], ["che"], spanish)}
    assert words == {"[ch]e", "[CH]e", "[ch]E"}


def test_a_move_keeps_the_boards_own_spelling():
    board = board_with((7, 7, True, "été"))
    (move,) = legal_moves(board, "s", ["étés"], tile_set("fr"))
    assert "étés" in str(board.play(move))


def test_no_move_is_0_and_nothing():
    assert best_moves(Board(), "") == best_moves(Board(), "vvv") == (0, [])
    assert legal_moves(Board(), "abc", []) == []


def test_a_plain_list_is_indexed_once_until_it_changes():
    words = ["at"]
    assert index_for(words, None) is index_for(words, None)
    words.append("tea")
    assert best_moves(Board(), "eat", words).moves[0].word == "tea"


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ((Board(), "abcdefgh"), "at most 7 tiles, not 8"),
        ((Board(), "ab3"), "'3'"),
        (("." * 225, "abc"), r"Board\(text\)"),
        ((board_with((2, 3, True, "añ")), "abc"), "no tile 'ñ' for E3"),
    ],
)
def test_bad_input_gets_a_sentence(arguments, sentence):
    for search in (legal_moves, best_moves):
        with pytest.raises((TypeError, ValueError), match=sentence):
            search(*arguments)
