"""Grade the one submission in a Gradescope container, and write results/results.json."""

import json
import sys
import tempfile
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from wordgames.checking.help_levels import limited
from wordgames.checking.registry import Registry
from wordgames.courses.loading import new_registry
from wordgames.teach.assignment import Assignment, from_keys, settled
from wordgames.teach.grading.collect.choose_files import Portfolio
from wordgames.teach.grading.collect.download import Upload, list_uploads
from wordgames.teach.grading.collect.gather import submissions_in
from wordgames.teach.grading.collect.roster import spellings
from wordgames.teach.grading.collect.students import Owner
from wordgames.teach.grading.execute.grader import Grader
from wordgames.teach.grading.execute.workshop import sandbox_for
from wordgames.teach.grading.records import Arrival
from wordgames.teach.grading.report.feedback import about_exercise
from wordgames.teach.grading.report.gradebook import Gradebook, StudentLine

MOST_MEMORY = 512 * 2**20  # of the container's 768 MB
NO_MARK = "There is no mark yet. Please tell your teacher, who will settle it."


def main(source: Path) -> None:
    root = source.parent
    results = root / "results" / "results.json"
    results.parent.mkdir(exist_ok=True)
    results.write_text(json.dumps(_no_mark(["The autograder did not finish."])), encoding="utf-8")
    try:
        graded = _grade(source, root)
    except ValueError as problem:
        graded = _no_mark([str(problem)])
    if "score" not in graded:
        print(graded["output"])  # for the teacher, whatever Gradescope makes of the file
    results.write_text(json.dumps(graded), encoding="utf-8")


def _no_mark(reasons: list[str]) -> dict[str, Any]:
    """Gradescope has no empty cell. Results without a score are the one thing that is not a 0."""
    text = "\n".join([NO_MARK, *dict.fromkeys(reasons)])
    return {"output": text, "output_format": "text", "stdout_visibility": "hidden"}


def _grade(source: Path, root: Path) -> dict[str, Any]:
    settings = json.loads((source / "assignment.json").read_bytes())
    registry = new_registry()
    assignment = settled(from_keys(settings["keys"], source / "assignment.json"), registry)
    with tempfile.TemporaryDirectory() as scratch:
        uploads = list_uploads(root / "submission", Path(scratch), leave_out=())
        files = {upload: Owner("You", upload.parts) for upload in uploads}
        work = list(submissions_in(uploads, registry, assignment).values())
        grader = _grader(assignment, registry)
        portfolio = Portfolio("You", files or {Upload(("",)): Owner("You", ())}, work, {})
        student = grader.grade(portfolio)
    arrival, due = _times(root / "submission_metadata.json", assignment)
    for entry in student.entries.values():
        entry.arrival = arrival
    book = Gradebook([student], replace(assignment, due=due, extensions={}), None, [])
    (line,) = book.lines
    if not line.cell:
        return _no_mark(
            [_why_unsettled(line, id) for id, mark in line.marks.items() if not mark.cell]
        )
    for entry in student.entries.values():
        entry.report = limited(entry.report, assignment.help)
    tests = [
        {
            "name": id,
            "score": round(mark.points * book.scale, 2),
            "max_score": round(mark.out_of * book.scale, 2),
            "status": "passed" if student.entries[id].report else "failed",
            "output": about_exercise(line, id),
            "output_format": "text",
        }
        for id, mark in line.marks.items()
    ]
    print(f"Contained by {grader.sandbox or 'the container alone'}.")
    return {
        "score": round(line.total * book.scale, 2),
        "output": "\n".join(f"{note.file}: {note.text}" for note in student.notes),
        "output_format": "text",
        "visibility": "after_published" if settings["hide_results"] else "visible",
        "stdout_visibility": "hidden",
        "tests": tests,
    }


def _why_unsettled(line: StudentLine, id: str) -> str:
    if line.marks[id].unsettled == "time":
        return line.marks[id].lateness.unknown
    return f"{id}: {line.student.entries[id].report.headline}"


def _grader(assignment: Assignment, registry: Registry) -> Grader:
    """The container is nobody's computer, and seldom lets bubblewrap work."""
    try:
        wish = sandbox_for("bubblewrap", []).name
    except ValueError:
        wish = "off"
    assignment = replace(assignment, containment=wish)
    return Grader(assignment, registry, asked=True, private=[], memory=MOST_MEMORY)


def _times(file: Path, assignment: Assignment) -> tuple[Arrival, float | None]:
    """When it was handed in, and when it was due for this student."""
    about = json.loads(file.read_bytes()) if file.exists() else {}
    users = about.get("users") or []

    def moment(holder: dict[str, Any] | None, key: str) -> float:
        text = (holder or {}).get(key)
        return datetime.fromisoformat(text).timestamp() if text else 0

    usual = moment(about.get("assignment"), "due_date")
    # Gradescope gives each user a due date, which differs if the teacher extended it there.
    own = [moment(user.get("assignment"), "due_date") for user in users]
    names = {s for u in users for k in ("name", "email", "sid") for s in spellings(str(u.get(k)))}
    extended = [due for name, due in assignment.extensions.items() if spellings(name) & names]
    extended += [due for due in own if due > usual]
    due = max(extended, default=assignment.due or usual)
    when = moment(about, "created_at")
    return Arrival(when, by_site=bool(when)), due or None


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
