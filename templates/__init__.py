"""The built-in Jinja templates, style sheets and fonts."""
