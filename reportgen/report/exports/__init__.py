"""The neutral tables as LaTeX, Markdown, plain text, Word and Excel."""
