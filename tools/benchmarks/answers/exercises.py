"""Ten made-up first-year homework exercises on lists, tuples, strings and loops."""

from wordgames import define_exercise

SONGS = ["Sunrise", "Echo", "River", "Lantern", "Waltz", "Comet"]
TOWNS = [
    "Bath",
    "Cork",
    "Derby",
    "Ely",
    "Hull",
    "Leeds",
    "Oslo",
    "Perth",
    "Rome",
    "Truro",
    "Wells",
    "York",
]
SNACKS = [
    "apple",
    "bagel",
    "cookie",
    "flapjack",
    "grapes",
    "muffin",
    "pear",
    "popcorn",
    "scone",
    "toast",
    "wrap",
]
COLOURS = ["red", "blue", "green", "white", "gold"]
WORDS = [
    "a",
    "we",
    "the",
    "cat",
    "sings",
    "under",
    "blue",
    "garden",
    "window",
    "quietly",
    "umbrella",
]


def next_bus(times, now):
    """Return the index of the first bus that leaves at or after now, or -1 if all have gone.

    times is a sorted list of minutes past the hour, with no repeats.
    """
    low = 0
    high = len(times)
    while low < high:
        middle = (low + high) // 2
        if times[middle] < now:
            low = middle + 1
        else:
            high = middle
    if low == len(times):
        return -1
    return low


define_exercise(
    next_bus,
    generate=lambda random, size: (
        sorted(random.sample(range(0, 60, 3), min(size, 20))),
        random.randint(0, 59),
    ),
    cases=[
        ([5, 20, 35, 50], 21),
        ([5, 20, 35, 50], 20),
        ([5, 20, 35, 50], 0),
        ([5, 20], 45),
        ([30], 30),
        ([], 10),
    ],
)


def tidy_playlist(songs):
    """Return a new list with each song once, in the order in which they first appear."""
    tidy = []
    for song in songs:
        if song not in tidy:
            tidy.append(song)
    return tidy


define_exercise(
    tidy_playlist,
    generate=lambda random, size: ([random.choice(SONGS) for _ in range(size)],),
    cases=[
        (["River", "Echo", "River", "Waltz", "Echo"],),
        (["Comet"] * 4,),
        (["Waltz", "Echo"],),
        ([],),
    ],
)


def load_van(parcels):
    """Return a new list of the parcels, heaviest first.

    Each parcel is a (town, weight) tuple. No two parcels weigh the same.
    """
    return sorted(parcels, key=lambda parcel: parcel[1], reverse=True)


define_exercise(
    load_van,
    generate=lambda random, size: (
        [(random.choice(TOWNS), weight) for weight in random.sample(range(1, 41), size)],
    ),
    cases=[
        ([("York", 4), ("Bath", 12), ("Hull", 7)],),
        ([("Ely", 1), ("Rome", 2), ("Cork", 3), ("Ely", 9)],),
        ([("Oslo", 5)],),
        ([],),
    ],
)


def best_jumps(jumps, k):
    """Return a list of the k longest jumps, longest first, keeping repeats.

    If there are fewer than k jumps, return them all, longest first.
    """
    return sorted(jumps, reverse=True)[:k]


define_exercise(
    best_jumps,
    generate=lambda random, size: (
        [random.randrange(200, 400, 10) for _ in range(size)],
        random.randint(0, 5),
    ),
    cases=[
        ([310, 280, 350, 295], 2),
        ([300, 250, 300, 270], 3),
        ([240, 260], 5),
        ([330, 210], 0),
        ([], 2),
    ],
)


def count_long_words(sentence, length):
    """Return how many words in the sentence have at least length letters.

    The words are separated by single spaces, and there is no punctuation.
    """
    count = 0
    for word in sentence.split():
        if len(word) >= length:
            count += 1
    return count


define_exercise(
    count_long_words,
    generate=lambda random, size: (
        " ".join(random.choice(WORDS) for _ in range(size)),
        random.randint(1, 7),
    ),
    cases=[
        ("the cat sings under the window", 5),
        ("we sing", 6),
        ("umbrella", 8),
        ("a blue garden", 1),
        ("", 3),
    ],
)


def cheapest_snack(menu):
    """Return the name of the cheapest snack, or None if the menu is empty.

    Each snack is a (name, price) tuple. If several are cheapest, take the first.
    """
    best = None
    for snack in menu:
        if best is None or snack[1] < best[1]:
            best = snack
    if best is None:
        return None
    return best[0]


define_exercise(
    cheapest_snack,
    generate=lambda random, size: (
        [
            (name, random.randrange(40, 200, 10))
            for name in random.sample(SNACKS, min(size, len(SNACKS)))
        ],
    ),
    cases=[
        ([("muffin", 120), ("pear", 45), ("bagel", 90)],),
        ([("toast", 60), ("apple", 60), ("wrap", 180)],),
        ([("scone", 150)],),
        ([],),
    ],
)


def merge_shelves(left, right):
    """Return one new sorted list of all the book numbers on two shelves, keeping repeats.

    Both lists are already sorted, smallest first.
    """
    merged = []
    i = 0
    j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


define_exercise(
    merge_shelves,
    generate=lambda random, size: (
        sorted(random.randint(1, 30) for _ in range(random.randint(0, size))),
        sorted(random.randint(1, 30) for _ in range(random.randint(0, size))),
    ),
    cases=[
        ([1, 4, 9], [2, 3, 12, 15]),
        ([5, 7], [5, 6]),
        ([8, 9], [2]),
        ([], [3, 6]),
        ([4], []),
        ([], []),
    ],
)


def tally_beads(beads):
    """Return a list of (colour, count) tuples, in the order in which the colours first appear."""
    seen = []
    tally = []
    for colour in beads:
        if colour not in seen:
            seen.append(colour)
            tally.append((colour, beads.count(colour)))
    return tally


define_exercise(
    tally_beads,
    generate=lambda random, size: ([random.choice(COLOURS) for _ in range(size)],),
    cases=[(["red", "blue", "red", "gold", "blue", "red"],), (["green"] * 3,), (["white"],), ([],)],
)


def savings_so_far(coins):
    """Return a list of how much is in the jar after each coin is dropped in.

    The jar starts empty, so [5, 20, 2] gives [5, 25, 27].
    """
    total = 0
    totals = []
    for coin in coins:
        total += coin
        totals.append(total)
    return totals


define_exercise(
    savings_so_far,
    generate=lambda random, size: ([random.choice([1, 2, 5, 10, 20, 50]) for _ in range(size)],),
    cases=[([5, 20, 2],), ([10, 10, 1, 10],), ([50],), ([],)],
)


def longest_dry_spell(diary):
    """Return the greatest number of dry days in a row.

    diary is a string with one letter for each day: "D" for dry and "W" for wet.
    """
    longest = 0
    run = 0
    for day in diary:
        if day == "D":
            run += 1
            longest = max(longest, run)
        else:
            run = 0
    return longest


define_exercise(
    longest_dry_spell,
    generate=lambda random, size: ("".join(random.choice("DDDWW") for _ in range(size)),),
    cases=[("DWDDDWDD",), ("WDWDDD",), ("DDWD",), ("WWW",), ("D",), ("",)],
)
