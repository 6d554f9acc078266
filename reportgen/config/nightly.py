"""The keys of a report that runs unattended."""

from dataclasses import dataclass
from typing import Annotated, Literal

from reportgen.config.keys import Between, Count, Share, key


@dataclass(frozen=True)
class Fresh:
    column: str = key("A column of dates.")
    days: Count = key("How many days its newest date may lie before the run's date.")


@dataclass(frozen=True)
class Require:
    min_rows: Count | None = key("The fewest rows that a model may rest on.", None)
    max_dropped: Share | None = key("The largest share of rows that a model may drop.", None)
    fresh: Fresh | None = key("How recent the data must be.", None)


@dataclass(frozen=True)
class History:
    keep: Annotated[int, Between(1)] = key("How many dates to keep.", 30, shorthand=True)
    threshold: Annotated[float, Between(0)] = key("An estimate has moved past this many standard errors.", 1.0)


@dataclass(frozen=True)
class Email:
    to: tuple[str, ...] = key("The recipients.")
    sender: str = key("The sender's address.", name="from")
    server: str = key("An SMTP URL. ${NAME} reads the environment.", secret=True)
    when: Literal["always", "change", "failure"] = key("When to send.", "always")
