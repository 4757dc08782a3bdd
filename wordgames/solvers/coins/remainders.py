"""Change for huge amounts, in a time that depends on the coins and not on the amount.

A huge amount is paid almost wholly in the largest coin. The smaller coins only have to leave a
multiple of it, so what matters about their total is its remainder on division by the largest coin.

Say that a coin *wastes* what it falls short of the largest. Then for any handful

    count * largest = amount + waste

so the fewest coins are those that waste least. That is a shortest path: the places are the
remainders, each smaller coin is a step, and its waste is the length of the step.
"""

import math
from collections import Counter
from heapq import heappop, heappush


def best_by_remainders(amount: int, coins: list[int]) -> Counter[int] | None:
    """How many of each coin the best handful holds, or None. `coins` is largest first.

    >>> best_by_remainders(1_000_006, [4, 3, 1])
    Counter({4: 250000, 3: 2})
    """
    largest, *smaller = coins
    waste_of = least_waste(amount, largest, smaller)
    total = next(reversed(waste_of))
    if (amount - total) % largest:
        return None
    tally = Counter({largest: (amount - total) // largest})
    for coin in smaller:
        while waste_of.get(total - coin) == waste_of[total] - (largest - coin):
            tally[coin] += 1
            total -= coin
    return tally


def least_waste(amount: int, largest: int, smaller: list[int]) -> dict[int, int]:
    """Dijkstra's search: totals of smaller coins with their waste, least waste first.

    It stops at the first total that has the amount's remainder.
    """
    waste_of: dict[int, int] = {}
    # A remainder is worth a second visit, at more waste, only with a lower total: the first
    # visit's total may overshoot the amount further on.
    total_to_beat = [amount + 1] * largest
    # The best offer so far for each remainder, which keeps hopeless ones out of the queue.
    offered_waste = [math.inf] * largest
    offered_total = [amount + 1] * largest
    queue = [(0, 0)]
    while queue:
        waste, total = heappop(queue)
        if total >= total_to_beat[total % largest]:
            continue
        total_to_beat[total % largest] = total
        waste_of[total] = waste
        if (amount - total) % largest == 0:
            break
        for coin in smaller:
            new_waste, new_total = waste + largest - coin, total + coin
            remainder = new_total % largest
            if new_waste < offered_waste[remainder] and new_total <= amount:
                offered_waste[remainder], offered_total[remainder] = new_waste, new_total
                heappush(queue, (new_waste, new_total))
            elif new_total < offered_total[remainder] and new_total < total_to_beat[remainder]:
                heappush(queue, (new_waste, new_total))
    return waste_of
