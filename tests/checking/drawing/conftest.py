import pytest

from wordgames.courses.in_use import IN_USE
from wordgames.courses.loading import new_registry


@pytest.fixture(autouse=True)
def registry(monkeypatch):
    monkeypatch.setattr(IN_USE, "registry", new_registry())
