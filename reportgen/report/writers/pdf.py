"""HTML to a tagged PDF with WeasyPrint or, where that cannot load, with a browser."""

import atexit
import contextlib
import functools
import gc
import io
import re
import sys
from collections.abc import Iterator
from typing import Any

from reportgen.errors import ConfigError, OutputError
from reportgen.report.assets import FOLDER, read_asset
from reportgen.report.writers.printing.browser import find_browser, print_with
from reportgen.report.writers.printing.page_breaks import evenly_paged
from reportgen.report.writers.template import Page, compile_templates

_PANGOS_LIBRARIES = re.compile("gobject|pango|harfbuzz|fontconfig")
_INSTALL = {
    "darwin": "brew install weasyprint",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2, from msys2.org)",
    "fedora": "sudo dnf install pango",
    "alpine": "apk add pango fontconfig harfbuzz-subset",
    "arch": "sudo pacman -S pango",
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
}


def prepare() -> bool:
    """Load WeasyPrint and the templates ahead of need, and say whether WeasyPrint could."""
    compile_templates()
    return _shared_style() is not None


def fallback_notice() -> str | None:
    """The line that tells the user that a browser prints their PDFs, where one does."""
    if prepare() or not (browser := find_browser()):
        return None
    return f"Pango is not installed, so PDFs are printed with {browser.stem}."


def print_page(page: Page) -> bytes:
    return print_html(page.html())


def print_html(html: str) -> bytes:
    if prepare():
        return _print_with_weasyprint(html)
    if browser := find_browser():
        return print_with(browser, html)
    raise OutputError(
        "a PDF needs Edge, Chrome or Chromium, and none was found; or else the Pango library. "
        f"Install it with:\n  {_install_line()}\nHTML needs nothing more: add -o report.html."
    )


def _print_with_weasyprint(html: str) -> bytes:
    import weasyprint

    # A user's fonts must not stay behind for the next report that this process prints.
    own_fonts = "@font-face" in html or "data:text/css" in html
    fonts, style = _load_style() if own_fonts else _shared_style()
    fetcher = weasyprint.URLFetcher(allowed_protocols={"data"}, fail_on_errors=True)
    try:
        source = weasyprint.HTML(string=html, url_fetcher=fetcher, base_url="file:///")
        document = evenly_paged(source.etree_element, lambda: source.render(font_config=fonts, stylesheets=[style]))
        return document.write_pdf(pdf_tags=True)
    except weasyprint.urls.FatalURLFetchingError as error:
        raise ConfigError(
            f"{str(error)[:200]}: a report fetches nothing. Put the file beside the template, and write its name out "
            "in a src attribute or a url()."
        ) from None


def _load_style() -> Any:
    """The report's fonts and its parsed style sheet, which applies beneath the page's own. None without Pango."""
    try:
        # Without Pango, WeasyPrint prints advice of its own before it fails.
        with contextlib.redirect_stdout(io.StringIO()), _no_search_for_libraries():
            import weasyprint
            from weasyprint.text.fonts import FontConfiguration
    except (OSError, ImportError):
        return None
    atexit.unregister(_release_fonts)
    atexit.register(_release_fonts)
    fonts = FontConfiguration()
    source = "".join(map(read_asset, ("fonts.css", "report.css", "page.css")))
    return fonts, weasyprint.CSS(string=source, base_url=FOLDER / "fonts.css", font_config=fonts)


_shared_style = functools.cache(_load_style)


@contextlib.contextmanager
def _no_search_for_libraries() -> Iterator[None]:
    """WeasyPrint tries each library's Windows names first, and on Linux Python runs gcc and ld to look for each one.

    That takes as long as the rest of the import. The Linux names come later in its list, and load without a search.
    """
    import ctypes.util

    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None if _PANGOS_LIBRARIES.search(name) else search(name)
    try:
        yield
    finally:
        ctypes.util.find_library = search


def _release_fonts() -> None:
    """WeasyPrint keeps the fonts in a temporary folder until they are collected, which must be before Python exits."""
    _shared_style.cache_clear()
    gc.unfreeze()
    gc.collect()


def _install_line() -> str:
    """The command that installs Pango on this system."""
    import platform

    systems = [sys.platform]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        systems += [release["ID"], *release.get("ID_LIKE", "").split()]
    return next((_INSTALL[system] for system in systems if system in _INSTALL), _INSTALL["debian"])
