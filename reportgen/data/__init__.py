"""A file, a database or a DataFrame to one typed table. Nothing outside this package knows about formats."""
