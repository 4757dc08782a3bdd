"""The command line. Each command loads only what it needs."""

import argparse
import re
import signal
import sys
from pathlib import Path

GRADE_HELP = """Grade a class's notebooks and report what to teach again. This runs the students'
code with your rights. It is not a sandbox: grade work you do not trust on a throwaway account."""


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="wordgames", description="A Jupyter teaching kit.")
    commands = parser.add_subparsers(dest="command", required=True)

    add = commands.add_parser(
        "start",
        help="open the lessons in JupyterLab",
        description="Copy the lessons to FOLDER, never overwriting a file, and open JupyterLab "
        "there. Options after the folder, such as --port 9000, go to JupyterLab.",
    ).add_argument
    add("folder", type=Path, nargs="?", default=Path("my-lessons"), help="default: my-lessons")

    add = commands.add_parser(
        "lessons",
        help="copy lessons to hand out",
        description="Copy the student lessons to FOLDER, never overwriting a file.",
    ).add_argument
    add("folder", type=Path)
    add(
        "--lesson", action="append", default=[], help="only this one, by number or name; repeatable"
    )
    add("--solutions", action="store_true", help="add the solutions")
    add(
        "--from", dest="edited", type=Path, metavar="PATH", help="use solution notebooks you edited"
    )
    add("--nbgrader", action="store_true", help="write a source assignment for nbgrader")

    add = commands.add_parser("grade", help="grade a class", description=GRADE_HELP).add_argument
    add("submissions", type=Path, help="a folder or a zip")
    add("--out", type=Path, required=True, metavar="FOLDER", help="where the results go")
    add("--exercise", action="append", default=[], metavar="ID", help="grade this; repeatable")
    add("--define", action="append", default=[], type=Path, metavar="FILE", help="your exercises")
    add("--seed", type=int, default=0, help="draw other cases than the students saw")
    add("--timeout", type=float, default=20, metavar="SECONDS", help="for one statement or check")
    add("--replace", action="store_true", help="replace earlier results in FOLDER")

    add = commands.add_parser(
        "worksheet",
        help="make paper exercises",
        description="Write a different worksheet for each student, and an answer key, to print.",
    ).add_argument
    add(
        "--out", type=Path, default=Path("worksheets"), metavar="FOLDER", help="default: worksheets"
    )
    add("--students", type=int, default=30, help="how many sheets (default: 30)")
    add("--seed", type=int, default=0, help="the same seed gives the same sheets")
    return parser


def run_command(options: argparse.Namespace, lab_arguments: list[str]) -> int:
    if options.command == "start":
        from wordgames.teach.launch import start

        return start(options.folder, lab_arguments)
    if options.command == "lessons":
        from wordgames.teach.handout import hand_out

        summary = hand_out(
            options.folder,
            lessons=options.lesson,
            solutions=options.solutions,
            edited=options.edited,
            nbgrader=options.nbgrader,
        )
    elif options.command == "grade":
        from wordgames.course import new_registry
        from wordgames.teach.grading.classroom import grade_class

        signal.signal(signal.SIGTERM, signal.default_int_handler)  # tidy up as after Ctrl-C
        summary = grade_class(
            options.submissions,
            options.out,
            new_registry(),
            exercises=options.exercise,
            definitions=options.define,
            seed=options.seed,
            timeout=options.timeout,
            replace=options.replace,
        )
    else:
        from wordgames.teach.worksheets.pages import write_worksheets

        summary = write_worksheets(options.out, students=options.students, seed=options.seed)
    # A Windows console may lack the letters of a student's name.
    encoding = sys.stdout.encoding or "utf-8"
    print(summary.encode(encoding, "replace").decode(encoding))
    return 0


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    ours = len(arguments)
    if arguments[:1] == ["start"]:  # which has no options of its own
        options_at = (n for n, word in enumerate(arguments) if re.match(r"-(?!h$|-help$)", word))
        ours = next(options_at, ours)
    options = build_parser().parse_args(arguments[:ours])
    try:
        return run_command(options, [word for word in arguments[ours:] if word != "--"])
    except (ValueError, OSError) as problem:
        print(f"wordgames: {problem}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
