"""Joining PDFs, so that pages which are already laid out can be used again."""

import io

import pikepdf


def join_pdfs(first: bytes, second: bytes) -> bytes:
    """The pages of both, in order, with the structure tags that a screen reader needs."""
    file = io.BytesIO()
    with pikepdf.open(io.BytesIO(first)) as pdf, pikepdf.open(io.BytesIO(second)) as other:
        start = len(pdf.pages)
        pdf.pages.extend(other.pages)
        if "/StructTreeRoot" in other.Root:
            tags, added = pdf.Root.StructTreeRoot, pdf.copy_foreign(other.Root.StructTreeRoot)
            # The parent tree is a list of pairs, each of a page's number and the tags on that page.
            offset, pairs = int(tags.ParentTree.Nums[-2]) + 1, added.ParentTree.Nums.as_list()
            for at in range(0, len(pairs), 2):
                tags.ParentTree.Nums.extend(pikepdf.Array([int(pairs[at]) + offset, pairs[at + 1]]))
            for page in pdf.pages[start:]:
                page.StructParents = int(page.StructParents) + offset
            tags.K = pikepdf.Array([*_children(tags), *_children(added)])
            for element in _children(tags):
                element.P = tags
        pdf.save(file, deterministic_id=True)
    return file.getvalue()


def _children(tags: pikepdf.Object) -> list[pikepdf.Object]:
    """The elements directly under a tag. A browser writes an only child without its list."""
    return list(tags.K.as_list()) if isinstance(tags.K, pikepdf.Array) else [tags.K]


def page_count(content: bytes) -> int:
    with pikepdf.open(io.BytesIO(content)) as pdf:
        return len(pdf.pages)
