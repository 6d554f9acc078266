"""An output, the formats, and the tables and figures that `only` can name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from reportgen.catalog import ESTIMATORS, FIGURES
from reportgen.config.keys import key
from reportgen.config.model import Model
from reportgen.errors import suggest

PAGES = (".pdf", ".html")
TABLE_FORMATS = (*PAGES, ".tex", ".md", ".txt", ".docx", ".xlsx")
PICTURES = (".pdf", ".svg", ".png")
DATASETS = (".csv", ".parquet")
FORMATS = (*TABLE_FORMATS, ".json", *DATASETS)
"""The formats that can be written without `only`."""


@dataclass(frozen=True)
class Item:
    """A table or a figure of the report."""

    section: str
    applies: Callable[[Model], object] | None = None
    """Whether a given model has this item. None for an item that is not about a single model."""
    needs: str = ""
    """What it cannot be made without, as the end of a sentence."""

    @property
    def describes_data(self) -> bool:
        """Whether it is made without fitting a model."""
        return self.section in ("descriptives", "correlation")


def _always(model: Model) -> bool:
    return True


def _diagnostic(name: str, field: str, needs: str = "rows that the model does not fit exactly") -> Item:
    """An item for the estimators whose entry in the catalog lists `name` under `field`."""
    titles = dict.fromkeys(entry.title for entry in ESTIMATORS.values() if name in getattr(entry, field))
    needs = f"{' or '.join(titles)}, with {needs}"
    return Item("diagnostics", lambda model: name in getattr(ESTIMATORS[model.estimator], field), needs)


_CORRELATION = Item("correlation", needs="two numeric columns in `variables`")
_EFFECTS = Item("predictions", lambda model: model.effects, "a model with `effects: true`")
_INSTRUMENTS = Item("diagnostics", lambda model: model.formula.instruments, "a model with instruments")
TABLE_ITEMS = {
    "models": Item("models"),
    "coefficients": Item("models", _always),
    "comparisons": Item("models", needs="a model that nests the one before it, on the same rows"),
    "anova": Item("models", _always, "a term of several columns, or an interaction"),
    "hypotheses": Item("models", lambda model: model.hypotheses, "a model with `hypotheses`"),
    "descriptives": Item("descriptives", needs="a numeric column in `variables`"),
    "precision": Item("descriptives", needs="a numeric column in `variables`"),
    "categories": Item("descriptives", needs="a categorical column in `variables`"),
    "variation": Item("descriptives", needs="`data.panel` and `data.time`"),
    "correlation": _CORRELATION,
    "tests": Item(
        "diagnostics", lambda model: ESTIMATORS[model.estimator].tests, "an inexact fit that a test applies to"
    ),
    "within": Item("diagnostics", lambda model: model.formula.absorbed, "a model with absorbed effects"),
    "first_stages": _INSTRUMENTS,
    "instruments": _INSTRUMENTS,
    "least_squares": _INSTRUMENTS,
    "event_tests": Item("diagnostics", lambda model: model.formula.has_event, "a model with event() in its formula"),
    "vif": _diagnostic("collinearity", "parts", "two predictors"),
    "collinearity": _diagnostic("collinearity", "parts", "two coefficients"),
    "influence": _diagnostic("influence", "parts", "a row that passes a threshold of influence"),
    "selection": Item("selection", lambda model: model.select, "a model with `select`"),
    "estimates": Item("predictions", lambda model: model.estimates, "a model with `estimates`"),
    "scenarios": Item("predictions", lambda model: model.scenarios, "a model with `scenarios`"),
    "predictions": Item("predictions", lambda model: model.predict, "a model with `predict`"),
    "effects": _EFFECTS,
    "rows": Item("provenance", needs="rows that were left out"),
}
FIGURE_ITEMS = {
    **{name: _diagnostic(name, "figures") for name in FIGURES},
    "coefficients": Item("models", _always, "a term besides the intercept that `table.hide` does not hide"),
    "drivers": Item("summary", _always, "a predictor whose effect the model identifies"),
    "event": Item("summary", lambda model: model.formula.has_event, "a model with event() in its formula"),
    "correlation": _CORRELATION,
    "scatter": Item("scatter", _always, "a predictor"),
    "over_time": Item("descriptives", needs="`data.time`"),
    "effects": _EFFECTS,
}
_DATASET_ITEMS = {
    "rows": Item("", _always),
    "coefficients": TABLE_ITEMS["coefficients"],
    "predictions": TABLE_ITEMS["predictions"],
}
NAMES = tuple(dict.fromkeys(["models", "drivers", "event", *TABLE_ITEMS, *FIGURE_ITEMS]))


class Content(NamedTuple):
    """What an output holds, wherever it goes."""

    suffix: str
    only: str | None = None
    model: str | None = None

    @property
    def is_whole(self) -> bool:
        """Whether it is the report, all its tables or all its numbers."""
        return self.only is None and self.suffix not in DATASETS

    @property
    def is_figure(self) -> bool:
        """Whether it is one figure. Where a table has the same name, .pdf takes the figure and .html the table."""
        drawable = self.suffix in PICTURES or (self.suffix == ".html" and self.only not in TABLE_ITEMS)
        return drawable and self.only in FIGURE_ITEMS

    @property
    def is_page(self) -> bool:
        """Whether it is laid out from HTML."""
        return self.suffix == ".html" or (self.suffix == ".pdf" and not self.is_figure)

    @property
    def item(self) -> Item:
        if self.suffix in DATASETS:
            return _DATASET_ITEMS[self.only or "rows"]
        return (FIGURE_ITEMS if self.is_figure else TABLE_ITEMS)[self.only or ""]

    def owners(self, models: Mapping[str, Model]) -> list[str]:
        """The models that have this item. Where the output names a model, only that one counts."""
        applies = self.item.applies
        return [name for name, model in models.items() if applies and applies(model) and self.model in (None, name)]

    def problem(self, models: Mapping[str, Model]) -> str | None:
        """Why it cannot be written, as far as the config tells."""
        name, suffixes = self.only, _formats_for(self.only)
        if name is not None and not suffixes:
            return f'no table or figure is named "{name}".{suggest(name, NAMES)} docs/outputs.md lists them all.'
        if name is None and self.suffix in PICTURES and self.suffix not in suffixes:
            return f"a {self.suffix} file holds one figure. Name it with `only` or --only, as in only: coefficients."
        if self.suffix not in suffixes:
            start = f'"{name}" cannot go in a file with this extension' if name else "it has no known extension"
            return f"{start}. End it with one of: {', '.join(suffixes)}."
        if models and self.model is not None and self.model not in models:
            return f'there is no model "{self.model}".{suggest(self.model, models)}'
        if self.is_whole or self.item.applies is None:
            return f"{name or 'the whole report'} belongs to no one model. Remove `model`." if self.model else None
        if models and not self.owners(models):
            absent = f'the model "{self.model}" has no' if self.model else "no model has"
            return f'{absent} "{name}", which needs {self.item.needs}.'
        return None


@dataclass(frozen=True)
class Output:
    path: Path = key("The file. Its extension picks the format.", shorthand=True)
    only: str | None = key(f"Write this table or figure alone: {', '.join(NAMES)}.", None)
    model: str | None = key("Whose table, figure or rows, where several models have them.", None)

    @property
    def content(self) -> Content:
        return Content(self.path.suffix.lower(), self.only and self.only.casefold(), self.model)

    def problem(self, models: Mapping[str, Model]) -> str | None:
        if any(f"{suffix}, " in str(self.path) for suffix in FORMATS):
            return "this reads as one file's name. Put several in brackets, as in [a.pdf, a.html]."
        return self.content.problem(models)


def _formats_for(name: str | None) -> tuple[str, ...]:
    if name is None:
        return FORMATS
    kinds = ((TABLE_ITEMS, TABLE_FORMATS), (FIGURE_ITEMS, (*PICTURES, ".html")), (_DATASET_ITEMS, DATASETS))
    return tuple(dict.fromkeys(suffix for names, suffixes in kinds if name in names for suffix in suffixes))
