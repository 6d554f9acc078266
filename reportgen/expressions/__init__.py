"""One small parser, with no eval, for formulas, filters, derived columns and hypotheses."""
