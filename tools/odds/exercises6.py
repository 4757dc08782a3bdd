"""Ten made-up first-year exercises on lists, tuples, strings and loops."""

from wordgames import define_exercise

PEOPLE = ["Amy", "Bo", "Cal", "Dina", "Ed", "Finn", "Gia", "Hugo"]
GOODS = ["tea", "jam", "rice", "milk", "oats", "soap", "eggs", "bread"]
DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
WORDS = ["the", "a", "of", "cat", "river", "sum", "total", "max"]


def next_size_up(sizes, needed):
    """The first of the ascending sizes that is at least needed, or -1 if there is none."""
    for size in sizes:
        if size >= needed:
            return size
    return -1


define_exercise(
    next_size_up,
    generate=lambda random, size: (
        sorted(random.sample(range(1, 3 * size + 5), size)),
        random.randint(1, 3 * size + 5),
    ),
    cases=[([4, 8, 12], 9), ([4, 8, 12], 8), ([4, 8, 12], 1), ([4, 8], 20), ([], 3)],
)


def without_banned(words, banned):
    """A new list of the words that are not in the list banned, in the order given."""
    allowed = []
    for word in words:
        if word not in banned:
            allowed.append(word)
    return allowed


define_exercise(
    without_banned,
    generate=lambda random, size: (
        [random.choice(WORDS) for _ in range(size)],
        random.sample(WORDS, random.randint(0, 4)),
    ),
    cases=[
        (["the", "cat", "of", "the", "river"], ["the", "of"]),
        (["a", "a", "sum"], ["a"]),
        (["cat", "cat"], []),
        ([], ["a"]),
    ],
)


def signed_twice(names):
    """A new list of the names that occur more than once, each once, by first appearance."""
    repeated = []
    for name in names:
        if names.count(name) > 1 and name not in repeated:
            repeated.append(name)
    return repeated


define_exercise(
    signed_twice,
    generate=lambda random, size: ([random.choice(PEOPLE[:5]) for _ in range(size)],),
    cases=[(["Amy", "Bo", "Cal", "Bo", "Amy"],), (["Ed", "Ed", "Ed"],), (["Amy", "Bo"],), ([],)],
)


def price_list(products):
    """A new list of the (name, price) records, cheapest first. No two prices are equal.

    Do not use sort or sorted.
    """
    remaining = list(products)
    ordered = []
    while remaining:
        cheapest = remaining[0]
        for product in remaining:
            if product[1] < cheapest[1]:
                cheapest = product
        remaining.remove(cheapest)
        ordered.append(cheapest)
    return ordered


define_exercise(
    price_list,
    generate=lambda random, size: (
        [(random.choice(GOODS), price) for price in random.sample(range(1, 10 * size + 20), size)],
    ),
    cases=[
        ([("jam", 30), ("tea", 12), ("rice", 25)],),
        ([("eggs", 40), ("milk", 30), ("oats", 20), ("soap", 10)],),
        ([("tea", 5)],),
        ([],),
    ],
)


def wettest_days(records, n):
    """The days of the n wettest (day, rainfall) records, wettest first, or all if there are fewer.

    No two rainfalls are equal.
    """
    ranked = sorted(records, key=lambda record: record[1], reverse=True)
    days = []
    for record in ranked[:n]:
        days.append(record[0])
    return days


define_exercise(
    wettest_days,
    generate=lambda random, size: (
        [(random.choice(DAYS), rain) for rain in random.sample(range(5 * size + 10), size)],
        random.randint(0, 4),
    ),
    cases=[
        ([("Mon", 9), ("Tue", 2), ("Wed", 5), ("Fri", 14)], 2),
        ([("Sat", 0), ("Sun", 3)], 3),
        ([("Mon", 4)], 0),
        ([], 2),
    ],
)


def home_wins(matches):
    """How many of the (home goals, away goals) results were won by the home team."""
    wins = 0
    for home, away in matches:
        if home > away:
            wins += 1
    return wins


define_exercise(
    home_wins,
    generate=lambda random, size: (
        [(random.randint(0, 4), random.randint(0, 4)) for _ in range(size)],
    ),
    cases=[([(2, 1), (0, 0), (1, 3), (4, 2)],), ([(0, 1), (3, 0)],), ([(1, 1)],), ([],)],
)


def camel_case(name):
    """The lower-case name without its underscores, and with the letter after each one a capital.

    Every underscore stands between two letters: "max_row_sum" gives "maxRowSum".
    """
    parts = name.split("_")
    result = parts[0]
    for part in parts[1:]:
        result += part.capitalize()
    return result


define_exercise(
    camel_case,
    generate=lambda random, size: ("_".join(random.choice(WORDS) for _ in range(size)),),
    cases=[("max_row_sum",), ("total",), ("a_b",), ("sum_of_sum",), ("",)],
)


def hours_worked(shifts):
    """A dictionary from each name in the (name, hours) records to that person's total hours."""
    totals = {}
    for name, hours in shifts:
        if name in totals:
            totals[name] += hours
        else:
            totals[name] = hours
    return totals


define_exercise(
    hours_worked,
    generate=lambda random, size: (
        [(random.choice(PEOPLE[:4]), random.randint(1, 9)) for _ in range(size)],
    ),
    cases=[([("Amy", 4), ("Bo", 6), ("Amy", 3)],), ([("Ed", 2), ("Ed", 2)],), ([],)],
)


def strip_letter(text, letter):
    """The text with every copy of letter taken out. Use recursion."""
    if text == "":
        return ""
    rest = strip_letter(text[1:], letter)
    if text[0] == letter:
        return rest
    return text[0] + rest


define_exercise(
    strip_letter,
    generate=lambda random, size: (
        "".join(random.choice("abnst") for _ in range(size)),
        random.choice("abnst"),
    ),
    cases=[("banana", "a"), ("sass", "s"), ("tab", "n"), ("a", "a"), ("", "b")],
)


def gaps_between(times):
    """A new list of the differences between each of the ascending times and the one after it."""
    gaps = []
    for index in range(1, len(times)):
        gaps.append(times[index] - times[index - 1])
    return gaps


define_exercise(
    gaps_between,
    generate=lambda random, size: (sorted(random.randint(0, 40) for _ in range(size)),),
    cases=[([5, 12, 20, 21],), ([3, 3, 9],), ([0, 10],), ([7],), ([],)],
)
