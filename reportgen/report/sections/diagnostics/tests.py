"""The table of the tests of a model's assumptions."""

from collections.abc import Iterator

from reportgen.report.blocks import Cell, Line, Table, verdict
from reportgen.report.context import Context
from reportgen.report.findings.verdicts import is_allowed_for, is_saturated, tone, why_skipped
from reportgen.results import ModelResults
from reportgen.stats.diagnostics.results import TEST_LEVEL, Skipped, Test
from reportgen.stats.results import FTest


def tests_table(context: Context, name: str, model: ModelResults, tests: dict[str, Test | Skipped]) -> Table:
    words, lines = context.words, []
    for key, test in tests.items():
        cells = [Cell(words(f"tests.{key}.name")), Cell(words(f"tests.{key}.null"))]
        if isinstance(test, Skipped):
            lines.append(Line([*cells, Cell(words("tests.skipped", reason=why_skipped(words, test)))]))
            continue
        said = tone(key, test, model.fit.n)
        outcome = Cell(words("tests.no_verdict")) if said == "none" else verdict(said, words(f"verdict.{said}"))
        if said == "bad" and is_allowed_for(context, model, key):
            outcome = verdict("minor", words("tests.allowed"))
        if test.by_cluster:
            lines.append(Line([*cells, *result_cells(context, test), Cell()]))
            cells[0] = Cell(words("tests.by_cluster", name=cells[0].text))
        lines.append(Line([*cells, *result_cells(context, test.by_cluster or test), outcome]))
    return context.table("tests", name, words("tests.title"), header(context), lines, _notes(context, model, tests))


def header(context: Context) -> list[str]:
    keys = ("tests.test", "tests.null", "tests.statistic", "df", "estimate.p_value", "tests.verdict")
    return [context.words(key) for key in keys]


def result_cells(context: Context, test: Test) -> list[Cell]:
    degrees = Cell("; ".join(map(context.numerals.integer, test.df)), test.df[0] if len(test.df) == 1 else None)
    return [context.statistic(test.statistic), degrees, context.p_value(test.p_value)]


def wald_result(test: FTest) -> Test:
    return Test(test.statistic, test.p_value, (test.df, int(test.df_residual)))


def _notes(context: Context, model: ModelResults, tests: dict[str, Test | Skipped]) -> Iterator[str]:
    words, ran = context.words, {key: test for key, test in tests.items() if isinstance(test, Test)}
    if not ran:
        return
    yield words("tests.level", level=context.numerals.level(TEST_LEVEL))
    yield words("tests.caution")
    yield from (words(f"tests.{key}.note") for key in ran if f"tests.{key}.note" in words.phrases)
    # The dispersion test's own note says what its rejection leaves valid.
    rejected = (key for key in ran if key != "dispersion" and tone(key, ran[key], model.fit.n) == "bad")
    if any(is_allowed_for(context, model, key) for key in rejected):
        yield words("tests.allowed_note")
    if any(test.by_cluster for test in ran.values()):
        yield words("tests.by_cluster_note")
    if "dispersion" in ran:
        yield words("tests.dispersion.size", ratio=ran["dispersion"].size)
    if "white" in ran and is_saturated(ran["white"], model.fit.n):
        yield words("tests.white.saturated")
    if model.absorbed and (names := [words(f"tests.{key}.name") for key in ran if key in ("koenker", "white")]):
        yield words("tests.on_terms", names=words.join(names))
    if {"durbin_watson", "breusch_godfrey"} & set(ran) and not context.spec.data.time:
        yield words("tests.file_order")
