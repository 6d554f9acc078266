"""The covariance of the coefficients, for each kind of standard error."""
