import re
import subprocess
import sys
from math import inf, nan
from xml.etree import ElementTree

import pytest

from wordgames import race, show
from wordgames.show.drawing.svg import WIDTH


@pytest.fixture
def no_matplotlib(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)


def drawn(chart):
    """Each tick's height by its number, and the first line's path."""
    root = ElementTree.fromstring(chart.picture().svg())
    ticks = {
        t.text: float(t.get("y")) - 4.55 for t in root.iterfind(".//{*}text[@text-anchor='end']")
    }
    return ticks, root.find(".//{*}path[@stroke-width='2']").get("d")


@pytest.mark.parametrize(("log", "ys"), [(False, [0, 20, 100]), (True, [1, 100, 10])])
def test_a_point_is_level_with_its_tick(no_matplotlib, log, ys):
    ticks, path = drawn(show.chart({"a": dict(enumerate(ys))}, log=log))
    heights = [float(y) for y in re.findall(r" ([\d.]+)", path)]
    assert heights == pytest.approx([ticks[str(y)] for y in ys])


def test_inf_and_none_leave_a_gap_and_points_are_sorted(monkeypatch):
    chart = show.chart({"a": [(5, 1), (1, 1), (2, inf), (3, 2), (4, 2), (6, None)]})
    (line,) = chart.figure().axes[0].lines
    assert list(line.get_ydata()) == pytest.approx([1, nan, 2, 2, 1, nan], nan_ok=True)
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert re.findall("[ML]", drawn(chart)[1]) == ["M", "M", "L", "L"]
    assert "a: 1 at 1, 2 at 3, 2 at 4 and 1 at 5." in chart.alt


ODD_LINES = [
    {},
    {0: 0},
    {7: 7},
    {1: -5, 2: 3},
    {0.1: 1e-12, 0.3: 2e-7},
    {n: 2**n for n in range(300)},
]


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize("line", ODD_LINES, ids=len)
@pytest.mark.filterwarnings("error")
def test_any_line_is_within_its_axes(line, log):
    figure = show.chart({"$^$ _": line}, x="$^$", y="$^$", log=log).figure()
    figure.canvas.draw()
    low, high = figure.axes[0].get_ylim()
    assert all(low <= y <= high for y in line.values() if y > 0 or not log)


def test_a_built_notebook_holds_nothing_of_a_chart_that_depends_on_matplotlibs_version():
    data, metadata = show.chart({"a": {1: 2}})._repr_mimebundle_()
    assert data.keys() == {"image/png", "text/plain"}
    assert metadata["image/png"]["alt"] == data["text/plain"]


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize("line", ODD_LINES, ids=len)
def test_any_line_fits_without_matplotlib(no_matplotlib, line, log):
    chart = show.chart({"<b>" * 60: line}, log=log).picture()
    assert chart.shape.width == WIDTH and "<b>" not in chart._repr_html_()
    assert "nan" not in chart.svg() and ElementTree.fromstring(chart.svg()) is not None


def test_rows_are_html_and_text():
    table = show.rows({"<b>": 0.123456, "none": None, "far": inf}, ["word", "share"])
    assert repr(table) == "word  share\n<b>   0.1235\nnone\nfar   inf"
    cells = ElementTree.fromstring(table._repr_html_()).iterfind(".//td")
    assert [cell.text for cell in cells] == ["<b>", "0.1235", "none", None, "far", "inf"]
    assert "<th" in show.rows([], ["word"])._repr_html_()


def test_rows_picks_from_a_race_and_pivots_as_pandas_does():
    def down(n):
        return n and down(n - 1)

    frame = race({"a": down, "b": lambda n: 0 // (n - 1)}, {1: (1,), 2: (2,)})
    assert show.rows(frame, ["size", "calls"]).rows == [[1, 2], [2, 3], [1, None], [2, 1]]
    how = {"index": "size", "columns": "function", "values": "calls"}
    assert show.rows(frame).pivot(**how).rows == show.rows(frame.pivot(**how).reset_index()).rows


@pytest.mark.parametrize(
    ("name", "arguments", "said"),
    [
        ("chart", [[1, 2]], "each with a label"),
        ("chart", [{"a": [1, 2]}], "has 1 where a point should be"),
        ("chart", [{"a": ...}], "where a point should be"),
        ("chart", [{"a": {1: 10**400}}], "at most 100 digits"),
        ("chart", [{"a": enumerate(range(10**12))}], "2,000 points at most"),
        ("rows", [[[1]]], "list of headings"),
        ("rows", [[[1, 2]], ["n"]], "one value under each"),
        ("rows", [zip(range(10**12)), ["n"]], "1,000 rows at most"),
    ],
)
def test_bad_arguments_get_a_sentence(name, arguments, said):
    with pytest.raises((TypeError, ValueError), match=said):
        getattr(show, name)(*arguments)


BARE = """
import sys
sys.modules.update(dict.fromkeys(["pandas", "matplotlib", "numpy", "tqdm", "PIL"]))
import ipywidgets
from wordgames import change, plot_race, race, show

def count(amount, coins):
    return amount and 1 + count(amount - 1, coins)

results = race({"mine": count, "kit": change}, {n: (n, [1]) for n in [10, 20, 30, 40]})
print(results["calls"], len(results))
print(results.pivot(index="size", columns="function", values=["seconds", "calls"]).columns)
for thing in [plot_race(results, log=True), show.race_widget({"mine": count}, [1], 50)]:
    print("mine: Growth in calls looks linear" in repr(thing))
print(show.together(ipywidgets.IntSlider(7, description="Amount")))
"""


@pytest.mark.slow
def test_a_race_and_its_charts_need_no_library_that_a_browser_may_lack():
    assert subprocess.check_output([sys.executable, "-c", BARE], text=True).splitlines() == [
        "[11, 21, 31, 41, 1, 1, 1, 1] 8",
        "['size', 'seconds: mine', 'seconds: kit', 'calls: mine', 'calls: kit']",
        "True",
        "True",
        "Amount 7",
    ]
