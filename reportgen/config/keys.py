"""How a config key is declared: its meaning, its default, its bounds and its parser.

Reading a config and writing its JSON Schema both follow these declarations.
"""

from collections.abc import Callable, Iterator
from dataclasses import MISSING, dataclass, field
from typing import Annotated, Any


@dataclass(frozen=True)
class Between:
    """Bounds on a number; `exclusive` leaves out both ends."""

    low: float
    high: float | None = None
    exclusive: bool = False


@dataclass(frozen=True)
class Parsed:
    """Text that `parse` turns into the value, raising ValueError with the reason where it cannot."""

    parse: Callable[[str], Any]


Count = Annotated[int, Between(0)]
Share = Annotated[float, Between(0, 1)]
Probability = Annotated[float, Between(0, 1, exclusive=True)]
Keys = tuple[str, ...]
"""The path to a value in the config, as in ("data", "filter")."""
Conflicts = Iterator[tuple[Keys, str]]
"""The path of each key whose value is at odds with other keys, and the reason."""


def key(
    about: str, default: Any = MISSING, *, name: str | None = None, shorthand: bool = False, secret: bool = False
) -> Any:
    """A key of the config. With `shorthand`, a lone value in place of the whole mapping sets this key.

    A `secret` value, which may hold a password, is left out of the spec's repr.
    """
    metadata = {"about": about, "name": name, "shorthand": shorthand}
    if isinstance(default, dict):
        return field(default_factory=default.copy, metadata=metadata)
    return field(default=default, repr=not secret, metadata=metadata)
