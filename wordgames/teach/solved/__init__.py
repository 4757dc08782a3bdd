"""Homework that a teacher has solved, in a plain .py file.

`reading` tells its exercises from its tests, `given` says what students may have of the rest, and
`loading` runs it and its tests to make the exercises, with `as_pytest` in place of pytest.
"""
