"""A run of loops: the line, and a table of the variables at each pass."""
