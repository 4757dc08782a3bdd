"""A learner's first minutes: Lab opens, and a wrong answer is diagnosed and mended."""

import pytest

from tests.browser.notebook import PANEL, Notebook

pytestmark = pytest.mark.browser
GREEDY = """\
def give_change(amount, coins):
    handful = []
    for coin in sorted(coins, reverse=True):
        while coin <= amount:
            handful.append(coin)
            amount -= coin
    return [len(handful), handful] if amount == 0 else [float("inf"), []]
"""
MENDED = """\
def give_change(amount, coins):
    if amount == 0:
        return [0, []]
    if amount < 0 or not coins:
        return [float("inf"), []]
    count, handful = give_change(amount - coins[0], coins)
    return min([count + 1, [coins[0]] + handful], give_change(amount, coins[1:]))
"""


def test_lab_is_on_loopback_and_wants_its_token(page, server):
    assert server.url.startswith("http://127.0.0.1:")
    assert page.request.get(f"{server.url}api/contents").status == 403
    assert len(server.token) >= 32


def test_the_first_page_leads_to_the_first_lesson_and_lab_asks_for_no_news(page, server):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{server.url}?token={server.token}")
    page.get_by_role("link", name="Begin").click()
    page.wait_for_function(f"window.jupyterapp && {PANEL}?.context?.isReady")
    assert page.evaluate(f"{PANEL}.context.path") == "00_start_here.ipynb"
    page.wait_for_function(f"{PANEL}.sessionContext.session?.kernel?.status === 'idle'")
    page.evaluate("jupyterapp.commands.execute('extensionmanager:show-panel').then(() => {})")
    page.wait_for_timeout(2000)
    assert page.locator(".Toastify__toast, .jp-Dialog").all_inner_texts() == []
    assert not [url for url in requests if "/api/news" in url or "/api/update" in url]


def test_a_wrong_answer_is_diagnosed_then_mended(page, server):
    notebook = Notebook(page, server, "04_giving_change")
    notebook.unroll()
    notebook.run_all()
    notebook.unroll()
    answer = notebook.cells().filter(has=page.locator(".cm-line", has_text="def give_change("))
    check = notebook.cells().filter(has=page.locator(".cm-line", has_text="check(give_change)"))

    def verdict_on(code):
        answer.locator(".cm-content").click()
        page.keyboard.press("ControlOrMeta+A")
        page.keyboard.insert_text(code)
        page.keyboard.press("Shift+Enter")
        check.locator(".cm-content").click()
        page.keyboard.press("Shift+Enter")
        notebook.settle()
        return check.locator(".jp-OutputArea").inner_text().lower()

    assert "not started" in check.locator(".jp-OutputArea").inner_text().lower()
    diagnosis = verdict_on(GREEDY)
    assert "run: give_change(" in diagnosis
    assert "likely mistake: greedy" in diagnosis
    assert "passed" not in diagnosis
    assert "passed" in verdict_on(MENDED)
    assert notebook.errors() == []
