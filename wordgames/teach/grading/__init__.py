"""Grade a class: find each student's work, run it in a process of its own, and report.

`download`, `students` and `submissions` find the work; `running` and `worker` run it;
`gradebook` and `output` sum it up and write it.
"""

from collections.abc import Sequence
from pathlib import Path

__all__ = ["grade_class"]


def grade_class(
    submissions: Path,
    out: Path,
    *,
    exercises: Sequence[str] = (),
    definitions: Sequence[Path] = (),
    seed: int = 0,
    timeout: float = 20,
    replace: bool = False,
) -> str:
    """Grade a folder or zip, write the results to `out`, and return a summary to print."""
    # Imported late: every worker loads this package, and needs no templates or progress bar.
    from wordgames.teach.grading import classroom
    from wordgames.teach.grading.execute.protocol import Settings
    from wordgames.teach.grading.report import output

    if not 0 < timeout <= 3600:
        raise ValueError(f"--timeout is {timeout:g}. Give seconds above 0 and up to 3600.")
    output.prepare(out, submissions, replace)
    settings = Settings(
        tuple(exercises), tuple(file.resolve() for file in definitions), seed, timeout
    )
    return output.write(classroom.grade(submissions, out, settings), out)
