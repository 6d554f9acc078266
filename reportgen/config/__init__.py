"""YAML to a validated, frozen spec, with every error located by file and line."""
