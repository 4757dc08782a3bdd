"""Hear the stop button while a cell runs, when no message can reach the kernel.

Most hosts do not allow memory to be shared with the page. But the kernel can ask, without
yielding, whether a blob's address still works, and the page revokes that address to say stop.
"""

from typing import Any

# lesson.js has the page's side.
SIGNAL = """({
    channel: new BroadcastChannel("wordgames-stop"),
    address: null,
    client: null,
    isPressed(client) {
        if (!this.address) {
            this.address = URL.createObjectURL(new Blob());
            this.client = client;
            this.channel.postMessage({client, address: this.address});
        }
        const request = new XMLHttpRequest();
        request.open("GET", this.address, false);
        try { request.send(); } catch { return true; }
        return request.status !== 200;
    },
    reset() {
        if (!this.address) return;
        URL.revokeObjectURL(this.address);
        this.address = null;
        this.channel.postMessage({client: this.client, address: null});
    },
})"""


class StopButton:
    def __init__(self, kernel: Any) -> None:
        from pyodide.code import run_js

        self.kernel, self.signal = kernel, run_js(SIGNAL)
        # A host's content security policy may forbid the question, which would look like a press.
        self.can_ask = not self.signal.isPressed("")
        self.signal.reset()

    def was_pressed(self) -> bool:
        """Each press counts once."""
        client = self.kernel.get_parent().get("header", {}).get("session", "")
        if pressed := self.can_ask and self.signal.isPressed(client):
            self.signal.reset()
        return bool(pressed)

    def reset(self) -> None:
        self.signal.reset()
