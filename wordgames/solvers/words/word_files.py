"""Reading a word list from a file, however it was saved."""

import gzip
import os
import re
import warnings
from collections import defaultdict
from functools import cache
from pathlib import Path

from wordgames.phrases import brief
from wordgames.solvers.inputs import MAX_WORDS, fold
from wordgames.solvers.words.lexicon import MAX_WORD_LENGTH, spell
from wordgames.solvers.words.text_files import SEPARATORS, bare, cells, misread, read_text, rows_of
from wordgames.solvers.words.tile_sets import Scores, as_tiles
from wordgames.solvers.words.tiles import TileSet
from wordgames.solvers.words.word_list import Skipped, WordList

MAX_FILE_MEGABYTES = 32
HEADING = re.compile(r"words?|word ?list")
FEWEST_TO_TELL = 50  # words, from which the detector can tell a code page
HEADING_WITHIN = 10  # lines: a title may stand above it


def load_words(path: str | os.PathLike[str] | None = None, scores: Scores = None) -> WordList:
    """The bundled word list, or the words of a text or CSV file that has one on each line.

    Words come back in lower case, each once, in the file's order. Lines that had to be left out
    are summed up in a warning and listed in the result's `skipped`. Given a tile set as `scores`,
    capitals are read as it reads them, and the words that it cannot spell are left out too.

    >>> words = load_words()
    >>> len(words) > 50_000 and "recursion" in words
    True
    """
    tiles = None if scores is None else as_tiles(scores)
    if path is None:
        if tiles is None:
            return bundled_words()
        name, lines = "The bundled list", list(bundled_words())
    elif isinstance(path, str | os.PathLike):
        file = Path(path).expanduser()
        name, lines = file.name, lines_in(file, tiles)
    else:
        raise TypeError(f"load_words takes a file's name such as 'words.txt', not {brief(path)}.")
    words = parse(lines, tiles)
    if not words:
        detail = f" ({summary(words.skipped)})" if words.skipped else ""
        raise ValueError(f"{name} holds no words{detail}: put one word on each line.")
    if words.skipped:
        warnings.warn(f"{name}: {summary(words.skipped)}.", stacklevel=2)
    return words


def lines_in(file: Path, tiles: TileSet | None) -> list[str]:
    letters = "".join(tiles or ())
    text = read_text(file, MAX_FILE_MEGABYTES, MAX_WORDS, letters)
    is_table = file.suffix.lower() in (".csv", ".tsv")
    lines = word_column(rows_of(text.lines)) if is_table else text.lines
    if len(lines) < FEWEST_TO_TELL:
        written = filter(str.isalnum, "".join(map(bare, lines)))
        unexpected = (sign for sign in written if not tiles or tiles.lower(sign) not in letters)
        if sign := text.doubtful_in("".join(unexpected)):
            warnings.warn(f"{file.name}: {misread(sign)}", stacklevel=3)
    return lines


@cache
def bundled_words() -> WordList:
    packed = (Path(__file__).parent / "data" / "words.txt.gz").read_bytes()
    return WordList(gzip.decompress(packed).decode("ascii").split())


def word_column(lines: list[str]) -> list[str]:
    """A table's lines, cut down to the column under a heading such as "word", if it has one."""
    for top, line in enumerate(lines[:HEADING_WITHIN]):
        for separator in SEPARATORS:
            for column, heading in enumerate(cells(line, separator)):
                if HEADING.fullmatch(fold(bare(heading))):
                    rows = (cells(row, separator) for row in lines[top + 1 :])
                    return [*lines[:top], "", *("".join(row[column : column + 1]) for row in rows)]
        if fold(bare(line)).isalpha():
            break
    return lines


def parse(lines: list[str], tiles: TileSet | None) -> WordList:
    lower = any_lower_case if tiles is None else tiles.lower
    entries = list(map(bare, lines))
    unspellable = set() if tiles is None else set(spell(entries, tiles)[1])
    kept: dict[str, None] = {}
    skipped, written = [], []
    for number, entry in enumerate(entries, start=1):
        word = lower(entry)
        if not word:
            continue
        if not word.isalpha():
            reason = "not one word of letters only"
        elif len(word) > MAX_WORD_LENGTH:
            reason = f"over {MAX_WORD_LENGTH} letters"
        elif word in unspellable:
            reason = "having a letter with no tile"
        else:
            written.append(entry)
            if word not in kept:
                kept[word] = None
                continue
            reason = "a repeat"
        skipped.append(Skipped(number, lines[number - 1].strip(), reason))
    words = WordList(kept)
    words.skipped, words.written = tuple(skipped), "\n".join(written)
    return words


def any_lower_case(word: str) -> str:
    return fold(word).replace("i\u0307", "i")  # Python keeps the dot of İ as a mark of its own


def summary(skipped: tuple[Skipped, ...]) -> str:
    by_reason = defaultdict(list)
    for entry in skipped:
        by_reason[entry.reason].append(entry)
    parts = []
    for reason, (first, *others) in by_reason.items():
        more = f" and {len(others):,} more" if others else ""
        parts.append(f"line {first.line} ({brief(first.text)}){more} as {reason}")
    return "skipped " + "; ".join(parts)
