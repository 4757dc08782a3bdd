from functools import cache

from wordgames.measure.saved_state import Memory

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
    assert len(memory.changed()) == 3
    memory.restore()
    assert (SEEN, calls, enclosed, remember.__defaults__) == ({0: 0}, 0, set(), ([],))
    assert helper.cache_info().currsize == 0
