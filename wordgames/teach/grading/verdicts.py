"""What each answer does. Only files, or terms, that the record has not seen are run."""

import json
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace

import msgspec

from wordgames.checking.report import Report
from wordgames.courses.folder import read_course
from wordgames.courses.packing import bare
from wordgames.phrases import listed
from wordgames.teach.assignment import Assignment
from wordgames.teach.grading.collect.choose_files import Portfolio
from wordgames.teach.grading.collect.matching import rows_of
from wordgames.teach.grading.collect.roster import Roster, plain_name
from wordgames.teach.grading.execute.grader import Grader, seed_for
from wordgames.teach.grading.execute.workshop import helper_files, teachers_files
from wordgames.teach.grading.facts import Record
from wordgames.teach.grading.records import Entry, FileNote, Student, digest, digest_of, work_in


def fix_inputs(record: Record, assignment: Assignment) -> dict[str, int]:
    """The seed of each exercise, which no later edit to the teacher's file will change."""
    for id in assignment.points:
        record.seeds.setdefault(id, seed_for(id, assignment) - assignment.seed)
    given = teachers_files(assignment) | helper_files(assignment)
    files = sorted((parts, digest_of(file)) for parts, file in given.items())
    if assignment.course:
        files.append(
            (("course",), digest([*map(bare, read_course(assignment.course).lessons.values())]))
        )
    seeds = {id: assignment.seed + record.seeds[id] for id in assignment.points}
    rules = assignment.require, assignment.forbid
    record.terms = {
        id: digest((seed, [rule.get(id, ()) for rule in rules], float(assignment.timeout), files))
        for id, seed in seeds.items()
    }
    return seeds


def judged(
    portfolios: list[Portfolio],
    record: Record,
    assignment: Assignment,
    new_grader: Callable[[], Grader],
) -> list[Student]:
    """Each student's latest attempt, with the earlier ones too if one of them could count."""
    looks_back = assignment.late.keep == "best" or assignment.late.cutoff_days is not None
    histories = [one.attempts() if looks_back else [one] for one in portfolios]
    terms = sorted(record.terms.items())
    keyed = [{digest((terms, one.contents())): one for one in history} for history in histories]
    wanted = {key: attempt for history in keyed for key, attempt in history.items()}
    # What lacked a library or the time is tried again, in case this computer has it now.
    runs = {
        key: run
        for key, run in record.runs.items()
        if not any(entry.missing_module or entry.unchecked for entry in run.entries.values())
    }
    if fresh := {key: attempt for key, attempt in wanted.items() if key not in runs}:
        grader = new_grader()
        runs.update(zip(fresh, map(_storable, grader.grade_all(list(fresh.values()))), strict=True))
        record.sandbox = grader.sandbox or record.sandbox
        record.why_uncontained = grader.why_uncontained or record.why_uncontained
    record.runs = {key: wanted[key].owning(runs[key]) for key in sorted(wanted)}
    students = []
    for history in keyed:
        attempts = [deepcopy(record.runs[key]) for key in history]
        for attempt, portfolio in zip(attempts, history.values(), strict=True):
            attempt.as_written = portfolio.as_written(attempt)
        students.append(replace(attempts[0], earlier=attempts[1:]))
    return students


def _storable(student: Student) -> Student:
    """As it will be read back. A student's code can garble its own verdict, but not the record."""
    for id, entry in student.entries.items():
        try:
            plain = msgspec.to_builtins(replace(entry, report=replace(entry.report, example=None)))
            student.entries[id] = msgspec.convert(json.loads(json.dumps(plain)), Entry)
        except (msgspec.ValidationError, TypeError):
            student.entries[id] = Entry(Report(id, "error", "Its verdict was garbled."), entry.file)
    return student


def with_unfiled(
    students: list[Student], record: Record, assignment: Assignment, roster: Roster | None
) -> list[Student]:
    """Join in the verdicts whose files were not kept. They stand until newer work answers them."""
    unfiled = deepcopy(record.unfiled)
    for old in unfiled:
        if old.name in assignment.students:
            old.name, old.nameless = assignment.students[old.name], False
        old.entries = {id: old.entries[id] for id in (*assignment.points, "") if id in old.entries}
    for new in students:
        found = [old for old in unfiled if _same_person(old, new, roster)]
        if len(found) == 1:
            unfiled.remove(old := found[0])
            new.name, new.site = old.name, new.site or old.site
            new.earlier.append(old)
            _carry_over(old, new)
        elif any(old.name == new.name for old in unfiled):
            new.name += f" ({new.site.id if new.site else new.digest[:4]})"
    return students + [old for old in unfiled if old.name]


def _same_person(old: Student, new: Student, roster: Roster | None) -> bool:
    if old.site and new.site and old.site.site == new.site.site and new.site.id:
        return old.site.id == new.site.id
    if new.nameless:
        return old.name == new.name and old.digest in (new.digest, "unknown")
    with_id = f"{new.site.name} ({new.site.id})" if new.site else new.name
    same_row = roster and rows_of(old, roster) == rows_of(new, roster) != []
    return bool(same_row) or plain_name(old.name) in (plain_name(new.name), plain_name(with_id))


def _carry_over(old: Student, new: Student) -> None:
    outdated = old.site and new.site and 0 < new.site.turn < old.site.turn
    kept = []
    for id in filter(None, old.entries):
        before, now = old.entries[id], new.entries[id]
        if outdated or not now.answered:
            if before.answered or before.file == now.file:
                new.entries[id] = before
                kept += [id] if before.answered else []
        elif before.file == now.file and (old.digest == new.digest or _same(before, now)):
            now.arrival, now.settled = before.arrival, True  # a new download made it no later
            now.code = before.code  # and no other work, for a mark that was given by hand
    if kept:
        text = f"No newer file has a readable answer to {listed(kept)}, so the earlier stands."
        new.notes.append(FileNote(old.entries[kept[0]].file, text))


def _same(before: Entry, now: Entry) -> bool:
    return bool(before.code) and work_in(before) == work_in(now)
