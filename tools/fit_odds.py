"""Fit the odds of the tutor's edits, and write wordgames/checking/tutor/odds.json.

python tools/fit_odds.py

It learns from right answers with faults put in. Those in tools/odds/ are model-written, and the
model marked each faulty line, so an edit is taken for right if it is part of a mend that changes
only those lines. Each mended answer is then broken again at random, and there the right edit is the
one that puts it back. The model is a softmax over all the edits of one version.
"""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np
from benchmarks.notebook_answers import Answer, answers_in, in_their_notebooks, timed_check

from wordgames.checking.tutor.candidates import ODDS, Candidate, Inspection, Signs, changed
from wordgames.checking.tutor.draft import Draft
from wordgames.checking.tutor.edit import applied, own_line
from wordgames.checking.tutor.edits import EDIT_KINDS
from wordgames.checking.tutor.probes import Probes
from wordgames.checking.tutor.search import WHOLE, Search
from wordgames.checking.tutor.tokens import tokens_of

RANDOM_FAULTS, WEIGHT_OF_A_RANDOM_FAULT = 1, 0.3  # for each answer; beside one that a model wrote
RUNS = 700  # for each answer
SHRINKAGE, ROUNDS = 1.0, 120


class Choice(NamedTuple):
    """All the edits of one version, and which of them are right."""

    answer: str
    signs: Any
    kinds: list[str]
    is_right: Any
    weight: float


def choice(
    key: str, inspection: Inspection, wanted: Sequence[str], weight: float
) -> Iterator[Choice]:
    ranked, tokens = inspection.ranked, [*map(tokens_of, wanted)]
    is_right = [
        tokens_of(changed(inspection.texts, one)[one.definition]) == tokens[one.definition]
        and inspection.texts[one.definition] != wanted[one.definition]
        for one in ranked
    ]
    if any(is_right):
        signs = np.array([one.signs for one in ranked], dtype=np.float32)
        yield Choice(
            key, signs, [f"{one.origin} {one.why.id}" for one in ranked], np.array(is_right), weight
        )


class GuidedSearch(Search):
    """Tries only the edits of the lines that are known to be faulty."""

    faulty: Sequence[int] = ()

    def is_faulty(self, place: int, line: int) -> bool:
        return self.probes.program.definitions[place].first_line + line - 1 in self.faulty

    def _wait(self, draft: Draft, worth: float, work: Any) -> None:
        if isinstance(work, Candidate) and work.origin != "certain":
            place, change = work.definition, work.change
            first = draft.texts[place].count("\n", 0, change.start) + 1
            lines = {vars(change.part)["lineno"], first}
            lines |= {first - 1} if change.start == change.end else set()
            if not any(
                self.is_faulty(place, own_line(n, draft.edits, place, self.texts)) for n in lines
            ):
                return
            worth *= 1 if work.origin == "table" else 0.1  # the plainer edit, where there is one
        elif work in (self._compare_with_the_solution, self._search_expressions):
            return
        super()._wait(draft, worth, work)


def choices_in(answer: Answer, names: dict[str, Any]) -> list[Choice]:
    found: list[Choice] = []

    def learn(search: Search, does_harm: Any) -> None:
        guided = GuidedSearch(search.setting, WHOLE._replace(runs=RUNS))
        guided.faulty = answer.faulty_lines
        if not (mend := original(guided, lambda changes: False)):
            return
        for place, edit in enumerate(mend.edits):
            if edit.origin in ("table", "borrowed"):
                before, after = (applied(mend.edits[:n], search.texts) for n in (place, place + 1))
                found.extend(choice(answer.key, Inspection(before, search.setting), after, 1))
        by_kind: dict[str, list[Candidate]] = {}
        for one in Inspection(mend.texts, search.setting).ranked:
            by_kind.setdefault(one.why.id, []).extend([one] if one.origin == "table" else [])
        dice, wanted = Random(answer.key), len(found) + RANDOM_FAULTS
        kinds = [edits for edits in by_kind.values() if edits]
        for edits in dice.sample(kinds, min(len(kinds), 3 * RANDOM_FAULTS)):
            broken = changed(mend.texts, dice.choice(edits))
            score = search.probes.score(broken) if len(found) < wanted else None
            if score and not score.is_perfect:
                inspection = Inspection(broken, search.setting)
                found.extend(choice(answer.key, inspection, mend.texts, WEIGHT_OF_A_RANDOM_FAULT))

    original = Search.mend
    # The marks vouch for a mend here, so the time of a whole check is saved.
    trusted = patch.object(Probes, "passes_the_whole_check", return_value=True)
    with patch.object(Search, "mend", learn), trusted:
        timed_check(answer, names)
    return found


def fitted(choices: Sequence[Choice], kinds: list[str]) -> tuple[Any, Any]:
    """The weights of the signs and of the kinds that make the right edits likeliest, by Adam."""
    signs = np.concatenate([one.signs for one in choices])
    kind = np.array([kinds.index(name) for one in choices for name in one.kinds])
    group = np.concatenate([np.full(len(one.kinds), n) for n, one in enumerate(choices)])
    is_right = np.concatenate([one.is_right for one in choices])
    importance = np.array([one.weight for one in choices])[group]
    count = len(Signs._fields)
    weights, mean, spread = np.zeros((3, count + len(kinds)))
    for turn in range(1, ROUNDS + 1):
        odds = np.exp(signs @ weights[:count].astype(np.float32) + weights[count:][kind])
        right = odds * is_right
        error = right / np.bincount(group, right)[group] - odds / np.bincount(group, odds)[group]
        error *= importance
        by_kind = np.bincount(kind, error, len(kinds))
        slope = np.concatenate([error.astype(np.float32) @ signs, by_kind]) - SHRINKAGE * weights
        mean, spread = 0.9 * mean + 0.1 * slope, 0.99 * spread + 0.01 * slope**2
        weights += 0.1 * mean / (1 - 0.9**turn) / (np.sqrt(spread / (1 - 0.99**turn)) + 1e-8)
    return weights[:count], weights[count:]


def ranks(choices: Sequence[Choice], kinds: list[str], per_sign: Any, per_kind: Any) -> list[int]:
    """Of the likeliest right edit, for the faults that a model wrote."""
    found = []
    for one in (one for one in choices if one.weight == 1):
        scores = one.signs @ per_sign + per_kind[[kinds.index(name) for name in one.kinds]]
        found.append(1 + int((scores > scores[one.is_right].max()).sum()))
    return found


def main() -> None:
    answers = [one for one in answers_in(Path(__file__).with_name("odds")) if one.kind != "right"]
    choices = [one for pair in in_their_notebooks(answers) for one in choices_in(*pair)]
    kinds = sorted({name for one in choices for name in one.kinds})
    held_out = {one.key for one in answers[::4]}
    unseen = [one for one in choices if one.answer in held_out]
    unfitted = (
        np.array([name in ("preference", "suspicion") for name in Signs._fields]),
        np.zeros(len(kinds)),
    )
    on_the_rest = fitted([one for one in choices if one.answer not in held_out], kinds)
    for name, weights in {
        "preference and suspicion alone": unfitted,
        "fitted": on_the_rest,
    }.items():
        quartiles = np.percentile(ranks(unseen, kinds, *weights), [50, 75, 90])
        print(
            f"Rank of the right edit in the quarter held out, {name} (50%, 75%, 90%): {quartiles}"
        )
    per_sign, per_kind = fitted(choices, kinds)
    stored = {
        "signs": dict(zip(Signs._fields, per_sign.round(2).tolist(), strict=True)),
        "kinds": dict(zip(kinds, per_kind.round(2).tolist(), strict=True)),
    }
    ODDS.write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")
    written = [one for one in choices if one.weight == 1]
    needed = Counter(kind for one in written for kind in {*np.array(one.kinds)[one.is_right]})
    print(f"{len(written)} faults were written, and {len(choices) - len(written)} random.")
    print("Never right:", *(one.id for one in EDIT_KINDS if not needed[f"table {one.id}"]))


if __name__ == "__main__":
    main()
