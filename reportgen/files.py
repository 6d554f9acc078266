"""Bytes to text, and whole-or-nothing writes."""

import contextlib
import os
import re
import time
from collections.abc import Iterable, Mapping
from pathlib import Path

from reportgen.errors import OutputError

_STALE_DRAFT_SECONDS = 3600
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
# Moodle writes a lone dash for "never", and reads it back.
_HARMLESS = re.compile(r"[-+]?[0-9.,]*(?:[eE][-+]?[0-9]+)?")


def decode(data: bytes) -> tuple[str, str] | None:
    """The text and its encoding's name, or None where the bytes are not UTF-8, UTF-16 or Windows-1252."""
    if data.isascii():
        return data.decode(), "utf_8"
    from charset_normalizer import from_bytes

    # With a sample of one character, the first encoding that decodes the whole wins. Judged on more, a short "°C"
    # in UTF-8 may pass for "Â°C" in Windows-1252.
    match = from_bytes(data, steps=1, chunk_size=1, threshold=100, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    return None if match is None else (str(match), match.encoding)


def write_files(contents: Mapping[Path, bytes], *, tidy: bool = True) -> None:
    """Write each file as a draft beside its target, and rename them into place only once all are whole.

    A caller who writes to one folder many times calls `remove_drafts` once, and passes `tidy=False`.
    """
    if tidy:
        remove_drafts(contents)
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
            drafts[target] = target.with_name(_draft_prefix(target) + os.urandom(6).hex())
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


def remove_drafts(targets: Iterable[Path]) -> None:
    """Remove the drafts of these files that a killed run left behind.

    A dated output has another name each night, so drafts of other files go too, once too old to be in use.
    """
    prefixes: dict[Path, set[str]] = {}
    for target in map(Path.resolve, targets):
        prefixes.setdefault(target.parent, set()).add(_draft_prefix(target))
    for folder, our_prefixes in prefixes.items():
        with contextlib.suppress(OSError):
            for draft in folder.glob(".*.reportgen-" + "[0-9a-f]" * 12):
                if draft.name[:-12] in our_prefixes or time.time() - draft.stat().st_mtime > _STALE_DRAFT_SECONDS:
                    draft.unlink()


def _draft_prefix(target: Path) -> str:
    return f".{target.name.encode(errors='ignore')[:200].decode(errors='ignore')}.reportgen-"


def is_device_name(name: str) -> bool:
    """Whether Windows reserves the name for a device, such as NUL or COM1, whatever its extension."""
    return bool(re.match(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", name, re.IGNORECASE))


def canonical_path(path: Path) -> Path:
    """The absolute path, with links to folders resolved. A link to a file keeps its own name."""
    return path.parent.resolve() / path.name


def same_file(first: Path, second: Path) -> bool:
    """Whether two paths name one file that exists, through links and mounts too."""
    try:
        return first.samefile(second)
    except OSError:
        return False


def escape_formula(text: str) -> str:
    """The text of a CSV cell, with an apostrophe in front if a spreadsheet would run it as a formula."""
    return f"'{text}" if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text
