"""Absorbed effects: the within transformation, and least squares on what it leaves."""
