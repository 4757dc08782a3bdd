"""Take from a file's or a folder's name what a site, a browser or a lesson added to it."""

import re
from collections.abc import Iterable

from wordgames.teach.reading import EXTENSION, is_document

COPY = re.compile(
    r"^Copy of |\s*\((\d{1,2})\)$|(?: - |-| )Copy ?(\d*)$|-\d{8}T\d{6}Z(?:-\d+)+$", re.IGNORECASE
)
# A name made only of these words, numbers and single letters is nobody's name.
WORDS_FOR_WORK = re.compile(
    r"(submissions?|assignments?|homeworks?|hw|labs?|lessons?|exercises?|notebooks?|untitled"
    r"|downloads?|exports?|class(room)?|section|period|week|unit|part|late|final|draft|old|new"
    r"|version|attempt|copy|backup|answers?|solutions?|my|work|main|code|src|files?|wordgames"
    r"|first|second|third|earlier|later|try|revised|fixed|resubmi\w+|helpers?|utils?)"
)


def original(part: str) -> tuple[str, int]:
    """A name without its extension and marks of copying, and which copy it is.

    >>> original("Copy of coins (2).ipynb")
    ('coins', 3)
    """
    stem, copy = EXTENSION.sub("", part), 0
    stem = stem.rpartition(".")[0] if is_document(stem) else stem
    while mark := COPY.search(stem):
        copy += int(mark[1] or mark[2] or 1)
        stem = stem[: mark.start()] + stem[mark.end() :]
    return stem, copy


def lesson_pattern(lessons: Iterable[str]) -> re.Pattern[str]:
    """The name of any of these lessons, however it is spaced, and with or without its number."""
    names = []
    for lesson in lessons:
        number, _, topic = lesson.partition("_")
        words = r"[\W_]*".join(map(re.escape, (topic or number).split("_")))
        names.append(rf"((lesson[\W_]*)?0?{re.escape(number.lstrip('0') or '0')}[\W_]*)?{words}")
    return re.compile("|".join([*names, r"lesson[\W_]*\d+(?:[a-z](?![a-z]))?"]), re.IGNORECASE)


def possible_names(part: str, lesson: re.Pattern[str]) -> list[str]:
    """What could be a person in this name. Classroom joins student and title with a dash.

    >>> lesson = lesson_pattern(["04_giving_change"])
    >>> possible_names("Ann Example - 04_giving_change(1).ipynb", lesson)
    ['Ann Example']
    >>> possible_names("hw3 final.py", lesson)
    []
    """
    pieces = [original(piece)[0] for piece in re.split(r" [-–—] ", original(part)[0])]
    pieces = [
        lesson.sub("", piece).strip(" _-.()[]") if lesson.search(piece) else piece.strip()
        for piece in pieces
    ]
    return [piece for piece in pieces if piece and not names_work(piece)]


def unlabelled(name: str, lessons: tuple[str, ...]) -> str:
    """A name less the words for work around it, and less the number of the lesson that it is.

    >>> unlabelled("hw3_ann_final", ())
    'ann'
    """
    numbers = [lesson.partition("_")[0] for lesson in lessons]
    words = re.split(r"([ _-]+)", name)
    for end in (0, -1):
        while len(words) > 1 and (names_work(words[end]) or words[end].zfill(2) in numbers):
            del words[end], words[end]
    return "".join(words)


def names_work(name: str) -> bool:
    words = re.findall(r"[^\W\d_]{2,}", re.sub(r"v(?=\d)", "version", name.casefold()))
    return bool(words) and all(map(WORDS_FOR_WORK.fullmatch, words))
