"""What a teacher should settle before the marks go out, each with how to settle it."""

from collections import defaultdict
from collections.abc import Iterator

from wordgames.checking.registry import Registry
from wordgames.checking.trials import cases_for
from wordgames.phrases import counted, listed
from wordgames.teach.assignment import Assignment
from wordgames.teach.grading.execute.grader import seed_for
from wordgames.teach.grading.report.gradebook import Gradebook
from wordgames.teach.grading.report.record import Record
from wordgames.teach.grading.tables import figure, number_in

FEWEST_UNSEEN = 20  # inputs


def doubts_about(book: Gradebook, record: Record, registry: Registry) -> list[str]:
    return [
        *_missing_modules(book),
        *book.doubts,
        *_who_is_who(book),
        *record.doubts,
        *_gradebook(book, record),
        *_lateness(book),
        *too_few_inputs(book.assignment, registry),
    ]


def _missing_modules(book: Gradebook) -> Iterator[str]:
    importers = defaultdict(list)
    for line in book.lines:
        for module in {entry.missing_module for entry in line.student.entries.values()} - {""}:
            importers[module].append(line.name)
    for module, names in sorted(importers.items(), key=lambda item: (-len(item[1]), item[0])):
        yield (
            f"The module {module} is missing, so answers by {listed(names, 5)} could not be run. "
            f"If it is yours, grade again with --with {module}.py."
        )


def _who_is_who(book: Gradebook) -> Iterator[str]:
    for line in book.lines:
        if line.student.doubt:
            yield line.student.doubt.strip()
        if line.student.copies and not line.rows:
            yield line.student.copies
    nameless = [line.name for line in book.lines if line.student.nameless]
    if nameless and not book.roster and len(book.lines) > 1:
        yield (
            f"No student's name is on {listed(nameless, 8)}, so each has a row of its own. "
            "Rename the files, or say whose they are under [students] in the assignment file."
        )


def _gradebook(book: Gradebook, record: Record) -> Iterator[str]:
    if not book.roster:
        return
    cells, most = book.cells(), book.roster.most_points
    if most and figure(most) != figure(book.out_of * book.scale):
        yield (
            f"The gradebook's column is out of {figure(most)}, but the marks are out of "
            f"{figure(book.out_of * book.scale)}. Change it on the site, or put "
            f"out_of = {figure(most)} in the assignment file."
        )
    if kept := [f"{r.name} ({r.mark})" for line in book.lines for r in line.rows if r not in cells]:
        yield f"The gradebook's cell was left as it was for {listed(kept)}. Empty it to get a mark."
    if replaced := [
        f"{row.name} ({row.mark})"
        for row, mark in cells.items()
        if number_in(row.mark) not in (None, mark) and row.key not in record.cells
    ]:
        yield (
            f"gradebook.csv replaces the marks that the export held for {listed(replaced, 8)}. "
            "To keep one, put it in by-hand.csv."
        )
    if unread := [
        line.name
        for line in book.lines
        if line.rows and not line.by_hand
        if not any(entry.answered for entry in line.student.entries.values())
    ]:
        yield (
            f"The gradebook has 0 for {listed(unread)}, whose files hold nothing that could be "
            "graded. Look at them, and ask for the work again or set a mark in by-hand.csv."
        )


def _lateness(book: Gradebook) -> Iterator[str]:
    if not book.assignment.due or book.assignment.late.share == 1:
        return
    guessed, undated = [], []
    for line in book.lines:
        arrivals = [entry.arrival for entry in line.student.entries.values() if entry.answered]
        if arrivals and not any(a.by_site for a in (*arrivals, *(r.arrival for r in line.rows))):
            guessed += [line.name] * line.late
            undated += [line.name] * (not any(arrival.when for arrival in arrivals))
    if guessed:
        yield (
            f"Late only by their files' own times, which copying can change: {listed(guessed)}. "
            "To excuse someone, give them a time under [extensions] in the assignment file."
        )
    if undated:
        yield (
            f"Nothing tells when {counted(len(undated), 'student')} handed in, as all the files "
            "have one time, so none of them counts as late. Take points off in by-hand.csv."
        )


def too_few_inputs(assignment: Assignment, registry: Registry) -> Iterator[str]:
    """Another seed helps only if the generator has other inputs to give."""
    for id in (id for id in assignment.own if id in assignment.points):
        exercise = registry.exercises[id]
        seen = set(map(repr, cases_for(exercise, 0)))
        unseen = set(map(repr, cases_for(exercise, seed_for(id, assignment) or 1))) - seen
        if len(unseen) < FEWEST_UNSEEN:
            yield (
                f"{id} has too few inputs: students can see {len(seen)}, and another seed adds "
                f"{len(unseen)}, so a table of answers could pass. Let its generator draw from "
                "a wider range, or read the answers that pass."
            )
