"""What a real kernel shows for a beginner's errors, and for output that runs on and on."""

import io
import re
import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from jupyter_client.manager import start_new_kernel

from wordgames.learner import long_output, tracebacks
from wordgames.show import front_end

NO_BRAKES = "def no_brakes(n):\n    no_brakes(n - 1)\nno_brakes(3)"
CHAIN = "".join(f"def step_{n}():\n    step_{n + 1}()\n" for n in range(60))


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Gives what a cell shows, without colours."""
    folder = tmp_path_factory.mktemp("kernel")
    manager, client = start_new_kernel(cwd=str(folder))

    def shown(code, watched=True):
        said = []

        def note(message):
            content = message["content"]
            said.append(content.get("text") or "\n".join(content.get("traceback", ())))
            said.append(content.get("data", {}).get("text/html", "")[:120])

        client.execute_interactive(code, output_hook=note, allow_stdin=watched, timeout=120)
        return re.sub(r"\x1b\[[\d;]*m", "", "".join(said))

    assert "Likely cause" not in shown("import wordgames\nif True")
    shown("from wordgames import check")
    yield shown
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "error", "cause"),
    [
        ("def f(x)\n    return x", "SyntaxError", "must end in a colon"),
        ("if True:\n    pass\nelse 1 > 2:\n    pass", "SyntaxError", "between else and its colon"),
        ("def f(x):\nreturn x", "IndentationError", "four spaces further in"),
        ("x = 1\n  y = 2", "IndentationError", "starts too far in"),
        ("def f():\n    x = 1\n  return x", "IndentationError", "level with any line"),
        ("x = [1, 2\ny = 3", "SyntaxError", "The [ that is pointed at has no partner"),
        ("x = 1)", "SyntaxError", "closes nothing"),
        ("x = 'quiz", "SyntaxError", "closing quotes"),
        ("x = “quiz”", "SyntaxError", "curly quote"),
        ("x = 1\nif x = 1:\n    pass", "SyntaxError", "write =="),
        ("return 3", "SyntaxError", "not inside a function"),
        ("fro x in y: pass", "SyntaxError", "misspelt word"),
        ("def f(total):\n    return totl\nf(1)", "NameError", "Did you mean total?"),
        ("true", "NameError", "Did you mean True?"),
        ("len(zyzzyva)", "NameError", "put it in quotes"),
        ("trace(len, [])", "NameError", "from wordgames import trace"),
        ("... + 1", "TypeError", "still a ... to fill in"),
        ("def f():\n    pass\nf() + 1", "TypeError", "without reaching a return"),
        ("[][0]", "IndexError", "past the end"),
        (NO_BRAKES, "RecursionError", "no_brakes was called again and again"),
        ("assert len('a') == ...", "AssertionError", "still a ... to fill in"),
        ("assert lenn('a') == 1", "NameError", "Did you mean len?"),
        ("assert len('a') == 2", "AssertionError", ""),
        (NO_BRAKES.replace(":\n", ":\n    print(n)\n"), "RecursionError", "no_brakes was called"),
        ("raise ValueError('cannot unpack')", "ValueError", ""),
        ("import json\njson.loads(None)", "TypeError", ""),
        ("int('x')", "ValueError", ""),
    ],
)
def test_the_likely_cause_stands_under_the_real_error(run, code, error, cause):
    real, _, ours = run(code).partition("Likely cause:")
    assert real.strip().split("\n")[-1].startswith(f"{error}:")
    assert cause in " ".join(ours.split()) and bool(ours) == bool(cause)
    assert real.partition("Traceback")[2].count("\n") < 100 and "long_output" not in real


@pytest.mark.slow
def test_a_cell_that_was_skipped_is_named(run):
    assert "the one that begins: def add_coin(" in " ".join(run("check(add_coin)").split())


@pytest.mark.slow
def test_a_cell_that_cannot_be_read_says_that_the_old_function_stays(run):
    broken = "def twice(n):\n    return 2 n"
    assert "keeps" not in run(broken)
    assert "keeps" not in run("def twice(n):\n    return n\neval('2 n')")
    assert "Python keeps the old twice." in " ".join(run(broken).split())


@pytest.mark.slow
def test_a_long_traceback_is_folded_and_can_be_seen_whole(run):
    short, whole = run(f"{CHAIN}step_0()"), run("%tb")
    assert "lines are folded" in short and short.count("\n") < 80 < 200 < whole.count("\n")
    assert "step_0()" in short and "NameError: name 'step_60' is not defined" in short
    assert "lines are folded" not in whole


@pytest.mark.slow
def test_a_flood_is_folded_before_the_error_but_not_in_a_batch_or_a_capture(run):
    flood = "print(*range(5000), sep='\\n', end='') or print() or 1 / 0"
    at_once = "print('\\n'.join(map(str, range(5000))), end='')\n1 / 0"
    assert re.search(r"(?s)\n99\n.*4,899 more lines.*4999.*ZeroDivisionError", run(at_once))
    assert "\n2500\n" in run(flood, watched=False)
    run(f"%%capture kept\n{at_once.partition(chr(10))[0]}")
    assert run("print(len(kept.stdout.split()))") == "5000\n"


def test_a_long_message_is_never_folded():
    message = "ValueError: " + "\n".join(map(str, range(200)))
    assert tracebacks.folded(["call\n"] * 100 + [message], "ValueError")[-1] == message


def test_nothing_changes_in_a_terminal(monkeypatch):
    monkeypatch.setattr(sys.modules["IPython"], "get_ipython", lambda: InteractiveShell)
    assert front_end.notebook_shell() is None


class Screen(io.TextIOBase):
    text = ""

    def write(self, text):
        self.text += text


@pytest.mark.parametrize(
    ("piece", "times", "gap", "is_folded"),
    [
        ("line\n", 100, 0, False),
        ("line\n", 5000, 0, True),
        (".", 100_000, 0, True),
        ("x" * 10**6, 3, 0, True),
        ("epoch\n", 5000, 0.1, False),
    ],
    ids=["a page", "lines", "dots", "long lines", "slowly"],
)
def test_only_a_flood_is_folded(monkeypatch, piece, times, gap, is_folded):
    screen, folded, clock = Screen(), [], [100.0]
    monkeypatch.setattr(long_output, "show_html", folded.append)
    monkeypatch.setattr(long_output, "time", type("Clock", (), {"monotonic": lambda: clock[0]}))
    fold = long_output.Fold(screen)
    for _ in range(times):
        clock[0] += gap
        screen.write(piece)
    fold.remove()
    assert len(folded) == is_folded
    if is_folded:
        assert len(screen.text) < 11_000 and len(folded[0]) < 60_000
    else:
        assert screen.text == piece * times
