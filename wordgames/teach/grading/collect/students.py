"""Decide whose each file is, from its path and the names that are known."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.collect.names import possible_names, unlabelled
from wordgames.teach.grading.collect.roster import plain_name
from wordgames.teach.grading.collect.sites import site_names
from wordgames.teach.grading.collect.submissions import Submission
from wordgames.teach.grading.records import SiteName
from wordgames.teach.reading import EXTENSION, is_document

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
    answers: Mapping[Upload, Submission]
    is_known: Callable[[str], bool]  # whether the roster or the assignment has this name
    shared: set[str]  # the folders that the assignment says are several students', as plain names
    lesson: re.Pattern[str]  # the name of any lesson of the course
    unclear: dict[str, int] = field(default_factory=dict)  # folders, and how many may share each

    def owners(self, uploads: list[Upload]) -> dict[Upload, Owner]:
        """The owner of each upload. Stray files, such as a README beside the work, have none."""
        owners = _by_site(uploads)
        others = [upload for upload in uploads if upload not in owners]
        return owners | dict(self._by_place(others, 0))

    def _names_in(self, part: str) -> list[str]:
        return possible_names(part, self.lesson)

    def _named_on(self, file: str) -> str:
        """The known student whose name a file of any type bears."""
        names = self._names_in(file.rpartition(".")[0] or file)
        return next(filter(self.is_known, [*names, *(unlabelled(n, ()) for n in names)]), "")

    def _by_place(self, uploads: list[Upload], depth: int) -> Iterator[tuple[Upload, Owner]]:
        """Go through a folder that holds several students."""
        folders: dict[str, list[Upload]] = defaultdict(list)
        files = []
        for upload in uploads:
            if len(upload.parts) > depth + 1:
                folders[upload.parts[depth]].append(upload)
            elif upload in self.answers or is_document(upload.parts[-1]):
                files.append(upload)
            elif student := self._named_on(upload.parts[-1]):  # a picture of their work, say
                yield upload, Owner(student, upload.parts[depth:], loose=True)
        work = {name: [u for u in inside if u in self.answers] for name, inside in folders.items()}
        work = {name: inside for name, inside in work.items() if inside}
        people = {name: self._people_in(name, inside, depth + 1) for name, inside in work.items()}
        shared = [n for n in work if self._is_shared(n, work[n], depth + 1, people[n])]
        for name in shared:
            yield from self._by_place(folders.pop(name), depth + 1)
        students = self._pick_names([*folders, *(upload.parts[depth] for upload in files)])
        for name, inside in folders.items():
            student = students[name] or name
            # Where students have no folders, a folder with no work in it is not a student's.
            usual = len(shared) < len(work) or name.lower().endswith(".zip")
            handed_in = any(is_document(upload.parts[-1]) for upload in inside)
            if name in work or self.is_known(student) or students[name] and (usual or handed_in):
                yield from ((u, Owner(student, u.parts[depth + 1 :])) for u in inside)
            if people.get(name, 0) > 1 and not self.is_known(student):
                self.unclear[student] = people[name]
        yield from self._loose(files, depth, students)

    def _loose(
        self, files: list[Upload], depth: int, students: dict[str, str]
    ) -> Iterator[tuple[Upload, Owner]]:
        # "ann_hw3" and "ann_hw4" are both Ann's. By itself, a name stays as it is.
        long = {upload: students[upload.parts[depth]] for upload in files}
        lessons = {upload: self.answers.get(upload, Submission(upload)).lessons for upload in files}
        short = {upload: unlabelled(long[upload], lessons[upload]) for upload in files}
        spellings = Counter(name for name, _ in {(short[u], long[u]) for u in files})
        paths = Counter(upload.parts for upload in files)
        for upload in files:
            shortened = spellings[short[upload]] > 1 or self.is_known(short[upload])
            student = short[upload] if shortened else long[upload]
            # Classroom calls different students' files "lesson", "lesson(1)" and so on.
            name = EXTENSION.sub("", str(upload))
            if paths[upload.parts] > 1 and upload.file:  # from two downloads
                name += f" ({upload.file.name[:6]})"
            if student or upload in self.answers:
                parts = upload.parts[depth:]
                yield upload, Owner(student or name, parts, loose=True, nameless=not student)

    def _is_shared(self, folder: str, work: list[Upload], depth: int, people: int) -> bool:
        """Whether a folder is known to hold several students' work."""
        names = [folder, *self._names_in(folder)]
        if self.shared.intersection(map(plain_name, names)):
            return True
        if any(map(self.is_known, names)):
            return False
        inside = {n for u in work for part in u.parts[depth:] for n in self._names_in(part)}
        if any(self.is_known(name) or self.is_known(unlabelled(name, ())) for name in inside):
            return True
        if not self._names_in(folder):  # its name is something like "Section B"
            return bool(inside) or people > 1
        return people > 1 and len(work) == len(self.answers)  # it lies around the whole class

    def _people_in(self, folder: str, work: list[Upload], depth: int) -> int:
        """How many differently named things in a folder answer one and the same exercise."""
        own = [name.casefold() for name in self._names_in(folder)]
        answerers = defaultdict(set)
        for upload in work:
            parts = upload.parts[depth:]
            names = [n.casefold() for part in parts for n in self._names_in(part)]
            who = tuple(name for name in names if not any(one in name for one in own))
            if not who and DRIVES_COPY.search(parts[-1]) and not names:
                who = parts
            if who:
                for exercise in self.answers[upload].exercises:
                    answerers[exercise].add(who)
        return max(map(len, answerers.values()), default=0)

    def _pick_names(self, parts: list[str]) -> dict[str, str]:
        """In "Ann - Coins" and "Bo - Coins", the student is on the side that varies."""
        choices = {part: self._names_in(part) or [""] for part in parts}
        pairs = [names for names in choices.values() if len(names) > 1]
        side = -1 if len({p[-1] for p in pairs}) > len({p[0] for p in pairs}) else 0
        return {
            part: next(filter(self.is_known, names), names[side]) for part, names in choices.items()
        }


def _by_site(uploads: list[Upload]) -> dict[Upload, Owner]:
    sites = site_names(part for upload in uploads for part in upload.parts)
    top = {
        u.parts[0] for u in uploads if u.parts[0] in sites and sites[u.parts[0]].site == "Canvas"
    }
    # A folder around the whole download may have numbers in its name by chance.
    if len(top) == 1 and not re.search(r"\.\w+$", part := top.pop()):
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
