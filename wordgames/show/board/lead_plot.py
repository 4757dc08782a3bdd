"""A tournament's margins, with the band of doubt that narrows as the games go by."""

from collections.abc import Sequence
from math import ceil

from wordgames.phrases import clipped
from wordgames.show.drawing.svg import ACCENT, FAINT, INK, RULE, Picture, Shape, tag, text
from wordgames.solvers.arena.margins import FEWEST_DEALS, lead_of

_LEFT, _TOP, _WIDE, _TALL = 48, 44, 530, 220
_MOST_POINTS = 100  # along the band


def lead_plot(deals: Sequence[float], names: tuple[str, str]) -> Picture:
    """`deals` holds the first bot's margin in each deal, averaged over its two games."""
    every = ceil(len(deals) / _MOST_POINTS)
    counts = range(len(deals), FEWEST_DEALS - 1, -every)[::-1]
    leads = {count: lead for count in counts if (lead := lead_of(deals[:count]))}
    extremes = [*deals, *(end for lead in leads.values() for end in lead), 1]
    reach = 50 * ceil(max(map(abs, extremes)) / 50)

    def x(count: int) -> float:
        return round(_LEFT + _WIDE * count / len(deals), 1)

    def y(margin: float) -> float:
        return round(_TOP + _TALL * (reach - margin) / (2 * reach), 1)

    svg = _key(names, has_band=len(leads) > 1)
    for margin in (-reach, -reach // 2, 0, reach // 2, reach):
        stroke, opacity = (RULE, 0.4) if margin else (INK, 1)
        svg += tag("path", d=f"M{_LEFT} {y(margin)}h{_WIDE}", stroke=stroke, opacity=opacity)
        svg += text(_LEFT - 6, y(margin), f"{margin:+}" if margin else 0, 13, text_anchor="end")
    for count in range(len(deals), 0, -ceil(len(deals) / 5)):
        svg += text(x(count), _TOP + _TALL + 14, 2 * count, 13)
    upper = [f"{x(count)},{y(lead.high)}" for count, lead in leads.items()]
    lower = [f"{x(count)},{y(lead.low)}" for count, lead in reversed(leads.items())]
    middle = [f"{x(count)},{y(lead.average)}" for count, lead in leads.items()]
    svg += tag("polygon", points=" ".join(upper + lower), fill=ACCENT, opacity=0.22)
    svg += tag("polyline", points=" ".join(middle), fill="none", stroke=ACCENT, stroke_width=2.5)
    for count, deal in enumerate(deals, start=1):
        svg += tag("circle", cx=x(count), cy=y(deal), r=2.5, fill=FAINT)
    alt = f"A dot for {names[0]}'s margin over {names[1]} in each of {len(deals)} deals."
    if last := leads.get(len(deals)):
        bar = f"M{x(len(deals)) - 5} {y(last.high)}h10m-5 0V{y(last.low)}m-5 0h10"
        svg += tag("path", d=bar, fill="none", stroke=ACCENT, stroke_width=2.5)
        alt += f" The average ends at {last.average:.1f}, in a band from {last.low:.1f}"
        alt += f" to {last.high:.1f}."
    return Picture(Shape(svg, _LEFT + _WIDE + 16, _TOP + _TALL + 44), alt)


def _key(names: tuple[str, str], has_band: bool) -> str:
    first, second = (clipped(name, 18) for name in names)
    title = f"Margin: {first}'s score minus {second}'s"
    key = "Dots: one deal each. Line: the average so far. Band: its 95% interval."
    if not has_band:
        key = "Dots: one deal each. Bar: the 95% interval of their average."
    return (
        text(0, 8, title, 15, text_anchor="start", font_weight="bold")
        + text(0, 27, key, 13, text_anchor="start", fill=FAINT)
        + text(_LEFT + _WIDE / 2, _TOP + _TALL + 34, "games played", 14)
    )
