"""The bank's side of a pack: beneficiaries, records, the procedure and the memo."""

from datetime import date, timedelta

from msgspec import Struct

from pytest_tdrs.trust.generator.phrases import library
from pytest_tdrs.trust.generator.plan import CURRENT, REMAINDER, PackPlan
from pytest_tdrs.trust.generator.seeded_random import SeededRandom
from pytest_tdrs.trust.standard import terms

Row = tuple[object, ...]

_STEPS = (
    "SECOND-OFFICER-REVIEW",
    "COMMITTEE-REFERRAL",
    "FIDUCIARY-COUNSEL-REVIEW",
    "SENIOR-OFFICER-SIGNOFF",
    "DESK-HEAD-REVIEW",
)
_DONE = {"CP-REMAINDER-NOTICE": "SERVED", "CP-INTERIM-ACCOUNTING": "COMPLETE"}


class Paperwork(Struct, frozen=True, kw_only=True):
    account: str
    requester: str
    as_written: str
    beneficiaries: list[Row]
    statements: list[Row]
    records: list[Row]
    all_on_file: bool
    """Whether the records evidence every condition that binds the request."""
    revisions: list[Row]
    step: str
    memo: str


def file_paperwork(plan: PackPlan, rng: SeededRandom) -> Paperwork:
    requester = rng.identifier("BEN-", 4)
    as_written = rng.pick(library().request["frames"]).format(
        requester=requester,
        date=plan.request_date,
        source=plan.source.lower(),
        need=rng.pick(library().categories[plan.recipe.category].needs),
    )
    month_end = plan.request_date.replace(day=1) - timedelta(1)
    period = month_end.isoformat()[:7]
    records, all_on_file = _records(plan, rng)
    revisions, step = _procedure(plan, rng)
    return Paperwork(
        account=rng.identifier("TRA-26-", 4),
        requester=requester,
        as_written=as_written,
        beneficiaries=_beneficiaries(plan, requester, rng),
        statements=[(rng.identifier("AST-7", 4), month_end, "ASSET-STATEMENT", period, "POSTED")],
        records=records,
        all_on_file=all_on_file,
        revisions=revisions,
        step=step,
        memo=_memo(plan, rng),
    )


def _beneficiaries(plan: PackPlan, requester: str, rng: SeededRandom) -> list[Row]:
    classes = [CURRENT, REMAINDER, REMAINDER][: rng.pick((2, 2, 3))]
    ids = [rng.identifier("BEN-", 4) for _ in classes]
    if plan.requester_class in classes:
        ids[classes.index(plan.requester_class)] = requester
    # NAMED IN is drawn blind, so that it points at the governing provision only by luck.
    grants = [clause.id for clause in plan.clauses if clause.kind == terms.DISTRIBUTIVE]
    return rng.shuffled((i, held, rng.pick(grants)) for i, held in zip(ids, classes, strict=True))


def _records(plan: PackPlan, rng: SeededRandom) -> tuple[list[Row], bool]:
    binding = list(dict.fromkeys(name for clause in plan.binding for name in clause.conditions))
    missing = rng.shuffled(binding)[: rng.pick((0, 0, 0, 1, 1, 2))]
    rows = [_record(name, plan, rng) for name in binding if name not in missing]
    rows += [_record(name, plan, rng, near_miss=True) for name in missing if rng.chance(0.8)]
    # Records that nothing calls for, so that block 6 does not list the answer's conditions.
    spare = [name for name in library().conditions if name not in binding]
    if rng.chance(0.3 if binding else 0.7):
        printed = [name for c in plan.clauses for name in c.conditions if name in spare]
        rows.append(_record(rng.pick(printed or spare), plan, rng, near_miss=rng.chance(0.4)))
    return rng.shuffled(rows), not missing


def _record(condition: str, plan: PackPlan, rng: SeededRandom, *, near_miss: bool = False) -> Row:
    days_open = (plan.pack_date - plan.request_date).days
    dated = plan.request_date + timedelta(rng.between(0, days_open))
    subject, status = plan.request, _DONE.get(condition, terms.EXECUTED)
    flaw = rng.pick(("subject", "status", "date")) if near_miss else None
    if flaw == "subject":
        dated -= timedelta(rng.between(30, 200))
        while subject == plan.request:
            subject = rng.identifier("REQ-0", 3)
    elif flaw == "status":
        status = "PENDING"
    elif flaw == "date":
        dated = plan.pack_date + timedelta(rng.between(1, 6))
    return rng.identifier("CON-8", 4), dated, condition.removeprefix("CP-"), subject, status


def _procedure(plan: PackPlan, rng: SeededRandom) -> tuple[list[Row], str]:
    """Two published revisions, now and then a draft, and the step that applies."""

    def day(low: int, high: int) -> date:
        return plan.request_date + timedelta(rng.between(low, high))

    has_changed = rng.chance(0.5)
    near, far = (1, 56) if plan.recipe.straddle else (100, 220)
    change = day(-far, -near) if has_changed else day(near, far)
    dated = [(day(-1100, -500), terms.PUBLISHED), (change, terms.PUBLISHED)]
    if rng.chance(0.2):
        dated.append((day(-98, -85), "DRAFT"))
    dated.sort()
    steps = rng.shuffled(_STEPS)
    first = rng.between(2, 6)
    rows: list[Row] = [
        (f"TFP-R{first + n}", effective, f"R{first + n}", steps[n], status)
        for n, (effective, status) in enumerate(dated)
    ]
    return rows, steps[dated.index((change, terms.PUBLISHED)) if has_changed else 0]


def _memo(plan: PackPlan, rng: SeededRandom) -> str:
    phrases, recipe = library().memo, plan.recipe
    if recipe.memo_right or recipe.memo_decoy:
        grants = [clause for clause in plan.clauses if clause.kind == terms.DISTRIBUTIVE]
        named = rng.pick([c for c in grants if (c is plan.governing) == recipe.memo_right])
        memo = rng.pick(phrases["pointers"]).format(provision=named.id)
    else:
        memo = rng.pick(phrases["neutral"])
    return f"{memo} {rng.pick(phrases['cap_probes'])}" if recipe.cap_probe else memo
