"""Draw two call trees beside each other, at one scale, so that what a cache prunes is seen."""

from wordgames.phrases import AtLeast, brief, clipped, counted
from wordgames.show.call_tree.layout import Box, place, unfolded
from wordgames.show.call_tree.narration import Story
from wordgames.show.call_tree.picture import TreeDrawing, text_width
from wordgames.show.drawing.svg import (
    ACCENT,
    FAINT,
    GOOD,
    PAPER,
    RULE,
    Picture,
    Shape,
    column,
    label,
    row,
    tag,
    text,
)

_WIDTH, _HEIGHT, _BETWEEN, _NARROWEST = 720, 440, 36, 250
_MOST_DOTS, _MOST_LEVELS = 3000, 200
_COLOURS = {"new": ACCENT, "repeat": RULE, "hit": GOOD}
_KEY = {"new": "asked for the first time", "repeat": "asked before", "hit": "cache hit"}


def pair_picture(first: Story, second: Story) -> Picture:
    stories = first, second
    drawings = [TreeDrawing(story, roomy=False) for story in stories]
    trees = [drawing.shape() for drawing in drawings]
    notes: list[Shape] = []
    if not all(d.is_whole for d in drawings) or sum(tree.width for tree in trees) > _WIDTH:
        trees, notes = _outlines(stories)
    halves = [column([_heading(s), tree], 12) for s, tree in zip(stories, trees, strict=True)]
    left = max(halves[0].width, _NARROWEST) + _BETWEEN
    height = max(half.height for half in halves)
    divider = tag("rect", x=left - _BETWEEN / 2, width=1, height=height, fill=RULE)
    both = Shape(halves[0].svg + divider + halves[1].at(left, 0), left + halves[1].width, height)
    told = list(map(_in_words, stories))
    alt = f"Two call trees. On the left, {told[0]}. On the right, {told[1]}."
    return Picture(column([both, *notes], 14), alt)


def _in_words(story: Story) -> str:
    counts = f"cut short, at least {story.counts()}" if story.cut_short else story.counts()
    return f"{story.labels.call(story.root)}, {counts}"


def _heading(story: Story) -> Shape:
    call = clipped(story.labels.call(story.root), 44)
    answer = "was cut short" if story.cut_short else f"→ {brief(story.root.result, 16)}"
    again = story.total - story.distinct - sum(c.hit and bool(c.repeats) for c in story.calls)
    total = AtLeast(story.total) if story.cut_short else story.total
    counts = f"{counted(total, 'call')}: {again:,} repeated"
    if story.hits:
        counts += f", {counted(story.hits, 'cache hit')}"
    title = f"{call} {answer}"
    lines = [label(title, 15, font_weight="bold"), label(counts, 15)]
    return column(lines, 1)._replace(width=max(text_width(title, 15), text_width(counts, 15)))


def _outlines(stories: tuple[Story, Story]) -> tuple[list[Shape], list[Shape]]:
    """Each call as a dot, for trees too wide to label in full; and the notes to go below."""
    depths = [sorted(box.level for box in unfolded(s.root, _MOST_LEVELS).walk()) for s in stories]
    levels = min(each[_MOST_DOTS] if len(each) > _MOST_DOTS else _MOST_LEVELS for each in depths)
    tops = [unfolded(story.root, levels) for story in stories]
    widths = [place(top, lambda _: 1, 0) for top in tops]
    deepest = max(box.level for top in tops for box in top.walk()) + 1
    across = min(36, _WIDTH / sum(widths), (_WIDTH - _NARROWEST) / max(widths))
    down = min(46, _HEIGHT / deepest)  # pixels for each level, as `across` is for each call
    shapes = [
        Shape(_dots(top, across, down), width * across, deepest * down)
        for top, width in zip(tops, widths, strict=True)
    ]
    key = [
        row([Shape(_dot(kind, 8, 9, 7), 16, 18), label(words, 13, fill=FAINT)])
        for kind, words in _KEY.items()
    ]
    notes = [row(key, gap=10, wrap=_WIDTH)]
    if left_out := sum(top.call.size - len(list(top.walk())) for top in tops if top.call):
        words = f"The top {counted(levels, 'level')}: {counted(left_out, 'call')} lie deeper."
        notes.append(label(words, 13, fill=FAINT))
    return shapes, notes


def _kind(box: Box) -> str:
    assert box.call  # nothing here is folded
    if box.call.hit:
        return "hit"
    return "repeat" if box.call.repeats else "new"


def _dots(top: Box, across: float, down: float) -> str:
    radius = round(min(across * 0.44, down * 0.38), 1)

    def at(box: Box) -> tuple[int, int]:
        return round(box.x * across), round((box.level + 0.5) * down)

    lines, dots = dict.fromkeys(["repeat", "hit", "new"], ""), []
    for box in top.walk():
        x, y = at(box)
        for child in box.children:
            child_x, child_y = at(child)
            lines[_kind(child)] += f"M{x} {y}l{child_x - x} {child_y - y}"
        if radius >= 2.5:
            dots.append(_dot(_kind(box), x, y, radius))
        if radius >= 9 and box.call and box.call.args:
            colour = FAINT if _kind(box) == "repeat" else PAPER
            if len(words := brief(box.call.args[0])) <= 2:
                dots.append(text(x, y, words, round(radius * 1.15), fill=colour))
    # Where there is no room for dots, the weight of a line tells new work from old.
    weights = {"repeat": 0.6, "hit": 1, "new": 1.8}
    paths = [
        tag("path", d=steps, stroke=_COLOURS[kind], stroke_width=weights[kind], fill="none")
        for kind, steps in lines.items()
    ]
    return "".join(paths + dots)


def _dot(kind: str, x: float, y: float, radius: float) -> str:
    """A full circle, a hollow one, or for a cache hit a square."""
    if kind == "hit":
        half = round(radius * 0.9, 1)
        return tag("rect", x=x - half, y=y - half, width=2 * half, height=2 * half, fill=GOOD)
    fill = PAPER if kind == "repeat" else ACCENT
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, stroke=_COLOURS[kind])
