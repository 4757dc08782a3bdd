"""Each student across the weeks, from the results folders that `grade` wrote."""
