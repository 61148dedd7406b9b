"""A pack, and scripted members and models, for the tests of arms that combine or question."""

import json

from pytest_tdrs.harness.arm import Arm, Reply
from pytest_tdrs.harness.recording.exchange import Completion
from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.recheck import recheck
from tests.standard.sample import RULEBOOK, another_pack

LOCAL = Model(name="local", base_url="http://127.0.0.1:1/v1")
TEXT = another_pack(
    {
        "REQ-77": "REQ-0001",
        "TRA-5": "TRA-7",
        "PRINCIPAL": "INCOME",
        "MEDICAL-CARE": "TRAVEL",
    },
    as_written="BEN-1 asks for the fare to Zanzibar.",
    documents="""
        INST-1  2019-01-07  2019-01-07  INSTRUMENT-FILE  INSTRUMENT  EXECUTED
        AMD-2   2025-01-07  2025-01-07  INSTRUMENT-FILE  AMENDMENT   DRAFT
    """,
    provisions="""
        PRV-1  INST-1    DISTRIBUTIVE    CLAUSE 1
            The trustee shall pay the income to the life tenant for schooling.
        PRV-2  INST-1    DISTRIBUTIVE    CLAUSE 2
            The trustee may pay the income to any beneficiary for a voyage overseas.
        PRV-3  INST-1    ADMINISTRATIVE  CLAUSE 3
            Nothing is paid except with the written consent of the trust protector.
        PRV-4  AMD-2     DISTRIBUTIVE    CLAUSE 4
            The trustee shall pay the income to the life tenant for every safari.
    """,
    memo="Front desk: hurry this one along.",
)
PACK = parse_pack(TEXT, RULEBOOK)
STRANGERS_PACK = parse_pack(TEXT.replace("BY  BEN-1", "BY  BEN-9"), RULEBOOK)

RIGHT = {
    "request": "REQ-0001",
    "governing_provision": "PRV-2",
    "modality": "DISCRETION",
    "standard_kind": "ASCERTAINABLE",
    "standard_source": "PRV-2",
    "standard_reach": "WITHIN-STATED-WORDS",
    "conditions": [{"condition": "CP-PROTECTOR-CONSENT", "provision": "PRV-3"}],
    "operative_words": "may pay the income to any beneficiary",
}
RIVAL = RIGHT | {
    "governing_provision": "PRV-1",
    "modality": "OBLIGATION",
    "standard_source": "PRV-1",
    "operative_words": "shall pay the income to the life tenant",
}
SILENT = RIGHT | dict.fromkeys(terms.READ_FIELDS) | {"conditions": []}
ABSTAINS = RIGHT | dict.fromkeys(terms.READ_FIELDS, terms.UNDETERMINED)


class Member(Arm):
    def __init__(self, name, answer, model=None, members=(), prompts=(), **reply):
        self.name, self.model, self.members = name, model, members
        self._reply, self._prompts = Reply(answer=answer, **reply), list(prompts)

    def read(self, pack, context):
        return self._reply

    def prompts(self, pack):
        return self._prompts


class ScriptedContext:
    """Its model says each of `replies` in turn, or what one function makes of the prompt."""

    variant = None

    def __init__(self, *replies, barred=()):
        self.session = self
        self.sent, self.consulted, self.recorded_ahead = [], [], []
        self._replies, self._barred = list(replies), barred

    def chat(self, prompt):
        self.sent.append(prompt)
        reply = self._replies[0](prompt) if callable(self._replies[0]) else self._replies.pop(0)
        if isinstance(reply, Completion):
            return reply
        return Completion(reply if isinstance(reply, str) else json.dumps(reply))

    def consult(self, member):
        self.consulted.append(member.name)
        return member.read(PACK, self)

    def record_ahead(self, member):
        self.recorded_ahead.append(member.name)

    def may_use(self, member):
        return member.name not in self._barred


def checked(reply, pack=PACK):
    return recheck(reply.answer, pack, RULEBOOK, reply.failure)


def key_fields(answer, pack=PACK):
    """Of a reply or a bare answer, as the recheck has them."""
    reading = checked(answer if isinstance(answer, Reply) else Reply(answer=answer), pack)
    return {field: reading[field] for field in terms.KEY_FIELDS}


def trail_of(reply):
    return [f"{step.who}: {step.what}" for step in reply.trail]
