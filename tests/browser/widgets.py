"""Work every control in a cell's output, and see that each changes what is shown."""

import re
import time

# Everything but the controls themselves, whose own values always change.
SHOWN = """output => [...output.querySelectorAll(
    ".widget-html-content, .widget-image, .widget-output, div.widget-label"
)].map(part => part.outerHTML).join()"""
STEP_BUTTONS = ["Back", "Forward"]


class Widget:
    def __init__(self, notebook, output):
        self.notebook, self.output = notebook, output

    def all(self, selector):
        return self.output.locator(f"{selector}:visible").all()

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

    def work(self):
        """Use each control, and say of each whether it changed what is shown."""
        verdicts = {}
        for selector, use in [
            (".widget-play", self.step),
            (":is(.widget-text, .widget-textarea)", self.type_into),
            (".widget-dropdown", self.choose),
            (".widget-slider", self.slide),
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
            play.locator("button").first.click,
        ]:
            before = self.shown()
            action()
            if not self.changes_from(before):
                return False
        play.locator("button").nth(1).click()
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
        box.fill(text[:-1])
        box.press_sequentially(text[-1:])
        box.press("Enter")

    def choose(self, control):
        menu = control.locator("select")
        seen = []
        for index in reversed(range(menu.locator("option").count())):
            menu.select_option(index=index)
            seen.append(self.apply())
        return len(set(seen)) > 1

    def slide(self, control):
        """Drag it to the low end, then send it to the high end with the keyboard."""
        seen = {self.shown()}
        handle = control.locator(".noUi-handle")
        for end, move in [
            ("aria-valuemin", lambda: handle.drag_to(control.locator("label"))),
            ("aria-valuemax", lambda: handle.press("End")),
        ]:
            move()
            seen.add(self.apply())
            reached, wanted = handle.get_attribute("aria-valuenow"), handle.get_attribute(end)
            assert reached == wanted, f"{control.inner_text()} is at {reached}, not {wanted}"
        return len(seen) > 1
