import pytest

from tests.learner.sitting import Sitting, restart


@pytest.fixture(autouse=True)
def fresh_kernel(monkeypatch):
    restart(monkeypatch)


@pytest.fixture
def open_lesson(tmp_path, monkeypatch):
    """Opens a lesson in a new kernel, in a folder that keeps what is saved."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("wordgames.learner.standings.notebook_shell", lambda: True)

    def opened(lesson, original=None):
        restart(monkeypatch)
        return Sitting(tmp_path / f"{lesson}.ipynb", original)

    return opened
