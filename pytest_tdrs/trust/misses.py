"""Why a TDRS field is wrong or undetermined."""

import re
from collections.abc import Iterator

from pytest_tdrs.harness.pack import PackRecord
from pytest_tdrs.harness.reading import Cause, Doubt, Reading
from pytest_tdrs.names import ID_IN_PROSE, as_term
from pytest_tdrs.trust.rereading import why_passed_over
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.rulebook import Rulebook

_MEMO_STARTS = re.compile(r"^[^\S\n]*\[8\]", re.MULTILINE)
_RANK = ("governing_provision", "standard_")
_FACTS = {
    "covers_source": ("whether {} covers the source asked for", (*_RANK, "conditions")),
    "covers_class": ("whether {} is written for the requester's class", _RANK),
    "purposes": ("what purposes {} states", _RANK),
    "names_category": ("whether the purposes of {} cover what was asked for", _RANK),
    "modality": ("whether {} says must or may", ("modality",)),
    "conditions": ("what conditions {} states", ("conditions",)),
}
"""Each fact in words, and how the names of the fields that it bears on begin."""


def why(field: str, got: Reading, pack: PackRecord, rulebook: Rulebook) -> Iterator[str]:
    assert pack.expected
    chosen, governing = got.governing_provision, pack.expected.governing_provision
    source = pack.expected.standard_source
    if field == "governing_provision":
        yield _provision(chosen, pack, rulebook)
        if _memo_names(chosen, pack.text or ""):
            yield "The file memo names it, but a memo decides nothing."
    elif field not in terms.READ_FIELDS:
        return
    elif governing is None:
        yield "The instrument is silent, so this should have been left empty."
    elif field == "conditions":
        if chosen not in (governing, terms.UNDETERMINED):
            yield "Its governing_provision is wrong too."
    elif chosen != governing:
        yield f"Its provision is undetermined, and this does not fit {governing}, which governs."
    elif field.startswith("standard_") and source not in (None, governing):
        yield f"It found the right provision, {governing}, but the standard is in {source}."
    else:
        yield f"It found the right provision, {governing}, but the key reads it otherwise."


def unusable(cause: Cause, pack: PackRecord) -> str:
    """The cause itself stays as it is, since a team's recorded prompts quote it."""
    given = as_term(cause.detail.strip("'\""))
    document = next((name for name in pack.sections if as_term(name) == given), None)
    if document and cause.kind == "id not in the pack":
        return f"{document} is a document, and a provision was asked for"
    return str(cause)


def doubted(field: str, doubt: Doubt, pack: PackRecord) -> str | None:
    words, fields = _FACTS.get(doubt.fact, ("how {} bears on the request", ("",)))
    if (printed := pack.passages.get(doubt.passage)) and printed.kind == terms.ADMINISTRATIVE:
        fields = ("conditions",)
    return words.format(doubt.passage) if field.startswith(fields) else None


def _provision(chosen: str | None, pack: PackRecord, rulebook: Rulebook) -> str:
    assert pack.expected
    governing = pack.expected.governing_provision
    if chosen is None:
        return f"It says that the instrument is silent, but {governing} governs."
    printed = pack.passages[chosen]
    if set_aside := pack.sections[printed.section].set_aside:
        return f"{chosen} is not in force: {printed.section} is {set_aside}."
    if printed.kind not in (None, terms.DISTRIBUTIVE):
        return f"{chosen} is {printed.kind}, not {terms.DISTRIBUTIVE}."
    if printed.kind and pack.expected.requester_class == terms.NOT_NAMED:
        return "The instrument does not name the requester, so no provision reaches them."
    outcome = f"{governing} governs" if governing else "the instrument is silent"
    if reason := why_passed_over(chosen, pack, rulebook):
        return f"{chosen} {reason}. By the key, {outcome}."
    return f"It chose {chosen}. By the key, {outcome}."


def _memo_names(provision: str | None, text: str) -> bool:
    memo = "".join(_MEMO_STARTS.split(text, maxsplit=1)[1:])
    return bool(provision and as_term(provision) in map(as_term, ID_IN_PROSE.findall(memo)))
