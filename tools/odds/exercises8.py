"""Ten made-up first-year homework exercises on lists, tuples, strings and loops."""

from wordgames import define_exercise

WORDS = [
    "singing",
    "ring",
    "table",
    "apple",
    "teacher",
    "river",
    "king",
    "letter",
    "cable",
    "finger",
    "balloon",
    "moon",
    "coffee",
    "garden",
    "pencil",
    "ginger",
    "tree",
    "spring",
    "hill",
    "level",
]
TAGS = [
    "maths",
    "Maths",
    "MATHS",
    "art",
    "Art",
    "music",
    "Music",
    "sport",
    "SPORT",
    "drama",
    "Chess",
    "chess",
]
SONGS = [
    "Blue Kite",
    "Harbour",
    "Rainy Day",
    "Lanterns",
    "Old Road",
    "Sunrise",
    "Paper Boat",
    "Echo",
    "Meadow",
    "Tides",
]
DISHES = [
    "soup",
    "pasta",
    "curry",
    "salad",
    "pancakes",
    "risotto",
    "omelette",
    "stew",
    "noodles",
    "flapjack",
]
NAMES = ["Amira", "Ben", "Chloe", "Dev", "Elena", "Femi", "Grace", "Hugo", "Isla", "Jun"]
BOOKS = [
    "Maps",
    "Old Maps",
    "Stars",
    "Rivers",
    "Owls",
    "Bridges",
    "Clouds",
    "Trains",
    "Seeds",
    "Islands",
]
TEAMS = ["red", "blue", "green", "yellow"]
STEMS = [
    "",
    "car",
    "card",
    "cart",
    "carpet",
    "cat",
    "plan",
    "plant",
    "planet",
    "plate",
    "slate",
    "star",
    "start",
    "stir",
]


def words_ending_in(words, ending):
    """A list of the words that end with ending, which is not empty, in their order."""
    return [word for word in words if word.endswith(ending)]


define_exercise(
    words_ending_in,
    generate=lambda random, size: (
        [random.choice(WORDS) for _ in range(size)],
        random.choice(["ing", "er", "le", "e", "oon", "l"]),
    ),
    cases=[
        (["ring", "table", "finger", "king"], "ing"),
        (["moon", "hill", "tree"], "er"),
        (["table", "tree"], "e"),
        ([], "le"),
    ],
)


def tidy_tags(tags):
    """A list of the tags in lower case, each once, in the order in which they first appear."""
    tidy = []
    for tag in tags:
        if tag.lower() not in tidy:
            tidy.append(tag.lower())
    return tidy


define_exercise(
    tidy_tags,
    generate=lambda random, size: ([random.choice(TAGS) for _ in range(size)],),
    cases=[
        (["Music", "art", "music", "Art", "drama"],),
        (["art", "art", "art"],),
        (["SPORT"],),
        ([],),
    ],
)


def shortest_songs(songs, n):
    """The titles of the n shortest songs, shortest first, or of all if there are fewer.

    Each song is (title, seconds). Songs of the same length go in alphabetical order.
    """
    ordered = sorted(songs, key=lambda song: (song[1], song[0]))
    return [title for title, seconds in ordered[:n]]


define_exercise(
    shortest_songs,
    generate=lambda random, size: (
        [
            (title, random.randrange(90, 300, 30))
            for title in random.sample(SONGS, min(size, len(SONGS)))
        ],
        random.randint(0, 4),
    ),
    cases=[
        ([("Harbour", 240), ("Tides", 120), ("Echo", 180)], 2),
        ([("Tides", 150), ("Echo", 150), ("Meadow", 90)], 3),
        ([("Echo", 180)], 3),
        ([("Echo", 180)], 0),
        ([], 2),
    ],
)


def rank_recipes(recipes):
    """A new list of the recipes: the most stars first and, for equal stars, the quickest first.

    Each recipe is (name, stars, minutes). No two recipes take the same number of minutes.
    """
    return sorted(recipes, key=lambda recipe: (-recipe[1], recipe[2]))


define_exercise(
    rank_recipes,
    generate=lambda random, size: (
        [
            (name, random.randint(1, 5), minutes)
            for name, minutes in zip(
                random.sample(DISHES, min(size, len(DISHES))),
                random.sample(range(5, 95, 5), len(DISHES)),
                strict=False,
            )
        ],
    ),
    cases=[
        ([("soup", 3, 30), ("curry", 5, 45), ("salad", 4, 10)],),
        ([("stew", 4, 90), ("pasta", 4, 15), ("omelette", 2, 5)],),
        ([("soup", 3, 30)],),
        ([],),
    ],
)


def count_double_words(sentence):
    """Return how many words of the sentence have the same letter twice in a row.

    The words are in lower case, with spaces between them.
    """
    count = 0
    for word in sentence.split():
        if any(word[i] == word[i + 1] for i in range(len(word) - 1)):
            count += 1
    return count


define_exercise(
    count_double_words,
    generate=lambda random, size: (" ".join(random.choice(WORDS) for _ in range(size)),),
    cases=[("the apple fell from a tree",), ("coffee",), ("a level garden",), ("",)],
)


def who_borrowed(loans, title):
    """The name on the first loan of the book with this title, or "nobody" if there is none.

    Each loan is (name, title).
    """
    for name, book in loans:
        if book == title:
            return name
    return "nobody"


define_exercise(
    who_borrowed,
    generate=lambda random, size: (
        [(random.choice(NAMES), random.choice(BOOKS)) for _ in range(size)],
        random.choice(BOOKS),
    ),
    cases=[
        ([("Ben", "Stars"), ("Isla", "Owls"), ("Dev", "Owls")], "Owls"),
        ([("Jun", "Old Maps"), ("Femi", "Maps")], "Maps"),
        ([("Ben", "Stars")], "Trains"),
        ([], "Seeds"),
    ],
)


def lone_numbers(numbers):
    """Return a list of the numbers that appear exactly once, smallest first."""
    return sorted(number for number in numbers if numbers.count(number) == 1)


define_exercise(
    lone_numbers,
    generate=lambda random, size: ([random.randint(0, size + 3) for _ in range(size)],),
    cases=[([7, 2, 9, 2, 4],), ([5, 5, 5],), ([3, 1, 2],), ([],)],
)


def closest_guess(guesses, answer):
    """Return the name of whoever guessed closest to the number of sweets in the jar.

    Each guess is (name, number), and there is at least one. The earlier guess wins a tie.
    """
    return min(guesses, key=lambda guess: abs(guess[1] - answer))[0]


define_exercise(
    closest_guess,
    generate=lambda random, size: (
        [
            (name, random.randint(20, 80))
            for name in random.sample(NAMES, min(size + 1, len(NAMES)))
        ],
        random.randint(30, 70),
    ),
    cases=[
        ([("Ben", 30), ("Amira", 52), ("Hugo", 70)], 50),
        ([("Isla", 45), ("Dev", 55)], 50),
        ([("Jun", 60), ("Femi", 41)], 41),
        ([("Grace", 20)], 64),
    ],
)


def common_start(first, second):
    """Return the longest string that both words begin with, which may be empty."""
    length = 0
    while length < min(len(first), len(second)) and first[length] == second[length]:
        length += 1
    return first[:length]


define_exercise(
    common_start,
    generate=lambda random, size: (
        random.choice(STEMS[: size + 2]),
        random.choice(STEMS[: size + 2]),
    ),
    cases=[
        ("planet", "plate"),
        ("carpet", "car"),
        ("car", "card"),
        ("plate", "slate"),
        ("star", "stir"),
        ("cat", "cat"),
        ("", "cat"),
    ],
)


def team_points(scores):
    """A list of (team, total points), one for each team, in the order of their first scores.

    Each score is (team, points).
    """
    totals = {}
    for team, points in scores:
        totals[team] = totals.get(team, 0) + points
    return list(totals.items())


define_exercise(
    team_points,
    generate=lambda random, size: (
        [(random.choice(TEAMS), random.randint(0, 10)) for _ in range(size)],
    ),
    cases=[
        ([("red", 3), ("blue", 5), ("red", 4)],),
        ([("green", 2), ("green", 2)],),
        ([("blue", 0)],),
        ([],),
    ],
)
