"""Step three: add the results up, and write them."""
