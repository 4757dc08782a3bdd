"""Ten made-up first-year homework exercises on lists, tuples, strings and loops."""

from wordgames import define_exercise

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Elin", "Femi", "Gus", "Hana", "Ivo", "Jun"]
ANIMALS = ["owl", "fox", "otter", "panda", "seal", "tiger", "wren"]
CLUBS = ["art", "chess", "drama", "judo", "music"]
TOWNS = ["Ashby", "Bexley", "Corby", "Derby", "Ely", "Frome", "Goole", "Hove", "Ilkley", "Leeds"]
FILMS = ["Acorn", "Blizzard", "Comet", "Dune Run", "Echo", "Fern", "Glow", "Harbour", "Iris", "Jet"]
WORDS = ["level", "Noon", "kayak", "Radar", "a", "tent", "river", "Apple", "moon", "Anna", "high"]


def first_overdraft(balance, payments):
    """Take the payments off the balance in order, and return the index of the first one that
    leaves it below zero. Return -1 if none does. A balance of exactly zero is fine."""
    for index, payment in enumerate(payments):
        balance -= payment
        if balance < 0:
            return index
    return -1


define_exercise(
    first_overdraft,
    generate=lambda random, size: (
        5 * random.randint(0, 4 * size),
        [5 * random.randint(1, 5) for _ in range(size)],
    ),
    cases=[(50, [20, 20, 20, 5]), (30, [10, 20]), (9, [10]), (10, []), (40, [15, 25, 5])],
)


def films_that_fit(films, minutes):
    """Given (title, length) tuples, return a list of the titles of the films that last no longer
    than minutes, in their original order."""
    return [title for title, length in films if length <= minutes]


define_exercise(
    films_that_fit,
    generate=lambda random, size: (
        [(title, 10 * random.randint(7, 14)) for title in random.sample(FILMS, size)],
        10 * random.randint(8, 13),
    ),
    cases=[
        ([("Jet", 90), ("Comet", 130), ("Echo", 120), ("Fern", 100)], 100),
        ([("Glow", 110)], 60),
        ([], 90),
    ],
)


def new_stickers(album, packet):
    """Return a list of the stickers in packet that are not in album. List each only once, in the
    order in which they first appear in packet."""
    new = []
    for sticker in packet:
        if sticker not in album and sticker not in new:
            new.append(sticker)
    return new


define_exercise(
    new_stickers,
    generate=lambda random, size: (
        random.sample(ANIMALS, random.randint(0, 4)),
        [random.choice(ANIMALS) for _ in range(size)],
    ),
    cases=[
        (["owl", "fox"], ["wren", "owl", "fox", "seal", "wren"]),
        ([], ["otter", "otter"]),
        (["panda"], ["panda"]),
        (["tiger"], []),
    ],
)


def departure_board(trains):
    """Given (town, hour, minute) tuples, return a new list of them, earliest train first.
    No two trains leave at the same time."""
    return sorted(trains, key=lambda train: (train[1], train[2]))


define_exercise(
    departure_board,
    generate=lambda random, size: (
        [
            (random.choice(TOWNS), time // 60, time % 60)
            for time in random.sample(range(8 * 60, 12 * 60, 5), size)
        ],
    ),
    cases=[
        ([("Ely", 10, 5), ("Derby", 9, 45), ("Hove", 9, 10)],),
        ([("Leeds", 8, 0)],),
        ([],),
    ],
)


def best_fundraisers(pupils, n):
    """Given (name, pounds) tuples, return a list of the names of the n pupils who raised most,
    largest amount first. Equal amounts go in alphabetical order of name. If there are fewer
    than n pupils, return all their names in that same order."""
    ranked = sorted(pupils, key=lambda pupil: (-pupil[1], pupil[0]))
    return [name for name, pounds in ranked[:n]]


define_exercise(
    best_fundraisers,
    generate=lambda random, size: (
        [(name, 5 * random.randint(0, 8)) for name in random.sample(NAMES, size)],
        random.randint(1, 4),
    ),
    cases=[
        ([("Ada", 10), ("Gus", 35), ("Cleo", 20), ("Ben", 5)], 2),
        ([("Jun", 20), ("Dev", 20), ("Hana", 30)], 2),
        ([("Ivo", 15)], 3),
        ([], 2),
    ],
)


def count_palindromes(sentence):
    """Return how many words of the sentence read the same backwards, ignoring capitals.
    The words are separated by spaces, and there is no punctuation."""
    return sum(1 for word in sentence.lower().split() if word == word[::-1])


define_exercise(
    count_palindromes,
    generate=lambda random, size: (" ".join(random.choice(WORDS) for _ in range(size)),),
    cases=[("Anna took a kayak out at noon",), ("that high tent",), ("level level",), ("",)],
)


def second_warmest(temps):
    """Return the second highest of the different temperatures in the list, or None if there are
    fewer than two different ones. For [7, 9, 9, 4] the answer is 7."""
    different = sorted(set(temps))
    if len(different) < 2:
        return None
    return different[-2]


define_exercise(
    second_warmest,
    generate=lambda random, size: ([random.randint(-6, 12) for _ in range(size)],),
    cases=[([7, 9, 9, 4],), ([1, 2, 3],), ([-5, -1, -3],), ([6, 6],), ([],)],
)


def club_captains(signups):
    """Given (name, club) tuples, return a list that holds only the first tuple for each club,
    in their original order."""
    seen = []
    captains = []
    for name, club in signups:
        if club not in seen:
            seen.append(club)
            captains.append((name, club))
    return captains


define_exercise(
    club_captains,
    generate=lambda random, size: (
        [(name, random.choice(CLUBS)) for name in random.sample(NAMES, size)],
    ),
    cases=[
        ([("Gus", "judo"), ("Ada", "art"), ("Ben", "judo"), ("Jun", "art"), ("Dev", "chess")],),
        ([("Elin", "drama")],),
        ([],),
    ],
)


def wrong_questions(given, correct):
    """Given two strings of equal length, with one letter for each question of a quiz, return
    a list of the numbers of the questions where they differ. The first question is number 1."""
    return [i + 1 for i in range(len(correct)) if given[i] != correct[i]]


define_exercise(
    wrong_questions,
    generate=lambda random, size: (
        "".join(random.choice("ABC") for _ in range(size)),
        "".join(random.choice("ABC") for _ in range(size)),
    ),
    cases=[("ABCAB", "ACCBB"), ("CAB", "CAB"), ("AA", "BB"), ("", "")],
)


def split_riders(riders, limit):
    """Given (name, height) tuples, return a tuple of two lists: the names of those who are at
    least limit tall, then the names of the rest. Keep the original order in both."""
    allowed = [name for name, height in riders if height >= limit]
    too_short = [name for name, height in riders if height < limit]
    return allowed, too_short


define_exercise(
    split_riders,
    generate=lambda random, size: (
        [(name, 5 * random.randint(22, 32)) for name in random.sample(NAMES, size)],
        5 * random.randint(24, 29),
    ),
    cases=[
        ([("Hana", 140), ("Ben", 115), ("Ada", 130), ("Ivo", 125)], 130),
        ([("Femi", 150)], 120),
        ([], 120),
    ],
)
