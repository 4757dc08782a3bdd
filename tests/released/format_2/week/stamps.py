from rates import FIRST_OUNCE, FURTHER_OUNCE

from wordgames import Mistake, define_exercise


def postage(ounces):
    """The cents that a letter costs: one rate for its first ounce, and another for the rest."""
    return FIRST_OUNCE + FURTHER_OUNCE * (ounces - 1)


def cheapest(prices):
    """The place of a lowest price."""
    return prices.index(min(prices))


def first_ounce_twice(ounces):
    return FIRST_OUNCE + FURTHER_OUNCE * ounces


define_exercise(
    postage,
    generate=lambda random, size: (random.randint(1, 10 * size**2),),
    cases=[(1,)],
    valid=lambda ounces: ounces >= 1,
    hints=["What does one ounce cost?", "How many ounces come after the first?"],
    mistakes=[Mistake("first-ounce-twice", "Is the first ounce paid twice?", first_ounce_twice)],
)
define_exercise(
    cheapest,
    generate=lambda random, size: (random.choices(range(1, 20), k=size),),
    accept=lambda args, got, expected: args[0][got] == args[0][expected],
)
