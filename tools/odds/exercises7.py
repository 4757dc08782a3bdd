"""Ten first-year homework exercises. They are made up, and come from no real course."""

from wordgames import define_exercise

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gus", "Hana"]
TEAMS = ["Ants", "Bears", "Crows", "Ducks", "Eels", "Foxes", "Goats", "Hares"]
WORDS = ["apple", "ant", "bread", "bean", "cake", "corn", "date", "egg", "fig", "flour"]


def first_repeated(names):
    """Going left to right, return the first name that has already appeared earlier in the list.

    Return None if no name appears twice.
    """
    seen = []
    for name in names:
        if name in seen:
            return name
        seen.append(name)
    return None


define_exercise(
    first_repeated,
    generate=lambda random, size: ([random.choice(NAMES) for _ in range(size)],),
    cases=[(["Ada", "Ben", "Ben", "Ada"],), (["Dev", "Gus", "Dev"],), (["Ada", "Ben"],), ([],)],
)


def missing_pages(found, total):
    """Return a list of the page numbers from 1 to total, inclusive, that are not in found.

    Give them in increasing order. The list found is in no order and may hold repeats.
    """
    missing = []
    for page in range(1, total + 1):
        if page not in found:
            missing.append(page)
    return missing


define_exercise(
    missing_pages,
    generate=lambda random, size: ([random.randint(1, size + 1) for _ in range(size)], size + 1),
    cases=[([4, 1, 2], 6), ([2, 2, 3], 3), ([1, 2], 2), ([], 3)],
)


def guest_list(names):
    """Return a new list of the names without repeats, ignoring upper and lower case.

    Keep each name's first appearance, spelt as it was there, in the original order.
    """
    guests = []
    seen = []
    for name in names:
        if name.lower() not in seen:
            seen.append(name.lower())
            guests.append(name)
    return guests


define_exercise(
    guest_list,
    generate=lambda random, size: (
        [random.choice([str, str.lower, str.upper])(random.choice(NAMES[:4])) for _ in range(size)],
    ),
    cases=[(["Ben", "ada", "BEN", "Ada", "Cleo"],), (["Dev", "Dev", "Dev"],), (["Gus"],), ([],)],
)


def league_table(teams):
    """Return a new list of the (name, points) tuples in teams, with the most points first.

    Teams level on points go in alphabetical order of name; the names all differ.
    Leave teams unchanged, and do not use sort or sorted.
    """
    table = []
    for name, points in teams:
        place = 0
        for other_name, other_points in table:
            if other_points > points or (other_points == points and other_name < name):
                place += 1
        table.insert(place, (name, points))
    return table


define_exercise(
    league_table,
    generate=lambda random, size: (
        [(name, random.randint(0, 6)) for name in random.sample(TEAMS, min(size, len(TEAMS)))],
    ),
    cases=[
        ([("Crows", 3), ("Ants", 1), ("Bears", 7)],),
        ([("Eels", 4), ("Ducks", 4), ("Foxes", 9), ("Ants", 0)],),
        ([("Goats", 2)],),
        ([],),
    ],
)


def longest_few(words, n):
    """Return a list of the n longest words, longest first, or all of them if there are fewer.

    Words of equal length keep their original order, and repeats are kept. n is 0 or more.
    Leave words unchanged.
    """
    left = list(words)
    chosen = []
    while left and len(chosen) < n:
        best = left[0]
        for word in left:
            if len(word) > len(best):
                best = word
        chosen.append(best)
        left.remove(best)
    return chosen


define_exercise(
    longest_few,
    generate=lambda random, size: (
        [random.choice(WORDS) for _ in range(size)],
        random.randint(0, size + 1),
    ),
    cases=[
        (["fig", "bread", "corn", "apple"], 3),
        (["egg", "cake"], 5),
        (["bean", "ant"], 0),
        ([], 2),
    ],
)


def count_initials(words):
    """Return a dictionary from each first letter to the number of words that begin with it.

    The words are lower case and none is empty. Leave out letters that begin no word.
    """
    counts = {}
    for word in words:
        if word[0] in counts:
            counts[word[0]] += 1
        else:
            counts[word[0]] = 1
    return counts


define_exercise(
    count_initials,
    generate=lambda random, size: ([random.choice(WORDS) for _ in range(size)],),
    cases=[(["apple", "bean", "ant"],), (["egg", "egg", "egg"],), (["fig"],), ([],)],
)


def take_turns(first, second):
    """Return a new list that takes an item from first, then one from second, and so on.

    When one list runs out, the rest of the other follows. Use recursion, and change neither list.
    """
    if not first or not second:
        return first + second
    return [first[0], second[0]] + take_turns(first[1:], second[1:])


define_exercise(
    take_turns,
    generate=lambda random, size: (
        [random.randint(1, 9) for _ in range(random.randint(0, size))],
        [random.randint(10, 19) for _ in range(random.randint(0, size))],
    ),
    cases=[([1, 2], [10, 20]), ([1, 2, 3], [10]), ([1], [10, 20, 30]), ([], [5]), ([], [])],
)


def to_reorder(stock, minimum):
    """Return a list of (item, shortfall) tuples for the items with fewer than minimum in stock.

    stock is a dictionary from item to quantity, and must not change. The shortfall is how many
    more are needed to reach minimum. Give the tuples in alphabetical order of item.
    """
    order = []
    for item in sorted(stock):
        if stock[item] < minimum:
            order.append((item, minimum - stock[item]))
    return order


define_exercise(
    to_reorder,
    generate=lambda random, size: (
        {random.choice(WORDS): random.randint(0, 9) for _ in range(size)},
        random.randint(1, 8),
    ),
    cases=[({"fig": 1, "corn": 8, "bean": 3}, 5), ({"egg": 4, "cake": 0}, 4), ({}, 3)],
)


def peak_places(heights):
    """Return a list of the indexes, in increasing order, of heights above both their neighbours.

    Equal does not count as above. The first and last heights are never peaks.
    """
    places = []
    for i in range(1, len(heights) - 1):
        if heights[i] > heights[i - 1] and heights[i] > heights[i + 1]:
            places.append(i)
    return places


define_exercise(
    peak_places,
    generate=lambda random, size: ([random.randint(0, 9) for _ in range(size + 2)],),
    cases=[([1, 5, 2, 5, 3],), ([9, 2, 4, 4, 1, 7],), ([3, 8, 1],), ([6],), ([],)],
)


def flip_words(sentence):
    """Return the sentence with each word spelt backwards and the words in their original order.

    Words are separated by single spaces, with no space at either end, and so is the result.
    """
    flipped = []
    for word in sentence.split():
        backwards = ""
        for letter in word:
            backwards = letter + backwards
        flipped.append(backwards)
    return " ".join(flipped)


define_exercise(
    flip_words,
    generate=lambda random, size: (" ".join(random.choice(WORDS) for _ in range(size)),),
    cases=[("bake the bread",), ("no on no",), ("egg",), ("",)],
)
