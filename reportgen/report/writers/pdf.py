"""HTML to a tagged PDF with WeasyPrint."""

import atexit
import contextlib
import functools
import gc
import io
import sys
from typing import Any

from reportgen.errors import ConfigError, OutputError
from reportgen.report.assets import FOLDER, read_asset

_INSTALL = {
    "darwin": "brew install weasyprint",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2, from msys2.org)",
    "fedora": "sudo dnf install pango",
    "alpine": "apk add pango fontconfig harfbuzz-subset",
    "arch": "sudo pacman -S pango",
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
}


def prepare() -> None:
    """Load WeasyPrint ahead of need. A failure is left for `print_pages` to report."""
    with contextlib.suppress(OutputError):
        _shared_style()


def print_pages(html: str) -> bytes:
    # A user's fonts must not stay behind for the next report that this process prints.
    own_fonts = "@font-face" in html or "data:text/css" in html
    fonts, style = _load_style() if own_fonts else _shared_style()
    import weasyprint

    fetcher = weasyprint.URLFetcher(allowed_protocols={"data"}, fail_on_errors=True)
    try:
        source = weasyprint.HTML(string=html, url_fetcher=fetcher, base_url="file:///")
        return source.write_pdf(font_config=fonts, stylesheets=[style], pdf_tags=True)
    except weasyprint.urls.FatalURLFetchingError as error:
        raise ConfigError(
            f"{str(error)[:200]}: a report fetches nothing. Put the file beside the template, and write its name out "
            "in a src attribute or a url()."
        ) from None


def _load_style() -> tuple[Any, Any]:
    """The report's fonts and its parsed style sheet, which WeasyPrint applies beneath the page's own."""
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
    atexit.unregister(_release_fonts)
    atexit.register(_release_fonts)
    fonts = FontConfiguration()
    source = "".join(map(read_asset, ("fonts.css", "report.css", "page.css")))
    return fonts, weasyprint.CSS(string=source, base_url=FOLDER / "fonts.css", font_config=fonts)


_shared_style = functools.cache(_load_style)


def _release_fonts() -> None:
    """WeasyPrint keeps the fonts in a temporary folder until they are collected, which must be before Python exits."""
    _shared_style.cache_clear()
    gc.unfreeze()
    gc.collect()


def install_line() -> str:
    """The command that installs Pango on this system."""
    import platform

    systems = [sys.platform]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        systems += [release["ID"], *release.get("ID_LIKE", "").split()]
    return next((_INSTALL[system] for system in systems if system in _INSTALL), _INSTALL["debian"])
