"""The map of a course as a notebook shows it: a table of HTML, with the same facts as text."""

from collections.abc import Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from wordgames.courses.outline import Entry

CHANGED, NOT_STARTED = "changed since it passed", "not started"
DONE = ("passed", "passed with help")
# The shapes differ as well as the colours.
_MARKS = {
    "passed": "background:#2e9e4f;border:2px solid #2e9e4f",
    "passed with help": "background:linear-gradient(90deg,#2e9e4f 50%,#0000 0);"
    "border:2px solid #2e9e4f",
    CHANGED: "border:2px dashed #d9730d",
    "begun": "border:4px solid #d9730d",
    NOT_STARTED: "border:1px solid #8a9199",
}
STATES = tuple(_MARKS)
_PRACTICE = (
    "To keep up what you have passed, run <code>from wordgames import practice</code> "
    "and <code>practice()</code>."
)
_CELL = "text-align:left;padding:3px 14px 3px 0;vertical-align:middle"


class LessonRow(NamedTuple):
    entry: Entry
    states: dict[str, str]  # by exercise

    @property
    def path(self) -> str:
        return self.entry.path or f"{self.entry.lesson}.ipynb"

    @property
    def passed(self) -> int:
        return sum(state in DONE for state in self.states.values())

    @property
    def is_begun(self) -> bool:
        return any(state != NOT_STARTED for state in self.states.values())

    @property
    def left(self) -> list[str]:
        """What must still pass before the lesson is done."""
        needed = (id for id in self.states if id not in self.entry.stretches)
        return [id for id in needed if self.states[id] not in DONE]


class CourseMap:
    def __init__(self, title: str, rows: Sequence[LessonRow], next: LessonRow | None) -> None:
        self.title, self.rows, self.next = title, rows, next

    def _headline(self) -> str:
        passed = sum(row.passed for row in self.rows)
        count = f"{passed} of {sum(len(row.states) for row in self.rows)} exercises passed"
        return f"{self.title}: {count}" if self.title else count

    def _onward(self, lesson: str) -> str:
        if self.next is None:
            return "Every lesson is done."
        if self.next.is_begun:
            return f"Go on with {lesson}, at {self.next.left[0]}."
        return f"{'Go on' if any(row.is_begun for row in self.rows) else 'Begin'} with {lesson}."

    def __repr__(self) -> str:
        lines = [self._headline(), self._onward(self.next.entry.title if self.next else "")]
        for part, rows in groupby(self.rows, lambda row: row.entry.part):
            lines += ["", part]
            for row in rows:
                lines.append(f"  {row.entry.title}{_if_optional(row)}: {_count(row)}")
                for state in ("passed with help", CHANGED, "begun"):
                    if ids := [id for id in row.states if row.states[id] == state]:
                        lines.append(f"      {state}: {', '.join(ids)}")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        body = []
        for part, rows in groupby(self.rows, lambda row: row.entry.part):
            heading = f'<th colspan="3" style="{_CELL};padding-top:12px">{escape(part)}</th>'
            body.append(f'<tr style="background:none">{heading}</tr>')
            body += map(self._row, rows)
        legend = " &ensp;".join(f"{_mark(state)} {state}" for state in _MARKS)
        practice = f"<p>{_PRACTICE}</p>" if any(row.passed for row in self.rows) else ""
        onward = escape(self._onward("\0")).replace("\0", _link(self.next) if self.next else "")
        return (
            '<div class="tex2jax_ignore mathjax_ignore" style="max-width:46em">'
            f"<p><b>{escape(self._headline())}</b><br>{onward}</p>"
            '<table style="margin:0 0 12px;font-size:inherit;table-layout:auto">'
            f'{"".join(body)}</table><p aria-hidden="true">{legend}</p>{practice}</div>'
        )

    def _row(self, row: LessonRow) -> str:
        marks = " ".join(_mark(state, f"{id}: {state}") for id, state in row.states.items())
        name = _link(row) + _if_optional(row)
        if row is self.next:
            name = f"<b>{name}</b>"
        cells = "".join(f'<td style="{_CELL}">{html}</td>' for html in (name, marks, _count(row)))
        return f'<tr style="background:none">{cells}</tr>'


def _if_optional(row: LessonRow) -> str:
    return " (optional)" if row.entry.optional else ""


def _count(row: LessonRow) -> str:
    count = f"{row.passed} of {len(row.states)}"
    return f"{count}, done" if row.passed and not row.left else count


def _link(row: LessonRow) -> str:
    return f'<a href="{quote(row.path)}">{escape(row.entry.title.replace("`", ""))}</a>'


def _mark(state: str, label: str = "") -> str:
    style = "display:inline-block;box-sizing:border-box;width:13px;height:13px;border-radius:50%"
    name = f' role="img" aria-label="{escape(label)}" title="{escape(label)}"' if label else ""
    return f'<span{name} style="{style};vertical-align:-1px;{_MARKS[state]}"></span>'
