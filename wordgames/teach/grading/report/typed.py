"""Find what the teacher has typed since the last run, and note what this run shows them."""

from collections.abc import Iterator
from pathlib import Path

from wordgames.tables import Table, plain_heading, read_table
from wordgames.teach.grading.collect.roster import Roster, read_roster, spellings
from wordgames.teach.grading.facts import Record, Shown
from wordgames.teach.grading.report.by_hand import EXCUSED, UNSURE, ByHand, ByHandSheet, mark_in
from wordgames.teach.grading.report.gradebook import Gradebook, StudentLine
from wordgames.teach.grading.tables import figure, number_in, plain_mark


def entered_files(out: Path) -> list[Path]:
    """Those that by-hand.html saved, the oldest first."""
    return sorted(out.glob("entered*.csv"), key=lambda file: file.stat().st_mtime)


def marks_typed(earlier: Record, out: Path, roster: Roster | None) -> list[ByHand]:
    """On the course site, over our marks in our tables, or into by-hand.html.

    A mark that its cell has held before is unsure: the table may have been left open in a
    spreadsheet since an earlier run, and then saved over the new one.
    """
    return [*_in_gradebooks(earlier, out, roster), *_in_grades(earlier, out), *_entered(out)]


def _entered(out: Path) -> Iterator[ByHand]:
    for file in entered_files(out):
        sheet = ByHandSheet(out, file.name)
        rows = sheet.table.records()
        for line in sheet.lines():
            yield line._replace(work=rows[line.place].get("work", ""))


def _grades(earlier: Record, out: Path) -> Table | None:
    if not earlier.shown or not (out / "grades.csv").exists():
        return None
    wanted = "Put back the headings student and total, or delete it."
    return read_table(out / "grades.csv", {"student", "total"}.issubset, wanted)


def _shown_as(name: str, earlier: Record) -> Shown | None:
    """Even if its name was retyped, or Excel dropped the zeros from the front of a number."""
    exact = [shown for shown in earlier.shown if shown.name == name]
    exact = exact or [shown for shown in earlier.shown if name and shown.in_download == name]
    wanted = spellings(name.lstrip("0"))
    found = exact or [s for s in earlier.shown if spellings(s.name.lstrip("0")) & wanted]
    return found[0] if len(found) == 1 else None


def _in_grades(earlier: Record, out: Path) -> Iterator[ByHand]:
    table = _grades(earlier, out)
    if table is None:
        return
    parts = [part for shown in earlier.shown for part in shown.cells if part]
    for place, row in table.records().items():
        shown = _shown_as(row["student"], earlier) or Shown(row["student"])
        now = {
            part: mark_in(row.get(plain_heading(part or "total"), ""), out / "grades.csv", place)
            for part in (dict.fromkeys([*parts, ""]) if shown.name else ())
        }
        changed = {
            part: cell for part, cell in now.items() if cell not in ("", shown.cells.get(part))
        }
        added_up = figure(sum(number_in(cell) or 0 for part, cell in now.items() if part))
        held = [earlier.held.get(name, {}) for name in (shown.name, row["student"])]
        for part, cell in changed.items():
            if part or cell != added_up or len(changed) == 1:
                is_old = any(cell in marks.get(part, ()) for marks in held)
                yield ByHand(shown.name, part, cell + UNSURE if is_old else cell)


def _in_gradebooks(earlier: Record, out: Path, roster: Roster | None) -> Iterator[ByHand]:
    file = out / "gradebook.csv"
    exported = roster.rows if roster and roster.heading == earlier.column else []
    filled = read_roster(file, earlier.column, "").rows if earlier.column and file.exists() else []
    for rows, recent in ((exported, 0), (filled, -1)):
        for row in rows:
            mark, known = plain_mark(row.mark), earlier.cells.get(row.key)
            if known is None or mark in known[recent:]:
                continue
            doubt = UNSURE if mark in known else ""
            if mark.upper() == EXCUSED and rows is filled:
                yield ByHand(row.key, "", EXCUSED + doubt)
            # A site may fill in 0 by itself, for missing work.
            elif (number := number_in(mark)) or (number == 0 and rows is filled):
                yield ByHand(row.key, "", figure((number or 0) / earlier.scale) + doubt)


def own_columns(earlier: Record, out: Path, book: Gradebook) -> dict[str, dict[str, str]]:
    """The columns that the teacher added to grades.csv, each by student. No student sees them."""
    table = _grades(earlier, out)
    if table is None:
        return {}
    parts = {part for shown in earlier.shown for part in shown.cells}
    ours = set(map(plain_heading, {"student", "total", *parts, *book.parts} - {""}))
    student = list(map(plain_heading, table.header)).index("student")
    columns: dict[str, dict[str, str]] = {
        heading: {} for heading in table.header if heading and plain_heading(heading) not in ours
    }
    for cells in table.rows().values():
        shown = _shown_as(cells[student], earlier)
        line = shown and (book.by_name.get(shown.in_download) or book.whose(shown.name))
        for heading, cell in zip(table.header, cells, strict=True):
            if heading in columns and isinstance(line, StudentLine):
                columns[heading][line.name] = cell
    return columns


def _work_seen(one: ByHand, book: Gradebook, earlier: Record) -> str:
    """The work that was on show when the teacher gave this mark."""
    line = book.whose(one.student)
    if not isinstance(line, StudentLine):
        return ""
    part = book.part_named(one.exercise)
    if one.key in earlier.given_for:
        return earlier.given_for[one.key]
    for shown in earlier.shown:
        if shown.work and (shown.name == line.name or shown.in_download == line.student.name):
            return shown.work.get(part, shown.work[""])
    return line.work(part)


def move_into(
    sheet: ByHandSheet, edits: list[ByHand], book: Gradebook, earlier: Record
) -> list[str]:
    """A typed mark takes the place of one that was given to the same work. Returns what to say."""
    said = []
    for edit in edits:
        seen = edit.work or _work_seen(edit._replace(repeat=-1), book, earlier)
        who = book.whose(edit.student) or edit.student
        same = [
            line
            for line in sheet.lines()
            if (book.whose(line.student) or line.student) == who
            if book.part_named(line.exercise) == book.part_named(edit.exercise)
            if not line.cell or _work_seen(line, book, earlier) == seen
        ]
        if edit.is_unsure:  # it takes the place of nothing, and is asked about once
            if any(edit.cell in (line.cell, line.cell + UNSURE) for line in same):
                continue
            same = []
        for line in same:
            if line.cell and edit.cell not in ("", line.cell):
                said.append(f"{edit.cell} takes the place of {line.cell} in by-hand.csv: {line}")
            # Only the page shows the comment, so only there can it have been taken back.
            comment = edit.comment if edit.work else edit.comment or line.comment
            sheet.write(line._replace(cell=edit.cell, comment=comment))
        if not same:
            sheet.write(edit._replace(place=0))
        written = [line.place for line in same] or [sheet.lines()[-1].place]
        earlier.given_for |= {line.key: seen for line in sheet.lines() if line.place in written}
    return [*said, f"The marks that you typed are kept in {sheet.file}."] if edits else []


def marks_gone(lines: list[ByHand], earlier: Record) -> list[str]:
    """An old copy that is saved over the file looks just like a line that is deleted."""
    still = {(line.student, line.exercise) for line in lines}
    before = [ByHand.from_key(key) for key in earlier.given_for]
    gone = [f"      {one}" for one in before if one[:2] not in still and not one.is_unsure]
    lead = (
        "These marks are gone from by-hand.csv. If you saved an old copy over it, add them again:"
    )
    return [lead, *gone] if gone else []


def note_work(record: Record, lines: list[ByHand], book: Gradebook, earlier: Record) -> None:
    placed = [line for line in lines if line.cell and book.whose(line.student)]
    record.given_for = {line.key: _work_seen(line, book, earlier) for line in placed}


def note_export(record: Record, roster: Roster | None) -> None:
    if roster is None or roster.heading != record.column:
        record.cells, record.found = {}, {}
    if roster is None:
        return
    for row in roster.rows:
        if row.arrival.by_site:
            # Work that one export calls late, a later one may show to be within an extension.
            known = sorted([*record.times.get(row.key, []), row.arrival], reverse=True)
            record.times[row.key] = sorted({one.when: one for one in known}.values())
        if row.extension:
            record.extensions[row.key] = max(row.extension, record.extensions.get(row.key, 0))
        if row.key not in record.cells and number_in(row.mark):
            record.found[row.key] = plain_mark(row.mark)


def note_results(
    record: Record, book: Gradebook, earlier: Record, edits: list[ByHand]
) -> list[str]:
    """Returns lines that say whose marks are new, and whose have moved."""
    record.title, record.points = book.assignment.title, book.assignment.points
    record.column, record.scale = book.roster.heading if book.roster else "", book.scale
    record.shown, record.out_of = book.shown(), book.out_of
    written = [(s.name, *cell) for s in [*earlier.shown, *record.shown] for cell in s.cells.items()]
    for name, part, cell in [*written, *(edit[:3] for edit in edits if not edit.is_unsure)]:
        marks = record.held.setdefault(name, {})
        marks[part] = sorted({*marks.get(part, []), cell})
    cells, rows = book.cells(), book.roster.rows if book.roster else []
    for row in rows:
        held = plain_mark(row.mark)
        ours = cells.get(row, held)
        seen = [] if book.may_mean_missing(row) else [held]
        record.cells[row.key] = [*sorted({*record.cells.get(row.key, []), *seen, ours}), ours]

    before = {name: s for s in earlier.shown if s.work for name in (s.in_download, s.name)}
    still = {name for shown in record.shown for name in (shown.in_download, shown.name)}
    renamed = {s.work[""] for s in before.values() if not still & {s.name, s.in_download}}
    new, moved, regraded = [], [], []
    for now in (shown for shown in record.shown if shown.work):
        old = before.get(now.name) or before.get(now.in_download)
        if old is None:
            new += [] if now.work[""] in renamed else [now.name]
        elif old.cells[""] not in ("", now.cells[""]):
            moved.append(f"{now.name} ({old.cells['']} to {now.cells[''] or 'unsettled'})")
            regraded += moved[-1:] if old.work[""] == now.work[""] else []
    if earlier.terms and earlier.terms != record.terms:
        record.moved = regraded
    lists = {"New": new if before else [], "Marks that moved": moved}
    return [f"{what}: {'; '.join(names)}." for what, names in lists.items() if names]
