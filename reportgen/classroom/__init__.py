"""Homework: issuing, marking, feedback and gradebooks."""
