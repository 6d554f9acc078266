"""Rewrite the addresses of the files that a style sheet, some HTML or a Jinja template loads."""

import html
import re
from collections.abc import Callable, Iterator
from html.parser import HTMLParser
from typing import Any

Rewrite = Callable[[str], str]
_ADDRESSES_BY_TAG = {"link": ["href"], "object": ["data"]} | {tag: ["href", "xlink:href"] for tag in ("image", "use")}
_JINJA_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.S)


def rewrite_css(css: str, rewrite: Rewrite) -> str:
    import tinycss2

    tokens = tinycss2.parse_component_value_list(css)
    addresses = list(_css_addresses(tokens))
    for token in addresses:
        quoted = f'"{tinycss2.serializer.serialize_string_value(rewrite(token.value))}"'
        token.representation = f"url({quoted})" if token.type == "url" else quoted
    return tinycss2.serialize(tokens) if addresses else css


def _css_addresses(tokens: list[Any], opener: str = "") -> Iterator[Any]:
    """The tokens that are addresses. A string is one where it opens url() or follows @import."""
    for token in tokens:
        if token.type == "url" or (token.type == "string" and opener in ("url", "import")):
            yield token
        elif token.type == "function":
            yield from _css_addresses(token.arguments, token.lower_name)
        elif token.type.endswith("block"):
            yield from _css_addresses(token.content)
        if token.type not in ("whitespace", "comment"):
            opener = token.lower_value if token.type == "at-keyword" else ""


def rewrite_html(source: str, rewrite: Rewrite, text_is_css: bool = False) -> str:
    changes = []

    class Parser(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            rewritten = [(name, _attribute(tag, name, value, rewrite)) for name, value in attrs]
            if rewritten != attrs:
                old = self.get_starttag_text() or ""
                pairs = (name if value is None else f'{name}="{html.escape(value)}"' for name, value in rewritten)
                # As many lines as before, for the line numbers in messages.
                end = "\n" * old.count("\n") + ("/>" if old.endswith("/>") else ">")
                changes.append((old, f"<{tag} {' '.join(pairs)}{end}"))

        def handle_data(self, data: str) -> None:
            if text_is_css and (css := rewrite_css(data, rewrite)) != data:
                changes.append((data, css))

    parser = Parser(convert_charrefs=False)
    parser.feed(source)
    parser.close()
    for old, new in changes:
        source = source.replace(old, new)
    return source


def _attribute(tag: str, name: str, value: str | None, rewrite: Rewrite) -> str | None:
    if value and name in ("src", "poster", *_ADDRESSES_BY_TAG.get(tag, ())):
        return rewrite(value)
    return rewrite_css(value, rewrite) if value and name == "style" else value


def rewrite_template(source: str, rewrite: Rewrite) -> str:
    """Jinja's tags are hidden from the parsers meanwhile. An address that holds one is left as it is."""
    tags: list[str] = []

    def hide(match: re.Match[str]) -> str:
        tags.append(match[0])
        return f"\ue000{len(tags) - 1};"

    hidden = _JINJA_TAG.sub(hide, source)
    # Any of its text may be CSS, as a block or an included file can end up inside a <style>.
    hidden = rewrite_html(hidden, lambda url: url if "\ue000" in url else rewrite(url), text_is_css=True)
    return re.sub(r"\ue000(\d+);", lambda match: tags[int(match[1])], hidden)
