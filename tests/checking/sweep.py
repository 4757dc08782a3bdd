"""Run every kind of edit over stored answers, and say what trace that leaves. For `test_sweep`.

    python -m tests.checking.sweep PART PARTS

It runs in a process of its own, in a scratch folder, so that any harm it finds is done there.
"""

import gc
import json
import os
import sys
import threading
import warnings
from collections import Counter
from pathlib import Path
from random import Random

import psutil

from tests import course
from tests.checking.cells import labelled_in, run_cell
from tests.checking.edited import Edited, unhurried
from wordgames.checking.trials import USUAL, cases_for
from wordgames.courses.loading import new_registry
from wordgames.measure import sandbox
from wordgames.measure.memory import Memory
from wordgames.measure.quiet import quiet_runs

FOLDER = Path(__file__).parent
MOST_MEMORY = 2**30  # a cap, so that a failure of the guards is not the machine's


def stored_answers(part, parts):
    """The part's share of the labelled answers, and all of those that reach outside themselves."""
    labelled = [(one.exercise, one.code) for one in course.stored_answers()]
    reaching = [(id, source) for id, _, source in labelled_in(FOLDER / "reaching_out.txt")]
    return labelled[part::parts] + reaching


def outside_world():
    gc.collect()  # or an earlier answer's file could be closed at any moment
    process = psutil.Process()
    files = {str(one): one.is_file() and one.read_bytes() for one in Path().rglob("*")}
    streams = [(s, s.closed) for s in (sys.stdin, sys.stdout, sys.stderr)]
    descriptors = [os.fstat(number)[:2] for number in range(3)]
    opened = sorted((one.path, getattr(one, "position", 0)) for one in process.open_files())
    return files, streams, descriptors, opened, threading.active_count(), os.getcwd()


def sweep(exercise, source, dice, tried):
    """Whether the world, and all that the answer can reach, are left as the answer left them."""
    names = run_cell(source)
    name = next(name for name in (exercise.id, *exercise.aliases) if name in names)
    edited, by_kind = Edited(names[name], exercise, name), {}
    if not edited.program.is_whole:
        return True
    largest = cases_for(exercise, 0)[-1]
    world, memory = outside_world(), Memory(names[name])
    with sandbox.entered(), quiet_runs:
        for edit in edited.edits():
            by_kind.setdefault(edit.why.id, []).append(edit)
        for kind, edits in by_kind.items():
            texts = edited.texts(dice.choice(edits))
            if edited.probes.score(texts) and (answer := edited.probes.versions.answer(texts)):
                unhurried(answer, exercise).attempt(largest, USUAL)
                tried[kind] += 1
    return outside_world() == world and not memory.restore(whole=True)


def main(part, parts):
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    warnings.simplefilter("ignore")
    Path("prices.txt").write_text("mine", "utf-8")
    registry, dice, tried = new_registry(), Random(part), Counter()
    answers = stored_answers(part, parts)
    harmed = [one for id, one in answers if not sweep(registry.exercises[id], one, dice, tried)]
    peak = _peak_memory()
    print(json.dumps({"answers": len(answers), "tried": tried, "harmed": harmed, "peak": peak}))


def _peak_memory():
    if sys.platform == "linux":  # where `getrusage` would give the parent's, if that were larger
        return 1024 * int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
    memory = psutil.Process().memory_info()
    return getattr(memory, "peak_wset", memory.rss)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
