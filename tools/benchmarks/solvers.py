"""The solvers beside kjxqz and a numpy table, and at ten times the usual sizes."""

import random
import tempfile
import tracemalloc
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from string import ascii_lowercase

import kjxqz
import numpy as np

from benchmarks.common import Row, median_seconds
from wordgames.solvers import (
    best_plays,
    change,
    fewest_letters,
    load_words,
    playable_words,
    tile_set,
)
from wordgames.solvers.words.rack_index import RackIndex
from wordgames.solvers.words.tiles import TileSet
from wordgames.solvers.words.word_list import WordList

BAG = "".join(tile_set("en").bag()).strip("?")
US_COINS = [1, 5, 10, 25, 50]


def run() -> Iterator[Row]:
    yield from rack_rows()
    yield from language_rows()
    yield from change_rows()
    yield from large_rows()


def agree(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise SystemExit(f"The answers differ on {what}, so the timings would mean nothing.")


def seconds_each(search: Callable[[str], object], racks: list[str], repeats: int = 5) -> float:
    return median_seconds(lambda: [search(rack) for rack in racks], repeats) / len(racks)


def in_turn(searches: list[Callable[[str], object]], racks: list[str]) -> list[float]:
    """Each one's seconds a rack. They take turns, since a machine's speed drifts within a run."""
    rounds = [[seconds_each(search, racks, 3) for search in searches] for _ in range(7)]
    return [median(own) for own in zip(*rounds, strict=True)]


def draw_racks(blanks: int) -> list[str]:
    draw = random.Random(blanks)
    return ["".join(draw.sample(BAG, 7 - blanks)) + "?" * blanks for _ in range(40)]


def rack_rows() -> Iterator[Row]:
    words = load_words()
    with tempfile.TemporaryDirectory() as folder:
        word_file, graph_file = Path(folder, "words.txt"), Path(folder, "dawg.js")
        word_file.write_text("\n".join(words), encoding="utf-8")
        theirs = median_seconds(lambda: kjxqz.make_dawg(graph_file, word_file), repeats=1)
        kjxqz.load(graph_file)
    ours = median_seconds(lambda: WordList(words).lexicon().rack_index)
    yield Row(f"index {len(words):,} words", ours, "kjxqz.make_dawg", theirs)

    plain = RackIndex(words.lexicon().words, words.lexicon().codes, tile_set("en"))
    for blanks in (0, 1, 2):
        racks = draw_racks(blanks)
        for rack in racks:
            agree(rack, sorted(playable_words(rack)), sorted(kjxqz.search(rack)))
            agree(rack, plain.playable(rack), playable_words(rack))
        ours, slower, theirs = in_turn([playable_words, plain.playable, kjxqz.search], racks)
        yield Row(f"playable_words, 7 tiles, {blanks} blank", ours, "kjxqz.search", theirs)
        yield Row("the same without numpy", slower, "kjxqz.search", theirs)
    plays = seconds_each(partial(best_plays, "recursion"), draw_racks(2))
    yield Row("best_plays through 9 letters, 7 tiles, 2 blank", plays)


def language_rows() -> Iterator[Row]:
    """Debian's lists, where they are installed, beside trying each word in turn."""
    for code, name in [("fr", "french"), ("es", "spanish"), ("de", "ngerman")]:
        file = Path("/usr/share/dict", name)
        if file.is_file():
            with warnings.catch_warnings(action="ignore"):
                yield from rows_for(tile_set(code), file)


def rows_for(tiles: TileSet, file: Path) -> Iterator[Row]:
    words = load_words(file, tiles)
    loading = median_seconds(lambda: playable_words("a", load_words(file, tiles), tiles), repeats=1)
    yield Row(f"load and index {len(words):,} {tiles.name} words", loading)

    draw, lettered = random.Random(0), [tile for tile in tiles.bag() if tile != "?"]
    racks = [" ".join(draw.sample(lettered, 6)) + "?" for _ in range(3)]
    short = {word: Counter(tiles.split(word)) for word in words if len(word) <= 14}
    short = {word: needs for word, needs in short.items() if needs.total() <= 7}

    def each_word(rack: str) -> list[str]:
        held = Counter(tiles.rack(rack))
        return [word for word, needs in short.items() if (needs - held).total() <= 1]

    search = partial(playable_words, words=words, scores=tiles)
    for rack in racks:
        agree(rack, sorted(search(rack)), sorted(each_word(rack)))
    ours, theirs = seconds_each(search, racks), seconds_each(each_word, racks)
    yield Row(f"playable_words, {tiles.name}, 1 blank", ours, "each short word", theirs)


def numpy_table(amount: int, coins: list[int]) -> int:
    """The usual table, with no Python loop over amounts: one running minimum for each coin."""
    table = np.full(amount + max(coins) + 1, 2**30, dtype=np.int32)
    table[0] = 0
    for coin in coins:
        grid = table[: (amount // coin + 1) * coin].reshape(-1, coin)
        copies = np.arange(len(grid), dtype=np.int32)[:, None]
        grid[:] = np.minimum.accumulate(grid - copies) + copies
    return int(table[amount])


def change_rows() -> Iterator[Row]:
    many_coins = random.Random(0).sample(range(1, 10_001), 20)
    # A million is a multiple of 50, which is our easiest case, so its neighbour is timed.
    for name, amount, coins in [
        ("999,999, US coins", 10**6 - 1, US_COINS),
        ("1,000,000, 20 coins up to 10,000", 10**6, many_coins),
    ]:
        agree(name, change(amount, coins), numpy_table(amount, coins))
        ours = median_seconds(partial(change, amount, coins), repeats=15)
        theirs = median_seconds(partial(numpy_table, amount, coins))
        yield Row(f"change {name}", ours, "numpy table", theirs)
    huge = 10**18 - 1
    agree("10^18 - 1", change(huge, US_COINS), (huge - 999) // 50 + numpy_table(999, US_COINS))
    yield Row("change 10^18 - 1, US coins", median_seconds(partial(change, huge, US_COINS), 15))
    seconds = median_seconds(partial(change, huge, many_coins))
    yield Row("change 10^18 - 1, 20 coins up to 10,000", seconds)


def peak_megabytes(action: Callable[[], object]) -> float:
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def time_and_memory(what: str, action: Callable[[], object]) -> Iterator[Row]:
    yield Row(what, median_seconds(action, repeats=3))
    yield Row(f"{what}: peak memory", peak_megabytes(action), unit="MB")


def load_and_search(word_file: Path) -> list[str]:
    return playable_words("retain?", load_words(word_file))


def large_rows() -> Iterator[Row]:
    # Real words with one letter changed, so that lengths and letters are as in a real list.
    draw, real = random.Random(0), load_words()
    made_up: dict[str, None] = {}
    while len(made_up) < 600_000:
        word = draw.choice(real)
        place = draw.randrange(len(word))
        made_up[word[:place] + draw.choice(BAG) + word[place + 1 :]] = None
    for size in (60_000, 600_000):
        with tempfile.TemporaryDirectory() as folder:
            word_file = Path(folder, "words.txt")
            word_file.write_text("\n".join(list(made_up)[:size]), encoding="utf-8")
            first_search = partial(load_and_search, word_file)
            yield from time_and_memory(f"load, index and search {size:,} words", first_search)
            search = partial(playable_words, words=load_words(word_file))
        yield Row(f"a later search of {size:,} words, 2 blank", seconds_each(search, draw_racks(2)))

    for size in (2_500, 25_000):
        board = ["".join(draw.choices(ascii_lowercase, k=50)) for _ in range(size // 50)]
        solve = partial(fewest_letters, ascii_lowercase, board, size // 2)
        yield from time_and_memory(f"fewest_letters, a board of {size:,} letters", solve)
