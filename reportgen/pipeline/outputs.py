"""Where a config's outputs go. No two share a file, and none replaces an input."""

import datetime
import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from reportgen.config.output import DATASETS, PAGES, Content, Output
from reportgen.config.spec import Spec
from reportgen.errors import ConfigError
from reportgen.files import is_device_name, same_file

DATE, GROUP = "{date}", "{group}"
_NAME_BYTES = 80
_INDEX = re.compile(r"index(-.*)?", re.IGNORECASE)


def planned(spec: Spec) -> list[Output]:
    """By default, a PDF beside the config. With `by`, each path holds {group}."""
    outputs = []
    for output in spec.output or [Output((spec.file or Path("report")).with_suffix(".pdf"))]:
        path = output.path
        if holds(spec, path, GROUP) and not spec.by:
            raise ConfigError(f"{spec.where('output')}: {path} holds {GROUP}, but there are no groups. Set `by`.")
        lacks_group = spec.by and not holds(spec, path, GROUP)
        outputs.append(replace(output, path=path.with_stem(f"{path.stem}-{GROUP}")) if lacks_group else output)
    return list(dict.fromkeys(outputs))


def output_patterns(spec: Spec) -> list[Path]:
    return [output.path for output in planned(spec)]


def contents_of(spec: Spec) -> tuple[Content, ...]:
    """What the outputs hold, each once."""
    return tuple(dict.fromkeys(output.content for output in spec.output)) or (Content(".pdf"),)


def with_contents(spec: Spec, paths: Sequence[Path]) -> dict[Path, Content]:
    """One report's outputs, as `output_paths` lists them, and what each holds."""
    return {path: output.content for path, output in zip(paths, planned(spec), strict=True)}


def by_readability(spec: Spec, paths: Sequence[Path], first: str = ".html") -> dict[Path, Content]:
    """As `with_contents`, with the pages before the tables and numbers, and the whole report before its parts."""

    def rank(content: Content) -> tuple[bool, ...]:
        is_report = content.is_whole and content.suffix in PAGES
        return not is_report, content.suffix != first, content.suffix not in PAGES, content.suffix in DATASETS

    return dict(sorted(with_contents(spec, paths).items(), key=lambda pair: rank(pair[1])))


def as_trial(spec: Spec) -> Spec:
    """For a run on other data. A nightly config's outputs move into a folder `trial`, away from the night's."""
    if not (spec.history or spec.email or any(holds(spec, output.path, DATE) for output in spec.output)):
        return spec
    moved = []
    for output in planned(spec):
        folder = _group_free_folder(spec, output.path)
        moved.append(replace(output, path=folder / "trial" / output.path.relative_to(folder)))
    return replace(spec, output=tuple(moved))


def holds(spec: Spec, pattern: Path, placeholder: str) -> bool:
    return placeholder in _parts(spec, pattern)[1]


def filled(spec: Spec, pattern: Path, date: str, group: str) -> Path:
    folder, rest = _parts(spec, pattern)
    return folder / rest.replace(DATE, date).replace(GROUP, group)


def shared_folder(spec: Spec) -> Path:
    """The deepest folder of the first output that is the same for every group. It may hold {date}."""
    return _group_free_folder(spec, output_patterns(spec)[0])


def _group_free_folder(spec: Spec, pattern: Path) -> Path:
    return next(folder for folder in pattern.parents if not holds(spec, folder, GROUP))


def _parts(spec: Spec, pattern: Path) -> tuple[Path, str]:
    """Braces in the name of the config's own folder are not placeholders."""
    folder = spec.folder if pattern.is_relative_to(spec.folder) else Path()
    return folder, str(pattern.relative_to(folder) if folder.parts else pattern)


def output_paths(spec: Spec, date: datetime.date, groups: Sequence[str | None]) -> dict[str | None, list[Path]]:
    """For each group, a path for each of `output_patterns`. A report that is not split has the one group None."""
    patterns, names = output_patterns(spec), file_names([group for group in groups if group is not None])
    return {
        group: [filled(spec, pattern, date.isoformat(), names.get(group or "", "")) for pattern in patterns]
        for group in groups
    }


def file_names(values: Sequence[str]) -> dict[str, str]:
    """A name for each value that is safe on any disk. One that lost something, or met another, ends in a digest."""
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
        self.owners = {_key(path): f"an input of {_name(spec)}" for spec in specs for path in spec.inputs}

    def owner(self, path: Path) -> str | None:
        return self.owners.get(_key(path))

    def claim(self, spec: Spec, paths: Iterable[Path]) -> None:
        """Take all the paths, or none."""
        taken: dict[str, str] = {}
        for path in paths:
            key = _key(path)
            is_input = any(same_file(path, source) for source in spec.inputs)
            if owner := "an input of this report" if is_input else self.owners.get(key) or taken.get(key):
                raise ConfigError(f"{spec.where('output')}: {path} is {owner}. Give the output another name.")
            taken[key] = f"already an output of {_name(spec)}"
        self.owners |= taken


def _key(path: Path) -> str:
    return _folded(str(path.resolve()))


def _name(spec: Spec) -> str:
    return str(spec.file or "this report")
