"""The section on the models: side by side, plotted, compared, and each in full."""
