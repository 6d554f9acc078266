"""Tables and rows for other programs: LaTeX, Word, Excel, Markdown, plain text, CSV and Parquet."""
