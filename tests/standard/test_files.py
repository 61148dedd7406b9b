import os
import stat

import pytest
from msgspec import Struct

from pytest_tdrs import files, strict_json
from pytest_tdrs.errors import TdrsError

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs pipes, links and modes")


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16", 1)])
def test_another_encoding_is_refused_with_its_line(tmp_path, encoding, line):
    path = tmp_path / "a.txt"
    path.write_bytes("one\ncafé\n".encode(encoding))
    with pytest.raises(TdrsError, match=rf"a\.txt:{line}: the file is not UTF-8"):
        files.read_text(path, limit=100)


@posix_only
def test_a_pipe_is_held_to_the_limit_too(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDWR), "wb", buffering=0) as never_closed:
        never_closed.write(b"x" * 20)
        with pytest.raises(TdrsError, match="over the limit"):
            files.read_text(pipe, limit=10)


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    files.write_whole(path := tmp_path / "a.txt", "old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(TdrsError, match="No space left"):
        files.write_whole(path, "new")
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"a.txt": "old"}


@posix_only
def test_a_write_keeps_a_link_and_a_private_mode(tmp_path):
    (real := tmp_path / "real").touch(0o600)
    (link := tmp_path / "link").symlink_to(real)
    files.write_whole(link, "new")
    assert (real.read_text(), stat.S_IMODE(real.stat().st_mode)) == ("new", 0o600)


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDWR | os.O_NONBLOCK), "rb", buffering=0) as reader:
        files.write_whole(pipe, "report")
        assert reader.read(100) == b"report"


def test_an_id_becomes_one_harmless_file_name_of_its_own(tmp_path):
    ids = ["REQ-1", "../REQ-1", "..", ".", "", "/a", "a/b", "a\\b", "C:a", "NUL", "\0", "\udc80"]
    ids += ["x" * 300, "x" * 301]
    for name in ids:
        files.write_whole(tmp_path / files.safe_name(name), "")
    written = [path.name for path in tmp_path.iterdir() if path.is_file()]
    assert len(written) == len(ids)
    assert set(written) & set(ids) == {"REQ-1"}


def test_each_bad_line_of_a_jsonl_file_is_named(tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_bytes('\ufeff{"a": "\u2028"}\r\n\r\n[]\n{"a": 1, "a": 2}\n{"a"\n'.encode())
    (_, good), *bad = strict_json.lines(path, limit=100)
    assert good == {"a": "\u2028"}
    assert [(where[-1], fault.what.partition(": ")[2]) for where, fault in bad] == [
        ("3", "it is a JSON list"),
        ("4", "the key 'a' appears twice"),
        ("5", "Expecting ':' delimiter"),
    ]


class Note(Struct):
    format: int
    words: str


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"format": 2}', "in format 2"), ("[]", "no format version"), ('{"format": 1}', "`words`")],
)
def test_a_stored_file_is_checked_for_its_format_first(text, cause):
    with pytest.raises(TdrsError, match=cause):
        strict_json.load_stored(text, Note, "note", where="note.json", advice="Write it again.")
