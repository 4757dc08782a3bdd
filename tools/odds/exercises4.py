"""Ten made-up first-year exercises on lists, tuples, strings and loops."""

from wordgames import define_exercise

PEOPLE = ["Amir", "Bea", "Carl", "Dina", "Ed", "Flo", "Gita", "Hugo", "Isla", "Jon", "Kim", "Luz"]
FRUITS = ["apple", "fig", "kiwi", "lemon", "pear"]
THINGS = ["a", "to", "cup", "ink", "door", "lamp", "chair", "spoon", "window", "blanket"]


def last_bus(times, deadline):
    """The latest of the sorted times that is not after the deadline, or None if there is none."""
    best = None
    for time in times:
        if time > deadline:
            break
        best = time
    return best


define_exercise(
    last_bus,
    generate=lambda random, size: (
        sorted(random.randint(1, 20) for _ in range(size)),
        random.randint(0, 22),
    ),
    cases=[([5, 10, 15], 12), ([5, 10, 15], 10), ([5, 10], 3), ([5, 10], 20), ([], 7)],
)


def long_words(words, least):
    """A new list of the words that have `least` letters or more, in the order given."""
    kept = []
    for word in words:
        if len(word) >= least:
            kept.append(word)
    return kept


define_exercise(
    long_words,
    generate=lambda random, size: (
        [random.choice(THINGS) for _ in range(size)],
        random.randint(1, 6),
    ),
    cases=[(["cup", "window", "door"], 4), (["a", "to", "lamp"], 3), (["ink"], 5), ([], 2)],
)


def in_both(first, second):
    """A new list of the items that are in both lists, once each, in the order of the first."""
    shared = []
    for item in first:
        if item in second and item not in shared:
            shared.append(item)
    return shared


define_exercise(
    in_both,
    generate=lambda random, size: (
        [random.randint(1, 7) for _ in range(size)],
        [random.randint(1, 7) for _ in range(random.randint(0, size + 1))],
    ),
    cases=[([4, 1, 4, 2], [2, 4, 9]), ([1, 2], [3]), ([5, 5, 5], [5, 5]), ([], [1]), ([1], [])],
)


def oldest_first(people):
    """A new list of the (name, age) records, oldest first. Ages differ. Do not use sort/sorted."""
    waiting = list(people)
    ordered = []
    while waiting:
        oldest = waiting[0]
        for person in waiting:
            if person[1] > oldest[1]:
                oldest = person
        waiting.remove(oldest)
        ordered.append(oldest)
    return ordered


define_exercise(
    oldest_first,
    generate=lambda random, size: (
        [(random.choice(PEOPLE), age) for age in random.sample(range(1, 60 + size), size)],
    ),
    cases=[
        ([("Bea", 19), ("Amir", 42), ("Carl", 30)],),
        ([("Ed", 5), ("Luz", 8), ("Flo", 21), ("Dina", 34)],),
        ([("Kim", 18)],),
        ([],),
    ],
)


def fastest_laps(laps, count):
    """A new list of the `count` smallest lap times, smallest first (all, if there are fewer)."""
    ordered = sorted(laps)
    return ordered[:count]


define_exercise(
    fastest_laps,
    generate=lambda random, size: (
        [random.randint(55, 70) for _ in range(size)],
        random.randint(0, size + 1),
    ),
    cases=[([63, 58, 70, 61], 2), ([60, 57, 57, 66], 3), ([62, 59], 5), ([64], 0), ([], 2)],
)


def count_rises(prices):
    """How many of the prices are higher than the price just before them."""
    rises = 0
    for index in range(1, len(prices)):
        if prices[index] > prices[index - 1]:
            rises += 1
    return rises


define_exercise(
    count_rises,
    generate=lambda random, size: ([random.randint(1, 9) for _ in range(size)],),
    cases=[([3, 5, 4, 6, 8],), ([9, 6, 2],), ([4, 4, 5],), ([7],), ([],)],
)


def mask_word(word, guesses):
    """The word with "-" in place of each letter that is not in the list of guesses."""
    shown = ""
    for letter in word:
        if letter in guesses:
            shown += letter
        else:
            shown += "-"
    return shown


define_exercise(
    mask_word,
    generate=lambda random, size: (
        "".join(random.choice("abelnst") for _ in range(size)),
        random.sample("abelnst", random.randint(0, 5)),
    ),
    cases=[("banana", ["a", "t"]), ("sea", ["e", "a", "s"]), ("net", []), ("", ["a"])],
)


def basket_totals(sales):
    """A dictionary from each fruit in the (fruit, amount) records to its total amount."""
    totals = {}
    for fruit, amount in sales:
        if fruit not in totals:
            totals[fruit] = 0
        totals[fruit] += amount
    return totals


define_exercise(
    basket_totals,
    generate=lambda random, size: (
        [(random.choice(FRUITS), random.randint(1, 9)) for _ in range(size)],
    ),
    cases=[
        ([("fig", 2), ("pear", 5), ("fig", 4)],),
        ([("kiwi", 3), ("kiwi", 3), ("kiwi", 1)],),
        ([("apple", 7)],),
        ([],),
    ],
)


def digit_sum(number):
    """The sum of the digits of a whole number that is 0 or more. Use recursion."""
    if number < 10:
        return number
    return number % 10 + digit_sum(number // 10)


define_exercise(
    digit_sum,
    generate=lambda random, size: (random.randint(0, 10 ** min(size, 9)),),
    cases=[(472,), (10,), (9,), (1005,), (0,)],
)


def longest_streak(results):
    """The length of the longest run of "W" in a tuple of "W", "D" and "L" results (0 if none)."""
    best = 0
    current = 0
    for result in results:
        if result == "W":
            current += 1
            if current > best:
                best = current
        else:
            current = 0
    return best


define_exercise(
    longest_streak,
    generate=lambda random, size: (tuple(random.choice("WWWDL") for _ in range(size)),),
    cases=[
        (("W", "W", "L", "W"),),
        (("W", "D", "W", "W", "W"),),
        (("L", "D"),),
        (("W",),),
        ((),),
    ],
)
