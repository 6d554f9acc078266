"""A config file or dict to a Spec, or to one error that lists every fault."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from reportgen.catalog import ESTIMATORS
from reportgen.config.keys import Conflicts, Keys
from reportgen.config.model import Defaults, GroupedErrors
from reportgen.config.output import Output
from reportgen.config.reading import tree
from reportgen.config.reading.reader import Fault, Reader, keys_of
from reportgen.config.spec import Spec
from reportgen.errors import ConfigError, suggest
from reportgen.expressions.expression import has_shift
from reportgen.expressions.syntax import fold, show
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
    """The validated config. `data` and `output` replace its own; `needs_data` is false where a DataFrame is given."""
    file = None if isinstance(config, Mapping) else Path(config)
    root = tree.from_python(config) if file is None else tree.from_yaml(_read(file), str(file))
    reader = Reader(file.parent if file else Path())
    if (spec := reader.read(Spec, root, ())) is None:
        raise _error(file, reader.faults)
    unread, blank = reader.unread, Spec(models={})
    if spec.models is None or "defaults" in unread:
        unread.add("models")
    # What could not be read stands at its default, so that conflicts among the other keys are still reported.
    spec = replace(spec, **{name: getattr(blank, name) for name in unread}, file=file, lines=reader.lines)
    if data is not None:
        spec = replace(spec, data=replace(spec.data, path=data, values=None, url=None, query=None))
    spec = _with_defaults(replace(spec, output=tuple(output) or spec.output))
    faults = reader.faults
    for keys, message in _conflicts(spec, needs_data, unread):
        if keys[0] not in unread:
            faults.append((spec.lines.get(keys) or spec.lines.get(keys[:-1], 0), keys, message))
    for number, target in enumerate(spec.output, 1):
        if problem := target.problem(spec.models):
            line = 0 if output else spec.lines.get(("output", str(number)), 0)
            faults.append((line, ("output",), f'"{target.path.name}": {problem}'))
    if faults:
        raise _error(file, faults)
    return spec


def read_outputs(given: object) -> tuple[Output, ...]:
    """A Python caller's outputs, written as a config's are. Paths are relative to the working folder."""
    reader = Reader(Path())
    outputs: tuple[Output, ...] = reader.read(tuple[Output, ...], tree.from_python(given), ("output",))
    if reader.faults:
        raise _error(None, reader.faults)
    return outputs


def variables_in(text: str) -> list[str]:
    """The environment variables that a setting reads."""
    return _VARIABLE.findall(text)


def from_environment(text: str, where: str) -> str:
    """The text with each ${NAME} filled in. Call it only at the moment of use, so that no spec holds a secret."""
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


def _error(file: Path | None, faults: list[Fault]) -> ConfigError:
    lines = []
    for line, keys, message in sorted(dict.fromkeys(faults), key=lambda fault: fault[0]):
        place = f"{file}:{line}" if file and line else str(file or "config")
        lines.append(f"{place}: {'.'.join(keys)}: {message}" if keys else f"{place}: {message}")
    if len(lines) > MAX_FAULTS:
        lines[MAX_FAULTS:] = [f"… and {len(lines) - MAX_FAULTS:,} more."]
    # A fault may quote a URL that was put in the wrong place.
    return ConfigError(_PASSWORD.sub(r"\1***@", "\n".join(lines)))


def _with_defaults(spec: Spec) -> Spec:
    """Give each model the defaults for the keys that it lacks, with their lines. A model's `null` clears one."""
    models, lines, panel = {}, dict(spec.lines), spec.data.panel
    inherited = {keys[1:]: line for keys, line in spec.lines.items() if keys[0] == "defaults"}
    for name, model in spec.models.items():
        lacking = [key for key in keys_of(Defaults) if (key,) in inherited and ("models", name, key) not in spec.lines]
        model = replace(model, **{key: getattr(spec.defaults, key) for key in lacking})
        lines |= {("models", name, *keys): line for keys, line in inherited.items() if keys and keys[0] in lacking}
        # A panel is clustered by unit, unless each report holds one unit, which is one series.
        if model.se is None and panel and fold(panel) != fold(spec.by or ""):
            model = replace(model, se=GroupedErrors(cluster=(panel,)))
            lines["models", name, "se"] = lines["data", "panel"]
        models[name] = model
    return replace(spec, models=models, lines=lines)


def _conflicts(spec: Spec, needs_data: bool, unread: set[str]) -> Conflicts:
    """The faults that lie between keys. `unread` names the top-level keys that could not be read."""
    yield from ((("data", *keys), problem) for keys, problem in spec.data.conflicts(needs_data))
    lacks_time = not spec.data.time and "data" not in unread
    lacks_panel = not spec.data.panel and "data" not in unread
    for node, keys in spec.definitions.values():
        if has_shift(node) and lacks_time:
            yield keys, f"{show(node)} follows the calendar. Name the column of years or dates in data.time."
    if not spec.models:
        yield ("models",), "name at least one model, as in Base: y ~ x."
    for name, model in spec.models.items():
        yield from ((("models", name, setting), problem) for setting, problem in model.conflicts())
        if model.formula.has_event and (lacks_panel or lacks_time):
            yield ("models", name), "event() follows units over time. Name their columns in data.panel and data.time."
        if model.errors.lags is not None and model.errors.entry.pairs == "times" and lacks_time:
            yield ("models", name, "se"), "driscoll_kraay sums the scores by time. Name that column in data.time."
    named: list[tuple[Keys, str]] = [(("diagnostics", "models"), name) for name in spec.diagnosed]
    if spec.assignment and spec.assignment.model:
        named.append((("assignment", "model"), spec.assignment.model))
    for keys, name in named:
        if spec.models and name not in spec.models:
            yield keys, f'there is no model "{name}".{suggest(name, spec.models)}'
    if spec.models:
        yield from ((("table", *keys), problem) for keys, problem in spec.table.conflicts(spec.models))
    yield from _inapplicable_diagnostics(spec)
    if spec.email and spec.email.when == "change" and not spec.history and "history" not in unread:
        yield ("email", "when"), "a change can only be told from earlier runs. Add history: {keep: 30}."
    if not spec.sections:
        yield ("sections",), "name at least one section."
    for setting, path in (("template", spec.template), ("style", spec.style)):
        if path and not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            yield (setting,), f"there is no file {path}. Paths are relative to the config."


def _inapplicable_diagnostics(spec: Spec) -> Conflicts:
    """A test or figure that is asked for by name must apply to some diagnosed model."""
    entries = [ESTIMATORS[model.estimator] for name, model in spec.models.items() if name in spec.diagnosed]
    for setting in ("tests", "figures"):
        chosen = getattr(spec.diagnostics, setting)
        possible = dict.fromkeys(name for entry in entries for name in getattr(entry, setting))
        if not entries or not isinstance(chosen, tuple):
            continue
        for name in chosen:
            if name not in possible and name != "coefficients":
                titles = " or ".join(dict.fromkeys(entry.title for entry in entries))
                advice = f"Use one of: {', '.join(possible)}" if possible else "Remove it"
                yield ("diagnostics", setting), f"{name} does not apply to {titles}. {advice}."
