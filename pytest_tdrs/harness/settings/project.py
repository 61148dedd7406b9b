"""A project's settings, merged once: command line, then environment, then `pyproject.toml`."""

import os
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from pytest_tdrs import files
from pytest_tdrs import strict_toml as toml
from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.harness.settings.schema import ArmGates, ArmSettings, Settings

_KEY_VARIABLE = "TDRS_API_KEY"
_COMMAND_LINE = "the command line"
_TABLES: dict[str, type[msgspec.Struct]] = {
    "": Settings,
    ".models.*": Model,
    ".arm.*": ArmSettings,
    ".gates.*": ArmGates,
}


@dataclass(frozen=True)
class Project:
    root: Path
    settings: Settings
    """With the command line applied, and every path absolute."""
    written: Settings
    """As `pyproject.toml` alone has them."""
    overridden: frozenset[str]
    """The settings that the command line gave."""
    environ: Mapping[str, str] = field(repr=False)

    @property
    def where(self) -> str:
        return files.shown(self.root / "pyproject.toml")

    @property
    def runs_another_corpus(self) -> bool:
        """Whether the command line has replaced the corpus that the settings were written for."""
        return self.written.corpus not in (None, self.settings.corpus)

    def options(self, prefix: str = "--tdrs-") -> str:
        """Those that chose what this run reads. A command that we advise needs them too."""
        words = []
        for name in ("corpus", "arms", "cassettes", "attack", "invariance", "repeat"):
            given = getattr(self.settings, name) if name in self.overridden else ()
            for value in given if isinstance(given, tuple) else [given]:
                spelt = shlex.quote(files.shown(value) if isinstance(value, Path) else str(value))
                flag = prefix + ("arm" if name == "arms" else name)
                words.append(f" {flag}" if value is True else f" {flag}={spelt}")
        return "".join(words)

    def corpus_folder(self) -> Path:
        if self.settings.corpus is None:
            raise TdrsError(
                "no corpus is configured",
                advice='Set corpus = "DIR" under [tool.tdrs] in pyproject.toml, or run: tdrs init',
            )
        return self.settings.corpus

    def relative(self, path: Path) -> str:
        """A path as stored files name it, the same on every machine."""
        return Path(os.path.relpath(path, self.root)).as_posix()

    def named_model(self, alias: str) -> Model:
        if alias not in self.settings.models:
            raise TdrsError(
                f"no model is named {alias} under [tool.tdrs.models]",
                where=self.where,
                advice=choose_from(alias, self.settings.models),
            )
        return self.settings.models[alias]

    def model_from_environment(self, default: Model | None) -> Model | None:
        """What TDRS_MODEL and TDRS_BASE_URL make of the model that `one_shot` would use."""
        name, address = (self.environ.get(v, "").strip() for v in ("TDRS_MODEL", "TDRS_BASE_URL"))
        key = _KEY_VARIABLE if self.environ.get(_KEY_VARIABLE) else None
        model = default
        if name and (default is None or name != default.name):
            configured = (m for a, m in self.settings.models.items() if name in (a, m.name))
            model = next(configured, Model(name=name, api_key_env=key))
        if model is None or not address:
            return model
        # The settings' key and leave to use plain HTTP are for their host, and do not follow.
        allow_http = False
        if model.base_url in (address, None):
            key, allow_http = key or model.api_key_env, model.allow_http
        try:
            return replace(model, base_url=address, api_key_env=key, allow_http=allow_http)
        except TdrsError as error:
            raise TdrsError(error.what, where="TDRS_BASE_URL") from None


def find_root(start: Path) -> Path | None:
    """The nearest folder, from `start` up, whose `pyproject.toml` has our table."""
    return next((folder for folder in (start, *start.parents) if _table(folder) is not None), None)


def load_project(root: Path, overrides: Mapping[str, object] | None = None) -> Project:
    """`overrides` are settings from the command line, whose paths must be absolute."""
    table = {"cassettes": "cassettes", "snapshots": "snapshots"} | (_table(root) or {})
    written = _parse_settings(table, root, files.shown(root / "pyproject.toml"))
    settings = _parse_settings({**table, **(overrides or {})}, root, _COMMAND_LINE)
    if settings.corpus and settings.corpus != written.corpus:
        settings = replace(settings, corpus=_usual_name(settings.corpus, root, written.corpus))
    return Project(root, settings, written, frozenset(overrides or ()), _Environment(root))


def _parse_settings(table: Mapping[str, object], root: Path, where: str) -> Settings:
    def to_path(kind: type, value: object) -> Path:
        if not isinstance(value, str) or not value or "\0" in value:
            raise TypeError("Expected a path")
        return Path(os.path.normpath(root / value))

    try:
        return msgspec.convert(table, Settings, dec_hook=to_path)
    except msgspec.ValidationError as error:
        what, advice = _explained(str(error))
        if where == _COMMAND_LINE:
            what = re.sub(r"tool\.tdrs\.(\w+)", lambda name: name[1].replace("_", "-"), what)
        raise TdrsError(what, where=where, advice=advice) from None


def _usual_name(corpus: Path, root: Path, written: Path | None) -> Path:
    """Reached through a symbolic link, a corpus must still find its own baselines and gates."""
    real, real_root = corpus.resolve(), root.resolve()
    if written and written.resolve() == real:
        return written
    return root / real.relative_to(real_root) if real.is_relative_to(real_root) else corpus


def _explained(complaint: str) -> tuple[str, str]:
    what, _, path = complaint.partition(" - at `$")
    setting = "tool.tdrs" + path.rstrip("`").replace("[...]", ".*")
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", what):
        table = _TABLES.get(setting.removeprefix("tool.tdrs"))
        what = f"unknown setting {unknown[1]} in [{setting}]"
        if table is None:
            return what, "Correct it or remove it."
        return what, choose_from(unknown[1], table.__struct_fields__)
    if setting.endswith(("min_cells", "min_whole", "max_wrong")):
        return f"{setting} is not a count or a percentage", 'Write it as in 400 or "85%".'
    if setting.endswith(".margin"):
        return f"{setting} is not a percentage below 100", 'Write it as in "5%".'
    return f"bad value for {setting}: {what}", "docs/reference/options.md lists the settings."


def _table(root: Path) -> dict[str, Any] | None:
    path = root / "pyproject.toml"
    if not path.is_file():
        return None
    try:
        table = toml.loads(files.read_text(path, limit=files.MEGABYTE))["tool"]["tdrs"]
        return dict(table)
    except KeyError:
        return None
    except (ValueError, TypeError) as error:
        what, advice = f"cannot read [tool.tdrs]: {error}", "Correct the file's TOML."
        raise TdrsError(what, where=files.shown(path), advice=advice) from None


class _Environment(dict[str, str]):
    """The process's variables over those of `.env`. It holds keys, so it never prints them."""

    def __init__(self, root: Path) -> None:
        if (path := root / ".env").is_file():
            from dotenv import dotenv_values

            stream = StringIO(files.read_text(path, limit=files.MEGABYTE))
            self.update({k: v for k, v in dotenv_values(stream=stream).items() if v is not None})
        self.update(os.environ)

    def __repr__(self) -> str:
        return "<environment>"
