"""The neutral document as HTML, PDF, LaTeX, Word, Excel, Markdown and plain text."""
