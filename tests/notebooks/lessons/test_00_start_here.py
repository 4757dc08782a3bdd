import wordgames
from wordgames import check

US = [1, 5, 10, 25, 50]
TRUTH = {
    "first-prediction": "min([25, 10, 50])",
}


def test_the_puzzle_and_the_planned_mistake():
    assert wordgames.give_change(48, US).coins == [25, 10, 10, 1, 1, 1]
    assert check(lambda nickels, dimes: nickels + dimes, "coin_value").mistake == "counts-coins"
