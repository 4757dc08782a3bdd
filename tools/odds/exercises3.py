"""Ten made-up first-year exercises on lists, tuples, strings and loops."""

from wordgames import define_exercise

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lena"]
KINDS = ["cat", "dog", "fish", "rabbit"]
WORDS = ["red", "Fox", "data", "bus", "Open", "a", "light", "Year", "map", "north"]


def last_position(items, wanted):
    """The index of the last item equal to wanted, or -1 if there is none."""
    position = -1
    for index in range(len(items)):
        if items[index] == wanted:
            position = index
    return position


define_exercise(
    last_position,
    generate=lambda random, size: (
        [random.randint(0, 6) for _ in range(size)],
        random.randint(0, 6),
    ),
    cases=[([4, 7, 4, 2], 4), ([4, 7], 9), ([5, 1, 2], 5), ([1, 2, 3], 3), ([], 1)],
)


def drop_repeats(items):
    """A new list with only the first copy of each item, in the order given."""
    kept = []
    for item in items:
        if item not in kept:
            kept.append(item)
    return kept


define_exercise(
    drop_repeats,
    generate=lambda random, size: ([random.randint(1, 6) for _ in range(size)],),
    cases=[([3, 1, 3, 2, 1],), ([5, 5, 5, 5],), (["b", "a", "b"],), ([],)],
)


def order_by_mark(students):
    """A new list of the (name, mark) records, highest mark first. No two marks are equal."""
    return sorted(students, key=lambda student: student[1], reverse=True)


define_exercise(
    order_by_mark,
    generate=lambda random, size: (
        list(zip(random.sample(NAMES, size), random.sample(range(101), size), strict=True)),
    ),
    cases=[([("Ada", 61), ("Jo", 48), ("Ben", 90)],), ([("Eli", 0)],), ([],)],
)


def highest_few(numbers, k):
    """A new list of the k largest numbers, largest first, repeats kept. All, if fewer."""
    return sorted(numbers, reverse=True)[:k]


define_exercise(
    highest_few,
    generate=lambda random, size: (
        [random.randint(-5, 15) for _ in range(size)],
        random.randint(0, size + 1),
    ),
    cases=[([4, 9, 1, 7], 2), ([8, 3, 8, 5], 3), ([2, 6], 5), ([-3, -1], 1), ([1, 2], 0), ([], 2)],
)


def count_kind(pets, kind):
    """How many of the (name, kind, age) records are of this kind."""
    count = 0
    for pet in pets:
        if pet[1] == kind:
            count += 1
    return count


define_exercise(
    count_kind,
    generate=lambda random, size: (
        [
            (name, random.choice(KINDS), random.randint(1, 14))
            for name in random.sample(NAMES, size)
        ],
        random.choice(KINDS),
    ),
    cases=[
        ([("Gus", "cat", 3), ("Jo", "dog", 5), ("Ivo", "cat", 9)], "cat"),
        ([("Gus", "cat", 3)], "fish"),
        ([], "dog"),
    ],
)


def cheapest_name(products):
    """The name in the cheapest of one or more (name, price) records. In a tie, the first."""
    best = products[0]
    for product in products:
        if product[1] < best[1]:
            best = product
    return best[0]


define_exercise(
    cheapest_name,
    generate=lambda random, size: (
        [(name, random.randint(1, 12)) for name in random.sample(WORDS, size)],
    ),
    cases=[
        ([("jam", 4), ("tea", 2), ("bread", 3)],),
        ([("rice", 2), ("oats", 2)],),
        ([("sofa", 1500)],),
    ],
)


def remove_below(numbers, limit):
    """A new list without the numbers that are less than the limit, in the order given."""
    kept = []
    for number in numbers:
        if number >= limit:
            kept.append(number)
    return kept


define_exercise(
    remove_below,
    generate=lambda random, size: (
        [random.randint(-3, 12) for _ in range(size)],
        random.randint(0, 9),
    ),
    cases=[([7, 2, 1, 5, 9], 5), ([1, 1, 1], 4), ([6, 8], 0), ([], 3)],
)


def acronym(phrase):
    """The first letter of each word, in capitals, as one string. Single spaces part the words."""
    letters = ""
    for word in phrase.split():
        letters += word[0].upper()
    return letters


define_exercise(
    acronym,
    generate=lambda random, size: (" ".join(random.choice(WORDS) for _ in range(size)),),
    cases=[("as soon as possible",), ("Open day",), ("x",), ("",)],
)


def running_totals(amounts):
    """A new list in which each entry is the sum of the amounts up to and including that place."""
    totals = []
    total = 0
    for amount in amounts:
        total += amount
        totals.append(total)
    return totals


define_exercise(
    running_totals,
    generate=lambda random, size: ([random.randint(-4, 9) for _ in range(size)],),
    cases=[([3, 1, 4],), ([2, 2, 2],), ([5, -5],), ([7],), ([],)],
)


def most_frequent(items):
    """The item that occurs most often, of one or more. In a tie, the one that appears first."""
    best = items[0]
    for item in items:
        if items.count(item) > items.count(best):
            best = item
    return best


define_exercise(
    most_frequent,
    generate=lambda random, size: ([random.choice(KINDS) for _ in range(size)],),
    cases=[
        (["dog", "cat", "cat", "fish"],),
        (["fish", "cat", "cat", "fish"],),
        ([4, 9, 9, 2],),
        (["cat"],),
    ],
)
