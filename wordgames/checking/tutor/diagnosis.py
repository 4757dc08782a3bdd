"""Choose what to say of a failure: the mistake, the lines that evidence points to, and a mend."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wordgames.checking import common_mistakes as common
from wordgames.checking.exercise import Exercise, Mistake, Trial
from wordgames.checking.faults import Fault
from wordgames.checking.scripts import script_in
from wordgames.checking.trials import Bench
from wordgames.checking.tutor import pointing, progress
from wordgames.checking.tutor.candidates import Inspection, Setting
from wordgames.checking.tutor.certain.fault import Certain
from wordgames.checking.tutor.context import context_of
from wordgames.checking.tutor.differences import how_results_differ
from wordgames.checking.tutor.edit import Edit, applied, are_all_slips, moved
from wordgames.checking.tutor.evidence import CONVINCING
from wordgames.checking.tutor.mends import has_dead_lines
from wordgames.checking.tutor.moments import first_difference
from wordgames.checking.tutor.neighbours import Changes, Neighbours
from wordgames.checking.tutor.pointing import MarkedLine
from wordgames.checking.tutor.probes import RIGHT, STOPPED, Probes, Score
from wordgames.checking.tutor.puzzle import names_to_keep, puzzle
from wordgames.checking.tutor.search import FOR_A_CLASS, ONE_EDIT, WHOLE, Mend, Search, Step
from wordgames.checking.tutor.setbacks import or_do_without
from wordgames.checking.tutor.solution import Solution, solution_to, written
from wordgames.checking.tutor.source import Program
from wordgames.checking.tutor.stages import Stage, stages_of
from wordgames.measure import sandbox

# A longer shot may only cancel the real mistake out, as a piece of the solution often does.
ODDS_TO_NAME, ODDS_TO_NAME_A_PIECE = 0.0001, 0.02
EVIDENCE_OF_A_CAUSE = 15  # which an edit has if it puts some inputs right, and none wrong
ODDS_TO_SHOW = 0.65  # of a fix with no mend to bear it out. A less likely one is a guess.
# These say how the check failed, which stays true whatever the cause. A cause gives them its words.
_SYMPTOMS = (common.NEVER_STOPS, common.CACHE_UNUSED, common.CHANGES_INPUT)
_ON_LINE = "On line"


@dataclass
class Diagnosis:
    mistake: Mistake | None
    marks: list[MarkedLine] = field(default_factory=list)
    because: str = ""  # the evidence, in the learner's names and values
    variables: dict[str, object] = field(default_factory=dict)
    mend: Mend | None = None
    stages: list[Stage] = field(default_factory=list)  # of the mend
    question: str = ""  # about the first marked line, where there is no mend
    step: Edit | None = None  # that gets further, where there is no mend
    notes: list[str] = field(default_factory=list)
    base_cases_are_right: bool | None = None
    puzzle: str = ""


def diagnose(
    bench: Bench,
    fault: Fault,
    trials: Sequence[Trial],
    program: Program,
    neighbours: Neighbours,
    made: Changes,
    is_quick: bool,
) -> Diagnosis:
    """`made` are the changes that have been made already, to its helpers."""
    editable = neighbours.editable(bench, program)
    found = Diagnosis(fault.mistake)
    if program.is_whole and fault.can_be_mended and not bench.exercise.hunt:
        bench.reset()
        # An edit may earn a warning.
        with or_do_without(), sandbox.entered(), warnings.catch_warnings(action="ignore"):
            probes = Probes(bench, program, fault, trials, neighbours.seed)
            solution = solution_to(bench.exercise)
            context = context_of(probes, solution, neighbours.notebook)
            limits = WHOLE if not is_quick else ONE_EDIT if fault.mistake else FOR_A_CLASS
            search = Search(Setting(probes, editable, context, solution), limits)
            found.mend = search.mend(lambda changes: neighbours.are_harmed_by({**made, **changes}))
            _say_what_is_wrong(found, search)
            _say_which_line(found, fault.mistake, bench.exercise)
            if search.start and solution:
                _say_how_far(found, search, solution, trials)
    if not found.marks:
        _point_without_a_search(found, bench, fault, program, editable)
    if not found.marks and not bench.exercise.hunt and fault.shows:
        found.notes += filter(None, [progress.what_misleads(bench, fault.trial)])
    if not found.mistake and fault.shows and not bench.exercise.hunt and not bench.exercise.accept:
        found.mistake = how_results_differ(trials)
    return found


def _say_what_is_wrong(found: Diagnosis, search: Search) -> None:
    if not search.start:
        return
    inspection = search.inspected(search.texts)
    # What the card's own example meets is said first, whether it is a cause or a symptom.
    faults = sorted(inspection.certain, key=lambda one: _first_run(one[0], one[1], inspection) != 0)
    if found.mistake is not common.CHANGES_INPUT:  # beside a wrong value, that is only a note
        faults = [one for one in faults if one[1].id != common.CHANGES_INPUT.id]
    if found.mend:
        _from_the_mend(found, found.mend, faults, search)
        return
    for place, fault in faults:
        steps = [step for source, step in search.first_steps if source is fault]
        best = max(steps, key=lambda step: step.evidence * step.edit.odds, default=None)
        if _bears_on_the_failure(fault, best, inspection):
            _from_a_fault(found, place, fault, best, search)
            return


def _first_run(place: int, fault: Certain, inspection: Inspection) -> int | None:
    """Of the failing runs that meet it. The card's example is run 0."""
    code = inspection.codes[place]
    if fault.id == "no-return" and inspection.results[0].got is None:
        return 0 if not inspection.results[0].error else code.first_failure(fault.node)
    return code.first_failure(fault.node) if fault.run is None else fault.run


def _from_a_fault(
    found: Diagnosis, place: int, fault: Certain, best: Step | None, search: Search
) -> None:
    program, said = search.probes.program, _as_a_mistake(place, fault, search)
    runs_on = found.mistake is common.NEVER_STOPS and not _ends_a_runaway(
        fault, best and best.score
    )
    if runs_on or (fault.is_a_symptom and found.mistake):
        found.because = said.message if fault.run else _with_its_line(place, fault, program)
        found.question = fault.question if runs_on else ""
    else:
        found.mistake, found.question = _with_its_cause(found.mistake, said), fault.question
    if not fault.is_a_symptom or (best and best.evidence >= EVIDENCE_OF_A_CAUSE):
        found.marks = _marks(program, place, _lines_of(fault))
        if found.question and best and best.edit.odds >= ODDS_TO_SHOW and best.evidence > 0.5:
            found.step = best.edit


def _ends_a_runaway(fault: Certain | None, score: Score | None) -> bool:
    """Whether it is the reason why the card's example never stops. `score` is after its fix."""
    is_a_standstill = fault is not None and fault.id == common.NEVER_STOPS.id
    return is_a_standstill or (score is not None and score.results[0].grade != STOPPED)


def _say_which_line(found: Diagnosis, listed: Mistake | None, exercise: Exercise) -> None:
    """The tutor's own words are about the first of the marked lines."""
    is_own = found.mistake != listed and found.mistake not in exercise.mistakes
    is_own &= bool(found.mistake and not found.mistake.message.startswith(_ON_LINE))
    if found.mistake and is_own and len(set(found.marks)) > 1:
        message = f"Line {found.marks[0].number}: {found.mistake.message}"
        found.mistake = replace(found.mistake, message=message)


def _bears_on_the_failure(fault: Certain, best: Step | None, inspection: Inspection) -> bool:
    """It ended a run, or to fix it changes what happens, and not for the worse."""
    shows_a_none = any("None" in str(result.behaviour) for result in inspection.results)
    is_plain = fault.run is not None or fault.id == "never-stops"
    is_plain |= fault.id == "no-return" and shows_a_none
    return is_plain or bool(best and (best.evidence >= 2 or best.evidence * best.edit.odds >= 0.3))


def _from_the_mend(
    found: Diagnosis, mend: Mend, faults: list[tuple[int, Certain]], search: Search
) -> None:
    """A certain fault is said first, if the mend does something about it."""
    probes, edits, said = search.probes, list(mend.edits), None
    for place, fault in faults:
        about = [n for n, edit in enumerate(edits) if _is_about(edit, place, fault)]
        if about and (row := moved(edits, about[0], 0)):
            edits, said = row, fault
            break
    else:
        edits = _plainest_first(edits, search)
    found.mend = mend = mend._replace(edits=tuple(edits))
    found.stages = list(stages_of(edits, search))
    first, listed = edits[0], _confirmed(found.mistake, mend, probes.exercise)
    shown = [edit for edit in [*edits, mend.rival] if edit and edit.lines]
    lines = [(edit.definition, edit.lines[0]) for edit in shown]
    lines[1:1] = [(first.definition, line) for line in first.lines[1:]]
    # A fault's fix may be on another line, or have been found in a later version.
    is_the_cause = said and not (said.is_a_symptom and (listed or first.origin == "table"))
    if said and (is_the_cause or first.origin == "certain"):
        lines[0] = first.definition, _lines_of(said)[0]
    if found.stages[0].is_certain and not is_the_cause:
        lines.insert(0, (found.stages[0].definition, found.stages[0].line))
    found.marks = [mark for place, line in lines for mark in _marks(probes.program, place, [line])]
    if listed is common.NEVER_STOPS and not _ends_a_runaway(
        said, probes.score(found.stages[0].after)
    ):
        found.because = _with_its_line(first.definition, said, probes.program) if said else ""
        return
    if said and is_the_cause:
        is_foreseen = listed and listed in probes.exercise.mistakes and said.id in listed.edits
        cause = _with_its_cause(found.mistake, _as_a_mistake(first.definition, said, search))
        found.mistake = listed if is_foreseen else cause
        return
    named, crash = None, next((one for one in faults if one[1].run == 0), None)
    is_rewritten = sum(edit.origin == "borrowed" for edit in edits) > 2
    is_alone = sum(bool(edit.lines) for edit in edits) == 1
    why = found.stages[0].why
    least = ODDS_TO_NAME_A_PIECE if first.origin == "borrowed" else ODDS_TO_NAME
    is_likely = why.id and first.odds >= least and not mend.rival and not is_rewritten
    is_sure = is_alone or found.stages[0].is_certain
    # An error can be dodged in many ways, so to end one says little for an edit.
    if is_likely and (is_sure or (not crash and _does_good(edits, search))):
        named = Mistake(why.id, why.message)
    if named and listed in _SYMPTOMS:
        found.mistake = _with_its_cause(listed, named)
    else:
        found.mistake = listed or named
    if crash:
        is_said = found.mistake and found.mistake.message == crash[1].message
        found.because = "" if is_said else _with_its_line(*crash, probes.program)
        if not found.mistake:
            found.mistake, found.because = Mistake(crash[1].id, found.because), ""
    elif named and is_alone and not probes.is_about_speed:  # another edit would alter the values
        found.because = first_difference(first, mend.texts, probes)


def _does_good(edits: Sequence[Edit], search: Search) -> bool:
    """The first, by itself. It may spoil inputs on which two faults happened to cancel out."""
    score = search.probes.score(applied(edits[:1], search.texts))
    mends_the_example = score and score.results[0].grade == RIGHT and not score.is_idle
    if not are_all_slips(edits):
        return bool(mends_the_example) and search.evidence(edits[0]) >= CONVINCING
    return bool(mends_the_example) or search.evidence(edits[0]) >= 2


def _plainest_first(edits: list[Edit], search: Search) -> list[Edit]:
    """The edit that is likeliest to be right, by its odds and by what it does alone."""
    told = [n for n, edit in enumerate(edits) if edit.lines and edit.why.id != "changes-input"]
    rows = [row for place in told if (row := moved(edits, place, 0))]
    rows = [row for row in rows if row[0].origin != "certain"]  # of a later version
    if not edits[1:] or not rows:
        return edits
    return max(rows, key=lambda row: row[0].odds * search.evidence(row[0]))


def _is_about(edit: Edit, place: int, fault: Certain) -> bool:
    if edit.definition != place or not edit.lines:
        return False
    if edit.origin == "certain":
        return edit.why.message == fault.message
    return edit.lines[0] in _lines_of(fault) and (fault.run is not None or fault.id == "no-return")


def _confirmed(listed: Mistake | None, mend: Mend, exercise: Exercise) -> Mistake | None:
    """The listed mistake, unless the mend speaks against it, or one that only a mend can show."""
    made = {edit.why.id for edit in mend.edits if edit.lines}
    is_open = any(edit.origin in ("borrowed", "found") for edit in mend.edits)
    if listed and (not listed.edits or made.intersection(listed.edits) or is_open):
        return listed
    unlisted = (one for one in exercise.mistakes if not one.versions and not one.signs)
    return next((one for one in unlisted if made <= set(one.edits)), None)


def _with_its_cause(listed: Mistake | None, cause: Mistake) -> Mistake:
    return replace(listed, message=cause.message) if listed and listed in _SYMPTOMS else cause


def _as_a_mistake(place: int, fault: Certain, search: Search) -> Mistake:
    """The values in a message are those of one run, which need not be the card's example."""
    probes, message = search.probes, fault.message
    if run := _first_run(place, fault, search.inspected(search.texts)):
        message = f"In `{probes.bench.call(probes.all[run].args)}`: {message}"
    again = next((one.reteach for one in probes.exercise.mistakes if one.id == fault.id), None)
    return Mistake(fault.id, message, reteach=again)


def _with_its_line(place: int, fault: Certain, program: Program) -> str:
    return f"{_ON_LINE} {_marks(program, place, _lines_of(fault))[0].number}: {fault.message}"


def _lines_of(fault: Certain) -> list[int]:
    return [vars(node)["lineno"] for node in (fault.node, *fault.more_nodes)]


def _marks(program: Program, place: int, lines: Sequence[int]) -> list[MarkedLine]:
    return [pointing.marked(program.definitions[place], line) for line in lines]


def _say_how_far(
    found: Diagnosis, search: Search, solution: Solution, trials: Sequence[Trial]
) -> None:
    probes = search.probes
    if probes.is_about_speed or probes.fault.earlier or probes.fault.trial.right:
        return
    sentence, found.base_cases_are_right = progress.by_cases(probes, solution, trials)
    if not found.mend:
        found.notes += filter(None, [sentence])
    elif found.base_cases_are_right:  # the solution's own tests would give the mend away
        found.notes.append("On the inputs tried, it is right in the base cases.")
    is_vague = not found.mistake or found.mistake.id in (
        "wrong-value",
        "missing-step",
        "missing-case",
    )
    level = progress.one_level(probes, solution) if is_vague else None
    call, texts = f"{probes.program.name}(", found.mend.texts if found.mend else ()
    adds_a_call = "".join(texts).count(call) > "".join(search.texts).count(call)
    if level and (not found.mend or (level.id == "missing-choice" and adds_a_call)):
        found.mistake = level
    if not found.mend:
        found.puzzle = _puzzle(search, solution)


def _puzzle(search: Search, solution: Solution) -> str:
    """Of the nearest version that was found to work, or else of the solution in their names."""
    nearest = search.nearest_solved
    if nearest and not has_dead_lines(nearest) and search.probes.passes_the_whole_check(nearest):
        pairs = zip(search.texts, nearest, strict=True)
        changed = [(old, new) for old, new in pairs if old != new]
        return puzzle("".join(old for old, _ in changed), "".join(new for _, new in changed))
    assert search.start
    assert search.start.inspection
    borrower = search.start.inspection.borrower
    for pair in borrower.pairings[0] if borrower else ():
        if pair.theirs is solution.tree and pair.mine.name == search.probes.program.name:
            own = search.texts[pair.definition]
            head = own.split("\n")[pair.mine.lineno - 1]
            body = written(solution.tree, names_to_keep(own, solution.tree, pair.names)).split("\n")
            body = body[1 + len(solution.tree.decorator_list) :]
            solved = list(search.texts)
            solved[pair.definition] = "\n".join([head, *body])
            if head.endswith(":") and search.probes.is_perfect(solved):
                return puzzle(own, solved[pair.definition])
    return ""


def _point_without_a_search(
    found: Diagnosis, bench: Bench, fault: Fault, program: Program, editable: Sequence[int]
) -> None:
    """Only a line that is itself what was objected to. Where a run ended is on the card anyway."""
    outcome = fault.trial.outcome
    objected_to = fault.finding.where if fault.finding else None
    if outcome.stopped in ("input", "exit") or (bench.exercise.hunt and outcome.error):
        objected_to = outcome.where
    if objected_to:
        code, number, text = objected_to
        found.marks = [MarkedLine(code.co_filename, number, text)]
    elif outcome.error:
        found.variables = pointing.variables_at_the_crash(outcome.error, program, editable)
    elif bench.exercise.hunt and not outcome.stopped:
        index = bench.exercise.hunt.faulty_case(fault.trial.got)
        if index is not None and (mark := pointing.written_case(program, fault.trial.got, index)):
            found.marks, found.because = [mark], f"This is case {index + 1}."
    script, has_ended = script_in(fault.trial.args), not (outcome.error or outcome.stopped)
    method = script.lines[-1].action if script and has_ended and not found.marks else ""
    if method and (mark := pointing.return_that_ignores_self(program, method)):
        found.mistake, found.marks = None, [mark]
        found.because = f"{method} never looks at self, so no earlier line can affect it."
