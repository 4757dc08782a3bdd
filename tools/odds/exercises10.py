"""Ten made-up first-year homework exercises on lists, tuples, strings and loops."""

from wordgames import define_exercise

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Farah", "Gus", "Hana", "Ivo", "Jun", "Kofi", "Lena"]
STOPS = ["Abbey", "Bridge", "Castle", "Dock", "Farm", "Green", "Library", "Market", "Park", "Zoo"]
BIRDS = ["robin", "wren", "crow"]
WORDS = ["tea", "tree", "rain", "note", "stone", "sea", "lemon", "train", "moon", "apple", "sky"]
TILES = ["aert", "aeinrt", "aenost", "elmno", "aelps", "aeiklmnoprsty"]


def shared_months(pupils):
    """Return the months in which two or more pupils were born, each once, smallest first.

    Each pupil is a (name, month) tuple, and a month is a number from 1 to 12.
    """
    months = [month for name, month in pupils]
    shared = []
    for month in months:
        if months.count(month) > 1 and month not in shared:
            shared.append(month)
    return sorted(shared)


define_exercise(
    shared_months,
    generate=lambda random, size: (
        [(name, random.choice([1, 3, 4, 7, 9, 12])) for name in random.sample(NAMES, size)],
    ),
    cases=[
        ([("Ada", 9), ("Ben", 3), ("Cleo", 9), ("Dev", 5), ("Eli", 3)],),
        ([("Ada", 12), ("Ben", 12), ("Cleo", 12)],),
        ([("Ada", 1), ("Ben", 2)],),
        ([],),
    ],
)


def latest_scores(attempts):
    """Return a list of each pupil's last attempt only, in the order in which those were made.

    Each attempt is a (name, score) tuple, and the list runs from earliest to latest.
    """
    seen = []
    kept = []
    for name, score in reversed(attempts):
        if name not in seen:
            seen.append(name)
            kept.append((name, score))
    return kept[::-1]


define_exercise(
    latest_scores,
    generate=lambda random, size: (
        [(random.choice(NAMES[:4]), random.randint(0, 10)) for _ in range(size)],
    ),
    cases=[
        ([("Ada", 4), ("Ben", 7), ("Ada", 9), ("Cleo", 5)],),
        ([("Dev", 8), ("Dev", 8), ("Dev", 3)],),
        ([("Ben", 6)],),
        ([],),
    ],
)


def busiest_stops(stops, n):
    """Return the names of the n busiest tram stops, busiest first, or all if there are fewer.

    Each stop is a (name, got_on, got_off) tuple, and is as busy as its two numbers added together.
    Stops that are equally busy go in alphabetical order.
    """
    ordered = sorted(stops, key=lambda stop: (-(stop[1] + stop[2]), stop[0]))
    return [stop[0] for stop in ordered[:n]]


define_exercise(
    busiest_stops,
    generate=lambda random, size: (
        [(name, random.randint(0, 9), random.randint(0, 9)) for name in random.sample(STOPS, size)],
        random.randint(1, 4),
    ),
    cases=[
        ([("Park", 3, 1), ("Market", 2, 9), ("Dock", 6, 2)], 2),
        ([("Zoo", 4, 4), ("Abbey", 5, 3), ("Farm", 1, 0)], 2),
        ([("Green", 2, 2)], 3),
        ([], 1),
    ],
)


def spellable_words(words, letters):
    """Return, in order, the words that use only letters from the string letters.

    A letter may be used any number of times.
    """
    found = []
    for word in words:
        if all(letter in letters for letter in word):
            found.append(word)
    return found


define_exercise(
    spellable_words,
    generate=lambda random, size: (random.sample(WORDS, size), random.choice(TILES)),
    cases=[
        (["tea", "rain", "tree", "note"], "aert"),
        (["sky", "apple", "moon"], "elmno"),
        (["stone"], ""),
        ([], "aert"),
    ],
)


def nth_sighting(log, bird, n):
    """Return the index in log of the nth sighting of bird, or -1 if there are fewer than n.

    The first sighting has n equal to 1.
    """
    seen = 0
    for index, entry in enumerate(log):
        if entry == bird:
            seen += 1
            if seen == n:
                return index
    return -1


define_exercise(
    nth_sighting,
    generate=lambda random, size: (
        [random.choice(BIRDS) for _ in range(size)],
        random.choice(BIRDS),
        random.randint(1, 3),
    ),
    cases=[
        (["wren", "robin", "crow", "robin", "robin"], "robin", 2),
        (["wren", "crow"], "wren", 1),
        (["crow", "wren"], "wren", 2),
        ([], "crow", 1),
    ],
)


def birthday_order(friends):
    """Return a new list of the (name, day, month) tuples in calendar order, January first.

    Friends who share a birthday go in alphabetical order.
    """
    return sorted(friends, key=lambda friend: (friend[2], friend[1], friend[0]))


define_exercise(
    birthday_order,
    generate=lambda random, size: (
        [
            (name, random.choice([2, 9, 15, 28]), random.choice([1, 4, 6, 10, 12]))
            for name in random.sample(NAMES, size)
        ],
    ),
    cases=[
        ([("Ada", 3, 11), ("Ben", 20, 2), ("Cleo", 5, 2)],),
        ([("Jun", 9, 6), ("Eli", 9, 6), ("Gus", 31, 12), ("Hana", 1, 1)],),
        ([("Dev", 14, 7)],),
        ([],),
    ],
)


def trim_zeros(counts):
    """Return a new list without the zeros at the start and the end. Zeros in the middle stay."""
    start = 0
    end = len(counts)
    while start < end and counts[start] == 0:
        start += 1
    while end > start and counts[end - 1] == 0:
        end -= 1
    return counts[start:end]


define_exercise(
    trim_zeros,
    generate=lambda random, size: (
        [random.choice([0, random.randint(1, 9)]) for _ in range(size)],
    ),
    cases=[([0, 0, 3, 0, 5, 0],), ([4, 2, 7],), ([0, 6, 0, 0],), ([0, 0],), ([],)],
)


def count_misplaced(shelf):
    """Return how many places on shelf would hold a different number if it were sorted upwards."""
    tidy = sorted(shelf)
    count = 0
    for index in range(len(shelf)):
        if shelf[index] != tidy[index]:
            count += 1
    return count


define_exercise(
    count_misplaced,
    generate=lambda random, size: ([random.randint(1, 12) for _ in range(size)],),
    cases=[([10, 30, 20, 40],), ([1, 2, 3],), ([4, 1, 2, 3],), ([5, 5, 2],), ([],)],
)


def drop_extremes(marks):
    """Return the judges' marks in their order, without one lowest mark and one highest mark.

    If the lowest or the highest mark is repeated, its first copy goes.
    With fewer than three marks, return an empty list.
    """
    if len(marks) < 3:
        return []
    kept = list(marks)
    kept.remove(min(kept))
    kept.remove(max(kept))
    return kept


define_exercise(
    drop_extremes,
    generate=lambda random, size: ([random.randint(1, 10) for _ in range(size)],),
    cases=[([7, 9, 4, 8, 6],), ([3, 8, 5, 3, 8],), ([6, 6, 6],), ([2, 9],), ([],)],
)


def vowels_per_word(sentence):
    """Return a list of (word, number of vowels) tuples, one for each word of sentence, in order.

    Spaces separate the words. The vowels are a, e, i, o and u, capital or small.
    Each word keeps its capitals.
    """
    pairs = []
    for word in sentence.split():
        count = 0
        for letter in word.lower():
            if letter in "aeiou":
                count += 1
        pairs.append((word, count))
    return pairs


define_exercise(
    vowels_per_word,
    generate=lambda random, size: (
        " ".join(random.choice(WORDS + ["Ada", "Eli", "Autumn", "music"]) for _ in range(size)),
    ),
    cases=[("the moon is up",), ("Ada eats an Orange",), ("sky",), ("",)],
)
