"""Make a report, and read it back as a reader would."""

import datetime
import re
import shutil
import subprocess
from pathlib import Path

import pandas as pd
import pytest

from reportgen.analysis import analyse
from reportgen.config.load import load_spec
from reportgen.data.read import read_table
from reportgen.report.blocks import Fact, Facts, Figure, Heading, Paragraph, Table
from reportgen.report.document import compose
from reportgen.report.theme import Theme

ROOT = Path(__file__).parent.parent
DAY = datetime.date(2026, 3, 9)


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def document(frame, models, figures=False, **config):
    if isinstance(models, str):
        models = {"M": models}
    spec = load_spec({"models": models, **config}, needs_data=False)
    results = analyse(spec, read_table(spec, pd.DataFrame(frame)), figures=figures)
    return compose(spec, results, Theme(), DAY)


def texts(block):
    match block:
        case Paragraph():
            return [block.lead, block.text]
        case Heading():
            return [block.text]
        case Facts():
            return [text for fact in block.facts for text in texts(fact)]
        case Fact():
            return [block.name, block.verdict.text if block.verdict else "", block.text, block.code]
        case Table():
            cells = [cell.text for line in block.lines for cell in line.cells]
            return [block.title, *block.header, *cells, *block.notes]
        case Figure():
            return [block.title, *block.notes]
    return []


def flat(text):
    return " ".join(text.split())


def prose(made, name=None):
    blocks = [block for section in made.sections if name in (None, section.name) for block in section.blocks]
    return flat(" ".join(text for block in blocks for text in texts(block)))


def findings(frame, models, **config):
    return prose(document(frame, models, **config), "summary")


def rows(made, name):
    table = next(table for table in made.tables if table.name == name)
    return [[flat(cell.text) for cell in line.cells] for line in table.lines]


def pdf_text(path, *flags):
    return subprocess.run(["pdftotext", *flags, path, "-"], capture_output=True, text=True, check=True).stdout


def pdf_words(path):
    """Each word with its page, left and right ends, and top, in points."""
    pattern = r'xMin="([-\d.]+)" yMin="([-\d.]+)" xMax="([-\d.]+)"[^>]*>([^<]*)<'
    return [
        (word, number, float(left), float(right), float(top))
        for number, page in enumerate(pdf_text(path, "-bbox").split("<page ")[1:])
        for left, top, right, word in re.findall(pattern, page)
    ]
