"""Read a course's folder, and load its exercises a lesson at a time."""
