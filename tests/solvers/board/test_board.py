"""Reading a board, and refusing a move that breaks the rules."""

import ast
import pickle
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

import wordgames
from tests.solvers.board.boards import board_with, text_with
from wordgames import Board, Move

TEXT = text_with((7, 7, True, "quIz"), (7, 10, False, "zoé"))
LINES = TEXT.splitlines()
QUIZ = board_with((7, 7, True, "quiz"))


@pytest.mark.parametrize(
    "pasted",
    [
        "\n".join(" ".join(line) for line in LINES),
        "\n".join("\t".join(line) for line in LINES),
        "\n".join("\xa0".join(line) for line in LINES),
        f"\n\n{TEXT}\n  \n",
        "\r\n".join(LINES) + "\r\n",
        "\r".join(LINES),
        "\n\n".join(f"    {line}  " for line in LINES),
        f"\ufeff{TEXT}",
        unicodedata.normalize("NFD", TEXT),
        repr(Board(TEXT)),
        repr(Board(TEXT)).strip(),
    ],
)
def test_a_board_as_people_paste_it_reads_the_same(pasted):
    assert str(Board(pasted)) == TEXT


def test_tiles_of_two_letters_survive_both_forms_of_text():
    board = Board().play(Move(7, 7, True, "[ch]u[RR]o"))
    assert board.rows[7][7:12] == ("ch", "u", "RR", "o", ".")
    assert Board(str(board)) == Board(repr(board)) == pickle.loads(pickle.dumps(board)) == board


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (TEXT.replace("u", "*"), r"I8 holds '\*'"),
        (TEXT.replace("u", "["), "I8 holds"),
        (TEXT.replace("u", ""), "O8 is missing"),
        (TEXT.replace("u", "uu"), "past O8"),
        ("\n".join(LINES[:14]), "ends before A15"),
        ("\n".join([*LINES, LINES[0]]), "below A15: it has 16 lines"),
        ("", "ends before A1"),
        ("." * 20_000, "at most 10,000"),
        (LINES, "one string"),
    ],
    ids=range(9),
)
def test_a_malformed_board_gets_a_sentence_that_names_the_square(text, sentence):
    with pytest.raises((TypeError, ValueError), match=sentence):
        Board(text)


@pytest.mark.parametrize(
    ("board", "move", "sentence"),
    [
        (Board(), Move(0, 0, True, "at"), "cover the centre, H8"),
        (Board(), Move(7, 7, True, "a"), "H8 has one tile"),
        (Board(), Move(7, 7, True, "a.t"), "I8 cannot hold '.'"),
        (Board(), Move(7, 7, True, ""), "H8 needs a word"),
        (Board(), Move(7, 7, True, "absolute"), "O8 would need an eighth tile"),
        (Board(), Move(-1, 7, False, "at"), "Row -1, column 7 is off the board"),
        (QUIZ, Move(7, 7, True, "quiz"), "already at H8"),
        (QUIZ, Move(7, 8, False, "at"), "I8 already holds 'u'"),
        (QUIZ, Move(7, 11, True, "at"), "runs into the tile on K8"),
        (QUIZ, Move(5, 7, False, "at"), "runs into the tile on H8"),
        (QUIZ, Move(8, 11, True, "at"), "L9 touches no other"),
        (QUIZ, Move(12, 10, False, "zoos"), "off the board after K15"),
        (QUIZ, (7, 7, True, "quiz"), "must be a Move"),
    ],
)
def test_an_illegal_move_gets_a_sentence_that_names_the_square(board, move, sentence):
    with pytest.raises((TypeError, ValueError), match=sentence):
        board.play(move)


def test_given_words_it_checks_every_word_made():
    with pytest.raises(ValueError, match="'za', down from K8, is not in the word list"):
        QUIZ.play(Move(8, 10, True, "at"), ["at"])
    assert QUIZ.play(Move(8, 10, True, "at"), ["at", "za"]).rows[8][10:12] == ("a", "t")


def test_playing_leaves_the_old_board_alone():
    empty = Board()
    assert {empty.play(Move(7, 7, True, "quiz")), empty} == {QUIZ, Board()}


PACKAGE = Path(wordgames.__file__).parent
ROOM = ("solvers.board", "solvers.arena", "show.board", "learner.tournaments")
ITS_LESSONS = ("course.lessons.a_tree_of_words", "course.lessons.your_own_bot")
PUBLIC = ["Board", "Move", "best_moves", "bots", "legal_moves", "tournament"]


def test_nothing_else_in_the_package_depends_on_the_board():
    inside = tuple(f"wordgames.{name}" for name in (*ROOM, *ITS_LESSONS))
    forbidden = (*inside, *(f"wordgames.{name}" for name in PUBLIC))
    users = set()
    for path in PACKAGE.rglob("*.py"):
        module = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                if any((start + alias.name).startswith(forbidden) for alias in node.names):
                    users.add(module)
    assert "wordgames.solvers.arena.referee" in users
    assert [module for module in users if not module.startswith(inside)] == []


def test_the_search_needs_only_the_standard_library():
    program = "import wordgames as w; print(w.best_moves(w.Board(), 'quiz').score)"
    without_packages = [sys.executable, "-S", "-c", program]
    assert subprocess.check_output(without_packages, cwd=PACKAGE.parent, text=True) == "44\n"
