"""The rulebook: the standard's vocabularies and rules, as one data file."""

import tomllib
from functools import cache
from pathlib import Path
from string import Template
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.standard import terms

SHIPPED = Path(__file__).with_name("rulebook.toml")

Word = Annotated[str, Meta(pattern=r"\S")]
Names = Annotated[tuple[Word, ...], Meta(min_length=1)]
Glossary = Annotated[dict[Word, tuple[Word, ...]], Meta(min_length=1)]
Positive = Annotated[int, Meta(gt=0)]


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Scope(_Table, frozen=True):
    files: Names
    out_of_scope: tuple[Word, ...]


class Vocabulary(_Table, frozen=True):
    document_kinds: Names
    document_statuses: Names
    provision_kinds: Names
    evidence_statuses: Names


class Budgets(_Table, frozen=True):
    quote_characters: Positive
    quote_least_words: Positive
    cover_note_characters: Positive


class Cap(_Table, frozen=True):
    forbids: dict[str, Word]
    phrases: dict[str, tuple[Word, ...]] = {}


# Compared and hashed by identity, so that work derived from a rulebook can be cached on it.
class Rulebook(_Table, frozen=True, eq=False):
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

    @property
    def condition_names(self) -> tuple[str, ...]:
        return (*self.conditions, terms.OTHER_CONDITION)

    @property
    def digest(self) -> str:
        """Of the content, so that comments and line endings do not change it."""
        return files.digest(msgspec.json.encode(self))

    def rules_in_words(self) -> dict[str, str]:
        tables = {name: _gloss(getattr(self, name)) for name in _GLOSSARIES}
        tables["files"] = " or ".join(self.scope.files)
        return {title: Template(rule).safe_substitute(tables) for title, rule in self.rules.items()}


_GLOSSARIES = ("sources", "classes", "modalities", "categories", "conditions")


def _gloss(glossary: Glossary) -> str:
    return "; ".join(
        f"{name} ({', '.join(words)})" if words else name for name, words in glossary.items()
    )


@cache
def shipped_rulebook() -> Rulebook:
    return load_rulebook(SHIPPED)


def load_rulebook(path: Path) -> Rulebook:
    # Word processors put no-break spaces where TOML allows only plain ones.
    text = files.read_text(path, limit=files.MEGABYTE).replace("\N{NO-BREAK SPACE}", " ")
    try:
        typed = msgspec.convert(tomllib.loads(text), Rulebook)
        rulebook = msgspec.convert(_names_in_capitals(msgspec.to_builtins(typed)), Rulebook)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, RecursionError) as error:
        raise TdrsError(
            f"not a rulebook: {error}",
            where=files.shown(path),
            mend="Compare it with the rulebook.toml that `tdrs init` writes.",
        ) from None
    _check(rulebook, files.shown(path))
    return rulebook


def _names_in_capitals(data: dict[str, Any]) -> dict[str, Any]:
    for table in ("scope", "vocabulary"):
        data[table] = {
            key: [n.strip().upper() for n in names] for key, names in data[table].items()
        }
    for table in _GLOSSARIES:
        data[table] = {name.strip().upper(): words for name, words in data[table].items()}
    data["conditions"].pop(terms.OTHER_CONDITION, None)
    return data


def _check(rulebook: Rulebook, where: str) -> None:
    vocabulary = rulebook.vocabulary
    for table, held, needed in (
        ("vocabulary.document_statuses", vocabulary.document_statuses, terms.EXECUTED),
        ("vocabulary.provision_kinds", vocabulary.provision_kinds, terms.DISTRIBUTIVE),
        ("modalities", rulebook.modalities, terms.OBLIGATION),
        ("modalities", rulebook.modalities, terms.DISCRETION),
    ):
        if needed not in held:
            raise TdrsError(
                f"{table} lacks {needed}, on which the rules depend", where=where, mend="Add it."
            )
    if both := set(rulebook.scope.files) & set(rulebook.scope.out_of_scope):
        raise TdrsError(f"{min(both)} is both in and out of scope", where=where, mend="Drop one.")
    for name in rulebook.conditions:
        if not name.startswith("CP-"):
            raise TdrsError(
                f"condition {name} lacks the CP- prefix", where=where, mend=f"Call it CP-{name}."
            )
    for family in rulebook.cap.phrases:
        if family not in rulebook.cap.forbids:
            raise TdrsError(
                f"cap.phrases has an unknown family, {family}",
                where=where,
                mend=choose_from(family, rulebook.cap.forbids),
            )
