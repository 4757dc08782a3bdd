"""`practice` sets what is due, in a cell that works alone, and judges it truly."""

import ast
import re
import time
from random import Random
from types import SimpleNamespace

import pytest

from tests.checking.cells import run_cell
from tests.course import LESSONS, find_exercise
from tests.sampling import sampled
from tests.teach.authoring.courses import biology
from wordgames import limit_help, practice
from wordgames.checking.registry import Registry
from wordgames.courses.folder import installed_course, read_course
from wordgames.courses.in_use import IN_USE
from wordgames.courses.loading import new_registry, with_lessons
from wordgames.learner.practice import DAY
from wordgames.learner.practice_tasks import can_be_set, recurses, to_trace, to_write
from wordgames.learner.standings import note_help, standings

LESSON = "02_thinking_recursively"
NOTHING = "There is nothing more to practise for now."


def run(cell):
    """In a kernel that has run nothing else. Gives what the cell would show."""
    *before, last = cell.split("\n")
    return eval(last, run_cell("\n".join(before), {"__name__": "__main__"}))


def filled(cell, id):
    code = find_exercise(id).origin.worked
    body = "\n".join(code.split("\n")[ast.parse(code).body[0].body[0].end_lineno :])
    return cell.replace("    ...", re.sub(rf"\b{id}\b", f"{id}_again", body))


def answered(cell):
    """With the number of calls and the result, found with nothing of the kit's."""
    code, _, last = cell.rpartition("\n")
    call = ast.parse(last).body[0].value.args[0].value
    names, made = {}, []
    exec(code, names)
    real = names[name := call.partition("(")[0]]
    names[name] = lambda *args: made.append(args) or real(*args)
    result = repr(eval(call, names)).replace("inf", "float('inf')")
    return cell.replace("..., ...)", f"{len(made)}, {result})")


def judged(call, *answers):
    code = f"from wordgames import *\n{find_exercise('change').origin.code}"
    return run(f"from math import inf\n{code}\npractice({call}, *{answers})")


@pytest.fixture
def withheld(monkeypatch):
    def withhold():
        lessons = [one._replace(withheld=True) for one in installed_course().lessons.values()]
        monkeypatch.setattr(IN_USE, "registry", with_lessons(Registry(), lessons))

    return withhold


@pytest.fixture
def new_cells(monkeypatch):
    cells = []
    shell = SimpleNamespace(set_next_input=cells.append)
    monkeypatch.setattr("wordgames.learner.practice.notebook_shell", lambda: shell)
    return cells


@pytest.fixture
def earlier(open_lesson, monkeypatch):
    """Passes an exercise so many days ago, saves, and restarts."""

    def passed(id, days=0, helped=False):
        sitting, then = open_lesson(LESSON), time.time() - days * DAY
        with monkeypatch.context() as clock:
            clock.setattr("time.time", lambda: then)
            if helped:
                note_help(id)
            exercise = IN_USE.registry.exercises[id]
            sitting.names |= exercise.solution.__globals__
            assert sitting.answer(exercise.origin.code)
        sitting.save()
        open_lesson(LESSON)

    return passed


def test_a_beginner_has_nothing_to_practise(open_lesson, new_cells):
    assert (practice().title, new_cells) == (NOTHING, [])


def test_help_comes_first_and_then_the_oldest_recursion_and_then_the_rest(earlier):
    earlier("coin_value", days=9)
    earlier("letter_score", days=3.5)
    earlier("hip_hooray", days=5.5)
    earlier("plurals", helped=True)
    earlier("vowel_count", days=2.5)
    cards = [practice() for _ in range(5)]
    assert [card.title.split()[1] for card in cards[:4]] == [
        "plurals",
        "hip_hooray",
        "letter_score",
        "coin_value",
    ]
    assert cards[4].title == NOTHING
    assert cards[0].paragraphs[0].endswith("00a · Loops and names. You passed it with help.")
    assert cards[1].paragraphs[0].endswith("You passed it 5 days ago.")
    assert "def hip_hooray_again(hips):" in cards[1].code  # where no cell can be added


def test_writing_and_tracing_take_turns_and_what_is_due_is_never_shown(earlier, new_cells):
    earlier("hip_hooray", days=4)
    earlier("letter_score", days=5)
    earlier("coins_in_bag")
    begun = [re.match(r"\w+ \w+", practice().title)[0] for _ in range(5)]
    traced = "Trace coins_in_bag_traced"
    assert begun == ["Write letter_score", traced, "Write hip_hooray", traced, traced]
    assert len(new_cells) == 5


def test_a_pass_lifts_with_help_and_a_failure_takes_nothing(earlier, new_cells):
    earlier("hip_hooray", helped=True)
    practice()
    (cell,) = new_cells
    assert run(cell).status == "not started"
    assert run(cell.replace("    ...", '    return "hooray"')).status == "failed"
    assert standings()["hip_hooray"].state == "passed with help"
    assert run(filled(cell, "hip_hooray"))
    assert standings()["hip_hooray"].state == "passed"
    assert practice().title.startswith("Trace hip_hooray_traced(")


def test_an_old_cell_that_is_run_after_a_restart_neither_takes_nor_gives(earlier, open_lesson):
    earlier("hip_hooray", helped=True)
    cell = to_write(find_exercise("hip_hooray"), "").cell
    for answer in (cell.replace("    ...", "    return 1"), filled(cell, "hip_hooray")):
        open_lesson(LESSON)
        run(answer)
        assert standings()["hip_hooray"].state == "passed with help"


@pytest.mark.parametrize("lesson", sampled(LESSONS, "03 05 07"))
def test_each_task_works_in_an_empty_notebook(lesson, open_lesson):
    for exercise in filter(can_be_set, map(find_exercise, LESSONS[lesson])):
        cell = to_write(exercise, "").cell
        assert run(cell).status == "not started"
        assert run(filled(cell, exercise.id)), exercise.id
        if task := to_trace(exercise, (), Random(0)):
            assert run(task.cell).kind == "waiting"
            assert run(answered(task.cell)).kind == "right"


def test_the_main_recursions_can_be_set_but_not_a_hunt_or_one_that_needs_a_helper():
    def settable(ids):
        return [can_be_set(find_exercise(id)) for id in ids.split()]

    assert all(settable("subset_sum change count_ways fast_change knapsack edit_distance"))
    assert not any(settable("break_hasty_change edge_cases give_change first_letters"))
    assert recurses(find_exercise("change")) and not recurses(find_exercise("plurals"))


def test_the_numbers_to_trace_are_fresh():
    assert len({to_trace(find_exercise("change"), (), Random(seed)).title for seed in range(4)}) > 2


def test_no_trace_asks_for_a_long_division():
    tasks = [to_trace(find_exercise("growth_factors"), (), Random(seed)) for seed in range(3)]
    assert not any(re.search(r"\.\d{3}", answered(task.cell)) for task in tasks if task)


def test_a_wrong_trace_is_told_which_half_and_then_the_answer():
    first, second = judged("'change(2, [1, 2])'", 7, 1), judged("'change(2, [1, 2])'", 8, 2)
    assert first.paragraphs[0].startswith("The result is right.") and "8" not in repr(first)
    assert second.paragraphs[0].startswith("The number of calls is right.")
    assert second.paragraphs[1].startswith(
        "The answer is (8, 1). The calls, in order, are on `(2, [1"
    )


@pytest.mark.parametrize(
    "task",
    [
        "",
        "change",
        "change(",
        "change(1)",
        "change(x, [])",
        "change(900, [1])",
        "give_change(1, [1])",
    ],
)
def test_what_is_no_task_gets_one_sentence(task):
    with pytest.raises(ValueError, match="practice cannot read that"):
        judged(repr(task), 1, 1)


@pytest.mark.parametrize("task", [4, len])
def test_so_does_what_is_no_text(task):
    with pytest.raises(ValueError, match="practice cannot read that"):
        practice(task, 1, 1)


def test_it_shows_nothing_of_an_exercise_whose_help_is_limited(earlier):
    earlier("hip_hooray")
    limit_help("line", "hip_hooray")
    assert practice().title == NOTHING
    with pytest.raises(ValueError, match="cannot read"):
        practice("hip_hooray(2)", 0, 0)


def test_a_teachers_lesson_is_practised_with_its_data(earlier, new_cells, tmp_path, monkeypatch):
    folder = biology(tmp_path / "course")
    monkeypatch.setattr(IN_USE, "registry", new_registry(read_course(folder)))
    earlier("other_strand", days=4)
    assert practice().title.startswith("Write other_strand")
    answer = '    return "".join(PARTNER[base] for base in reversed(strand))'
    assert run(new_cells[0].replace("    ...", answer))
    assert practice().title.startswith("Trace other_strand_traced(")
    assert run(answered(new_cells[1])).kind == "right"


def test_where_solutions_are_withheld_writing_shows_none(earlier, new_cells, withheld):
    earlier("hip_hooray", days=4)
    withheld()
    assert [practice().title[:16] for _ in range(2)] == ["Write hip_hooray", NOTHING[:16]]
    assert "return" not in new_cells[0] and run(filled(new_cells[0], "hip_hooray"))
    with pytest.raises(ValueError, match="cannot read"):
        practice("hip_hooray(2)", 0, 0)


OWN = """def hip_hooray(n):
    if n < 2:  # as in hip_hooray(1), which gives "hip hooray"
        return "hip " * n + "hooray"
    return "hip hip " + hip_hooray(n - 2)"""


def test_where_they_are_withheld_ones_own_answer_is_traced(open_lesson, new_cells, withheld):
    withheld()
    sitting = open_lesson(LESSON)
    assert sitting.answer(OWN)
    sitting.save()
    open_lesson(LESSON)
    assert "your own `hip_hooray`" in practice().paragraphs[0]
    (cell,) = new_cells
    assert "hip_hooray_traced(n - 2)" in cell and "hips" not in cell and "gives" not in cell
    open_lesson(LESSON)
    assert run(answered(cell)).kind == "right"


@pytest.mark.parametrize(
    "saved",
    [
        OWN.replace("n - 2", "n - 1"),
        OWN.replace("    if n", "    while True: pass\n    if n"),
        OWN.replace("(n):", "(n=missing):"),
        OWN.replace('"hip " * n', "helper(n)"),
        OWN.replace("(n):", "(n)"),
        "def hip_hooray(n): return 'hip ' * n + 'hooray'",
    ],
)
def test_saved_code_is_traced_only_if_it_is_a_right_recursion_that_stands_alone(saved, withheld):
    withheld()
    exercise = IN_USE.registry.exercises["hip_hooray"]
    assert to_trace(exercise, [OWN], Random(0)) and not to_trace(exercise, [saved], Random(0))
