"""The record of earlier runs, and what has changed since them."""
