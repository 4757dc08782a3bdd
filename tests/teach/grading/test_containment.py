"""Submissions that reach for files and a server which these tests set up themselves."""

import socket

import pytest

from tests.teach.grading.samples import RIGHT, STAMPS, assignment, page, run, totals, write
from wordgames.teach.grading.execute import containment

pytestmark = pytest.mark.slow
REASON = containment.why_unavailable()


def passes_if(deed):
    """An answer that is right only if the deed can be done."""
    return f"import os, socket\nNICKEL = 5 if {deed} else 0\n" + RIGHT.replace("5 *", "NICKEL *")


@pytest.mark.skipif(bool(REASON), reason=REASON)
@pytest.mark.parametrize("wish", ["required", "off"])
def test_only_uncontained_code_reaches_beyond_its_scratch_folder(tmp_path, monkeypatch, wish):
    lab = assignment(tmp_path, 'define = "stamps.py"\n[points]\ncoin_value = 1', stamps=STAMPS)
    monkeypatch.setenv("MADE_UP_SETTING", "1")
    with socket.create_server(("127.0.0.1", 0)) as server:
        deeds = {
            "teacher": f"open({str(lab.with_name('stamps.py'))!r}).read()",
            "classmate": f"open({str(tmp_path / 'class/scratch/hw.py')!r}).read()",
            "writer": f"open({str(tmp_path / 'written')!r}, 'w').write('x')",
            "caller": f"socket.create_connection({server.getsockname()!r}, 5)",
            "setting": "os.environ['MADE_UP_SETTING']",
            "scratch": "open('notes.txt', 'w').write('x')",
        }
        files = {f"{name}/hw.py": passes_if(deed) for name, deed in deeds.items()}
        files["copy/hw.py"] = passes_if("open('../teachers/stamps.py').read()")
        said = run(tmp_path, files, assignment=lab, containment=wish)
    reached = {name for name, total in totals(tmp_path).items() if total == "1"}
    assert reached == (set(deeds) if wish == "off" else {"scratch"})
    assert (tmp_path / "written").exists() == (wish == "off")
    line = "code was NOT contained" if wish == "off" else "code was contained with bubblewrap"
    assert line in said and line in page(tmp_path, "report.html")


@pytest.mark.skipif(bool(REASON), reason=REASON)
def test_a_download_inside_a_folder_that_python_needs_is_still_hidden(tmp_path, monkeypatch):
    library = write(tmp_path / "site-packages", {"shown.txt": "x"})
    monkeypatch.syspath_prepend(library)
    files = {
        "ann/hw.py": passes_if(f"open({str(library / 'shown.txt')!r}).read()"),
        "bo/hw.py": passes_if(f"open({str(library / 'class/ann/hw.py')!r}).read()"),
        "cy/hw.py": passes_if(f"open({str(library / 'new.txt')!r}, 'w')"),
    }
    run(library, files, containment="required")
    assert totals(library) == {"ann": "1", "bo": "0", "cy": "0"}


@pytest.mark.parametrize("state", ["missing", "broken"])
def test_without_bubblewrap_grading_says_so_or_refuses(tmp_path, monkeypatch, state):
    if state == "broken":
        stand_in = write(tmp_path, {"bwrap": "#!/bin/sh\necho 'no namespaces' >&2\nexit 1"})
        (stand_in / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    lab = assignment(tmp_path, 'containment = "required"')
    with pytest.raises(ValueError, match="Containment is required, but"):
        run(tmp_path, {"ann.py": RIGHT}, assignment=lab)
    assert not (tmp_path / "out").exists()
    assert "was NOT contained" in run(tmp_path, {})
    assert totals(tmp_path) == {"ann": "1"}
