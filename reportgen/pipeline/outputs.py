"""Where a config's outputs go. No two share a file, and none replaces an input."""

import datetime
import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from reportgen.config.output import DATASETS, PAGES, Content, Output
from reportgen.config.spec import Spec
from reportgen.errors import ConfigError
from reportgen.files import is_device_name, same_file

Group = str | None
"""A value of `by`. A report that is not split has the one group None."""
DATE, GROUP = "{date}", "{group}"
_NAME_BYTES = 80
_INDEX = re.compile(r"index(-.*)?", re.IGNORECASE)


def plan_outputs(spec: Spec, other_data: bool = False) -> Spec:
    """The spec with its outputs spelt out: by default a PDF beside the config, and with `by`, {group} in each.

    On other data, a nightly config writes into a folder `trial`, so that the night's report is never replaced.
    """
    is_nightly = spec.history or spec.email or any(has_placeholder(spec, output.path, DATE) for output in spec.output)
    outputs = []
    for output in spec.output or [Output((spec.file or Path("report")).with_suffix(".pdf"))]:
        path = output.path
        if has_placeholder(spec, path, GROUP) and not spec.by:
            raise ConfigError(f"{spec.where('output')}: {path} holds {GROUP}, but there are no groups. Set `by`.")
        if spec.by and not has_placeholder(spec, path, GROUP):
            path = path.with_stem(f"{path.stem}-{GROUP}")
        if other_data and is_nightly:
            folder = shared_folder(spec, path)
            path = folder / "trial" / path.relative_to(folder)
        outputs.append(replace(output, path=path))
    return replace(spec, output=tuple(dict.fromkeys(outputs)))


def contents_of(spec: Spec) -> tuple[Content, ...]:
    """The distinct contents of the outputs. Two files with the same content are made once."""
    return tuple(dict.fromkeys(output.content for output in spec.output))


def by_readability(outputs: Sequence[Output], first: str = ".html") -> list[Output]:
    """Sorted for a reader: the whole report before its parts, the format `first`, other pages, and datasets last."""

    def rank(output: Output) -> tuple[bool, ...]:
        suffix = output.content.suffix
        return (
            not (output.content.is_whole and suffix in PAGES),
            suffix != first,
            suffix not in PAGES,
            suffix in DATASETS,
        )

    return sorted(outputs, key=rank)


def has_placeholder(spec: Spec, pattern: Path, placeholder: str) -> bool:
    return placeholder in relative_to_config(spec, pattern)


def fill_in(spec: Spec, pattern: Path, date: str, group: str) -> Path:
    start = spec.folder if pattern.is_relative_to(spec.folder) else Path()
    return start / relative_to_config(spec, pattern).replace(DATE, date).replace(GROUP, group)


def relative_to_config(spec: Spec, path: Path) -> str:
    """A path without the config's own folder, in whose name braces are not placeholders."""
    return str(path.relative_to(spec.folder) if path.is_relative_to(spec.folder) else path)


def shared_folder(spec: Spec, pattern: Path | None = None) -> Path:
    """The deepest folder of `pattern` (by default the first output) that all groups share. It may hold {date}."""
    folders = (pattern or spec.output[0].path).parents
    return next(folder for folder in folders if not has_placeholder(spec, folder, GROUP))


def outputs_by_group(spec: Spec, date: datetime.date, groups: Collection[Group]) -> dict[Group, list[Output]]:
    """Each group's outputs, with the placeholders filled in."""
    names = file_names([group for group in groups if group is not None])
    outputs = {}
    for group in groups:
        name = names.get(group or "", "")
        outputs[group] = [replace(output, path=fill_in(spec, output.path, str(date), name)) for output in spec.output]
    return outputs


def file_names(values: Sequence[str]) -> dict[str, str]:
    """A file name for each value, safe on any disk. A name that lost characters, or collides, ends in a hash."""
    names = {value: _file_name(value) for value in values}
    uses = Counter(map(_folded, names.values()))
    return {value: name if uses[_folded(name)] == 1 else f"{name}-{digest(value)}" for value, name in names.items()}


def _file_name(value: str) -> str:
    spaced = unicodedata.normalize("NFC", value).replace(" ", "_")
    name = "".join(letter if unicodedata.category(letter)[0] in "LMN" or letter in "._-+" else "_" for letter in spaced)
    name = name.encode()[:_NAME_BYTES].decode(errors="ignore").lstrip(".-").rstrip(".")
    if name and name == spaced and not _INDEX.fullmatch(name) and not is_device_name(name):
        return name
    return f"{name.replace('.', '_').strip('_') or 'group'}_{digest(value)}"


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()[:8]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).upper().casefold()


class Claims:
    """The files that one command reads and writes, compared as a disk that ignores case would compare them."""

    def __init__(self, specs: Iterable[Spec]) -> None:
        self.owners = {
            _key(path): f"an input of {spec.file or 'this report'}" for spec in specs for path in spec.inputs
        }

    def is_taken(self, path: Path) -> bool:
        return _key(path) in self.owners

    def claim(self, spec: Spec, paths: Iterable[Path]) -> None:
        """Reserve the paths as outputs. If any is an input or is already reserved, raise and reserve none."""
        taken: dict[str, str] = {}
        inputs = spec.inputs
        for path in paths:
            key = _key(path)
            is_input = any(same_file(path, source) for source in inputs)
            owner = "an input of this report" if is_input else self.owners.get(key, taken.get(key))
            if owner:
                raise ConfigError(f"{spec.where('output')}: {path} is {owner}. Give the output another name.")
            taken[key] = f"already an output of {spec.file or 'this report'}"
        self.owners |= taken


def _key(path: Path) -> str:
    return _folded(str(path.resolve()))
