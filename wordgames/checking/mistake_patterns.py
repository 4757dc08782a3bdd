"""Ways to recognise a mistake from what a function does, however its code is written."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from wordgames.checking.compare import holds, layout, same, same_shape
from wordgames.checking.exercise import Exercise, Function, Mistake, Sign, Trial
from wordgames.checking.plain_values import plain
from wordgames.measure.budget import Budget
from wordgames.measure.runner import Runner


def failures(trials: Sequence[Trial]) -> list[Trial]:
    return [trial for trial in trials if not trial.right]


def well_formed(trial: Trial) -> bool:
    return trial.outcome.error is None and same_shape(trial.got, layout(trial.expected))


def some_failure(test: Callable[[Trial], Any]) -> Sign:
    return lambda trials: any(holds(test, trial) for trial in failures(trials))


def every_failure(test: Callable[[Trial], Any]) -> Sign:
    """All failures pass the test. One in ten may not, since mistakes come in company."""

    def sign(trials: Sequence[Trial]) -> bool:
        results = [holds(test, trial) for trial in failures(trials)]
        return any(results) and results.count(False) <= len(results) // 10

    return sign


def both(first: Sign, second: Sign) -> Sign:
    return lambda trials: first(trials) and second(trials)


def fails_only_when(test: Callable[..., Any], share: float = 0.5) -> Sign:
    """Right unless the arguments pass the test, and then wrong at least `share` of the time."""

    def sign(trials: Sequence[Trial]) -> bool:
        failed, risky = failures(trials), [trial for trial in trials if test(*trial.args)]
        return all(test(*trial.args) for trial in failed) and len(failed) >= share * len(risky) > 0

    return sign


def behaves_like(wrong: Function, exercise: Exercise) -> Sign:
    """Makes the wrong version's errors, and parts from it a tenth as often at most."""

    runner = Runner(wrong)

    def agrees(trial: Trial) -> bool | None:
        given = wrong, plain(trial.args), trial.expected
        model = runner.run(given, Budget.of(20_000), through=exercise.call)
        if model.error:
            return type(model.error) is type(trial.outcome.error) or None
        if model.value is None:
            return None
        if exercise.matches(trial.args, plain(model.value), trial.expected):
            return trial.right and None
        return holds(lambda t: same(exercise.gist(t.got), exercise.gist(model.value)), trial)

    def sign(trials: Sequence[Trial]) -> bool:
        hits, misses, most_misses = 0, 0, len(failures(trials)) // 10
        for trial in sorted(trials, key=lambda trial: trial.right):
            verdict = agrees(trial)
            hits += verdict is True and not trial.right
            misses += verdict is False
            if misses > most_misses:
                return False
        return hits > 0 and misses <= hits // 10

    return sign


def signs_of(mistake: Mistake, exercise: Exercise) -> Iterator[Sign]:
    yield from (behaves_like(wrong, exercise) for wrong in mistake.versions)
    yield from mistake.signs
