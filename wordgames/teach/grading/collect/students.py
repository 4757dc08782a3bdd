"""Decide whose each file is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.collect.names import (
    SiteName,
    original,
    possible_names,
    site_name,
    unlabelled,
)
from wordgames.teach.grading.collect.submissions import Submission
from wordgames.teach.reading import EXTENSION

Answers = Mapping[Upload, Submission]
NO, PERHAPS, YES = range(3)


class Owner(NamedTuple):
    student: str
    parts: tuple[str, ...]  # the file's path as the student had it
    turn: int = 0


def find_owners(uploads: list[Upload], answers: Answers, download: str) -> dict[Upload, Owner]:
    """The owner of each upload. Stray files, such as a README beside the work, have none."""
    owners = _by_site(uploads)
    others = [upload for upload in uploads if upload not in owners]
    work = [upload for upload in others if upload in answers]
    nameless = not any(possible_names(part) for upload in work for part in upload.parts)
    places = {upload.parts[0] if upload.parts[1:] else download for upload in work}
    rivals = _rivals(answers[upload].exercises for upload in work)
    if not owners and nameless and len(places) == 1 and rivals < 2:
        # Different lessons under their own names: one student's folder.
        student = original(places.pop())[0]
        return {upload: Owner(student, upload.parts) for upload in others}
    return owners | dict(_by_place(others, answers, 0, alone=not owners))


def _by_site(uploads: list[Upload]) -> dict[Upload, Owner]:
    marked: dict[Upload, tuple[int, SiteName]] = {}
    ids = defaultdict(set)
    top = {upload.parts[0] for upload in uploads}
    for upload in uploads:
        for depth, part in enumerate(upload.parts):
            site = site_name(part)
            # A folder around the whole download may have numbers in its name by chance.
            if site and not (site.turn and top == {part} and not EXTENSION.search(part)):
                marked[upload] = depth, site
                ids[site.name, () if site.lasting else upload.parts[:depth]].add(site.id)
                break
    namesakes = {name for (name, _), found in ids.items() if len(found) > 1}
    return {
        upload: Owner(
            f"{site.name} ({site.id})" if site.name in namesakes else site.name,
            tuple(filter(None, (site.rest, *upload.parts[depth + 1 :]))),
            site.turn,
        )
        for upload, (depth, site) in marked.items()
    }


def _by_place(
    uploads: list[Upload], answers: Answers, depth: int, *, alone: bool
) -> Iterator[tuple[Upload, Owner]]:
    """Go through a folder that holds several students. It is `alone` if it holds them all."""
    folders: dict[str, list[Upload]] = defaultdict(list)
    files = []
    for upload in uploads:
        if len(upload.parts) > depth + 1:
            folders[upload.parts[depth]].append(upload)
        elif upload in answers:
            files.append(upload)
    work = {name: [u for u in inside if u in answers] for name, inside in folders.items()}
    work = {name: inside for name, inside in work.items() if inside}
    alone = alone and not files and len(work) == 1
    signs = {name: _is_crowd(inside, answers, depth + 1, alone) for name, inside in work.items()}
    # A doubtful folder is taken to be what most of its neighbours are.
    mostly_crowds = 2 * sum(map(bool, signs.values())) > len(signs)
    crowds = [name for name, sign in signs.items() if sign >= (PERHAPS if mostly_crowds else YES)]
    for name in crowds:
        yield from _by_place(folders.pop(name), answers, depth + 1, alone=alone)
    if len(crowds) == len(work):
        # Where students have no folders, a folder with no work in it is not a student's.
        folders = {n: u for n, u in folders.items() if n.lower().endswith(".zip") and files}
    students = _pick_names([*folders, *(upload.parts[depth] for upload in files)])
    for name, inside in folders.items():
        if name in work or possible_names(name):
            yield from ((u, Owner(students[name] or name, u.parts[depth + 1 :])) for u in inside)
    # "ann_hw3" and "ann_hw4" are both Ann's. By itself, a name stays as it is.
    short = {u: unlabelled(students[u.parts[depth]], answers[u].lessons) for u in files}
    spellings = Counter(name for name, _ in {(short[u], students[u.parts[depth]]) for u in files})
    for upload in files:
        student = short[upload] if spellings[short[upload]] > 1 else students[upload.parts[depth]]
        # Classroom calls different students' files "lesson", "lesson(1)" and so on.
        yield upload, Owner(student or EXTENSION.sub("", str(upload)), upload.parts[depth:])


def _is_crowd(work: list[Upload], answers: Answers, depth: int, alone: bool) -> int:
    """Whether a folder holds several students' work, and not the work of one."""
    own = "".join(possible_names(work[0].parts[depth - 1])[:1]).lower()
    people: dict[tuple[str, ...], frozenset[str]] = defaultdict(frozenset)
    plain = set()  # those who have a folder, or a file as Classroom names it
    for upload in work:
        for place, part in enumerate(upload.parts[depth:], start=depth + 1):
            if names := tuple(n for n in possible_names(part) if not own or own not in n.lower()):
                people[names] |= answers[upload].exercises
                if place < len(upload.parts) or " - " in part:
                    plain.add(names)
                break
    rivals = _rivals(people.values())
    if not own:  # its name is something like "Section B"
        return YES if alone or plain or rivals > 1 else PERHAPS if people else NO
    if len(people) == 1 and len(work) > 1 and all(len(u.parts) > depth + 1 for u in work):
        return _is_crowd(work, answers, depth + 1, alone)  # it may be only a wrapping
    if alone and len(people) > 1 and (rivals > 1 or len(plain) > 1 or not all(people.values())):
        return YES
    return YES if rivals > 4 else PERHAPS if rivals > 2 or (rivals > 1 and plain) else NO


def _rivals(answers: Iterable[frozenset[str]]) -> int:
    """How many of them answer one and the same exercise."""
    return max(Counter(name for names in answers for name in names).values(), default=0)


def _pick_names(parts: list[str]) -> dict[str, str]:
    """In "Ann - Coins" and "Bo - Coins", the student is on the side that varies."""
    choices = {part: possible_names(part) or [""] for part in parts}
    pairs = [names for names in choices.values() if len(names) > 1]
    side = -1 if len({p[-1] for p in pairs}) > len({p[0] for p in pairs}) else 0
    return {part: names[side] for part, names in choices.items()}
