"""What any stretch of a row or column would pay, from running totals along it."""

from collections.abc import Sequence

from wordgames.solvers.board.squares import BONUS, LETTER_TIMES, RACK_SIZE, SIZE, WORD_TIMES

# For an empty square with tiles beside it the other way: what may go on it, and their points.
Crossing = tuple[str, int]
Crossings = tuple[Crossing | None, ...]


class Pay:
    def __init__(
        self, premiums: str, values: Sequence[int], empties_before: list[int], crossings: Crossings
    ) -> None:
        self.values, self.empties_before = values, empties_before
        # These four have an entry for each empty square, and the first two are running totals.
        self.word_times, self.crossed = [1], [0]
        self.letter_times: list[int] = []
        self.cross_times: list[int] = []
        for place in range(SIZE):
            if empties_before[place + 1] > empties_before[place]:
                premium, crossing = premiums[place], crossings[place]
                times = WORD_TIMES.get(premium, 1)
                self.word_times.append(self.word_times[-1] * times)
                self.crossed.append(self.crossed[-1] + (times * crossing[1] if crossing else 0))
                self.letter_times.append(LETTER_TIMES.get(premium, 1))
                self.cross_times.append(times if crossing else 0)
        self._weights: dict[int, list[int]] = {}

    def terms(self, start: int, length: int, new: int) -> tuple[int, list[int]]:
        """A slot pays the first, plus each new tile's value times its weight in the second."""
        first = self.empties_before[start]
        stop = first + new
        times = self.word_times[stop] // self.word_times[first]
        base = times * sum(self.values[start : start + length])
        base += self.crossed[stop] - self.crossed[first]
        if new == RACK_SIZE:
            base += BONUS
        if times not in self._weights:
            both = zip(self.letter_times, self.cross_times, strict=True)
            self._weights[times] = [letter * (times + cross) for letter, cross in both]
        return base, self._weights[times][first:stop]
