"""Grade a class: collect/ finds the work, execute/ runs it, and report/ sums it up."""
