"""The keys of a homework assignment."""

from dataclasses import dataclass
from typing import Annotated

from reportgen.config.kinds import Between, key


@dataclass(frozen=True)
class Assignment:
    rows: Annotated[int, Between(2)] | None = key("The size of each student's own sample.", None)
    model: str | None = key("The model to work on; by default the last.", None)
    questions: tuple[str, ...] = key("The questions, in order.", ())
