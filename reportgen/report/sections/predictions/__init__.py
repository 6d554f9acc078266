"""What the config asks of each model: estimates, scenarios, predictions and marginal effects."""
