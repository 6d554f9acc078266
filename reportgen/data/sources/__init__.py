"""A reader for each kind of source, each a thin call of its library."""
