"""What a notebook's verbs remember from one cell to the next."""

from collections import Counter
from dataclasses import dataclass, field

from wordgames.checking.registry import Registry
from wordgames.course import new_registry


@dataclass
class Session:
    registry: Registry = field(default_factory=new_registry)
    hints_given: Counter[str] = field(default_factory=Counter)


SESSION = Session()  # the one that this kernel's `check`, `hint` and `trace` share
