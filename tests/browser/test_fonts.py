"""Pictures are laid out for Arial, and many computers put a wider font in its place."""

import pytest

from wordgames import trace
from wordgames.show.call_tree.picture import TreeDrawing

pytestmark = pytest.mark.browser

# The width that is left in each box, on each of its lines of words.
ROOM_LEFT = """() => [...document.querySelectorAll('rect.box')].flatMap(box => {
    const {x, y, width, height} = box.getBBox(), used = {};
    for (let text = box.nextElementSibling; text?.matches('text'); text = text.nextElementSibling) {
        const [left, line] = ['x', 'y'].map(name => Number(text.getAttribute(name)));
        if (y < line && line < y + height && x < left && left < x + width)
            used[line] = (used[line] ?? 0) + text.getBBox().width;
    }
    return Object.values(used).map(words => width - words);
})"""


def fewest_coins(amount, coins):
    if amount <= 0 or not coins:
        return 0 if amount == 0 else float("inf")
    return min(1 + fewest_coins(amount - coins[0], coins), fewest_coins(amount, coins[1:]))


def reverse_the_word(word):
    return word and reverse_the_word(word[1:]) + word[0]


@pytest.mark.parametrize("call", [(fewest_coins, 6, [4, 3, 1]), (reverse_the_word, "recursion")])
@pytest.mark.parametrize("font", ["Helvetica, Arial", "DejaVu Sans, Verdana"])
def test_a_calls_words_stay_in_its_box(page, call, font):
    svg = TreeDrawing(trace(*call)._story).picture().svg()
    page.set_content(svg.replace("Helvetica, Arial", font))
    room = page.evaluate(ROOM_LEFT)
    assert len(room) >= 10 and min(room) >= 7  # a bold outline takes 3 of it
