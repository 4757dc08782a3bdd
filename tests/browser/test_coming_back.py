"""Two sittings under `start`, with the server stopped between them."""

import re
from types import SimpleNamespace

import pytest

from tests.browser import one_lesson
from tests.browser.lab import running_lab
from tests.browser.notebook import PANEL, Notebook
from tests.browser.one_lesson import ADD_COIN, HOME, position, state_on_the_first_page
from tests.browser.pages import WIDTH, photograph, violations
from tests.course import find_exercise
from tests.learner.test_buttons import HALF_DONE

pytestmark = pytest.mark.browser
LESSON = "04_giving_change"
SUMMARY = f'progress("{LESSON}")'
UNCOUNTED = """def change(amount, coins):
    if amount <= 0 or not coins:
        return 0 if amount == 0 else inf
    return min(change(amount - coins[0], coins), change(amount, coins[1:]))"""
HINTS = 'from wordgames import hint\n[hint("better_answer") for _ in range(9)][-1]'


def lines_of_code(code):
    return [line for line in re.sub(r'(?s)""".*"""', "", code).split("\n") if line.strip()]


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture(scope="module")
def monday(page, tmp_path_factory):
    home = tmp_path_factory.mktemp("lab")
    with running_lab(home) as server:
        settings = files_in(home / "config")
        page.goto(f"{server.url}?token={server.token}")
        page.get_by_role("link", name="04 · Giving change").click()
        notebook = Notebook(page, None, LESSON)
        one_lesson.is_alone_and_fits_a_tablet(notebook, "start")
        unrun = notebook.run_cell("check(add_coin)")
        notebook.run_cell("import check")
        before = notebook.run_cell(SUMMARY)
        notebook.run_cell("def add_coin(", retyped=ADD_COIN.replace("+ 1", "+ 2"))
        notebook.run_cell("check(add_coin)")
        cell = notebook.reveal("check(add_coin)")
        cell.get_by_role("button", name="Hint").click()
        cell.get_by_text("Hint 1 of").last.wait_for()
        notebook.run_cell("def add_coin(", retyped=ADD_COIN)
        assert "Passed" in notebook.run_cell("check(add_coin)")
        after = notebook.reveal(SUMMARY).locator(".jp-OutputArea").inner_text()
        one_lesson.stops_an_endless_print(notebook, "start")
        player = one_lesson.board(notebook)
        player.by_keyboard(player.best())
        game = position(player)
        notebook.command("notebook:clear-all-cell-outputs")
        page.get_by_role("link", name=HOME).click()
        state = state_on_the_first_page(page, "add_coin")
        page.goto("about:blank")
    untouched = files_in(home / "config") == settings
    return SimpleNamespace(**locals())


@pytest.fixture(scope="module")
def tuesday(page, monday):
    with running_lab(monday.home) as server:
        page.goto(f"{server.url}?token={server.token}")
        page.wait_for_selector("body[data-ready]")
        photograph(page, "start-first-page")
        page.get_by_role("link", name="Continue").click()
        notebook = Notebook(page, None, LESSON)
        notebook.find(".jp-Cell.jp-mod-active").get_by_text("def add_coin(").wait_for()
        yield notebook
        page.goto("about:blank")


def test_a_skipped_first_cell_is_named_under_the_real_error(monday):
    real, _, ours = monday.unrun.partition("Likely cause:")
    assert "NameError: name 'check' is not defined" in real
    assert "import" in ours


def test_a_summary_does_not_outlast_a_new_verdict(monday):
    assert "Exercises passed: 0 of" in monday.before and monday.after == ""


def test_the_first_page_knows_a_pass_whose_output_was_cleared(monday):
    assert monday.state == "passed with help"


def test_the_users_own_settings_are_untouched(monday):
    assert monday.untouched


def test_the_last_cell_runs_alone_and_agrees_with_the_map(page, tuesday, axe):
    assert "Passed with help: add_coin" in tuesday.run_cell(SUMMARY)
    tuesday.append("progress() ")
    assert "1 of" in tuesday.run_cell("progress() ")
    assert violations(page, axe, ".jp-OutputArea table") == []
    photograph(page, "start-map")


def test_a_card_has_a_trace_and_hints_that_end_in_lines_to_order(page, tuesday, axe):
    tuesday.run_cell("import check")
    tuesday.append(f"{UNCOUNTED}\ncheck(change)", HINTS)
    tuesday.run_cell("def change(")
    card = tuesday.reveal("def change(")
    for label in ("Hint", "Watch it run"):
        card.get_by_role("button", name=label).click()
    card.get_by_role("button", name="Forward").wait_for()
    assert "Hint 1 of" in card.locator(".wg-said").first.inner_text()
    card.get_by_role("button", name="Hint").scroll_into_view_if_needed()
    photograph(page, "start-buttons")

    puzzle = tuesday.start_cell("for _ in range(9)").locator(".wg-puzzle")

    def verdict():
        puzzle.get_by_role("button", name="Check these lines").click()
        puzzle.locator(".wg-verdict b").wait_for()
        return puzzle.locator(".wg-verdict").inner_text()

    assert "Not yet" in verdict()
    page.wait_for_function(f"{PANEL}.sessionContext.session.kernel.status === 'idle'")
    cells = len(tuesday.content()["cells"])
    for place, line in enumerate(lines_of_code(find_exercise("better_answer").origin.code)):
        rows, depth = puzzle.locator("li"), (len(line) - len(line.lstrip())) // 4
        at = rows.all_text_contents().index(line.strip(), place)
        if place % 2:
            rows.nth(at).focus()
            for key in ["ArrowUp"] * (at - place) + ["ArrowRight"] * depth:
                page.keyboard.press(key)
        else:
            puzzle.evaluate("puzzle => puzzle.scrollIntoView({block: 'center'})")
            rows.nth(at).hover()  # which waits until the page has stopped moving
            start, end = rows.nth(at).bounding_box(), rows.nth(place).bounding_box()
            page.mouse.move(start["x"] + 9, start["y"] + 9)
            page.mouse.down()
            page.mouse.move(start["x"] + 9 + 30 * depth, end["y"] + 2, steps=4)
            page.mouse.up()
    assert "These lines work" in verdict()
    photograph(page, "start-puzzle")
    assert violations(page, axe, ".wg-help") == []
    assert len(tuesday.content()["cells"]) == cells and tuesday.errors() == []


def test_the_gaps_in_ones_own_lines_are_filled_from_menus(page, tuesday, axe):
    tuesday.append(f"{HALF_DONE}\ncheck(change)\n[hint(change) for _ in range(12)][-1]")
    puzzle = tuesday.start_cell("return len(coins)").locator(".wg-puzzle")
    puzzle.get_by_role("button", name="Check these lines").click()
    puzzle.get_by_text("still a gap").wait_for()
    for menu in puzzle.get_by_role("combobox").all():
        menu.press("ArrowDown")
    puzzle.get_by_role("button", name="Check these lines").click()
    puzzle.get_by_text("Not yet").wait_for()
    photograph(page, "start-gaps")
    assert violations(page, axe, ".wg-puzzle") == []


def test_the_game_goes_on_and_fits_a_tablet(page, monday, tuesday):
    page.set_viewport_size({"width": 768, "height": 900})
    player = one_lesson.board(tuesday)
    assert position(player) == monday.game
    assert "the game that you left" in player.read(".wg-says")
    photograph(page, "start-board-768")
    for part in (player.part("square 7 14"), player.button("Best move")):
        box = part.bounding_box()
        assert box["x"] + box["width"] <= 768
    page.set_viewport_size({"width": WIDTH, "height": 900})


def test_run_all_scrolls_back_to_a_cell_that_never_ends_and_to_one_that_fails(page, tuesday):
    is_in_view = f"""() => {{
        const {{top, bottom}} = {PANEL}.content.widgets[2].node.getBoundingClientRect();
        return bottom > 100 && top < innerHeight;
    }}"""
    cells = f"{PANEL}.context.model.sharedModel"
    for source in ("while True: pass", "assert 1 == 2"):
        page.evaluate(
            f"source => {{ {cells}.insertCell(2, {{cell_type: 'code', source}}) }}", source
        )
        tuesday.look_at(len(tuesday.content()["cells"]) - 1)
        page.wait_for_function(f"!({is_in_view})()")
        page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
        page.wait_for_function(is_in_view)
        if source.startswith("while"):
            page.get_by_role("button", name="Interrupt the kernel").click()
        tuesday.settle()
        page.wait_for_function(is_in_view)
        page.evaluate(f"{cells}.deleteCell(2)")


def test_a_save_in_the_middle_of_an_autosave_is_not_taken_for_somebody_elses_edit(page, tuesday):
    overlapping_saves = f"""() => {{
        const {{context}} = {PANEL};
        const save = async wait => {{
            await new Promise(resolve => setTimeout(resolve, wait));
            context.model.setMetadata("edited", wait);
            await context.save();
        }};
        Promise.all([0, 15, 30, 50, 75, 100, 150, 200].map(save)).then(() => window.saved = true);
    }}"""
    page.evaluate(overlapping_saves)
    page.wait_for_function("window.saved || document.querySelector('.jp-Dialog')")
    assert page.locator(".jp-Dialog").all_inner_texts() == []


def test_a_link_opens_another_lesson_alone_and_back_returns(page, tuesday):
    link = tuesday.start_cell("progress() ").get_by_role("link", name="00 · Start here")
    page.wait_for_function("link => link.href.includes('/files/')", arg=link.element_handle())
    with page.context.expect_page() as opened:
        link.click(button="middle")
    opened.value.wait_for_url("**/doc/tree/00_start_here.ipynb", wait_until="commit")
    opened.value.close()
    link.click()
    Notebook(page, None, "00_start_here")
    assert page.evaluate(one_lesson.OPEN) == ["00_start_here.ipynb"]
    page.go_back()
    page.wait_for_url(f"**/{LESSON}.ipynb#cell-id=*")
    page.go_back()
    assert state_on_the_first_page(page, "add_coin") == "passed with help"
