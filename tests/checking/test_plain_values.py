"""The quick way to copy a small value gives just what the general way does."""

import pytest

from wordgames.checking.plain_values import Plain, plain, reduced

ROW = [1, 2]
LOOP = [1]
LOOP.append(LOOP)


@pytest.mark.parametrize(
    "value",
    [[2, [5, 1]], (1.5, ("a", [None])), [ROW, ROW], LOOP, [{1: [2]}], [[0]] * 99, ROW * 999],
)
def test_a_copy_is_a_tree_that_shares_no_list(value):
    for copy in plain(value), reduced(value, None):
        assert repr(copy) == repr(Plain().copy(value))
        lists = [one for one in (value, *value) if type(one) is list]
        copies = [one for one in (copy, *copy) if type(one) is list]
        assert len({*map(id, copies)} - {*map(id, lists)}) == len(copies)
