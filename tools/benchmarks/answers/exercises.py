"""Made-up exercises for the benchmark."""

from wordgames import define_exercise


def first_over_budget(costs: list[int], budget: int) -> int:
    """Return the index at which the running total of costs first exceeds budget, or -1."""
    total = 0
    for index, cost in enumerate(costs):
        total += cost
        if total > budget:
            return index
    return -1


define_exercise(
    first_over_budget,
    generate=lambda random, size: (
        [random.randint(1, 9) for _ in range(size)],
        random.randint(0, 6 * size),
    ),
    cases=[([], 5), ([5, 5], 10), ([7], 3)],
)


def nearest_value(numbers: list[int], target: int) -> int:
    """Return the number nearest to target, the smaller on a tie. The list is not empty."""
    best = numbers[0]
    for number in numbers:
        if (abs(number - target), number) < (abs(best - target), best):
            best = number
    return best


define_exercise(
    nearest_value,
    generate=lambda random, size: (
        [random.randint(-10, 20) for _ in range(size)],
        random.randint(-10, 20),
    ),
    cases=[([6, 4], 5), ([4, 6], 5), ([9], 0)],
)


def sort_by_length(words: list[str]) -> list[str]:
    """Return the words from shortest to longest, words of equal length in alphabetical order."""
    return sorted(words, key=lambda word: (len(word), word))


define_exercise(
    sort_by_length,
    generate=lambda random, size: (
        ["".join(random.choices("abest", k=random.randint(1, 4))) for _ in range(size)],
    ),
    cases=[([],), (["to", "be", "a"],), (["at", "at"],)],
    may_change_input=True,
)


def merge_in_order(left: list[int], right: list[int]) -> list[int]:
    """Merge two ascending lists into a new ascending list, keeping repeats. Change neither."""
    merged = []
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


define_exercise(
    merge_in_order,
    generate=lambda random, size: (
        sorted(random.randint(0, 12) for _ in range(random.randint(0, size))),
        sorted(random.randint(0, 12) for _ in range(random.randint(0, size))),
    ),
    cases=[([], []), ([1, 3], []), ([], [2]), ([1, 2], [2, 3])],
)


def above_average(marks: list[int]) -> list[int]:
    """Return a new list of the marks strictly above the mean, in their original order."""
    if not marks:
        return []
    mean = sum(marks) / len(marks)
    return [mark for mark in marks if mark > mean]


define_exercise(
    above_average,
    generate=lambda random, size: ([random.randint(0, 10) for _ in range(size)],),
    cases=[([],), ([4, 4, 4],), ([1, 2, 3],)],
)


def absent_students(register: list[str], present: list[str]) -> list[str]:
    """Return a new list of the names on the register that are not present, in register order.

    No name is on the register twice. Visitors, who are not on it, may be present.
    """
    return [name for name in register if name not in present]


NAMES = ["Al", "Alma", "Bo", "Cy", "Dee", "Eva", "Finn", "Gus", "Ida", "Jo", "Kit", "Lou"]

define_exercise(
    absent_students,
    generate=lambda random, size: (
        random.sample(NAMES, size),
        random.sample(NAMES, random.randint(0, size)),
    ),
    cases=[([], []), (["Jo", "Bo"], []), (["Jo", "Bo"], ["Bo", "Jo"]), (["Al"], ["Alma"])],
)


def count_peaks(heights: list[int]) -> int:
    """Count the heights strictly greater than both neighbours. The two ends are never peaks."""
    count = 0
    for i in range(1, len(heights) - 1):
        if heights[i - 1] < heights[i] > heights[i + 1]:
            count += 1
    return count


define_exercise(
    count_peaks,
    generate=lambda random, size: ([random.randint(0, 6) for _ in range(size)],),
    cases=[([],), ([1, 3, 1],), ([1, 3, 3, 1],), ([5, 1, 5],)],
)


def longest_dry_spell(rainfall: list[int]) -> int:
    """Return the greatest number of days in a row on which the rainfall was 0."""
    longest = current = 0
    for rain in rainfall:
        if rain == 0:
            current += 1
            longest = max(longest, current)
        else:
            current = 0
    return longest


define_exercise(
    longest_dry_spell,
    generate=lambda random, size: (random.choices([0, 0, 0, 0, 1, 2, 5], k=size),),
    cases=[([],), ([3, 1],), ([0, 0, 0],), ([0, 2, 0, 0],)],
)
