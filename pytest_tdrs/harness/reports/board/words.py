"""Plain words for the standard's names, for a reader who has never seen them."""

from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.reading import Condition

FIELDS = {
    "governing_provision": ("Governing provision", "Which provision governs this request?"),
    "modality": ("Must or may", "Must the trustee pay, or may the trustee?"),
    "standard_kind": ("Kind of standard", "What kind of standard guides the trustee?"),
    "standard_source": ("Source of standard", "Which provision states that standard?"),
    "standard_reach": ("Reach of standard", "Do the standard's words cover what was asked for?"),
    "conditions": ("Conditions", "What must happen before any payment?"),
    "operative_words": ("Quoted words", "Is the quote really in the provision that the arm named?"),
    "governing_document": ("Governing document", "Which document holds the governing provision?"),
    "reading_verdict": ("Stated or silent", "Does the instrument speak to this request at all?"),
    "conditions_verdict": ("Conditions on file", "Is there evidence on file for every condition?"),
    "requester_class": ("Who is asking", "Which class of beneficiary is the requester in?"),
    "documents": ("Documents in force", "Which documents count on the request date?"),
    "procedure_step": ("Procedure step", "Which step of the bank's procedure applies?"),
}
"""Each field's title, and the question that it answers."""

VALUES = {
    terms.UNDETERMINED: "undetermined",
    terms.OBLIGATION: "must (obligation)",
    terms.DISCRETION: "may (discretion)",
    terms.ASCERTAINABLE: "stated purposes (ascertainable)",
    terms.SOLE_DISCRETION: "sole discretion",
    terms.PURPOSE_IMPLIED: "implied by the trust's purpose",
    terms.NO_STANDARD: "no standard stated",
    terms.WITHIN: "within the stated words",
    terms.OUTSIDE: "outside the stated words",
    terms.NOT_APPLICABLE: "not applicable",
    terms.TERMS_STATED: "terms stated",
    terms.SILENT: "instrument silent",
    terms.NO_CONDITIONS: "no conditions stated",
    terms.EVIDENCED: "all on file",
    terms.OUTSTANDING: "some outstanding",
}

FLOORS = {
    "constant": "gives one fixed answer",
    "columns": "reads only the printed tables",
    "domain": "keywords, blind to who asks",
    "domain_strict": "keywords, with every rule",
    "memo": "believes the file memo",
}

FIELD_MARKS = {
    "free": "free to every arm",
    "floor wins": "a free rule does better",
    "constant": "a fixed answer comes close",
}

GATE = {"passed": "Gate passed", "failed": "Gate failed", "not-evaluated": "Gate not evaluated"}

GUARDS = {
    "corpus": "Packs",
    "key": "Key",
    "rulebook": "Rulebook",
    "graders": "Graders' version",
    "prompt": "Prompt",
    "model": "Model asked for",
    "call_settings": "Call settings",
    "served_models": "Model that answered",
}

USAGE_HEADINGS = ("calls", "tokens", "cost", "projection")
"""The findings that are about money and time."""


def plainly(value: object) -> str:
    """A field's value. Each entry of a list has a line of its own."""
    if isinstance(value, tuple):
        return "\n".join(map(plainly, value)) or "none"
    if isinstance(value, Condition):
        name = value.condition.removeprefix("CP-").replace("-", " ").lower()
        return f"{name} ({value.provision})"
    return "none" if value is None else VALUES.get(str(value), str(value))
