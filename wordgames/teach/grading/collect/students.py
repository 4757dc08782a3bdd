"""Decide whose each file is."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.collect.names import original, possible_names, unlabelled
from wordgames.teach.grading.collect.sites import site_names
from wordgames.teach.grading.collect.submissions import Submission
from wordgames.teach.grading.records import SiteName
from wordgames.teach.reading import EXTENSION

NO, PERHAPS, YES = range(3)
# Google Drive's mark for the same name from another person. A browser puts a space before it.
DRIVES_COPY = re.compile(r"^Copy of |\S\(\d+\)(\.\w+)?$")


class Owner(NamedTuple):
    student: str
    parts: tuple[str, ...]  # the file's path as the student had it
    site: SiteName | None = None
    loose: bool = False  # it lay among other students' files
    nameless: bool = False

    @property
    def turn(self) -> int:
        return self.site.turn if self.site else 0


@dataclass
class Layout:
    """How a download is laid out, as far as its names and the answers in it tell."""

    answers: Mapping[Upload, Submission]
    is_known: Callable[[str], bool]  # whether the roster or an earlier run has this name
    doubts: dict[str, str] = field(default_factory=dict)  # by the name of the folder

    def owners(self, uploads: list[Upload], download: str) -> dict[Upload, Owner]:
        """The owner of each upload. Stray files, such as a README beside the work, have none."""
        owners = _by_site(uploads)
        others = [upload for upload in uploads if upload not in owners]
        work = [upload for upload in others if upload in self.answers]
        nameless = not any(possible_names(part) for upload in work for part in upload.parts)
        places = {upload.parts[0] if upload.parts[1:] else download for upload in work}
        if not owners and len(places) == 1:
            student = original(places.pop())[0]
            named = self.is_known(student) or re.fullmatch(r"submission(_\d+)?", student)
            # Different lessons under their own names: one student's folder.
            if named or (nameless and self._rivals_in(work) < 2):
                unnamed = not named and not possible_names(student)
                return {u: Owner(student, u.parts, nameless=unnamed) for u in others}
        return owners | dict(self._by_place(others, 0, alone=not owners))

    def _by_place(
        self, uploads: list[Upload], depth: int, *, alone: bool
    ) -> Iterator[tuple[Upload, Owner]]:
        """Go through a folder that holds several students. It is `alone` if it holds them all."""
        folders: dict[str, list[Upload]] = defaultdict(list)
        files = []
        for upload in uploads:
            if len(upload.parts) > depth + 1:
                folders[upload.parts[depth]].append(upload)
            elif upload in self.answers:
                files.append(upload)
        work = {name: [u for u in inside if u in self.answers] for name, inside in folders.items()}
        work = {name: inside for name, inside in work.items() if inside}
        alone = alone and not files and len(work) == 1
        crowds = self._crowds_among(work, depth + 1, alone)
        for name in crowds:
            yield from self._by_place(folders.pop(name), depth + 1, alone=alone)
        if len(crowds) == len(work):
            # Where students have no folders, a folder with no work in it is not a student's.
            folders = {n: u for n, u in folders.items() if n.lower().endswith(".zip") and files}
        students = self._pick_names([*folders, *(upload.parts[depth] for upload in files)])
        for name, inside in folders.items():
            if name in work or possible_names(name):
                student = students[name] or name
                yield from ((u, Owner(student, u.parts[depth + 1 :])) for u in inside)
        # "ann_hw3" and "ann_hw4" are both Ann's. By itself, a name stays as it is.
        long = {upload: students[upload.parts[depth]] for upload in files}
        short = {upload: unlabelled(long[upload], self.answers[upload].lessons) for upload in files}
        spellings = Counter(name for name, _ in {(short[u], long[u]) for u in files})
        for upload in files:
            shortened = spellings[short[upload]] > 1 or self.is_known(short[upload])
            student = short[upload] if shortened else long[upload]
            # Classroom calls different students' files "lesson", "lesson(1)" and so on.
            name = student or EXTENSION.sub("", str(upload))
            yield upload, Owner(name, upload.parts[depth:], loose=True, nameless=not student)

    def _crowds_among(self, work: dict[str, list[Upload]], depth: int, alone: bool) -> list[str]:
        signs = {name: self._is_crowd(inside, depth, alone) for name, inside in work.items()}
        # A doubtful folder is taken to be what most of its neighbours are.
        mostly_crowds = 2 * sum(map(bool, signs.values())) > len(signs)
        crowds = [n for n, sign in signs.items() if sign >= (PERHAPS if mostly_crowds else YES)]
        for name, sign in signs.items():
            rivals, usual = self._rivals_in(work[name]), 1 if alone or sign == PERHAPS else 2
            if name in crowds and sign == PERHAPS:
                self.doubts[name] = (
                    f"The folder {name} was taken to hold several students' work. If it is one "
                    "student's, leave only the files that count in it."
                )
            elif name not in crowds and rivals > usual and not self.is_known(name):
                self.doubts[name] = (
                    f"The folder {name} holds {rivals} files for one exercise, and was taken to "
                    "be one student's. If it is not, put each student's files in a folder of "
                    "their own, directly in the download."
                )
        return crowds

    def _is_crowd(self, work: list[Upload], depth: int, alone: bool) -> int:
        """Whether a folder holds several students' work, and not the work of one."""
        own = "".join(possible_names(work[0].parts[depth - 1])[:1]).lower()
        if any(map(self.is_known, possible_names(work[0].parts[depth - 1]))):
            return NO
        people: dict[tuple[str, ...], frozenset[str]] = defaultdict(frozenset)
        plain = set()  # those who have a folder, or a file as Classroom names it
        for upload in work:
            for place, part in enumerate(upload.parts[depth:], start=depth + 1):
                if names := tuple(
                    n for n in possible_names(part) if not own or own not in n.lower()
                ):
                    people[names] |= self.answers[upload].exercises
                    if place < len(upload.parts) or " - " in part:
                        plain.add(names)
                    break
        if any(self.is_known(name) for names in people for name in names):
            return YES
        rivals = _rivals(people.values())
        files = [upload for upload in work if len(upload.parts) == depth + 1]
        shared = any(DRIVES_COPY.search(u.parts[-1]) or " - " in u.parts[-1] for u in files)
        unowned = [u for u in files if not own or own not in u.parts[-1].lower()]
        if shared and self._rivals_in(unowned) > 1 and (alone or plain):
            return YES if alone or rivals > 4 or not own else PERHAPS
        if not own:  # its name is something like "Section B"
            return YES if alone or plain or rivals > 1 else PERHAPS if people else NO
        if len(people) == 1 and len(work) > 1 and all(len(u.parts) > depth + 1 for u in work):
            return self._is_crowd(work, depth + 1, alone)  # it may be only a wrapping
        if alone and len(people) > 1 and (rivals > 1 or len(plain) > 1 or not all(people.values())):
            return YES
        return YES if rivals > 4 else PERHAPS if rivals > 2 or (rivals > 1 and plain) else NO

    def _rivals_in(self, work: list[Upload]) -> int:
        return _rivals(self.answers[upload].exercises for upload in work)

    def _pick_names(self, parts: list[str]) -> dict[str, str]:
        """In "Ann - Coins" and "Bo - Coins", the student is on the side that varies."""
        choices = {part: possible_names(part) or [""] for part in parts}
        pairs = [names for names in choices.values() if len(names) > 1]
        side = -1 if len({p[-1] for p in pairs}) > len({p[0] for p in pairs}) else 0
        return {
            part: next(filter(self.is_known, names), names[side]) for part, names in choices.items()
        }


def _by_site(uploads: list[Upload]) -> dict[Upload, Owner]:
    sites = site_names(part for upload in uploads for part in upload.parts)
    top = {upload.parts[0] for upload in uploads}
    # A folder around the whole download may have numbers in its name by chance.
    for part in top if len(top) == 1 else ():
        if part in sites and sites[part].site == "Canvas" and not re.search(r"\.\w+$", part):
            del sites[part]
    marked: dict[Upload, tuple[int, SiteName]] = {}
    ids = defaultdict(set)
    for upload in uploads:
        for depth, part in enumerate(upload.parts):
            if site := sites.get(part):
                marked[upload] = depth, site
                # Moodle gives a student another id for each assignment.
                folder = upload.parts[:depth] if site.site == "Moodle" else ()
                ids[site.name, folder].add(site.name if site.site == "Blackboard" else site.id)
                break
    namesakes = {name for (name, _), found in ids.items() if len(found) > 1}
    return {
        upload: Owner(
            f"{site.name} ({site.id})" if site.name in namesakes else site.name,
            tuple(filter(None, (site.rest, *upload.parts[depth + 1 :]))),
            site,
        )
        for upload, (depth, site) in marked.items()
    }


def _rivals(answers: Iterable[frozenset[str]]) -> int:
    """How many of them answer one and the same exercise."""
    return max(Counter(name for names in answers for name in names).values(), default=0)
