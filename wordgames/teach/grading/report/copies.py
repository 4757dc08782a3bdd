"""Find work that is the same to the letter as a classmate's, or as the shipped solution."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wordgames.checking.registry import Registry
from wordgames.decoding import decoded
from wordgames.teach.assignment import Assignment
from wordgames.teach.grading.records import Student
from wordgames.teach.grading.report.similarity import FEW, handed_out

SHORT = 3  # lines. So few may well be the same by chance.


class Copy(NamedTuple):
    students: list[Student]
    solution_to: str = ""  # the exercise, unless it is each other's files that they match


def copies(students: list[Student], assignment: Assignment, registry: Registry) -> list[Copy]:
    exercises = [registry.exercises[id] for id in assignment.points if id in registry.exercises]
    texts = [handed_out(exercise.id, registry) for exercise in exercises]
    texts += [decoded(file.read_bytes()) for file in assignment.helpers if file.suffix == ".py"]
    handout = set(_lines("\n".join(texts), set()))
    started = [s for s in students if any(entry.code for entry in s.entries.values())]
    own = {student.name: _lines(student.as_written, handout) for student in started}
    found = list(_identical(started, own))
    for exercise in exercises:
        shipped = set(_lines(exercise.origin.code, handout))
        alike = [student for student in started if shipped.issubset(own[student.name])]
        commented = any("#" in line for line in shipped)
        if alike and (commented or len(shipped) > SHORT and 2 * len(alike) <= max(len(own), FEW)):
            found.append(Copy(alike, exercise.id))
    return found


def _lines(code: str, handout: set[str]) -> tuple[str, ...]:
    """Those that are the writer's own. A function's heading is the task's, whoever typed it."""
    lines = (line.strip() for line in code.splitlines())
    return tuple(one for one in lines if one and one not in handout and not one.startswith("def "))


def _identical(students: list[Student], own: dict[str, tuple[str, ...]]) -> Iterator[Copy]:
    writers = Counter(line for lines in own.values() for line in set(lines))
    groups = defaultdict(list)
    for student in students:
        groups[own[student.name]].append(student)
    for lines, group in groups.items():
        others = len(students) - len(group)
        unusual = {line for line in lines if writers[line] - len(group) <= others / 4}
        if len(group) < 2 or len(unusual) <= SHORT:
            continue
        # In a very small class, only an answer's length can tell that it is no coincidence.
        longest = max(len(_lines(entry.code, set())) for entry in group[0].entries.values())
        if len(group) <= others or (len(group) <= FEW and longest > SHORT):
            yield Copy(group)
