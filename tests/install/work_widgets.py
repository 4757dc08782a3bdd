"""A notebook cell that works each control with the messages that a browser would send."""

import json

import ipywidgets


def within(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from within(child)


def shown(view):
    displays = ipywidgets.HTML | ipywidgets.Image | ipywidgets.Label
    return [part.value for part in within(view) if isinstance(part, displays)]


def messages_for(control):
    """Changes to try in turn. The last puts the control back."""
    if isinstance(control, ipywidgets.Button):
        return [{"method": "custom", "content": {"event": "click"}}]
    if isinstance(control, ipywidgets.Dropdown):
        states = [{"index": index} for index in [len(control.options) - 1, 0, control.index]]
    elif isinstance(control, ipywidgets.IntSlider) and control.min < control.max:
        step = 1 if control.value == control.min else -1
        states = [{"value": value} for value in [control.value + step, control.min, control.value]]
    elif isinstance(control, ipywidgets.Text | ipywidgets.Textarea):
        states = [{"value": value} for value in ["?!", "", control.value]]
    else:
        states = []
    return [{"method": "update", "state": state} for state in states]


def send(control, message):
    control.comm.handle_msg({"content": {"data": message}, "buffers": []})


def responds(view, control):
    starters = [part for part in within(view) if isinstance(part, ipywidgets.Button)]
    starters = [part for part in starters if part.description not in ["Back", "Forward"]]
    seen = [shown(view)]
    for message in messages_for(control):
        send(control, message)
        seen.append(shown(view))
        for button in starters if seen[-1] == seen[0] else []:  # a race waits for its button
            send(button, *messages_for(button))
            seen.append(shown(view))
    return any(sight != seen[0] for sight in seen)


def controls_in(view):
    """Those on show. A button that starts a run is pressed along with the others."""
    if view.layout.display == "none":
        return []
    is_starter = isinstance(view, ipywidgets.Button) and view.description not in ["Back", "Forward"]
    own = [view] if messages_for(view) and not is_starter else []
    return own + [each for child in getattr(view, "children", ()) for each in controls_in(child)]


def work_widgets():
    everything = list(ipywidgets.Widget.widgets.values())
    views = [view for view in everything if "wg-live" in getattr(view, "_dom_classes", ())]
    verdicts = [
        [control.description, responds(view, control)]
        for view in views
        for control in controls_in(view)
    ]
    print(json.dumps({"version": ipywidgets.__version__, "controls": verdicts}))
