"""Outputs that hold part of a report: one table, one figure, or a dataset. Each fits only the models that it needs."""

from dataclasses import replace
from typing import TYPE_CHECKING

from reportgen.analysis import analyse
from reportgen.config.output import DATASETS, Content
from reportgen.config.spec import Diagnostics, Spec
from reportgen.errors import ConfigError
from reportgen.results import Results
from reportgen.workers import one_blas_thread

if TYPE_CHECKING:
    import pyarrow as pa

    from reportgen.pipeline.jobs import Job
    from reportgen.report.blocks import Document


class Excerpts:
    """The tables, figures and datasets that one job writes to files of their own."""

    def __init__(self, job: "Job", whole: Results | None) -> None:
        """`whole` is the whole report's results, if it has them. Its tables of models need no second fit."""
        self.job, self.spec, self.table, self.whole = job, job.spec, job.table, whole
        self._analysed: dict[object, Results] = {}

    def write(self, content: Content) -> bytes:
        if content.suffix in DATASETS:
            from reportgen.report.writers.exports.datasets import export

            return export(self._dataset(content), content.suffix)
        from reportgen.report.writers.excerpt import render_excerpt

        assert self.job.theme
        return render_excerpt(self.document(content), self.job.theme, content.suffix)

    def document(self, content: Content) -> "Document":
        from reportgen.report.document import compose_excerpt

        spec, models = self._narrowed(content)
        if document := compose_excerpt(spec, self._results(content, spec, models), self.job.date, content):
            return document
        owner = f' for the model "{spec.diagnosed[0]}"' if content.item.applies else ""
        raise ConfigError(
            f'{spec.located("output")}: "{content.only}" has nothing to show{owner} in {self.table.origin.name}. '
            f"It needs {content.item.needs}. Change that, or remove this output."
        )

    def _dataset(self, content: Content) -> "pa.Table":
        from reportgen.report.writers.exports import datasets

        models = content.owners(self.spec.models)
        if content.only in (None, "rows"):
            from reportgen.pipeline.observations import observations

            return datasets.rows(observations(self.spec, self.table, models))
        results = self._results(content, self._narrowed(content)[0], models)
        return datasets.predictions(results) if content.only == "predictions" else datasets.coefficients(results)

    def _narrowed(self, content: Content) -> tuple[Spec, list[str]]:
        """The spec cut down to this table or figure, and the models that must be fitted for it."""
        spec, item, owners = self.spec, content.item, content.owners(self.spec.models)
        # Where several models have the item, take the one that the findings are about.
        diagnosed = [name for name in owners if name in spec.diagnosed]
        chosen = (diagnosed or owners)[-1:]
        diagnostics = Diagnostics(
            models=tuple(chosen) or spec.diagnostics.models,
            tests=spec.diagnostics.tests if content.only == "tests" else (),
            figures=(content.only,) if content.is_figure else (),
        )
        # The plot of coefficients compares all the models, unless one is named.
        compares = content.is_figure and content.only == "coefficients" and not content.model
        models = chosen if chosen and not compares else list(spec.models)
        if item.describes_data:
            models = []
        if content.only != "models":
            # Only the table of models has column headings, and they may name models that are not fitted here.
            spec = replace(spec, table=replace(spec.table, groups={}))
        return replace(spec, sections=(item.section,), diagnostics=diagnostics), models  # type: ignore[arg-type]

    def _results(self, content: Content, spec: Spec, models: list[str]) -> Results:
        if self.whole and content.item.section == "models":
            comparisons = tuple(test for test in self.whole.comparisons if {test.restricted, test.full} <= set(models))
            kept = {name: self.whole.models[name] for name in models}
            return replace(self.whole, models=kept, comparisons=comparisons)
        key = (spec.sections, spec.diagnostics, *models)
        if key not in self._analysed:
            with one_blas_thread():
                results = analyse(spec, self.table, figures=content.is_figure, group=self.job.group, fit=models)
            self._analysed[key] = results
        return self._analysed[key]
