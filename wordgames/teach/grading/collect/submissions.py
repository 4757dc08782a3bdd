"""Tell from a file's content which lesson it is and which exercises it answers."""

import ast
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass

from wordgames.checking.registry import Registry
from wordgames.teach.grading.collect.download import Upload
from wordgames.teach.grading.collect.editions import SURELY_A_LESSON, Edition, editions_of
from wordgames.teach.grading.execute.dependencies import IMPORTS, imports_everything
from wordgames.teach.grading.execute.statements import TopStatement, statements_of
from wordgames.teach.reading import Document, read_document

SET_UP = {"open_lesson", "limit_help"}  # which differ from one handout of a lesson to the next


@dataclass(frozen=True)
class Submission:
    """What we keep in mind of a file. Its code is read again when its turn comes."""

    upload: Upload
    editions: tuple[Edition, ...] = ()
    exercises: frozenset[str] = frozenset()  # what it is graded on, unless the teacher says
    written: frozenset[str] = frozenset()  # exercises that it answers beyond its lessons' own
    present: frozenset[str] = frozenset()  # every exercise that it has a function for
    mentions: frozenset[str] = frozenset()  # the modules that it imports and the files it names
    is_teachers: bool = False
    cut: frozenset[str] = frozenset()  # exercises of which a lesson, else whole, has no trace
    untouched: bool = False  # a lesson with nothing of the student's in it
    problem: str = ""

    @property
    def lessons(self) -> tuple[str, ...]:
        return tuple(edition.lesson for edition in self.editions)

    def places_mentioned(self) -> dict[tuple[str, ...], tuple[str, ...]]:
        """Where in the download each file that it names may lie, the nearest place last."""
        folders = [self.upload.parts[:end] for end in range(len(self.upload.parts))]
        names = [tuple(name.split("/")) for name in self.mentions]
        return {folder + name: name for folder in folders for name in names}

    def own_cells(self) -> list[str]:
        """Those in which the student defined something, with their comments and layout."""
        cells = self.read().cells
        own = [s for s in statements_of(cells) if not is_handed_out(s, self.editions)]
        wanted = {
            s.cell for s in own if not s.code or (s.functions and not isinstance(s.node, IMPORTS))
        }
        return [source.strip("\n") for cell, source in cells.items() if cell in wanted]

    def read(self) -> Document:
        if self.upload.file is None:
            raise ValueError(self.upload.problem)
        return read_document(self.upload.parts[-1], self.upload.file)


def identify(upload: Upload, registry: Registry) -> Submission:
    try:
        document = Submission(upload).read()
    except ValueError as problem:
        course = registry.lessons
        named = tuple(Edition(lesson, course[lesson]) for lesson in course if lesson in str(upload))
        reason = f"The file could not be read. {problem}"
        return Submission(upload, named, _set_in(named), problem=reason)

    def answered(names: Iterable[str]) -> frozenset[str]:
        return frozenset(filter(None, map(registry.id_of, names)))

    statements = statements_of(document.cells)
    editions = editions_of(document, statements, registry)
    own = [s for s in statements if not is_handed_out(s, editions)]
    shown = answered(name for edition in editions for name in edition.functions)
    written = answered(name for s in own for name in s.functions) - shown
    present = answered(
        n for s in statements if not is_kits_import(s, editions) for n in s.functions
    )
    mentions = frozenset(name for statement in own for name in files_named_in(statement))
    defines = not document.is_notebook and "define_exercise(" in document.cells["the file"]
    exercises = _set_in(editions) if editions else written
    whole = tuple(one for one in editions if one.shares(statements) >= SURELY_A_LESSON)
    checked = answered(name for s in statements if "check" in s.reads for name in s.reads)
    cut, untouched = _set_in(whole) - present - checked, bool(editions) and not own
    return Submission(
        upload, editions, exercises, written, present, mentions, defines, cut, untouched
    )


def _set_in(editions: tuple[Edition, ...]) -> frozenset[str]:
    return frozenset(name for edition in editions for name in edition.exercises)


def is_handed_out(statement: TopStatement, editions: tuple[Edition, ...]) -> bool:
    if SET_UP & (statement.binds | statement.reads):
        return True
    return any(statement.fingerprint in edition.statements for edition in editions)


def is_kits_import(statement: TopStatement, editions: tuple[Edition, ...]) -> bool:
    """An import that brings in one of the kit's answers without the student's asking for it."""
    if isinstance(statement.node, ast.ImportFrom) and imports_everything(statement):
        return (statement.node.module or "").startswith("wordgames")
    return isinstance(statement.node, IMPORTS) and is_handed_out(statement, editions)


def files_named_in(statement: TopStatement) -> list[str]:
    if statement.node is None:
        return []
    names = []
    for node in ast.walk(statement.node):
        match node:
            case ast.Import(names=modules):
                names += [module.name + ".py" for module in modules]
            case ast.ImportFrom(module=str(module)):
                names.append(module + ".py")
            case ast.Constant(value=str(text)) if re.fullmatch(r".{1,80}\.\w{1,4}", text):
                names.append(text)
    return [name for name in names if name.removesuffix(".py") not in sys.stdlib_module_names]
