"""HTML to PDF pages with WeasyPrint, leaving a gap for each panel; then the panels set into their gaps.

So the pages and the figures can be made at the same time, and the figures stay vector drawings.
"""

import atexit
import contextlib
import functools
import io
import sys
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from reportgen.errors import ConfigError, OutputError

PANEL_ANCHOR = "reportgen-panel-"
_POINTS_PER_PIXEL = 0.75
_INSTALL = {
    "darwin": "brew install weasyprint",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2, from msys2.org)",
    "fedora": "sudo dnf install pango",
    "alpine": "apk add pango fontconfig harfbuzz-subset",
    "arch": "sudo pacman -S pango",
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
}


class Gap(NamedTuple):
    panel: int
    page: int
    box: tuple[float, float, float, float]
    """Left, bottom, right and top, in points."""


@functools.cache
def read_asset(name: str) -> str:
    return (files("reportgen.templates") / name).read_text(encoding="utf-8")


def template_names() -> list[str]:
    return sorted(file.name for file in files("reportgen.templates").iterdir() if file.name.endswith(".j2"))


def prepare() -> None:
    """Load the engine ahead of need. A failure is left for `set_pages` to report."""
    with contextlib.suppress(OutputError):
        _engine()


def set_pages(html: str) -> tuple[bytes, list[Gap]]:
    # A user's fonts must not stay behind for the next report that this process sets.
    own_fonts = "@font-face" in html or "data:text/css" in html
    weasyprint, fonts, style = _load_engine() if own_fonts else _engine()
    fetcher = weasyprint.URLFetcher(allowed_protocols={"data"}, fail_on_errors=True)
    try:
        source = weasyprint.HTML(string=html, url_fetcher=fetcher, base_url="file:///")
        document = source.render(font_config=fonts, stylesheets=[style])
        content = document.write_pdf()
    except weasyprint.urls.FatalURLFetchingError as error:
        raise ConfigError(
            f"{str(error)[:200]}: a report fetches nothing. Put the file beside the template, and write its name out "
            "in a src attribute or a url()."
        ) from None
    finally:
        if own_fonts:
            fonts.__del__()
    gaps = []
    for number, page in enumerate(document.pages):
        for name, (left, top, right, bottom) in page.anchors.items():
            if name.startswith(PANEL_ANCHOR):
                x0, y0, x1, y1 = (
                    _POINTS_PER_PIXEL * at for at in (left, page.height - bottom, right, page.height - top)
                )
                gaps.append(Gap(int(name.removeprefix(PANEL_ANCHOR)), number, (x0, y0, x1, y1)))
    return content, gaps


def fill_gaps(content: bytes, gaps: Sequence[Gap], drawings: Sequence[bytes]) -> bytes:
    """`drawings` are PDFs whose pages, taken in order, are the panels."""
    if not gaps:
        return content
    import pikepdf

    with contextlib.ExitStack() as stack:
        pdf, *sources = (stack.enter_context(pikepdf.open(io.BytesIO(file))) for file in (content, *drawings))
        panels = [page for source in sources for page in source.pages]
        for number in sorted({gap.page for gap in gaps}):
            page, placed = pdf.pages[number], [b"Q\n"]
            for gap in (gap for gap in gaps if gap.page == number):
                form = pdf.copy_foreign(panels[gap.panel].as_form_xobject())
                name = page.add_resource(form, pikepdf.Name.XObject, pikepdf.Name(f"/Panel{gap.panel}"))
                placed.append(
                    page.calc_form_xobject_placement(form, name, pikepdf.Rectangle(*gap.box), allow_expand=True)
                )
            page.contents_add(b"q\n", prepend=True)
            page.contents_add(b"".join(placed))
        file = io.BytesIO()
        pdf.save(file, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return file.getvalue()


@functools.cache
def _engine() -> tuple[Any, Any, Any]:
    engine = _load_engine()
    # The fonts lie in a temporary folder that only their finalizer removes, and the collector may never call it.
    atexit.register(engine[1].__del__)
    return engine


def _load_engine() -> tuple[Any, Any, Any]:
    """WeasyPrint, with the report's fonts loaded and its style sheet parsed."""
    try:
        # Without Pango, WeasyPrint prints advice of its own before it fails.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
            from weasyprint.text.fonts import FontConfiguration
    except OSError:
        raise OutputError(
            f"a PDF needs the Pango library, which is not installed. Install it with:\n  {install_line()}\n"
            "HTML needs nothing more: add -o report.html."
        ) from None
    fonts = FontConfiguration()
    folder = Path(str(files("reportgen.templates") / "fonts.css")).resolve().as_uri()
    source = "".join(map(read_asset, ("fonts.css", "report.css", "page.css")))
    return weasyprint, fonts, weasyprint.CSS(string=source, base_url=folder, font_config=fonts)


def install_line() -> str:
    """The command that installs Pango on this system."""
    import platform

    systems = [sys.platform]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        systems += [release["ID"], *release.get("ID_LIKE", "").split()]
    return next((_INSTALL[system] for system in systems if system in _INSTALL), _INSTALL["debian"])
