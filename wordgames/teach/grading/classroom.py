"""From a download to a folder of results: collect, execute, report."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from wordgames.checking.registry import Registry
from wordgames.phrases import listed
from wordgames.teach.assignment import Assignment, read_assignment, settled
from wordgames.teach.grading.collect.download import list_uploads
from wordgames.teach.grading.collect.gather import gather
from wordgames.teach.grading.collect.roster import Roster, plain_name, read_roster
from wordgames.teach.grading.collect.set_work import what_was_set
from wordgames.teach.grading.execute.grader import Grader
from wordgames.teach.grading.report import by_hand, output, staging
from wordgames.teach.grading.report.doubts import doubts_about
from wordgames.teach.grading.report.findings import findings
from wordgames.teach.grading.report.gradebook import Gradebook
from wordgames.teach.grading.report.record import Options, Record, read_record
from wordgames.teach.grading.report.similarity import alike_pairs
from wordgames.teach.grading.report.updating import updated
from wordgames.teach.grading.tables import number_in


def grade_class(
    download: Path | None,
    out: Path,
    registry: Registry,
    *,
    replace: bool = False,
    update: bool = False,
    **chosen: Any,
) -> str:
    """Grade a folder or zip, write the results to `out`, and return a summary to print.

    `chosen` are the fields of `Options`. An update with no download only adds the marks up again.
    """
    options = Options(**chosen)
    earlier = _earlier_results(download, out, options, replace=replace, update=update)
    if update:
        options = options.over(earlier.options)
    assignment = _assignment(options, registry)
    roster = _roster(options, assignment, earlier, out)
    _hand_marks(earlier, out, roster)  # so that a slip in them is found before the grading

    record = Record(earlier.download, options, assignment.points)
    if update:
        record = _carried_on(earlier, record, registry, download)
    changes = []
    if download:
        changes = _grade(download, out, record, assignment, roster, registry)
    return _report(out, record, earlier, assignment, roster, registry, changes)


def _earlier_results(
    download: Path | None, out: Path, options: Options, *, replace: bool, update: bool
) -> Record:
    """Refuse a folder that will not do now, not after the grading."""
    if replace and update:
        raise ValueError("--update keeps the earlier results and --replace does not. Give one.")
    if download is None and not update:
        raise ValueError("Give the folder or zip of submissions.")
    if download and download.resolve() in (out.resolve(), (out / "feedback").resolve()):
        raise ValueError(f"{download} holds the submissions. Give --out another folder.")
    staging.refuse_if_unwritable(out, (*output.WRITTEN, *output.FOR_THE_SITE))
    staging.finish_interrupted(out)
    found = [out / name for name in output.WRITTEN if (out / name).exists()]
    if found and not (replace or update):
        raise ValueError(
            f"{found[0]} exists already. Add --update to grade late work or a resubmission into "
            "it. To grade the whole class afresh, choose another --out or add --replace."
        )
    earlier = read_record(out)
    if earlier is None and update and (found or download is None):
        raise ValueError(f"{out} holds no results to update. Check --out, or leave out --update.")
    earlier = earlier or Record()
    for file in (out / name for name in output.FOR_THE_SITE if options.gradebook):
        if file.exists() and not earlier.column:
            raise ValueError(f"{file} would be written over. Move it, or choose another --out.")
    return earlier


def _assignment(options: Options, registry: Registry) -> Assignment:
    added: dict[str, Any] = {
        n: getattr(options, n) for n in ("exercises", "definitions", "helpers")
    }
    if options.assignment:
        assignment = read_assignment(options.assignment, registry, **added)
    else:
        assignment = settled(Assignment(), registry, **added)
    given = {name: getattr(options, name) for name in ("seed", "timeout", "containment")}
    assignment = replace(assignment, **{n: one for n, one in given.items() if one is not None})
    if not 0 < assignment.timeout <= 3600:
        raise ValueError(f"--timeout is {assignment.timeout:g}. Give seconds above 0, up to 3600.")
    return assignment


def _roster(options: Options, assignment: Assignment, earlier: Record, out: Path) -> Roster | None:
    export = options.gradebook
    if export is None and options.column:
        raise ValueError("--column names a column of the gradebook. Add --gradebook EXPORT.csv.")
    # A gradebook.csv from an earlier run must never be left with stale marks in it.
    gone = export is None or (export == earlier.options.gradebook and not export.exists())
    if gone and earlier.column and (out / "gradebook.csv").exists():
        return read_roster(out / "gradebook.csv", options.column or earlier.column, "")
    return read_roster(export, options.column, assignment.title) if export else None


def _carried_on(earlier: Record, now: Record, registry: Registry, download: Path | None) -> Record:
    points = now.points or earlier.points
    if earlier.students and (other := points.keys() ^ earlier.points.keys()):
        raise ValueError(
            f"The earlier results and this run differ in {listed(sorted(other))}. To change the "
            "exercises, grade the whole class with --replace. Marks set by hand will be kept."
        )
    if download and (lost := [id for id in points if id not in registry.exercises]):
        raise ValueError(f"The earlier results have {listed(lost)}. Add --define FILE for that.")
    return replace(earlier, options=now.options, points=points)


def _grade(
    download: Path,
    out: Path,
    record: Record,
    assignment: Assignment,
    roster: Roster | None,
    registry: Registry,
) -> list[str]:
    """Put the download's students into the record. Returns lines that say which rows changed."""
    names = {
        plain_name(name) for name in (*assignment.students, *(s.name for s in record.students))
    }

    def is_known(name: str) -> bool:
        return plain_name(name) in names or bool(roster and roster.called(name))

    mine = [out, *filter(None, (record.options.assignment, record.options.gradebook))]
    with tempfile.TemporaryDirectory(prefix="wordgames-", ignore_cleanup_errors=True) as scratch:
        leave_out = [*mine, *assignment.definitions, *assignment.helpers]
        uploads = list_uploads(download, Path(scratch), leave_out=leave_out)
        found = gather(uploads, download.resolve().name, registry, assignment, is_known)
        if not any(portfolio.submissions for portfolio in found.portfolios):
            raise ValueError(f"{download} holds no notebooks or .py files. Check the path.")
        doubts = found.doubts
        if not record.points:
            exercises, left_out = what_was_set(found.portfolios, list(assignment.own), registry)
            record.points, doubts = dict.fromkeys(exercises, 1), doubts + left_out
        grader = Grader(
            replace(assignment, points=record.points),
            registry,
            asked=bool(assignment.points),
            private=[*mine, download, Path(scratch)],
        )
        students = grader.grade_all(found.portfolios)
    record.why_uncontained = grader.why_uncontained or record.why_uncontained
    record.strays = list(dict.fromkeys(record.strays + found.strays))
    record.doubts = list(dict.fromkeys(record.doubts + doubts))
    if not record.students:
        record.download, record.students = download.resolve().name, students
        return []
    record.students, changes = updated(record.students, students, roster)
    return changes


def _hand_marks(
    earlier: Record, out: Path, roster: Roster | None
) -> tuple[list[by_hand.ByHand], list[by_hand.ByHand]]:
    """All the teacher's marks, and those of them that are not in by-hand.csv yet."""
    edits = by_hand.edits_since(earlier, out, roster)
    return by_hand.with_edits(by_hand.read_by_hand(out), edits), edits


def _report(
    out: Path,
    record: Record,
    earlier: Record,
    assignment: Assignment,
    roster: Roster | None,
    registry: Registry,
    changes: list[str],
) -> str:
    hand_marks, edits = _hand_marks(earlier, out, roster)
    book = Gradebook(record.students, replace(assignment, points=record.points), roster, hand_marks)
    record.cells = dict(earlier.cells) if roster and roster.heading == earlier.column else {}
    students = [line.student for line in book.lines]
    results = output.Results(
        book,
        record,
        doubts_about(book, record, registry),
        findings(students, book.exercises),
        alike_pairs(students, book.exercises, registry),
    )
    _remember_marks(record, book)
    rewrite = edits or not (out / by_hand.FILE).exists()
    output.write(results, out, hand_marks if rewrite else None)
    if edits:
        changes.append(f"The marks that you changed are kept in {out / by_hand.FILE}.")
    return output.summary(results, out, changes)


def _remember_marks(record: Record, book: Gradebook) -> None:
    record.grades = {
        line.name: {id: mark.points for id, mark in line.marks.items()} | {"": line.total}
        for line in book.lines
    }
    record.column, record.scale = book.roster.heading if book.roster else "", book.scale
    cells = book.cells()
    for row in book.roster.rows if book.roster else ():
        held = number_in(row.mark)
        history = dict.fromkeys([*record.cells.get(row.key, []), held])
        record.cells[row.key] = [*history, cells.get(row, held)]
