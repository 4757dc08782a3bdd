"""Read what people type into a widget. What cannot be read raises ValueError with a sentence."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

from wordgames.solvers.words.tile_sets import ENGLISH
from wordgames.solvers.words.tiles import BLANK, TileSet

MOST_CHARACTERS = 500
MOST_NUMBERS = 12
LARGEST_NUMBER = 9999
# 1,000 anywhere, and 2,500 beside a separator of another kind.
THOUSANDS = re.compile(r"\d+,0\d\d\b|(?<![\d,])\d,\d{3}(?=,?[ ;]+\d)|(?<=[ ;])\d,\d{3}(?!,?\d)")


def as_text(value: str | Iterable[object], between: str = " ") -> str:
    """A function's argument as it would be typed. An endless one is cut just past the limit."""
    if not isinstance(value, Iterable):
        raise TypeError(f"Give some text in quotes or a list here, not {value!r}.")
    if isinstance(value, str):
        return value
    return between.join(map(str, islice(value, MOST_CHARACTERS)))


def parse_coins(typed: str) -> list[int]:
    """The different coins, in the order typed.

    >>> parse_coins("[1; 5, 10¢ 5] ")
    [1, 5, 10]
    """
    return list(dict.fromkeys(parse_numbers(typed, "coin")))


def parse_numbers(typed: str, noun: str = "number") -> list[int]:
    """Positive whole numbers, repeats kept."""
    how = "count in cents, with" if noun == "coin" else "use"
    advice = f"{how} whole numbers from 1 up, such as 1, 5, 25"
    typed = tidy(typed).lower()
    if thousands := THOUSANDS.search(typed):
        raise ValueError(
            f"A comma separates two {noun}s here: write {thousands[0]} as "
            f"{thousands[0].replace(',', '')}, or put a space after the comma."
        )
    pieces = [piece for piece in re.findall(r"[^\s,;\[\](){}]+", typed) if piece != "and"]
    if not pieces:
        raise ValueError(f"Type at least one {noun}: {advice}.")
    if len(pieces) > MOST_NUMBERS:
        raise ValueError(f"That is {len(pieces)} {noun}s: type {MOST_NUMBERS} at most.")
    numbers = []
    for piece in pieces:
        digits = re.fullmatch(r"0*([1-9][0-9]*)(\.0?|[c¢p])?", piece)
        if not digits:
            raise ValueError(f"{_quoted(piece)} will not do as a {noun}: {advice}.")
        if int(digits[1]) > LARGEST_NUMBER:
            raise ValueError(f"{_quoted(piece)} is too big to draw: stop at {LARGEST_NUMBER}.")
        numbers.append(int(digits[1]))
    return numbers


def parse_letters(
    typed: str, what: str, most: int, also: str = "", tiles: TileSet = ENGLISH
) -> str:
    """A code for each tile: its lower-case letter, if it has just one. `also="?"` allows blanks.

    Spaces and list punctuation only keep tiles apart.

    >>> parse_letters("['Q', 'i', '?'] ", "the rack", most=7, also="?")
    'qi?'
    """
    letters = re.sub(r"""[\s,;\[\]'"‘’“”]""", "", tiles.coded(tidy(typed)))
    if BLANK in also:
        letters = re.sub("[_*]", BLANK, letters)
    for character in letters:
        if character not in also and (character == BLANK or character not in tiles.tile):
            blank = ", and ? for a blank" if BLANK in also else ""
            raise ValueError(
                f"No tile shows {character!r}: write {what} with {tiles.alphabet}{blank}."
            )
    if len(letters) > most:
        raise ValueError(f"That is {len(letters)} letters: keep {what} to {most} at most.")
    return letters


def parse_board(typed: str, tiles: TileSet = ENGLISH) -> list[str]:
    """The words of a phrase, as codes, without punctuation. English also drops any accent.

    >>> parse_board("Don't panic, Zoë!")
    ['dont', 'panic', 'zoe']
    """
    plain = re.sub("['’]", "", tiles.fold(tidy(typed)))
    if tiles is ENGLISH:
        plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", plain))
    words = re.findall(r"[^\W\d_]+", plain)
    if not words:
        raise ValueError("Type a word or a phrase for the board, such as hello world.")
    return [parse_letters(word, "the board", MOST_CHARACTERS, tiles=tiles) for word in words]


def tidy(typed: str) -> str:
    if len(typed) > MOST_CHARACTERS:
        raise ValueError(f"That is too long: keep it to {MOST_CHARACTERS} characters at most.")
    for character in typed:
        if character.isdigit() and not character.isdecimal():  # NFKC would make 52 of 5²
            raise ValueError(f"{character!r} will not do: type plain digits and letters.")
    return unicodedata.normalize("NFKC", typed)


def _quoted(piece: str) -> str:
    return repr(piece if len(piece) <= 20 else piece[:20] + "…")
