"""Notice when a learner's code hands its exercise to the package's own answer."""

import os
import sys
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from wordgames.measure.meter import METER

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_MEASURE = os.path.dirname(__file__) + os.sep
KIT = os.path.dirname(os.path.dirname(__file__)) + os.sep


def kit_answer(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Mark a function that answers an exercise outright. The package's own calls do not count."""

    @wraps(function)
    def noted(*args: Arguments.args, **options: Arguments.kwargs) -> Result:
        if (meter := METER.get()).running:
            caller = sys._getframe(1).f_code.co_filename
            if caller.startswith(_MEASURE) or not caller.startswith(KIT):
                meter.outcome.kit_calls.add(function.__name__)
        return function(*args, **options)

    return noted
