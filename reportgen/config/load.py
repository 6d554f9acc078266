"""A config file or dict to a Spec, or to one error that lists every fault."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from reportgen.catalog import ESTIMATORS
from reportgen.config.output import Output
from reportgen.config.reading import tree
from reportgen.config.reading.defaults import with_defaults, without_inherited
from reportgen.config.reading.reader import INVALID, Keys, Reader
from reportgen.config.spec import Spec
from reportgen.errors import ConfigError, suggest
from reportgen.expressions.expression import has_shift
from reportgen.expressions.syntax import show
from reportgen.files import decode

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_PASSWORD = re.compile(r"(://[^:/@\s]*:)\S*@")
MAX_FAULTS = 50


def load_spec(
    config: str | os.PathLike[str] | Mapping[str, Any],
    *,
    data: Path | None = None,
    output: Sequence[Output] = (),
    needs_data: bool = True,
) -> Spec:
    """`data` and `output` replace the config's own. A caller who brings a DataFrame does not need its `data`."""
    file = None if isinstance(config, Mapping) else Path(config)
    root = tree.from_python(config) if file is None else tree.from_yaml(_read(file), str(file))
    reader = Reader(file.parent if file else Path())
    values = reader.fields(Spec, with_defaults(root), ())
    faults = reader.faults
    if values is not INVALID:
        broken = {name for name, value in values.items() if value is INVALID}
        sound = {name: value for name, value in values.items() if value is not INVALID}
        sound.setdefault("models", {})
        spec = Spec(**sound, file=file, lines=reader.lines)
        if data is not None:
            spec = replace(spec, data=replace(spec.data, path=data, values=None, url=None, query=None))
        spec = replace(spec, output=tuple(output) or spec.output)
        for keys, message in _conflicts(spec, needs_data, broken):
            if keys[0] not in broken and not ("models" in broken and keys[-1] in ("models", "model")):
                faults.append((reader.lines.get(keys) or reader.lines.get(keys[:-1], 0), keys, message))
        for number, one in enumerate(spec.output, 1):
            if problem := one.problem(spec.models):
                line = 0 if output else reader.lines.get(("output", str(number)), 0)
                faults.append((line, ("output",), f'"{one.path.name}": {problem}'))
    if faults:
        ordered = sorted(dict.fromkeys(without_inherited(faults)), key=lambda fault: fault[0])
        more = [f"… and {len(ordered) - MAX_FAULTS:,} more."] if len(ordered) > MAX_FAULTS else []
        raise ConfigError("\n".join([*(_located(file, *fault) for fault in ordered[:MAX_FAULTS]), *more]))
    return spec


def read_outputs(given: object) -> tuple[Output, ...]:
    """A Python caller's outputs, written as a config's are. Paths are relative to the working folder."""
    reader = Reader(Path())
    outputs: tuple[Output, ...] = reader.read(tuple[Output, ...], tree.from_python(given), ("output",))
    if reader.faults:
        raise ConfigError("\n".join(f"{'.'.join(keys)}: {message}" for _, keys, message in reader.faults))
    return outputs


def variables_in(text: str) -> list[str]:
    """The environment variables that a setting reads."""
    return _VARIABLE.findall(text)


def from_environment(text: str, where: str) -> str:
    """Fill in each ${NAME}. Done only at the moment of use, so that no spec ever holds a secret from there."""
    if unset := [name for name in variables_in(text) if name not in os.environ]:
        raise ConfigError(f"{where}: the environment variable {unset[0]} is not set. Set it, and run again.")
    return _VARIABLE.sub(lambda match: os.environ[match[1]], text)


def _read(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            content = stream.read(tree.MAX_BYTES + 1)
    except OSError as error:
        raise ConfigError(f"{file}: cannot read this config: {error.strerror}. Check the path.") from None
    if file.suffix.lower() in (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".parquet", ".feather", ".dta", ".sav"):
        raise ConfigError(f"{file}: this is data, not a config. To write a config for it, run: reportgen init {file}")
    if len(content) > tree.MAX_BYTES:
        raise ConfigError(f"{file}: a config may hold {tree.MAX_BYTES // 10**6} MB at most. Move its data into a file.")
    if (decoded := decode(content)) is None:
        raise ConfigError(f"{file}: this is not a text file. Save the config as UTF-8.")
    return decoded[0]


def _located(file: Path | None, line: int, keys: Keys, message: str) -> str:
    place = "config" if file is None else f"{file}:{line}" if line else str(file)
    # A fault may quote a URL that was put in the wrong place.
    return _PASSWORD.sub(r"\1***@", f"{place}: {'.'.join(keys)}: {message}" if keys else f"{place}: {message}")


def _conflicts(spec: Spec, needs_data: bool, broken: set[str]) -> Iterator[tuple[Keys, str]]:
    """The faults that no key shows alone."""
    yield from ((("data", *keys), problem) for keys, problem in spec.data.conflicts(needs_data))
    for node, keys in spec.definitions.values():
        if has_shift(node) and not spec.data.time and "data" not in broken:
            yield keys, f"{show(node)} follows the calendar. Name the column of years or dates in data.time."
    if not spec.models:
        yield ("models",), "name at least one model, as in Base: y ~ x."
    for name, model in spec.models.items():
        yield from ((("models", name, setting), problem) for setting, problem in model.conflicts())
        if model.formula.has_event and not (spec.data.panel and spec.data.time) and "data" not in broken:
            yield ("models", name), "event() follows units over time. Name their columns in data.panel and data.time."
        needs_time = model.errors.lags is not None and model.errors.entry.pairs == "times"
        if needs_time and not spec.data.time and "data" not in broken:
            yield ("models", name, "se"), "driscoll_kraay sums the scores by time. Name that column in data.time."
    named: list[tuple[Keys, str]] = [(("diagnostics", "models"), name) for name in spec.diagnosed]
    if spec.assignment and spec.assignment.model:
        named.append((("assignment", "model"), spec.assignment.model))
    for keys, name in named:
        if name not in spec.models:
            yield keys, f'there is no model "{name}".{suggest(name, spec.models)}'
    if spec.models:
        yield from ((("table", *keys), problem) for keys, problem in spec.table.conflicts(spec.models))
    yield from _inapplicable_diagnostics(spec)
    if spec.email and spec.email.when == "change" and not spec.history and "history" not in broken:
        yield ("email", "when"), "a change can only be told from earlier runs. Add history: {keep: 30}."
    if not spec.sections:
        yield ("sections",), "name at least one section."
    for setting, path in (("template", spec.template), ("style", spec.style)):
        if path and not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            yield (setting,), f"there is no file {path}. Paths are relative to the config."


def _inapplicable_diagnostics(spec: Spec) -> Iterator[tuple[Keys, str]]:
    """A test or figure that is asked for by name must apply to some diagnosed model."""
    entries = [ESTIMATORS[model.estimator] for name, model in spec.models.items() if name in spec.diagnosed]
    for setting in ("tests", "figures"):
        chosen = getattr(spec.diagnostics, setting)
        possible = dict.fromkeys(name for entry in entries for name in getattr(entry, setting))
        for name in chosen if entries and isinstance(chosen, tuple) else ():
            if name not in possible and name != "coefficients":
                titles = " or ".join(dict.fromkeys(entry.title for entry in entries))
                advice = f"Use one of: {', '.join(possible)}" if possible else "Remove it"
                yield ("diagnostics", setting), f"{name} does not apply to {titles}. {advice}."
