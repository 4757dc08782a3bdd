"""The sections of tools/benchmark.py. Each has `run()`, which yields rows."""
