"""A recorded run, as a drawing and in words."""
