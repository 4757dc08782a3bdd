"""Widgets about tiles and words. Their arguments are the controls' starting values."""

from collections.abc import Iterable

from wordgames.phrases import counted, listed
from wordgames.show.drawing.shapes import PALE_WOOD, TILE, scaled, tile, titled
from wordgames.show.drawing.svg import BAD, FAINT, Picture, Shape, column, label, row, tag, text
from wordgames.show.pictures.words import (
    LONGEST_POOL,
    MOST_TILES,
    board_picture,
    pool_counts,
    tiles,
)
from wordgames.show.widgets.controls import Panel, Steps, field, menu, slider
from wordgames.show.widgets.edits import cheapest_edits
from wordgames.show.widgets.parse_input import as_text, parse_board, parse_letters
from wordgames.solvers import best_plays, fewest_letters, letter_score, word_score

LONGEST_WORD = 12
LARGEST_RACK = 7
MOST_BLANKS = 2
LARGEST_BOARD = 100
BY_FREQUENCY, TRUE_ANSWER = "Most frequent first", "The true answer"


def tiles_widget(word: str) -> Panel:
    """A word as tiles, and its score."""
    return Panel(_score, word=field("Word", word))


def plays_widget(board_word: str, rack: str | Iterable[str]) -> Panel:
    """The best play through each letter of the board word in turn, then the best of them all."""
    return Panel(_plays, board_word=field("Board word", board_word), rack=field("Rack", rack))


def reveal_widget(pool: str, board: str | Iterable[str], threshold: int) -> Panel:
    """Turn over a hidden board pick by pick: most frequent letter first, or the true answer."""
    return Panel(
        _reveal,
        pool=field("Pool", pool),
        board=field("Board", as_text(board)),
        threshold=slider("Threshold", threshold, 0, LARGEST_BOARD),
        method=menu("Picks", [BY_FREQUENCY, TRUE_ANSWER]),
    )


def edits_widget(first: str, second: str) -> Panel:
    """A cheapest series of inserts, deletes and replacements from one word to another."""
    return Panel(_edits, first=field("From", first), second=field("To", second))


def _score(word: str) -> Picture:
    word = parse_letters(word, "the word", MOST_TILES)
    if not word:
        raise ValueError("Type a word to see its tiles.")
    drawn, points = tiles(word), counted(word_score(word), "point")
    adding = " + ".join(str(letter_score(letter)) for letter in word)
    return Picture(
        drawn.shape, drawn.alt, f"The tiles of {word.upper()} add up to {points}: {adding}."
    )


def _plays(board_word: str, rack: str) -> Steps:
    board = parse_letters(board_word, "the board word", LONGEST_WORD)
    advice = " A space is skipped: type ? for a blank." if " " in rack.replace(", ", "") else ""
    rack = parse_letters(rack, "the rack", LARGEST_RACK, also="?")
    if not board or not rack:
        raise ValueError("Type a word for the board and some letters for the rack (? is a blank).")
    if rack.count("?") > MOST_BLANKS:
        raise ValueError(f"A set of tiles has {MOST_BLANKS} blanks: type no more ? than that.")
    through = {letter: best_plays(letter, rack) for letter in set(board)}
    scores = [through[letter].score for letter in board]

    def picture(step: int) -> Picture:
        place = step if step < len(board) else scores.index(max(scores))
        letter = board[place].upper()
        score, words = through[board[place]]
        where = f"through the {letter}"
        if step == len(board):
            where, words = "through any letter", [*words, *best_plays(board, rack).words]
        alt = f"The rack {rack.upper()}, and {board.upper()} across the board"
        if words:
            best = listed(dict.fromkeys(map(str.upper, words)), most=len(words))
            caption = f"The top score {where} is {score}, for {best}."
            alt += f", with {words[0].upper()} played down through its {letter}"
        else:
            caption = f"This rack makes no word {where}."
        crossing = _crossing(board, place, words[0] if words else "", rack, scores[: step + 1])
        held = row([label("Rack", fill=FAINT), scaled(tiles(rack).shape, 0.8)])
        return Picture(column([held, scaled(crossing, 0.8)], gap=14), f"{alt}.", caption + advice)

    return Steps(len(board), picture)


def _crossing(board: str, place: int, word: str, rack: str, scores: list[int]) -> Shape:
    """The board word across, `word` down through one letter, and each letter's top score."""
    pitch, unspent = TILE + 3, list(rack)
    joint = word.index(board[place]) if word else 0
    svg = ""
    for depth, letter in enumerate(word):
        if depth != joint:
            blank = letter not in unspent
            unspent.remove("?" if blank else letter)
            svg += tile(letter, blank).at(place * pitch, depth * pitch)
    for across, letter in enumerate(board):
        svg += tile(letter, ringed=across == place, wood=PALE_WOOD).at(
            across * pitch, joint * pitch
        )
    foot, width = max(len(word), 1) * pitch + 16, len(board) * pitch
    for across, score in enumerate(scores):
        svg += text(across * pitch + TILE / 2, foot, score or "–", 19, font_weight="bold")
    key = label("top score through each", 17, fill=FAINT)
    return Shape(svg + key.at(width + 6, foot - 12), width + 6 + key.width, foot + 12)


def _reveal(pool: str, board: str, threshold: int, method: str) -> Steps:
    pool, words = parse_letters(pool, "the pool", LONGEST_POOL), parse_board(board)
    size = len(parse_letters("".join(words), "the board", LARGEST_BOARD))
    counts = pool_counts(words, pool)
    answer = fewest_letters(pool, words, threshold)
    picks = "".join(letter for letter, count in counts.items() if count)
    if answer != "IMPOSSIBLE":
        picks = answer if method == TRUE_ANSWER else picks[: len(answer)]

    def picture(step: int) -> Picture:
        chosen = picks[:step]
        hidden = size - sum(counts[letter] for letter in chosen)
        if chosen:
            newest = chosen[-1]
            caption = (
                f"Picking {newest.upper()} turns over {counts[newest]}, leaving {hidden} hidden"
            )
        else:
            caption = f"The board starts with {hidden} hidden"
        if step < len(picks):
            caption += f", which is more than the threshold of {threshold}."
        elif answer == "IMPOSSIBLE":
            caption += f", and no letter left in the pool helps: {threshold} is IMPOSSIBLE."
        elif not chosen:
            caption += f", which is within the threshold of {threshold}: a win with no picks."
        elif (found := "".join(sorted(chosen))) == answer:
            caption += f', so "{answer}" wins, and no answer is shorter or comes before it.'
        else:
            caption += (
                f', so "{found}" wins, but "{answer}" wins too and comes first alphabetically.'
            )
        order = {letter: f"#{n}" for n, letter in enumerate(chosen, 1)}
        choice = [
            titled(scaled(tile(c, ringed=c in order), 0.75), order.get(c, ""), f"×{count}")
            for c, count in counts.items()
        ]
        drawn = board_picture(words, chosen, newest=chosen[-1:])
        key = label("The pool: order picked above, times on the board below", 13, fill=FAINT)
        shape = column([drawn.shape, column([key, row(choice, gap=8)], gap=2)], gap=16)
        return Picture(shape, f"{drawn.alt} Picked so far: {listed(chosen)}.", caption)

    return Steps(len(picks), picture)


def _edits(first: str, second: str) -> Picture:
    word = first = parse_letters(first, "the first word", LONGEST_WORD)
    second = parse_letters(second, "the second word", LONGEST_WORD)
    edits = cheapest_edits(first, second)
    rungs, story = [_rung("start", [tile(letter) for letter in word])], [f'Start with "{first}"']
    for number, edit in enumerate(edits, 1):
        word = edit.applied_to(word)
        shapes = [tile(c, ringed=bool(edit.new) and n == edit.place) for n, c in enumerate(word)]
        if not edit.new:
            gone = tag("g", tile(edit.old).svg, opacity=0.45)
            gone += tag("path", d="M4 4l36 36m0-36l-36 36", stroke=BAD, stroke_width=3)
            shapes.insert(edit.place, Shape(gone, TILE, TILE))
        rungs.append(_rung(f"{number}. {edit}", shapes))
        story.append(f'{edit} to get "{word}"')
    caption = (
        f'Turning "{first}" into "{second}" takes {counted(len(edits), "edit")}, and no fewer.'
    )
    return Picture(column(rungs), f"Rows of tiles. {'; '.join(story)}.", caption)


def _rung(words: str, shapes: list[Shape]) -> Shape:
    return row([label(words)._replace(width=150), *(scaled(each, 0.75) for each in shapes)], gap=3)
