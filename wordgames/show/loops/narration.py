"""What there is to say about a run of loops: each step, and the whole as text."""

from wordgames.measure.budget import Outcome
from wordgames.measure.passes import Step, Visit
from wordgames.phrases import brief, clipped, counted, listed
from wordgames.show.call_tree.narration import Story
from wordgames.show.loops.passes import changed_entry, differs, pass_number, pass_table
from wordgames.show.tables import ShownTable

_MOST_TABLES, _MOST_ROWS = 3, 60


class LoopStory:
    def __init__(self, story: Story, steps: list[Step], outcome: Outcome) -> None:
        self.story, self.steps = story, steps
        visits = dict.fromkeys(step.visit for step in steps if step.probe.loop)
        self.looping = sorted(visits, key=lambda visit: visit is not steps[0].visit)
        self.is_whole = not outcome.stopped
        # The finished view is of the loop that crashed, or else of the first.
        crashed_in_one = outcome.error and steps[-1].visit in visits
        self.main = steps[-1].visit if crashed_in_one else self.looping[0]

    def summary(self) -> list[str]:
        story = self.story
        passes = {(step.visit, step.passes) for step in self.steps if step.passes}
        passes -= {(visit, inner[:-1]) for visit, inner in passes}  # as the table counts them
        opening = story.opening()
        if self.is_whole and not story.cut_short:
            loops = {step.probe.loop for step in self.steps if step.probe.loop}
            count = counted(len(passes), "pass", "passes")
            opening = (
                f"{story.labels.call(story.root)} returns {brief(story.root.result)}, after "
                f"{count} of {counted(len(loops), 'loop')}."
            )
        cut = [] if self.is_whole else [f"The first {counted(len(self.steps), 'step')} are shown."]
        return [opening, *cut, *story.findings(), *story.notes]

    def text(self) -> str:
        """The summary, a table for each call that looped, and the calls if there were several."""
        parts = ["\n".join(self.summary())]
        for visit in self.looping[:_MOST_TABLES]:
            headings, rows = pass_table(visit.steps, len(visit.steps), _MOST_ROWS)
            title = "" if visit is self.steps[0].visit else f"In {call_of(visit)}:\n"
            parts.append(title + repr(ShownTable([row.cells for row in rows], headings)))
        if more := self.looping[_MOST_TABLES:]:
            parts.append(f"Loops also ran in {counted(len(more), 'more call')}.")
        if self.story.total > 1:
            parts.append(self.story.tree_text())
        return "\n\n".join(parts)


def call_of(visit: Visit) -> str:
    arguments = (clipped(value.text, 40) for value in visit.steps[0].variables.values())
    return clipped(f"{visit.source.name}({', '.join(arguments)})", 100)


def sentence(step: Step) -> str:
    """What one step did."""
    probe, value, number = step.probe, step.value, pass_number(step)
    own = listed(f"{n} is {_short(step, n)}" for n in probe.names if n in step.variables)
    match probe.kind:
        case "enter":
            return f"{call_of(step.visit)} begins."
        case "for":
            words = f"pass {number} begins, and {own}" if probe.names else f"pass {number} begins"
        case "while" if len(step.passes) > probe.depth:
            words = f"the test is true, so pass {number} begins"
        case "while" | "done":
            why = "the test is false" if probe.kind == "while" else "there is no next item"
            words = f"{why}, so the loop ends after {counted(value.copy, 'pass', 'passes')}"
        case "if":
            words = f"the test is {value.text.lower()}"
        case "item":
            words = f"in pass {number}, {own}, which gives {clipped(value.text, 60)}"
        case "filter":
            words = f"in pass {number}, {own}, which is left out"
        case "break":
            words = "break leaves the loop"
        case "continue":
            words = "continue skips the rest of this pass"
        case "return":
            early = f", in the middle of pass {number}" if number else ""
            words = f"{probe.source.name} returns {clipped(value.text, 60)}{early}"
        case _:
            words = listed(changes, 4) if (changes := _changes(step)) else "it has run"
    return f"Line {probe.line}: {words}."


def _short(step: Step, name: str) -> str:
    return clipped(step.variables[name].text, 60)


def _changes(step: Step) -> list[str]:
    changes = []
    for name, new in step.variables.items():
        if differs(old := step.before.get(name), new):
            where, value = changed_entry(old and old.copy, new.copy)
            changes.append(f"{name}{where} is now {brief(value) if where else _short(step, name)}")
    return changes
