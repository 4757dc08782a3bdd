import shutil

import pytest

from tests.install.environments import LESSON, UV, run


@pytest.fixture(scope="session")
def repository(tmp_path_factory, pytestconfig):
    """A repository of the project's files as they are now, with the litter that Jupyter leaves."""
    root, copy = pytestconfig.rootpath, tmp_path_factory.mktemp("my checkout")
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=root).splitlines():
        if (root / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(root / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", "--force", ".", cwd=copy)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run("git", *author, "commit", "-m", "Test", cwd=copy)
    for edition in [copy / "notebooks", copy / "notebooks" / "solutions"]:
        (edition / ".ipynb_checkpoints").mkdir()
        shutil.copy(edition / LESSON, edition / ".ipynb_checkpoints")
    return copy


@pytest.fixture(scope="session")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(*UV, "build", "--wheel", "--out-dir", folder, cwd=repository)
    return next(folder.glob("*.whl"))
