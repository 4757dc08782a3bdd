"""Build the bundled word list from Debian's `scowl` package. See docs/learner/word-list.md.

The words taken out are kept as SHA-256 digests, so that nobody meets them in the repository.
"""

import argparse
import gzip
import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_NOTES = Path("/usr/share/doc/scowl")
LEVELS = (10, 20, 35, 40, 50)  # from the commonest words to those of a desk dictionary
DATA = Path(__file__).parents[1] / "wordgames" / "solvers" / "words" / "data"
REMOVED = Path(__file__).with_name("removed_words.sha256")
ENDINGS = ("s", "es", "ed", "ing", "ings", "er", "ers", "est", "ly", "ness")


def scowl_words() -> set[str]:
    files = [
        SCOWL / f"{kind}-words.{level}" for kind in ("english", "american") for level in LEVELS
    ]
    entries = (entry for file in files for entry in file.read_text(encoding="latin-1").split())
    return {entry for entry in entries if re.fullmatch("[a-z]+", entry)}


def is_word(entry: str) -> bool:
    """SCOWL also lists every letter, their plurals ("cs") and noises ("brr")."""
    if len(entry) == 1:
        return entry in "ai"
    return entry == "nth" or re.search("[aeiouy]", entry) is not None


def inflections(word: str) -> set[str]:
    """The word and its regular forms. Most are not English, and match nothing in SCOWL."""
    forms = {word}
    for ending in ENDINGS:
        forms.add(word + ending)
        if ending[0] in "ei":
            forms |= {word + word[-1] + ending, word.removesuffix("e") + ending}
        if word.endswith("y"):
            forms.add(word[:-1] + "i" + ending)
    return forms


def digest(word: str) -> str:
    return hashlib.sha256(word.encode("utf-8")).hexdigest()[:16]


def read_removed() -> set[str]:
    return set(REMOVED.read_text(encoding="ascii").split())


def classroom_words(entries: Iterable[str], removed: set[str]) -> list[str]:
    return sorted(entry for entry in entries if is_word(entry) and digest(entry) not in removed)


def as_lines(items: Iterable[str]) -> bytes:
    return "".join(f"{item}\n" for item in sorted(items)).encode("ascii")


def copyright_notices() -> bytes:
    """Debian's copyright file, whole, then the later notice in this release's own README."""
    readme = gzip.decompress((SCOWL_NOTES / "README.gz").read_bytes())
    notice = readme[readme.index(b"COPYRIGHT, SOURCES, and CREDITS:") :]
    notice = notice[: notice.index(b"FUTURE PLANS:")].rstrip()
    return (SCOWL_NOTES / "copyright").read_bytes() + b"\n\n" + notice + b"\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the bundled word list from SCOWL.")
    add = parser.add_argument
    add("--remove", nargs="+", default=[], metavar="WORD", help="take out, with its inflections")
    add("--restore", nargs="+", default=[], metavar="WORD", help="put back exactly this form")
    add("--show-removed", action="store_true", help="print every entry left out, for review")
    options = parser.parse_args()
    if not SCOWL.is_dir():
        parser.error(f"{SCOWL} is missing: install Debian's scowl package")

    entries = scowl_words()
    taken_out = {form for word in options.remove for form in inflections(word.lower())} & entries
    removed = read_removed() | set(map(digest, taken_out))
    removed -= {digest(word.lower()) for word in options.restore}
    words = classroom_words(entries, removed)

    REMOVED.write_bytes(as_lines(removed))
    (DATA / "words.txt.gz").write_bytes(gzip.compress(as_lines(words), mtime=0))
    (DATA / "SCOWL-COPYRIGHT.txt").write_bytes(copyright_notices())
    if options.show_removed:
        print(*sorted(entries - set(words)))
    elif taken_out:
        print("Taken out:", *sorted(taken_out - set(options.restore)))
    print(f"Kept {len(words):,} of SCOWL's {len(entries):,} entries.")


if __name__ == "__main__":
    main()
