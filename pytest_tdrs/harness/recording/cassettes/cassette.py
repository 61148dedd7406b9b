"""The cassette file: vcrpy's layout, with a note of each call beside its request and response."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import yaml
from msgspec import Meta, Struct

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.files import MEGABYTE, read_text, shown, write_whole
from pytest_tdrs.harness.recording.errors import CorruptCassette
from pytest_tdrs.harness.settings.model import Provider

FORMAT = 1
MAX_CASSETTE = 50 * MEGABYTE
_MAX_NESTING = 8
_Loader = getattr(getattr(yaml, "cyaml", None), "CParser", yaml.SafeLoader)

Headers = dict[str, list[str]]
Count = Annotated[int, Meta(ge=0)]
Amount = Annotated[float, Meta(ge=0, le=1e12)]


class _Closed(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Request(_Closed, frozen=True):
    method: str
    uri: str
    headers: Headers
    body: str


class Status(_Closed, frozen=True):
    code: Annotated[int, Meta(ge=200, lt=300)]
    message: str


class Body(_Closed, frozen=True):
    string: str


class Response(_Closed, frozen=True):
    status: Status
    headers: Headers
    body: Body


class CallNote(_Closed, frozen=True, kw_only=True):
    """What could not be added later. vcrpy passes over it."""

    provider: Provider | None = None
    """Whose dialect the request is in. None for a call that a user's arm made itself."""
    served_model: str | None = None
    finish_reason: str | None = None
    local: bool
    input_tokens: Count | None = None
    cached_tokens: Count | None = None
    output_tokens: Count | None = None
    seconds: Amount
    cost: Amount | None = None
    recorded_at: str


class Exchange(_Closed, frozen=True):
    call: CallNote
    request: Request
    response: Response


class _Cassette(_Closed, frozen=True):
    format: int
    version: Literal[1]
    """vcrpy's own."""
    interactions: Annotated[list[Exchange], Meta(min_length=1)]


def now() -> str:
    """The form of `recorded_at`. The ledger uses it too, so that their times compare as text."""
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def corrupt(path: Path, cause: str, line: int | None = None) -> CorruptCassette:
    return CorruptCassette(
        f"the cassette is corrupt: {cause}",
        where=f"{shown(path)}:{line}" if line else shown(path),
        advice="Restore it from version control, or record that pack again:",
    ).then(f"pytest --record-mode=rewrite -k {path.name.partition('.')[0]}")


def load(path: Path) -> list[Exchange]:
    try:
        tree = _tree(read_text(path, limit=MAX_CASSETTE))
    except TdrsError as error:
        raise corrupt(path, error.what) from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise corrupt(path, "it is not YAML", mark and mark.line + 1) from None
    found = tree.get("format") if isinstance(tree, dict) else None
    if isinstance(found, str) and found.isdecimal() and found != str(FORMAT):
        raise CorruptCassette(
            f"the cassette has format {found:.9}, and this release reads format {FORMAT}",
            where=shown(path),
            advice="Upgrade pytest-tdrs, or record it again:",
        ).then("pytest --record-mode=rewrite")
    try:
        return msgspec.convert(tree, _Cassette, strict=False).interactions
    except msgspec.ValidationError as error:
        raise corrupt(path, f"its fields are amiss ({ascii(str(error))[1:-1]:.200})") from None


def load_if_sound(path: Path) -> list[Exchange]:
    """For a cassette that this run does not replay, and so need not complain of."""
    try:
        return load(path)
    except CorruptCassette:
        return []


def _tree(text: str) -> object:
    """Lists, dicts and strings. `yaml.load` is slower, and deep nesting overflows its C stack."""
    stack: list[list[Any]] = [[]]
    for event in iter(_Loader(text).get_event, None):
        if isinstance(event, yaml.ScalarEvent) and event.tag in (None, "!"):
            stack[-1].append(event.value)
        elif isinstance(event, yaml.CollectionStartEvent) and event.tag is None:
            stack.append([])
            if len(stack) > _MAX_NESTING:
                raise TdrsError("it is nested too deeply")
        elif isinstance(event, yaml.CollectionEndEvent):
            items = stack.pop()
            stack[-1].append(_mapping(items) if isinstance(event, yaml.MappingEndEvent) else items)
        elif isinstance(event, yaml.NodeEvent):
            raise TdrsError("it holds a YAML alias or tag")
    return stack[0][0] if len(stack[0]) == 1 else None


def _mapping(items: list[Any]) -> dict[str, Any]:
    try:
        mapping = dict(zip(items[::2], items[1::2], strict=True))
    except TypeError:  # A list or a mapping stands as a key.
        mapping = {}
    if 2 * len(mapping) != len(items):
        raise TdrsError("a key is repeated, or is not text")
    return mapping


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> Any:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def save(path: Path, exchanges: list[Exchange]) -> None:
    tree = msgspec.to_builtins(_Cassette(FORMAT, 1, exchanges))
    content = yaml.dump(tree, Dumper=_Dumper, sort_keys=False, allow_unicode=True).encode()
    if len(content) > MAX_CASSETTE:
        raise TdrsError(f"it would be over the limit of {MAX_CASSETTE // MEGABYTE} MB")
    write_whole(path, content)
