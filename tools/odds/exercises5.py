"""Ten made-up first-year exercises on lists, tuples, strings and loops."""

from wordgames import define_exercise

TITLES = ["Ash", "Bells", "Coast", "Dusk", "Echo", "Fern", "Gale", "Hill", "Ice", "Jade"]
PLAYERS = ["Amy", "Bo", "Cal", "Dina", "Ed", "Flo", "Gil", "Hal", "Isa", "Jun"]
WORDS = ["a", "I", "to", "on", "sun", "cup", "tree", "milk", "apple", "chair"]


def locker_index(lockers, number):
    """The index of number in lockers (ascending, with no repeats), or -1 if it is not there."""
    low = 0
    high = len(lockers) - 1
    while low <= high:
        middle = (low + high) // 2
        if lockers[middle] == number:
            return middle
        if lockers[middle] < number:
            low = middle + 1
        else:
            high = middle - 1
    return -1


define_exercise(
    locker_index,
    generate=lambda random, size: (
        sorted(random.sample(range(1, 2 * size + 3), size)),
        random.randint(0, 2 * size + 3),
    ),
    cases=[([2, 5, 8, 11], 8), ([2, 5, 8], 2), ([2, 5, 8], 8), ([2, 5], 3), ([4], 9), ([], 1)],
)


def ages_between(ages, youngest, oldest):
    """A new list of the ages from youngest to oldest, both included, in the order given."""
    kept = []
    for age in ages:
        if youngest <= age <= oldest:
            kept.append(age)
    return kept


define_exercise(
    ages_between,
    generate=lambda random, size: (
        [random.randint(5, 25) for _ in range(size)],
        random.randint(8, 14),
        random.randint(14, 20),
    ),
    cases=[([15, 9, 30, 12], 10, 18), ([18, 10, 10], 10, 18), ([3, 4, 40], 5, 9), ([], 1, 5)],
)


def squash_runs(items):
    """A new list in which each run of equal neighbours is cut down to one item."""
    squashed = []
    for item in items:
        if not squashed or squashed[-1] != item:
            squashed.append(item)
    return squashed


define_exercise(
    squash_runs,
    generate=lambda random, size: ([random.randint(0, 3) for _ in range(size)],),
    cases=[([1, 1, 2, 2, 2, 1],), ([7, 7, 7, 7],), (["a", "b", "b"],), ([0],), ([],)],
)


def shelve_by_year(books):
    """A new list of the (title, year) records, earliest first, made without sort or sorted.

    No two years are equal.
    """
    shelf = []
    for book in books:
        place = 0
        while place < len(shelf) and shelf[place][1] < book[1]:
            place += 1
        shelf.insert(place, book)
    return shelf


define_exercise(
    shelve_by_year,
    generate=lambda random, size: (
        [(random.choice(TITLES), year) for year in random.sample(range(1900, 2000 + size), size)],
    ),
    cases=[
        ([("Ash", 1990), ("Dusk", 1950), ("Coast", 1972)],),
        ([("Bells", 2001), ("Echo", 1999), ("Fern", 1980), ("Gale", 1921)],),
        ([("Ice", 1960)],),
        ([],),
    ],
)


def podium_names(results, places):
    """The names from the best `places` (name, points) records, most points first.

    With fewer records than places, all the names. No two records have equal points.
    """
    ranked = sorted(results, key=lambda result: result[1], reverse=True)
    return [name for name, points in ranked[:places]]


define_exercise(
    podium_names,
    generate=lambda random, size: (
        [(random.choice(PLAYERS), points) for points in random.sample(range(size + 30), size)],
        random.randint(1, 4),
    ),
    cases=[
        ([("Amy", 12), ("Bo", 30), ("Cal", 7), ("Dina", 21)], 3),
        ([("Ed", 9), ("Flo", 4)], 1),
        ([("Gil", 0), ("Hal", 5)], 3),
        ([], 2),
    ],
)


def count_above_mean(numbers):
    """How many of the numbers are greater than their mean; 0 for an empty list."""
    if not numbers:
        return 0
    mean = sum(numbers) / len(numbers)
    count = 0
    for number in numbers:
        if number > mean:
            count += 1
    return count


define_exercise(
    count_above_mean,
    generate=lambda random, size: ([random.randint(0, 12) for _ in range(size)],),
    cases=[([1, 2, 3],), ([9, 1, 8, 7],), ([4, 4, 4],), ([5],), ([],)],
)


def shift_letters(text, step):
    """The text (letters a to z and spaces) with each letter moved on by step, from 0 to 25.

    After z comes a. Spaces stay as they are.
    """
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    coded = ""
    for character in text:
        if character == " ":
            coded += character
        else:
            coded += alphabet[(alphabet.index(character) + step) % 26]
    return coded


define_exercise(
    shift_letters,
    generate=lambda random, size: (
        "".join(random.choice("abcehmtxyz  ") for _ in range(size)),
        random.randint(0, 25),
    ),
    cases=[("abc", 1), ("lazy cat", 3), ("zoo", 25), ("hi", 0), ("", 4)],
)


def group_by_length(words):
    """A dictionary from each length to the list of words of that length, in the order given."""
    groups = {}
    for word in words:
        if len(word) not in groups:
            groups[len(word)] = []
        groups[len(word)].append(word)
    return groups


define_exercise(
    group_by_length,
    generate=lambda random, size: ([random.choice(WORDS) for _ in range(size)],),
    cases=[(["sun", "to", "cup"],), (["on", "on"],), (["apple"],), ([],)],
)


def nested_total(items):
    """The sum of all the whole numbers in a list that may hold other lists, to any depth."""
    total = 0
    for item in items:
        if isinstance(item, list):
            total += nested_total(item)
        else:
            total += item
    return total


define_exercise(
    nested_total,
    generate=lambda random, size: (
        [
            random.choice([n, n, n, [n], [n, 2], [1, [n, 3]], []])
            for n in random.choices(range(10), k=size)
        ],
    ),
    cases=[([1, 2, 3],), ([1, [2, 3], 4],), ([[[5], 1], 2],), ([[], 6],), ([],)],
)


def merge_times(first, second):
    """One new ascending list of all the times in two ascending lists, without sort or sorted."""
    merged = []
    i = 0
    j = 0
    while i < len(first) and j < len(second):
        if first[i] <= second[j]:
            merged.append(first[i])
            i += 1
        else:
            merged.append(second[j])
            j += 1
    return merged + first[i:] + second[j:]


define_exercise(
    merge_times,
    generate=lambda random, size: (
        sorted(random.randint(0, 23) for _ in range(random.randint(0, size))),
        sorted(random.randint(0, 23) for _ in range(random.randint(0, size))),
    ),
    cases=[([1, 4, 9], [2, 3, 12]), ([5, 7], [5]), ([8, 9], [1, 2]), ([], [3]), ([], [])],
)
