"""Tell from a file's content which lesson it is and which exercises it answers."""

import ast
import re
import sys
from collections import Counter
from dataclasses import dataclass
from functools import cache

from wordgames.checking.registry import Registry
from wordgames.course import NOTEBOOKS
from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.execute.dependencies import IMPORTS, imports_everything
from wordgames.teach.grading.execute.statements import Statement, statements_of
from wordgames.teach.reading import Document, read_document

SURELY_A_LESSON = 5  # statements in common with it


@dataclass(frozen=True)
class Submission:
    """What we keep in mind of a file. Its code is read again when its turn comes."""

    upload: Upload
    lessons: tuple[str, ...] = ()  # several, if lessons were pasted into one notebook
    exercises: frozenset[str] = frozenset()  # what it is graded on, unless the teacher says
    written: frozenset[str] = frozenset()  # exercises that it answers beyond its lessons' own
    present: frozenset[str] = frozenset()  # every exercise that it has a function for
    mentions: frozenset[str] = frozenset()  # the modules that it imports and the files it names
    is_teachers: bool = False
    problem: str = ""

    def read(self) -> Document:
        if self.upload.file is None:
            raise ValueError(self.upload.problem)
        return read_document(self.upload.parts[-1], self.upload.file)


def identify(upload: Upload, registry: Registry) -> Submission:
    try:
        document = Submission(upload).read()
    except ValueError as problem:
        named = tuple(lesson for lesson in registry.lessons if lesson in str(upload))
        reason = f"The file could not be read. {problem}"
        return Submission(upload, named, _set_in(named, registry), problem=reason)
    statements = statements_of(document.cells)
    lessons = _lessons_of(document, statements, registry.lessons)
    own = [s for s in statements if not is_handed_out(s, lessons)]
    shown = [s for lesson in lessons for s in _handed_out(lesson).values()]
    written = _answered_in(own, registry) - _answered_in(shown, registry)
    present = _answered_in([s for s in statements if not is_kits_import(s, lessons)], registry)
    mentions = frozenset(name for statement in own for name in _files_named_in(statement))
    defines = not document.is_notebook and "define_exercise(" in document.cells["the file"]
    exercises = _set_in(lessons, registry) if lessons else written
    return Submission(upload, lessons, exercises, written, present, mentions, defines)


def _set_in(lessons: tuple[str, ...], registry: Registry) -> frozenset[str]:
    return frozenset(name for lesson in lessons for name in registry.lessons[lesson])


def _answered_in(statements: list[Statement], registry: Registry) -> frozenset[str]:
    """`change = 48 - price` is no answer, but `change = lambda ...` and `change = fast` are."""
    bound = {
        name
        for statement in statements
        if not isinstance(node := statement.node, ast.Assign)
        or isinstance(node.value, ast.Lambda | ast.Name | ast.Attribute)
        or isinstance(node.value, ast.Call)
        and re.search("cache|memo|partial", ast.unparse(node.value.func))
        for name in statement.binds
    }
    return frozenset(found.id for name in bound if (found := registry.exercise_named(name)))


def _lessons_of(
    document: Document, statements: list[Statement], course: dict[str, tuple[str, ...]]
) -> tuple[str, ...]:
    text = "\n".join(cell["source"] for cell in document.every_cell)
    titles = re.findall(r"(?m)^[# ]*(\d\d[a-z]?) · ", text)
    closings = re.findall(r"""(?m)^progress\(["'](\w+)["']\)""", text)
    claimed = [*titles, *closings, document.metadata.get("lesson")]
    named = [name for name in course if name in claimed or name.partition("_")[0] in claimed]
    defined = {name for statement in statements for name in statement.binds}
    if worked_on := [lesson for lesson in named if defined.intersection(course[lesson])]:
        return tuple(worked_on)
    # It has lost its title, or it is last week's notebook with this week's cells pasted in.
    texts = {s.text for s in statements if not isinstance(s.node, IMPORTS)}
    shared = Counter({lesson: len(texts & _handed_out(lesson).keys()) for lesson in course})
    for lesson, count in shared.most_common():
        if count >= (1 if defined.intersection(course[lesson]) else SURELY_A_LESSON):
            return (lesson,)
    return tuple(named)


@cache
def _handed_out(lesson: str) -> dict[str, Statement]:
    file = NOTEBOOKS / f"{lesson}.ipynb"
    cells = read_document(file.name, file).cells if file.exists() else {}
    return {statement.text: statement for statement in statements_of(cells) if statement.text}


def is_handed_out(statement: Statement, lessons: tuple[str, ...]) -> bool:
    return any(statement.text in _handed_out(lesson) for lesson in lessons)


def is_kits_import(statement: Statement, lessons: tuple[str, ...]) -> bool:
    """An import that brings in one of the kit's answers without the student's asking for it."""
    if isinstance(statement.node, ast.ImportFrom) and imports_everything(statement):
        return (statement.node.module or "").startswith("wordgames")
    return isinstance(statement.node, IMPORTS) and is_handed_out(statement, lessons)


def _files_named_in(statement: Statement) -> list[str]:
    names = []
    for node in ast.walk(statement.node) if statement.node else ():
        match node:
            case ast.Import(names=modules):
                names += [module.name + ".py" for module in modules]
            case ast.ImportFrom(module=str(module)):
                names.append(module + ".py")
            case ast.Constant(value=str(text)) if re.fullmatch(r".{1,80}\.\w{1,4}", text):
                names.append(text)
    return [name for name in names if name.removesuffix(".py") not in sys.stdlib_module_names]
