"""Decide whose each file is."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wordgames.teach.grading.download import Upload
from wordgames.teach.grading.names import SiteName, original, possible_names, site_name
from wordgames.teach.grading.reading import EXTENSION

Answers = Mapping[Upload, frozenset[str]]  # each submitted file, with the exercises that it is for


class Owner(NamedTuple):
    student: str
    parts: tuple[str, ...]  # the file's path as the student had it
    turn: int = 0


def find_owners(uploads: list[Upload], answers: Answers, download: str) -> dict[Upload, Owner]:
    """The owner of each upload. Stray files, such as a README beside the work, have none."""
    owners = _by_site(uploads)
    others = [upload for upload in uploads if upload not in owners]
    work = [upload for upload in others if upload in answers]
    if not owners and _is_one_students(work, answers):
        return {upload: Owner(original(download)[0], upload.parts) for upload in others}
    return owners | dict(_by_place(others, answers, 0, alone=not owners))


def _by_site(uploads: list[Upload]) -> dict[Upload, Owner]:
    marked: dict[Upload, tuple[int, SiteName]] = {}
    ids = defaultdict(set)
    for upload in uploads:
        for depth, part in enumerate(upload.parts):
            if site := site_name(part):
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


def _is_one_students(work: list[Upload], answers: Answers) -> bool:
    """Whether these are different lessons under their own names, as in a folder of lessons."""
    nameless = not any(possible_names(part) for upload in work for part in upload.parts)
    return bool(work) and nameless and _most_rivals([answers[upload] for upload in work]) < 2


def _by_place(
    uploads: list[Upload], answers: Answers, depth: int, *, alone: bool
) -> Iterator[tuple[Upload, Owner]]:
    """Go through one folder that holds several students."""
    folders: dict[str, list[Upload]] = defaultdict(list)
    files = []
    for upload in uploads:
        if len(upload.parts) > depth + 1:
            folders[upload.parts[depth]].append(upload)
        elif upload in answers:
            files.append(upload)
    with_work = [name for name, inside in folders.items() if any(u in answers for u in inside)]
    alone = alone and not files and len(with_work) == 1
    crowds = [name for name in with_work if _is_crowd(folders[name], answers, depth + 1, alone)]
    for name in crowds:
        yield from _by_place(folders.pop(name), answers, depth + 1, alone=alone)
    if len(crowds) == len(with_work):
        # Where students have no folders, a folder with no work in it is not a student's.
        folders = {n: u for n, u in folders.items() if n.lower().endswith(".zip") and files}
    students = _pick_names([*folders, *(upload.parts[depth] for upload in files)])
    for name, inside in folders.items():
        if name in with_work or possible_names(name):
            yield from ((u, Owner(students[name] or name, u.parts[depth + 1 :])) for u in inside)
    for upload in files:
        # Classroom calls different students' files "lesson", "lesson(1)" and so on.
        student = students[upload.parts[depth]] or EXTENSION.sub("", str(upload))
        yield upload, Owner(student, upload.parts[depth:])


def _is_crowd(inside: list[Upload], answers: Answers, depth: int, alone: bool) -> bool:
    """Whether a folder holds several students' work, and not the work of one."""
    work = [upload for upload in inside if upload in answers]
    own = possible_names(work[0].parts[depth - 1])
    if not own and (alone or any(possible_names(p) for u in work for p in u.parts[depth:])):
        return True
    people: dict[tuple[str, ...], set[str]] = defaultdict(set)
    plainly_people = set()
    for upload in work:
        for place, part in enumerate(upload.parts[depth:], start=depth + 1):
            names = tuple(
                n for n in possible_names(part) if not own or own[0].lower() not in n.lower()
            )
            if names:
                people[names] |= answers[upload]
                if place < len(upload.parts) or " - " in part:
                    plainly_people.add(names)
                break
    if alone and len(people) > 1:
        return True
    if _most_rivals([people[names] for names in plainly_people]) > 1:
        return True
    if len(people) == 1 and len(work) > 1 and all(len(u.parts) > depth + 1 for u in work):
        return _is_crowd(work, answers, depth + 1, alone)  # it may be only a wrapping
    return _most_rivals(list(people.values())) > 3


def _most_rivals(answers: list[set[str]] | list[frozenset[str]]) -> int:
    """How many of them answer one and the same exercise."""
    return max(Counter(name for names in answers for name in names).values(), default=0)


def _pick_names(parts: list[str]) -> dict[str, str]:
    """In "Ann - Coins" and "Bo - Coins", the student is on the side that varies."""
    choices = {part: possible_names(part) or [""] for part in parts}
    pairs = [names for names in choices.values() if len(names) > 1]
    side = -1 if len({p[-1] for p in pairs}) > len({p[0] for p in pairs}) else 0
    return {part: names[side] for part, names in choices.items()}
