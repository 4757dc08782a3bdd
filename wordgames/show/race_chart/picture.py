"""Draw a race without matplotlib: for the widget, and for a Python that lacks it."""

from wordgames.measure.speed.timing import Row
from wordgames.show.drawing.line_chart import chart_key, line_chart
from wordgames.show.drawing.svg import WIDTH, Picture, column, row
from wordgames.show.race_chart.verdicts import by_function, describe


def race_picture(rows: list[Row], log: bool, size: str, caption: str = "") -> Picture:
    runners = by_function(rows).values()
    seconds = [[(one.size, one.seconds) for one in own] for own in runners]
    calls = [[(one.size, one.calls) for one in own] for own in runners]
    charts = [
        line_chart(seconds, size, "Seconds", log, WIDTH / 2),
        line_chart(calls, size, "Calls", log, WIDTH / 2),
    ]
    opening, *verdicts = describe(rows, log, size)
    shape = column([row(charts, gap=0), chart_key(verdicts)], gap=10)
    return Picture(shape, "\n".join([opening, *verdicts]), caption)
