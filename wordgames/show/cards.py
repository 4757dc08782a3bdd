"""Feedback as a notebook shows it: a card of HTML, with the same words as plain text."""

import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from html import escape
from typing import Any

from wordgames.checking.report import Report
from wordgames.courses.saved_work import Record
from wordgames.show.front_end import carrying, is_watched

# Only the edge is coloured, so the text is legible in any theme. The words carry the meaning.
_LOOKS = {
    "right": ("#2e9e4f", "\N{CHECK MARK}"),
    "wrong": ("#d9730d", "\N{BALLOT X}"),
    "waiting": ("#8a9199", "\N{WHITE CIRCLE}"),
    "hint": ("#3b82d6", "?"),
}
_KINDS = {"passed": "right", "failed": "wrong", "not started": "waiting"}


def _card(kind: str, title: str, body: str) -> str:
    colour, mark = _LOOKS[kind]
    # The two classes keep a $ in the learner's values from being read as mathematics.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" style="border-left:5px solid {colour};'
        'padding:2px 0 2px 12px;max-width:46em;overflow-wrap:anywhere">'
        f'<p style="margin:4px 0"><b><span aria-hidden="true">{mark}</span> {escape(title)}</b></p>'
        f"{body}</div>"
    )


def _line(html: str) -> str:
    return f'<p style="margin:4px 0">{html}</p>'


def _code(text: str) -> str:
    return f'<code style="white-space:pre-wrap">{escape(text)}</code>'


def _labelled(label: str, html: str, width: int) -> str:
    cell = f'<span style="display:inline-block;min-width:{width}em">{escape(label)}</span>'
    return f'<div style="margin:3px 0 3px 1em">{cell} {html}</div>'


def _fact(label: str, text: str) -> str:
    if "\n" in text:
        return _labelled(f"{label}:", "", 7) + _block(escape(text))
    return _labelled(f"{label}:", _code(text), 7)


def _with_code(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))


def _prose(text: str) -> str:
    """A paragraph in which `this` is code and *this* is stressed."""
    html = _with_code(text)
    return _line(re.sub(r"(?<!\S)\*+(\w[^*<]*)\*+", r"<em>\1</em>", html))


def _block(html: str) -> str:
    style = "margin:8px 0 8px 1em;line-height:1.5;white-space:pre-wrap;word-break:normal"
    return f'<pre style="{style}">{html}</pre>'


def _listing(lines: Sequence[tuple[bool, int, str]]) -> str:
    """The learner's code. A marked line has an arrow as well as its tint."""
    rows = []
    for marked, number, text in lines:
        sign = (
            '<span role="img" aria-label="Look here:">\N{RIGHTWARDS ARROW}</span>'
            if marked
            else " "
        )
        style = "background:#d9730d38;font-weight:bold" if marked else ""
        row = f"{sign}{number:>3}  {escape(text)}"
        rows.append(f'<span style="display:block;color:inherit;{style}">{row}</span>')
    return _block("".join(rows))


@dataclass(frozen=True, repr=False)
class Card:
    kind: str
    title: str
    paragraphs: Sequence[str] = ()
    code: str = field(default="", kw_only=True)  # it stands under the first paragraph
    records: dict[str, Record] = field(default_factory=dict, kw_only=True, compare=False)
    # If the code is a puzzle, this says whether an arrangement of it works.
    judge: Callable[[str], "Card"] | None = field(default=None, kw_only=True, compare=False)

    def puzzle(self) -> Any:
        from wordgames.show.help.puzzle import Puzzle  # ipywidgets is slow to load

        assert self.judge
        return Puzzle(self.code, self.judge)

    def without_puzzle(self) -> "Card":
        return replace(self, code="", judge=None) if self.judge else self

    def _repr_mimebundle_(self, **_: object) -> Any:
        if not (self.judge and is_watched()):
            return {}, carrying(self.records)
        from wordgames.show.help.puzzle import PuzzleCard

        data, metadata = PuzzleCard(self)._repr_mimebundle_()
        return data, metadata | carrying(self.records)

    def _repr_html_(self) -> str:
        parts = list(map(_prose, self.paragraphs))
        if self.code:
            parts.insert(1, _block(escape(self.code)))
        return _card(self.kind, self.title, "".join(parts))

    def __repr__(self) -> str:
        parts = [textwrap.fill(text, 88) for text in (self.title, *self.paragraphs)]
        if self.code:
            parts.insert(2, f"\n{textwrap.indent(self.code, '    ')}\n")
        return "\n".join(parts)


@dataclass(frozen=True, repr=False)
class ShownReport(Report):
    records: dict[str, Record] = field(default_factory=dict, compare=False)
    buttons: dict[str, Callable[[], Any]] = field(default_factory=dict, compare=False)

    def _repr_mimebundle_(self, **_: object) -> Any:
        if not (self.buttons and is_watched()):
            return {}, carrying(self.records)
        from IPython.display import display

        # The card is an output of its own, so that it is there even where widgets do not work.
        card = {"text/html": self._repr_html_(), "text/plain": repr(self)}
        display(card, raw=True, metadata=carrying(self.records))
        from wordgames.show.help.buttons import Buttons

        return Buttons(self.buttons)._repr_mimebundle_()

    def _repr_html_(self) -> str:
        parts = [_line(escape(self.headline))]
        parts += [_fact(label, text) for label, text in self.facts()]
        if marked := self.marked_code():
            parts.append(_listing(marked))
        parts += [_line(_with_code(sentence)) for sentence in self.about_the_code()]
        if self.advice:
            named = (
                f"<b>{self.mistake_label()}: {escape(self.mistake)}.</b> " if self.mistake else ""
            )
            parts.append(_line(named + _with_code(self.advice)))
        parts += [_line(_with_code(note)) for note in self.notes]
        parts += [_line(f"{purpose}: {_code(code)}") for purpose, code in self.next_steps]
        title = f"{self.status_words()}: {self.exercise}"
        return _card(_KINDS[self.status], title, "".join(parts))
