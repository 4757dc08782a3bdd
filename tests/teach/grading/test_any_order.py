"""The same uploads give the same results, however they come. The students here are made up."""

import os
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from tests.teach.grading.samples import RIGHT, WRONG, everything_in, totals, write
from tests.teach.grading.steps import update
from wordgames.teach.grading import folder as results_folder

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[3]
DUE = datetime(2030, 3, 1, 17)
NAMES = {101: "Ann", 102: "Bo", 103: "Cy", 104: "Di", 105: "Ed"}
EXPORT = "Student,ID,Section,Lab (7)\n" + "".join(f"{n},{id},A,\n" for id, n in NAMES.items())
POLICIES = [
    "share = 0.5",
    'share = 0.5\nkeep = "best"',
    'per_day = 0.25\ncutoff_days = 2\nundated = "by file"',
]


def uploads_of(random):
    """Each a path, its content and its time. One student's may come by several roads."""
    uploads = []
    for number, hours in enumerate(random.sample(range(-90, 90), 12)):
        id = random.choice(list(NAMES))
        name, when = NAMES[id], DUE + timedelta(hours=hours)
        file = random.choice(["hw.py", "hw.py", "hw.py", "final.py", "hw.pdf"])
        late = "LATE_" if hours > 0 else ""
        path = random.choice(
            [
                f"{name.lower()}_{late}{id}_{9100 + hours}_{file}",
                f"Lab_{id}_attempt_{when:%Y-%m-%d-%H-%M-%S}_{file}",
                f"{name}/{file}",
                f"Section B/{name}/{file}",
                f"Stranger/{file}",
                file,
            ]
        )
        uploads.append((path, f"{random.choice([RIGHT, WRONG])}# {number}\n", when.timestamp()))
    return uploads


def set_up(folder, policy):
    lab = f'title = "Lab"\ndue = {DUE}\n[points]\ncoin_value = 8\n[late]\n{policy}\n'
    return write(folder, {"lab.toml": lab, "export.csv": EXPORT})


def downloads_of(uploads, folder, most):
    """In the order given. One folder cannot hold two files of one name."""
    batches = [{}]
    for path, content, when in uploads:
        if path in batches[-1] or len(batches[-1]) >= most():
            batches.append({})
        batches[-1][path] = content, when
    for number, batch in enumerate(batches):
        download = folder / f"download {number}"
        # Someone's notebook is always there, as a download of nothing but strays is refused.
        batch |= {"zed_199_9000_hw.py": (RIGHT, 0)}
        for path, (content, when) in batch.items():
            os.utime(write(download, {path: content}) / path, (when, when))
        yield download


def in_a_process(folder, download, fatal=-1):
    command = [sys.executable, "-m", "tests.teach.grading.steps", folder, download, str(fatal)]
    return subprocess.Popen(command, cwd=ROOT)


def results_in(folder):
    """The record also remembers what each cell of the gradebook has held, and so may differ."""
    found = everything_in(folder / "out")
    return {path: content for path, content in found.items() if path.name != "record.json"}


def expected(uploads, folder, policy):
    in_time = sorted(uploads, key=lambda upload: upload[2])
    for download in downloads_of(in_time, set_up(folder, policy), lambda: 99):
        update(folder, download)
    assert len(set(totals(folder).values())) > 1
    return results_in(folder)


@pytest.mark.parametrize("seed", range(12))
def test_any_order_any_batching_and_any_repeats_give_the_same_files(tmp_path, seed):
    random, policy = Random(seed), POLICIES[seed % len(POLICIES)]
    uploads, folder = uploads_of(random), set_up(tmp_path / "shuffled", policy)
    again = random.sample(uploads, 3)
    shuffled = random.sample(uploads + again, len(uploads + again))
    for download in downloads_of(shuffled, folder, lambda: random.randint(1, 6)):
        update(folder, download)
        before = everything_in(folder / "out")
        update(folder, random.choice([download, None]))
        assert everything_in(folder / "out") == before
    assert results_in(folder) == expected(uploads, tmp_path / "in order", policy)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in (1, 2))]
)
def test_kills_and_overlapping_runs_change_nothing(tmp_path, seed):
    random, policy = Random(seed), POLICIES[seed]
    uploads, folder = uploads_of(random), set_up(tmp_path / "troubled", policy)
    downloads = list(downloads_of(uploads, folder, lambda: 3))
    killed = []
    for download in downloads[:-2]:
        killed.append(in_a_process(folder, download, random.randrange(22)).wait())
        update(folder, download)
    assert 9 in killed and set(killed) <= {0, 9}
    together = {download: in_a_process(folder, download) for download in downloads[-2:]}
    for download, code in [(download, one.wait()) for download, one in together.items()]:
        assert code in (0, 3)
        if code == 3:  # it was refused, and said so
            update(folder, download)
    assert results_in(folder) == expected(uploads, tmp_path / "calm", policy)


def test_a_second_run_is_refused_while_the_first_holds_the_folder(tmp_path):
    first, second = downloads_of(uploads_of(Random(0))[:2], set_up(tmp_path, ""), lambda: 1)
    update(tmp_path, first)
    before = everything_in(tmp_path / "out")
    with results_folder.locked(tmp_path / "out"):
        assert in_a_process(tmp_path, second).wait() == 3
    assert everything_in(tmp_path / "out") == before
