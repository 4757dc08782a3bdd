"""See every control in a cell's output, and work it with the mouse and the keyboard."""

import re
import time

from tests.browser.board import Player

LIVE_VIEW = "application/vnd.jupyter.widget-view+json"
KIND = re.compile(r"\b(\w+_widget|together|trace)\(")
STEPPING = "bags bookings codes exchange plays reveal route search sort table trie"
STEPS = {"trace", *(f"{name}_widget" for name in STEPPING.split())}
# Everything but the controls themselves, whose own values always change.
SHOWN = """output => [...output.querySelectorAll(
    ".widget-html-content, .widget-image, .widget-output, div.widget-label"
)].map(part => part.outerHTML).join()"""
STEP_BUTTONS = ["Back", "Forward"]
HANDLE = ":is(.noUi-handle, .ui-slider-handle)"  # in ipywidgets 8, and in 7
CONTROLS = f".wg-live :is(input, textarea, select, summary, {HANDLE}, button:not([title=Repeat]))"
UNSEEN = """controls => controls.filter(control => {
    control.scrollIntoView({block: "center"});
    const {x, y, width, height} = control.getBoundingClientRect();
    const onTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return !onTop || Math.min(width, height) < 8 || !control.checkVisibility({checkOpacity: true});
}).map(control => control.outerHTML.slice(0, 120))"""


def work_every_widget(notebook):
    """For each control of each widget in the notebook, whether it was seen and did its job."""
    verdicts = {}
    for number, cell in enumerate(notebook.content()["cells"]):
        is_live = any(LIVE_VIEW in output.get("data", {}) for output in cell.get("outputs", []))
        if is_live and KIND.search(cell["source"]):  # and not a card, with its buttons
            widget = Widget(notebook, notebook.output_of(number))
            found = widget.work(kind=KIND.findall(cell["source"])[-1])
            verdicts |= {f"cell {number}: {name}": verdict for name, verdict in found.items()}
    return verdicts


def failures(verdicts):
    return [name for name, passed in verdicts.items() if not passed]


class Widget:
    def __init__(self, notebook, output):
        self.notebook, self.output = notebook, output
        self.keyboard = notebook.page.keyboard

    def all(self, selector):
        return self.output.locator(selector).all()

    def unseen(self):
        """The controls that are on the page, but hidden, covered or too small to press."""
        self.output.locator(CONTROLS).first.wait_for(state="attached")
        self.notebook.settle()
        return self.output.locator(CONTROLS).evaluate_all(UNSEEN)

    def shown(self):
        self.notebook.settle()
        return self.output.evaluate(SHOWN)

    def apply(self):
        """What is shown once any button that starts a run has been pressed."""
        for button in self.all(".widget-button"):
            if button.text_content() not in STEP_BUTTONS:
                self.notebook.settle()
                button.click()
        return self.shown()

    def changes_from(self, before, patience=5):
        deadline = time.monotonic() + patience
        while self.shown() == before:
            if time.monotonic() > deadline:
                return False
        return True

    def work(self, kind):
        if unseen := self.unseen():
            return {f"cannot see {control}": False for control in unseen}
        if kind == "board_widget":
            Player(self.notebook, self.output).use_every_control()
            return {"board": True}
        verdicts = {"steps if it should": bool(self.all(".widget-play")) == (kind in STEPS)}
        for selector, use in [
            (".widget-play", self.step),
            (":is(.widget-text, .widget-textarea)", self.type_into),
            (".widget-dropdown", self.choose),
            (".widget-slider", self.slide),
            (".wg-live details", self.unfold),
        ]:
            # Last first: the sliders above a step slider decide how many steps it has.
            for control in reversed(self.all(selector)):
                name = " ".join([selector, *control.inner_text().split()])
                verdicts[name] = use(control)
        return verdicts

    def step(self, play):
        """A run of steps opens at its end: go back, forward, then play it from the start."""
        for action in [
            *(self.output.get_by_role("button", name=n, exact=True).click for n in STEP_BUTTONS),
            play.get_by_role("button", name="Play").click,
        ]:
            before = self.shown()
            action()
            if not self.changes_from(before):
                return False
        play.get_by_role("button", name="Back to the start").click()
        return True

    def type_into(self, control):
        box = control.locator("input, textarea")
        original = box.input_value()
        seen = {self.shown()}
        sensible = "1 2 9" if re.search(r"\d", original) else "Quartz "
        for text in [sensible, "<b>0.5</b>"]:
            self.enter(box, text)
            seen.add(self.apply())
        self.enter(box, "")
        self.apply()
        self.enter(box, original)
        self.apply()
        return len(seen) == 3

    def enter(self, box, text):
        """Paste all but the last character, since each key is a drawing to wait for."""
        box.click()
        self.keyboard.press("ControlOrMeta+A")
        self.keyboard.press("Backspace")
        self.keyboard.insert_text(text[:-1])
        self.keyboard.type(text[-1:])
        self.keyboard.press("Enter")

    def choose(self, control):
        control.locator("label").click()
        seen = []
        for key in ["End", *["ArrowUp"] * (control.locator("option").count() - 1)]:
            control.locator("select").press(key)
            seen.append(self.apply())
        return len(set(seen)) > 1

    def slide(self, control):
        """Drag it to the low end, then send it to the high end with the keyboard."""
        seen, values = {self.shown()}, []
        handle = control.locator(HANDLE)
        for move in [lambda: handle.drag_to(control.locator("label")), lambda: handle.press("End")]:
            move()
            seen.add(self.apply())
            values.append(float(control.locator(".widget-readout").inner_text()))
        ends = [handle.get_attribute(end) for end in ("aria-valuemin", "aria-valuemax")]
        if None not in ends:  # ipywidgets 7 does not give them
            assert values == list(map(float, ends)), control.inner_text()
        return len(seen) > 1 and values[0] < values[1]

    def unfold(self, details):
        folded = details.inner_text()
        details.locator("summary").click()
        unfolded = details.inner_text()
        details.locator("summary").click()
        return len(unfolded) > len(folded)
