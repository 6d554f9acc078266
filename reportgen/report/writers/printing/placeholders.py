"""A PDF's pages are laid out with a placeholder image for each panel, which the drawing then replaces.

So pages and figures are made at the same time, and each figure is a vector drawing with its place among the tags.
A placeholder is one row of black and white pixels, whose bits spell a signature and the panel's number.
"""

import contextlib
import io
from collections.abc import Iterator, Sequence
from typing import Any

from PIL import Image

from reportgen.report.assets import data_uri

_SIGNATURE = b"panel"
_SIZE = (64, 1)


def placeholder(number: int) -> str:
    file = io.BytesIO()
    Image.frombytes("1", _SIZE, _SIGNATURE + number.to_bytes(3)).convert("L").save(file, "png")
    return data_uri(file.getvalue(), "image/png")


def replace_placeholders(content: bytes, drawings: Sequence[bytes]) -> bytes:
    """`drawings` are PDFs whose pages, taken in order, are the panels."""
    import pikepdf

    with contextlib.ExitStack() as stack:
        pdf, *sources = (stack.enter_context(pikepdf.open(io.BytesIO(file))) for file in (content, *drawings))
        panels = [page for source in sources for page in source.pages]
        for resources, name, image in _images(page.obj for page in pdf.pages):
            samples = image.read_bytes(pikepdf.StreamDecodeLevel.all)
            # A browser may have made the grey pixels coloured ones.
            grey = Image.frombytes("L", _SIZE, samples[:: max(len(samples) // _SIZE[0], 1)].ljust(_SIZE[0]))
            bits = grey.convert("1", dither=Image.Dither.NONE).tobytes()
            if bits.startswith(_SIGNATURE):
                form = pdf.copy_foreign(panels[int.from_bytes(bits.removeprefix(_SIGNATURE))].as_form_xobject())
                # An image fills the unit square, so its replacement must too.
                form.Matrix = [1 / float(form.BBox[2]), 0, 0, 1 / float(form.BBox[3]), 0, 0]
                resources[name] = form
        file = io.BytesIO()
        pdf.save(file, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return file.getvalue()


def _images(owners: Iterator[Any]) -> Iterator[tuple[Any, str, Any]]:
    """The images of a placeholder's size on some pages or forms, each with the dictionary and the key that hold it."""
    seen = set()
    waiting = list(owners)
    while waiting:
        resources = waiting.pop().get("/Resources", {}).get("/XObject", {})
        for name, item in sorted(resources.items()):
            if (item.get("/Width"), item.get("/Height")) == _SIZE:
                yield resources, name, item
            elif item.objgen not in seen:
                seen.add(item.objgen)
                waiting.append(item)
