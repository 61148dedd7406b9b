"""All that follows from a field's type: checking a value, its schema, and how to ask for it."""

import math
import re
from decimal import Decimal
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from pytest_tdrs import strict_json
from pytest_tdrs.dates import parse_date
from pytest_tdrs.harness.answers.envelope import UnusableError, encodable, shown
from pytest_tdrs.harness.answers.schema import Schema, one_of, or_null
from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.reading import UNDETERMINED
from pytest_tdrs.names import as_term

_SIMPLE: dict[type[inspect.Type], tuple[str, str]] = {
    inspect.StrType: ("string", "text"),
    inspect.IntType: ("integer", "a whole number"),
    inspect.FloatType: ("number", "a number"),
    inspect.DecimalType: ("number", "a number"),
    inspect.BoolType: ("boolean", "true or false"),
    inspect.DateType: ("string", "a date, as YYYY-MM-DD"),
}
_LISTS = (inspect.ListType, inspect.VarTupleType)
_NOTHING = ("NONE", "NULL")
# 1,200 is left out: it is twelve hundred in London, and little more than one in Berlin.
_GROUPED = {
    ",": re.compile(r"-?[1-9]\d{0,2}(,\d{3}\.\d+|(,\d{3}){2,}(\.\d+)?)"),
    ".": re.compile(r"-?(\d+,(?!\d{3}$)\d+|[1-9]\d{0,2}(\.\d{3},\d+|(\.\d{3}){2,}(,\d+)?))"),
}


def checked(field: Field, given: object) -> object:
    """The value, whether JSON or a sheet's cell spelt it. Raises `UnusableError`."""
    kind, nullable = _shape(field.type)
    word = as_term(given) if isinstance(given, str) else ""
    listed = isinstance(kind, inspect.LiteralType) and word in map(as_term, map(str, kind.values))
    if nullable and (given is None or (word in _NOTHING and not listed)):
        return None
    try:
        return _converted(given, kind)
    except (ValueError, OverflowError, msgspec.ValidationError):
        raise UnusableError("wrong shape", f"{shown(given)} is not {_in_words(kind)}") from None


def schema_of(field: Field) -> Schema:
    kind, nullable = _shape(field.type)
    schema = _schema(kind)
    if "enum" in schema:
        schema = one_of([*schema["enum"], UNDETERMINED])
    elif schema["type"] != "string":
        # Were UNDETERMINED the only string, a model that quoted a number would be made to abstain.
        schema = {"anyOf": [schema, {"type": "string"}]}
    if nullable and "anyOf" in schema:
        return {"anyOf": [*schema["anyOf"], {"type": "null"}]}
    return or_null(schema) if nullable else schema


def how_to_give(field: Field, nothing: str) -> str:
    """`nothing` is the word for no value."""
    kind, nullable = _shape(field.type)
    return f"{field.question} Give {_in_words(kind)}{f', or {nothing}' * nullable}."


@cache
def _shape(annotation: Any) -> tuple[inspect.Type, bool]:
    """The type without its `| None`, and whether it had one."""
    kind = inspect.type_info(annotation)
    if isinstance(kind, inspect.UnionType) and kind.includes_none and len(kind.types) == 2:
        return next(each for each in kind.types if not isinstance(each, inspect.NoneType)), True
    return kind, False


def _schema(kind: inspect.Type) -> Schema:
    """Raises TypeError for a type that no field may have."""
    if isinstance(kind, inspect.LiteralType):
        return one_of(map(str, kind.values))
    if isinstance(kind, _LISTS):
        return {"type": "array", "items": _schema(kind.item_type)}
    if type(kind) not in _SIMPLE:
        raise TypeError
    return {"type": _SIMPLE[type(kind)][0]}


def _in_words(kind: inspect.Type) -> str:
    if isinstance(kind, inspect.LiteralType):
        return f"one of {', '.join(map(str, kind.values))}"
    if isinstance(kind, _LISTS):
        return f"a list, with each entry {_in_words(kind.item_type)}"
    return _SIMPLE[type(kind)][1]


def _converted(given: Any, kind: inspect.Type) -> object:
    if isinstance(kind, _LISTS):
        if isinstance(given, str):
            given = _entries(given.strip())
        return tuple(_converted(each, kind.item_type) for each in msgspec.convert(given, list))
    if isinstance(given, str):
        given = encodable(" ".join(given.split()))
    if isinstance(kind, inspect.LiteralType):
        terms = [as_term(str(value)) for value in kind.values]
        return kind.values[terms.index(as_term(str(given)))]
    if isinstance(kind, inspect.DateType):
        return parse_date(str(given))
    if isinstance(kind, inspect.StrType):
        return str(given) if type(given) is int else msgspec.convert(given, str)
    if isinstance(kind, inspect.BoolType):
        spelt = {"YES": True, "NO": False}.get(as_term(str(given)), given)
        return msgspec.convert(spelt, bool, strict=False)
    return _number(given, kind)


def _entries(cell: str) -> object:
    if re.fullmatch(r"""\[\s*+(["'].*|[^;]*)\]""", cell, re.DOTALL):
        return strict_json.loads(cell)
    return [] if as_term(cell) in _NOTHING else [each for each in cell.split(";") if each.strip()]


def _number(given: object, kind: inspect.Type) -> object:
    whole = isinstance(kind, inspect.IntType)
    if isinstance(given, str):
        given = re.sub(r"(?<=\d)[ '](?=\d{3})", "", given.strip("$£€¥ "))
        if _GROUPED[","].fullmatch(given) or (whole and re.fullmatch(r"-?\d+,\d{3}", given)):
            given = given.replace(",", "")
        elif _GROUPED["."].fullmatch(given):
            given = given.replace(".", "").replace(",", ".")
    number = msgspec.convert(given, Decimal)
    if not math.isfinite(number) or (whole and number != int(number)):
        raise ValueError
    return (
        int(number) if whole else float(number) if isinstance(kind, inspect.FloatType) else number
    )
