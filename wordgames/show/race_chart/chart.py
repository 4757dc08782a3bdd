"""A race as a chart: seconds and calls side by side, and their growth in words."""

from wordgames.measure.speed.timing import Row
from wordgames.show.charts.chart import Chart
from wordgames.show.charts.plots import Plot
from wordgames.show.race_chart.verdicts import by_function, describe


def race_chart(rows: list[Row], log: bool, size: str) -> Chart:
    runners = by_function(rows).values()
    seconds = [[(one.size, one.seconds) for one in own] for own in runners]
    calls = [[(one.size, one.calls) for one in own] for own in runners]
    plots = [Plot(seconds, size, "Seconds", log), Plot(calls, size, "Calls", log)]
    opening, *verdicts = describe(rows, log, size)
    return Chart(plots, verdicts, "\n".join([opening, *verdicts]))
