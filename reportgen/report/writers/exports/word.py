"""Tables as a Word document. They are Word's own tables, with three horizontal rules each."""

import datetime
import io
import zipfile
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor

from reportgen.report.blocks import Document
from reportgen.report.metrics import TEXT_WIDTH
from reportgen.report.writers.exports.text import cell_text, one_line
from reportgen.report.writers.table_layout import Part, split_to_fit

_SIZE = 9
_KEPT_TOGETHER = 30
_PAPER = {"A4": (Mm(210), Mm(297)), "Letter": (Pt(612), Pt(792))}
# python-docx has no borders, so they are written in Word's own XML. A rule's size is in eighths of a point.
_THICK, _THIN = (f'w:val="single" w:sz="{size}" w:color="000000"' for size in (8, 4))
_TABLE_PROPERTIES = f"""<w:tblPr {nsdecls("w")}>
  <w:tblW w:type="auto" w:w="0"/>
  <w:tblBorders><w:top {_THICK}/><w:bottom {_THICK}/></w:tblBorders>
  <w:tblLayout w:type="fixed"/>
  <w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="0" w:type="dxa"/></w:tblCellMar>
  <w:tblLook w:firstColumn="1" w:firstRow="1" w:noVBand="1" w:val="04A0"/>
</w:tblPr>"""
_RULE_BELOW = f"<w:tcBorders {nsdecls('w')}><w:bottom {_THIN}/></w:tcBorders>"


def export(document: Document) -> bytes:
    file = _blank(document)
    if document.title:
        file.add_paragraph(one_line(document.title), "Title")
    for table in document.tables:
        file.add_paragraph(one_line(table.caption), "Caption")
        parts = split_to_fit(table, document.words.numerals.decimal, TEXT_WIDTH / _SIZE)
        for count, part in enumerate(parts, 1):
            _add_part(file, part)
            # Word joins tables that have no paragraph between them.
            file.add_paragraph(one_line(" ".join(table.notes)) if count == len(parts) else "", "Table Note")
    saved = io.BytesIO()
    file.save(saved)
    return _undated(saved)


def _blank(document: Document) -> Any:
    file = docx.Document()
    page = file.sections[0]
    page.page_width, page.page_height = _PAPER[document.paper]
    page.left_margin = page.right_margin = Pt((_PAPER[document.paper][0].pt - TEXT_WIDTH) / 2)
    for name in ("Table Text", "Table Note"):
        file.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    spacing = {"Title": (18, 0, 12), "Caption": (10, 12, 4), "Table Text": (_SIZE, 1, 1), "Table Note": (8, 4, 8)}
    for name, (size, before, after) in spacing.items():
        font, paragraph = file.styles[name].font, file.styles[name].paragraph_format
        font.name, font.size, font.color.rgb = "Times New Roman", Pt(size), RGBColor(0, 0, 0)
        paragraph.space_before, paragraph.space_after, paragraph.line_spacing = Pt(before), Pt(after), 1
    file.styles["Caption"].paragraph_format.keep_with_next = True
    properties = file.core_properties
    properties.title, properties.author = (one_line(text or "")[:255] for text in (document.title, document.author))
    properties.comments = ""
    properties.created = properties.modified = datetime.datetime.combine(document.date, datetime.time())
    return file


def _add_part(file: Any, part: Part) -> None:
    grid = file.add_table(0, len(part.columns))
    for target, column in zip(grid.columns, part.columns, strict=True):
        target.width = Pt(column.width * _SIZE)
    targets = grid.add_row().cells if part.groups else []
    for title, span in part.groups:
        if title:
            _write(targets[0].merge(targets[span - 1]), one_line(title), True, 0).bold = True
        targets = targets[span:]
    for target, column in zip(grid.add_row().cells, part.columns, strict=True):
        text = "\n".join(map(one_line, column.name.split("\n")))
        _write(target, text, column.numeric, 0.6 if column.index and not column.numeric else 0).bold = True
    for position, (line, entries) in enumerate(part.rows):
        targets = grid.add_row().cells
        for target, (column, cell, span) in zip(targets, entries, strict=False):
            centred = column.numeric and not span
            indent = 0.6 if column.index else float(line.indented)
            if centred:
                indent = column.shift(cell) if column.aligns(cell) else 0
            run = _write(target.merge(targets[-1]) if span > 1 else target, cell_text(cell), centred, indent)
            if span:
                run.italic = True
            if cell.bars:
                run.font.size = Pt(5)
            if line.kind == "apart":
                target.paragraphs[0].paragraph_format.space_before = Pt(_SIZE)
        if position < _KEPT_TOGETHER:
            targets[0].paragraphs[0].paragraph_format.keep_with_next = True
    _rule_and_style(file.element.body.tbl_lst[-1], 2 if part.groups else 1, file.styles["Table Text"].style_id)


def _write(cell: Any, text: str, centred: bool, indent: float) -> Any:
    """Write the text in a cell, and return its run. A negative `indent`, in ems, is from the right."""
    paragraph = cell.paragraphs[0]
    if centred:
        paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
    if indent:
        setattr(paragraph.paragraph_format, "left_indent" if indent > 0 else "right_indent", Pt(abs(indent) * _SIZE))
    return paragraph.add_run(text)


def _rule_and_style(element: Any, header_rows: int, style_id: str) -> None:
    element.replace(element.tblPr, parse_xml(_TABLE_PROPERTIES))
    for row in element.tr_lst[:header_rows]:
        row.get_or_add_trPr().append(parse_xml(f"<w:tblHeader {nsdecls('w')}/>"))
        for cell in row.tc_lst:
            if cell.p_lst[0].r_lst:
                cell.get_or_add_tcPr().append(parse_xml(_RULE_BELOW))
    # Set by name, python-docx would search all the styles again for each paragraph.
    for paragraph in element.iter(qn("w:p")):
        paragraph.style = style_id


def _undated(saved: io.BytesIO) -> bytes:
    """The same zip without the time of day on its members, so that the same input gives the same bytes."""
    copy = io.BytesIO()
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(copy, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return copy.getvalue()
