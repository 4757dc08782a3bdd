"""A widget that grows a Huffman tree, one join at a time."""

from wordgames.phrases import counted, listed
from wordgames.show.drawing import svg
from wordgames.show.drawing.shapes import scaled
from wordgames.show.drawing.svg import WIDTH, Picture, Shape
from wordgames.show.pictures.codes import codes_in_words, tree_shape
from wordgames.show.widgets.controls import Panel, Steps, field
from wordgames.show.widgets.parse_input import parse_board
from wordgames.solvers.bags import contents
from wordgames.solvers.codes import Forest, bits_needed, forests

MOST_DIFFERENT = 14
GAP = 12


def codes_widget(text: str) -> Panel:
    """Join the two rarest trees until one is left, and count the bits that the text then takes."""
    return Panel(_growing, text=field("Text", text))


def _growing(text: str) -> Steps:
    letters = "".join(parse_board(text)) if text.strip() else ""
    different = len(set(letters))
    if not 2 <= different <= MOST_DIFFERENT:
        raise ValueError(
            f"Type text with 2 to {MOST_DIFFERENT} different letters, not {different}."
        )
    stages = forests(letters)

    def picture(step: int) -> Picture:
        forest = stages[step]
        count, tree = forest[-1]
        each = listed(f"{_name(entry[1])} {entry[0]}" for entry in forest)
        alt = f"A forest of trees, with their counts: {each}."
        if step == 0:
            caption = "Each letter starts as a tree by itself, under its count."
        elif len(forest) > 1:
            caption = (
                f"The two rarest were {_name(tree[0])} and {_name(tree[1])}. "
                f"Joined, they count {count}."
            )
        else:
            alt = f"A tree whose codes are: {codes_in_words(tree)}."
            each_bits = (different - 1).bit_length()
            caption = (
                f"With this tree the {count} letters take {bits_needed(letters, tree)} bits. "
                f"At {counted(each_bits, 'bit')} for every letter they take {each_bits * count}."
            )
        return Picture(_forest_shape(forest, newest=tree if step else None), alt, caption)

    return Steps(len(stages) - 1, picture)


def _name(tree: object) -> str:
    return "+".join(contents(tree))


def _forest_shape(forest: Forest, newest: object) -> Shape:
    """The trees from the rarest to the commonest, each under its count."""
    drawing, x, height = "", 0.0, 0.0
    for count, tree in sorted(forest, key=lambda entry: entry[0]):
        shape, top = tree_shape(tree, "" if len(forest) == 1 else None, lit=tree is newest)
        drawing += svg.text(x + top, 8, count, 15, font_weight="bold") + shape.at(x, 24)
        x, height = x + shape.width + GAP, max(height, 24 + shape.height)
    return scaled(Shape(drawing, x - GAP, height), min(1, WIDTH / (x - GAP)))
