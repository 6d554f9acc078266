"""The keys of a homework assignment."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, get_args

from reportgen.config.keys import Between, Probability, Share, key

Topic = Literal[
    "collinear", "xtx", "xty", "xtx_inverse", "coefficients", "fitted", "residuals", "rss", "sigma2", "covariance",
    "std_errors", "tss", "ess", "r_squared", "adj_r_squared", "t_statistics", "f_statistic", "confidence_interval",
    "prediction", "vif", "breusch_pagan", "interpretation", "choice",
]  # fmt: skip
TOPICS = get_args(Topic)
BY_HAND = tuple(topic for topic in TOPICS if topic not in ("interpretation", "choice"))
"""The topics whose answer is a calculation."""
SignificantFigures = Annotated[int, Between(2, 8)]
Points = Annotated[float, Between(0, 1000)]

_USUAL: tuple[Topic, ...] = ("xtx", "xty", "xtx_inverse", "coefficients", "sigma2", "std_errors", "r_squared")


@dataclass(frozen=True)
class Criterion:
    text: str = key("What a good answer does.", shorthand=True)
    points: Points = key("What it is worth.", 1.0)


@dataclass(frozen=True)
class Ask:
    ask: Topic | str = key("A topic, or the path of a number in the results JSON.", shorthand=True)
    points: Points | None = key("The whole question's points; by default one a number, or the rubric's sum.", None)
    text: str | None = key("Your own wording of the question.", None)
    precision: SignificantFigures | None = key("Significant figures, in place of the assignment's.", None)
    term: str | None = key("Ask about this coefficient alone.", None)
    rubric: tuple[Criterion, ...] = key("For an interpretation, what it is marked against.", ())
    show_rubric: bool = key("False keeps the rubric from the students.", True)
    decide: Probability | None = key("With the path of a test: ask whether it rejects at this level.", None)
    options: tuple[str, ...] = key("For a choice, what there is to choose from. Each student gets their own order.", ())
    answer: str | None = key("For a choice, the right option.", None)


@dataclass(frozen=True)
class Credit:
    follows: Share = key("The share of its points for an answer that follows from the student's earlier ones.", 1.0)
    mistake: Share = key("The share of its points for a named mistake.", 0.0)


@dataclass(frozen=True)
class Assignment:
    rows: Annotated[int, Between(2)] | None = key("The size of each student's own sample.", None)
    columns: Literal["used", "all"] = key("What data.csv holds. With all, students derive what is derived.", "used")
    model: str | None = key("The model of the matrix questions; by default the last.", None)
    questions: tuple[Ask, ...] | None = key("The questions, in order; by default from X'X to R².", None)
    precision: SignificantFigures = key("The significant figures that answers must have right.", 4)
    credit: Credit = key("What answers short of right earn.", Credit())
    instructions: str | None = key("Your own paragraph at the head of the worksheet.", None)
    template: Path | None = key("A Jinja template, which may extend worksheet.html.j2.", None)
    report_template: bool = key("Give each student a config with gaps to fill, and mark its results.", False)
    canvas_column: str | None = key("The assignment's name in a Canvas gradebook; by default the title.", None)

    @property
    def asked(self) -> tuple[Ask, ...]:
        return self.questions or tuple(map(Ask, _USUAL))
