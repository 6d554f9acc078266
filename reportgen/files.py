"""Bytes to text, and whole-or-nothing writes."""

import contextlib
import os
import re
import time
from collections.abc import Iterable, Mapping
from pathlib import Path

from reportgen.errors import OutputError

_DRAFT_SECONDS = 3600


def decode(data: bytes) -> tuple[str, str] | None:
    """The text and its encoding's name, or None where the bytes are not UTF-8, UTF-16 or Windows-1252."""
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100.0)
    # Valid UTF-8 is UTF-8: on a short text, the library's own ranking may prefer "Â°C" to "°C".
    match = min(matches, key=lambda found: found.encoding != "utf_8", default=None)
    return None if match is None else (str(match), match.encoding)


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write each file beside its target, and rename them into place only once all are whole."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            # Write through a link, as any other program would, rather than replace it.
            target = path.resolve()
            if target.exists() and not target.is_file():
                raise OutputError(
                    f"{path}: this is a {'folder' if target.is_dir() else 'device'}. Name a file to write."
                )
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


def remove_files(paths: Iterable[Path]) -> None:
    for path in paths:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise OutputError(f"{path}: could not delete it: {error.strerror}. Check its permissions.") from error


def _draft_path(target: Path) -> Path:
    """A fresh hidden name beside the target. Drafts that a killed run left behind are removed.

    A dated output has another name each night, so drafts of other files go too, once too old to be in use.
    """
    prefix = f".{target.name.encode()[:200].decode(errors='ignore')}.reportgen-"
    for draft in target.parent.glob(".*.reportgen-" + "[0-9a-f]" * 12):
        with contextlib.suppress(OSError):
            if draft.name.startswith(prefix) or time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()
    return target.with_name(prefix + os.urandom(6).hex())


def is_device_name(name: str) -> bool:
    """Whether Windows keeps the name for a device, as it does with any extension."""
    return bool(re.match(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", name, re.IGNORECASE))


def same_file(first: Path, second: Path) -> bool:
    """Whether two paths name one file, through links and on disks that ignore case too."""
    try:
        return first.samefile(second)
    except OSError:
        return first.resolve() == second.resolve()
