"""The call tree of `trace`, with room in each box to write its arguments and its result."""

from collections.abc import Container

from wordgames.measure.calls.recording import Call, Recording
from wordgames.show.call_tree.choices import recursive_names
from wordgames.show.call_tree.layout import Box, unfolded
from wordgames.show.call_tree.narration import Story
from wordgames.show.call_tree.picture import TreeDrawing, text_width
from wordgames.show.drawing.svg import Shape, tag, text

WIDTH, HEIGHT = 760, 620  # of the room on a page
_FONT, _LINE = 14, 28
_BY_HAND = 1.2  # how much wider handwriting is


def boxed_calls(calls: list[Call]) -> list[Call]:
    """The first call, and those of the outermost function that recurses. Empty if none does."""
    recursive = recursive_names(calls)
    main = next((call.name for call in calls if call.name in recursive), None)
    return [calls[0], *(call for call in calls[1:] if call.name == main)] if main else []


def paper_story(recording: Recording) -> Story:
    """Without the helpers: a merge sort's tree has its sorts, and not the steps of its merges."""
    boxed = boxed_calls(recording.calls)
    for call in boxed:
        call.children = []
    for call in boxed[1:]:
        call.parent = [above for above in call.path()[:-1] if above in boxed][-1]
        call.parent.children.append(call)
    recording.renumber(without=set(recording.calls).difference(boxed))
    story = Story(recording, wrong=None, notes=[], suspicious=False)
    story.best = []  # which would give answers away
    return story


class PaperTree(TreeDrawing):
    """All its boxes are of one size, so that none hints at what goes in it."""

    gap = 14

    def __init__(self, story: Story, hidden: Container[Call]) -> None:
        """The student fills in every result, and the arguments of the `hidden` calls."""
        self.story, self._hidden, self._is_key = story, hidden, False
        self.overview = unfolded(story.root, story.total)
        self._arguments_room = max(56, *map(self._room_for_arguments, story.calls))
        self.has_results = any(call.result is not None for call in story.calls)
        result_rooms = (_room(repr(call.result), _BY_HAND) for call in story.calls)
        self._result_room = max(36, *result_rooms) if self.has_results else 0
        self.one_line = True
        self.one_line = self._place(self.overview) <= WIDTH or not self.has_results

    def drawn(self, is_key: bool) -> Shape:
        self._is_key = is_key
        return self.shape()

    def fits(self, room: int = HEIGHT) -> bool:
        _, width, height = self.shape()
        return width <= WIDTH and height <= room

    @property
    def box_height(self) -> int:
        return _LINE if self.one_line else 2 * _LINE

    def _room_for_arguments(self, call: Call) -> float:
        return _room(self._question(call), _BY_HAND if call in self._hidden else 1)

    def _width(self, box: Box) -> float:
        rooms = self._arguments_room, self._result_room
        return sum(rooms) if self.one_line else max(rooms)

    def _question(self, call: Call) -> str:
        constants = self.story.labels.constants
        given = (name if name in constants else repr(one) for name, one in call.arguments.items())
        return ", ".join(given)

    def _kinds(self, call: Call, step: int | None, path: list[Call]) -> list[str]:
        return []

    def _box(self, call: Call, kinds: list[str], x: int, y: int, width: float, height: int) -> str:
        left, right = x - width / 2, x + width / 2
        if self.one_line:
            arguments_at, result_width = left + self._arguments_room / 2, self._result_room
        else:
            arguments_at, result_width = x, width
        result_top, filled_in = y + height - _LINE, {"class": "answer"}
        svg = tag("rect", x=left, y=y, width=width, height=height)
        if self.has_results:
            start = right - result_width
            svg += tag(
                "rect", x=start, y=result_top, width=result_width, height=_LINE, stroke_width=2
            )
        if choice := self.story.choices.get(call):
            svg += text(x, y - 9, choice, 13, font_style="italic")
        if call not in self._hidden:
            svg += text(arguments_at, y + _LINE / 2, self._question(call), _FONT)
        elif self._is_key:
            svg += text(arguments_at, y + _LINE / 2, self._question(call), _FONT, **filled_in)
        if self._is_key and self.has_results:
            middle = right - result_width / 2
            svg += text(middle, result_top + _LINE / 2, repr(call.result), _FONT, **filled_in)
        return svg


def _room(words: str, times: float) -> float:
    return round(times * text_width(words, _FONT)) + 10
