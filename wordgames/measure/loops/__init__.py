"""Record a run line by line, with its variables at each pass of a loop."""
