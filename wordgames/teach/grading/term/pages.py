"""Write term.html and term.csv."""

import io
import statistics
from collections.abc import Iterator
from pathlib import Path

from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.figure import Figure

from wordgames.phrases import counted, listed
from wordgames.teach.grading import staging
from wordgames.teach.grading.report.output import printable, templates
from wordgames.teach.grading.tables import figure, new_table
from wordgames.teach.grading.term import history
from wordgames.teach.grading.term.history import History, Week

BLUE, RED = "#0b5cad", "#a92c22"


def write_term(folders: list[Path], out: Path) -> str:
    """Returns a summary to print. The results folders are only read."""
    weeks = history.read_weeks(folders)
    students = history.histories(weeks)
    behind = [student for student in students if student.behind(weeks)]
    behind.sort(key=lambda student: student.mean or 0)
    recurring = history.recurring(weeks, students)
    page = templates().get_template("term.html")
    text = page.render(
        weeks=weeks,
        students=students,
        behind=behind,
        recurring=recurring,
        plot=_plot(weeks, students, behind),
        low=history.LOW,
        drop=history.DROP,
    )
    files = {"term.html": text.encode("utf-8", "replace")}
    files["term.csv"] = new_table(_rows(weeks, students))
    staging.refuse_if_unwritable(out, files)
    out.mkdir(parents=True, exist_ok=True)
    lines = []
    for name, content in files.items():
        if (out / name).exists() and (out / name).read_bytes() != content:
            staging.keep_copy(out / name, out)  # the teacher may have typed into it
            lines.append(f"A copy of the earlier {name} is in {out / staging.COPIES}.")
        (out / name).write_bytes(content)
    lines.append(f"{counted(len(students), 'student')} over {counted(len(weeks), 'assignment')}.")
    if stale := [week.title for week in weeks if week.is_stale]:
        lines.append(f"What you typed into {listed(stale)} counts once you `grade --update` there.")
    if behind:
        lines.append(f"Falling behind: {'; '.join(student.name for student in behind)}.")
    if recurring:
        lines.append(f"Mistakes that come back: {listed((one.mistake for one in recurring), 5)}.")
    return "\n".join([*map(printable, lines), f"Open {out / 'term.html'}"])


def _rows(weeks: list[Week], students: list[History]) -> Iterator[list[str]]:
    titles = [f"{week.title} (of {figure(week.out_of)})" for week in weeks]
    yield ["student", "id", *titles, "mean %", "missed", "late", "falling behind", "recurring"]
    for student in students:
        rows = student.rows
        yield [
            student.name,
            student.id,
            *(rows[n].cells[""] if n in rows else "" for n in range(len(weeks))),
            "" if student.mean is None else figure(student.mean),
            str(sum(row.absent for row in rows.values())),
            str(sum(row.late for row in rows.values())),
            "; ".join(student.behind(weeks)),
            "; ".join(student.recurring()),
        ]


def _plot(weeks: list[Week], students: list[History], behind: list[History]) -> Markup:
    """The class's median and its middle half, over a line for each student."""
    marks = {n: [s.percents[n] for s in students if n in s.percents] for n in range(len(weeks))}
    quartiles = {
        n: statistics.quantiles(2 * found if len(found) == 1 else found, method="inclusive")
        for n, found in marks.items()
        if 2 * len(found) > len(weeks[n].rows)  # or else the absent alone may have marks yet
    }
    settings = {"svg.hashsalt": "term", "svg.fonttype": "none", "text.parse_math": False}
    with rc_context(settings):  # type: ignore[arg-type]
        picture = Figure(figsize=(10, 3.4), layout="constrained")
        axes = picture.subplots()
        for student in students:
            color, width = (RED, 1.1) if student in behind else ("#b5b2aa", 0.7)
            axes.plot(
                *zip(*student.percents.items(), strict=True), color=color, lw=width, alpha=0.6
            )
        places = list(quartiles)
        lower, middle, upper = ([found[k] for found in quartiles.values()] for k in range(3))
        axes.fill_between(places, lower, upper, color=BLUE, alpha=0.13, lw=0, label="middle half")
        axes.plot(places, middle, "o-", color=BLUE, lw=3, label="median")
        axes.plot([], color=RED, label="falling behind")
        axes.set_xticks(range(len(weeks)), [week.title for week in weeks])
        axes.tick_params(axis="x", labelrotation=30 if len(weeks) > 7 else 0)
        axes.set(ylabel="percent of the points", ylim=(-4, max(104, axes.get_ylim()[1])))
        axes.spines[["top", "right"]].set_visible(False)
        picture.legend(loc="outside upper right", ncols=3, frameon=False)
        text = io.StringIO()
        picture.savefig(text, format="svg", transparent=True, metadata={"Date": None})
    return Markup(text.getvalue()[text.getvalue().index("<svg") :])
