"""The statistics: arrays in, frozen values out. No YAML, no Jinja, no matplotlib, and no words for readers."""
