"""What a teacher must settle before the marks go out, each with the line that settles it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib.util import find_spec

from wordgames.checking.registry import Registry
from wordgames.checking.trials import cases_for
from wordgames.decoding import CODE_PAGES, doubtful_sign
from wordgames.phrases import counted, listed
from wordgames.teach.assignment import Assignment, when_in_words
from wordgames.teach.grading.collect.roster import plain_name, spellings
from wordgames.teach.grading.execute.grader import seed_for
from wordgames.teach.grading.facts import Record
from wordgames.teach.grading.records import IN_STUDENTS, SEVERAL, Doubt, toml_line
from wordgames.teach.grading.report.by_hand import ByHand
from wordgames.teach.grading.report.gradebook import IN_BY_HAND, Gradebook, StudentLine
from wordgames.teach.grading.report.lateness import upload_name
from wordgames.teach.grading.tables import figure, plain_mark

FEWEST_UNSEEN = 20  # inputs


def doubts_about(book: Gradebook, record: Record, registry: Registry) -> list[Doubt]:
    return [
        *_missing_modules(book),
        *book.doubts,
        *_who_is_who(book),
        *_unreadable(book),
        *_lateness(book),
        *_gradebook(book, record),
        *_misread_names(book),
        *_points_by_hand(book),
        *map(Doubt, too_few_inputs(book.assignment, registry)),
    ]


def _people(names: Iterable[str], most: int = 5) -> str:
    """With semicolons, as a roster's names hold commas."""
    names = list(dict.fromkeys(names))
    return "; ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def _waiting_for(what: str, book: Gradebook) -> Iterator[tuple[StudentLine, list[str]]]:
    """Each student whose mark waits for this, with the parts that do."""
    for line in book.lines:
        parts = [part for part, mark in line.marks.items() if mark.unsettled == what]
        if parts and not (line.whole and line.whole.by_hand):
            yield line, parts


def _missing_modules(book: Gradebook) -> Iterator[Doubt]:
    answers = defaultdict(list)
    for line in (line for line in book.lines if not (line.whole and line.whole.by_hand)):
        for id, entry in line.student.entries.items():
            if entry.missing_module and not line.marks[id].by_hand:
                answers[entry.missing_module].append(ByHand(line.name, id, "POINTS"))
    for module, lines in sorted(answers.items(), key=lambda item: (-len(item[1]), item[0])):
        names = _people(line.student for line in lines)
        mend = f"If it is yours, give --update --with {module}.py. If not, mark them yourself."
        top = module.partition(".")[0]
        if book.record.sandbox == "WebAssembly" and top.isidentifier() and find_spec(top):
            mend = "WebAssembly lacks it: update on Linux with bubblewrap, or mark them yourself."
        text = f"The module {module} is missing, so answers by {names} could not be run. {mend}"
        yield Doubt(text, IN_BY_HAND, tuple(map(str, lines)))


def _who_is_who(book: Gradebook) -> Iterator[Doubt]:
    for line in book.lines:
        name = line.student.name
        if line.student.doubt:
            either = f'{toml_line(name, name)}  # if it is one student\'s; or else = "{SEVERAL}"'
            yield Doubt(line.student.doubt, IN_STUDENTS, (either,))
        if line.student.copies and not line.rows:
            yield Doubt(line.student.copies)
    nameless = [line.name for line in book.lines if line.student.nameless]
    if nameless and not book.roster and len(book.lines) > 1:
        text = f"No student's name is on {listed(nameless, 8)}, so each has a row of its own."
        yield Doubt(text, IN_STUDENTS, tuple(toml_line(name, "NAME") for name in nameless))


def _unreadable(book: Gradebook) -> Iterator[Doubt]:
    for line, ids in _waiting_for("file", book):
        why = line.student.entries[ids[0]].report.headline
        text = f"{line.name} handed in work that cannot be graded. {why} Ask again, or mark it."
        parts = [""] if ids == book.exercises else ids
        yield Doubt(text, IN_BY_HAND, tuple(str(ByHand(line.name, id, "POINTS")) for id in parts))


def _lateness(book: Gradebook) -> Iterator[Doubt]:
    reasons: dict[str, dict[str, str]] = defaultdict(dict)
    for line, parts in _waiting_for("time", book):
        for part in parts:
            why = line.marks[part].lateness.unknown
            ids = [id for id in book.exercises if line.marks[id].lateness.unknown == why]
            entries = [line.student.entries[id] for id in ids]
            reasons[why] |= {upload_name(entry, book.record): line.name for entry in entries}
    for why, files in reasons.items():
        text = f"When did {_people(files.values())} hand in? {why}"
        due = when_in_words(book.assignment.due or 0)
        lines = tuple(f"{toml_line(file, due)}  # put the true time" for file in files)
        yield Doubt(text, "the assignment file, under [handed_in]", lines)


def _gradebook(book: Gradebook, record: Record) -> Iterator[Doubt]:
    if not book.roster:
        return
    cells, most = book.cells(), book.roster.most_points
    if most and figure(most) != figure(book.out_of * book.scale):
        text = (
            f"The gradebook's column is out of {figure(most)}, but the marks are out of "
            f"{figure(book.out_of * book.scale)}. Change it on the site, or scale the marks."
        )
        yield Doubt(text, "the assignment file, at the top", (f"out_of = {figure(most)}",))
    for line in book.lines:
        if line.whole and line.whole.unsettled == "site":
            text = (
                f'The site now shows 0 for {line.name}, which may be yours or may mean "missing"'
                f". The work earns {figure(line.earned)}. Give that, or 0."
            )
            yield Doubt(text, IN_BY_HAND, (str(ByHand(line.name, "", figure(line.earned))),))
    kept = [r for line in book.lines for r in line.rows if r not in cells and r.mark != line.cell]
    if names := [f"{row.name} ({row.mark})" for row in kept]:
        text = f"The gradebook's cell was left as it was for {_people(names, 30)}."
        yield Doubt(f"{text} Empty it to get a mark.")
    overruled = {row for line in book.lines if line.whole for row in line.rows}
    if replaced := [
        row
        for row, cell in cells.items()
        if record.found.get(row.key) == plain_mark(row.mark) != cell and row not in overruled
    ]:
        names = [f"{row.name} ({row.mark})" for row in replaced]
        text = f"gradebook.csv replaces the marks that the export held for {_people(names, 8)}."
        lines = (
            ByHand(r.key, "", figure(float(record.found[r.key]) / book.scale)) for r in replaced
        )
        yield Doubt(f"{text} You may keep them.", IN_BY_HAND, tuple(map(str, lines)))


def _misread_names(book: Gradebook) -> Iterator[Doubt]:
    """An export's code page is a guess, unless a download bears it out by spelling a name alike."""
    if book.roster and book.roster.table.encoding in CODE_PAGES:
        unsure = [row for row in book.roster.rows if doubtful_sign(plain_name(row.name))]
        seen = {name for line in book.lines for name in spellings(line.student.name)}
        if unsure and not any(seen & spellings(row.name) for row in unsure):
            yield Doubt(
                f"The export is not in UTF-8, so names such as {unsure[0].name} may be misread. "
                'Give the site\'s own file, or save it as what Excel calls "CSV UTF-8".'
            )


def _points_by_hand(book: Gradebook) -> Iterator[Doubt]:
    if waiting := dict(_waiting_for("by hand", book)):
        parts = listed(dict.fromkeys(part for parts in waiting.values() for part in parts))
        yield Doubt(
            f"Your points for {parts} are still wanted for {counted(len(waiting), 'student')}: "
            f"{_people(line.name for line in waiting)}. Enter them in by-hand.html."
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
                f"{len(unseen)}, so a table of answers could pass. Widen its generator or its "
                "examples, or read the answers that pass."
            )
