"""The table of `fewest_table`, filled a whole stretch at a time by numpy."""

from typing import cast

import numpy as np


def fewest_array(amount: int, coins: list[int]) -> list[float]:
    """The fewest coins for every amount up to `amount`.

    >>> [int(count) for count in fewest_array(6, [4, 3, 1])]
    [0, 1, 2, 1, 1, 2, 2]
    """
    # float32 has an `inf`, and is exact up to 16 million, which is past the largest table.
    table = np.full(amount + 1, np.inf, dtype=np.float32)
    table[0] = 0
    for coin in coins:
        if coin >= 1_000:
            # A stretch one coin long depends only on the stretch before it.
            for start in range(coin, amount + 1, coin):
                stretch = table[start : start + coin]
                np.minimum(stretch, table[start - coin :][: len(stretch)] + 1, out=stretch)
        else:
            # Short stretches would be too many. Offer bundles of 1, 2, 4, ... copies of the coin
            # once each instead: every number of copies is a sum of those.
            copies = 1
            while (bundle := copies * coin) <= amount:
                np.minimum(table[bundle:], table[:-bundle] + copies, out=table[bundle:])
                copies *= 2
    return cast("list[float]", table)  # it reads like one
