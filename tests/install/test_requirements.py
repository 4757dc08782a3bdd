"""pip's list of what the package needs, and conda's, say the same."""

import tomllib

import yaml
from packaging.requirements import Requirement

CONDA_NAMES = {"matplotlib-base": "matplotlib"}  # conda's `matplotlib` would bring Qt
CONDA_TOOLS = {"pip", "python"}
NOT_RUN_UNDER_CONDA = {"playwright", "uv"}


def versions(lines):
    requirements = map(Requirement, lines)
    return {CONDA_NAMES.get(need.name, need.name): need.specifier for need in requirements}


def test_the_conda_environment_agrees_with_the_project(pytestconfig):
    root = pytestconfig.rootpath
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    *from_conda, from_pip = yaml.safe_load((root / "environment.yml").read_bytes())["dependencies"]
    *from_pypi, checkout = from_pip["pip"]
    given = versions(from_conda + from_pypi)
    needed = versions(project["dependencies"] + project["optional-dependencies"]["test"])

    assert checkout == "-e ."
    assert str(given["python"]) == project["requires-python"]
    assert {name: given[name] for name in given.keys() - CONDA_TOOLS} == {
        name: needed[name] for name in needed.keys() - NOT_RUN_UNDER_CONDA
    }
