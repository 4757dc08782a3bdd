"""What `trace` returns, and two of them compared."""

from typing import Any

from wordgames.checking.first_wrong import WrongCall
from wordgames.show.call_tree.narration import Story
from wordgames.show.call_tree.pair import pair_picture
from wordgames.show.drawing.svg import Picture


class CallTree:
    """The calls of one run. A notebook draws it, and `print` gives it as indented text."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self.result: Any = None if story.cut_short else story.outcome.value
        self.calls: int = story.total  # cache hits included
        self.distinct: int = story.distinct  # different subproblems
        self.truncated: bool = story.cut_short  # it crashed or was stopped
        self.first_wrong: WrongCall | None = story.wrong

    def __repr__(self) -> str:
        return self._story.text()

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from wordgames.show.call_tree.player import tree_player  # ipywidgets is slow to load

        return tree_player(self._story)._repr_mimebundle_()


def side_by_side(first: CallTree, second: CallTree) -> Picture:
    """Two trees from `trace`, drawn at one scale."""
    if not isinstance(first, CallTree) or not isinstance(second, CallTree):
        raise TypeError(
            "side_by_side needs two trees from trace: "
            "side_by_side(trace(change, 6, [1, 3, 4]), trace(fast_change, 6, [1, 3, 4]))."
        )
    return pair_picture(first._story, second._story)
