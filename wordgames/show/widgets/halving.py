"""Widgets about divide and conquer: a binary search of the word list, and a merge sort."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from wordgames.phrases import clipped, counted
from wordgames.show.drawing.svg import (
    ACCENT,
    FAINT,
    GLOW,
    INK,
    RULE,
    SHADE,
    WIDTH,
    Picture,
    Shape,
    column,
    tag,
    text,
)
from wordgames.show.widgets.controls import Panel, Steps, field
from wordgames.show.widgets.parse_input import parse_letters
from wordgames.show.widgets.word_lists import parse_words
from wordgames.solvers import load_words

BAR = 300
MOST_WORDS = 8
SLOT = WIDTH / MOST_WORDS


def search_widget(word: str) -> Panel:
    """Look for a word in the word list, one halving at a time."""
    return Panel(_searching, word=field("Word", word))


def sort_widget(words: Iterable[str]) -> Panel:
    """Merge single words into pairs, pairs into fours, and so on, one word at a time."""
    return Panel(_sorting, words=field("Words", words))


class Look(NamedTuple):
    low: int
    high: int
    middle: int
    verdict: str  # "earlier", "later" or "found"


def looks(words: Sequence[str], word: str) -> Iterator[Look]:
    low, high = 0, len(words)
    while low < high:
        middle = (low + high) // 2
        if word == words[middle]:
            yield Look(low, high, middle, "found")
            return
        earlier = word < words[middle]
        yield Look(low, high, middle, "earlier" if earlier else "later")
        low, high = (low, middle) if earlier else (middle + 1, high)


def _searching(word: str) -> Steps:
    wanted, words = parse_letters(word, "the word", most=25), load_words()
    if not wanted:
        raise ValueError("Type a word to look for, such as zebra.")
    made = list(looks(words, wanted))
    heading = text(0, 10, "The range, within the whole list", 13, fill=FAINT, text_anchor="start")
    heading += text(BAR + 70, 10, "Words", 13, fill=FAINT, text_anchor="end")
    heading += text(BAR + 90, 10, "Middle word", 13, fill=FAINT, text_anchor="start")
    heading += text(WIDTH, 10, "Ours is", 13, fill=FAINT, text_anchor="end")

    def picture(step: int) -> Picture:
        so_far, look = made[: step + 1], made[step]
        lines = [_look_line(one, words, lit=one is look) for one in so_far]
        middles = ", ".join(words[one.middle] for one in so_far)
        caption = f'Look {step + 1}: "{wanted}" is {look.verdict} than "{words[look.middle]}".'
        if look.verdict == "found":
            caption = (
                f'Look {step + 1} finds "{wanted}". '
                f"Going one by one would have taken {counted(look.middle + 1, 'look')}."
            )
        elif look is made[-1]:
            caption += " That leaves an empty range, so it is not in the list."
        alt = f"A range that halves at each look. The middle words so far: {middles}."
        return Picture(column([Shape(heading, WIDTH, 20), *lines], gap=1), alt, caption)

    return Steps(len(made) - 1, picture)


def _look_line(look: Look, words: Sequence[str], lit: bool) -> Shape:
    scale, size = BAR / len(words), look.high - look.low
    svg = tag("rect", width=WIDTH, height=21, rx=3, fill=GLOW) if lit else ""
    svg += tag("rect", y=4, width=BAR, height=13, fill=SHADE, stroke=RULE, stroke_width=0.5)
    svg += tag("rect", x=look.low * scale, y=4, width=max(2, size * scale), height=13, fill=ACCENT)
    svg += text(BAR + 70, 10, f"{size:,}", 14, text_anchor="end")
    svg += text(BAR + 90, 10, clipped(words[look.middle], 22), 14, text_anchor="start")
    svg += text(WIDTH - 2, 10, look.verdict, 14, text_anchor="end")
    return Shape(svg, WIDTH, 21)


Level = list[list[str]]  # lists that are each in order


class MergeStep(NamedTuple):
    """A word goes down into the next level. The places are those of the level that it leaves."""

    level: int
    source: int
    rival: int | None  # the word that it was compared with


def merge_levels(words: list[str]) -> list[Level]:
    """The lists at each level, from single words to the whole, split as merge sort splits them."""
    levels = [[words]]
    while any(len(part) > 1 for part in levels[-1]):
        halves = [(part[: len(part) // 2], part[len(part) // 2 :]) for part in levels[-1]]
        levels.append([half for pair in halves for half in pair if half])
    return [[sorted(part) for part in level] for level in reversed(levels)]


def _spans(level: Level) -> list[tuple[int, int]]:
    return list(pairwise([0, *accumulate(map(len, level))]))


def merge_moves(levels: list[Level]) -> Iterator[MergeStep]:
    for number, (above, below) in enumerate(pairwise(levels)):
        words = [word for part in above for word in part]
        for start, end in _spans(below):
            middle = (start + end) // 2
            left, right = list(range(start, middle)), list(range(middle, end))
            while left and right:
                if words[left[0]] <= words[right[0]]:
                    yield MergeStep(number, left.pop(0), right[0])
                else:
                    yield MergeStep(number, right.pop(0), left[0])
            yield from (MergeStep(number, place, None) for place in left + right)


def _sorting(words: str) -> Steps:
    given = [word for word in parse_words(words, MOST_WORDS, longest=8) if word]
    if len(given) < 2:
        raise ValueError(f"Type 2 to {MOST_WORDS} words to sort, such as owl, cat, hen.")
    levels = merge_levels(given)
    moves = list(merge_moves(levels))

    def picture(step: int) -> Picture:
        done = moves[:step]
        rows = [_level_row(level, number, done) for number, level in enumerate(levels)]
        finished = [" / ".join(map(" ".join, level)) for level in levels[: 1 + step // len(given)]]
        alt = f"Levels of merging. The finished ones read: {'; then '.join(finished)}."
        return Picture(column(rows, gap=14), alt, _sort_caption(levels, done, step == len(moves)))

    return Steps(len(moves), picture)


def _level_row(level: Level, number: int, done: list[MergeStep]) -> Shape:
    words = [word for part in level for word in part]
    arrived = sum(move.level == number - 1 for move in done) if number else len(words)
    gone = {move.source for move in done if move.level == number}
    lit: set[int | None] = set()
    if done and done[-1].level == number:
        lit = {done[-1].source, done[-1].rival}
    elif done and done[-1].level == number - 1:
        lit = {arrived - 1}
    svg = ""
    for start, end in _spans(level):
        box = {"x": start * SLOT + 3, "width": (end - start) * SLOT - 6}
        svg += tag("rect", "", height=34, rx=6, fill=SHADE, stroke=RULE, **box)
    for place, word in enumerate(words[:arrived]):
        if place in lit:
            box = {"x": place * SLOT + 6, "width": SLOT - 12}
            svg += tag("rect", "", y=3, height=28, rx=4, fill=GLOW, stroke=ACCENT, **box)
        ink, weight = (FAINT, "normal") if place in gone else (INK, "bold")
        svg += text((place + 0.5) * SLOT, 17, word, 14, fill=ink, font_weight=weight)
    return Shape(svg, len(words) * SLOT, 34)


def _sort_caption(levels: list[Level], done: list[MergeStep], finished: bool) -> str:
    if not done:
        return "Halving again and again ends in lists of one word, and those are in order already."
    if finished:
        comparisons = counted(sum(move.rival is not None for move in done), "comparison")
        return f"Sorted, after {counted(len(levels) - 1, 'level')} of merging and {comparisons}."
    level, source, rival = done[-1]
    words = [word for part in levels[level] for word in part]
    if rival is None:
        return f'There is nothing to compare "{words[source]}" with, so it moves down.'
    return f'The front words are "{words[source]}" and "{words[rival]}": "{words[source]}" moves.'
