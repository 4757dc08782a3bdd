"""Start a course, test it, and build its editions and pages."""
