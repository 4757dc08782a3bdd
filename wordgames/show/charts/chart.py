"""The one way to draw a line chart."""

from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from wordgames.show.charts.as_svg import shape_of
from wordgames.show.charts.plots import Plot
from wordgames.show.drawing.svg import Picture


@dataclass(frozen=True, repr=False)
class Chart:
    """Plots side by side. Each has a line for every entry of the `key`."""

    plots: list[Plot]
    key: list[str]
    alt: str

    def figure(self) -> Any:
        """A matplotlib Figure, or None: a site that is built for use offline has no matplotlib."""
        if not find_spec("matplotlib"):
            return None
        from wordgames.show.charts.as_figure import figure_of

        return figure_of(self.plots, self.key, self.alt)

    def picture(self, caption: str = "") -> Picture:
        if figure := self.figure():
            return figure.picture(caption)  # type: ignore[no-any-return]
        return Picture(shape_of(self.plots, self.key), self.alt, caption)

    def _repr_mimebundle_(self, **_: object) -> Any:
        if figure := self.figure():
            return figure.described()._repr_mimebundle_()
        return {"text/html": self.picture().image(), "text/plain": self.alt}

    def __repr__(self) -> str:
        return self.alt
