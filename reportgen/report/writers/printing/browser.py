"""HTML to PDF with an installed Edge, Chrome or Chromium, for a machine where WeasyPrint cannot load."""

import io
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from reportgen.errors import OutputError
from reportgen.report.assets import embedded_fonts, read_asset

_COMMANDS = ("msedge", "microsoft-edge", "chrome", "google-chrome", "chromium", "chromium-browser")
_ON_WINDOWS = ("Microsoft/Edge/Application/msedge.exe", "Google/Chrome/Application/chrome.exe")
_ON_MACOS = ("Microsoft Edge", "Google Chrome", "Chromium")
_FLAGS = (
    "--headless",
    "--no-pdf-header-footer",
    "--generate-pdf-document-outline",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--no-first-run",
    "--use-mock-keychain",
    "--password-store=basic",
)
_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline' data:"
_MOST_SECONDS = 180


def find_browser() -> Path | None:
    places = list(_COMMANDS)
    for variable in ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA"):
        if folder := os.environ.get(variable):
            places += [f"{folder}/{path}" for path in _ON_WINDOWS]
    places += [f"/Applications/{name}.app/Contents/MacOS/{name}" for name in _ON_MACOS]
    return next((Path(found) for place in places if (found := shutil.which(place))), None)


def print_with(browser: Path, html: str) -> bytes:
    """In a profile that is thrown away, and that reaches no host and no other file."""
    # A browser from Snap has a /tmp of its own, and sees only the home folder's visible files.
    parent = Path.home() if shutil.which(f"/snap/bin/{browser.name.removesuffix('-browser')}") else None
    with tempfile.TemporaryDirectory(prefix="reportgen-", dir=parent, ignore_cleanup_errors=True) as folder:
        page, target = Path(folder, "page.html"), Path(folder, "page.pdf")
        page.write_text(_with_style(html), encoding="utf-8")
        command = [str(browser), *_FLAGS, f"--user-data-dir={Path(folder, 'profile')}", f"--print-to-pdf={target}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            # It refuses to start as root otherwise.
            command.append("--no-sandbox")
        try:
            subprocess.run([*command, page.as_uri()], capture_output=True, timeout=_MOST_SECONDS, check=True)
            return _undated(target.read_bytes())
        except (OSError, subprocess.SubprocessError):
            raise OutputError(
                f"{browser} could not print the PDF. Update it, or install the Pango library, or add -o report.html."
            ) from None


def _with_style(html: str) -> str:
    """The style sheets that WeasyPrint is given, in a layer so that they too lie beneath the page's own."""
    style = f"{embedded_fonts()} @layer {{ {read_asset('report.css')} {read_asset('page.css')} }}"
    # No policy stops a template's <meta http-equiv=refresh>. The reference spoils that name, and changes no text.
    html = re.sub("(?i)(?<=http)-(?=equiv)", "&#45;", html)
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    return f'<!DOCTYPE html><meta charset="utf-8">{policy}<style>{style}</style>{html}'


def _undated(content: bytes) -> bytes:
    """Without the time of day, so that the same input gives the same bytes."""
    import pikepdf

    file = io.BytesIO()
    with pikepdf.open(io.BytesIO(content)) as pdf:
        for key in {"/CreationDate", "/ModDate"} & set(pdf.docinfo.keys()):
            del pdf.docinfo[key]
        pdf.save(file, deterministic_id=True)
    return file.getvalue()
