"""Instrumental variables: two-stage least squares, and the tests of its instruments."""
