"""Stepwise and best-subset selection."""
