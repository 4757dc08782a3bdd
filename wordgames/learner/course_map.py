"""Which lessons a learner has, how far each has got, and where to go on."""

from collections.abc import Iterable, Sequence

from wordgames.courses.folder import installed_course
from wordgames.courses.in_use import IN_USE
from wordgames.courses.outline import Entry, Outline, entry_of, outline_for, outline_of
from wordgames.courses.saved_work import SavedNotebook
from wordgames.learner.records import Standing
from wordgames.learner.standings import standings
from wordgames.migrations.verdicts import records_from_cards
from wordgames.show.course_map import CHANGED, NOT_STARTED, CourseMap, LessonRow


def course_map(notebooks: Sequence[SavedNotebook]) -> CourseMap:
    """The first page does the same in standings.js."""
    outline, known = _outline(notebooks), standings(notebooks)
    rows = [_row(entry, notebooks, known) for entry in outline.entries]
    return CourseMap(outline.title, rows, _next(rows, known))


def states_of(exercises: Iterable[str], known: dict[str, Standing]) -> dict[str, str]:
    states = dict.fromkeys(exercises, NOT_STARTED)
    for id in states.keys() & known.keys():
        states[id] = CHANGED if known[id].changed else known[id].state
    return states


def copy_in_use(lesson: str, notebooks: Sequence[SavedNotebook]) -> SavedNotebook | None:
    """The one that was last worked on; or else the one under the lesson's own name."""

    def rank(notebook: SavedNotebook) -> tuple[float, bool, bool]:
        times = [record["at"] for _, record in notebook.records]
        has_cards = bool(records_from_cards(notebook))
        return max(times, default=0), has_cards, notebook.path == f"{lesson}.ipynb"

    return max((one for one in notebooks if one.lesson == lesson), key=rank, default=None)


def _outline(notebooks: Sequence[SavedNotebook]) -> Outline:
    """Where the kernel can see no notebook, as in Colab, it goes by the lessons that it knows."""
    outline = IN_USE.outline or outline_for(notebooks)
    if outline.entries:
        return outline
    if IN_USE.opened:
        return Outline("", "", [entry_of(lesson) for lesson in IN_USE.opened.values()])
    return outline_of(installed_course())


def _row(entry: Entry, notebooks: Sequence[SavedNotebook], known: dict[str, Standing]) -> LessonRow:
    if copy := copy_in_use(entry.lesson, notebooks):
        entry = entry.as_in(copy)
    return LessonRow(entry, states_of(entry.exercises, known))


def _next(rows: list[LessonRow], known: dict[str, Standing]) -> LessonRow | None:
    """The lesson last worked on, or else the next needed one that is not done, going round."""
    times = [(known[id].at, n) for n, row in enumerate(rows) for id in row.states if id in known]
    _, last = max(times, default=(0, 0))
    onward = [row for row in rows[last:] + rows[:last] if row.left]
    if times and rows[last].left:
        return rows[last]
    return min(onward, key=lambda row: row.entry.optional, default=None)
