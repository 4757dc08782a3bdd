"""The functions of first_year.txt, and a way to make one an exercise."""

import re
from pathlib import Path
from typing import NamedTuple

from tests.checking.cells import labelled_in, run_cell
from wordgames import define_exercise


class Homework(NamedTuple):
    name: str
    reference: str
    answers: list[tuple[str, str]]  # "right" or "wrong", and the source

    def defined(self, **options):
        return define_exercise(run_cell(self.reference)[self.name], **options)


def _homework(name, _, text):
    reference, *rest = re.split(r"(?m)^# -- (right|wrong)\n", text)
    return Homework(name, reference, list(zip(rest[::2], rest[1::2], strict=True)))


FIRST_YEAR = {one[0]: _homework(*one) for one in labelled_in(Path(__file__).with_suffix(".txt"))}
