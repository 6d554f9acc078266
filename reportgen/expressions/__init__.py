"""One small parser, with no eval, for formulas, filters and hypotheses."""
