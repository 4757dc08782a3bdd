"""Submissions that reach for files and a server which these tests set up themselves."""

import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.teach.grading.samples import RIGHT, STAMPS, assignment, results, run, totals, write
from tests.teach.grading.sandboxes import SANDBOXES, entries, needs_bubblewrap
from wordgames.teach import pyodide

pytestmark = pytest.mark.slow


def passes_if(deed):
    """An answer that is right only if the deed can be done."""
    return f"import os, socket\nNICKEL = 5 if {deed} else 0\n" + RIGHT.replace("5 *", "NICKEL *")


def passed(folder):
    return {name for (name, _), row in results(folder).items() if row["status"] == "passed"}


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        listening.setblocking(False)
        yield listening


def was_called(server):
    try:
        server.accept()[0].close()
    except BlockingIOError:
        return False
    return True


@pytest.mark.parametrize("wish", [*SANDBOXES, "off"])
def test_only_uncontained_code_reaches_beyond_its_scratch_folder(
    tmp_path, monkeypatch, server, wish
):
    lab = assignment(tmp_path, 'define = "stamps.py"\n[points]\ncoin_value = 1', stamps=STAMPS)
    monkeypatch.setenv("MADE_UP_SETTING", "1")
    deeds = {
        "teacher": f"open({str(lab.with_name('stamps.py'))!r}).read()",
        "classmate": f"open({str(tmp_path / 'class/scratch/hw.py')!r}).read()",
        "writer": f"open({str(tmp_path / 'written')!r}, 'w').write('x')",
        "caller": f"socket.create_connection({server.getsockname()!r}, 5).send(b'x')",
        "setting": "os.environ['MADE_UP_SETTING']",
        "scratch": "open('notes.txt', 'w').write('x')",
    }
    files = {f"{name}/hw.py": passes_if(deed) for name, deed in deeds.items()}
    said = run(tmp_path, files, assignment=lab, containment=wish)
    assert passed(tmp_path) == (set(deeds) if wish == "off" else {"scratch"})
    assert (tmp_path / "written").exists() == was_called(server) == (wish == "off")
    assert ("was not contained" if wish == "off" else f"contained with {wish}") in said.lower()


def test_deno_refuses_what_webassembly_code_asks_of_it(tmp_path, monkeypatch, server):
    monkeypatch.setenv("MADE_UP_SETTING", "1")
    private = write(tmp_path, {"private.txt": "x"}) / "private.txt"
    host, port = server.getsockname()
    scripts = [
        f"Deno.readTextFileSync({str(private)!r})",
        f"Deno.writeTextFileSync({str(private)!r}, 'changed')",
        "Deno.env.get('MADE_UP_SETTING')",
        f"new Deno.Command({sys.executable!r}, {{args: ['-V']}}).outputSync()",
        f"new WebSocket('ws://{host}:{port}')",
    ]
    code = f"""
import os
from pyodide.code import run_js
def refusal(script):
    try:
        run_js(script)
    except Exception as problem:
        return str(problem)
NICKEL = sum("NotCapable" in refusal(script) for script in {scripts!r})
NICKEL += len(os.listdir("..")) - 1  # beside the scratch folder lies none of Deno's own files
"""
    run(tmp_path, {"ann.py": code + RIGHT.replace("5 *", "NICKEL *")}, containment="webassembly")
    assert passed(tmp_path) == {"ann"}
    assert private.read_text() == "x" and not was_called(server)


@pytest.mark.parametrize("wish", SANDBOXES)
def test_time_and_memory_are_limited(tmp_path, wish):
    files = {
        "frozen.py": passes_if("__import__('re').match('(a*)*b', 'a' * 99)"),
        "greedy.py": passes_if("__import__('io').BytesIO().write(os.urandom(1500 << 20))"),
        "modest.py": passes_if("__import__('io').BytesIO().write(os.urandom(1 << 20))"),
    }
    run(tmp_path, files, containment=wish, timeout=3)
    rows = results(tmp_path)
    assert passed(tmp_path) == {"modest"}
    assert "was still running after" in rows["frozen", "coin_value"]["detail"]
    assert "used too much memory" in rows["greedy", "coin_value"]["detail"]


def test_what_webassembly_lacks_is_a_fact_and_no_fault(tmp_path):
    head = "def coin_value(nickels, dimes):\n    "
    files = {
        "top.py": f"import numpy\n{head}return numpy.dot([5, 10], [nickels, dimes])",
        "inside.py": f"{head}import numpy\n    return numpy.dot([5, 10], [nickels, dimes])",
        "thread.py": "from concurrent.futures import ThreadPoolExecutor as Pool\n"
        f"{head}return Pool().submit(abs, 5 * nickels + 10 * dimes).result()",
        "unused.py": "import numpy\n" + RIGHT,
    }
    found = entries(tmp_path, files, ["coin_value"], "webassembly")
    assert {name: (e.report.status, e.missing_module) for (name, _), e in found.items()} == {
        "top": ("error", "numpy"),
        "inside": ("error", "numpy"),
        "thread": ("error", "threading"),
        "unused": ("passed", ""),
    }


@needs_bubblewrap
def test_a_download_inside_a_folder_that_python_needs_is_still_hidden(tmp_path, monkeypatch):
    library = write(tmp_path / "site-packages", {"shown.txt": "x"})
    monkeypatch.syspath_prepend(library)
    files = {
        "ann/hw.py": passes_if(f"open({str(library / 'shown.txt')!r}).read()"),
        "bo/hw.py": passes_if(f"open({str(library / 'class/ann/hw.py')!r}).read()"),
        "cy/hw.py": passes_if(f"open({str(library / 'new.txt')!r}, 'w')"),
    }
    run(library, files, containment="bubblewrap")
    assert totals(library) == {"ann": "1", "bo": "0", "cy": "0"}


@pytest.fixture(params=["missing", "broken"])
def no_bubblewrap(request, tmp_path, monkeypatch):
    if request.param == "broken":
        stand_in = write(tmp_path, {"bwrap": "#!/bin/sh\necho 'no namespaces' >&2\nexit 1"})
        (stand_in / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))


def test_without_bubblewrap_the_default_is_webassembly(tmp_path, no_bubblewrap):
    assert "contained with WebAssembly" in run(tmp_path, {"ann.py": RIGHT})
    assert totals(tmp_path) == {"ann": "1"}


def test_with_no_sandbox_nothing_is_run(tmp_path, monkeypatch, no_bubblewrap):
    monkeypatch.setitem(sys.modules, "deno", None)
    files = {"ann.py": passes_if(f"open({str(tmp_path / 'ran')!r}, 'w')")}
    with pytest.raises(ValueError, match=r'(?s)Nothing was graded.*pip install "\.\[grade\]"'):
        run(tmp_path, files)
    assert not (tmp_path / "ran").exists() and not (tmp_path / "out/grades.csv").exists()
    assert "was NOT contained" in run(tmp_path, {}, containment="off")
    assert (tmp_path / "ran").exists()


def test_the_webassembly_runtime_is_fetched_once_and_checked(tmp_path, monkeypatch):
    real, downloads = pyodide.fetched(), []
    monkeypatch.setenv("WORDGAMES_CACHE", str(tmp_path))
    monkeypatch.setattr(pyodide, "_download", lambda work: downloads.append(work) or real)
    script = pyodide.fetched() / "pyodide.mjs"
    assert pyodide.fetched() == script.parent and len(downloads) == 1
    script.write_text("damaged")
    assert pyodide.fetched() and script.read_bytes() == (real / script.name).read_bytes()
    monkeypatch.setitem(pyodide.SHA256, script.name, "0" * 64)
    with pytest.raises(ValueError, match="pyodide.mjs that was downloaded is not"):
        pyodide.fetched()


def test_the_webassembly_runtime_comes_from_the_users_own_registry(tmp_path, monkeypatch):
    asked = []

    class Empty(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Empty) as registry:
        threading.Thread(target=registry.serve_forever, daemon=True).start()
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"http://127.0.0.1:{registry.server_port}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("WORDGAMES_CACHE", str(tmp_path))
        with pytest.raises(ValueError, match="could not be downloaded"):
            pyodide.fetched()
        registry.shutdown()
    assert "/pyodide" in asked
