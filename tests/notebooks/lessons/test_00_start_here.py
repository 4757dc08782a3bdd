import wordgames
from wordgames import check

US = [1, 5, 10, 25, 50]
TRUTH = {
    "first-prediction": "min([25, 10, 50])",
}


def test_the_puzzle_and_the_planned_mistake():
    assert wordgames.give_change(48, US).coins == [25, 10, 10, 1, 1, 1]
    assert check(lambda nickels, dimes: nickels + dimes, "coin_value").mistake == "counts-coins"


def test_the_amounts_that_take_the_most_coins():
    counts = {amount: wordgames.change(amount, US) for amount in range(100)}
    assert {amount: n for amount, n in counts.items() if n >= 8} == {94: 8, 99: 8}
