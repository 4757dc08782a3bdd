from functools import cache

import pytest

from tests.checking.cells import run_cell
from wordgames.measure.memory import Memory

SEEN = {0: 0}
calls = 0


def test_restores_globals_defaults_closures_and_caches():
    enclosed = set()

    @cache
    def helper(n):
        return n

    def remember(n, log=[]):  # noqa: B006
        global calls
        calls += 1
        SEEN[n] = helper(n)
        log.append(n)
        enclosed.add(n)

    memory = Memory(remember)
    assert memory.changed() == []
    remember(5)
    assert len(memory.changed()) == 4  # the fourth is the namespace that holds `calls`
    memory.restore()
    assert (SEEN, calls, enclosed, remember.__defaults__) == ({0: 0}, 0, set(), ([],))
    assert helper.cache_info().currsize == 0


CLASSES = """
import array, collections, dataclasses, random, types, numpy
class Bag:
    shared = []
    def __repr__(self): return repr((vars(self), self.shared))
@dataclasses.dataclass(slots=True)
class Point:
    x: int
"""
CHANGES = {
    "deque": ("collections.deque([1], 5)", "thing.append(2)"),
    "array": ("array.array('i', [1])", "thing.append(2)"),
    "bytearray": ("bytearray(b'a')", "thing.append(2)"),
    "numpy": ("numpy.arange(6).reshape(2, 3)[:, ::2]", "thing[1, 1] = 9"),
    "namespace": ("types.SimpleNamespace(seen=[1])", "thing.seen.append(2); thing.new = 3"),
    "Counter": ("collections.Counter('aab')", "thing['a'] += 1"),
    "UserList": ("collections.UserList([1])", "thing.append(2)"),
    "attribute": ("Bag()", "thing.new = 1"),
    "class attribute": ("Bag()", "Bag.shared.append(1)"),
    "slot": ("Point(1)", "thing.x = 2"),
    "in a tuple": ("(1, [2])", "thing[1].append(3)"),
    "far down a table": ("[[n] for n in range(1000)]", "thing[999].append(1)"),
    "through a method": ("[1]; note = thing.append", "note(2)"),
}


@pytest.mark.parametrize(("value", "change"), CHANGES.values(), ids=CHANGES)
def test_any_object_that_it_reaches_is_put_back(value, change):
    names = run_cell(f"{CLASSES}thing = {value}\ndef f():\n    {change}")
    thing, before, memory = names["thing"], repr(names["thing"]), Memory(names["f"])
    names["f"]()
    assert repr(thing) != before
    assert memory.restore(whole=True)
    assert names["thing"] is thing and repr(thing) == before


def test_a_global_that_it_brings_into_being_is_taken_away():
    names = run_cell("def f():\n    global made\n    made = 1")
    memory = Memory(names["f"])
    names["f"]()
    assert names["made"] == 1
    memory.restore()
    assert "made" not in names


def test_what_other_threads_share_is_left_alone():
    names = run_cell("import queue\njobs = queue.Queue()\ndef f():\n    return jobs.qsize()")
    memory = Memory(names["f"])
    names["jobs"].put("from another thread")
    assert not memory.restore(whole=True) and names["jobs"].qsize() == 1


def test_a_global_that_it_only_reads_is_left_as_others_have_set_it():
    names = run_cell("ticks, count = 0, [0]\ndef f(word):\n    return ticks + word.count('a')")
    memory = Memory(names["f"])
    names["ticks"] = names["count"][0] = 1
    assert not memory.restore(whole=True) and names["ticks"] == names["count"][0] == 1
