"""How long `check` takes, beside the last release's in the same run, and the most that it takes."""

import io
import json
import statistics
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import Row

ROOT = Path(__file__).parents[2]
RELEASE = "84e2bc9314ead867bafe5ddd6c310df375bedf5f"
ROUNDS = 5

USE_IT_OR_LOSE_IT = """
def change(amount, coins):
    if amount <= 0 or not coins:
        return 0 if amount == 0 else inf
    use_it = 1 + change(amount - coins[0], coins)
    return min(use_it, change(amount, coins[1:]))
"""
EVERY_COIN = """
def change(amount, coins):
    counts = [1 + change(amount - coin, coins) for coin in coins if coin <= amount]
    return min(counts, default=inf) if amount else 0
"""
# The release cannot be run beside these: some would fill its memory, or never end.
RUNAWAYS = {
    "an endless loop": "while True:\n        pass",
    "an endless recursion": "return change(amount - 1, coins)",
    "endless printing": "while True:\n        print('still paying', amount)",
    "a list that doubles": "coins = [1]\n    while True:\n        coins += coins",
    "a tower of powers": "return (amount + 9) ** 9**9",
    "a string that is squared": "text = 'ab'\n    while True:\n        text = text.join(text * 9)",
    "a table of 10 billion": "return [[0] * 10**5 for _ in range(10**5)][0][0]",
    "a huge result": "return [amount] * 3_000_000",
    "a crash beside a huge table": "table = list(range(90_000))\n    return table[10**6]",
    "a table of 50,000 for every case": "return [n % 7 for n in range(50_000)][amount] * 0",
    "slow work in a library": "while True:\n        hashlib.pbkdf2_hmac('md5', b'', b'', 999)",
}
PROGRAM = """
import hashlib, json, resource, sys, time
from math import inf
from wordgames import check
{answer}
seconds = []
for _ in range({times}):
    start = time.process_time()
    report = check(change)
    seconds.append(time.process_time() - start)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
peak /= 1e6 if sys.platform == "darwin" else 1e3
print(json.dumps([report.status, min(seconds), peak]))
"""


def checked(answer: str, kit: Path, times: int) -> tuple[str, float, float]:
    """The verdict, processor seconds and megabytes, in a new process that uses this kit."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "answer.py")
        opening = f"import sys; sys.path.insert(0, {str(kit)!r})"
        program.write_text(opening + PROGRAM.format(answer=answer, times=times), encoding="utf-8")
        status, seconds, peak = json.loads(subprocess.check_output([sys.executable, program]))
    return status, seconds, peak


def beside_the_release(what: str, answer: str, release: Path) -> Row:
    rounds = [[checked(answer, kit, 3) for kit in (ROOT, release)] for _ in range(ROUNDS)]
    assert {status for pair in rounds for status, _, _ in pair} == {"passed"}
    ours, theirs = (statistics.median(pair[side][1] for pair in rounds) for side in (0, 1))
    return Row(f"check: {what}", ours, "the release", theirs)


def run() -> Iterator[Row]:
    archive = subprocess.check_output(["git", "archive", RELEASE, "wordgames"], cwd=ROOT)
    with (
        tempfile.TemporaryDirectory() as folder,
        tarfile.open(fileobj=io.BytesIO(archive)) as files,
    ):
        files.extractall(folder, filter="data")
        yield beside_the_release("use it or lose it", USE_IT_OR_LOSE_IT, Path(folder))
        yield beside_the_release("the slow loop over every coin", EVERY_COIN, Path(folder))
    for what, body in RUNAWAYS.items():
        status, seconds, peak = checked(f"def change(amount, coins):\n    {body}", ROOT, 1)
        assert status == "failed", what
        yield Row(f"check: {what}", seconds)
        yield Row("its process, at most", peak, unit="MB")
