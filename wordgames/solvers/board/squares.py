"""The squares of the board: what they are called, and which of them multiply a score."""

SIZE = 15
CENTRE = (7, 7)
COLUMNS = "ABCDEFGHIJKLMNO"
EMPTY = "."
RACK_SIZE = 7
BONUS = 50  # for laying a whole rack

Place = tuple[int, int]  # a row and a column, from 0
Squares = tuple[str, ...]  # of one row or column
Rows = tuple[Squares, ...]

# T and D triple and double the word, t and d the letter. The rest of the board mirrors this.
_QUARTER = [
    "T..d...T",
    ".D...t..",
    "..D...d.",
    "d..D...d",
    "....D...",
    ".t...t..",
    "..d...d.",
    "T..d...D",
]
_HALF = [row + row[-2::-1] for row in _QUARTER]
PREMIUMS = (*_HALF, *_HALF[-2::-1])
LETTER_TIMES = {"d": 2, "t": 3}
WORD_TIMES = {"D": 2, "T": 3}


def on_board(place: Place) -> bool:
    return 0 <= place[0] < SIZE and 0 <= place[1] < SIZE


def name_of(place: Place) -> str:
    """A square's name: a letter for its column, and its row counted from 1.

    >>> name_of((0, 0)), name_of(CENTRE)
    ('A1', 'H8')
    """
    return f"{COLUMNS[place[1]]}{place[0] + 1}"


def step(place: Place, across: bool, squares: int = 1) -> Place:
    """The place so many squares to the right, or down."""
    row, column = place
    return (row, column + squares) if across else (row + squares, column)
