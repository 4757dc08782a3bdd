"""Code that would freeze or end a browser's Python comes back, as it does on a desktop."""

import json
import re

import pytest

from tests.browser.site.visit import SUB_PATH, SiteNotebook, visiting
from tests.checking.test_answers import ANSWERS
from tools.benchmarks.site_driver import serving
from wordgames.__main__ import main

pytestmark = [pytest.mark.browser, pytest.mark.install, pytest.mark.exhaustive]
ENDLESS = {
    "plain": "def change(amount, coins): return change(amount - 1, coins)",
    "cache": "@cache\ndef change(amount, coins): return change(amount - 1, coins)",
    "generator": "def change(amount, coins): return min(change(amount - 1, coins) for _ in [1])",
    "both": "@cache\ndef change(amount, coins): return min(change(amount - 1, coins) for _ in [1])",
    "map": "def change(amount, coins): return sum(map(change, [amount - 1], [coins]))",
    "key": "def change(amount, coins): return sorted([1], key=lambda _: change(amount - 1, coins))",
}
LOOP = "def change(amount, coins):\n    while True: pass"
# Code that answers a widget or a timer has the smaller stack, as all code has in some browsers.
ON_THE_SMALL_STACK = """
import asyncio, js
from pyodide.ffi import can_run_sync, create_once_callable

async def on_the_small_stack(action):
    done = asyncio.Future()
    def work():
        try:
            assert not can_run_sync()
            done.set_result(action())
        except Exception as problem:
            done.set_exception(problem)
    js.setTimeout(create_once_callable(work), 0)
    return await done
"""


@pytest.fixture(scope="module")
def notebook(browser, tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    assert main(["site", str(root / SUB_PATH), "--lesson", "0", "--offline"]) == 0
    with serving(root) as host, visiting(browser) as page:
        page.goto(f"{host.url}{SUB_PATH}/lab/index.html?path=00_start_here.ipynb")
        notebook = SiteNotebook(page)
        notebook.execute("from functools import cache\nfrom wordgames import *")
        notebook.execute(ON_THE_SMALL_STACK)
        yield notebook


@pytest.mark.parametrize("code", [*ENDLESS.values(), LOOP], ids=[*ENDLESS, "loop"])
def test_check_names_code_that_never_stops(notebook, code):
    assert notebook.execute(f"{code}\nprint(check(change).mistake)").endswith("never-stops\n")


@pytest.mark.parametrize("way", ENDLESS)
def test_endless_recursion_in_a_cell_is_an_error(notebook, way):
    assert "RecursionError" in notebook.execute(f"{ENDLESS[way]}\nchange(5, (1,))")


@pytest.mark.parametrize("way", ["plain", "both"])
def test_trace_and_race_come_back_from_endless_recursion(notebook, way):
    said = notebook.execute(f"{ENDLESS[way]}\nprint(trace(change, 5, (1,)))")
    assert "change(5" in said
    assert "Traceback" not in said
    said = notebook.execute("race({'mine': change}, {5: (5, (1,)), 9: (9, (1,))})")
    assert "mine" in said
    assert "Traceback" not in said


def test_endless_recursion_in_a_widgets_callback_is_an_error(notebook):
    program = f"""
import ipywidgets
caught = []
def recurse(*_):
    for way, code in {ENDLESS}.items():
        exec(code, globals())
        try:
            change(5, (1,))
        except RecursionError:
            caught.append(way)
button = ipywidgets.Button(description="Recurse")
button.on_click(recurse)
button"""
    notebook.run_cell("import", retyped=program)
    notebook.page.get_by_role("button", name="Recurse").click()
    notebook.settle()
    assert notebook.execute("print(*caught)").split() == list(ENDLESS)


def test_recursion_goes_as_deep_as_the_docs_say(notebook):
    program = """
def plain(n): return n and 1 + plain(n - 1)
@cache
def cached(n): return n and 1 + cached(n - 1)
print(plain(950), cached(500))
cached.cache_clear()
print(await on_the_small_stack(lambda: check(lambda: 0, "change").status and cached(250)))"""
    assert re.findall(r"^[\d ]+$", notebook.execute(program), re.MULTILINE) == ["950 500", "250"]


def test_right_answers_that_recurse_through_c_pass_on_the_smaller_stack(notebook):
    through_c = r"cache|\bmap\(|(min|max|sum|any|all)\(.* for "
    answers = [
        (exercise, style, source)
        for exercise, label, style, source in ANSWERS
        if label == "right" and re.search(through_c, source) and "numpy" not in source
        if source.count(f"{exercise}(") > 1 or "cache" in source
    ]
    program = f"""
import json
def verdicts():
    for exercise, style, source in {answers!r}:
        names = {{"__name__": "answer"}}
        exec(source, names)
        if exercise in names:
            yield exercise, style, check(names[exercise], exercise).status
print(json.dumps(await on_the_small_stack(lambda: list(verdicts()))))"""
    notebook.execute("%time_limit 170")  # a loop of checks counts against it
    verdicts = json.loads(notebook.execute(program).splitlines()[-1])
    assert len(verdicts) >= 10
    assert [verdict for verdict in verdicts if verdict[-1] != "passed"] == []


def test_an_endless_cell_is_stopped_and_its_printing_cut_short(notebook):
    notebook.execute("kept = 'still here'\n%time_limit 3")
    said = notebook.execute("while True: print('again')")
    notebook.execute("%time_limit 60")
    assert "stopped after 3 seconds" in said
    assert said.count("again\n") <= 1000
    assert notebook.execute("print(kept)") == "still here\n"


@pytest.mark.parametrize(
    "code",
    [
        "while True: time.sleep(1)",
        "while True: time.sleep(0)",
        "time.sleep(1000)",
        "while True: await asyncio.sleep(0.1)",
        f"{LOOP}\nwhile True: check(change)",
        "tournament(bots.greedy, bots.greedy, words=(n for n in iter(int, 1) if n))",
    ],
)
def test_a_cell_that_waits_or_calls_the_kit_for_ever_is_stopped(notebook, code):
    notebook.execute("import time\n%time_limit 2")
    said = notebook.execute(code)
    notebook.execute("%time_limit 60")
    assert "KeyboardInterrupt: stopped after 2 seconds" in said


def test_the_kits_own_work_outlasts_the_limit_and_leaves_the_cell_its_time(notebook):
    notebook.execute(f"import time\n{LOOP}\n%time_limit 1")
    play = "tournament(bots.careful, bots.greedy, 20)\n"
    said = notebook.execute(f"{play}{play}print(check(change).mistake)\ntime.sleep(0.3)\n'done'")
    notebook.execute("%time_limit 60")
    assert said.split()[-2:] == ["never-stops", "'done'"]


def test_an_answer_that_sleeps_for_ever_gets_its_verdict(notebook):
    notebook.execute("import time\ndef change(a, c):\n    while True: time.sleep(1)\n%time_limit 2")
    said = notebook.execute("print(check(change).mistake)")
    notebook.execute("%time_limit 60")
    assert said == "never-stops\n"


@pytest.mark.parametrize("item", ["[n, n]", "[n] * 10**6"])
def test_a_cell_that_fills_the_memory_is_stopped(notebook, item):
    notebook.execute("n, xs = 0, []")
    for _ in range(2):
        said = notebook.execute(f"while n < 10: xs.append({item})")
        assert "KeyboardInterrupt: stopped with over 1 GB of memory" in said
    assert notebook.execute("print(sum(n for n in range(10**7)) > len(xs))\ndel xs") == "True\n"


def test_a_learners_file_can_be_written_and_read(notebook):
    program = (
        "open('mine.txt', 'w', encoding='utf-16').write('quiz')\nprint(*load_words('mine.txt'))"
    )
    assert notebook.execute(program) == "quiz\n"
