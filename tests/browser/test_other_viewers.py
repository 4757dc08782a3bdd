"""Pages made to resemble VS Code's white slab and Colab's frames. Neither program is run."""

import io
from html import escape

import pytest
from PIL import Image

from wordgames import show
from wordgames.show.widgets import controls

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("ground", ["white", "#383838"])
def test_a_picture_brings_its_own_paper_and_the_spare_stays_hidden(
    page, monkeypatch, scheme, ground
):
    outputs = []
    monkeypatch.setattr(controls, "is_watched", lambda: True)
    monkeypatch.setattr(controls, "show_html", outputs.append)
    outputs.append(show.subset_widget(5, [2, 3])._repr_mimebundle_()[0]["text/html"])
    inside = f'<body style="color-scheme:{scheme};background:{ground}">{"".join(outputs)}'
    page.set_content(f'<iframe width="600" height="400" srcdoc="{escape(inside)}"></iframe>')
    images = page.frame_locator("iframe").locator("img")
    assert [image.is_visible() for image in images.all()] == [False, True]
    shot = Image.open(io.BytesIO(images.last.screenshot())).convert("L")
    inner = shot.crop((6, 6, shot.width - 6, shot.height - 6))
    darkest, lightest = inner.getextrema()
    assert inner.getpixel((0, 0)) == {"light": 255, "dark": 17}[scheme]
    assert lightest - darkest > 200
