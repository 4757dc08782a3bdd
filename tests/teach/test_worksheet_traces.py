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

SOLVED = '''\
class Node:
    def __init__(self, value: int, rest: "Node | None" = None):
        self.value, self.rest = value, rest

    def doubled(self):
        return 2 * self.value

def total(node: Node | None) -> int:
    return 0 if node is None else node.doubled() + total(node.rest)

def chain(word: str) -> Node | None:
    return Node(ord(word[0]), chain(word[1:])) if word else None

def echo(word: str):
    if word:
        echo(word[1:])
        print("<b>", word)

def flip(items: list[int], i: int = 0):
    """In place."""
    if 0 <= i < len(items) // 2:
        items[i], items[~i] = items[~i], items[i]
        flip(items, i + 1)

def ends(word: str):
    if word:
        yield word
        yield from ends(word[1:])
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


def from_solved(tmp_path, name):
    """The sheet, the key, and the names that the key's code sets."""
    (tmp_path / "solved.py").write_text(SOLVED, encoding="utf-8")
    _, paper, key = written(tmp_path, kinds=[name], definitions=[tmp_path / "solved.py"])
    names = {}
    exec(unescape("\n".join(re.findall("<pre>(.*?)</pre>", key, re.DOTALL))), names)
    return paper, key, names


def test_a_recursion_that_prints_is_asked_what_it_prints(tmp_path, capsys):
    paper, key, names = from_solved(tmp_path, "echo")
    eval(calls_in(key)[0], names)
    answer = re.search('class="printed"><b class="answer">(.*?)</b>', key, re.DOTALL)[1]
    assert unescape(answer) == capsys.readouterr().out.rstrip() and "<b>" not in answer
    assert '<pre class="printed"></pre>' in paper and "thick box" not in paper


def test_a_recursion_in_place_is_asked_what_it_leaves(tmp_path):
    paper, key, names = from_solved(tmp_path, "flip")
    args = eval(calls_in(key)[0].removeprefix("flip").replace(")", ",)"))
    names["flip"](*args)
    assert re.search("At the end, <code>items</code>.*?answer.>(.*?)<", key)[1] == repr(args[0])
    assert "At the end" in paper and 'class="answer"' not in paper


def test_objects_go_by_letters_and_their_methods_are_printed(tmp_path):
    _, key, names = from_solved(tmp_path, "total")
    first = calls_in(key)[0].removeprefix("total")
    boxes = [first, *re.findall('class="answer">(.*?)</text>', key)]
    assert len(boxes) >= 10
    for argument, result in zip(boxes[::2], boxes[1::2], strict=True):
        assert eval(f"total({argument})", names) == int(result)


@pytest.mark.parametrize(("name", "why"), [("ends", "is a generator"), ("chain", "written down")])
def test_generators_and_new_objects_are_refused(tmp_path, name, why):
    with pytest.raises(ValueError, match=why):
        from_solved(tmp_path, name)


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
