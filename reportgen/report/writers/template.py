"""Sandboxed Jinja templates, which get plain values only. No statistics load here, so any process can fill one."""

import functools
import traceback
from dataclasses import dataclass
from typing import Any

from reportgen.errors import ConfigError
from reportgen.report.assets import read_asset, template_names
from reportgen.report.theme import Theme

_PARTS_OF_A_REPORT = ("report", "blocks", "evidence", "facts", "figure", "table")


@dataclass(frozen=True)
class Page:
    """A template with its values."""

    template: str
    theme: Theme
    values: dict[str, Any]

    def html(self) -> str:
        try:
            return _environment(self.theme.templates).get_template(self.template).render(self.values)
        except Exception as error:
            if self.theme.entry is None:
                raise
            raise _located(error, self.theme) from None


def compile_templates() -> None:
    """Compile a report's templates before they are needed."""
    for part in _PARTS_OF_A_REPORT:
        _environment(()).get_template(f"{part}.html.j2")


@functools.lru_cache(maxsize=8)
def _environment(templates: tuple[tuple[str, str], ...]) -> Any:
    from jinja2 import FunctionLoader, StrictUndefined
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    sources = {name: read_asset(name) for name in template_names()} | dict(templates)

    def load(name: str) -> tuple[str, str, None] | None:
        """With the name as the file's, for `_located` to find in a traceback."""
        return (sources[name], name, None) if name in sources else None

    return ImmutableSandboxedEnvironment(
        loader=FunctionLoader(load),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def _located(error: Exception, theme: Theme) -> ConfigError:
    from jinja2 import TemplateNotFound

    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in dict(theme.templates)]
    where = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else str(theme.entry)
    if isinstance(error, TemplateNotFound):
        problem = f'there is no template "{error.name}" in its folder. The built-in one is "report.html.j2".'
    else:
        problem = f"the template failed: {error}. docs/templates.md lists the values that it gets."
    return ConfigError(f"{where.removeprefix('./')}: {problem}")
