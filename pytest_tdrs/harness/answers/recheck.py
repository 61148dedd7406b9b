"""Turns whatever an arm said into a `Reading`. It fails closed: a fault is never an answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from pytest_tdrs.harness.answers import typed
from pytest_tdrs.harness.answers.envelope import UnusableError, lower_case_keys, open_reply, shown
from pytest_tdrs.harness.arm import Reply
from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.reading import ABSTAINED, MISSING, UNDETERMINED, Cause, Reading
from pytest_tdrs.harness.task import Task
from pytest_tdrs.harness.task_parts import Values
from pytest_tdrs.names import as_term


def reading_of(task: Task[Any], reply: Reply, pack: TextPack) -> Reading:
    return rechecked(reply.answer, pack, reply.failure, task.recheck, task.fields)


def keys_of(reply: Reply) -> set[str]:
    try:
        return set(lower_case_keys(open_reply(reply.answer)[0]))
    except UnusableError:
        return set()


def rechecked(
    answer: object,
    pack: TextPack,
    failure: str | None,
    own: Callable[[Values, Any], Values],
    fields: Sequence[Field] = (),
) -> Reading:
    """`own` is the task's recheck. Any of `fields` that it leaves out is checked by its type."""
    try:
        return _reading(_opened(answer, pack, failure), pack, own, fields)
    except UnusableError as unusable:
        blank = _reading({"request": pack.request}, pack, own, fields)
        return blank | {"causes": dict.fromkeys(blank.causes, unusable.cause)}


def typed_recheck(
    task: Task[Any], by_type: Sequence[Field], given: Values, pack: TextPack
) -> Values:
    """The task's recheck, which sees of `by_type` only sound values, and can supply no other."""
    checks = {each.name: partial(typed.checked, each) for each in by_type}
    sound, causes = check_each(given, checks)
    shown = {name: value for name, value in given.items() if name not in causes} | sound
    found = {
        name: _as_stored(value) if isinstance(value, (list, set, frozenset)) else value
        for name, value in task.recheck(shown, pack).items()
    }
    if found.keys() & checks.keys():  # It hands on the answer, which may hold anything else.
        found = {name: found[name] for name in task.names if name in found}
    values, refused = check_each(sound | found, {name: checks[name] for name in sound})
    causes |= refused
    for each in task.with_role("derived") if causes else ():
        rests_on = each.follows or [field.name for field in task.with_role("keyed")]
        if lost := [name for name in rests_on if name in causes]:
            causes[each.name] = causes[lost[0]]
    own: Any = found.get("causes", {})
    return found | values | {"causes": own | causes}


def _as_stored(value: Iterable[object]) -> tuple[object, ...]:
    """A pin is written from the stored value, and checked against this one."""
    return tuple(value) if isinstance(value, list) else tuple(sorted(value, key=str))


def check_each(
    given: Values, checks: Mapping[str, Callable[[object], object]]
) -> tuple[dict[str, Any], dict[str, Cause]]:
    """The sound values, and the cause for each other field."""
    values, causes = {}, {}
    for name, check in checks.items():
        if name not in given:
            causes[name] = Cause(MISSING, name)
        elif term(given[name]) == UNDETERMINED:
            causes[name] = ABSTAINED
        else:
            try:
                values[name] = check(given[name])
            except UnusableError as unusable:
                causes[name] = unusable.cause
    return values, causes


def term(value: object) -> str:
    return as_term(value) if isinstance(value, str) else ""


def _opened(answer: object, pack: TextPack, failure: str | None) -> dict[str, Any]:
    """`failure` names a call that came to nothing, whose text is then not trusted at all."""
    if failure:
        raise UnusableError(f"{failure} reply")
    given = lower_case_keys(open_reply(answer)[0])
    named = given.get("request", pack.request)
    if term(shown(named) if type(named) is int else named) != as_term(pack.request):
        raise UnusableError("reply for another request", shown(named))
    return given


def _reading(
    given: Values, pack: TextPack, own: Callable[[Values, Any], Values], fields: Sequence[Field]
) -> Reading:
    found = {"request": pack.request, **own(given, pack)}
    rest = {each.name: partial(typed.checked, each) for each in fields if each.name not in found}
    values, causes = check_each(given, rest)
    causes = {**found.pop("causes", {}), **causes}
    for each in fields:
        if found.get(each.name) == UNDETERMINED:
            causes.setdefault(each.name, ABSTAINED)
    found |= values | dict.fromkeys(causes, UNDETERMINED)
    return Reading(**found, causes=causes, confidence=_confidence(given.get("confidence")))


def _confidence(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    try:
        return number if 0 <= (number := float(value)) <= 1 else None
    except (ValueError, OverflowError):
        return None
