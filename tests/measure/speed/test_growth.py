import functools

import pytest

from wordgames.measure.speed.growth import fit_growth


@functools.cache
def change_calls(amount, coins):
    if amount == 0 or not coins:
        return 1
    use = change_calls(amount - coins[0], coins) if coins[0] <= amount else 0
    return 1 + use + change_calls(amount, coins[1:])


@pytest.mark.parametrize("coins", [(1, 5, 10, 25, 50), (1, 3, 4), tuple(range(1, 13))])
@pytest.mark.parametrize("largest", [30, 60, 100, 150, 300])
@pytest.mark.parametrize("count", [4, 6, 10])
def test_change_with_fixed_coins_is_polynomial(coins, largest, count):
    sizes = [largest * part // count for part in range(1, count + 1)]
    assert fit_growth(sizes, [change_calls(n, coins) for n in sizes]).kind == "polynomial"


@pytest.mark.parametrize(
    ("sizes", "cost", "kind"),
    [
        (range(2, 17, 2), lambda n: 2 ** (n + 1) - 1, "exponential"),
        (range(20, 101, 20), lambda n: 10 * n - 84, "linear"),
        (range(20, 101, 20), lambda n: 7, "flat"),
        ([4, 8, 12], lambda n: 2**n, "unknown"),
        (range(100, 110), lambda n: n**5, "unknown"),
        (range(1, 9), lambda n: n * (1 + 9 * (n % 2)), "unknown"),
    ],
)
def test_other_shapes(sizes, cost, kind):
    assert fit_growth(sizes, [cost(n) for n in sizes]).kind == kind


def test_a_projection_follows_the_fit():
    sizes = [2, 4, 8, 12]
    assert fit_growth(sizes, [2**n for n in sizes]).factor(12, 22) == pytest.approx(1024)
    assert fit_growth(sizes, [n**3 for n in sizes]).factor(12, 24) == pytest.approx(8)
