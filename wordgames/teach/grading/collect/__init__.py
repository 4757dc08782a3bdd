"""Step one: find each student's work in a download."""
