"""Reading a word list from a file, however it was saved."""

import csv
import gzip
import os
import re
import warnings
from collections import defaultdict
from functools import cache
from importlib.resources import files
from pathlib import Path

from wordgames.decoding import decoded
from wordgames.phrases import brief
from wordgames.solvers.inputs import MAX_WORDS, fold
from wordgames.solvers.words.word_list import MAX_WORD_LENGTH, Skipped, WordList

MAX_FILE_MEGABYTES = 32
LONGEST_ROW = 100_000  # the csv module raises an error of its own on a cell much longer

# Excel and Word files (new and old), gzip, PDF and rich text.
NOT_PLAIN_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF", b"{\\rtf")
# What editors and spreadsheets leave around a word: spaces, quotes, empty cells, invisible marks.
PADDING = " \t\xa0\"'“”‘’,;|\ufeff\u200b\x1a"
# Whatever the separator, a quoted cell begins and ends at one. A quote never closed is no match.
QUOTED_CELL = re.compile(r'(?<![^,;\t\n]) *"(?:[^"]|"")*+" *(?![^,;\t\n])')
HEADING = re.compile(r"words?|word ?list")
HEADING_WITHIN = 10  # lines: a title may stand above it


def load_words(path: str | os.PathLike[str] | None = None) -> WordList:
    """The bundled word list, or the words of a text or CSV file that has one on each line.

    Words come back in lower case, each once, in the file's order. Lines that had to be left out
    are summed up in a warning and listed in the result's `skipped`.

    >>> words = load_words()
    >>> len(words) > 50_000 and "recursion" in words
    True
    """
    if path is None:
        return bundled_words()
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"load_words takes a file's name such as 'words.txt', not {brief(path)}.")
    file = Path(path).expanduser()
    lines = read_lines(file)
    words = parse(word_column(rows_of(lines)) if file.suffix.lower() in (".csv", ".tsv") else lines)
    if not words:
        detail = f" ({summary(words.skipped)})" if words.skipped else ""
        raise ValueError(f"{file.name} holds no words{detail}: put one word on each line.")
    if words.skipped:
        warnings.warn(f"{file.name}: {summary(words.skipped)}.", stacklevel=2)
    return words


@cache
def bundled_words() -> WordList:
    packed = files("wordgames.solvers.words").joinpath("data", "words.txt.gz").read_bytes()
    return WordList(gzip.decompress(packed).decode("ascii").split())


def read_lines(file: Path) -> list[str]:
    limit = MAX_FILE_MEGABYTES * 1_000_000
    with file.open("rb") as stream:
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise ValueError(f"{file.name} is over {MAX_FILE_MEGABYTES} MB: use a shorter word list.")
    text = decoded(data)
    if data.startswith(NOT_PLAIN_TEXT) or "\0" in text:
        raise ValueError(f"{file.name} is not plain text: save it as a .txt or .csv file.")
    if max(text.count("\n"), text.count("\r")) > MAX_WORDS:
        raise ValueError(f"{file.name} has over {MAX_WORDS:,} lines: use a shorter word list.")
    return text.splitlines()


def rows_of(lines: list[str]) -> list[str]:
    """A table's rows. A row of several lines is joined on its first, and leaves the rest empty."""
    rows = []
    text = QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), "\n".join(lines))
    for row in text.split("\n"):
        rows += [row.replace("\r", " ")] + [""] * row.count("\r")
    return rows


def word_column(lines: list[str]) -> list[str]:
    """A table's lines, cut down to the column under a heading such as "word", if it has one."""
    for top, line in enumerate(lines[:HEADING_WITHIN]):
        for separator in ",;\t":
            for column, heading in enumerate(cells(line, separator)):
                if HEADING.fullmatch(tidy(heading)):
                    rows = (cells(row, separator) for row in lines[top + 1 :])
                    return [*lines[:top], "", *("".join(row[column : column + 1]) for row in rows)]
        if tidy(line).isalpha():
            break
    return lines


def cells(line: str, separator: str) -> list[str]:
    # One row at a time, so that an unclosed quote cannot swallow the rows after it.
    return next(csv.reader([line[:LONGEST_ROW]], delimiter=separator))


def tidy(line: str) -> str:
    return fold(line.partition("#")[0].strip().strip(PADDING))


def parse(lines: list[str]) -> WordList:
    kept: dict[str, None] = {}
    skipped = []
    for number, line in enumerate(lines, start=1):
        word = tidy(line)
        if not word:
            continue
        if word in kept:
            reason = "a repeat"
        elif not word.isalpha():
            reason = "not one word of letters only"
        elif len(word) > MAX_WORD_LENGTH:
            reason = f"over {MAX_WORD_LENGTH} letters"
        else:
            kept[word] = None
            continue
        skipped.append(Skipped(number, line.strip(), reason))
    words = WordList(kept)
    words.skipped = tuple(skipped)
    return words


def summary(skipped: tuple[Skipped, ...]) -> str:
    by_reason = defaultdict(list)
    for entry in skipped:
        by_reason[entry.reason].append(entry)
    parts = []
    for reason, (first, *others) in by_reason.items():
        more = f" and {len(others):,} more" if others else ""
        parts.append(f"line {first.line} ({brief(first.text)}){more} as {reason}")
    return "skipped " + "; ".join(parts)
