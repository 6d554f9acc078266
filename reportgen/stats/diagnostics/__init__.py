"""Tests of the residuals, influence and collinearity."""
