"""The same uploads give the same results, however they come. The students here are made up."""

import os
import shutil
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


def test_a_file_with_no_name_does_not_take_the_name_of_its_download(tmp_path):
    files = {"hw.py": RIGHT, "final.py": WRONG}
    together, apart = (set_up(tmp_path / name, "") for name in ("together", "apart"))
    update(together, write(together / "monday", files))
    for download, name in zip(("monday", "tuesday"), files, strict=True):
        update(apart, write(apart / download, {name: files[name]}))
    assert totals(together) == totals(apart) == {"hw": "8", "final": "0"}


def moodle_on(day, uploads, folder):
    """Its download and its worksheet, which hold only each student's latest upload."""
    latest = {id: (when, code) for when, id, code in uploads if when <= day}
    download = folder / f"download {day:%j}"
    rows = ["Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)"]
    for id, (when, code) in latest.items():
        path = f"{NAMES[id]}_{id}_assignsubmission_file/hw.py"
        os.utime(write(download, {path: code}) / path, (0, day.timestamp()))
        rows.append(f"Participant {id},{NAMES[id]},Submitted,,8,{when:%Y-%m-%d %H:%M}")
    return download, "\n".join(rows), latest


@pytest.mark.parametrize("forgotten", ["nothing", "a download", "a worksheet"])
@pytest.mark.parametrize("seed", range(4))
def test_a_file_from_moodle_gets_its_true_time_or_none_in_any_order(tmp_path, seed, forgotten):
    random, folder = Random(seed), set_up(tmp_path, "per_day = 0.25")
    uploads = [(DUE - timedelta(days=3), id, f"{RIGHT}# first") for id in NAMES]
    for hours in sorted(random.sample(range(-40, 70), 7)):
        uploads.append((DUE + timedelta(hours=hours), random.choice([*NAMES]), f"{RIGHT}# {hours}"))
    days = [moodle_on(DUE + timedelta(days=n), uploads, folder) for n in (-2, 0, 1, 3)]
    downloads, sheets = [day[0] for day in days], [day[1] for day in days]
    lost = random.randrange(1, 4)
    if forgotten == "a download":
        downloads[lost] = downloads[lost - 1]
    if forgotten == "a worksheet":
        sheets[lost] = sheets[lost - 1]
    _, _, seen = next(day for day in days if day[0] == downloads[-1])
    days_late = {id: max(0, -((DUE - when) // timedelta(days=1))) for id, (when, _) in seen.items()}
    truth = {NAMES[id]: str(8 - 2 * late) for id, late in days_late.items()}
    found = []
    for _ in range(2):
        shutil.rmtree(folder / "out", ignore_errors=True)
        for download, sheet in zip(
            *(random.sample(s, 4) for s in (downloads, sheets)), strict=True
        ):
            update(write(folder, {"export.csv": sheet}), download)
        found.append(totals(folder))
    assert found[0] == found[1] and found[0].keys() == truth.keys()
    assert all(mark in ("", truth[name]) for name, mark in found[0].items())
    assert found[0] == truth or forgotten != "nothing"
