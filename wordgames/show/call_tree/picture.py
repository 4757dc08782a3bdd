"""Draw a call tree: finished, or as it stands at one step."""

import re
from functools import lru_cache

from wordgames.measure.calls.recording import Call
from wordgames.phrases import brief, clipped, counted
from wordgames.show.call_tree.layout import Box, folded, place, whole
from wordgames.show.call_tree.narration import Story
from wordgames.show.drawing.svg import (
    ACCENT,
    BAD,
    FAINT,
    GLOW,
    GOOD,
    INK,
    PAPER,
    RULE,
    SHADE,
    Picture,
    Shape,
    column,
    label,
    row,
    tag,
    text,
)

_FONT, _SMALL = 15, 13
_FOLDED_WIDTH, _WHOLE_WIDTH = 720, 900  # a whole tree is worth shrinking a little to fit
_WHOLE_CALLS, _WHOLE_LEVELS = 90, 16
_FOLDED_CALLS, _FOLDED_LEVELS = 32, 11

# Each kind of box differs in its outline or its words, and not in colour alone.
_STYLE = (
    f".box{{fill:{PAPER};stroke:{RULE};stroke-width:1.2}}"
    f".repeat{{fill:{SHADE};stroke-dasharray:4 3;stroke:{FAINT}}}"
    f".hit{{stroke:{GOOD};stroke-width:2;rx:14px}}"
    f".borrowed{{stroke:{BAD};stroke-width:2;stroke-dasharray:2 2;rx:14px}}"
    f".path{{stroke:{ACCENT};stroke-width:3}}"
    f".wrong{{stroke:{BAD};stroke-width:4;stroke-dasharray:none}}"
    f".now{{fill:{GLOW}}}.later{{opacity:.3}}"
    f"path{{fill:none;stroke:{RULE};stroke-width:1.3}}"
)
_KEY = {
    "path": "best path",
    "repeat": "asked before",
    "hit": "cache hit",
    "borrowed": "stored for other arguments",
}


@lru_cache(maxsize=4096)
def text_width(words: str, size: float) -> float:
    """Close to the width in bold Arial, the widest that we draw."""
    narrow = sum(character in " ,.:;'[]()iljtf-" for character in words)
    wide = sum(c in "mw@%" or c.isupper() or not c.isascii() for c in words)
    return size * (0.58 * len(words) - 0.26 * narrow + 0.42 * wide)


class TreeDrawing:
    """Uses roomy one-line boxes where the tree allows, then two-line boxes, then folds."""

    gap = 5  # between boxes

    def __init__(self, story: Story, roomy: bool = True) -> None:
        self.story = story
        self._widths: dict[Call, float] = {}
        top = whole(story.root, _WHOLE_CALLS, _WHOLE_LEVELS)
        self.one_line = True
        is_chain = all(len(call.children) < 2 for call in story.calls)
        if not is_chain and not (roomy and top and self._place(top) <= _FOLDED_WIDTH):
            self.one_line, self._widths = False, {}
        self.is_whole = top is not None and self._place(top) <= _WHOLE_WIDTH
        self.overview = top if top and self.is_whole else self._fold(story.focus)

    @property
    def box_height(self) -> int:
        return 30 if self.one_line else 40

    def _fold(self, focus: Call) -> Box:
        return folded(
            focus, _FOLDED_LEVELS, _FOLDED_CALLS, lambda top: self._place(top) <= _FOLDED_WIDTH
        )

    def _place(self, top: Box) -> float:
        return place(top, self._width, self.gap)

    def _width(self, box: Box) -> float:
        if (call := box.call) is None:
            return text_width(_fold_words(box), _SMALL) + 4
        if call not in self._widths:
            question = 0.93 * text_width(self._question(call), _FONT)  # it is not bold
            answer = text_width(self._answer(call), _FONT)
            choice = text_width(str(self.story.choices.get(call, "")), _SMALL)
            inside = question + answer + 10 if self.one_line else max(question + 5, answer)
            self._widths[call] = 2 * round(max(inside + 8, choice, 36) / 2)
        return self._widths[call]

    def _question(self, call: Call) -> str:
        labels = self.story.labels
        if self.one_line:
            return clipped(labels.call(call), 70)
        name_goes_without_saying = labels.recursive_names == {call.name} and call.parent
        words = labels.arguments(call) if name_goes_without_saying else labels.call(call)
        return _tight(clipped(words, 44))

    def _answer(self, call: Call) -> str:
        wrong, most = self.story.wrong, 40 if self.one_line else 26
        if not call.returned:
            return self.story.fate(call)
        if wrong and call is wrong.call:
            return f"→ {brief(call.result, most)}, should be {clipped(self.story.expected, most)}"
        result = brief(call.result, most)
        arrow = "hit →" if call.hit else "→"
        return f"{arrow} {result if self.one_line else _tight(result)}"

    def _kinds(self, call: Call, step: int | None, path: list[Call]) -> list[str]:
        """How one box appears at one step."""
        story = self.story
        if step is not None and step < call.began:
            return ["later"]
        over = step is None or (call.ended is not None and call.ended <= step)
        kinds = []
        if over and call in story.borrowers:
            kinds.append("borrowed")
        elif over and call.hit:
            kinds.append("hit")
        elif call.repeats:
            kinds.append("repeat")
        if call in path:
            kinds.append("path")
        if step is not None and call is path[-1]:
            kinds.append("now")
        if not over:
            kinds.append("waiting")
        elif call is story.ending or (story.wrong and call is story.wrong.call):
            kinds.append("wrong")
        return kinds

    def boxes(self, step: int | None = None) -> Box:
        """The boxes on show, placed. A folded tree opens around the call that is running."""
        top = self.overview
        if step is not None:
            running = self.story.moments[step]
            if all(box.call is not running for box in top.walk()):
                top = self._fold(running)
        self._place(top)
        return top

    def shape(self, step: int | None = None) -> Shape:
        story, top = self.story, self.boxes(step)
        path = story.best if step is None else story.moments[step].path()
        height = self.box_height
        pitch = height + (30 if story.choices else 18)
        lines, bold_lines, parts, kinds = "", "", [], set()
        for box in top.walk():
            x, y = round(box.x), box.level * pitch
            if box.call:
                look = self._kinds(box.call, step, path)
                parts.append(self._box(box.call, look, x, y, box.width, height))
                kinds.update(look)
            else:
                middle = y + (height / 2 if box.children else 6)
                parts.append(text(x, middle, _fold_words(box), _SMALL, fill=FAINT))
            for child in box.children:
                begun = child.call is not None and (step is None or child.call.began <= step)
                label_room = 16 if begun and child.call in story.choices else 0
                line = _elbow(x, y + height, round(child.x), y + pitch - label_room)
                if child.call in path and (box.call is None or box.call in path):
                    bold_lines += line
                else:
                    lines += line
        boxes = list(top.walk())
        width = max(box.x + box.width / 2 for box in boxes)
        bottom = max(box.level * pitch + (height if box.call else 14) for box in boxes)
        edges = tag("path", d=lines) + tag("path", d=bold_lines, **{"class": "path"})
        tree = Shape(tag("style", _STYLE) + edges + "".join(parts), width, bottom)
        return column([tree, _key(kinds, step is not None)], 14) if kinds & set(_KEY) else tree

    def _box(self, call: Call, kinds: list[str], x: int, y: int, width: float, height: int) -> str:
        answer = "?" if "waiting" in kinds else self._answer(call)
        left = x - width / 2
        frame = {"class": " ".join(["box", *kinds])}
        svg = tag("rect", x=left, y=y, width=width, height=height, rx=5, **frame)
        if "later" in kinds:
            return svg
        if choice := self.story.choices.get(call):
            strong = {"fill": ACCENT, "font_weight": "bold"} if "path" in kinds else {"fill": FAINT}
            svg += text(x, y - 9, choice, _SMALL, **strong)
        bold = {"fill": _ink_for(kinds), "font_weight": "bold"}
        if self.one_line:
            svg += text(left + 8, y + 15, self._question(call), _FONT, text_anchor="start")
            return svg + text(left + width - 8, y + 15, answer, _FONT, text_anchor="end", **bold)
        svg += text(x, y + 12, self._question(call), _FONT)
        return svg + text(x, y + 29, answer, _FONT, **bold)

    def picture(self, step: int | None = None) -> Picture:
        story = self.story
        if step is not None:
            return Picture(self.shape(step), f"The call tree at step {step}.", story.sentence(step))
        how = "" if self.is_whole else ", with some of them folded away"
        alt = f"The call tree of {story.labels.call(story.root)}: {story.counts()}{how}."
        return Picture(self.shape(), alt, " ".join(story.summary))


def _ink_for(kinds: list[str]) -> str:
    if "wrong" in kinds or "borrowed" in kinds:
        return BAD
    return GOOD if "hit" in kinds else INK


def _tight(words: str) -> str:
    """Close up the lists of numbers, so that more boxes fit at a size that can be read."""
    return re.sub(r"\[[\d, ]+\]", lambda found: found[0].replace(" ", ""), words)


def _fold_words(box: Box) -> str:
    return f"+ {counted(box.hidden, 'call')}"


def _elbow(x: int, y: int, child_x: int, child_y: int) -> str:
    """Down from a box, across, and down to its child, with a rounded corner."""
    if abs(child_x - x) < 6:
        return f"M{child_x} {y}V{child_y}"
    turn = 5 if child_x > x else -5
    return f"M{x} {y}v7H{child_x - turn}q{turn} 0 {turn} 5V{child_y}"


def _key(kinds: set[str], stepping: bool) -> Shape:
    meanings = _KEY | {"path": "on the stack"} if stepping else _KEY
    entries = []
    for kind, meaning in meanings.items():
        if kind in kinds:
            sample = tag("rect", y=1, width=30, height=16, rx=4, **{"class": f"box {kind}"})
            entries.append(row([Shape(sample, 30, 18), label(meaning, _SMALL, fill=FAINT)]))
    return row(entries, gap=12)
