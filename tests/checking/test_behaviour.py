"""An exercise is judged by all that its reference does, and by nothing else."""

import subprocess
import sys

import pytest

from tests.checking.cells import checked, run_cell
from wordgames import Mistake, check, define_exercise, trace
from wordgames.checking.vetting import summary
from wordgames.courses.in_use import IN_USE
from wordgames.courses.loading import new_registry

STAIRS = "def printStairs(n):\n    for step in range(1, n + 1):\n        print('*' * step)\n"
DOUBLE = "def doubleAll(L):\n    for i in range(len(L)):\n        L[i] = 2 * L[i]\n"
EVENS = "def evens(n):\n    for i in range(0, n, 2):\n        yield i\n"
ROOT = """\
def root(n):
    if n < 0:
        raise ValueError("below 0")
    return int(n ** 0.5)
"""
STACK = """\
class Stack:
    def __init__(self):
        self.items = []
    def push(self, item):
        self.items.append(item)
    def pop(self):
        return self.items.pop()
    def size(self):
        return len(self.items)
    def __eq__(self, other):
        return self.items == other.items
"""
MY_MAP = "def myMap(f, L):\n    return [f(L[0])] + myMap(f, L[1:]) if L else []\n"
SUM_TO = "def sumTo(n):\n    return 0 if n == 0 else n + sumTo(n - 1)\n"


def a_number(random, size):
    return (random.randint(0, size),)


def a_list(random, size):
    return (random.choices(range(9), k=size),)


@pytest.fixture(autouse=True)
def registry(monkeypatch):
    monkeypatch.setattr(IN_USE, "registry", new_registry())


def define(source, *generate, **options):
    *_, reference = run_cell(source).values()
    return define_exercise(reference, *generate, **options)


def test_printing_is_judged_and_the_reference_prints_nothing_here(capsys):
    assert "what it prints" in summary(define(STAIRS, a_number))[0]
    assert checked(STAIRS.replace("step)", "step, end='  \\n')"), "printStairs")
    assert not checked("def printStairs(n):\n    print('hello')\n", "printStairs")
    returns = "def printStairs(n):\n    return '\\n'.join('*' * (k + 1) for k in range(n))\n"
    assert "returning is not printing" in checked(returns, "printStairs").headline
    assert capsys.readouterr().out == ""


def test_printed_text_is_shown_as_a_difference():
    define(STAIRS, a_number)
    report = checked(STAIRS.replace("'*' * step", "' '.join('*' * step)"), "printStairs")
    assert (report.calls, report.difference) == (("printStairs(2)",), "  *\n- * *\n+ **")
    assert "- * *\n+ **</pre>" in report._repr_html_() and report.mistake != "no-return"


def test_a_stray_print_costs_nothing_where_the_reference_prints_nothing():
    define(ROOT, cases=[(9,), (-1,)])
    assert checked(ROOT.replace("    if", "    print(n)\n    if"), "root")


def test_a_reference_that_prints_and_returns_is_judged_by_both():
    define(STAIRS + "    return n\n", a_number)
    assert not checked("def printStairs(n):\n    return n\n", "printStairs")
    assert not checked(STAIRS, "printStairs")


def test_work_in_place_is_judged():
    define(DOUBLE, a_list)
    assert checked("def doubleAll(L):\n    L[:] = [x + x for x in L]\n    return L\n", "doubleAll")
    assert not checked("def doubleAll(L):\n    len(L)\n", "doubleAll")
    report = checked("def doubleAll(L):\n    return [2 * x for x in L]\n", "doubleAll")
    assert "in place" in report.headline and "Should leave" in str(report)


def test_a_reference_that_only_sorts_on_its_way_does_not_make_answers_do_so():
    define("def least(L):\n    L.sort()\n    return L[0]\n", a_list)
    assert checked("def least(L):\n    return min(L)\n", "least")


def test_a_generator_is_judged_by_what_it_yields():
    define(EVENS, a_number)
    assert checked("def evens(n):\n    return (i for i in range(n) if i % 2 == 0)\n", "evens")
    assert (
        "should yield" in checked("def evens(n):\n    return [*range(0, n, 2)]\n", "evens").headline
    )
    report = checked(EVENS.replace("n, 2", "n + 1, 2"), "evens")
    assert (report.calls, report.got, report.expected) == (("evens(0)",), "0", "nothing")


def test_an_error_that_the_reference_raises_is_wanted():
    define(ROOT, cases=[(9,), (-1,)])
    assert checked(ROOT.replace("ValueError", "UnicodeError"), "root")  # a kind of ValueError
    report = checked(ROOT.replace("raise ValueError", "return print"), "root")
    assert (report.calls, report.headline[:26]) == (("root(-1)",), "It should raise ValueError")
    assert "TypeError" in checked(ROOT.replace("ValueError", "TypeError"), "root").got


def test_a_crash_does_not_pass_for_a_plain_exception():
    define(ROOT.replace("ValueError", "Exception"), cases=[(9,), (-1,)])
    assert checked(ROOT, "root")
    assert not checked(ROOT.replace("raise ValueError", "oops"), "root")


@pytest.mark.parametrize("generate", [(), (lambda random, size: (),)])
def test_a_class_gets_the_shortest_script_that_fails_as_lines_to_paste(generate):
    define(STACK, *generate)
    assert checked(STACK.replace("items", "_kept"), "Stack")
    wrong = STACK.replace("len(self.items)", "0")
    report = checked(wrong, "Stack")
    *lines, last = report.calls[0].split("\n")
    assert [line.split("(")[0] for line in (*lines, last)] == ["a = Stack", "a.push", "a.size"]
    assert report.lines == ((9, "return 0"),)
    assert report.next_steps[0][1] == f"trace(Stack, {'; '.join([*lines, last])!r})"
    for source, result in [(wrong, report.got), (STACK, report.expected)]:
        assert repr(eval(last, run_cell("\n".join([source, *lines])))) == result


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("self.items = []", "items = []", 3, "`items` is not `self.items`"),
        ("__init__", "_init_", 2, "There is no `__init__`"),
        ("def size", "def Size", 8, "There is no `size`"),
        ("size(self)", "size()", 8, "handed its object first"),
        ("push(self, item)", "push(item)", 4, "handed its object first"),
        (".items", ".size", 3, "the name of the method `size`"),
    ],
)
def test_a_fault_in_how_a_class_is_put_together_gets_its_line_and_mend(old, new, line, said):
    define(STACK)
    report = checked(STACK.replace(old, new), "Stack")
    assert report.lines[0][0] == line and said in report.advice and len(report.edits) == 1


def test_a_second_example_of_work_in_place_is_worded_as_the_first():
    define("def add(L: list[int], n: int):\n    L.append(n)\n")
    facts = checked("def add(L, n):\n    return L + [n]\n", "add").facts()
    assert [label for label, _ in facts[3:]] == ["Also run", "Yours leaves", "Should leave"]
    assert all(isinstance(eval(text), list) for _, text in facts[4:])


def test_a_blank_class_is_not_started():
    define(STACK)
    assert checked("class Stack:\n    def push(self, item): ...\n", "Stack").status == "not started"


def test_a_function_among_the_inputs_is_shown_as_code():
    def generate(random, size):
        step = random.randint(1, 3)
        return random.choice([lambda x: x + step, abs]), random.sample(range(-9, 9), size)

    define(MY_MAP, generate)
    assert checked("def myMap(f, L):\n    return list(map(f, L))\n", "myMap")
    report = checked("def myMap(f, L):\n    return [abs(x) for x in L]\n", "myMap")
    assert report.calls[0].startswith("myMap(lambda x: x + ")
    assert repr(eval(report.calls[0], run_cell(MY_MAP))) == report.expected


def test_an_answer_may_go_as_deep_as_the_reference():
    limit = sys.getrecursionlimit()
    define(SUM_TO, lambda random, size: (random.randint(0, 80 * size),), cases=[(800,)])
    report = checked(SUM_TO, "sumTo")
    assert report and not report.notes
    assert checked(SUM_TO.replace("n == 0", "n == -1.5"), "sumTo").mistake == "never-stops"
    assert sys.getrecursionlimit() == limit


def test_an_answer_may_take_as_many_steps_as_the_reference():
    slow = "def total(n):\n    return sum(k % n for k in range(250_000))\n"
    define(slow, lambda random, size: (2 + size % 2,))
    assert checked(slow, "total").headline == "Right on all 2 inputs tried."


def test_a_known_mistake_is_named_in_an_exercise_that_prints():
    def from_zero(n):
        for step in range(n):
            print("*" * step)

    define(STAIRS, a_number, mistakes=[Mistake("from-zero", "Count from 1.", from_zero)])
    assert checked(STAIRS.replace("1, n + 1", "n"), "printStairs").mistake == "from-zero"


@pytest.mark.parametrize(
    ("source", "options", "old", "new"),
    [
        (STAIRS, {"generate": a_number}, "* step", "* n"),
        (DOUBLE, {"generate": a_list}, "2 * L", "2 + L"),
        (EVENS, {"generate": a_number}, "0, n", "1, n"),
        (ROOT, {"cases": [(9,), (-1,)]}, "n < 0", "n <= 0"),
        (STACK, {}, "return self.items.pop()", "self.items.pop()"),
        (MY_MAP, {"cases": [(abs, [1, -2, 3])]}, "L[1:]", "L[2:]"),
    ],
)
def test_each_kind_gets_its_line_and_a_mend_that_passes(source, options, old, new):
    report = checked(source.replace(old, new), define(source, **options).id)
    assert report.mend and new in report.lines[0][1]


@pytest.mark.parametrize(
    ("source", "options", "old", "new", "said"),
    [
        (STAIRS, {"generate": a_number}, "n + 1", "n", "It prints"),
        (DOUBLE, {"generate": a_list}, "range(len", "range(1, len", "It leaves"),
        (EVENS, {"generate": a_number}, "0, n", "1, n", "returns [1"),
        (STACK, {}, "items.pop()", "items.pop(0)", "pop()"),
    ],
)
def test_the_cards_own_trace_runs(source, options, old, new, said):
    name = define(source, **options).id
    names = run_cell(source.replace(old, new)) | {"trace": trace}
    [call] = [code for _, code in check(names[name]).next_steps if code.startswith("trace")]
    tree = eval(call, names)
    assert said in str(tree) and tree.first_wrong is None


@pytest.mark.parametrize(
    ("source", "options", "reason"),
    [
        ("def f(n: int):\n    n + 1", {}, "any answer would pass"),
        ("def f(n: int):\n    return n > -5 ** 99", {}, "same on every input"),
        ("def f(n: int):\n    return n", {"accept": lambda *all: True}, "takes anything"),
        ("def f(n: int):\n    return n", {"accept": lambda a, got, e: got == e + 1}, "turns down"),
        ("def f(n):\n    return 1 / n", {"generate": a_number}, r"f\(0\) stops with ZeroDiv"),
        ("def f(n):\n    return 1 / n", {"cases": [(0,), (1,)]}, r"f\(0\) stops with ZeroDiv"),
        ("def f(n):\n    while True: pass", {"generate": a_number}, "runs on and on"),
        ("def f(n):\n    return f(n)", {"generate": a_number}, "calls deep"),
        ("def f(n):\n    return n", {}, "Nothing says what n may be"),
        ("def f(n: int):\n    return input()", {}, r"calls input\(\)"),
        ("import random\ndef f(n: int):\n    return random.random()", {}, "chance or the clock"),
        (
            "seen = []\ndef f(n: int):\n    seen.append(n)\n    return len(seen)",
            {},
            "keeps something",
        ),
        (
            "def f(n):\n    '''>>> f(2)\n    5'''\n    return 2 * n",
            {},
            r"says that f\(2\) gives '5'",
        ),
        ("async def f(n: int):\n    return n", {}, "async"),
        ("import io\ndef f(file: io.TextIOBase):\n    return file.read()", {}, "cannot make up"),
        ("class f:\n    def go(self): pass", {}, "any class would pass"),
    ],
)
def test_what_cannot_be_judged_is_refused_with_the_reason(source, options, reason):
    with pytest.raises(ValueError, match=f"f cannot be an exercise.*({reason})"):
        define(source, **options)
    assert "f" not in IN_USE.registry.exercises


def test_a_teacher_who_runs_the_file_is_told_what_is_judged(capsys):
    source = (
        f"from wordgames import define_exercise\n{DOUBLE}define_exercise(doubleAll, cases=[([1],)])"
    )
    run_cell(source, {"__name__": "imported"})
    assert capsys.readouterr().out == ""
    run_cell(source, {"__name__": "__main__"})
    assert "judged by what it does to its arguments" in capsys.readouterr().out


def test_a_lessons_check_loads_nothing_that_draws_inputs():
    program = """
import sys
from wordgames import check
def coin_value(nickels, dimes): return 5 * nickels + 10 * dimes
assert check(coin_value) and not [name for name in sys.modules if "checking.drawing" in name]
"""
    subprocess.run([sys.executable, "-c", program], check=True)
