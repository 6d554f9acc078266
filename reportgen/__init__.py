"""One YAML file in, a finished regression report out."""

from typing import TYPE_CHECKING, Any

from reportgen.errors import ReportError

if TYPE_CHECKING:
    from reportgen.pipeline.build import build

__version__ = "0.2.0"
__all__ = ["ReportError", "__version__", "build"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `reportgen --version` imports nothing else.
    if name == "build":
        from reportgen.pipeline.build import build

        return build
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
