"""Made-up exercises for the benchmark."""

from wordgames import define_exercise

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo"]
PETS = ["cat", "Cat", "CAT", "dog", "Dog", "fish", "Fish", "hen", "rat"]
GOODS = ["pen", "ink", "tape", "glue", "ruler", "pad", "clip", "chalk", "map", "box"]


def last_position(numbers: list[int], target: int) -> int:
    """Return the index of the last place where target is in numbers, or -1 if it is not there."""
    for index in range(len(numbers) - 1, -1, -1):
        if numbers[index] == target:
            return index
    return -1


define_exercise(
    last_position,
    generate=lambda random, size: (
        [random.randint(0, 6) for _ in range(size)],
        random.randint(0, 6),
    ),
    cases=[([], 3), ([4], 4), ([4], 2), ([5, 1, 2], 5), ([7, 7, 7], 7), ([1, 2, 9], 9)],
)


def rank_players(players: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Return the (name, score) pairs from the highest score to the lowest.

    Players with the same score stay in their original order. Do not use sort or sorted.
    """
    ranked: list[tuple[str, int]] = []
    for player in players:
        place = 0
        while place < len(ranked) and ranked[place][1] >= player[1]:
            place += 1
        ranked.insert(place, player)
    return ranked


define_exercise(
    rank_players,
    generate=lambda random, size: (
        [(name, random.randint(0, 12)) for name in random.sample(NAMES, size)],
    ),
    cases=[
        ([],),
        ([("Ana", 0)],),
        ([("Jo", 5), ("Ben", 5), ("Eli", 5)],),
        ([("Ana", 1), ("Ben", 2), ("Cleo", 3), ("Dev", 4)],),
        ([("Gus", 3), ("Fay", 3), ("Ivo", 10)],),
    ],
    may_change_input=True,
)


def drop_repeats(words: list[str]) -> list[str]:
    """Return a new list of the words in order, without repeats, ignoring upper and lower case.

    Keep the first of each word, spelled as it was given.
    """
    seen: set[str] = set()
    kept: list[str] = []
    for word in words:
        if word.lower() not in seen:
            seen.add(word.lower())
            kept.append(word)
    return kept


define_exercise(
    drop_repeats,
    generate=lambda random, size: ([random.choice(PETS) for _ in range(size)],),
    cases=[
        ([],),
        (["Cat"],),
        (["dog", "dog", "dog"],),
        (["Cat", "dog", "cat", "DOG"],),
        (["cart", "car", "art"],),
    ],
)


def is_prime(number: int) -> bool:
    """Say whether number is a prime."""
    return number >= 2 and all(number % divisor != 0 for divisor in range(2, number))


def keep_primes(numbers: list[int]) -> list[int]:
    """Return a new list of the primes in numbers, in order, repeats included.

    Write a helper function that says whether one number is a prime. 0 and 1 are not primes.
    """
    return [number for number in numbers if is_prime(number)]


define_exercise(
    keep_primes,
    generate=lambda random, size: ([random.randint(0, 50) for _ in range(size)],),
    cases=[([],), ([0, 1, 2],), ([4, 9, 25, 49],), ([7, 7, 3],), ([15, 2, 21, 5, 121],)],
)


def most_common(numbers: list[int]) -> int | None:
    """Return the number that occurs most often, or None for an empty list.

    If several occur equally often, return the smallest of them.
    """
    best = None
    for number in sorted(numbers):
        if best is None or numbers.count(number) > numbers.count(best):
            best = number
    return best


define_exercise(
    most_common,
    generate=lambda random, size: ([random.randint(-2, 5) for _ in range(size)],),
    cases=[([],), ([8],), ([3, 3, 1, 1],), ([1, 1, 3, 3],), ([2, 9, 9],), ([0, 4, 0],)],
)


def count_pairs(numbers: list[int], total: int) -> int:
    """Count the pairs of two different positions whose numbers add up to total.

    Count each pair of positions once: [2, 2, 2] has 3 pairs that add up to 4.
    """
    count = 0
    for i in range(len(numbers)):
        for j in range(i + 1, len(numbers)):
            if numbers[i] + numbers[j] == total:
                count += 1
    return count


define_exercise(
    count_pairs,
    generate=lambda random, size: (
        [random.randint(-1, 7) for _ in range(size)],
        random.randint(2, 10),
    ),
    cases=[([], 4), ([2], 4), ([2, 2, 2], 4), ([1, 5], 6), ([1, 3, 1, 3], 4), ([-1, 0, 1], 0)],
)


def digit_sum(number: int) -> int:
    """Add up the digits of a number that is 0 or more."""
    return sum(int(digit) for digit in str(number))


def sort_by_digit_sum(numbers: list[int]) -> list[int]:
    """Return the numbers (all 0 or more) from the smallest sum of digits to the largest.

    If two sums are equal, the smaller number comes first. Write a helper function for the sum
    of the digits. Do not use sort or sorted.
    """
    result = list(numbers)
    for i in range(len(result)):
        for j in range(i + 1, len(result)):
            if (digit_sum(result[j]), result[j]) < (digit_sum(result[i]), result[i]):
                result[i], result[j] = result[j], result[i]
    return result


define_exercise(
    sort_by_digit_sum,
    generate=lambda random, size: ([random.randint(0, 150) for _ in range(size)],),
    cases=[
        ([],),
        ([7],),
        ([30, 21, 12, 3],),
        ([9, 10, 0, 100],),
        ([14, 2, 14],),
        ([99, 55, 22, 1],),
    ],
    may_change_input=True,
)


def cheapest_in_stock(products: list[tuple[str, int, int]]) -> str:
    """Given (name, price, quantity) tuples, name the cheapest product with a quantity above 0.

    If several are equally cheap, return the first of them. If none is in stock, return "".
    """
    best_name = ""
    best_price = None
    for name, price, quantity in products:
        if quantity > 0 and (best_price is None or price < best_price):
            best_name = name
            best_price = price
    return best_name


define_exercise(
    cheapest_in_stock,
    generate=lambda random, size: (
        [
            (name, random.randint(1, 12), random.randint(0, 3))
            for name in random.sample(GOODS, size)
        ],
    ),
    cases=[
        ([],),
        ([("pen", 2, 0)],),
        ([("desk", 250, 1)],),
        ([("pen", 1, 0), ("ink", 5, 2)],),
        ([("tape", 3, 1), ("glue", 3, 4)],),
        ([("pad", 4, 0), ("map", 4, 2), ("box", 9, 1)],),
    ],
)
