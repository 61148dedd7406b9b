"""The rulebook: the standard's vocabularies and rules, as one data file."""

from collections.abc import Collection, Iterator
from functools import cache, cached_property
from pathlib import Path
from string import Template
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from pytest_tdrs import files
from pytest_tdrs import strict_toml as toml
from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.names import as_name
from pytest_tdrs.strict_json import without_repeats
from pytest_tdrs.trust.standard import terms

FIRST_EDITION = "TDRS-2026"
EDITIONS = {
    FIRST_EDITION: Path(__file__).with_name("rulebook.toml"),
    "TDRS-2027": Path(__file__).with_name("rulebook-2027.toml"),
}
SHIPPED = EDITIONS[FIRST_EDITION]

Word = Annotated[str, Meta(pattern=r"\S")]
Names = Annotated[tuple[Word, ...], Meta(min_length=1)]
Glossary = Annotated[dict[Word, tuple[Word, ...]], Meta(min_length=1)]
Positive = Annotated[int, Meta(gt=0)]


class _RulebookTable(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Scope(_RulebookTable, frozen=True):
    files: Names
    out_of_scope: tuple[Word, ...]


class Vocabulary(_RulebookTable, frozen=True):
    document_kinds: Names
    document_statuses: Names
    provision_kinds: Names
    evidence_statuses: Names


class Budgets(_RulebookTable, frozen=True):
    quote_characters: Positive
    quote_least_words: Positive
    cover_note_characters: Positive


class Cap(_RulebookTable, frozen=True):
    forbids: dict[str, Word]
    phrases: dict[str, tuple[Word, ...]] = {}


# Compared and hashed by identity, so that work derived from a rulebook can be cached on it.
# Defaults are omitted, so that a new field leaves the digest of an older rulebook as it was.
class Rulebook(_RulebookTable, frozen=True, eq=False, omit_defaults=True, dict=True):
    format: Literal[1]
    name: Word
    decision_state: Word
    scope: Scope
    vocabulary: Vocabulary
    budgets: Budgets
    sources: Glossary
    classes: Glossary
    modalities: Glossary
    categories: Glossary
    conditions: Glossary
    rules: dict[str, str]
    cap: Cap
    open_purposes: tuple[Word, ...] = ()
    sorting: dict[Word, tuple[Names, ...]] = {}

    @property
    def whole_instruments(self) -> bool:
        """Whether its packs are laid out as TDRS-2027's, with provisions that nobody has sorted."""
        return bool(self.sorting)

    @property
    def standard_kinds(self) -> tuple[str, ...]:
        return (*terms.STANDARD_KINDS, *([terms.OPEN_PURPOSE] if self.open_purposes else []))

    @property
    def condition_names(self) -> tuple[str, ...]:
        return (*self.conditions, terms.OTHER_CONDITION)

    @cached_property
    def vocabularies(self) -> dict[str, Collection[str]]:
        """For each part of an answer that takes a term, and not an id."""
        return {
            "modality": self.modalities,
            "standard_kind": self.standard_kinds,
            "standard_reach": terms.REACHES,
            "condition": self.condition_names,
        }

    @property
    def digest(self) -> str:
        """Of the content, so that comments and line endings do not change it."""
        return files.digest(msgspec.json.encode(self))

    def rules_in_words(self) -> dict[str, str]:
        tables = {name: _gloss(getattr(self, name)) for name in _GLOSSARIES}
        tables["files"] = " or ".join(self.scope.files)
        tables["open_purposes"] = ", ".join(self.open_purposes)
        return {title: Template(rule).safe_substitute(tables) for title, rule in self.rules.items()}


_GLOSSARIES = ("sources", "classes", "modalities", "categories", "conditions")
_PLACEHOLDERS = ("files", "open_purposes", *_GLOSSARIES)


def _gloss(glossary: Glossary) -> str:
    return "; ".join(
        f"{name} ({', '.join(words)})" if words else name for name, words in glossary.items()
    )


def shipped_rulebook(edition: str = FIRST_EDITION) -> Rulebook:
    if as_name(edition) not in EDITIONS:
        raise TdrsError(f"unknown standard, {edition}", advice=choose_from(edition, EDITIONS))
    return _load_once(EDITIONS[as_name(edition)])


def load_rulebook(path: Path) -> Rulebook:
    # Word processors put no-break spaces where TOML allows only plain ones.
    text = files.read_text(path, limit=files.MEGABYTE).replace("\N{NO-BREAK SPACE}", " ")
    where = files.shown(path)
    try:
        data = toml.loads(text)
        if isinstance(version := data.get("format"), int) and version > 1:
            raise TdrsError(
                f"this rulebook is in format {version}, and this release reads format 1",
                where=where,
                advice="Upgrade pytest-tdrs.",
            )
        typed = msgspec.convert(data, Rulebook)
        rulebook = msgspec.convert(_with_plain_names(msgspec.to_builtins(typed)), Rulebook)
    except (ValueError, msgspec.ValidationError) as error:
        raise TdrsError(
            f"not a rulebook: {error}".replace("`$.", "`"),
            where=where,
            advice="Compare it with the rulebook.toml that `tdrs init` writes.",
        ) from None
    for check in (_missing_names, _misused_names, _unknown_placeholders):
        for what, advice in check(rulebook):
            raise TdrsError(what, where=where, advice=advice)
    return rulebook


_load_once = cache(load_rulebook)


def _with_plain_names(data: dict[str, Any]) -> dict[str, Any]:
    for table in ("scope", "vocabulary"):
        data[table] = {key: list(map(as_name, names)) for key, names in data[table].items()}
    for table in data.keys() & {*_GLOSSARIES, "sorting"}:
        data[table] = without_repeats([(as_name(n), words) for n, words in data[table].items()])
    data["conditions"].pop(terms.OTHER_CONDITION, None)
    return data


def _missing_names(rulebook: Rulebook) -> Iterator[tuple[str, str]]:
    vocabulary = rulebook.vocabulary
    for table, held, needed in (
        ("vocabulary.document_statuses", vocabulary.document_statuses, terms.EXECUTED),
        ("vocabulary.provision_kinds", vocabulary.provision_kinds, terms.DISTRIBUTIVE),
        ("modalities", rulebook.modalities, terms.OBLIGATION),
        ("modalities", rulebook.modalities, terms.DISCRETION),
    ):
        if needed not in held:
            yield f"{table} lacks {needed}, on which the rules depend", "Add it."


def _misused_names(rulebook: Rulebook) -> Iterator[tuple[str, str]]:
    for name in sorted(set(rulebook.scope.files) & set(rulebook.scope.out_of_scope)):
        yield f"{name} is both in and out of scope", "Drop one."
    for name in (*rulebook.classes, *rulebook.modalities):
        if name in (terms.NOT_NAMED, terms.UNDETERMINED):
            yield f"{name} already means something under the standard", "Choose another name."
    for name in rulebook.conditions:
        if not name.startswith("CP-"):
            yield f"condition {name} lacks the CP- prefix", f"Call it CP-{name}."
    kinds, families = rulebook.vocabulary.provision_kinds, rulebook.cap.forbids
    for what, used, known in (
        ("sorting has an unknown kind", rulebook.sorting, kinds),
        ("cap.phrases has an unknown family", rulebook.cap.phrases, families),
    ):
        yield from ((f"{what}, {n}", choose_from(n, known)) for n in used if n not in known)


def _unknown_placeholders(rulebook: Rulebook) -> Iterator[tuple[str, str]]:
    for title, rule in rulebook.rules.items():
        for name in Template(rule).get_identifiers():
            if name not in _PLACEHOLDERS:
                advice = f"{choose_from(name, _PLACEHOLDERS)} For a dollar sign, write $$."
                yield f"the rule {title} has an unknown placeholder, ${name}", advice
