"""Made-up exercises of a teacher, for the answers beside this file."""

from random import Random

from wordgames import define_exercise


def first_frost(temps: list[int]) -> int:
    """Return the first index where temps is below 0 but the day before was not; -1 if none."""
    for day in range(1, len(temps)):
        if temps[day] < 0 and temps[day - 1] >= 0:
            return day
    return -1


define_exercise(
    first_frost,
    generate=lambda random, size: ([random.randint(-4, 5) for _ in range(size)],),
    cases=[([],), ([-2],), ([3, 0, -1],), ([-1, -3, 2, -2, 4, -1],), ([4, 2, 1],)],
)


def find_seats(seats: list[int], group: int) -> int:
    """Return where the first `group` (>= 1) adjacent free seats (0; 1 is taken) start, or -1."""
    run = 0
    for index, seat in enumerate(seats):
        run = run + 1 if seat == 0 else 0
        if run == group:
            return index - group + 1
    return -1


define_exercise(
    find_seats,
    generate=lambda random, size: (
        random.choices([0, 0, 1], k=size),
        random.randint(1, min(size, 4)),
    ),
    cases=[([], 1), ([0, 0], 2), ([0], 3), ([0, 1, 0, 0, 0], 3), ([1, 1], 1)],
    valid=lambda seats, group: group >= 1 and all(seat in (0, 1) for seat in seats),
)


def evens_then_odds(numbers: list[int]) -> list[int]:
    """Return all the numbers, evens ascending and then odds ascending; in place is allowed."""
    return sorted(numbers, key=lambda number: (number % 2, number))


define_exercise(
    evens_then_odds,
    generate=lambda random, size: ([random.randint(-5, 15) for _ in range(size)],),
    cases=[([],), ([5, 4, 3, 2, 1],), ([2, 7, 2, 7],), ([-3, 0, -2],)],
    may_change_input=True,
)


def sort_by_distance(floors: list[int], lift: int) -> list[int]:
    """Return all floors, nearest to lift first, the lower first on a tie; in place is allowed."""
    return sorted(floors, key=lambda floor: (abs(floor - lift), floor))


define_exercise(
    sort_by_distance,
    generate=lambda random, size: (
        [random.randint(-2, 12) for _ in range(size)],
        random.randint(0, 10),
    ),
    cases=[([], 3), ([6, 4], 5), ([9, 1, 3, 3], 3)],
    may_change_input=True,
)


def safe_readings(readings: list[int], low: int, high: int) -> list[int]:
    """Return a new list of the readings from low to high inclusive (low <= high), in order."""
    return [reading for reading in readings if low <= reading <= high]


define_exercise(
    safe_readings,
    generate=lambda random, size: (
        [random.randint(-3, 14) for _ in range(size)],
        random.randint(-1, 5),
        random.randint(5, 11),
    ),
    cases=[([], 1, 5), ([1, 3, 5], 1, 5), ([9, 8, 2], 0, 4), ([4, 4, 5], 4, 4)],
    valid=lambda readings, low, high: low <= high,
)


def ordered_once(orders: list[str]) -> list[str]:
    """Return a new list of the dishes that occur exactly once in orders, in their given order."""
    return [dish for dish in orders if orders.count(dish) == 1]


DISHES = ["tea", "pie", "soup", "rice", "steak", "egg", "salad"]

define_exercise(
    ordered_once,
    generate=lambda random, size: (random.choices(DISHES, k=size),),
    cases=[([],), (["tea", "tea"],), (["soup", "pie", "tea", "pie", "egg", "pie"],)],
)


def count_records(scores: list[int]) -> int:
    """Return how many scores (maybe negative) exceed all earlier ones; the first always counts."""
    records = 0
    best = None
    for score in scores:
        if best is None or score > best:
            records += 1
            best = score
    return records


define_exercise(
    count_records,
    generate=lambda random, size: ([random.randint(-4, 12) for _ in range(size)],),
    cases=[([],), ([5, 5],), ([-3, -1, 0],), ([4, 1, 2, 6],)],
)


def dice_tally(rolls: list[int], sides: int) -> list[int]:
    """Return a list of how often each face from 1 to sides (>= 1) occurs; all rolls are faces."""
    tally = [0] * sides
    for roll in rolls:
        tally[roll - 1] += 1
    return tally


def make_rolls(random: Random, size: int) -> tuple[list[int], int]:
    sides = random.randint(2, min(size + 2, 8))
    return [random.randint(1, sides) for _ in range(size)], sides


define_exercise(
    dice_tally,
    generate=lambda random, size: make_rolls(random, size),
    cases=[([], 3), ([1, 1], 1), ([6, 1, 6, 3], 6), ([2], 4)],
    valid=lambda rolls, sides: sides >= 1 and all(1 <= roll <= sides for roll in rolls),
)


def slot_for(height: int, row: list[int]) -> int:
    """Return the first place in the sorted row whose height is at least this one, or the end."""
    for place in range(len(row)):
        if height <= row[place]:
            return place
    return len(row)


define_exercise(
    slot_for,
    generate=lambda random, size: (
        random.randint(0, 12),
        sorted(random.choices(range(12), k=size)),
    ),
    cases=[(3, [])],
)


def first_visits(towns: list[int]) -> list[int]:
    """Return a new list with only the first visit to each town."""
    seen = []
    for town in towns:
        if town not in seen:
            seen.append(town)
    return seen


define_exercise(
    first_visits, lambda random, size: (random.choices(range(1, 7), k=size),), cases=[([],)]
)


def heaviest_first(parcels: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Return the (label, weight) pairs, heaviest first. No two weigh the same."""
    left = list(parcels)
    result = []
    while left:
        heaviest = left[0]
        for parcel in left:
            if parcel[1] > heaviest[1]:
                heaviest = parcel
        left.remove(heaviest)
        result.append(heaviest)
    return result


def make_parcels(random: Random, size: int) -> tuple[list[tuple[str, int]]]:
    return ([(random.choice("ABC"), weight) for weight in random.sample(range(1, 30), size)],)


define_exercise(heaviest_first, make_parcels, cases=[([],)], may_change_input=True)


def best_marks(marks: list[int], count: int) -> list[int]:
    """Return the highest `count` marks, highest first."""
    return sorted(marks, reverse=True)[:count]


define_exercise(
    best_marks,
    lambda random, size: (random.choices(range(20), k=size), random.randint(0, size)),
    may_change_input=True,
)


def is_only_one(room: str, lessons: list[tuple[str, str]]) -> bool:
    """Whether exactly one of the (day, room) pairs is in this room."""
    count = 0
    for lesson in lessons:
        if lesson[1] == room:
            count += 1
    return count == 1


def make_lessons(random: Random, size: int) -> tuple[str, list[tuple[str, str]]]:
    lessons = [(random.choice(["Mon", "Tue"]), random.choice("abcd")) for _ in range(size)]
    return random.choice("abcd"), lessons


define_exercise(is_only_one, make_lessons, cases=[("a", [])])
