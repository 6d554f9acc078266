"""`reportgen.build`: a run from Python."""

import datetime
import os
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.config.load import load_spec, read_outputs
from reportgen.config.spec import Spec
from reportgen.data.read import read_table
from reportgen.data.table import Table
from reportgen.errors import BugError, DataError
from reportgen.pipeline.execution.dispatch import Dispatcher
from reportgen.pipeline.groups import split
from reportgen.pipeline.jobs import Addition, Job
from reportgen.pipeline.observations import observations
from reportgen.pipeline.outputs import Claims, plan_outputs
from reportgen.pipeline.run import Run
from reportgen.report.writers.exports import datasets
from reportgen.report.writers.notebook import models_as_html, models_as_text
from reportgen.results import Results
from reportgen.stats.results import unpublished

if TYPE_CHECKING:
    import pandas as pd

OutputLike = str | os.PathLike[str] | Mapping[str, Any]


@dataclass(frozen=True, repr=False, kw_only=True, eq=False)
class Report(Results):
    """Results that show their table of models, and give three DataFrames under the names of R's broom."""

    spec: Spec = unpublished()
    date: datetime.date = unpublished()
    frame: Any = unpublished()
    """The caller's own DataFrame, where that was the data."""

    def __repr__(self) -> str:
        return models_as_text(self.spec, self)

    def _repr_html_(self) -> str:
        return models_as_html(self.spec, self)

    def tidy(self) -> "pd.DataFrame":
        """The coefficients: a row for each term of each model."""
        return datasets.as_frame(datasets.coefficients(self))

    def glance(self) -> "pd.DataFrame":
        """The fits: a row for each model."""
        return datasets.as_frame(datasets.fits(self))

    def augment(self) -> "pd.DataFrame":
        """The rows of each model, as a .csv output has them. Each call reads the data and fits the models again."""
        return datasets.as_frame(datasets.rows(observations(*self._read_again(), list(self.models))))

    def _read_again(self) -> tuple[Spec, Table]:
        """The data of these results, and a spec that reads no file of rows to predict."""
        models = {name: replace(model, predict=()) for name, model in self.spec.models.items()}
        spec = replace(self.spec, models=models)
        table = read_table(spec, self.frame, self.date)
        origins_now = [table.origin, *(join.origin for join in table.preparation.joins)]
        origins_then = [self.data.origin, *(join.origin for join in self.data.preparation.joins)]
        for now, then in zip(origins_now, origins_then, strict=True):
            if now.sha256 != then.sha256:
                raise DataError(
                    f"{now.name} has changed since these models were fitted. Call build again; or, for data that "
                    'keep changing, have it write the rows at once, with output="rows.parquet".'
                )
        groups, _ = split(spec, table)
        return spec, table.group(groups[self.data.group])


def build(
    config: str | os.PathLike[str] | Mapping[str, Any],
    data: Any = None,
    output: OutputLike | Iterable[OutputLike] | None = None,
    as_of: datetime.date | None = None,
) -> Report | dict[str, Report]:
    """Run a config, given as a path or a dict, and return its results; with `by`, a dict of them by group.

    `data`, a DataFrame or a path, replaces the config's data, and `output` its outputs. With no output in either,
    nothing is written. No process is started, and no global state changes. History, mail, the lock and the groups'
    index belong to the command line. One group's failure does not stop the rest, and is raised at the end.
    """
    file = Path(data) if isinstance(data, str | os.PathLike) else None
    frame = None if file else data
    spec = load_spec(config, data=file, output=read_outputs(output or ()), needs_data=frame is None)
    if spec.output:
        has_source = spec.file and (spec.data.path or spec.data.url or spec.data.values)
        spec = plan_outputs(spec, other_data=bool(has_source and data is not None and not output))
    date = as_of.date() if isinstance(as_of, datetime.datetime) else as_of or datetime.date.today()
    run = Run(spec, date, Claims([spec]), hook_for=lambda group: _return_results, frame=frame, has_index=False)
    Dispatcher().run([run.calls()])
    if run.errors:
        gravest = min(run.errors, key=lambda error: error.exit_code)
        if isinstance(gravest, BugError) and gravest.__cause__:
            # In Python, the exception itself is of more use than its text.
            raise gravest.__cause__
        raise gravest.reworded("\n".join(map(str, run.errors)))
    for note in run.warnings:
        warnings.warn(note, stacklevel=2)
    # The working folder may be another by the time that `augment` reads the data again.
    main, *joins = (replace(source, path=source.path and source.path.absolute()) for source in spec.data.sources)
    spec = replace(spec, data=replace(main, join=tuple(joins)), email=None)  # type: ignore[call-arg,arg-type]
    results = {group: product.for_caller for group, product in run.made.items()}
    reports = {group: Report(**vars(results[group]), spec=spec, date=date, frame=frame) for group in results}
    return {str(group): report for group, report in reports.items()} if spec.by else reports[None]


def _return_results(job: Job, results: Results) -> Addition:
    return Addition(results, for_caller=results)
