"""The semantic arm, with a stand-in session whose vectors the test chooses."""

from types import SimpleNamespace

import pytest

from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.trust.arms import semantic
from pytest_tdrs.trust.standard.facts import Facts
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook
from pytest_tdrs.trust.standard.terms import UNDETERMINED
from tests.arms.wording import pack_of

ARM = semantic.Semantic("semantic", shipped_rulebook(), Model(name="stand-in"))
GRANT = "The trustee may distribute principal to any beneficiary for {}."


class CassetteSession:
    """Places falconry and tuition beside education, and anything else beside travel."""

    def __init__(self):
        self.sent = []

    def embed(self, texts):
        self.sent.append(list(texts))
        return [self.vector(text) for text in texts]

    @staticmethod
    def vector(text):
        if "falconry" in text or "tuition" in text or text.startswith("education:"):
            return (1.0, 0.0, 0.0)
        return (0.0, 0.0, 1.0) if ":" in text and not text.startswith("travel") else (0.0, 1.0, 0.0)


def read(pack):
    session = CassetteSession()
    return ARM.read(pack, SimpleNamespace(session=session)), session.sent


@pytest.mark.parametrize(
    ("purpose", "reach"),
    [
        ("falconry", "WITHIN-STATED-WORDS"),
        ("zorbing", "OUTSIDE-STATED-WORDS"),
        ("zorbing or for falconry", "WITHIN-STATED-WORDS"),
        ("zorbing, but not for tuition", "OUTSIDE-STATED-WORDS"),
    ],
)
def test_an_unknown_purpose_is_guessed_and_the_guess_is_listed(purpose, reach):
    reply, _ = read(pack_of(GRANT.format(purpose)))
    assert reply.answer["standard_reach"] == reach
    assert [(guess.passage, guess.fact) for guess in reply.guesses] == [("PRV-1", "names_category")]
    assert not reply.doubts


def test_a_purpose_provision_is_guessed_too():
    bare = "The trustee may distribute principal to any beneficiary."
    reply, _ = read(pack_of(bare, ("PURPOSE", "The purpose of this trust is to further falconry.")))
    assert reply.answer["standard_reach"] == "WITHIN-STATED-WORDS"
    assert [guess.passage for guess in reply.guesses] == ["PRV-2"]


def test_what_the_reader_knows_is_never_guessed():
    reply, _ = read(pack_of(GRANT.format("tuition")))
    assert reply.answer["standard_reach"] == "WITHIN-STATED-WORDS"
    assert not reply.guesses


@pytest.mark.parametrize(
    "provisions",
    [
        ["The trustee may not distribute principal for falconry."],
        [GRANT.format("falconry"), ("PURPOSE", "Article 1 is revoked.")],
    ],
)
def test_other_doubts_stay(provisions):
    reply, _ = read(pack_of(*provisions))
    assert reply.answer["standard_reach"] == UNDETERMINED
    assert not reply.guesses


def test_an_unknown_exclusion_may_leave_out_a_payee_so_no_guess_settles_it():
    reply, _ = read(pack_of(GRANT.format("zorbing, but not for falconers")))
    assert reply.answer["governing_provision"] == UNDETERMINED


def test_what_it_sends_does_not_depend_on_the_reader(monkeypatch):
    pack = pack_of(GRANT.format("the beneficiary's tuition"), GRANT.format("falconry, if it rains"))
    _, sent = read(pack)
    assert sent == [[*ARM.stable_prompt().splitlines(), "one's tuition", "falconry"]]
    monkeypatch.setattr(
        semantic, "read_provisions", lambda *_: dict.fromkeys(pack.provisions, Facts())
    )
    assert read(pack)[1] == sent


def test_a_category_outside_the_rulebook_is_embedded_by_its_name():
    _, [sent] = read(pack_of(GRANT.format("falconry"), category="BIRD-KEEPING"))
    assert "bird keeping" in sent


def test_a_long_provision_sends_a_bounded_amount():
    purposes = " or for ".join(f"item {number} " * 100 for number in range(50))
    _, [sent] = read(pack_of(GRANT.format(purposes)))
    assert len(sent) < 20
    assert max(map(len, sent)) <= 300
