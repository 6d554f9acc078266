"""`reportgen CONFIG`."""

import argparse

from reportgen.cli.terminal import Terminal
from reportgen.config.load import load_spec
from reportgen.files import write_files
from reportgen.outputs import output_paths
from reportgen.report import page
from reportgen.workers import cores, pool

_MOST_HELPERS = 3
"""More would spend longer importing matplotlib than they save in drawing."""


def run(arguments: argparse.Namespace, terminal: Terminal) -> None:
    for config in arguments.configs:
        spec = load_spec(config, data=arguments.data, output=arguments.output)
        paths = output_paths(spec, arguments.as_of)
        formats = tuple(dict.fromkeys(path.suffix.lower() for path in paths))
        with pool(min((arguments.jobs or cores()) - 1, _MOST_HELPERS) if ".pdf" in formats else 0) as workers:
            if workers.count:
                # Before the heavy imports below, so that the PDF engine loads in another process meanwhile.
                workers.executor.submit(page.prepare)
            from reportgen.data.read import read_table
            from reportgen.pipeline import Job, outputs_of, results_of
            from reportgen.report.notebook import models_as_text
            from reportgen.report.theme import load_theme

            terminal.progress("Reading the data")
            theme = load_theme(spec, spec.template)
            job = Job(spec, read_table(spec, as_of=arguments.as_of), arguments.as_of, formats, theme)
            terminal.progress("Fitting the models")
            results = results_of(job)
            terminal.progress("Writing the report")
            made = outputs_of(job, results, workers)
        write_files({path: made[path.suffix.lower()] for path in paths})
        terminal.say(models_as_text(spec, results, terminal.width))
        terminal.say("\n" + "\n".join(f"Wrote {path}" for path in paths))
