"""Bytes to text, and whole-or-nothing writes."""

import contextlib
import glob
import os
from collections.abc import Mapping
from pathlib import Path

from reportgen.errors import OutputError


def decode(data: bytes) -> tuple[str, str] | None:
    """The text and its encoding's name, or None where the bytes are not UTF-8, UTF-16 or Windows-1252."""
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    return None if match is None else (str(match), match.encoding)


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write each file beside its target, and rename them into place only once all are whole."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            # Write through a link, as any other program would, rather than replace it.
            target = path.resolve()
            if target.is_dir():
                raise OutputError(f"{path}: this is a folder. Name a file to write.")
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[target] = _draft_path(target)
            with drafts[target].open("xb") as file:
                if target.exists():
                    drafts[target].chmod(target.stat().st_mode)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise OutputError(
            f"{path}: could not write it: {error.strerror or error}. "
            "Check the folder's permissions and free space, and close any program that has the file open."
        ) from error
    finally:
        for draft in drafts.values():
            with contextlib.suppress(OSError):
                draft.unlink()


def _draft_path(target: Path) -> Path:
    """A fresh hidden name beside the target. Drafts that a killed run left behind are removed."""
    prefix = f".{target.name.encode()[:200].decode(errors='ignore')}.reportgen-"
    for stale in target.parent.glob(glob.escape(prefix) + "*"):
        stale.unlink(missing_ok=True)
    return target.with_name(prefix + os.urandom(6).hex())


def same_file(first: Path, second: Path) -> bool:
    """Whether two paths name one file, through links and on disks that ignore case too."""
    try:
        return first.samefile(second)
    except OSError:
        return first.resolve() == second.resolve()
