"""What `trace` returns, and two of them compared."""

from typing import TYPE_CHECKING, Any

from wordgames.checking.first_wrong import WrongCall
from wordgames.phrases import AtLeast
from wordgames.show.call_tree.narration import Story
from wordgames.show.call_tree.pair import pair_picture
from wordgames.show.drawing.svg import Picture
from wordgames.show.loops.narration import LoopStory

if TYPE_CHECKING:
    from wordgames.show.widgets.controls import Panel


class CallTree:
    """One run. A notebook draws its calls or its loops, and `print` gives them as text."""

    def __init__(self, story: Story, wrong: WrongCall | None, loops: LoopStory | None) -> None:
        self._story, self._loops = story, loops
        self.result: Any = None if story.cut_short else story.outcome.value
        count = AtLeast if story.cut_short else int
        self.calls: int = count(story.total)  # cache hits included
        self.distinct: int = count(story.distinct)  # different subproblems
        self.truncated: bool = story.cut_short  # it crashed or was stopped
        self.first_wrong: WrongCall | None = wrong  # whether or not it is marked

    def __repr__(self) -> str:
        return (self._loops or self._story).text()

    def player(self) -> "Panel":
        from wordgames.show.call_tree.player import loop_player, tree_player  # slow to load

        return loop_player(self._loops) if self._loops else tree_player(self._story)

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        return self.player()._repr_mimebundle_()


def side_by_side(first: CallTree, second: CallTree) -> Picture:
    """Two trees from `trace`, drawn at one scale."""
    if not isinstance(first, CallTree) or not isinstance(second, CallTree):
        raise TypeError(
            "side_by_side needs two trees from trace: "
            "side_by_side(trace(change, 6, [1, 3, 4]), trace(fast_change, 6, [1, 3, 4]))."
        )
    return pair_picture(first._story, second._story)
