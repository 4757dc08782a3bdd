"""Making change: the fewest coins, the number of ways, and where greedy fails."""
