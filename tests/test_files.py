import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.errors import OutputError
from reportgen.files import decode, same_file, write_files

WORDS = ["São Paulo", "Ñuñoa", "educação", "año", "Zoë", "É", "2º", "€5", "m²", "“sí”", "Lima", "1,5", "ÁREA", "°C"]


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(WORDS), min_size=1), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
def test_short_texts_survive_the_usual_encodings(words, encoding):
    text = "y;x\n" + ";".join(words)
    assert decode(text.encode(encoding))[0] == text


def test_bytes_that_are_not_text_give_none():
    assert decode(b"a,b\n\x81\x8d") is None


def test_a_failed_write_leaves_every_earlier_output_whole(tmp_path):
    (report := tmp_path / "r.pdf").write_bytes(b"old")
    (folder := tmp_path / "r.html").mkdir()
    with pytest.raises(OutputError, match="this is a folder"):
        write_files({report: b"new", folder: b"new"})
    assert report.read_bytes() == b"old"
    assert sorted(tmp_path.iterdir()) == [folder, report]


def test_a_full_disk_is_an_output_error_and_leaves_no_draft(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OutputError, match=r"r\.pdf: could not write it: No space left"):
        write_files({tmp_path / "r.pdf": b"new"})
    assert not list(tmp_path.iterdir())


def test_a_write_makes_folders_follows_links_and_keeps_permissions(tmp_path):
    (target := tmp_path / "r.pdf").write_bytes(b"old")
    target.chmod(0o640)
    (link := tmp_path / "latest.pdf").symlink_to(target)
    write_files({link: b"new", tmp_path / "a" / "b.txt": b"text"})
    assert (target.read_bytes(), target.stat().st_mode & 0o777, link.is_symlink()) == (b"new", 0o640, True)
    assert (tmp_path / "a" / "b.txt").read_bytes() == b"text"
    assert same_file(link, target)
    assert not same_file(link, tmp_path / "absent")
