"""The one loop from configs to files, which the command, Python and nightly runs all call."""
