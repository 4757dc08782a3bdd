"""Keep each exercise's standing up to date as it is checked, and gather them all."""

import time
from collections.abc import Iterable

from wordgames.checking.report import Report
from wordgames.courses.saved_work import SAVED_WORK, Record, SavedNotebook
from wordgames.learner.checked_code import CheckedCode
from wordgames.learner.records import Standing, from_record, saved_standings
from wordgames.learner.session import SESSION
from wordgames.show.front_end import notebook_shell


def standings(notebooks: Iterable[SavedNotebook] | None = None) -> dict[str, Standing]:
    """Every exercise that has been begun, by the saved notebooks and this kernel."""
    found = saved_standings(SAVED_WORK.notebooks() if notebooks is None else notebooks)
    for id, record in SAVED_WORK.made_here.items():
        here = from_record(record)
        if here is None or (id in found and found[id].at > here.at):
            continue
        if id in SESSION.passed_code:
            found[id] = here._replace(changed=SESSION.passed_code[id].is_edited())
        elif id not in found or found[id].at < here.at:
            found[id] = here
    return found


def note_verdict(report: Report, code: CheckedCode) -> dict[str, Record]:
    """Gives the records for its card to carry."""
    id = report.exercise
    # The lesson's own answer may be checked during practice, as by `progress`.
    is_practice = id in SESSION.practising and not SESSION.registry.id_of(code.name)
    if report.status == "not started" or (is_practice and not report):
        return {}
    before = _before(id)
    SESSION.passed_code.pop(id, None)
    if not report:
        return _note(id, before._replace(passed=False, code=()))
    if is_practice:
        return _note(id, Standing(True, SESSION.practising[id], time.time(), at=before.at))
    SESSION.passed_code[id] = code
    passed_at = time.time() if before.passed_at is None else before.passed_at
    after = before._replace(passed=True, passed_at=passed_at, code=code.fingerprints)
    if after == before and before.at:  # to run a lesson again is not to work on it
        SAVED_WORK.made_here[id] = before.as_record()
        return {id: before.as_record()}
    return _note(id, after)


def note_help(id: str) -> dict[str, Record]:
    """To read the solution after a pass is not help."""
    if id in SESSION.practising:
        SESSION.practising[id] = True
        return {}
    before = _before(id)
    return _note(id, before._replace(helped=True)) if before.passed_at is None else {}


def _before(id: str) -> Standing:
    if id in SAVED_WORK.made_here:
        return from_record(SAVED_WORK.made_here[id]) or Standing()
    notebooks = SAVED_WORK.notebooks(mentioning=id) if notebook_shell() else []
    return saved_standings(notebooks).get(id, Standing())._replace(changed=False)


def _note(id: str, standing: Standing) -> dict[str, Record]:
    return SAVED_WORK.note(id, standing.as_record())
