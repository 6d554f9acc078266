"""Tests and intervals for coefficients, hypotheses, effects and predictions."""
