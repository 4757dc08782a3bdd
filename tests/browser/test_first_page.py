"""A site's first page, without JupyterLite: its map, and saving and restoring all the work."""

import json
from pathlib import Path

import pytest

from tests.browser.one_lesson import ADD_COIN, state_on_the_first_page
from tests.browser.pages import photograph, violations
from tests.course import COURSE, find_exercise
from tests.learner.sitting import Sitting, restart
from tools.benchmarks.site_driver import serving
from wordgames import progress
from wordgames.teach.handouts.handout import handout_files
from wordgames.teach.site import first_page, folders, lab, pages

pytestmark = pytest.mark.browser
LESSON = "04_giving_change.ipynb"
RELEASED = Path(__file__).parents[1] / "released"
PLACE = "await import('./extensions/wordgames/static/place.js')"
SAVE = f"""async ([path, text]) => ({PLACE}).saveFile(
    {{path, content: JSON.parse(text), type: "notebook", format: "json"}}, {{replace: true}})"""
SAVED = f"async () => (await ({PLACE}).savedFiles()).map(file => [file.path, file.content])"
ROWS = """() => [...document.querySelectorAll(".lesson")].map(
    row => [...row.querySelectorAll(".marks i")].map(mark => mark.title))"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root, files = (
        tmp_path_factory.mktemp("host"),
        pages.lessons_for_a_browser(handout_files().files),
    )
    folders.write_files(root / "files", files)
    folders.write_files(root / "extensions" / lab.NAME, lab.extension_files(is_a_site=True))
    folders.write_files(root, {"index.html": first_page.for_a_site(files)})
    with serving(root) as host:
        yield root, host.url


class Browser:
    """Its storage is filled from notebooks that are worked on here, in a folder."""

    def __init__(self, page, site, folder, monkeypatch):
        self.page, self.published, self.folder = page, site[0] / "files", folder
        self.monkeypatch = monkeypatch
        folder.mkdir()
        page.add_init_script("navigator.storage.persist = async () => !(window.asked = true)")
        page.goto(site[1])

    def open(self, path, original=None):
        restart(self.monkeypatch)
        self.monkeypatch.chdir(self.folder)
        return Sitting(self.folder / path, original or self.published / path)

    def save(self, sitting):
        sitting.save()
        self.page.evaluate(SAVE, [sitting.file.name, json.dumps(sitting.content)])
        self.page.reload()
        self.page.wait_for_selector("body[data-ready]")

    def work(self, code):
        if saved := self.saved().get(LESSON):
            (self.folder / LESSON).write_text(json.dumps(saved), encoding="utf-8")
        sitting = self.open(LESSON)
        sitting.answer(code)
        self.save(sitting)

    def saved(self):
        return dict(self.page.evaluate(SAVED))

    def save_all(self):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Save all my work").click()
        return download.value.path()

    def restore(self, file):
        self.page.evaluate("document.getElementById('said').textContent = ''")
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Restore from a file").click()
        chooser.value.set_files(file)
        return self.page.locator("#said:not(:empty)").inner_text()


@pytest.fixture
def home(browser, site, tmp_path, monkeypatch):
    with browser.new_context() as context:
        yield Browser(context.new_page(), site, tmp_path / "home", monkeypatch)


@pytest.fixture
def school(browser, site, tmp_path, monkeypatch):
    with browser.new_context() as context:
        yield Browser(context.new_page(), site, tmp_path / "school", monkeypatch)


def test_the_page_and_progress_agree_on_every_exercise_and_on_where_to_go_on(home, axe):
    old = home.open(
        "02_thinking_recursively.ipynb", RELEASED / "format_2/blank/02_thinking_recursively.ipynb"
    )
    first, second, third = old.content["metadata"]["wordgames"]["exercises"][:3]
    cards = [f"Passed: {first}. Right.", f"Hint 1 of 3 for {second}", f"Not yet: {third}. No."]
    for number, text in enumerate([*cards, f"Exercises passed: 2 of 5\nPassed: {first}, {second}"]):
        old.type(f"old({number})")["outputs"] = [{"data": {"text/plain": text}}]
    home.save(old)
    start = home.open("00_start_here.ipynb")
    start.answer(find_exercise("coin_value").origin.code.replace("\n", "\n    # ½ é\n\n", 1))
    home.save(start)
    sitting = home.open(LESSON)
    sitting.run('hint("better_answer")')
    for id in COURSE.lessons[Path(LESSON).stem].exercises[:4]:
        assert sitting.answer(find_exercise(id).origin.code)
    sitting.type(ADD_COIN)
    home.save(sitting)
    home.save(home.open("09_greedy_letters.ipynb"))  # it was only opened

    for file in home.published.glob("*.ipynb"):
        if not (home.folder / file.name).exists():
            (home.folder / file.name).write_bytes(file.read_bytes())
    rows = [[f"{id}: {state}" for id, state in row.states.items()] for row in progress().rows]
    page = home.page
    assert page.evaluate(ROWS) == rows
    assert len({mark.partition(": ")[2] for row in rows for mark in row}) == 5
    address, _, cell = page.get_attribute("#go", "href").partition("#cell-id=")
    assert address.endswith(progress().next.path)
    (left_at,) = [one for one in sitting.content["cells"] if one.get("id") == cell]
    assert f"def {id}(" in "".join(left_at["source"])
    assert "Continue 04 · Giving change Next exercise: add_coin" in page.text_content("#go")
    assert page.locator(".lesson", has_text="Greedy letters").locator(".copies p").count() == 0
    assert page.evaluate("asked") and page.is_visible("#may-go")
    for width, scheme in [(1280, "light"), (768, "light"), (390, "dark")]:
        page.set_viewport_size({"width": width, "height": 900})
        page.emulate_media(color_scheme=scheme)
        photograph(page, f"first-page-{width}", full_page=True)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert violations(page, axe) == []


def test_work_goes_to_and_fro_and_newer_work_is_never_overwritten(home, school):
    home.work(ADD_COIN)
    monday = home.save_all()
    school.save(school.open(LESSON))  # it was only opened, and later
    assert school.restore(monday) == "Restored 1 file."
    school.page.locator("[data-state=passed][title^=add_coin]").wait_for()

    school.work("def better_answer(first, second):\n    return min(first, second)")
    newer = school.saved()
    assert "already" in school.restore(monday) and school.saved() == newer
    tuesday = school.save_all()
    assert home.restore(tuesday) == "Restored 1 file." and list(home.saved()) == [LESSON]

    home.work("def vowels_in(word):\n    return 'at home'")
    school.work("def give_change(amount, coins):\n    return 'at school'")
    mine, wednesday = home.saved()[LESSON], school.save_all()
    assert "both are kept" in home.restore(wednesday)
    assert "already" in home.restore(wednesday)
    kept = home.saved()
    assert kept.pop(LESSON) == mine and "'at school'" in str(kept) and len(kept) == 1


def test_a_downloaded_notebook_carries_its_progress(home, school, tmp_path):
    home.work(ADD_COIN)
    with home.page.expect_download() as download:
        home.page.get_by_role("button", name=f"Download {LESSON}").click()
    again = tmp_path / "04_giving_change (1).ipynb"
    again.write_bytes(b"\xef\xbb\xbf" + download.value.path().read_bytes())
    assert school.restore(again) == "Restored 1 file."
    school.page.reload()
    assert state_on_the_first_page(school.page, "add_coin") == "passed"
    assert list(school.saved()) == [LESSON]


def test_a_file_that_is_not_saved_work_is_refused_whole(home, tmp_path):
    good = {"path": "a.txt", "type": "file", "content": "a"}
    for content, complaint in [
        ("", "is not a notebook or"),
        (json.dumps({"wordgames_work": 1, "files": [good, 7]}), "is not a notebook or"),
        (json.dumps({"wordgames_work": 2}), "a newer site"),
    ]:
        (tmp_path / "work.json").write_text(content, encoding="utf-8")
        assert complaint in home.restore(tmp_path / "work.json") and home.saved() == {}
