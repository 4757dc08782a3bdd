from math import inf

import pandas as pd
import pytest

import wordgames
from wordgames import plot_race, race, show

US = [1, 5, 10, 25, 50]


def naive(amount, coins):
    if amount == 0:
        return 0
    if not coins:
        return inf
    if coins[0] > amount:
        return naive(amount, coins[1:])
    return min(1 + naive(amount - coins[0], coins), naive(amount, coins[1:]))


FUNCTIONS = {"naive": naive, "package": wordgames.change}


@pytest.fixture(scope="module")
def frame():
    return race(FUNCTIONS, {n: (n, US) for n in (48, 12, 24, 36)})


def test_the_table(frame):
    assert list(frame.columns) == ["function", "size", "seconds", "calls", "status"]
    assert list(frame["size"]) == [12, 24, 36, 48] * 2
    assert list(frame["calls"][3:5]) == [2878, 1]
    assert set(frame["status"]) == {"ok"} and (frame["seconds"] > 0).all()
    assert "<th></th>" not in frame.to_html()


@pytest.mark.parametrize("log", [False, True])
def test_the_plot_holds_the_tables_figures(frame, log):
    figure = plot_race(frame, log=log, size="amount")
    for axes, column in zip(figure.axes, ["seconds", "calls"], strict=True):
        assert [y for line in axes.lines for y in line.get_ydata()] == list(frame[column])
        assert axes.get_xlabel() == "amount" and axes.get_ylabel().startswith(column)
        assert axes.get_yscale() == ("log" if log else "linear")
        assert {text.get_text() for text in axes.texts} == set(FUNCTIONS)
        assert len({line.get_marker() for line in axes.lines}) == 2
    assert "naive: Growth looks polynomial" in figure.alt
    assert figure._repr_html_().startswith('<img alt="Two line charts')


def test_the_axis_label_fits_beside_tiny_times(frame):
    figure = plot_race(frame.assign(seconds=[n * 2.2e-6 for n in range(1, 9)]))
    figure.canvas.draw()
    assert figure.axes[0].yaxis.label.get_window_extent().x0 >= 0


def test_a_projection_is_marked_and_never_plotted():
    rows = [("$all$", n, 2**n / 1e6, 2**n, "ok") for n in (4, 8, 12, 16)]
    rows.append(("$all$", 37, None, None, "too slow"))
    figure = plot_race(
        pd.DataFrame(rows, columns=["function", "size", "seconds", "calls", "status"])
    )
    assert "exponential" in figure.alt
    assert "Projection, not measured: about 2 days at size 37." in figure.alt
    assert max(figure.axes[0].lines[0].get_xdata()) == 16


@pytest.mark.parametrize("log", [False, True])
def test_a_race_with_little_to_plot_still_says_why(log):
    nothing = plot_race(race({"broken": naive}, {1: (1,)}), log=log)
    assert "TypeError" in nothing._repr_html_()
    assert "at least 4" in plot_race(race(FUNCTIONS, {0: (0, US)}), log=log)._repr_html_()


@pytest.mark.parametrize(
    ("functions", "inputs", "mend"),
    [
        ([naive], {1: (1, US)}, "a label"),
        ({}, {1: (1, US)}, "1 to 12"),
        ({"f": 6}, {1: (1, US)}, "no brackets"),
        (FUNCTIONS, [1, 2], "map each size"),
        (FUNCTIONS, {"small": (1, US)}, "must be a number"),
        (FUNCTIONS, {1: 1}, "with the comma"),
    ],
)
def test_misuse_gets_a_sentence(functions, inputs, mend):
    with pytest.raises((TypeError, ValueError), match=mend):
        race(functions, inputs)


def test_the_widget_races_again_with_progress_and_answers_bad_typing():
    panel = show.race_widget(FUNCTIONS, US, 10)
    captions = []
    panel.caption.observe(lambda change: captions.append(change.new), "value")
    panel.coins.value = "0.25 <b>"
    assert "count in cents" in panel.caption.value and panel.image.value == ""
    panel.largest.value = panel.largest.max
    panel.coins.value = "[1; 2; 3; 4; 5; 6]"
    assert any("<progress" in caption for caption in captions)
    assert "amount of 300, naive drops out: too slow; package makes 1 call." in captions[-1]
    panel.scale.value = "logarithmic"
    assert "logarithmic axes" in panel.image.value
