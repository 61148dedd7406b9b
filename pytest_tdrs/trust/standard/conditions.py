"""A condition with its evidence, and the provisions on which a reading rests."""

from collections.abc import Iterable
from datetime import date

from msgspec import Struct

from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.terms import UNDETERMINED, Undetermined


class Condition(Struct, frozen=True, omit_defaults=True):
    condition: str
    provision: str
    evidence: str
    record: str | None = None
    """The id of the record that evidences it."""

    def __str__(self) -> str:
        return f"{self.condition} ({self.provision})"


def with_evidence(
    pairs: Iterable[tuple[str, str]], pack: Pack, rulebook: Rulebook
) -> tuple[Condition, ...]:
    """Each (condition, provision) pair once, with the latest record on file for it, if any."""
    if not (distinct := sorted(set(pairs))):
        return ()
    on_file = {
        f"CP-{record.kind}": record.id
        for record in sorted(pack.records, key=lambda record: (record.dated or date.min, record.id))
        if record.subject.upper() == pack.request.upper()
        and record.status in rulebook.vocabulary.evidence_statuses
        and record.dated is not None
        and record.dated <= pack.pack_date
    }
    on_file.pop(terms.OTHER_CONDITION, None)
    return tuple(
        Condition(
            condition,
            provision,
            terms.ON_FILE if condition in on_file else terms.NOT_ON_FILE,
            on_file.get(condition),
        )
        for condition, provision in distinct
    )


def conditions_in(reading: Reading) -> tuple[Condition, ...]:
    """None, if they are undetermined."""
    return () if reading.conditions == UNDETERMINED else reading.conditions


def cited_in(reading: Reading, pack: Pack) -> list[Provision]:
    stating = (condition.provision for condition in conditions_in(reading))
    cited = dict.fromkeys([reading.governing_provision, reading.standard_source, *stating])
    return [pack.provisions[name] for name in cited if name in pack.provisions]


def conditions_verdict(conditions: tuple[Condition, ...] | Undetermined) -> str:
    if isinstance(conditions, str):
        return UNDETERMINED
    if not conditions:
        return terms.NO_CONDITIONS
    evidenced = all(condition.evidence == terms.ON_FILE for condition in conditions)
    return terms.EVIDENCED if evidenced else terms.OUTSTANDING
