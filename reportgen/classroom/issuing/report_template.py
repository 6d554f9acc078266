"""A config for one student to complete. It holds their data's settings and the questions, and no model or result."""

import dataclasses
import textwrap
from collections.abc import Iterator
from typing import Any

import yaml

from reportgen.classroom import pages
from reportgen.classroom.homework import Homework, Student
from reportgen.classroom.issuing.samples import Sample
from reportgen.classroom.issuing.study import DEFINING_KEYS
from reportgen.config.reading.reader import keys_of
from reportgen.data.table import Categories, Dates

GAP = "___"


def report_template(homework: Homework, student: Student, sample: Sample) -> bytes:
    words, spec = homework.words, sample.study.spec
    header: dict[str, Any] = {"title": homework.title, "author": student.caption, "language": homework.language}
    header |= {"confidence": spec.confidence, "sample": spec.sample, "data": _data(sample)}
    lines = [*_comment(words("template.instructions", gap=GAP, file=f"results-{student.stem}.json")), ""]
    lines += [*_yaml(header), "models:"]
    for name, model in spec.models.items():
        described = homework.models.get(name) or words("fitting.linear", formula=model.formula.text)
        settings = _settings(model)
        settings |= {key: GAP for key in DEFINING_KEYS if key in settings}
        lines += [f"  {line}" for line in (*_comment(described), *_yaml({name: settings}))]
    footer = {
        "variables": spec.variables or None,
        "diagnostics": _settings(spec.diagnostics) if spec.diagnostics.models else None,
        "sections": ["summary", "models", *spec.sections],
        "output": ["report.pdf", f"results-{student.stem}.json"],
    }
    lines += [*_yaml({key: _plain(value) for key, value in footer.items() if value}), ""]
    for number, question in enumerate(homework.questions, 1):
        lines += _comment(f"{pages.heading(number, question, words)}. {question.text}")
    return "\n".join([*lines, ""]).encode()


def _data(sample: Sample) -> dict[str, Any]:
    """The `data` key, with the types that a CSV cannot tell and each reference level, so the terms match the key's."""
    study = sample.study
    data, columns = _settings(study.spec.data), study.table.columns
    types = {name: "category" for name, column in columns.items() if isinstance(column, Categories)}
    types |= {name: "%Y-%m-%d" for name, column in columns.items() if isinstance(column, Dates) and _is_daily(column)}
    types.pop(study.spec.data.time or "", None)
    data["types"] = types | data.get("types", {})
    levels = {name: level for model in sample.results.models.values() for name, level in model.references.items()}
    data["reference"] = data.get("reference", {}) | {name: level for name, level in levels.items() if name in types}
    return {"path": "data.csv", "missing": [""]} | {key: value for key, value in data.items() if value}


def _is_daily(column: Dates) -> bool:
    return bool((column.values == column.values.astype("datetime64[D]"))[~column.missing].all())


def _settings(record: Any) -> dict[str, Any]:
    """The keys of a part of the config that are not at their defaults."""
    settings = {}
    for name, field in keys_of(type(record)).items():
        value = getattr(record, field.name)
        if value != field.default and value not in ({}, ()):
            settings[name] = _plain(value)
    return settings


def _plain(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    if dataclasses.is_dataclass(value):
        # A formula, a restriction or an expression keeps its text.
        return getattr(value, "text", None) or _settings(value)
    return value


def _yaml(values: dict[str, Any]) -> list[str]:
    return yaml.safe_dump(values, sort_keys=False, allow_unicode=True, width=10**6).split("\n")[:-1]


def _comment(text: str) -> Iterator[str]:
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return (f"# {line}" for line in textwrap.wrap(printable, 100))
