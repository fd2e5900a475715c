"""Bytes to text."""

import errno
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ardoise import Refusal
from ardoise.files.text import MOST_BYTES, decode_text, read_text, write_bytes
from tests.support.exports import ANSWERS, LISTS

TEXT = "Élève;Réponse\nZoé;6 × 4 ÷ 1\n\nLœtitia;8 – 2\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_usual_way_of_saving_reads_alike(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_files_joined_end_to_end_read_as_one():
    assert decode_text(TEXT.encode("utf-8-sig") * 2 + b"\x1a") == TEXT * 2


@pytest.mark.parametrize(("first", "second", "line"), [("utf-8-sig", "cp1252", 1), ("cp1252", "utf-8", 5)])
def test_a_file_that_mixes_encodings_is_refused_at_the_line(first, second, line):
    with pytest.raises(Refusal, match=rf"^Line {line} .*--encoding"):
        decode_text(TEXT.encode(first) + TEXT.encode(second))
    assert "Zoé" in decode_text(TEXT.encode(first) + TEXT.encode(second), "cp1252")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_unmarked_utf_16_reads_however_few_its_letters(encoding):
    texts = ["(6-3)x8\n3x4x2\n", "Zoé;(6-3)x8=24;6x4+0=24", '{"grid":"8534/3125/6498/2607","targets":[24]}\n']
    texts += [text + "\n" for _separator, text, _expected in (*LISTS.values(), *ANSWERS.values())]
    assert [decode_text(text.encode(encoding)) for text in texts] == texts


def test_unmarked_utf_16_too_short_to_tell_is_refused_until_it_is_named():
    with pytest.raises(Refusal, match="--encoding"):
        decode_text("6x4".encode("utf-16-le"))
    assert decode_text("6x4".encode("utf-16-le"), "utf-16-le") == "6x4"


def test_half_a_character_is_refused():
    with pytest.raises(Refusal):
        decode_text(b"+2AA-", "utf-7")


def test_a_named_encoding_is_used():
    assert decode_text("Inès;Loïc".encode("mac_roman"), "macintosh") == "Inès;Loïc"
    with pytest.raises(Refusal, match=r"^Line 2 .*--encoding"):
        decode_text("Nom\rInès".encode("mac_roman"))


@pytest.mark.parametrize("name", ["klingon", "rot13", "a\0b", "undefined"])
def test_what_is_no_encoding_is_refused(name):
    with pytest.raises(Refusal) as refused:
        decode_text(b"Ada", name)
    assert refused.value.code == "bad-encoding"


@pytest.mark.parametrize(
    "data",
    [b"PK\x03\x04word", b"%PDF-1.7", b"{\\rtf1 6x4}", b"\x89PNG\r\n\x1a\n\0\0", b"1" * (MOST_BYTES + 1)],
    ids=["office", "pdf", "rtf", "png", "huge"],
)
def test_what_is_no_text_file_is_refused(data):
    with pytest.raises(Refusal) as refused:
        decode_text(data)
    assert refused.value.code == "bad-file"


@pytest.mark.parametrize("name", ["absent.txt", ".", "a\0b", "x" * 5000], ids=["absent", "folder", "nul", "long"])
def test_a_file_that_cannot_be_opened_is_named(tmp_path, name):
    with pytest.raises(Refusal) as refused:
        read_text(tmp_path / name)
    assert refused.value.code == "no-file"


@given(st.binary())
def test_any_bytes_are_refused_or_give_text_that_can_be_stored(data):
    try:
        text = decode_text(data)
    except Refusal:
        return
    assert not set(text.encode()) & set(b"\0\r")


def test_a_full_disk_leaves_the_earlier_file_whole(tmp_path, monkeypatch):
    def fill_up(file, data):
        file.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    (marks := tmp_path / "marks.csv").write_text("Monday")
    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(Refusal, match="cannot be written"):
        write_bytes(marks, b"Tuesday")
    assert (list(tmp_path.iterdir()), marks.read_text()) == ([marks], "Monday")


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_replaced_file_keeps_its_links_and_its_mode(tmp_path):
    (marks := tmp_path / "marks.csv").touch(0o600)
    (tmp_path / "latest.csv").symlink_to(marks)
    write_bytes(tmp_path / "latest.csv", b"Tuesday")
    assert (marks.read_bytes(), marks.stat().st_mode & 0o777) == (b"Tuesday", 0o600)
