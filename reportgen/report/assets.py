"""The built-in templates, style sheets and fonts."""

import base64
import functools
from importlib.resources import files
from pathlib import Path

FOLDER = Path(str(files("reportgen.templates") / "fonts")).parent


@functools.cache
def read_asset(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def template_names() -> list[str]:
    return sorted(file.name for file in FOLDER.glob("*.j2"))


def data_uri(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


@functools.cache
def embedded_fonts() -> str:
    """fonts.css with the fonts inside it, for a browser."""
    style = read_asset("fonts.css")
    for file in (FOLDER / "fonts").glob("*.woff2"):
        style = style.replace(f"fonts/{file.stem}.ttf", data_uri(file.read_bytes(), "font/woff2"))
    return style
