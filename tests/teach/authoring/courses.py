"""The course that the teacher's page makes, and ways to spoil it."""

import re
from pathlib import Path

from wordgames.teach.authoring.new_course import new_course

PAGE = (Path(__file__).parents[3] / "docs/teacher/own-lessons.md").read_text(encoding="utf-8")
LESSON, CHECKS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
LINE, SETTINGS = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)


def biology(folder, lesson=LESSON, checks=CHECKS):
    """With the page's lesson alone."""
    dna = folder / "source" / "02_dna"
    dna.mkdir(parents=True)
    (dna / "lesson.py").write_text(lesson, encoding="utf-8")
    (dna / "checks.py").write_text(checks, encoding="utf-8")
    (dna.parent / "course.toml").write_text(f"[parts.Sequences]\n{LINE}", encoding="utf-8")
    return folder


def as_on_the_page(folder):
    new_course(folder)
    settings = (folder / "source/course.toml").read_text(encoding="utf-8")
    biology(folder)
    (folder / "source/course.toml").write_text(settings + LINE, encoding="utf-8")
    return folder


def changed(text, old, new):
    assert old in text
    return text.replace(old, new)
