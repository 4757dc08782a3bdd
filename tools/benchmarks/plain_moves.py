"""The board's peer: a plain generator that grows words through a set of prefixes.

It uses anchors and cross-checks, keeps each rack's prefixes and each cross-check, and shares no
code with the package's search. It knows English tiles only.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from string import ascii_lowercase

from wordgames.solvers import SCRABBLE_SCORES
from wordgames.solvers.board.squares import PREMIUMS

Found = tuple[int, int, bool, str, int]
VALUES = SCRABBLE_SCORES | dict.fromkeys(ascii_lowercase.upper(), 0)
LETTER_TIMES, WORD_TIMES = {"d": 2, "t": 3}, {"D": 2, "T": 3}


class PlainGenerator:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = {word for word in words if len(word) > 1}
        self.prefixes = {word[:end] for word in self.words for end in range(len(word) + 1)}
        self.allowed = cache(self._allowed)

    def _allowed(self, before: str, after: str) -> set[str]:
        fits = {x for x in ascii_lowercase if (before + x + after).lower() in self.words}
        return fits | {letter.upper() for letter in fits}

    def best(self, text: str, rack: str) -> tuple[int, list[Found]]:
        moves = list(self.moves(text, rack))
        top = max((move[-1] for move in moves), default=0)
        return top, [move for move in moves if move[-1] == top]

    def moves(self, text: str, rack: str) -> Iterator[Found]:
        rows = text.splitlines()
        columns = ["".join(column) for column in zip(*rows, strict=True)]
        starts = sorted(self.starts("", rack), key=lambda start: len(start[0]))
        for across, lines, others in [(True, rows, columns), (False, columns, rows)]:
            for number, line in enumerate(lines):
                beside = [_around(other, number) for other in others]
                centre = number == 7 and not text.strip(".\n")
                for start, word in self.in_line(line, beside, centre, rack, starts):
                    new = [n for n in range(start, start + len(word)) if line[n] == "."]
                    if across or len(new) > 1 or not any(beside[new[0]]):
                        row, column = (number, start) if across else (start, number)
                        yield row, column, across, word, _score(number, start, word, new, beside)

    def starts(self, prefix: str, rack: str) -> Iterator[tuple[str, str]]:
        """Each prefix that the rack makes, with the tiles left."""
        if prefix.lower() in self.prefixes:
            yield prefix, rack
            for letter in _letters(rack):
                yield from self.starts(prefix + letter, _without(rack, letter))

    def in_line(
        self,
        line: str,
        beside: list[tuple[str, str]],
        centre: bool,
        rack: str,
        starts: list[tuple[str, str]],
    ) -> list[tuple[int, str]]:
        found = []
        checks = [self.allowed(*around) if any(around) else None for around in beside]

        def extend(word: str, place: int, left: str, anchor: int) -> None:
            small = word.lower()
            if small not in self.prefixes:
                return
            if place < 15 and line[place] != ".":
                return extend(word + line[place], place + 1, left, anchor)
            if place > anchor and small in self.words:
                found.append((place - len(word), word))
            if place < 15:
                check = checks[place]
                letters = _letters(left) if check is None else _letters(left) & check
                for letter in letters:
                    extend(word + letter, place + 1, _without(left, letter), anchor)

        room = 0
        for place, square in enumerate(line):
            before, after = _around(line, place)
            if square != ".":
                room = 0
            elif not (before or after or any(beside[place]) or (centre and place == 7)):
                room += 1
            else:
                openings = [(before, rack)] if before else starts
                for prefix, left in openings:
                    if not before and len(prefix) > room:
                        break
                    extend(prefix, place, left, place)
                room = 0
        return found


@cache
def _letters(rack: str) -> set[str]:
    return set(rack.replace("?", ascii_lowercase.upper()))


def _without(rack: str, letter: str) -> str:
    return rack.replace("?" if letter.isupper() else letter, "", 1)


def _around(line: str, place: int) -> tuple[str, str]:
    return line[:place].rpartition(".")[2], line[place + 1 :].partition(".")[0]


def _score(
    number: int, start: int, word: str, new: list[int], beside: list[tuple[str, str]]
) -> int:
    points, times, crossing = 0, 1, 0
    for place, letter in enumerate(word, start):
        premium = PREMIUMS[number][place] if place in new else "."
        value = VALUES[letter] * LETTER_TIMES.get(premium, 1)
        word_times = WORD_TIMES.get(premium, 1)
        points, times = points + value, times * word_times
        if place in new and any(beside[place]):
            crossing += word_times * (value + sum(VALUES[x] for x in "".join(beside[place])))
    bonus = 50 if len(new) == 7 else 0
    return points * times + crossing + bonus
