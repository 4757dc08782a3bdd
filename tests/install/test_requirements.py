"""What the package needs: the same by pip as by conda, and less in a browser."""

import tomllib

import pytest
import yaml
from packaging.requirements import Requirement

from wordgames.teach.site.wheels import LIBRARIES

CONDA_NAMES = {"matplotlib-base": "matplotlib"}  # conda's `matplotlib` would bring Qt
CONDA_TOOLS = {"pip", "python"}
NOT_RUN_UNDER_CONDA = {"playwright", "uv", "wordgames"}


def versions(lines):
    requirements = map(Requirement, lines)
    return {CONDA_NAMES.get(need.name, need.name): need.specifier for need in requirements}


@pytest.fixture
def project(pytestconfig):
    return tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text("utf-8"))["project"]


def needed_on(platform, project):
    needs = map(Requirement, project["dependencies"])
    there = {"sys_platform": platform}
    return {need.name for need in needs if not need.marker or need.marker.evaluate(there)}


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_a_desktop_gets_jupyterlab_and_the_chart_libraries(project, platform):
    assert needed_on(platform, project) >= {"jupyterlab", "ipykernel", "matplotlib", "pandas"}


def test_a_browser_gets_only_what_the_site_gives_it(project):
    assert needed_on("emscripten", project) == set(LIBRARIES)


def test_the_conda_environment_agrees_with_the_project(project, pytestconfig):
    root = pytestconfig.rootpath
    *from_conda, from_pip = yaml.safe_load((root / "environment.yml").read_bytes())["dependencies"]
    *from_pypi, checkout = from_pip["pip"]
    given = versions(from_conda + from_pypi)
    extras = project["optional-dependencies"]
    needed = versions(project["dependencies"] + extras["grade"] + extras["test"])

    assert checkout == "-e ."
    assert str(given["python"]) == project["requires-python"]
    assert {name: given[name] for name in given.keys() - CONDA_TOOLS} == {
        name: needed[name] for name in needed.keys() - NOT_RUN_UNDER_CONDA
    }
