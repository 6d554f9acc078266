"""Models with absorbed effects, and event studies."""
