"""A rack's search through a trie, step by step."""

from collections.abc import Iterable, Iterator
from functools import partial

from wordgames.show.drawing.svg import Picture
from wordgames.show.pictures.trie import as_trie_words, prefixes_of, spelled, trie_shape
from wordgames.show.widgets.controls import Panel, Steps, field
from wordgames.show.widgets.parse_input import parse_letters
from wordgames.show.widgets.word_lists import split_words
from wordgames.solvers.words.tile_sets import Scores, as_tiles
from wordgames.solvers.words.tiles import BLANK, TileSet

MOST_TILES = 10


def trie_widget(rack: Iterable[str], words: Iterable[str], scores: Scores = None) -> Panel:
    """Step through a search of the words' trie with a rack. `?` is a blank."""
    draw = partial(_search, as_tiles(scores))
    return Panel(draw, rack=field("Rack", rack), words=field("Words", words))


def _search(tiles: TileSet, rack: str, words: str) -> Steps:
    known = as_trie_words(split_words(words), tiles)
    route = list(_visits(known, parse_letters(rack, "the rack", MOST_TILES, BLANK, tiles)))
    return Steps(len(route), partial(_picture, tiles, known, route))


def _visits(words: list[str], rack: str) -> Iterator[tuple[str, str]]:
    """Each node that the rack reaches, with the tiles that are left there."""
    left_at = {"": rack}
    yield "", rack
    for prefix in prefixes_of(words)[1:]:
        left = left_at.get(prefix[:-1], "")
        tile = prefix[-1] if prefix[-1] in left else BLANK
        if tile in left:
            left_at[prefix] = left.replace(tile, "", 1)
            yield prefix, left_at[prefix]


def _picture(tiles: TileSet, words: list[str], route: list[tuple[str, str]], step: int) -> Picture:
    visited = [prefix for prefix, _ in route[: step + 1]]
    found = f"Words found: {spelled([prefix for prefix in visited if prefix in words], tiles)}."
    alt = f"A trie of {spelled(words, tiles)}. "
    alt += f"Visited after the root: {spelled(visited[1:], tiles)}."
    if step == len(route):
        caption = f"The search visited {len(route)} of the {len(prefixes_of(words))} nodes. {found}"
        return Picture(trie_shape(words, tiles, visited), alt, caption)
    prefix, left = route[step]
    where = f'At "{tiles.decode(prefix)}"' if prefix else "At the root"
    held = spelled(left, tiles) if left else "nothing"
    onward = [other[-1] for other, _ in route if other and other[:-1] == prefix]
    way = f"It can go on with {spelled(onward, tiles)}." if onward else "No tile leads on."
    caption = f"{where}, with {held} on the rack. {way} {found}"
    return Picture(trie_shape(words, tiles, visited, prefix), alt, caption)
