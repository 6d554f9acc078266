"""A user's template, style sheet and Markdown, read once into a picklable value that refers to no file."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from reportgen.config.spec import Spec
from reportgen.errors import ConfigError
from reportgen.files import decode
from reportgen.report.addresses import rewrite_css, rewrite_html, rewrite_template
from reportgen.report.assets import data_uri, template_names

MAX_ASSET_BYTES = 20_000_000


@dataclass(frozen=True)
class Theme:
    entry: str | None = None
    """The name of the user's template among `templates`."""
    templates: tuple[tuple[str, str], ...] = ()
    """Names and sources, searched before the built-in ones."""
    style: str = ""
    text: dict[str, str] = field(default_factory=dict)
    """For a section, the user's Markdown as HTML."""


def load_theme(spec: Spec, template: Path | None) -> Theme:
    """Every file that the theme refers to is embedded, and must lie in the config's or the template's folder."""
    folders = [spec.folder, *(path.parent for path in (template, spec.style) if path)]
    reader = _Reader([folder.resolve() for folder in folders])
    text = {}
    if spec.text:
        from markdown_it import MarkdownIt

        markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
        for section, source in spec.text.items():
            embed = functools.partial(reader.embed, spec.folder, spec.where("text", section))
            text[str(section)] = rewrite_html(markdown.render(source), embed)
    style = reader.source(spec.style, rewrite_css) if spec.style else ""
    if template is None:
        return Theme(style=style, text=text)
    # Under its path, so that a template which shares the built-in one's name can still extend it.
    return Theme(f"./{template.name}", tuple(reader.templates(template)), style, text)


@dataclass
class _Reader:
    folders: list[Path]
    open_files: list[Path] = field(default_factory=list)

    def allowed(self, path: Path) -> bool:
        return any(path.resolve().is_relative_to(folder) for folder in self.folders)

    def content(self, path: Path, where: str) -> bytes:
        try:
            if path.stat().st_size > MAX_ASSET_BYTES:
                raise ConfigError(f"{where}: {path.name} is over {MAX_ASSET_BYTES // 10**6} MB. Use a smaller file.")
            return path.read_bytes()
        except OSError as error:
            raise ConfigError(f"{where}: cannot read {path}: {error.strerror}. Check its name.") from None

    def source(self, path: Path, rewrite: Callable[..., str]) -> str:
        """The text of a style sheet or a template, with the files that it loads embedded."""
        if (decoded := decode(self.content(path, str(path)))) is None:
            raise ConfigError(f"{path}: this is not a text file. Save it as UTF-8.")
        if path.resolve() in self.open_files:
            raise ConfigError(f"{path}: it imports itself. Remove the @import.")
        self.open_files.append(path.resolve())
        text = rewrite(decoded[0], functools.partial(self.embed, path.parent, str(path)))
        self.open_files.pop()
        return text

    def embed(self, folder: Path, where: str, address: str) -> str:
        """The data URI of the file at an address."""
        import mimetypes

        if not address or address.startswith(("data:", "#")):
            return address
        path = folder / unquote(address.partition("?")[0].partition("#")[0])
        if address.startswith("//") or ":" in address[2:] or not self.allowed(path):
            raise ConfigError(
                f'{where}: "{address}" is not in the folder of the config or the template, and a report fetches '
                "nothing from elsewhere. Copy the file there, and name it by its relative path."
            )
        content = self.source(path, rewrite_css).encode() if path.suffix == ".css" else self.content(path, where)
        return data_uri(content, mimetypes.guess_type(path.name)[0] or "application/octet-stream")

    def templates(self, entry: Path) -> Iterator[tuple[str, str]]:
        """The template, those that it names, and those beside it that replace a built-in one."""
        from jinja2 import Environment, TemplateSyntaxError, meta

        waiting, seen = [f"./{entry.name}", *template_names()], {entry.name}
        while waiting:
            name = waiting.pop(0)
            path = entry.parent / name
            if name in seen or not path.is_file() or not (path == entry or self.allowed(path)):
                continue
            seen.add(name)
            source = self.source(path, rewrite_template)
            try:
                waiting += filter(None, meta.find_referenced_templates(Environment().parse(source)))
            except TemplateSyntaxError as error:
                raise ConfigError(f"{path}:{error.lineno}: this is not valid Jinja: {error.message}") from None
            yield name, source
