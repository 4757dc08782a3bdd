"""Run a function under a budget, record its calls, and time it."""
