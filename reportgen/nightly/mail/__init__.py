"""Findings and failures by mail."""
