"""One learner on one site, from the first page to a corrected lesson. The tests run in order."""

import csv
import hashlib
import json
import re
import zipfile
from types import SimpleNamespace

import nbformat
import pytest

from tests.browser import board, one_lesson
from tests.browser.pages import photograph, violations
from tests.browser.site.visit import SUB_PATH, SiteNotebook, visiting
from tests.browser.test_first_visit import GREEDY, MENDED
from tests.browser.widgets import failures, work_every_widget
from tools.benchmarks.site_driver import serving
from wordgames.__main__ import main
from wordgames.teach.handouts.handout import handout_files
from wordgames.teach.site import runtime
from wordgames.teach.site.build import build_site
from wordgames.teach.site.wheels import write_wheel

pytestmark = [pytest.mark.browser, pytest.mark.install]
LESSON = "04_giving_change.ipynb"
CORRECTION = "This sentence was corrected."
TRACE = "wordgames.trace(give_change, 6, [1, 3, 4])"


def handout(corrected=False):
    chosen = handout_files(["4"])
    chosen.files.update({"stamps.py": b"PRICE = 68", "prices.txt": b"68 87"})
    if corrected:
        notebook = nbformat.reads(chosen.files[LESSON].decode(), 4)
        notebook.cells[0].source += f"\n\n{CORRECTION}"
        chosen.files[LESSON] = nbformat.writes(notebook).encode()
    return chosen


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    build_site(root / SUB_PATH, handout(), offline=True)
    with serving(root) as host:
        yield SimpleNamespace(folder=root / SUB_PATH, url=f"{host.url}{SUB_PATH}/", host=host)


@pytest.fixture(scope="module")
def page(browser, site):
    with visiting(browser) as page:
        page.goto(site.url)
        yield page


@pytest.fixture(scope="module")
def notebook(page):
    page.get_by_role("link", name="Begin").click()
    return SiteNotebook(page)


def look_at(page, name):
    photograph(page, f"site-{name}")


def test_the_first_page_lists_the_lessons_and_says_where_work_lives(page, axe):
    assert page.locator(".lesson .title").all_inner_texts() == ["Giving change"]
    assert "Your work is kept in this browser only" in page.inner_text("main")
    assert "File → Download" in page.inner_text("main")
    assert violations(page, axe) == []


def test_no_solution_is_on_the_site(site, notebook):
    (wheel,) = site.folder.glob("wheels/wordgames-*")
    with zipfile.ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if name.endswith(".ipynb")]
        assert b"**Solution.**" not in archive.read("wordgames/lessons/lessons.pickle")
    assert [path.name for path in site.folder.glob("files/**/*.ipynb")] == [LESSON]
    said = notebook.execute("import wordgames\nwordgames.solution('give_change')")
    assert "solution" in said
    assert "def give_change" not in said
    assert "Traceback" not in said


def test_the_lesson_opens_with_a_note_and_its_stored_pictures(page, notebook):
    page.get_by_role("blockquote").get_by_text("kept in this browser only").wait_for()
    look_at(page, "opened")
    assert page.locator(".jp-Dialog, .Toastify__toast").count() == 0
    notebook.reveal("_widget(")
    page.locator(".jp-OutputArea .jp-RenderedHTML").first.wait_for(state="attached")
    assert page.locator(".jp-OutputArea .jp-RenderedHTML:not(.jp-mod-trusted)").count() == 0


def test_the_lesson_is_alone_and_fits_a_tablet(notebook):
    one_lesson.is_alone_and_fits_a_tablet(notebook, "site")


def test_the_tutor_finds_the_line_and_a_mend(notebook):
    slip = MENDED.replace("count + 1", "count + 2")
    said = notebook.execute(f"from wordgames import check, hint\n{slip}print(check(give_change))")
    assert re.search(r"-> .*count \+ 2", said)
    assert "for your give_change" in notebook.execute("hint(give_change)")
    mend = "kept = {}\nexec(check(give_change).mend, kept)\nkept['give_change'](3, [1, 2])[0]"
    assert notebook.execute(mend).strip() == "2"


def test_an_exercise_is_failed_then_mended(page, notebook):
    notebook.run_all()
    notebook.run_cell("def give_change(", retyped=GREEDY)
    assert "likely mistake: greedy" in notebook.run_cell("check(give_change)").lower()

    notebook.run_cell("def give_change(", retyped=MENDED.replace("count + 1", "count + 2"))
    assert "Not yet" in notebook.run_cell("check(give_change)")
    card = notebook.reveal("check(give_change)")
    card.get_by_role("button", name="Hint").click()
    card.locator(".wg-said").get_by_text("Hint 1 of").wait_for()
    look_at(page, "failed")
    assert "Hint 2 of" in notebook.execute("hint(give_change)")

    notebook.run_cell("def give_change(", retyped=MENDED)
    assert "passed" in notebook.run_cell("check(give_change)").lower()
    assert notebook.errors() == []


def test_practice_sets_its_task_in_a_new_cell(notebook):
    answer = "def coin_value(nickels, dimes):\n    return 5 * nickels + 10 * dimes"
    notebook.execute(f"hint('coin_value')\n{answer}\ncheck(coin_value)")
    notebook.append("from wordgames import practice; practice()")
    assert "Write coin_value again" in notebook.run_cell("; practice()")
    task = notebook.content()["cells"][-1]["source"]
    again = task.replace("    ...", answer.partition("\n")[2])
    assert "Passed" in notebook.run_cell("import hint, practice", retyped=again)


def test_endless_recursion_under_a_cache_spares_the_page(notebook):
    endless = "import functools\n@functools.cache\ndef down(n): return down(n - 1)\ndown(0)"
    for code in (endless, "def no_brakes(n):\n    no_brakes(n - 1)\nno_brakes(3)"):
        said = notebook.execute(code)
        assert "RecursionError" in said and "no base case" in " ".join(said.split())
        assert said.count("\n") < 100
    notebook.page.evaluate("heard.errors = []")


def test_the_stop_button_stops_a_loop_and_a_sleep(page, notebook):
    one_lesson.stops_an_endless_print(notebook, "site")
    notebook.append("import time\nprint('asleep')\ntime.sleep(1000)")
    cell = notebook.start_cell("time.sleep(1000)")
    cell.locator(".jp-OutputArea").get_by_text("asleep").wait_for()
    page.get_by_role("button", name="Interrupt the kernel").click()
    notebook.settle()
    assert re.search(r"KeyboardInterrupt: *\n", cell.inner_text())
    assert notebook.execute("time.sleep(0.6)\nturns > 0") == "True\n"
    notebook.run_cell("time.sleep(1000)", retyped="pass")
    page.evaluate("heard.errors = []")


def test_every_control_can_be_seen_and_worked(page, notebook):
    notebook.append(TRACE, board.CELL)
    for code in (TRACE, "show.board_widget"):
        notebook.run_cell(code)
    verdicts = work_every_widget(notebook)
    look_at(page, "widget")
    assert failures(verdicts) == []
    assert all(control in str(verdicts) for control in ["Amount", "widget-play", "board"])
    assert notebook.errors() == []


def test_a_widgets_none_reaches_the_page(page, notebook):
    code = "from ipywidgets import Button\nmine = Button(description='Mine')\nmine"
    notebook.append(code)
    notebook.run_cell("mine = Button")
    page.get_by_role("button", name="Mine").wait_for()
    notebook.execute("mine.layout.display = 'none'")
    page.get_by_role("button", name="Mine").wait_for(state="hidden")
    notebook.execute("mine.layout.display = None")
    page.get_by_role("button", name="Mine").click(timeout=10_000)
    notebook.run_cell("mine = Button", retyped="pass")  # it has no still to show after a reload


def test_the_time_limit_stops_a_loop_of_sleeps_and_spares_the_kits_own_work(notebook):
    notebook.execute("import time\nfrom wordgames import bots, tournament\n%time_limit 1")
    slept = notebook.execute("while True: time.sleep(0.3)")
    played = notebook.execute("tournament(bots.careful, bots.greedy, 20)")
    looped = notebook.execute("while True: tournament(bots.careful, bots.greedy, 2)")
    notebook.execute("%time_limit 60")
    notebook.page.evaluate("heard.errors = []")
    assert "Of 20 games" in played
    assert "KeyboardInterrupt: stopped after 1 second." in slept
    assert "KeyboardInterrupt: stopped after 1 second." in looped


def test_work_progress_and_a_game_survive_a_reload_unasked(page, notebook):
    player = one_lesson.board(notebook)
    player.press("Pass")
    game = one_lesson.position(player)
    notebook.wait_until_saved()
    page.reload()
    assert MENDED in [cell["source"] for cell in SiteNotebook(page).content()["cells"]]
    notebook.reveal("_widget(").locator(".jp-OutputArea :is(svg, img):visible").first.wait_for()
    assert notebook.errors() == []
    assert "Passed with help: give_change" in notebook.run_cell("progress(")
    assert one_lesson.position(one_lesson.board(notebook)) == game


def test_a_download_gets_its_marks(page, notebook, tmp_path):
    with page.expect_download() as download:
        page.get_by_role("menuitem", name="File", exact=True).click()
        page.get_by_role("menuitem", name="Download", exact=True).click()
    download.value.save_as(tmp_path / "class" / "Ada Example" / LESSON)
    assert main(["grade", str(tmp_path / "class"), "--out", str(tmp_path / "out")]) == 0
    with (tmp_path / "out" / "grades.csv").open(encoding="utf-8-sig", newline="") as rows:
        (marks,) = csv.DictReader(rows)
    assert (marks["give_change"], marks["total"]) == ("1", "1")


def test_back_leads_to_a_first_page_that_knows_the_work(page, notebook):
    notebook.wait_until_saved()
    page.go_back()
    assert one_lesson.state_on_the_first_page(page, "give_change") == "passed with help"
    assert "1 of 5 exercises passed" in page.inner_text("header")


@pytest.mark.exhaustive
def test_a_rebuilt_site_offers_its_correction_and_keeps_the_work(page, site, notebook, axe):
    page.goto(f"{site.url}lab/index.html?path={LESSON}")  # the tests above may be deselected
    SiteNotebook(page).run_cell("def give_change(", retyped=MENDED)
    page.get_by_role("link", name=one_lesson.HOME).click()
    page.get_by_role("button", name=f"Download {LESSON}").wait_for()
    offer = page.get_by_role("button", name="Open the corrected lesson")
    assert offer.count() == 0

    build_site(site.folder, handout(corrected=True), pyodide=site.folder / "pyodide")
    page.reload()
    offer.wait_for()
    look_at(page, "first-page")
    assert violations(page, axe) == []
    offer.click()
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.context?.isReady")
    page.get_by_role("paragraph").get_by_text(CORRECTION).wait_for()

    page.goto(site.url)
    with page.expect_download() as download:
        page.get_by_role("button", name=f"Download {LESSON}").click()
    kept = nbformat.read(download.value.path(), 4)
    assert MENDED in [cell.source for cell in kept.cells]
    assert CORRECTION not in str(kept)
    assert offer.count() == 0
    assert page.get_by_role("link", name="04_giving_change-corrected.ipynb").is_visible()


@pytest.mark.exhaustive
def test_the_usual_site_gets_python_and_chart_libraries_from_pyodides_host(browser, site, tmp_path):
    """A stand-in for that host answers, with a stand-in for pandas. There is no service worker."""
    python = site.folder / "pyodide"
    lock = json.loads((python / runtime.LOCK).read_bytes())
    pandas = write_wheel(python, "pandas", "0", {"pandas.py": b""})
    entry = {"name": "pandas", "file_name": pandas.name, "imports": ["pandas"]}
    entry["sha256"] = hashlib.sha256(pandas.read_bytes()).hexdigest()
    lock["packages"]["pandas"] = lock["packages"]["six"] | entry
    (python / runtime.LOCK).write_text(json.dumps(lock), encoding="utf-8")
    build_site(site.folder / "online", handout())
    assert not (site.folder / "online" / "pyodide").exists()
    asked = []

    def answer(route):
        asked.append(route.request.url.rpartition("/")[2])
        route.fulfill(path=python / asked[-1], headers={"Access-Control-Allow-Origin": "*"})

    with visiting(browser, service_workers="block") as page:
        page.context.route(f"**/pyodide/v{runtime.pyodide_version()}/full/*", answer)
        page.goto(f"{site.url}online/lab/index.html?path={LESSON}")
        notebook = SiteNotebook(page)
        assert "Begin with 04" in notebook.execute("from wordgames import progress\nprogress()")
        helpers = "import stamps\nprint(stamps.PRICE, open('prices.txt').read())"
        assert notebook.execute(helpers) == "68 68 87\n"
        assert "Passed" in notebook.execute(f"from wordgames import *\n{MENDED}check(give_change)")
        assert pandas.name not in asked
        notebook.execute("def later(): race(give_change)")
        assert pandas.name in asked
        assert notebook.execute("print(__import__('pandas').__name__)") == "pandas\n"
