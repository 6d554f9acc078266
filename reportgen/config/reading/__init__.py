"""YAML to a tree with line numbers, and the tree to the spec's dataclasses."""
