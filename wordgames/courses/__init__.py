"""The content: each lesson's exercises, and the cases and mistakes that lessons share."""

from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from wordgames.checking.registry import Registry
from wordgames.course import lessons
from wordgames.course.supplied import supplied_in

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the notebooks inside the package; a checkout keeps them beside it.
NOTEBOOKS = (
    _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "notebooks"
)

# Where the course teaches what the mistakes of any exercise get wrong.
REREADING = {
    "never-stops": ("02_thinking_recursively", "Two rules"),
    "no-return": ("02_thinking_recursively", "The way back up"),
    "changes-input": ("02_thinking_recursively", "Spelling from a rack"),
    "repeats-work": ("03_use_it_or_lose_it", "Putting it together"),
    "wrong-shape": ("04_giving_change", "One shape for every return"),
    "cache-leaks": ("05_memoization", "Where the memo lives"),
    "cache-unused": ("05_memoization", "Write it down"),
}

# What the first edition's notebooks set. People still have them, so this never changes.
FIRST_EDITION = {
    "00_start_here": "coin_value",
    "01_scoring_with_map": (
        "first_letters longest_and_total break_longer_word words_with_score words_worth"
    ),
    "02_thinking_recursively": "letter_score word_score count_letter can_spell count_subsets",
    "03_use_it_or_lose_it": "can_pay min_coins break_hasty_change count_ways change_from_purse",
    "04_giving_change": "vowels_in add_coin better_answer give_change",
    "05_memoization": (
        "fast_stairs cached_change fast_count_ways break_forgetful_change fast_give_change"
    ),
    "06_building_a_table": "payable_table coins_from_table table_ways largest_unpayable",
    "07_best_word": (
        "all_words top_scoring break_looks_playable best_word plays_through score_with_blanks "
        "best_placement"
    ),
    "08_when_greedy_fails": "beat_greedy greedy_failures average_coins best_mint",
    "09_greedy_letters": "still_hidden break_most_frequent most_revealed fewest_letters",
    "10_on_your_own": "knapsack longest_common edit_distance suggest",
}


def new_registry() -> Registry:
    """The whole course, ready for a teacher's own exercises to be added."""
    names = (found.name for found in iter_modules(lessons.__path__))
    files = [import_module(f"{lessons.__name__}.{name}") for name in names]
    first_edition = {lesson: tuple(ids.split()) for lesson, ids in FIRST_EDITION.items()}
    registry = Registry(rereading=REREADING, first_edition=first_edition)
    registry.supplied = partial(supplied_in, NOTEBOOKS)
    for file in sorted(files, key=lambda file: file.LESSON):
        registry.lessons[file.LESSON] = tuple(exercise.id for exercise in file.SET)
        registry.predictions |= {prediction.id: prediction for prediction in file.PREDICTIONS}
        for exercise in (*file.SET, *getattr(file, "WALKED_THROUGH", ())):
            registry.add(replace(exercise, lesson=file.LESSON))
    return registry
