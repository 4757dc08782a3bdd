"""Checks for any page: what it may load, and whether everyone can use it."""

import os
import re
from pathlib import Path

WIDTH = 1024
OUTSIDE = re.compile(r"^https?://(?!127\.0\.0\.1[:/])")
AUDIT = """async scope => {
    const {violations} = await axe.run(scope, {resultTypes: ["violations"]});
    return violations.flatMap(rule => rule.nodes.map(node => ({
        rule: rule.id, html: node.html.slice(0, 160), why: node.failureSummary,
    })));
}"""


def violations(page, axe, scope="html"):
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe.read_text(encoding="utf-8"))
    return page.evaluate(AUDIT, scope)


def photograph(page, name, **options):
    if path := screenshot_path(name):
        page.screenshot(path=path, **options)


def screenshot_path(name):
    """Where to save this screenshot, or None unless WORDGAMES_SCREENSHOTS names a folder."""
    folder = os.getenv("WORDGAMES_SCREENSHOTS")
    return Path(folder, f"{name}.png") if folder else None
