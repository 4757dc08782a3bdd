"""Time a function, count its calls, and say how its cost grows."""
