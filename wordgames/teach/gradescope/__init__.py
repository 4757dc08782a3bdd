"""An autograder for Gradescope: `archive` writes the zip, and `autograder` runs inside it."""
