"""Find pairs of answers that are unusually alike. They are places to look, and never a verdict."""

import io
from collections import Counter, defaultdict
from itertools import combinations
from typing import NamedTuple

from wordgames.checking.registry import Registry
from wordgames.teach.grading.records import Student

# Lengths are in characters, once spaces and comments are gone and every name is one letter.
FRAGMENT = 25
SHORTEST = 150  # what two must share that few others have. Below this, right answers coincide.
ALIKE = 0.8  # of the shorter answer's fragments
FEW = 4  # students, or a tenth of a large class


class AlikePair(NamedTuple):
    first: Student
    second: Student
    exercise: str
    share: float


def alike_pairs(
    students: list[Student], exercises: list[str], registry: Registry
) -> list[AlikePair]:
    """The most alike first."""
    pairs = []
    for id in exercises:
        long = [s for s in students if len("".join(s.entries[id].code.split())) > 2 * SHORTEST]
        if len(long) > 1:
            handout = handed_out(id, registry)
            pairs += _alike(long, id, handout, max(FEW, len(students) // 10))
    return sorted(pairs, key=lambda pair: -pair.share)


def _alike(students: list[Student], id: str, handout: str, few: int) -> list[AlikePair]:
    given = _fragments(handout)
    fragments = [_fragments(student.entries[id].code) - given for student in students]
    holders = defaultdict(list)
    for place, own in enumerate(fragments):
        for fragment in own:
            holders[fragment].append(place)
    rare = Counter(p for who in holders.values() if len(who) <= few for p in combinations(who, 2))
    pairs = []
    for (one, other), shared in rare.items():
        first, second = fragments[one], fragments[other]
        share = len(first & second) / min(len(first), len(second))
        if shared >= SHORTEST and share >= ALIKE:
            pairs.append(AlikePair(students[one], students[other], id, share))
    return pairs


def handed_out(id: str, registry: Registry) -> str:
    lessons = [lesson for lesson, ids in registry.lessons.items() if id in ids]
    cells = (cell for lesson in lessons for cell in registry.handed_out[lesson].code)
    return "\n".join(source for source in cells if "def " in source)


def _fragments(code: str) -> set[int]:
    # Imported late, because it loads matplotlib.
    from copydetect import CodeFingerprint  # type: ignore[import-untyped]

    text = io.StringIO(code)
    # A window of one keeps every fragment, so the result is the same on every run.
    return set(map(int, CodeFingerprint("", FRAGMENT, 1, language="python", fp=text).hashes))
