import subprocess
import sys
from math import inf, isnan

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
        assert axes.get_xlabel() == "amount" and axes.get_title("left").lower().startswith(column)
        assert axes.get_yscale() == ("log" if log else "linear")
        assert len({line.get_marker() for line in axes.lines}) == 2
    assert [text.get_text().split(":")[0] for text in figure.legends[0].texts] == list(FUNCTIONS)
    assert "naive: Growth in calls looks polynomial up to amount = 48" in figure.alt
    assert figure._repr_html_().count('<img alt="Two line charts') == 1


def test_the_ticks_of_tiny_times_fit(frame):
    figure = plot_race(frame.assign(seconds=[n * 2.2e-6 for n in range(1, 9)]))
    figure.canvas.draw()
    assert figure.axes[0].yaxis.get_tightbbox().x0 >= 0


def test_a_projection_is_marked_and_never_plotted():
    rows = [("$all$", n, 2**n / 1e6, 2**n, "ok") for n in (4, 8, 12, 16)]
    rows.append(("$all$", 37, None, None, "too slow"))
    figure = plot_race(
        pd.DataFrame(rows, columns=["function", "size", "seconds", "calls", "status"])
    )
    assert "exponential" in figure.alt
    assert "Projection, not measured: about 2 days at size = 37," in figure.alt
    assert [x for x, y in figure.axes[0].lines[0].get_xydata() if not isnan(y)] == [4, 8, 12, 16]


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.slow
@pytest.mark.filterwarnings("error")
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


@pytest.mark.slow
def test_the_widget_races_again_with_progress_and_answers_bad_typing():
    panel = show.race_widget(FUNCTIONS, US, 10)
    *_, again, progress = panel.top.children
    seen = []
    progress.observe(lambda change: seen.append(change.new), "value")
    panel.controls["coins"].value = "0.25 <b>"
    assert "count in cents" in panel.caption.value and panel.image.value == ""
    panel.controls["largest"].value = 300
    panel.controls["coins"].value = "[1; 2; 3; 4; 5; 6]"
    assert "<progress" in seen[0] and seen[-1] == ""
    assert "of 300, naive drops out: too slow; package makes 1 call." in panel.caption.value
    one_race = len(seen)
    panel.controls["scale"].value = "logarithmic"
    assert "logarithmic axes" in panel.image.value and len(seen) == one_race
    again.click()
    assert len(seen) == 2 * one_race


def fast_change(amount, coins, memo={}):  # noqa: B006
    if amount <= 0 or not coins:
        return 0 if amount == 0 else inf
    if (key := (amount, tuple(coins))) not in memo:
        memo[key] = min(1 + fast_change(amount - coins[0], coins), fast_change(amount, coins[1:]))
    return memo[key]


@pytest.mark.parametrize(
    ("coins", "said"),
    [
        (US, ["Growth in calls looks polynomial", "Growth in calls looks linear"]),
        ([3, 10], ["Cannot tell", "Growth in calls looks linear"]),
        ([1, 50], ["Cannot tell", "Cannot tell"]),
    ],
)
@pytest.mark.slow
def test_the_widget_and_race_name_the_true_growth_or_none(coins, said):
    functions = {"a": naive, "b": fast_change}
    table = race(functions, {n: (n, coins) for n in range(6, 61, 6)})
    for shown in (plot_race(table), show.race_widget(functions, coins, 60)):
        assert f"a: {said[0]}" in repr(shown) and f"b: {said[1]}" in repr(shown)


def test_a_loop_is_judged_by_its_turns():
    def pairs(n):
        return sum([a < b for a in range(n) for b in range(n)])

    alt = plot_race(race({"f": pairs}, {n: (n,) for n in [10, 20, 40, 80]})).alt
    assert "Growth in loop turns looks polynomial" in alt


def test_only_the_wrong_answer_to_a_known_exercise_disagrees():
    def too_many(amount, coins):
        return amount

    functions = {"wrong": too_many, "also wrong": too_many, "right": fast_change}
    wrong = "disagrees: 6, but right gives 2"
    assert list(race(functions, {6: (6, US)})["status"]) == [wrong, wrong, "ok"]


def test_the_verbs_load_no_table_or_chart_library():
    code = "import sys; from wordgames import check, trace, race, plot_race; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pandas", "matplotlib", "tqdm", "ipywidgets"} & set(loaded)


def test_linear_calls_do_not_hide_loops_or_time_that_grow_faster():
    def halves(items):
        middle = len(items) // 2
        return [n + 1 for n in halves(items[:middle]) + halves(items[middle:])] if middle else items

    frame = race({"f": halves}, {n: ([0] * n,) for n in [16, 32, 64, 128, 256]})
    assert "calls looks linear" in plot_race(frame).alt
    assert "Its loop turns grow faster: about 2.2 times." in plot_race(frame).alt
    frame.attrs.clear()
    squared = frame.assign(seconds=frame["size"] ** 2 / 1e6)
    assert "Its time grows faster: about 4 times." in plot_race(squared).alt
