import re
from itertools import islice
from math import inf

import pytest

from wordgames import change, fewest_letters, give_change, greedy_change
from wordgames.__main__ import main
from wordgames.show.paper import puzzles
from wordgames.teach.worksheets.pages import MAX_STUDENTS, write_worksheets


def sheets(count, seed=0):
    dealt = islice(puzzles.deal_sheets(seed), count)
    return [sheet._replace(tree=sheet.tree.story.root.args) for sheet in dealt]


def test_every_tree_is_small_follows_the_printed_rules_and_loses_its_first_coin():
    trees = puzzles.tree_problems()
    assert len(trees) > 50
    for tree in trees:
        calls, choices = tree.story.calls, tree.story.choices
        assert len(calls) <= 15
        for call in calls:
            results = [c.result + (1 if choices[c].verb == "use" else 0) for c in call.children]
            assert call.result == (0 if call.args[0] == 0 else min(results, default=inf))
        use_it, lose_it = calls[0].children
        assert change(*calls[0].args) == lose_it.result < 1 + use_it.result


def test_every_tree_leaves_the_rest_of_the_page_its_room():
    assert all(tree.one_line and tree.fits() for tree in puzzles.tree_problems())


def test_every_table_has_a_gap_and_defeats_greedy():
    for amount, coins in puzzles.table_problems():
        assert amount <= 16
        assert inf in [change(cell, coins) for cell in range(amount)]
        assert max(coins) < amount
        assert change(amount, coins) < greedy_change(amount, coins).count


def test_greedy_can_be_beaten_but_not_by_guessing():
    for coins in puzzles.greedy_problems():
        beaten = [a for a in range(26) if change(a, coins) < greedy_change(a, coins).count]
        assert 1 <= len(beaten) <= 5


def test_the_most_frequent_letters_are_never_the_answer():
    for sheet in sheets(100):
        pool, board, _ = sheet.letters
        answer, text = fewest_letters(*sheet.letters), "".join(board)
        assert len(answer) <= 3 and len(text) <= 18
        assert min(map(text.count, answer)) < max(map(text.count, set(pool) - set(answer)))


def test_a_class_of_fifty_shares_no_problem_and_the_largest_class_no_sheet():
    dealt = sheets(MAX_STUDENTS)
    for one_kind in zip(*dealt[:50], strict=True):
        assert len(set(map(repr, one_kind))) == 50
    assert len(set(map(repr, dealt))) == MAX_STUDENTS


@pytest.mark.slow
def test_the_seed_decides_the_sheets():
    assert sheets(3, seed=7) == sheets(5, seed=7)[:3]
    assert sheets(3, seed=7) != sheets(3, seed=-7)


@pytest.mark.slow
def test_the_key_has_the_answers_and_the_sheets_have_none(tmp_path, capsys):
    assert main(["worksheet", "--out", str(tmp_path / "new"), "--students", "2"]) == 0
    paper = (tmp_path / "new" / "worksheets.html").read_text(encoding="utf-8")
    key = (tmp_path / "new" / "answer-key.html").read_text(encoding="utf-8")
    assert paper.count("<article>") == key.count("<article>") == 2
    assert 'class="answer"' not in paper and 'class="note"' not in paper
    seed = int(re.search(r"seed (\d+)", key)[1])
    assert "seed" not in paper and str(seed) not in paper + capsys.readouterr().out
    assert not re.search("https?:|<script|<link", paper + key)

    for sheet, page in zip(sheets(2, seed), key.split("<article>")[1:], strict=True):
        amount, coins = sheet.table
        answers = re.findall('<b class="answer">(.*?)</b>', page)
        assert answers[:amount] == [str(change(cell, coins)) for cell in range(1, amount + 1)]
        assert answers[amount] == "+".join(map(str, give_change(amount, coins).coins))
        beaten, greedy, best = (answer.split("+") for answer in answers[amount + 1 : amount + 4])
        assert [str(sum(map(int, greedy)))] == [str(sum(map(int, best)))] == beaten
        assert len(best) < len(greedy)
        assert answers[-1] == fewest_letters(*sheet.letters).upper()


@pytest.mark.slow
def test_the_problems_and_the_title_are_the_teachers_and_the_seed_is_fresh(tmp_path):
    keys = []
    for out in (tmp_path / "one", tmp_path / "two"):
        write_worksheets(out, students=1, kinds=["greedy", "tree"], title="<Quiz> 2")
        keys.append((out / "answer-key.html").read_text(encoding="utf-8"))
    paper = (out / "worksheets.html").read_text(encoding="utf-8")
    assert re.findall("<h2>(.*)</h2>", paper) == ["1. Beat greedy", "2. Complete the call tree"]
    assert '"title">&lt;Quiz&gt; 2<' in paper
    assert keys[0] != keys[1]


def test_a_misspelt_problem_gets_the_nearest(tmp_path):
    with pytest.raises(ValueError, match='did you mean "greedy"'):
        write_worksheets(tmp_path, students=1, kinds=["gredy"])


@pytest.mark.parametrize("name", ["worksheets.html", "answer-key.html"])
def test_nothing_is_overwritten_or_half_written(tmp_path, name):
    (tmp_path / name).write_text("mine", encoding="utf-8")
    with pytest.raises(ValueError, match="already exists"):
        write_worksheets(tmp_path, students=1, seed=0)
    assert [file.read_text(encoding="utf-8") for file in tmp_path.iterdir()] == ["mine"]
    with pytest.raises(ValueError, match="is a file"):
        write_worksheets(tmp_path / name, students=1, seed=0)


@pytest.mark.parametrize("students", [0, -1, MAX_STUDENTS + 1])
def test_the_class_size_is_checked(tmp_path, students):
    with pytest.raises(ValueError, match="from 1 to 1,000"):
        write_worksheets(tmp_path, students=students, seed=0)
