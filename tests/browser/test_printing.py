import re

import pytest

from wordgames.teach.worksheets.pages import write_worksheets

pytestmark = pytest.mark.browser


def test_each_sheet_of_puzzles_is_one_page_of_us_letter(page, tmp_path):
    write_worksheets(tmp_path, students=30, seed=1, title="Quiz 2")
    for name in ("worksheets.html", "answer-key.html"):
        page.goto((tmp_path / name).as_uri())
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 30
