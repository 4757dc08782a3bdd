"""The learner writes the cases, and is told which faulty answers they catch."""

from itertools import permutations, product
from math import inf

import pytest

from tests.course import checks_of
from wordgames import check, show

LINE_UPS = checks_of("04a").LINE_UPS

PAYMENTS = [
    (amount, list(coins))
    for amount in range(8)
    for length in range(4)
    for coins in permutations([1, 3, 4], length)
]
WORDS = [("".join(word),) for length in range(5) for word in product("ab", repeat=length)]


def verdict(cases):
    return check(lambda: cases, "change_cases")


@pytest.mark.parametrize("exercise", LINE_UPS)
def test_each_suspect_is_sometimes_right_and_is_wrong_in_a_way_of_its_own(exercise):
    line_up = LINE_UPS[exercise]
    inputs = WORDS if exercise == "run_cases" else PAYMENTS
    cases = [[*args, line_up.judge.reference(*args)] for args in inputs]
    failings = [tuple(map(suspect.fails, cases)) for suspect in line_up.suspects]
    assert all(set(failing) == {True, False} for failing in failings)
    assert len(set(failings)) == len(failings)


def test_it_says_who_is_caught_and_gives_a_clue_but_no_fault():
    report = verdict([[7, [1, 5], 3], [1, [5, 1], 1]])
    assert report.status == "failed"
    assert "Caught, with 2 cases: A, B and D. Still free: C and E. A clue to C" in report.headline
    assert not any(one.fault in str(report) for one in LINE_UPS["change_cases"].suspects)


def test_a_pass_names_them_all():
    report = verdict(((7, (1, 5), 3), (3, [2], inf), (1, [5, 1], 1), (6, [1, 3, 4], 2)))
    assert report.status == "passed"
    assert "A, B, C, D and E" in report.headline


@pytest.mark.parametrize(
    ("cases", "words"),
    [
        ([[7, [1, 5], 3], [6, [1, 3, 4], 3]], "Case 2, [6, [1, 3, 4], 3], expects the wrong"),
        ([7, [1, 5], 3], "Even a single case goes inside a list"),
        ("7", "Return a list of cases"),
        ([[7, [1, 5]]], "wrong shape"),
        ([[7, 5, 3]], "wrong shape"),
        ([[7, [1, 5], "3"]], "wrong shape"),
        ([[10**9, [1], 10**9]], "outside the rules"),
        ([[3, [0], inf]], "outside the rules"),
        ([[-1, [1], inf]], "outside the rules"),
        ([[1, [1], 1]] * 13, "That is 13 cases"),
        ([], "Caught, with 0 cases: none."),
    ],
)
def test_cases_that_will_not_do_get_a_sentence(cases, words):
    def change_cases():
        return cases

    assert words in verdict(cases).headline
    assert "No case catches A" in show.catches(change_cases).alt


def test_the_picture_names_the_faults_of_those_caught_only():
    def change_cases():
        return [[2, [1], 2]]

    first, *others = LINE_UPS["change_cases"].suspects
    drawn = show.catches(change_cases).svg()
    assert first.fault in drawn
    assert not any(other.fault in drawn for other in others)


def written_out():
    return [
        [7, [1, 5], 3],
        # A comment, and a case over two lines, do not upset the count.
        [3, [2],
         inf],
        [6, [1, 3, 4], 1 + 2],
    ]  # fmt: skip


def gathered():
    cases = [[7, [1, 5], 3]]
    cases.append([3, [2], inf])
    cases.append((6, [1, 3, 4], 3))
    return cases


def unpacked():
    return [
        *[[7, [1, 5], 3], [3, [2], inf]],
        [6, [1, 3, 4], 3],
        *[],
    ]


@pytest.mark.parametrize("cases", [written_out, gathered, unpacked])
def test_the_line_of_the_faulty_case_is_marked(cases):
    report = check(cases, "change_cases")
    assert report.headline.startswith("Case 3, ")
    ((_, marked),) = report.lines
    assert "6, [1, 3, 4]" in marked


def test_no_line_is_marked_where_none_is_wrong():
    def computed():
        return [[amount, [2], 1] for amount in (2, 4)]

    def too_few():
        return [[7, [1, 5], 3]]

    assert check(computed, "change_cases").lines == check(too_few, "change_cases").lines == ()


def test_a_crash_is_shown_by_the_picture_and_marked_by_the_check():
    def change_cases():
        return [
            [7, [1, 5], 3],
            [3, [2], infinity],  # noqa: F821
        ]

    line = change_cases.__code__.co_firstlineno + 3
    assert f"in line {line}. NameError: name 'infinity'" in show.catches(change_cases).caption
    assert check(change_cases).lines[0][0] == line


def test_the_picture_says_that_an_endless_search_was_stopped():
    def change_cases():
        while True:
            pass

    assert "change_cases was stopped" in show.catches(change_cases).caption
