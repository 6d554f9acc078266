"""The estimators. Each is a function from a `Design` to a `Fitted`."""
