"""Step two: run a submission in a process of its own, and check its answers."""
