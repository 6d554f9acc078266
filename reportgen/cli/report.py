"""`reportgen CONFIG...`."""

import argparse

from reportgen.cli.terminal import Terminal
from reportgen.nightly.batch import run_configs
from reportgen.nightly.failure import exit_code
from reportgen.nightly.outcome import Outcome, Request


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    width = None if terminal.quiet else terminal.width
    request = Request(
        arguments.configs, arguments.as_of, arguments.data, arguments.output, arguments.jobs, arguments.cluster, width
    )
    outcomes: list[Outcome] = []

    def finished(outcome: Outcome) -> None:
        outcomes.append(outcome)
        for failure in outcome.failures:
            named = len(request.configs) == 1 or str(outcome.config) in failure.message
            terminal.error(failure.message if named else f"{outcome.config}: {failure.message}")

    run_configs(request, terminal.progress, finished)
    outcomes.sort(key=lambda outcome: arguments.configs.index(outcome.config))
    if len(outcomes) > 1 or set(outcomes[0].paths) - {None}:
        lines = [*map(_line, outcomes), *(note for outcome in outcomes for note in outcome.notes), _total(outcomes)]
        # A quiet run that failed still says how much of it did.
        (terminal.error if terminal.quiet and any(one.failures for one in outcomes) else terminal.say)("\n".join(lines))
    elif digest := outcomes[0].digests.get(None):
        written = (f"Wrote {path}" for path in outcomes[0].paths[None])
        terminal.say("\n".join([digest.table, "", *written, *outcomes[0].notes]))
    return exit_code(outcome.code for outcome in outcomes)


def _line(outcome: Outcome) -> str:
    if None in outcome.digests:
        written = f"wrote {', '.join(map(str, outcome.paths[None]))}"
    elif outcome.digests:
        written = f"wrote {len(outcome.digests):,} of {len(outcome.paths):,} reports"
        written += f", listed in {outcome.index}" if outcome.index else ""
    else:
        written = "wrote nothing"
    return f"{'FAILED' if outcome.failures else 'ok':<7}{outcome.config}: {written}" + (
        f" (exit {outcome.code})" if outcome.failures else ""
    )


def _total(outcomes: list[Outcome]) -> str:
    written = sum(len(outcome.digests) for outcome in outcomes)
    missing = sum(len(outcome.paths) or 1 for outcome in outcomes) - written
    return f"{written:,} report{'s' * (written != 1)} written" + (f", {missing:,} failed." if missing else ".")
