from wordgames.authoring import Exercise, Mistake, Prediction

EXERCISES = [
    Exercise(
        id="coin_value",
        generate=lambda random, size: (random.randint(0, size), random.randint(0, size)),
        valid=lambda nickels, dimes: nickels >= 0 and dimes >= 0,
        mistakes=[
            Mistake(
                "counts-coins",
                "That is how many coins there are, not what they are worth. "
                "How many cents does each nickel add?",
                lambda nickels, dimes: nickels + dimes,
            ),
            Mistake(
                "swapped-coins",
                "Your nickels are worth more than your dimes. Which of them is the 5 cent coin?",
                lambda nickels, dimes: 10 * nickels + 5 * dimes,
            ),
        ],
        hints=[
            "What are three nickels worth? How did you work that out?",
            "Python multiplies with *. Find the worth of the nickels, and the worth of the dimes.",
            "Return one sum: 5 times the nickels, plus 10 times the dimes.",
        ],
    )
]

PREDICTIONS = [
    Prediction(
        "first-prediction",
        "min gives the smallest item of the list, wherever it stands.",
        [
            (25, "25 comes first, but min looks at all the items."),
            (50, "That is the largest, which max would give."),
            (1, "That is the place of the smallest item. min gives the item itself."),
        ],
    )
]
