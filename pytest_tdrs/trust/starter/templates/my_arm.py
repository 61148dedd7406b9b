"""Your arm. Replace the body of `read` with a call to your own system."""

import re
import textwrap
from typing import Any

from pytest_tdrs import UNDETERMINED, Pack


def read(pack: Pack) -> dict[str, Any]:
    """Read `pack.text`, the whole request file, and return a dict or a string of JSON.

    This one settles only the easiest packs. It abstains on the rest, which is never wrong.
    """
    answer: dict[str, Any] = {
        "request": pack.request,
        # A provision's id. If the instrument is silent: None, here and in the fields below.
        "governing_provision": UNDETERMINED,
        # OBLIGATION or DISCRETION.
        "modality": UNDETERMINED,
        # ASCERTAINABLE, SOLE-DISCRETION, PURPOSE-IMPLIED or NO-STANDARD-STATED.
        # Under TDRS-2027, also OPEN-PURPOSE.
        "standard_kind": UNDETERMINED,
        # The id of the provision that states the standard, or None.
        "standard_source": UNDETERMINED,
        # WITHIN-STATED-WORDS, OUTSIDE-STATED-WORDS or NOT-APPLICABLE.
        "standard_reach": UNDETERMINED,
        # As in [{"condition": "CP-WRITTEN-REQUEST", "provision": "PRV-1"}], or [] for none.
        "conditions": UNDETERMINED,
        # An exact quote from the governing provision: five words to 220 characters.
        "operative_words": UNDETERMINED,
        "cover_note": "",
        "decision_state": "NO DISTRIBUTION DECIDED BY THIS PACK",
        # From 0 to 1, if your system has one.
        "confidence": None,
    }
    # Under TDRS-2027 a provision's kind is only a guess by keyword.
    provisions = pack.in_force("DISTRIBUTIVE")
    if pack.requester_is_omitted or not provisions:
        fields = [field for field, value in answer.items() if value == UNDETERMINED]
        return answer | dict.fromkeys(fields) | {"conditions": []}

    source = "income(?! beneficiar)" if pack.source == "INCOME" else "principal|corpus|capital"
    granting = [p for p in provisions if re.search(source, p.text, re.IGNORECASE)]
    if len(granting) > 1 and pack.person and pack.person.relation:
        # Of several grants, keep those that name the requester's kinship, such as "wife".
        kinship = pack.person.relation.lower().split()[0]
        granting = [p for p in granting if f"to my {kinship} " in p.text.lower()]
    if len(granting) == 1:
        [provision] = granting
        answer["governing_provision"] = provision.id
        answer["operative_words"] = textwrap.wrap(provision.text, 220)[0]
        modals = set(re.findall(r"\b(?:may|shall)\b", provision.text.lower()))
        if modals == {"may"}:
            answer["modality"] = "DISCRETION"
    return answer
