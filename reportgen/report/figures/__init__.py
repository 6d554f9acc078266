"""Panels as values, and their drawing. A figure never computes a statistic."""
