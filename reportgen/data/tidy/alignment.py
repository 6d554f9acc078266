"""Rows whose cells are not where the header says: after a stray quote, or a separator that should have been quoted."""

import re
from collections.abc import Mapping, Sequence

from reportgen.data.sources.source import Need, Request, Row
from reportgen.data.tidy.cells import text_of
from reportgen.data.tidy.header import is_blank, usual_length
from reportgen.data.tidy.notes import is_value, numeric_columns
from reportgen.errors import DataError

_SPLIT_NUMBER = re.compile(r"[-+]?[0-9]+,[0-9]+")
_MANY_FRACTIONS = 50
_REMARKS = re.compile(r"notes?|remarks?|comment|coment[aá]rio|observa(?:ci|ç)\w+|anmerkung\w*", re.IGNORECASE)


class Alignment:
    """Checks rows against the pattern of the table's first rows."""

    def __init__(
        self, request: Request, header: Row, sample: Sequence[Row], separator: str | None, used: Mapping[int, Need]
    ) -> None:
        self.request, self.header, self.sample, self.separator = request, header, sample, separator
        self.used = used
        self.width, self.length = len(header.cells), usual_length(sample)
        """How many cells the header has, and how many most rows have."""
        self.numeric = numeric_columns(sample, self.width, request.missing)
        self.commas_may_be_decimal = separator == "," and request.data.decimal != "."
        self.ends_in_remarks = self.width - 1 not in used and bool(_REMARKS.fullmatch(header.text(self.width - 1)))
        empty = sum(not row.text(self.width - 1) for row in sample)
        self.has_spare_column = self.commas_may_be_decimal and (self.ends_in_remarks or 2 * empty > len(sample))
        """Whether the last column may be empty, so that a shifted row would still fit under the header."""
        exact = (row for row in sample if len(row.cells) == self.width and self._has_numbers(row))
        self.unshifted_length = self.width if self.length > self.width and len(list(exact)) > 1 else self.length
        """A row's length with no stray comma. It exceeds the header's where every row ends with a separator."""
        self._whole_rows = [row for row in sample if len(row.cells) >= self.width]
        self.check_quotes([header])
        if self.commas_may_be_decimal:
            self._check_fractions()

    def check_quotes(self, rows: Sequence[Row]) -> None:
        """Refuse a quoted cell that holds what would be a row of data without the quotes."""
        if self.separator is None or self.request.data.quotes is not None:
            return
        for row in rows:
            text = self.separator.join(row.cells)
            lines = text.replace("\r", "\n").split("\n")
            if len(lines) == 1 and (len(row.cells) >= self.length or text.count(self.separator) < len(row.cells)):
                continue
            # A cell may span lines, so one of them may be this row itself.
            allowed = 1 if len(lines) > 1 and row is not self.header else 0
            if sum(self._is_record(line.split(self.separator)) for line in lines) > allowed:
                cell = next(cell for cell in row.cells if re.search(f"[\r\n{re.escape(self.separator)}]", cell))
                raise DataError(
                    f"{self.request.name}: line {row.line}: the quote before {cell[:40]!r} takes in what look like "
                    "other cells or rows. Remove it, or set data.quotes: false if quotes are plain text, or true "
                    "if this is one cell."
                )

    def check_length(self, rows: Sequence[Row]) -> None:
        """Refuse cells past the last column, but for a remark; and too few cells, where others may have moved."""
        for row in rows:
            if len(row.cells) < self.width and self._hides_a_gap(row):
                raise DataError(
                    f"{self.request.name}: line {row.line} has {len(row.cells)} of {self.width} cells, and does "
                    "not show which are empty. Write NA in them, or set data.separator, data.columns or data.last_line."
                )
            if len(row.cells) <= self.width:
                continue
            if not is_blank(row.cells[self.width :]) and not self._ends_in_remark(row, rows):
                raise DataError(
                    f"{self.request.name}: line {row.line} has {len(row.cells)} cells, and the header has "
                    f'{self.width}; "{row.filled[-1][:40]}" is left over. Put quotes round a cell that holds the '
                    "separator, or set data.separator, data.header_line or data.last_line."
                )
            # The extra cell is empty if the last column was.
            is_longer = len(row.cells) > self.unshifted_length and is_blank(row.cells[self.width :])
            if self.commas_may_be_decimal and is_longer:
                self._refuse_split_number(row, self.numeric)

    def check_spare_column(self, rows: Sequence[Row]) -> None:
        """Refuse 9,19 in a column of decimals, where it pushes cells into columns that hold nothing of their kind."""
        if not self.has_spare_column:
            return
        decimals = [column for column in self.numeric if any("." in row.text(column) for row in self.sample)]
        usual_kinds = None
        for row in rows:
            if not (last_cell := row.text(self.width - 1)):
                continue
            # Whole numbers stand side by side in any table, so they need a number among the remarks to give them away.
            if self.ends_in_remarks and last_cell.lstrip("-").replace(".", "", 1).isdigit():
                self._refuse_split_number(row, self.numeric)
            if _split_numbers(row, decimals):
                others = (other for other in (*self.sample, *rows[:1000]) if not _split_numbers(other, decimals))
                usual_kinds = usual_kinds or set().union(*map(self._kinds, others))
                if not self._kinds(row) <= usual_kinds:
                    self._refuse_split_number(row, decimals)

    def _check_fractions(self) -> None:
        """Refuse a table of whole numbers in which a column can only be the decimals of the one before it."""
        named = {column for column, need in self.used.items() if need.named}
        if self.width - 1 in named or any("." in row.text(column) for row in self.sample for column in self.numeric):
            return
        for column in self.numeric:
            if column > max(self.used, default=0) or column + 1 >= self.width:
                break
            rows = [row for row in self.sample if _split_numbers(row, [column])]
            if 2 * len(rows) <= len(self.sample) or (column + 1 in self.used and self.used[column + 1].as_written):
                continue
            is_nameless = column + 2 == self.width and not self.header.text(column + 1)
            if is_nameless or _are_fractions(rows, column, is_quantity=column + 1 in named):
                self._refuse_split_number(rows[0], [column])

    def _is_record(self, cells: Sequence[str]) -> bool:
        """Whether the cells are enough for a row, with a value or a gap for each column of numbers."""
        values = [text for text in map(str.strip, cells) if text in self.request.missing or is_value(text)]
        return len(cells) >= min(self.width, self.length) and len(values) >= max(len(self.numeric), 1)

    def _hides_a_gap(self, row: Row) -> bool:
        """Whether a short row may lack a cell before its end, so that the others have moved to the left."""
        lacks_number = bool(self.numeric) and len(row.cells) <= self.numeric[-1]
        if self.separator == " ":
            return lacks_number or not (self.ends_in_remarks or self._whole_rows)
        if not (lacks_number and self.separator and self._whole_rows and len(row.cells) > 1):
            return False
        moved = (at for at in range(len(row.cells)) if at not in self.numeric and _ends_in_number(row, at))
        return any(not any(_ends_in_number(other, at) for other in self._whole_rows) for at in moved)

    def _has_numbers(self, row: Row) -> bool:
        texts = [text for column in self.numeric if (text := row.text(column)) not in self.request.missing]
        return all(map(is_value, texts))

    def _kinds(self, row: Row) -> set[tuple[int, bool]]:
        """The columns that the row fills, and whether with a value or a word."""
        texts = enumerate(map(text_of, row.cells[: self.width]))
        return {(column, is_value(text)) for column, text in texts if text not in self.request.missing}

    def _ends_in_remark(self, row: Row, rows: Sequence[Row]) -> bool:
        """Whether the cells past the header are a remark, and not the end of a shifted row.

        A sheet's cells cannot shift. In text, each cell must be of its column's kind, and each level a known one.
        """
        if self.separator is None or not row.text(self.width):
            return len(row.cells) > self.length or self.separator is None
        regular = [other for other in (*self.sample, *rows[:200]) if is_blank(other.cells[self.width :])]
        if is_value(row.text(self.width)) or len(regular) < min(len(self.sample), 4):
            return False
        for column, holds_value in self._kinds(row):
            if column in self.used and not holds_value:
                is_known = any(other.text(column) == row.text(column) for other in regular)
            else:
                is_known = any((column, holds_value) in self._kinds(other) for other in regular)
            if not is_known:
                return False
        return True

    def _refuse_split_number(self, row: Row, columns: Sequence[int]) -> None:
        if numbers := _split_numbers(row, columns):
            raise DataError(
                f'{self.request.name}: line {row.line}: "{numbers[0]}" may be one number, whose comma pushes the other '
                'cells to the right. Put quotes round it, or set data.decimal: "." if these are two cells.'
            )


def _ends_in_number(row: Row, column: int) -> bool:
    return is_value(row.text(column).rpartition(" ")[2])


def _are_fractions(rows: Sequence[Row], column: int, is_quantity: bool) -> bool:
    """Whether the cells after this column's are its decimals. `is_quantity`: the config uses them as numbers.

    Unlike whole numbers, fractions may follow −0 and begin with 0, and never end with it unless all have one length.
    """
    texts = {row.text(column + 1) for row in rows}
    lengths, endings = set(map(len, texts)), {text[-1] for text in texts}
    if any(row.text(column) == "-0" for row in rows):
        return True
    if not any(re.fullmatch("0[0-9]+", text) for text in texts):
        return len(texts) > _MANY_FRACTIONS and endings == set("123456789")
    if len(lengths) > 1:
        return 1 in lengths or "0" not in endings
    # Long codes are padded too, above all postal ones. Months, minutes and states stop short of 75, or use 99 for none.
    may_be_code = lengths == {5} or (lengths != {2} and not is_quantity)
    return not may_be_code and any("75" <= text < "97" for text in texts)


def _split_numbers(row: Row, columns: Sequence[int]) -> list[str]:
    """The pairs of cells that start in these columns and spell a number with a comma."""
    pairs = (",".join(row.cells[column : column + 2]) for column in columns if column + 1 < len(row.cells))
    return list(filter(_SPLIT_NUMBER.fullmatch, pairs))
