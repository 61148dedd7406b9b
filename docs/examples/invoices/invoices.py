"""A whole eval: five fields of an invoice, and a free rule that a model should have to beat."""

import re
from datetime import date
from decimal import Decimal
from typing import Literal

from pytest_tdrs import UNDETERMINED, Field, Task, TextPack

CURRENCIES = {"$": "USD", "£": "GBP", "€": "EUR", "USD": "USD", "GBP": "GBP", "EUR": "EUR"}


def patterns(invoice: TextPack) -> dict[str, object]:
    """The first line, and the first text that looks like each other field."""

    def first(pattern: str) -> str:
        found = re.search(pattern, invoice.text, re.IGNORECASE)
        return found[1] if found else UNDETERMINED

    return {
        "seller": first(r"(.+)"),
        "number": first(r"invoice (?:no\. |# )?(\S*\d\w*)"),
        "total": first(r"\btotal\b\D*([\d.,]*\d)"),
        "currency": CURRENCIES.get(first(r"([$£€]|\b(?:USD|GBP|EUR)\b)"), UNDETERMINED),
        "due": first(r"\bdue\b\D*(\d{4}-\d\d-\d\d)") if "due" in invoice.text.lower() else None,
    }


TASK = Task(
    name="Invoices",
    prompt="You read one invoice, and report what it says.",
    fields=[
        Field("seller", "Which business sent the invoice?", compare_as=str.casefold),
        Field("number", "What is the invoice's own number, with no other words?"),
        Field("total", "What does this invoice come to, with tax?", Decimal),
        Field("currency", "In which currency is it billed?", Literal["EUR", "GBP", "USD"]),
        Field("due", "By when must it be paid, if it is not paid already?", date | None),
    ],
    floors={"patterns": patterns},
)
