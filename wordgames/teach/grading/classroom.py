"""From a download to a folder of results: add to the facts, then work the marks out from them."""

import tempfile
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from wordgames.checking.registry import Registry
from wordgames.checking.vetting import what_is_judged
from wordgames.phrases import listed
from wordgames.teach.assignment import Assignment, read_assignment, settled
from wordgames.teach.grading import folder, staging, verdicts
from wordgames.teach.grading.collect.download import list_uploads
from wordgames.teach.grading.collect.gather import Gathered, gather, under_own_name
from wordgames.teach.grading.collect.roster import Roster, read_roster
from wordgames.teach.grading.collect.set_work import as_handed_out, set_by, what_was_set
from wordgames.teach.grading.execute.grader import Grader
from wordgames.teach.grading.facts import Options, Record
from wordgames.teach.grading.records import Doubt, Student, digest
from wordgames.teach.grading.report import by_hand, output, typed
from wordgames.teach.grading.report.copies import copies
from wordgames.teach.grading.report.doubts import doubts_about
from wordgames.teach.grading.report.findings import findings
from wordgames.teach.grading.report.gradebook import Gradebook
from wordgames.teach.grading.report.similarity import alike_pairs
from wordgames.teach.reading import holds_work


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
    if replace and update:
        raise ValueError("--update keeps the earlier results and --replace does not. Give one.")
    if download is None and not update:
        raise ValueError("Give the folder or zip of submissions.")
    ours = (out, out / "feedback", out / folder.HANDED_IN)
    if download and download.resolve() in (place.resolve() for place in ours):
        raise ValueError(f"{download} holds the submissions. Give --out another folder.")
    with folder.locked(out):
        staging.refuse_if_unwritable(out, (*output.WRITTEN, *output.FOR_THE_SITE))
        options = Options(**chosen)
        earlier = _earlier_results(download, out, options, replace or update)
        record = deepcopy(earlier)
        record.options = options.over(earlier.options) if update else options
        if replace:
            record.files, record.runs, record.unfiled = [], {}, []
            record.times, record.extensions = {}, {}
        return _update(download, out, record, earlier, registry)


def _earlier_results(download: Path | None, out: Path, options: Options, expected: bool) -> Record:
    """Refuse a folder that will not do now, not after the grading."""
    found = [out / name for name in output.WRITTEN if (out / name).exists()]
    if found and not expected:
        raise ValueError(
            f"{found[0]} exists already. Add --update to grade late work or a resubmission into "
            "it. To grade the whole class afresh, choose another --out or add --replace."
        )
    earlier = folder.read_record(out)
    if earlier is None and download is None:
        raise ValueError(f"{out} holds no results to update. Check --out, or leave out --update.")
    earlier = earlier or Record()
    for file in (out / name for name in output.FOR_THE_SITE if options.gradebook):
        if file.exists() and not earlier.column:
            raise ValueError(f"{file} would be written over. Move it, or choose another --out.")
    return earlier


def _update(
    download: Path | None, out: Path, record: Record, earlier: Record, registry: Registry
) -> str:
    assignment = _assignment(record.options, registry)
    roster = _roster(record.options, assignment, earlier, out)
    by_hand.ByHandSheet(out)  # so that a slip in the teacher's marks is found before the grading
    typed.marks_typed(earlier, out, roster)

    options = record.options
    private = [out, *filter(None, (options.assignment, options.gradebook))]
    if download:
        _take_in(download, out, record, assignment, roster, private)
    found = gather(folder.uploads_of(record, out), registry, assignment, roster)
    if not found.portfolios and not record.unfiled:
        raise ValueError(f"{download or out} holds no notebooks or .py files. Check the path.")
    asked = bool(assignment.points)
    assignment = replace(assignment, points=_points(found, record, assignment, registry))
    seeds = verdicts.fix_inputs(record, assignment)
    private += filter(None, [download])
    grader = partial(Grader, assignment, registry, asked=asked, private=private, seeds=seeds)
    students = verdicts.judged(found.portfolios, record, assignment, grader)
    students = verdicts.with_unfiled(students, record, assignment, roster)
    return _report(out, record, earlier, students, found, assignment, roster, registry)


def _assignment(options: Options, registry: Registry) -> Assignment:
    added: dict[str, Any] = {
        n: getattr(options, n) for n in ("course", "exercises", "definitions", "helpers")
    }
    if options.assignment:
        assignment = read_assignment(options.assignment, registry, **added)
        assignment = replace(assignment, points=assignment.points or set_by(assignment, registry))
    else:
        assignment = settled(Assignment(), registry, **added)
    given = {name: getattr(options, name) for name in ("seed", "timeout", "containment")}
    assignment = replace(assignment, **{n: one for n, one in given.items() if one is not None})
    if not 0 < assignment.timeout <= 3600:
        raise ValueError(f"--timeout is {assignment.timeout:g}. Give seconds above 0, up to 3600.")
    if assignment.late.is_timed and not assignment.due:
        raise ValueError(
            f"{options.assignment}: [late] counts time, but nothing is due. Add a line such as "
            "due = 2030-03-01 17:00:00 above every [table]."
        )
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


def _take_in(
    download: Path,
    out: Path,
    record: Record,
    assignment: Assignment,
    roster: Roster | None,
    private: list[Path],
) -> None:
    with tempfile.TemporaryDirectory(prefix="wordgames-", ignore_cleanup_errors=True) as scratch:
        leave_out = [*private, *assignment.definitions, *assignment.helpers]
        uploads = list_uploads(download, Path(scratch), leave_out=leave_out)
        is_late_work = uploads and (record.files or record.unfiled)  # which may be only a picture
        if not is_late_work and not any(
            u.problem or holds_work(u.parts[-1], u.file) for u in uploads
        ):
            raise ValueError(f"{download} holds no notebooks or .py files. Check the path.")
        uploads = under_own_name(uploads, download.resolve().name, roster)
        record.files = folder.take_in(uploads, record.files, out)


def _points(
    found: Gathered, record: Record, assignment: Assignment, registry: Registry
) -> dict[str, float]:
    if not record.unfiled:
        if assignment.points:
            return as_handed_out(assignment, found.portfolios, registry)
        exercises, left_out = what_was_set(found.portfolios, list(assignment.own), registry)
        found.doubts.extend(map(Doubt, left_out))
        return dict.fromkeys(exercises, 1)
    points = assignment.points or record.points
    if added := points.keys() - record.unfiled[0].entries.keys():
        raise ValueError(
            f"The earlier results lack {listed(sorted(added))}, and their files were not kept. "
            "Grade the whole class with --replace. Marks set by hand will be kept."
        )
    if found.portfolios and (lost := [id for id in points if id not in registry.exercises]):
        raise ValueError(f"The earlier results have {listed(lost)}. Add --define FILE for that.")
    return points


def _report(
    out: Path,
    record: Record,
    earlier: Record,
    students: list[Student],
    found: Gathered,
    assignment: Assignment,
    roster: Roster | None,
    registry: Registry,
) -> str:
    typed.note_export(record, roster)
    book = Gradebook(students, assignment, roster, [], record)
    sheet, entered = by_hand.ByHandSheet(out), typed.entered_files(out)
    edits = typed.marks_typed(earlier, out, roster)
    changes = typed.move_into(sheet, edits, book, earlier)
    changes += typed.marks_gone(sheet.lines(), earlier)
    typed.note_work(record, sheet.lines(), book, earlier)
    record.by_hand_digest = digest(sheet.content)
    book = Gradebook(students, assignment, roster, sheet.lines(), record)
    doubts = [*doubts_about(book, record, registry), *found.doubts]
    changes += typed.note_results(record, book, earlier, edits)
    for exercise in (registry.exercises[id] for id in assignment.own if id in assignment.points):
        if not earlier.runs and not exercise.judged.is_only_the_value:
            changes.append(f"{what_is_judged(exercise)}.")
    counted = [line.student for line in book.lines]
    pairs = alike_pairs(counted, book.exercises, registry)
    mistakes = findings(counted, book.exercises, assignment.own)
    copied = copies(counted, assignment, registry)
    results = output.Results(book, record, doubts, mistakes, pairs, copied, found.strays)
    files = output.files(results, out, typed.own_columns(earlier, out, book))
    if edited := folder.write(out, record, files, sheet.changed()):
        changes.append(
            f"{listed(edited, 5)} may have held changes of yours. "
            f"See the copies in {out / staging.COPIES}."
        )
    for file in entered:
        staging.keep_copy(file, out)
        file.unlink()
    return output.summary(results, out, changes)
