import os
import shutil
from pathlib import Path

import pytest

from tests.browser.lab import running_lab
from tests.browser.pages import OUTSIDE, WIDTH

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def browser():
    names = [os.getenv("WORDGAMES_BROWSER"), "chromium", "google-chrome", "chromium-browser"]
    program = next(filter(None, map(shutil.which, filter(None, names))), None)
    if program is None:
        pytest.skip("No browser: put Chromium on the PATH, or name it in WORDGAMES_BROWSER.")
    api = pytest.importorskip("playwright.sync_api", reason="No browser: install playwright.")
    with api.sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=program, args=["--disable-quic", "--disable-gpu"]
        )
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def axe():
    script = HERE / "node_modules" / "axe-core" / "axe.min.js"
    if not script.exists():
        pytest.skip("No axe-core: run `npm install --prefix tests/browser --no-package-lock`.")
    return script


@pytest.fixture(scope="module")
def page(browser):
    """A window the size of a small laptop's, in which a request beyond loopback is an error."""
    refused = []

    def refuse(route):
        refused.append(route.request.url)
        route.abort()

    context = browser.new_context(viewport={"width": WIDTH, "height": 720})
    context.set_default_timeout(60_000)
    context.route(OUTSIDE, refuse)
    yield context.new_page()
    context.close()
    assert not refused


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab
