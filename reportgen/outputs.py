"""Where a config's outputs go."""

import datetime
from pathlib import Path

from reportgen.config.spec import Spec
from reportgen.errors import ConfigError
from reportgen.files import same_file


def output_paths(spec: Spec, date: datetime.date) -> list[Path]:
    """By default, a PDF beside the config. None may be one of the run's inputs."""
    patterns = spec.output or ((spec.file or Path("report")).with_suffix(".pdf"),)
    paths = [Path(str(pattern).replace("{date}", date.isoformat())) for pattern in patterns]
    for path in paths:
        if any(same_file(path, source) for source in spec.inputs):
            raise ConfigError(
                f"{spec.where('output')}: {path} is an input of this report. Give the output another name."
            )
    return list(dict.fromkeys(paths))
