"""The tiles of five languages, and whatever else may be passed as `scores`."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from wordgames.phrases import brief, listed
from wordgames.solvers.inputs import MAX_LETTERS, fold, items_of, whole_number
from wordgames.solvers.words.tile_files import read_tiles
from wordgames.solvers.words.tiles import BLANK, TileSet

Scores = Mapping[str, int] | Iterable[Iterable[Any]] | str | os.PathLike[str] | None


def _language(name: str, by_value: dict[int, str], **played_as: str) -> TileSet:
    """`by_value` lists tiles with their counts. Each keyword lists the letters played as it."""
    values, counts = {}, {}
    for value, entries in by_value.items():
        for entry in entries.split():
            tile, copies = entry.split("×")
            values[tile], counts[tile] = value, int(copies)
    order = sorted(values, key=TileSet(name, values).alphabetical)
    return TileSet(
        name,
        {tile: values[tile] for tile in order},
        {tile: counts[tile] for tile in order} | {BLANK: 2},
        {letter: spelling for spelling, letters in played_as.items() for letter in letters},
    )


ENGLISH = _language(
    "English",
    {
        1: "a×9 e×12 i×9 l×4 n×6 o×8 r×6 s×4 t×6 u×4",
        2: "d×4 g×3",
        3: "b×2 c×2 m×2 p×2",
        4: "f×2 h×2 v×2 w×2 y×2",
        5: "k×1",
        8: "j×1 x×1",
        10: "q×1 z×1",
    },
)
FRENCH = _language(
    "French",
    {
        1: "a×9 e×15 i×8 l×5 n×6 o×6 r×6 s×6 t×6 u×6",
        2: "d×3 g×2 m×3",
        3: "b×2 c×2 p×2",
        4: "f×2 h×2 v×2",
        8: "j×1 q×1",
        10: "k×1 w×1 x×1 y×1 z×1",
    },
    a="áàâä", ae="æ", c="ç", e="éèêë", i="íìîï", n="ñ", o="óòôö", oe="œ", u="úùûü", y="ÿ",
)  # fmt: skip
SPANISH = _language(
    "Spanish",
    {
        1: "a×12 e×12 i×6 l×4 n×5 o×9 r×5 s×6 t×4 u×5",
        2: "d×5 g×2",
        3: "b×2 c×4 m×2 p×2",
        4: "f×1 h×2 v×1 y×1",
        5: "ch×1 q×1",
        8: "j×1 ll×1 ñ×1 rr×1 x×1",
        10: "z×1",
    },
    a="á", e="é", i="íï", o="ó", u="úü",
)  # fmt: skip
GERMAN = _language(
    "German",
    {
        1: "a×5 d×4 e×15 i×6 n×9 r×6 s×7 t×6 u×6",
        2: "g×3 h×4 l×3 o×3",
        3: "b×2 m×4 w×1 z×1",
        4: "c×2 f×2 k×2 p×1",
        6: "ä×1 j×1 ü×1 v×1",
        8: "ö×1 x×1",
        10: "q×1 y×1",
    },
    a="áàâ", c="ç", e="éèêë", i="íîï", n="ñ", o="óô", ss="ß", u="úû",
)  # fmt: skip
TURKISH = _language(
    "Turkish",
    {
        1: "a×12 e×8 i×7 k×7 l×7 n×5 r×6 t×5",
        2: "ı×4 m×4 o×3 s×3 u×3",
        3: "b×2 d×2 ü×2 y×2",
        4: "c×2 ç×2 ş×2 z×2",
        5: "g×1 h×1 p×1",
        7: "f×1 ö×1 v×1",
        8: "ğ×1",
        10: "j×1",
    },
    a="â", i="î", u="û",
)  # fmt: skip
LANGUAGES = {"en": ENGLISH, "fr": FRENCH, "es": SPANISH, "de": GERMAN, "tr": TURKISH}


def tile_set(name_or_path: str | os.PathLike[str]) -> TileSet:
    """The tiles of "en", "fr", "es", "de" or "tr", or those of a file. Pass them as `scores`.

    >>> spanish = tile_set("es")
    >>> spanish["ñ"], spanish.counts["a"], spanish.split("Churro")
    (8, 12, ['ch', 'u', 'rr', 'o'])
    """
    if isinstance(name_or_path, str):
        for code, tiles in LANGUAGES.items():
            if name_or_path.strip().lower() in (code, tiles.name.lower()):
                return tiles
    is_path = isinstance(name_or_path, str | os.PathLike)
    if is_path and os.path.isfile(file := os.path.expanduser(name_or_path)):
        return read_tiles(Path(file))
    error = ValueError if is_path else TypeError
    raise error(
        f"There is no tile set or file {brief(name_or_path, 200)}: "
        f"give one of {listed(map(repr, LANGUAGES))}, or the name of a tile file."
    )


def as_tiles(scores: Any) -> TileSet:
    if scores is None:
        return ENGLISH
    if isinstance(scores, TileSet):
        return scores
    if isinstance(scores, str | os.PathLike):
        return tile_set(scores)
    values = as_values(scores)
    is_english = values.keys() == ENGLISH.value_of_code.keys()
    return TileSet("given", values, ENGLISH.counts.copy() if is_english else None)


def as_values(scores: Any) -> dict[str, int]:
    if hasattr(scores, "columns"):  # a DataFrame of letters and values
        scores = scores.itertuples(index=False)
    elif hasattr(scores, "items"):  # a mapping, or a Series indexed by letter
        scores = scores.items()
    pairs = list(map(as_pair, items_of(scores, "The scores", "[['a', 1], ['b', 3]]", MAX_LETTERS)))
    dotless = not dict(pairs).keys().isdisjoint("ıİ")
    values: dict[str, int] = {}
    for letter, value in pairs:
        tile = fold(letter, dotless)
        if len(tile) != 1 and not (len(tile) == 2 and tile.isalpha()):
            raise ValueError(f"A tile must be one or two letters such as 'a', not {brief(letter)}.")
        value = whole_number(value, f"The value of {tile!r}")
        if values.setdefault(tile, value) != value:
            raise ValueError(
                f"The scores give {tile!r} both {values[tile]} and {value}: keep one of them."
            )
    return values


def as_pair(pair: Any) -> tuple[str, Any]:
    try:
        letter, value = pair
    except (TypeError, ValueError):
        raise TypeError(f"A score must be a pair such as ['a', 1], not {brief(pair)}.") from None
    if not isinstance(letter, str):
        raise TypeError(f"A letter must be a string such as 'a', not {brief(letter)}.")
    return letter, value
