"""Work out what was set from what was handed in, when no assignment says."""

from collections import Counter, defaultdict

from wordgames.checking.registry import Registry
from wordgames.phrases import counted, listed
from wordgames.teach.assignment import Assignment
from wordgames.teach.grading.collect.choose_files import Portfolio
from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.collect.submissions import Submission, identify
from wordgames.teach.handouts.lesson_files import choose, notebooks_in

MEND = "name the exercises in an assignment file or with --exercise"


def set_by(assignment: Assignment, registry: Registry) -> dict[str, float]:
    """What an assignment with no [points] sets: its own exercises, and its edited lessons'."""
    ids = []
    if edited := assignment.edited:
        edited = edited / "solutions" if (edited / "solutions").is_dir() else edited
        for file in choose(notebooks_in(edited), assignment.lessons):
            lesson = identify(Upload((file.name,), file), registry)
            listed_there = [id for edition in lesson.editions for id in edition.exercises]
            ids += [id for id in listed_there or sorted(lesson.written) if id not in lesson.cut]
    return dict.fromkeys([*ids, *assignment.own], 1)


def as_handed_out(
    assignment: Assignment, portfolios: list[Portfolio], registry: Registry
) -> dict[str, float]:
    """The points, with any exercise that a whole lesson has lost since the class was given it."""
    if not assignment.whole_lessons:
        return assignment.points
    ids: list[str] = []
    work = [submission for portfolio in portfolios for submission in portfolio.submissions]
    for lesson in map(registry.find_lesson, assignment.lessons):
        copies = [submission for submission in work if lesson in submission.lessons]
        then, now = _set_in(lesson, copies, []) if copies else [], registry.lessons[lesson]
        ids += then if set(then) > set(now) else now
    return dict.fromkeys(ids, 1) | assignment.points


def what_was_set(
    portfolios: list[Portfolio], teachers: list[str], registry: Registry
) -> tuple[list[str], list[str]]:
    """The exercises, in the order of the course, and a sentence for each that was left out."""
    work = [(p.student, submission) for p in portfolios for submission in p.submissions]
    lessons = defaultdict(list)
    for student, submission in work:
        for lesson in submission.lessons:
            lessons[lesson].append((student, submission))
    hands = {lesson: sorted({student for student, _ in own}) for lesson, own in lessons.items()}
    most = max(map(len, hands.values()), default=0)
    chosen: list[str] = []
    doubts = []
    for lesson in sorted(lessons):
        if 4 * len(hands[lesson]) <= most or len(hands[lesson]) == 1 < most:
            doubts.append(
                f"Only {listed(hands[lesson], 8)} handed in {lesson}, so it was not graded. "
                f"If it was set, {MEND}."
            )
        else:
            chosen += _set_in(lesson, [submission for _, submission in lessons[lesson]], doubts)

    writers = defaultdict(set)
    for student, s in work:
        for exercise in s.present.intersection(teachers).union(() if s.lessons else s.exercises):
            writers[exercise].add(student)
    rare = {n for n, who in writers.items() if 4 * len(who) <= most and n not in teachers}
    if rare := rare.difference(chosen):
        doubts.append(
            f"Few students answered {listed(sorted(rare))}, which no lesson here sets, so that "
            f"was not graded. If it was set, {MEND}."
        )
    chosen += writers.keys() - rare
    if writers.keys() - teachers:  # scripts have no order of their own
        order = list(registry.exercises)
    else:
        order = [*(name for name in chosen if name not in teachers), *teachers]
    return [name for name in dict.fromkeys(order) if name in chosen], doubts


def _set_in(lesson: str, copies: list[Submission], doubts: list[str]) -> list[str]:
    """What most copies of a lesson set, less what the teacher cut from them all."""
    readable = [copy for copy in copies if not copy.problem] or copies
    lists = Counter(e.exercises for copy in readable for e in copy.editions if e.lesson == lesson)
    usual = max(lists, key=lambda exercises: (lists[exercises], len(exercises)))
    if others := lists.total() - lists[usual]:
        doubts.append(
            f"{counted(others, 'notebook')} of {lesson} set other exercises than the rest, whose "
            f"list was used. To choose yourself, {MEND}."
        )
    cut = [
        name
        for name in usual
        if any(name in copy.cut for copy in readable)
        and not any(name in copy.present for copy in readable)
    ]
    if cut:
        doubts.append(
            f"No copy of {lesson} holds {listed(cut)}, so that was not graded. "
            f"If it was set, {MEND}."
        )
    return [name for name in usual if name not in cut]
