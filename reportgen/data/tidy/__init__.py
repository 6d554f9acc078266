"""What people's files need: the header, totals and notes, numerals, dates and levels."""
