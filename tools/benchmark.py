"""Measure the kit beside its peers, and print the figures as Markdown tables.

python tools/benchmark.py            every section
python tools/benchmark.py solvers    only the sections named
"""

import argparse
import os
import platform
from importlib import import_module
from pathlib import Path

from benchmarks.common import Row


def section_names() -> list[str]:
    """The modules of benchmarks/ that have a `run`, found without loading their peers."""
    modules = sorted((Path(__file__).parent / "benchmarks").glob("*.py"))
    return [file.stem for file in modules if "\ndef run(" in file.read_text(encoding="utf-8")]


def figure(value: float, unit: str = "") -> str:
    if unit == "s" and value < 1:
        value, unit = value * 1000, "ms"
    digits = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return f"{digits} {unit}".rstrip()


def table_line(row: Row) -> str:
    theirs = ratio = ""
    if row.theirs is not None:
        theirs, ratio = figure(row.theirs, row.unit), figure(row.theirs / row.ours)
    return f"| {row.what} | {figure(row.ours, row.unit)} | {row.peer} | {theirs} | {ratio} |"


def main() -> None:
    known = section_names()
    parser = argparse.ArgumentParser(description="Measure the kit beside its peers.")
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(known)} (default: all)")
    sections = parser.parse_args().sections or known
    for name in sections:
        if name not in known:
            parser.error(f"there is no section {name!r}: choose from {', '.join(known)}")
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores")
    for name in sections:
        print(
            f"\n## {name}\n\n| what | ours | peer | theirs | theirs / ours |\n" + "|---" * 5 + "|"
        )
        for row in import_module(f"benchmarks.{name}").run():
            print(table_line(row), flush=True)


if __name__ == "__main__":
    main()
