"""Widgets about tiles and words. Their arguments are the controls' starting values.

Each takes a tile set as `scores`. Inside, words are strings of codes, one character to a tile.
"""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from wordgames.phrases import counted, listed
from wordgames.show.drawing.shapes import PALE_WOOD, TILE, scaled, tile, titled
from wordgames.show.drawing.svg import BAD, FAINT, Picture, Shape, column, label, row, tag, text
from wordgames.show.pictures.words import (
    LONGEST_POOL,
    MOST_TILES,
    capitals,
    in_order,
    phrase_picture,
    pool_counts,
    tiles_picture,
)
from wordgames.show.widgets.controls import Panel, Steps, field, menu, slider
from wordgames.show.widgets.edits import cheapest_edits
from wordgames.show.widgets.parse_input import as_text, parse_board, parse_letters
from wordgames.solvers import best_plays
from wordgames.solvers.words.hidden_letters import fewest_picks
from wordgames.solvers.words.racks import as_word_list
from wordgames.solvers.words.tile_sets import Scores, as_tiles
from wordgames.solvers.words.tiles import BLANK, TileSet
from wordgames.solvers.words.word_list import WordList

LONGEST_WORD = 12
LARGEST_RACK = 7
MOST_BLANKS = 2
LARGEST_BOARD = 100
BY_FREQUENCY, TRUE_ANSWER = "Most frequent first", "The true answer"


def tiles_widget(word: str, scores: Scores = None) -> Panel:
    """A word as tiles, and its score."""
    return Panel(partial(_score, as_tiles(scores)), word=field("Word", word))


def plays_widget(
    board_word: str,
    rack: str | Iterable[str],
    words: Iterable[str] | None = None,
    scores: Scores = None,
) -> Panel:
    """The best play through each letter of the board word in turn, then the best of them all."""
    draw = partial(_plays, as_tiles(scores), as_word_list(words))
    return Panel(draw, board_word=field("Board word", board_word), rack=field("Rack", rack))


def reveal_widget(
    pool: str, board: str | Iterable[str], threshold: int, scores: Scores = None
) -> Panel:
    """Turn over a hidden board pick by pick: most frequent letter first, or the true answer."""
    return Panel(
        partial(_reveal, as_tiles(scores)),
        pool=field("Pool", pool),
        board=field("Board", as_text(board)),
        threshold=slider("Threshold", threshold, 0, LARGEST_BOARD),
        method=menu("Picks", [BY_FREQUENCY, TRUE_ANSWER]),
    )


def edits_widget(first: str, second: str, scores: Scores = None) -> Panel:
    """A cheapest series of inserts, deletes and replacements from one word to another."""
    draw = partial(_edits, as_tiles(scores))
    return Panel(draw, first=field("From", first), second=field("To", second))


def _score(tiles: TileSet, word: str) -> Picture:
    codes = parse_letters(word, "the word", MOST_TILES, BLANK, tiles)
    if not codes:
        raise ValueError("Type a word to see its tiles.")
    values = [tiles.get(tiles.tile[code], 0) for code in codes]
    drawn, adding = tiles_picture(codes, tiles), " + ".join(map(str, values))
    total = f"add up to {counted(sum(values), 'point')}: {adding}"
    return Picture(drawn.shape, drawn.alt, f"The tiles of {capitals(codes, tiles)} {total}.")


def _plays(tiles: TileSet, word_list: WordList, board_word: str, rack: str) -> Steps:
    board = parse_letters(board_word, "the board word", LONGEST_WORD, tiles=tiles)
    spaced = " " in rack.replace(", ", "")
    rack = parse_letters(rack, "the rack", LARGEST_RACK, BLANK, tiles)
    advice = " A space is skipped: type ? for a blank." if spaced and BLANK not in rack else ""
    if not board or not rack:
        raise ValueError("Type a word for the board and some letters for the rack (? is a blank).")
    if rack.count(BLANK) > (blanks := tiles.counts.get(BLANK, MOST_BLANKS)):
        raise ValueError(
            f"A set of tiles has {counted(blanks, 'blank')}: type no more ? than that."
        )
    held = [tiles.tile[code] for code in rack]
    through = {code: best_plays(tiles.tile[code], held, word_list, tiles) for code in set(board)}
    scores = [through[code].score for code in board]
    winners = {word for score, words in through.values() if score == max(scores) for word in words}
    rack_name = tiles.upper((" " if tiles.doubles else "").join(held))

    def picture(step: int) -> Picture:
        place = step if step < len(board) else scores.index(max(scores))
        letter = capitals(board[place], tiles)
        score, words = through[board[place]]
        where = f"through the {letter}"
        if step == len(board):
            where, words = "through any letter", [*words, *sorted(winners, key=tiles.alphabetical)]
        alt = f"The rack {rack_name}, and {capitals(board, tiles)} across the board"
        if words:
            best = listed(dict.fromkeys(map(tiles.upper, words)), most=len(words))
            caption = f"The top score {where} is {score}, for {best}."
            alt += f", with {tiles.upper(words[0])} played down through its {letter}"
        else:
            caption = f"This rack makes no word {where}."
        played = tiles.coded(words[0]) if words else ""
        crossing = scaled(_crossing(tiles, board, place, played, rack, scores[: step + 1]), 0.8)
        in_hand = row([label("Rack", fill=FAINT), scaled(tiles_picture(rack, tiles).shape, 0.8)])
        return Picture(column([in_hand, crossing], gap=14), f"{alt}.", caption + advice)

    return Steps(len(board), picture)


def _crossing(
    tiles: TileSet, board: str, place: int, word: str, rack: str, scores: list[int]
) -> Shape:
    """The board word across, `word` down through one letter, and each letter's top score."""
    pitch, unspent = TILE + 3, list(rack)
    joint = word.index(board[place]) if word else 0
    svg = ""
    for depth, letter in enumerate(word):
        if depth != joint:
            blank = letter not in unspent
            unspent.remove(BLANK if blank else letter)
            svg += tile(letter, blank, tiles=tiles).at(place * pitch, depth * pitch)
    for across, letter in enumerate(board):
        face = tile(letter, ringed=across == place, wood=PALE_WOOD, tiles=tiles)
        svg += face.at(across * pitch, joint * pitch)
    foot, width = max(len(word), 1) * pitch + 16, len(board) * pitch
    for across, score in enumerate(scores):
        svg += text(across * pitch + TILE / 2, foot, score or "–", 19, font_weight="bold")
    key = label("top score through each", 17, fill=FAINT)
    return Shape(svg + key.at(width + 6, foot - 12), width + 6 + key.width, foot + 12)


def _reveal(tiles: TileSet, pool: str, board: str, threshold: int, method: str) -> Steps:
    pool, words = (
        parse_letters(pool, "the pool", LONGEST_POOL, tiles=tiles),
        parse_board(board, tiles),
    )
    size = len("".join(words))
    if size > LARGEST_BOARD:
        raise ValueError(f"That is {size} letters: keep the board to {LARGEST_BOARD} at most.")
    counts = pool_counts(words, pool, tiles)
    best = fewest_picks(in_order(counts, tiles), Counter("".join(words)), threshold)
    picks = "".join(letter for letter, count in counts.items() if count)
    if best is not None:
        picks = "".join(best) if method == TRUE_ANSWER else picks[: len(best)]

    def spelled(codes: Iterable[str]) -> str:
        return (" " if tiles.doubles else "").join(tiles.tile[c] for c in in_order(codes, tiles))

    answer = spelled(best or "")

    def picture(step: int) -> Picture:
        chosen = picks[:step]
        hidden = size - sum(counts[letter] for letter in chosen)
        if chosen:
            newest = capitals(chosen[-1], tiles)
            caption = f"Picking {newest} turns over {counts[chosen[-1]]}, leaving {hidden} hidden"
        else:
            caption = f"The board starts with {hidden} hidden"
        if step < len(picks):
            caption += f", which is more than the threshold of {threshold}."
        elif best is None:
            caption += f", and no letter left in the pool helps: {threshold} is IMPOSSIBLE."
        elif not chosen:
            caption += f", which is within the threshold of {threshold}: a win with no picks."
        elif (found := spelled(chosen)) == answer:
            caption += f', so "{answer}" wins, and no answer is shorter or comes before it.'
        else:
            caption += (
                f', so "{found}" wins, but "{answer}" wins too and comes first alphabetically.'
            )
        order = {letter: f"#{n}" for n, letter in enumerate(chosen, 1)}
        choice = [
            titled(
                scaled(tile(c, ringed=c in order, tiles=tiles), 0.75), order.get(c, ""), f"×{count}"
            )
            for c, count in counts.items()
        ]
        drawn = phrase_picture(words, chosen, chosen[-1:], tiles)
        key = label("The pool: order picked above, times on the board below", 13, fill=FAINT)
        shape = column([drawn.shape, column([key, row(choice, gap=8)], gap=2)], gap=16)
        picked = listed(tiles.tile[code] for code in chosen)
        return Picture(shape, f"{drawn.alt} Picked so far: {picked}.", caption)

    return Steps(len(picks), picture)


def _edits(tiles: TileSet, first: str, second: str) -> Picture:
    word = parse_letters(first, "the first word", LONGEST_WORD, tiles=tiles)
    goal = parse_letters(second, "the second word", LONGEST_WORD, tiles=tiles)
    edits, face = cheapest_edits(word, goal), partial(tile, tiles=tiles)
    first, second = tiles.decode(word), tiles.decode(goal)
    rows, story = [_edit_row("start", [face(code) for code in word])], [f'Start with "{first}"']
    for number, edit in enumerate(edits, 1):
        word = edit.applied_to(word)
        shapes = [face(c, ringed=bool(edit.new) and n == edit.place) for n, c in enumerate(word)]
        if not edit.new:
            gone = tag("g", face(edit.old).svg, opacity=0.45)
            gone += tag("path", d="M4 4l36 36m0-36l-36 36", stroke=BAD, stroke_width=3)
            shapes.insert(edit.place, Shape(gone, TILE, TILE))
        told = edit._replace(old=tiles.decode(edit.old), new=tiles.decode(edit.new))
        rows.append(_edit_row(f"{number}. {told}", shapes))
        story.append(f'{told} to get "{tiles.decode(word)}"')
    caption = (
        f'Turning "{first}" into "{second}" takes {counted(len(edits), "edit")}, and no fewer.'
    )
    return Picture(column(rows), f"Rows of tiles. {'; '.join(story)}.", caption)


def _edit_row(words: str, shapes: list[Shape]) -> Shape:
    return row([label(words)._replace(width=150), *(scaled(each, 0.75) for each in shapes)], gap=3)
