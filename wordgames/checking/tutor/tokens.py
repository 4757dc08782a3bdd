"""Compare pieces of code by their tokens, so that layout and comments make no difference."""

import ast
import re
from collections import Counter
from difflib import SequenceMatcher
from functools import lru_cache

_TOKEN = re.compile(r"""#.*|"[^"\n]*"|\w+|[-+*/<>=!]=|//|\*\*|\S""")


@lru_cache(maxsize=4096)
def tokens_of(text: str) -> tuple[str, ...]:
    """
    >>> tokens_of("n += len('a')  # one more")
    ('n', '+=', 'len', '(', '"a"', ')')
    """
    tokens = _TOKEN.findall(text.replace("'", '"'))
    return tuple(one for one in tokens if one[0] != "#") if "#" in text else tuple(tokens)


def overlap(first: str, second: str) -> float:
    """The share of their tokens that they have in common, in any order."""
    mine, theirs = _counts(first), _counts(second)
    shared = sum(min(count, theirs[token]) for token, count in mine.items() if token in theirs)
    return 2 * shared / (len(tokens_of(first)) + len(tokens_of(second)) or 1)


def unshared(first: str, second: str) -> int:
    """How many tokens are in one and not in the other. To move a line changes none.

    >>> unshared("a + b", "b + a"), unshared("a + b", "a + c")
    (0, 2)
    """
    mine, theirs = _counts(first), _counts(second)
    return (mine - theirs).total() + (theirs - mine).total()


@lru_cache(maxsize=1024)
def _counts(text: str) -> Counter[str]:
    return Counter(tokens_of(text))


def is_one_slip(old: str, new: str) -> bool:
    """Whether they differ in one short stretch.

    >>> is_one_slip("n - 1", "n - size"), is_one_slip("n - 1", "size + 2")
    (True, False)
    """
    matcher = SequenceMatcher(None, tokens_of(old), tokens_of(new), autojunk=False)
    return sum(how != "equal" for how, *_ in matcher.get_opcodes()) == 1 and matcher.ratio() >= 0.6


def likeness(before: str, after: str) -> float:
    """How alike two sets of definitions are, from 0 to 1. A docstring does not count.

    >>> likeness("def f(n): return n", "def f(n): return n + 1")
    0.8888888888888888
    """
    first, second = (tokens_of(ast.unparse(without_prose(text))) for text in (before, after))
    return SequenceMatcher(None, first, second, autojunk=False).ratio()


def without_prose(text: str) -> ast.Module:
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.Pass()]
    return tree
