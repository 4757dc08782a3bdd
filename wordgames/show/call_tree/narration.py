"""What there is to say about a recorded run: its summary, each step, and the tree as text."""

from functools import cached_property

from wordgames.checking.error_messages import describe
from wordgames.checking.first_wrong import WrongCall
from wordgames.measure.calls.recording import Call, Recording
from wordgames.phrases import brief, clipped, counted, listed
from wordgames.show.call_tree.choices import best_path, find_choices, helpers_in
from wordgames.show.call_tree.labels import Labels
from wordgames.show.call_tree.layout import folded, whole

_MOST_LINES, _TEXT_LEVELS = 200, 30
_MOST_CHOICES = 12  # of the best path that are told, besides its last
_MOST_WITH_HELPERS = 20  # calls: a larger tree is drawn without its helpers
_STOPS = {
    "calls": "there are more calls than can be recorded.",
    "steps": "it was still running when its steps ran out. Does every loop end?",
    "seconds": "it was still running after a few seconds. Try a smaller input.",
    "depth": "the calls went too deep. Is the input large, or is a base case never reached?",
    "size": "it kept making large lists, strings or numbers.",
    "input": "it asked for input().",
    "exit": "it called exit().",
}


class Story:
    def __init__(
        self, recording: Recording, wrong: WrongCall | None, notes: list[str], suspicious: bool
    ) -> None:
        """If `suspicious`, a call that takes an answer stored for other arguments is marked."""
        self.calls, self.total = recording.calls, len(recording.calls)
        self.outcome, self.wrong, self.notes = recording.outcome, wrong, notes
        self.borrowers = {call: None for call in self.calls if suspicious and call.borrows}
        self.root = self.calls[0]
        self.cut_short = bool(self.outcome.stopped or self.outcome.error)
        self.distinct = sum(call.repeats is None for call in self.calls)
        self.hits = sum(call.hit for call in self.calls)
        self.choices, helpers = find_choices(self.calls), helpers_in(self.calls)
        self.best = [] if wrong or self.cut_short else best_path(self.calls, self.choices, helpers)
        if (
            self.total > _MOST_WITH_HELPERS
            and helpers
            and not helpers.intersection(self.focus.path())
        ):
            recording.renumber(without=helpers)
            names = listed(sorted({call.name for call in helpers}), 4)
            self.notes = [*notes, f"Not drawn: {counted(len(helpers), 'call')} to {names}."]
        self.calls, self.moments = recording.calls, recording.moments
        self.labels = Labels(self.calls)

    @property
    def expected(self) -> str:
        """The right value, in the learner's own brackets: a list is as good as a tuple."""
        if self.wrong is None:
            return ""
        right, got = self.wrong.expected, self.wrong.result
        return brief(list(right) if isinstance(right, tuple) and isinstance(got, list) else right)

    @cached_property
    def ending(self) -> Call | None:
        """The call that was running when the run crashed or was stopped."""
        if not self.cut_short:
            return None
        call = self.root
        while call.children and not call.children[-1].returned:
            call = call.children[-1]
        return call

    @property
    def focus(self) -> Call:
        """The call that a folded tree must not hide."""
        if self.wrong and (self.wrong.certain or not self.borrowers):
            return self.wrong.call
        if self.borrowers:
            return next(iter(self.borrowers))
        answer = next((call for call in self.best if call.hit or call is self.best[-1]), None)
        return self.ending or answer or self.root

    def counts(self) -> str:
        words = f"{counted(self.total, 'call')} on {counted(self.distinct, 'subproblem')}"
        if self.hits:
            words += f", with {counted(self.hits, 'cache hit')}"
        return words

    def opening(self) -> str:
        start = self.labels.call(self.root)
        if self.cut_short:
            return f"{start} was cut short: {self._why_cut()}"
        return f"{start} returns {brief(self.root.result)}, after {self.counts()}."

    def findings(self) -> list[str]:
        sentences = []
        if self.wrong:
            sentences.append(
                f"The first wrong value comes from {self.labels.call(self.wrong.call)}: it "
                f"returns {brief(self.wrong.result)}, and should return {self.expected}."
            )
        if first := next(iter(self.borrowers), None):
            sentences.append(
                f"In {counted(len(self.borrowers), 'cache hit')}, the answer was stored for other "
                f"arguments: {self.labels.call(first)} is given that of {self._stored_by(first)}. "
                "Does the memo's key hold all that the answer depends on?"
            )
        return sentences

    def _stored_by(self, call: Call) -> str:
        return self.labels.call(call.stored_by or call)

    @cached_property
    def summary(self) -> list[str]:
        """A few sentences, the most pressing first."""
        sentences = [self.opening()]
        if self.cut_short:
            sentences.append(f"Seen: {self.counts()}.")
        sentences += self.findings()
        if taken := [str(self.choices[call]) for call in self.best if call in self.choices]:
            if len(taken) > _MOST_CHOICES + 1:
                taken[_MOST_CHOICES:-1] = ["…"]
            sentences.append(f"Best path: {', '.join(taken)}.")
        return sentences + list(self.labels.constants.values())[:3] + self.notes

    def _why_cut(self) -> str:
        if self.outcome.error is None or self.ending is None:
            return _STOPS[self.outcome.stopped or "steps"]
        line = self.outcome.where
        where = f" at the line `{clipped(line.text, 100)}`" if line and line.text else ""
        who = "it" if self.ending is self.root else self.labels.call(self.ending)
        return f"{who} crashed{where} with {describe(self.outcome.error).rstrip('.')}."

    def sentence(self, step: int) -> str:
        """What happens at one call or return."""
        call = self.moments[step]
        name, caller = self.labels.call(call), call.parent and self.labels.call(call.parent)
        if step == call.began:
            if caller is None:
                return f"The first call is {name}."
            choice = f"{str(self.choices[call]).capitalize()}: " if call in self.choices else ""
            again = " This has been asked before." if call.repeats else ""
            return f"{choice}{caller} calls {name}, and waits for the answer.{again}"
        words = f"{name} returns {brief(call.result)}"
        words += f" to {caller}." if caller else ", the final answer."
        if self.wrong and call is self.wrong.call:
            return f"{words} This is the first wrong value: it should be {self.expected}."
        if call in self.borrowers:
            return f"{words} A cache hit, but that answer was stored by {self._stored_by(call)}."
        if call.hit:
            return f"{words} A cache hit: the answer was remembered."
        if not call.children:
            return f"{words} It needed no other call."
        if call.repeats:
            return f"{words} That took {counted(call.size, 'call')}, to learn nothing new."
        return words

    def text(self) -> str:
        return "\n".join([*self.summary, "", self.tree_text()])

    def tree_text(self) -> str:
        """A line for each call."""
        top = whole(self.root, _MOST_LINES, _TEXT_LEVELS)
        top = top or folded(self.focus, _TEXT_LEVELS, 50, lambda _: True)
        lines = [
            "  " * box.level
            + (self._line(box.call) if box.call else f"... {counted(box.hidden, 'more call')}")
            for box in top.walk()
        ]
        return "\n".join(lines)

    def _line(self, call: Call) -> str:
        choice = f"{self.choices[call]}: " if call in self.choices else ""
        result = f" -> {brief(call.result)}" if call.returned else ""
        marks = []
        if call.hit:
            marks.append("cache hit")
        elif call.repeats:
            marks.append("repeat")
        if call in self.borrowers:
            marks.append(f"STORED BY {self._stored_by(call)}")
        if call in self.best:
            marks.append("best path")
        if self.wrong and call is self.wrong.call:
            marks.append(f"FIRST WRONG: should be {self.expected}")
        if not call.returned:
            marks.append(self.fate(call))
        notes = f"  [{', '.join(marks)}]" if marks else ""
        return f"{choice}{self.labels.call(call)}{result}{notes}"

    def fate(self, call: Call) -> str:
        """What became of a call that did not return."""
        if call is self.ending:
            return "crashed" if self.outcome.error else "cut short"
        return "no answer"
