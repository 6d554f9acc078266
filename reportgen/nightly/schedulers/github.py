"""A daily job as a GitHub Actions workflow."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from reportgen.errors import ConfigError
from reportgen.files import remove_files, write_files
from reportgen.nightly.schedulers.daily import DailyJob, marked_files
from reportgen.pipeline.outputs import fill_in, plan_outputs, shared_folder
from reportgen.pipeline.state import state_folder

_SOURCE = "REPORTGEN_SOURCE"
"""The name reportgen on PyPI is another project's, so the workflow must be told where to install from."""


class GitHub:
    def __init__(self, job: DailyJob) -> None:
        folders = (job.folder, *job.folder.parents)
        fallback = Path.cwd().resolve() if Path.cwd().resolve() in folders else job.folder
        self.root = next((folder for folder in folders if (folder / ".git").exists()), fallback)
        self.folder = self.root / ".github" / "workflows"

    def text(self, job: DailyJob) -> str:
        name = job.name(self.root)
        workflow = {
            "name": name,
            "on": {"schedule": [{"cron": f"{job.at.minute} {job.at.hour} * * *"}], "workflow_dispatch": {}},
            "permissions": {"contents": "read"},
            "concurrency": name,
            "jobs": {"report": {"runs-on": "ubuntu-latest", "timeout-minutes": 120, "steps": self._steps(job, name)}},
        }
        return f"{job.mark(self.root)}\n{yaml.dump(workflow, Dumper=_Dumper, sort_keys=False, width=120)}"

    def advice(self, variables: Sequence[str]) -> list[str]:
        secrets = ["Add each to the repository as an Actions secret."] if variables else []
        return [
            *secrets,
            f"Set the Actions variable {_SOURCE} to what pip should install, such as git+https://HOST/reportgen.git",
            "Commit the workflow to the default branch. Its time is in UTC, and GitHub may start it late.",
            "In a public repository, GitHub stops the schedule after 60 days without activity.",
        ]

    def installed(self) -> dict[Path, DailyJob]:
        return marked_files(self.folder.glob("reportgen-*.yml"), self.root)

    def exchange(self, old: Sequence[Path], new: Sequence[DailyJob]) -> str:
        written = {self.folder / f"{job.name(self.root)}.yml": self.text(job).encode() for job in new}
        write_files(written)
        remove_files(path for path in old if path not in written)
        return str(self.folder)

    def _steps(self, job: DailyJob, name: str) -> list[dict[str, Any]]:
        # A runner keeps no files, so history and waiting mail go from run to run in the cache.
        kept = "\n".join(self._from_root(state_folder(config)) for config in job.configs)
        cache = {"path": kept, "key": f"{name}-${{{{ github.run_id }}}}-${{{{ github.run_attempt }}}}"}
        reports = {"name": name, "path": self._output_globs(job)}
        secrets = {variable: f"${{{{ secrets.{variable} }}}}" for variable in job.variables}
        return [
            {"uses": "actions/checkout@v4"},
            {"uses": "actions/setup-python@v5", "with": {"python-version": "3.12"}},
            {"run": "sudo apt-get update && sudo apt-get install --yes libpangoft2-1.0-0 libharfbuzz-subset0"},
            {"run": _install_command(job), "env": {_SOURCE: f"${{{{ vars.{_SOURCE} }}}}"}},
            {"uses": "actions/cache/restore@v4", "with": cache | {"restore-keys": f"{name}-"}},
            {"run": shlex.join(["python", *job.arguments(self.root)]), **({"env": secrets} if secrets else {})},
            {"if": "always()", "uses": "actions/cache/save@v4", "with": cache},
            {"if": "always()", "uses": "actions/upload-artifact@v4", "with": reports},
        ]

    def _output_globs(self, job: DailyJob) -> str:
        globs = []
        for spec in map(plan_outputs, job.specs):
            patterns = [output.path for output in spec.output]
            if spec.by:
                patterns.append(shared_folder(spec) / "index*.html")
            globs += [self._from_root(fill_in(spec, pattern, "*", "*")) for pattern in patterns]
        return "\n".join(dict.fromkeys(globs))

    def _from_root(self, path: Path) -> str:
        if not path.resolve().is_relative_to(self.root):
            raise ConfigError(f"{path}: a workflow can only keep files inside {self.root}. Move the output there.")
        return path.resolve().relative_to(self.root).as_posix()


def _install_command(job: DailyJob) -> str:
    command = f'pip install "${{{_SOURCE}:?set this Actions variable to the address of reportgen}}"'
    urls = [source.url or "" for spec in job.specs for source in spec.data.sources]
    # A secret may stand for the whole URL, and so for any database.
    if any(url.lower().startswith(("postgres", "${")) for url in urls):
        # The driver is named, and not the extra, so that pip never looks for reportgen on PyPI.
        command += ' "psycopg[binary]>=3.2" # as reportgen[postgresql] does'
    return command


class _Dumper(yaml.SafeDumper):
    """Writes text of several lines as a `|` block, as in a workflow written by hand."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
