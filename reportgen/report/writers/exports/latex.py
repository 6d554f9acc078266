"""Tables as LaTeX. The file compiles alone, and can also be `\\input` into a paper that loads booktabs."""

import re
import unicodedata
from collections.abc import Iterator

from reportgen.report.blocks import Cell, Document, Line, Table
from reportgen.report.writers.exports.text import one_line
from reportgen.report.writers.table_layout import Column, Entry, Part, split_at_mark, split_to_fit

_OPENING = r"""% Compile this file as it is, copy a table from it, or \input it into a document that loads booktabs.
\expandafter\ifx\csname @nodocument\endcsname\relax\def\reportgenend{}\else
\documentclass{article}
\usepackage[margin=2cm]{geometry}
\ifdefined\Umathcode\else\IfFileExists{lmodern.sty}{\usepackage[T1]{fontenc}\usepackage{lmodern}}{}\fi
\usepackage{booktabs}
\renewcommand{\tablename}{TABLE}
\def\reportgenend{\end{document}}
\begin{document}
\fi
"""
_PAGE = 53
"""Ems at the tables' size: what fits between 2 cm margins, as TeX's fonts run wider than the report's."""
_FITTED = (
    r"\ifdim\wd0>\linewidth\ifdefined\resizebox\sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi\fi"
    r"\dimen8=\ifdim\wd0>\linewidth\linewidth\else\wd0\fi\relax\makebox[\linewidth]{\usebox0}"
)
"""A table wider than the text shrinks where graphicx is loaded, and else is centred. Its notes take its width."""
_MOST_LINES = 48
_UNSAFE_IN_LABEL = re.compile(r"[\\{}%#~^$&\x00-\x1f]")
_RAGGED, _ROW_END = r"\raggedright ", r" \tabularnewline"
_SIGNS = {
    **{sign: "\\" + sign for sign in "&%$#{}_"},
    **{"[": "{[}", "]": "{]}", "\\": r"\textbackslash{}", "|": r"\textbar{}", "`": r"\textasciigrave{}"},
    **{"~": r"\textasciitilde{}", "^": r"\textasciicircum{}", '"': "''", "«": "``", "»": "''"},
    **{"<": "$<$", ">": "$>$", "′": "$'$", "−": "$-$", "σ̂": r"$\hat\sigma$", "ȳ": r"$\bar y$"},
    **{"≤": r"$\leq$", "≥": r"$\geq$", "≠": r"$\neq$", "✓": r"$\surd$", "▲": r"$\triangle$", "◆": r"$\diamond$"},
    **{"→": r"$\rightarrow$", "√": r"$\surd$", "∞": r"$\infty$", "≈": r"$\approx$"},
    **{chr(ord("₀") + digit): f"$_{digit}$" for digit in range(10)},
}
_GREEK = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ"
_KNOWN = "–—‘’“”†…€×·°±µ£¥§©®¿¡ºªßæÆøØœŒłŁ½¼¾"
"""What pdfLaTeX can set in its default encoding, beside ASCII and accented Latin letters."""
_ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"


def export(document: Document) -> bytes:
    words = document.words
    floats = [text for table in document.tables for text in _floats(table, words.numerals.decimal)]
    # TeX holds only so many floats that wait for a place.
    body = (text if count % 12 else f"{text}\n\\clearpage" for count, text in enumerate(floats, 1))
    opening = _OPENING.replace("TABLE", words("table", number="").strip())
    return "\n\n".join((opening, *body, "\\reportgenend\n")).encode()


def escape(text: str) -> str:
    escaped = re.sub("σ̂|[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+|.", lambda match: _sign(match[0]), one_line(text))
    return re.sub("-(?=-)", "-{}", escaped)  # TeX would join two hyphens into a dash.


def _sign(sign: str) -> str:
    if sign in _SIGNS:
        return _SIGNS[sign]
    if sign[0] in "⁻⁰¹²³⁴⁵⁶⁷⁸⁹":
        return f"$^{{{unicodedata.normalize('NFKC', sign).replace('−', '-')}}}$"
    if sign in _GREEK:
        name = unicodedata.name(sign).split()[-1].replace("LAMDA", "LAMBDA")
        return f"$\\{name.capitalize() if sign.isupper() else name.lower()}$"
    base, *accents = list(unicodedata.normalize("NFD", sign))
    if sign in _KNOWN or (base.isascii() and sign < "\u0180" and all(accent in _ACCENTS for accent in accents)):
        return sign
    # Any other script needs XeLaTeX or LuaLaTeX; pdfLaTeX would stop, so it gets the character's number.
    return f"\\ifdefined\\Umathcode {sign}\\else{{[U+{ord(sign):04X}]}}\\fi{{}}"


def _floats(table: Table, decimal: str) -> Iterator[str]:
    """The table as floats. One cannot break across pages, so a long or wide table takes several, with one number."""
    pieces = [piece for part in split_to_fit(table, decimal, _PAGE) for piece in _page_by_page(part)]
    for count, piece in enumerate(pieces):
        rows = [r"\begin{table}[!htbp]\centering"]
        if count:
            rows.append(r"\addtocounter{table}{-1}")
        rows.append(f"\\caption{{{escape(table.title)}}}")
        if table.latex_label and not count:
            rows.append(f"\\label{{{_UNSAFE_IN_LABEL.sub('-', table.latex_label)}}}")
        rows += [r"\smallskip\footnotesize", f"\\setbox0=\\hbox{{{_tabular(piece)}}}", _FITTED]
        if table.notes and count == len(pieces) - 1:
            notes = "~".join(map(escape, " ".join(table.notes).split("\u00a0")))
            rows.append(f"\\par\\smallskip\\parbox{{\\dimen8}}{{\\scriptsize {notes}}}")
        yield "\n".join([*rows, r"\end{table}"])


def _page_by_page(part: Part) -> Iterator[Part]:
    start = 0
    for index, (line, _) in enumerate(part.rows):
        if index - start >= _MOST_LINES and line.kind != "under":
            yield part._replace(rows=part.rows[start:index])
            start = index
    yield part._replace(rows=part.rows[start:])


def _tabular(part: Part) -> str:
    alignments = "".join(
        r"r@{\hspace{1.6em}}" if column.numeric else f"p{{{column.width - 1:.1f}em}}@{{\\hspace{{1em}}}}"
        for column in part.columns
    )
    header = [*_groups(part), " & ".join(map(_heading, part.columns)) + _ROW_END]
    body = (_line(line, entries) for line, entries in part.rows)
    rows = "\n".join((r"\toprule", *header, r"\midrule", *body, r"\bottomrule"))
    return f"\\begin{{tabular}}{{@{{}}{alignments}}}\n{rows}\n\\end{{tabular}}"


def _groups(part: Part) -> Iterator[str]:
    cells, rules, start = [], "", 0
    for title, span in part.groups:
        room = sum(column.width for column in part.columns[start : start + span]) - 1
        text = f"\\parbox[b]{{{room:.1f}em}}{{\\centering {escape(title)}\\strut}}"
        cells.append(f"\\multicolumn{{{span}}}{{@{{}}c@{{\\hspace{{1em}}}}}}{{{text}}}" if title else "")
        if title:
            rules += f"\\cmidrule(r){{{start + 1}-{start + span}}}"
        start += span
    if cells:
        yield from (" & ".join(cells) + _ROW_END, rules)


def _heading(column: Column) -> str:
    if not column.numeric:
        return _RAGGED + escape(column.name)
    lines = r"\\{}".join(map(escape, column.name.split("\n")))
    return f"\\parbox[b]{{{column.width - 1:.1f}em}}{{\\raggedleft {lines}\\strut}}"


def _line(line: Line, entries: list[Entry]) -> str:
    cells = []
    for column, cell, span in entries:
        text = _number(cell, column) if column.aligns(cell) else escape(cell.text)
        if cell.bars:
            text = _bars(cell)
        if span:
            text = f"\\multicolumn{{{span}}}{{@{{}}l}}{{\\emph{{{text}}}}}"
        elif text and not column.numeric:
            text = _RAGGED + (rf"\quad {text}" if line.indented and not column.index else text)
        elif text and not column.aligns(cell) and cell.upper is None and " " in text:
            text = f"\\parbox[t]{{{column.width - 1.6:.1f}em}}{{\\raggedleft {text}\\strut}}"
        cells.append(text)
    row = " & ".join(cells) + _ROW_END
    return f"\\addlinespace\n{row}" if line.kind == "apart" else row


def _number(cell: Cell, column: Column) -> str:
    """A number aligned on its decimal mark by phantom zeros. Stars and closing brackets hang to the right."""
    digits = cell.text.rstrip("*†)")
    text = escape(digits)
    if hanging := cell.text[len(digits) :]:
        text += f"\\rlap{{{escape(hanging)}}}"
    shown = len(split_at_mark(digits, column.decimal)[1])
    if unseen := column.decimal.ljust(column.decimals, "0")[shown : column.decimals]:
        text += f"\\hphantom{{{unseen}}}"
    return text


def _bars(cell: Cell) -> str:
    tallest = max(cell.bars) or 1
    return "\\mbox{" + "".join(f"\\rule{{.36em}}{{{0.03 + 0.8 * count / tallest:.2f}em}}" for count in cell.bars) + "}"
