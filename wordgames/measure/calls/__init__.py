"""Record the calls of one run as a tree of plain data."""
