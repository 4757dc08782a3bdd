"""A trie, drawn from its root on the left. Inside, words are strings of tile codes."""

from collections.abc import Container, Iterable
from itertools import count

from wordgames.phrases import listed
from wordgames.show.drawing.svg import (
    ACCENT,
    GLOW,
    INK,
    PAPER,
    RULE,
    SHADE,
    Picture,
    Shape,
    tag,
    text,
)
from wordgames.show.widgets.parse_input import parse_letters
from wordgames.solvers.inputs import as_words
from wordgames.solvers.words.tile_sets import Scores, as_tiles
from wordgames.solvers.words.tiles import TileSet

MOST_WORDS, MOST_LETTERS = 14, 10
_ALONG, _DOWN, _RADIUS = 56, 38, 14


def trie_picture(words: Iterable[str], scores: Scores = None) -> Picture:
    """The trie of a few words, from its root on the left. A double ring ends a word.

    >>> trie_picture(["at", "ate", "tea"])
    A trie of at, ate and tea. After its root come the nodes a, at, ate, t, te and tea.
    """
    tiles = as_tiles(scores)
    known = as_trie_words(words, tiles)
    nodes = spelled(prefixes_of(known)[1:], tiles)
    alt = f"A trie of {spelled(known, tiles)}. After its root come the nodes {nodes}."
    return Picture(trie_shape(known, tiles), alt)


def as_trie_words(words: object, tiles: TileSet) -> list[str]:
    given = {word.strip() for word in as_words(words)} - {""}
    if not 1 <= len(given) <= MOST_WORDS:
        raise ValueError(f"A trie is drawn for 1 to {MOST_WORDS} words, not {len(given):,}.")
    known = {parse_letters(word, "each word", MOST_LETTERS, tiles=tiles) for word in sorted(given)}
    return sorted(known)


def spelled(words: Iterable[str], tiles: TileSet) -> str:
    return listed(map(tiles.decode, words), most=MOST_WORDS * MOST_LETTERS)


def prefixes_of(words: list[str]) -> list[str]:
    """A trie has one node for each of these. In this order, a search would come to them."""
    return sorted({word[:length] for word in words for length in range(len(word) + 1)})


def trie_shape(
    words: list[str], tiles: TileSet, visited: Container[str] = (), now: str | None = None
) -> Shape:
    nodes = prefixes_of(words)
    lines = count()
    # A first child stays on its parent's line, and each later child starts a new one.
    spot: dict[str, tuple[int, int]] = {}
    y = 0
    for before, node in zip([None, *nodes], nodes, strict=False):
        if before != node[:-1]:
            y = _RADIUS + 5 + _DOWN * next(lines)
        spot[node] = 24 + _ALONG * len(node), y
    svg = ""
    for node in sorted(nodes[1:], key=lambda node: node in visited):
        (left, top), (right, bottom) = spot[node[:-1]], spot[node]
        stroke, width = (ACCENT, 3) if node in visited else (RULE, 1)
        path = f"M{left} {top}V{bottom}H{right}"
        svg += tag("path", d=path, fill="none", stroke=stroke, stroke_width=width)
    for node in nodes:
        svg += _node(tiles.decode(node[-1:]), node in words, node in visited, node == now).at(
            *spot[node]
        )
    return Shape(svg, max(x for x, _ in spot.values()) + 24, y + _RADIUS + 5)


def _node(letter: str, ends_a_word: bool, visited: bool, now: bool) -> Shape:
    edge = ACCENT if visited else RULE
    fill, ink = (GLOW, INK) if visited else (SHADE, INK)
    if now:
        fill, ink = ACCENT, PAPER
    svg = tag("circle", r=_RADIUS + 4, fill=PAPER, stroke=edge) if ends_a_word else ""
    if not letter:
        svg += tag("rect", x=-22, y=-14, width=44, height=28, rx=6, fill=fill, stroke=edge)
        return Shape(svg + text(0, 0, "root", 14, fill=ink), 0, 0)
    svg += tag("circle", r=_RADIUS, fill=fill, stroke=edge)
    return Shape(svg + text(0, -1, letter, 17, fill=ink, font_weight="bold"), 0, 0)
