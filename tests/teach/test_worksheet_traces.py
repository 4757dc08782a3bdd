"""Any recursive exercise, to trace on paper."""

import re
from html import unescape

import pytest

from wordgames.__main__ import main
from wordgames.teach.worksheets.pages import write_worksheets

MINE = '''\
from wordgames import define_exercise
DIGITS = "<b>3456789"

def to_base(n, base):
    """to_base(5, 2) gives SECRET"""
    if n < base:  # SECRET
        return DIGITS[n]
    return to_base(n // base, base) + DIGITS[n % base]

def tree(rows, columns):
    def walk(r, c):
        return 1 if 1 in (r, c) else walk(r - 1, c) + walk(r, c - 1)
    return walk(rows, columns)

def sum_to(n):
    return n and n + sum_to(n - 1)

def double(n):
    return 2 * n

define_exercise(to_base, lambda random, size: (random.randint(1, 60 * size), random.randint(2, 9)))
define_exercise(tree, lambda random, size: (random.randint(1, 4), random.randint(1, 4)))
define_exercise(sum_to, lambda random, size: (100 + size,))
define_exercise(double, lambda random, size: (size,))
'''


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine.py").write_text(MINE, encoding="utf-8")
    return tmp_path / "mine.py"


def written(tmp_path, students=1, out="out", **options):
    """The summary, the sheets and the key."""
    said = write_worksheets(tmp_path / out, students=students, seed=0, **options)
    pages = (tmp_path / out / name for name in ("worksheets.html", "answer-key.html"))
    return said, *(page.read_text(encoding="utf-8") for page in pages)


def calls_in(page):
    return list(map(unescape, re.findall("Trace <code>(.*?)</code>", page)))


def answers_by_running(section):
    """Run the code as it is printed, and note each box: a call's arguments, and then its result."""
    names, boxes = {}, []
    exec(unescape(re.search("<pre>(.*?)</pre>", section, re.DOTALL)[1]), names)
    (call,) = calls_in(section)
    name = call.partition("(")[0]
    function = names[name]

    def noting(*args):
        boxes.append(box := [", ".join(map(repr, args))])
        box.append(repr(result := function(*args)))
        return result

    names[name] = noting
    eval(call, names)
    return [words for box in boxes for words in box][1:]  # the first arguments are given


@pytest.mark.parametrize(
    "name", ["to_base", "sum_to", "count_letter", "sort_words", "flatten_words"]
)
def test_the_key_is_what_the_printed_code_does_and_the_sheet_has_none_of_it(tmp_path, mine, name):
    _, paper, key = written(tmp_path, 4, kinds=[name], definitions=[mine])
    assert len(set(calls_in(paper))) == 4 and calls_in(paper) == calls_in(key)
    for section in key.split("<section>")[1:]:
        answers = re.findall('class="answer">(.*?)</text>', section)
        assert list(map(unescape, answers)) == answers_by_running(section)
    assert len(re.findall("<text", paper)) == 4
    assert "SECRET" not in paper and "<b>3" not in paper


def test_a_class_gets_different_inputs_and_a_late_arrival_changes_none(tmp_path, mine):
    options = {"kinds": ["to_base"], "definitions": [mine]}
    thirty, more = (calls_in(written(tmp_path, n, str(n), **options)[1]) for n in (30, 31))
    assert thirty == more[:30] and len(set(more)) == 31


def test_with_no_problem_named_all_of_the_teachers_are_traced_that_can_be(tmp_path, mine):
    said, paper, _ = written(tmp_path, 30, definitions=[mine])
    assert [call.partition("(")[0] for call in calls_in(paper)[:4]] == [
        *["to_base", "tree", "sum_to"],
        "to_base",
    ]
    assert "a call of <code>walk</code>" in paper
    assert "Left out: double has no calls to trace" in said
    inputs = len({call for call in calls_in(paper) if call.startswith("tree")})
    assert f"tree has only {inputs} inputs" in said and "to_base has only" not in said


def test_an_assignment_says_which(tmp_path, mine):
    lab = tmp_path / "lab.toml"
    lab.write_text('define = ["mine.py"]\n[points]\nsum_to = 1\nchange = 1\n', encoding="utf-8")
    paper = written(tmp_path, assignment=lab)[1]
    assert [call.partition("(")[0] for call in calls_in(paper)] == ["sum_to", "change"]


def test_a_course_of_ones_own(tmp_path):
    assert main(["new", str(tmp_path / "course")]) == 0
    (lesson,) = tmp_path.glob("course/**/lesson.py")
    cell = '''
# %% tags=["exercise"]
def stars(n: int):
    """stars(2) gives "**"."""
    return "" if n <= 0 else "*" + stars(n - 1)  # student: ...
'''
    lesson.write_text(lesson.read_text("utf-8") + cell, "utf-8")
    checks = lesson.with_name("checks.py")
    more = 'EXERCISES.append(Exercise(id="stars", cases=[(n,) for n in range(9)]))\n'
    checks.write_text(checks.read_text("utf-8") + more, "utf-8")
    options = ["--course", str(tmp_path / "course"), "--problem", "stars", "--students", "2"]
    assert main(["worksheet", "--out", str(tmp_path), *options]) == 0
    assert len(set(calls_in((tmp_path / "worksheets.html").read_text("utf-8")))) == 2


@pytest.mark.parametrize(
    ("old", "new", "name", "sentence"),
    [
        ("", "", "double", "double has no calls to trace"),
        ("", "", "to_bsae", 'did you mean "to_base"'),
        ('6789"', '6789" * 99', "to_base", "uses DIGITS, which would not fit"),
        ("n and n +", "n and n + 10**500 +", "sum_to", "no input that fits on paper"),
    ],
)
def test_what_cannot_be_traced_gets_a_sentence_and_no_page(
    tmp_path, mine, old, new, name, sentence
):
    mine.write_text(MINE.replace(old, new), encoding="utf-8")
    with pytest.raises(ValueError, match=sentence):
        written(tmp_path, kinds=[name], definitions=[mine])
    assert not (tmp_path / "out").exists()
