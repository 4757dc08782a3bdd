"""A likely slip in a lesson's own solution is named for what it is."""

import ast

import pytest

from tests.notebooks import sources
from wordgames import check
from wordgames.exercises import find_exercise

SLIPS = [
    ("hip_hooray", "'hip '", "'hip'", "missing-space"),
    ("subset_base", "target == 0:", "target == 0 and numbers:", "base-case-order"),
    (
        "subset_front",
        "subset_front(target - numbers[0], numbers[1:])",
        "subset_sum(target, numbers)",
        "skips-cards",
    ),
    ("subset_sum", "use_it or lose_it", "use_it", "never-loses-it"),
    ("change_base", "amount == 0:", "amount == 0 and coins:", "base-case-order"),
    ("change_base", "return inf", "return 0", "impossible-as-zero"),
    ("change_base", "return inf", "return -1", "impossible-not-inf"),
    ("change_one_kind", "1 + ", "", "forgot-to-count"),
    ("change_one_kind", "coins[0], coins)", "coins[0], coins[1:])", "coin-used-once"),
    ("give_change_base", "return [0, []]", "return 0", "wrong-shape"),
    ("change_calls", "1 + use_it", "use_it", "forgets-its-own-call"),
    ("growth_factors", "counts[1:]", "counts[:1] + counts[2:]", "divides-by-the-first"),
    ("next_entry", "1 + table", "table", "forgot-to-count"),
    ("change_table", "range(amount)", "range(1, amount)", "off-by-one"),
    ("spellable", "can_spell(word, rack)", "set(word) <= set(rack)", "tile-reused"),
    ("top_word", "word_score(word) > best[1]", "len(word) > len(best[0])", "longest-not-best"),
    (
        "best_plays",
        "(letter, rack,",
        "(letter, rack + list(board_word.replace(letter, '', 1)),",
        "borrows-too-much",
    ),
    ("greedy_count", ", reverse=True", "", "not-largest-first"),
    ("greedy_count", "return inf", "return total", "never-stuck"),
    ("can_afford", "picks - 1", "picks", "one-pick-too-many"),
]


@pytest.mark.parametrize(("name", "old", "new", "mistake"), SLIPS)
def test_the_slip_is_named(name, old, new, mistake):
    lesson = find_exercise(name).lesson
    (solution,) = [s for s in sources.definitions(lesson) if getattr(s, "name", "") == name]
    assert old in ast.unparse(solution)
    slipped = ast.parse(ast.unparse(solution).replace(old, new)).body
    report = check(sources.run(slipped, sources.names(lesson))[name])
    assert (report.status, report.mistake) == ("failed", mistake), report
