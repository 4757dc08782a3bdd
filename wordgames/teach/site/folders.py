"""Write a site to the teacher's folder, replacing only what an earlier build wrote there."""

import hashlib
import json
import shutil
from pathlib import Path

RECORD = ".wordgames-site.json"  # each file that was written, with its digest


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def written_before(folder: Path) -> dict[str, str]:
    if not (folder / RECORD).exists():
        return {}
    try:
        record = dict(json.loads((folder / RECORD).read_bytes()))
    except (ValueError, TypeError):
        raise ValueError(f"{folder / RECORD} is damaged. Name a new folder for the site.") from None
    present = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    return {name: record[name] for name in record.keys() & present}


def require_usable(folder: Path) -> None:
    """Say so before the build, if its result could not be written."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a folder for the site.")
    for name, known in sorted(written_before(folder).items()):
        if digest(folder / name) != known:
            raise ValueError(
                f"{folder / name} was changed after the last build, and a new one would lose that. "
                "Move the file away, or name a new folder. To use edited lessons, give --from."
            )


def publish(site: Path, folder: Path) -> int:
    """Make the folder hold the site, beside the teacher's own files. Returns the site's size."""
    old = written_before(folder)
    new = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    for name in sorted(new.keys() - old.keys()):
        if (folder / name).exists() and digest(folder / name) != digest(new[name]):
            raise ValueError(
                f"{folder / name} is in the way of the site's own. Move it, or name a new folder."
            )
    for name in old.keys() - new.keys():  # a solution that was taken back must not stay behind
        (folder / name).unlink()
    shutil.copytree(site, folder, dirs_exist_ok=True)
    record = {name: digest(path) for name, path in sorted(new.items())}
    (folder / RECORD).write_text(json.dumps(record, indent=0), encoding="utf-8")
    return sum(path.stat().st_size for path in new.values())
