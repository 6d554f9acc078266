"""Where the index of a config's groups goes, and which groups the last one listed."""

import datetime
import glob
import html
import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from reportgen.config.spec import Spec
from reportgen.errors import OutputError
from reportgen.files import canonical_path
from reportgen.pipeline.groups import Groups
from reportgen.pipeline.outputs import DATE, Claims, digest, fill_in, has_placeholder, outputs_by_group, shared_folder

ListedGroups = dict[str, datetime.date | None]
"""Each group on an index, with the date since which it has had no rows, or None if it has rows."""


@dataclass(frozen=True)
class Index:
    path: Path
    owner: str
    """A digest of the path from the page to its config, by which a later run recognises the page."""
    groups: ListedGroups
    """The groups on the page that this one replaces, or else on the page of the latest earlier date."""

    @classmethod
    def claim(cls, spec: Spec, date: datetime.date, claims: Claims) -> "Index":
        """Take index.html, or index-CONFIG.html where another file has that name."""
        assert spec.file
        folder = fill_in(spec, shared_folder(spec), str(date), "")
        ours, free = [], []
        for path in (folder / "index.html", folder / f"index-{spec.file.stem}.html"):
            owner = f"index-{digest(link(spec.file, path))}"
            page = _read(path)
            if f'content="{owner}"' in page:
                ours.append(cls(path, owner, _groups_on(page, spec.by)))
            elif not os.path.lexists(path):
                free.append(cls(path, owner, _groups_of_earlier_date(spec, path, owner)))
        for index in (*ours, *free):
            if not claims.is_taken(index.path):
                claims.claim(spec, [index.path])
                return index
        raise OutputError(
            f"{folder}: index.html and index-{spec.file.stem}.html are both taken by other files. "
            f"Move one away, or give {spec.file} an output folder of its own."
        )

    def vanished(
        self, spec: Spec, date: datetime.date, present: Groups, earlier: Sequence[str]
    ) -> dict[str, datetime.date]:
        """Each group that has lost its rows, and since when. It is forgotten once its old outputs are deleted."""
        listed = dict.fromkeys(earlier) | self.groups
        missed = {group: since or date for group, since in listed.items() if group not in present}
        outputs = outputs_by_group(spec, date, listed) if missed else {}
        stale = {group for group in missed if any(output.path.exists() for output in outputs[group])}
        return {group: since for group, since in missed.items() if since == date or group in stale}


def link(target: Path, page: Path) -> str:
    """The address by which a page reaches a file."""
    try:
        return quote(os.fsencode(Path(os.path.relpath(canonical_path(target), canonical_path(page).parent)).as_posix()))
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return canonical_path(target).as_uri()


def encode_groups(by: str, groups: ListedGroups) -> str:
    """For the page's `reportgen-groups` tag, where the next run reads them."""
    return quote(json.dumps({by: groups}, default=str, separators=(",", ":")), safe="{}:,")


def _groups_of_earlier_date(spec: Spec, path: Path, owner: str) -> ListedGroups:
    """Where each date has its own folder, the groups on the latest page before this one."""
    if not has_placeholder(spec, folder := shared_folder(spec), DATE):
        return {}
    any_date = glob.escape(str(fill_in(spec, folder / path.name, "\0", ""))).replace("\0", "????-??-??")
    earlier = (name for name in sorted(glob.glob(any_date), reverse=True) if name < str(path))  # noqa: PTH207
    pages = (_read(Path(name)) for name in earlier)
    return _groups_on(next((page for page in pages if f'content="{owner}"' in page), ""), spec.by)


def _groups_on(page: str, by: str | None) -> ListedGroups:
    tag = re.search(r'name="reportgen-groups" content="([^"]*)"', page)
    if tag is None:
        # The page of version 0.1.0 names its groups only in its table.
        return dict.fromkeys(map(html.unescape, re.findall('<td>(.*)</td>\n<td class="count">', page)))
    try:
        groups = json.loads(unquote(tag[1]))[by]
        return {group: datetime.date.fromisoformat(since) if since else None for group, since in groups.items()}
    except (ValueError, LookupError, TypeError, AttributeError):
        return {}


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""
