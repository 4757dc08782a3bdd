"""A file for each LESSON: what it SETs, what it has WALKED_THROUGH, and its PREDICTIONS.

The answers are in here. You will learn more by taking a hint.
"""
