"""A race, as a chart and in words."""
