"""Every legal move, and the best ones."""

from collections.abc import Iterable
from math import inf
from operator import mul
from typing import NamedTuple

from wordgames.phrases import brief
from wordgames.solvers.board.board import Board
from wordgames.solvers.board.hand import Hand
from wordgames.solvers.board.placing import Move
from wordgames.solvers.board.slots import Lane, lanes_of
from wordgames.solvers.board.word_index import Slot, WordIndex, index_for
from wordgames.solvers.words.scoring import Scores


class TopMoves(NamedTuple):
    score: int
    moves: list[Move]


def legal_moves(
    board: Board, rack: Iterable[str], words: Iterable[str] | None = None, scores: Scores = None
) -> list[Move]:
    """Every move, once: those across, row by row, and then those down.

    >>> [str(move) for move in legal_moves(Board(), "ox", ["ox"]) if move.across]
    ['ox, across from G8, for 18', 'ox, across from H8, for 18']
    """
    index = index_for(words, scores)
    return all_moves(board, index.tiles.rack(rack), index)


def best_moves(
    board: Board, rack: Iterable[str], words: Iterable[str] | None = None, scores: Scores = None
) -> TopMoves:
    """The top score and every move that reaches it, in `legal_moves`' order; 0 and [] if none.

    >>> best_moves(Board(), "zuiq").score
    44
    """
    index = index_for(words, scores)
    return top_moves(board, index.tiles.rack(rack), index)


def all_moves(board: Board, rack: list[str], index: WordIndex) -> list[Move]:
    hand, moves = Hand(rack, index), []
    for lane, slot in _open_slots(board, hand):
        moves += _moves_in(lane, slot, hand)
    return moves


def top_moves(board: Board, rack: list[str], index: WordIndex) -> TopMoves:
    """Try the slots that could pay most first, and stop once none could match the best so far."""
    hand = Hand(rack, index)
    slots = _open_slots(board, hand)
    ceilings = []
    for lane, (_, length, new, start) in slots:
        # No word pays more than the dearest tiles would on the best squares.
        base, weights = lane.pay.terms(start, length, new)
        weights.sort(reverse=True)
        ceilings.append(sum(map(mul, weights, hand.dearest_first), base))
    top = -inf
    found: dict[int, list[Move]] = {}
    for order in sorted(range(len(slots)), key=ceilings.__getitem__, reverse=True):
        if ceilings[order] < top:
            break
        if moves := _moves_in(*slots[order], hand, top, only_best=True):
            found[order], top = moves, moves[-1].score
    best = [move for order in sorted(found) for move in found[order] if move.score == top]
    return TopMoves(best[0].score if best else 0, best)


def _open_slots(board: Board, hand: Hand) -> list[tuple[Lane, Slot]]:
    """The slots in which the rack may have a word. One `&` rules out most of the others."""
    if not isinstance(board, Board):
        raise TypeError(f"The board must be a Board, as Board(text) makes, not {brief(board)}.")
    within_reach = hand.within_reach
    return [
        (lane, (likely, length, new, origin + start))
        for lane in lanes_of(board.rows, hand.index)
        for origin, slots in lane.groups
        for words, length, new, start in slots
        if (likely := words & within_reach[length][new])
    ]


def _moves_in(
    lane: Lane, slot: Slot, hand: Hand, to_match: float = -inf, only_best: bool = False
) -> list[Move]:
    """The slot's moves. With `only_best`, just those that match the best score so far."""
    words, length, new, start = slot
    on_board = "".join(lane.codes[start : start + length])
    words = hand.spellable(words, length, new, on_board)
    if not words:
        return []
    base, weights = lane.pay.terms(start, length, new)
    row, column = (lane.number, start) if lane.across else (start, lane.number)
    new_letters = lane.new_letters(start, length)
    template, at_most = "".join(lane.template[start : start + length]), hand.at_most.__getitem__
    moves = []
    for word in hand.index.of_length[length].each(words):
        letters = new_letters(word)
        if only_best and sum(map(mul, weights, map(at_most, letters)), base) < to_match:
            continue
        for faces, tiles, values, _ in hand.ways("".join(letters)):
            score = sum(map(mul, weights, values), base)
            if score >= to_match:
                moves.append(Move(row, column, lane.across, template % faces, score, tiles))
                if only_best:
                    to_match = score
    return moves
