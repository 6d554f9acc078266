"""The settings that define a model. They are found from the spec's dataclasses, so a new key needs no edit here."""

import dataclasses
import re
from pathlib import Path
from typing import Any

from reportgen.config.spec import Spec
from reportgen.expressions.syntax import fold

Definition = dict[str, str | None]
"""A model's settings as text, by key. None stands for one that format 1 of the history did not record."""
_NOT_DEFINING = {
    *("hypotheses", "predict", "effects", "select", "estimates", "scenarios", "row_label"),
    *("path", "values", "reference"),
}
"""Keys that only ask for more results, or locate the data. The reference levels are taken from the results."""


def model_settings(spec: Spec, name: str) -> dict[str, str]:
    """The settings that give a model's estimates their meaning, as text by key. One at its default is left out."""
    model, data = spec.models[name], dataclasses.replace(spec.data, derive={})
    settings = _non_default(model) | {f"data.{key}": text for key, text in _non_default(data).items()}
    settings |= {"sample": spec.sample, "by": spec.by or ""}
    # A derived column counts only where the model may rest on it, directly or through a later one.
    for column, expression in reversed(spec.data.derive.items()):
        is_used = re.search(rf"(?<!\w){re.escape(fold(column))}(?!\w)", fold(" ".join(settings.values())))
        if is_used or model.formula.has_dot or spec.sample == "common":
            settings[f"data.derive.{column}"] = _text(expression)
    return settings


def changed_settings(before: Definition, after: Definition) -> list[tuple[str, str, str]]:
    """(key, old, new) for each setting that differs in more than spacing and letter case, which names ignore."""
    changes = []
    for key in after | before:
        was, now = before.get(key, ""), after.get(key, "")
        if was is not None and now is not None and was.replace(" ", "").casefold() != now.replace(" ", "").casefold():
            changes.append((key, was, now))
    return changes


def _keys(section: Any) -> list[dataclasses.Field[Any]]:
    """The config keys of a value. A parsed formula, like a number, has none."""
    if not dataclasses.is_dataclass(section):
        return []
    return [field for field in dataclasses.fields(section) if "about" in field.metadata]


def _non_default(section: Any, skipped: set[str] = _NOT_DEFINING) -> dict[str, str]:
    """The keys that are not at their default, with their values as text."""
    settings = {}
    for key in _keys(section):
        default = key.default if key.default_factory is dataclasses.MISSING else key.default_factory()
        value = getattr(section, key.name)
        if key.repr and key.name not in skipped and value != default:
            settings[key.metadata["name"] or key.name] = _text(value)
    return settings


def _text(value: Any) -> str:
    if _keys(value):
        value = _non_default(value, {"values"})
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_text(item)}" for name, item in value.items())
    if isinstance(value, tuple):
        return ", ".join(map(_text, value))
    if isinstance(value, Path):
        # The rest of a path depends on the working folder.
        return value.name
    text = str(getattr(value, "text", value))
    return " ".join(text.split()) or repr(text)
