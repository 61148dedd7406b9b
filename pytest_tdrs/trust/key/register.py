"""Checks `requests.json`, the optional register of the packs' headers. No score depends on it."""

import json
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import Any

from pytest_tdrs import files, strict_json
from pytest_tdrs.dates import parse_date
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.corpus.folder import Corpus
from pytest_tdrs.harness.corpus.key import file_in, format_fault
from pytest_tdrs.harness.corpus.sheet import KEY_LIMIT, column_name
from pytest_tdrs.trust.standard.pack import Pack

REGISTER = "requests.json"
_ADVICE = "Correct the register, or delete it: it is optional."
_REQUEST = re.compile(r'"request"\s*:\s*"([^"]*)"', re.IGNORECASE)


def register_faults(corpus: Corpus) -> Iterator[TdrsError]:
    """A pack need not be listed, but what is listed must be true."""
    path = file_in(corpus.folder, REGISTER)
    if not path.exists():
        return
    name = files.shown(path)
    try:
        text = files.read_text(path, limit=KEY_LIMIT).replace("\N{NO-BREAK SPACE}", " ")
        entries = _entries(text, name)
    except TdrsError as fault:
        yield fault
        return
    lines = _lines_of_ids(text)
    seen = set()
    for number, entry in enumerate(entries, start=1):
        listed = entry.get("request")
        if not isinstance(listed, str):
            yield TdrsError(f"entry {number} has no request id", where=f"{name}:1", advice=_ADVICE)
            continue
        where = f"{name}:{lines[listed].popleft() if lines[listed] else 1}"
        if (request := corpus.request_named(listed)) is None:
            faults = [f"{listed[:80]} is in the register but has no pack"]
        elif request in seen:
            faults = [f"{request} is in the register twice"]
        else:
            faults = list(_disagreements(entry, request, corpus))
        seen.add(request)
        yield from (TdrsError(what, where=where, advice=_ADVICE) for what in faults)


def _entries(text: str, name: str) -> list[dict[str, Any]]:
    try:
        register = strict_json.loads(text)
    except ValueError as error:
        where = f"{name}:{error.lineno if isinstance(error, json.JSONDecodeError) else 1}"
        raise TdrsError(f"the register is not JSON: {error}", where=where, advice=_ADVICE) from None
    if isinstance(register, dict):
        if fault := format_fault(register.get("format")):
            raise TdrsError(fault[0], where=f"{name}:1", advice=fault[1])
        register = register.get("requests")
    if not isinstance(register, list) or not all(isinstance(entry, dict) for entry in register):
        raise TdrsError("the register has no list of `requests`", where=f"{name}:1", advice=_ADVICE)
    return [{column_name(field): value for field, value in entry.items()} for entry in register]


def _lines_of_ids(text: str) -> dict[str, deque[int]]:
    lines: dict[str, deque[int]] = defaultdict(deque)
    for number, line in enumerate(text.split("\n"), start=1):
        for request in _REQUEST.findall(line):
            lines[request].append(number)
    return lines


def _disagreements(entry: dict[str, Any], request: str, corpus: Corpus) -> Iterator[str]:
    try:
        pack = corpus.pack(request)
    except TdrsError:
        return  # The pack's own fault is reported with the packs.
    if not isinstance(pack, Pack):
        return
    row = corpus.rows.get(request)
    truths = {
        "account": pack.account,
        "date": pack.request_date.isoformat(),
        "source": pack.source,
        "category": pack.category,
        "requester": pack.requester,
        "case": row.case if row else None,
    }
    for field, truth in truths.items():
        if not truth or not (given := str(entry.get(field) or "").strip()):
            continue
        try:
            meant = parse_date(given).isoformat() if field == "date" else given
        except ValueError as error:
            yield str(error)
            continue
        if column_name(meant) != column_name(truth):
            holder = "the key" if field == "case" else "the pack"
            yield f"{field} is given as {given[:80]}, but {holder} has {truth}"
