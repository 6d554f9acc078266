"""The diagnostics: what each estimator has to show of how far its model can be trusted."""
