"""The command line. Each command loads only what it needs."""

import argparse
import re
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wordgames.teach.handouts.handout import Handout

GRADE_HELP = """Grade a class's notebooks and report what to teach again. The students' code is
contained, by bubblewrap or WebAssembly. Only --containment off runs it with your rights."""
COURSE: dict[str, Any] = {"type": Path, "metavar": "FOLDER", "help": "a course of your own"}


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="wordgames", description="A Jupyter teaching kit.")
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command")

    add = commands.add_parser(
        "start",
        help="open the lessons in JupyterLab",
        description="Copy the lessons to FOLDER, never overwriting a file, and open JupyterLab "
        "there. Options after the folder, such as --port 9000, go to JupyterLab.",
    ).add_argument
    add("folder", type=Path, nargs="?", default=Path("my-lessons"), help="default: my-lessons")

    checking = commands.add_parser(
        "check",
        help="check your answers in a .py file",
        description="Check each exercise in FILE. The exit code is 0 if all pass, and 1 if not.",
    )
    add, either = checking.add_argument, checking.add_mutually_exclusive_group().add_argument
    add("file", type=Path)
    either("--hint", default="", metavar="NAME", help="give a hint for this exercise")
    either("--trace", default="", metavar="NAME", help="show it going wrong, step by step")
    add("--step", type=int, default=1, help="which hint to give (default: 1)")

    choosing = argparse.ArgumentParser(add_help=False)
    add = choosing.add_argument
    add("folder", type=Path)
    add(
        "--lesson", action="append", default=[], help="only this one, by number or name; repeatable"
    )
    add("--path", metavar="NAME", help="the lessons of a path, such as needed or four-hour")
    add("--solutions", action="store_true", help="add the solutions")
    add(
        "--from", dest="edited", type=Path, metavar="PATH", help="use solution notebooks you edited"
    )
    add("--assignment", type=Path, metavar="FILE", help="what this assignment file sets")
    add("--course", **COURSE)

    add = commands.add_parser(
        "lessons",
        parents=[choosing],
        help="copy lessons to hand out",
        description="Copy the student lessons to FOLDER, never overwriting a file.",
    ).add_argument
    add("--update", action="store_true", help="also bring new editions, without touching work")
    add("--script", action="store_true", help="hand the assignment out as .py files")
    add("--nbgrader", action="store_true", help="write a source assignment for nbgrader")
    add(
        "--colab",
        nargs="?",
        const="",
        metavar="SOURCE",
        help="add a cell that installs the kit in Colab, from this git+URL or wheel",
    )

    add = commands.add_parser(
        "site",
        parents=[choosing],
        help="build a web site that runs the lessons",
        description="Write a static site to FOLDER. Its lessons run in the learner's browser.",
    ).add_argument
    add("--offline", action="store_true", help="put Python in the site, for use without internet")
    add("--pyodide", type=Path, metavar="FOLDER", help="as --offline, with this copy of Pyodide")

    add_authors_commands(commands.add_parser)
    add_teachers_commands(commands.add_parser)
    return parser


def add_authors_commands(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    add = add_parser(
        "new",
        help="start a course of your own",
        description="Write a course of one small lesson to FOLDER, never overwriting a file.",
    ).add_argument
    add("folder", type=Path)
    add("--notebook", action="store_true", help="write the lesson as a notebook, for JupyterLab")

    build = add_parser(
        "build",
        help="test a course, and make its notebooks",
        description="Test the course in FOLDER, and make both editions of each lesson that has no "
        "fault. The exit code is 1 if anything is wrong.",
    )
    add, either = build.add_argument, build.add_mutually_exclusive_group().add_argument
    add("folder", type=Path)
    add("--lesson", action="append", default=[], help="only this one; repeatable")
    either("--check", action="store_true", help="write nothing; what is out of date is a fault")
    either("--refresh", action="store_true", help="also replace the outputs of `timing` cells")


def add_teachers_commands(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    add = add_parser("grade", help="grade a class", description=GRADE_HELP).add_argument
    repeatable = partial(add, action="append", default=[])
    add("submissions", type=Path, nargs="?", help="a folder or a zip; optional with --update")
    add("--out", type=Path, required=True, metavar="FOLDER", help="where the results go")
    add("--assignment", type=Path, metavar="FILE", help="the exercises, points and rules")
    add("--course", **COURSE)
    repeatable("--exercise", metavar="ID", help="grade this; repeatable")
    repeatable("--define", type=Path, metavar="FILE", help="your exercises")
    repeatable(
        "--with", dest="helpers", type=Path, metavar="FILE", help="a helper for every answer"
    )
    add("--gradebook", type=Path, metavar="EXPORT.csv", help="your course site's export, to fill")
    add(
        "--column", default="", metavar="TITLE", help="its column (default: the assignment's title)"
    )
    add("--seed", type=int, help="draw other cases than the students saw")
    add("--timeout", type=float, metavar="SECONDS", help="for one statement or check (default: 20)")
    add(
        "--containment",
        choices=["auto", "required", "bubblewrap", "webassembly", "off"],
        help="the sandbox for students' code (default: auto, the first that works)",
    )
    add("--update", action="store_true", help="grade late work into the results in FOLDER")
    add("--replace", action="store_true", help="replace the results in FOLDER")

    add = add_parser(
        "term",
        help="follow a class across the weeks",
        description="Write term.html and term.csv: each student's marks, who is falling behind, "
        "and which mistakes keep coming back.",
    ).add_argument
    add("results", type=Path, nargs="+", help="the folders that `grade` wrote, earliest first")
    add("--out", type=Path, required=True, metavar="FOLDER", help="where the two files go")

    add = add_parser(
        "gradescope",
        help="write an autograder for Gradescope",
        description="Write the zip from which Gradescope builds an assignment's autograder.",
    ).add_argument
    add("assignment", type=Path, help="the assignment file")
    add("--out", type=Path, required=True, metavar="FILE.zip")
    add("--course", **COURSE)
    add("--hide-results", action="store_true", help="until you publish the grades")

    add = add_parser(
        "worksheet",
        help="make paper exercises",
        description="Write a different worksheet for each student, and an answer key, to print.",
    ).add_argument
    add(
        "--out", type=Path, default=Path("worksheets"), metavar="FOLDER", help="default: worksheets"
    )
    add("--students", type=int, default=30, help="how many sheets (default: 30)")
    add("--seed", type=int, help="the same seed gives the same sheets (default: a random one)")
    repeatable = partial(add, action="append", default=[])
    repeatable(
        "--problem",
        "--exercise",
        help="tree, table, greedy, letters, or an exercise to trace; repeatable",
    )
    repeatable("--define", type=Path, metavar="FILE", help="your exercises")
    add("--assignment", type=Path, metavar="FILE", help="trace what this assignment file sets")
    add("--course", **COURSE)
    add("--title", default="", help="a heading for every sheet")


def chosen_handout(options: argparse.Namespace) -> "Handout":
    from wordgames.courses.folder import course_in
    from wordgames.teach.handouts.handout import handout_files

    on_path = course_in(options.course).path(options.path) if options.path else ()
    nbgrader = options.command == "lessons" and options.nbgrader
    return handout_files(
        [*on_path, *options.lesson],
        options.solutions,
        options.edited,
        nbgrader,
        options.assignment,
        options.course,
        options.command == "lessons" and options.script,
    )


def grade(options: argparse.Namespace) -> str:
    from wordgames.courses.loading import new_registry
    from wordgames.teach.grading.classroom import grade_class

    # After `kill`, or when the terminal is closed, tidy up as after Ctrl-C. `nohup` still holds.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    as_given = "assignment course helpers gradebook column seed timeout containment update replace"
    return grade_class(
        options.submissions,
        options.out,
        new_registry(),
        exercises=options.exercise,
        definitions=options.define,
        **{name: getattr(options, name) for name in as_given.split()},
    )


def build(options: argparse.Namespace) -> int:
    from wordgames.teach.authoring.build import build

    failed = False
    for result in build(options.folder, options.lesson, options.check, options.refresh):
        say(str(result))
        failed = failed or bool(result.faults)
    return int(failed)


def say(text: str) -> None:
    # A Windows console may lack the letters of a student's name.
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)


def run_command(options: argparse.Namespace, lab_arguments: list[str]) -> int:
    if options.command == "start":
        from wordgames.teach.handouts.launch import start

        return start(options.folder, lab_arguments)
    if options.command == "check":
        from wordgames.teach.terminal import check_file

        text, is_well = check_file(options.file, options.hint, options.step, options.trace)
        say(text)
        return 0 if is_well else 1
    if options.command == "build":
        return build(options)
    if options.command == "new":
        from wordgames.teach.authoring.new_course import new_course

        summary = new_course(options.folder, options.notebook)
    elif options.command == "lessons":
        from wordgames.teach.handouts.colab import colab_edition
        from wordgames.teach.handouts.handout import write_handout

        handout = chosen_handout(options)
        if options.colab is not None:
            handout = colab_edition(handout, options.colab)
        summary = write_handout(options.folder, handout, options.update)
    elif options.command == "site":
        from wordgames.teach.site.build import build_site

        handout = chosen_handout(options)
        summary = build_site(options.folder, handout, options.offline, options.pyodide)
    elif options.command == "grade":
        summary = grade(options)
    elif options.command == "term":
        from wordgames.teach.grading.term.pages import write_term

        summary = write_term(options.results, options.out)
    elif options.command == "gradescope":
        from wordgames.teach.gradescope.archive import write_autograder

        summary = write_autograder(
            options.assignment, options.out, options.hide_results, options.course
        )
    else:
        from wordgames.teach.worksheets.pages import write_worksheets

        summary = write_worksheets(
            options.out,
            students=options.students,
            seed=options.seed,
            kinds=options.problem,
            title=options.title,
            definitions=options.define,
            assignment=options.assignment,
            course=options.course,
        )
    say(summary)
    return 0


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    ours = len(arguments)
    if arguments[:1] == ["start"]:  # which has no options of its own
        options_at = (n for n, word in enumerate(arguments) if re.match(r"-(?!h$|-help$)", word))
        ours = next(options_at, ours)
    parser = build_parser()
    options = parser.parse_args(arguments[:ours])
    if options.version:
        from importlib.metadata import version

        print("wordgames", version("wordgames"))
        return 0
    if options.command is None:
        parser.error("name a command")
    try:
        return run_command(options, [word for word in arguments[ours:] if word != "--"])
    except (ValueError, OSError) as problem:
        print(f"wordgames: {problem}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
