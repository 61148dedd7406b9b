"""The `semantic` arm: the reader's facts, with unknown purposes placed by embeddings.

What it sends follows from the pack and the rulebook alone, so that a change to the reader's
vocabulary leaves its cassettes fresh. The reader only chooses among the vectors afterwards.
"""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from operator import mul

from msgspec import Struct
from msgspec.structs import replace

from pytest_tdrs.harness.arm import Arm, ArmContext, Reply
from pytest_tdrs.harness.reading import Doubt
from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.trust.arms.reader.overrides import REVOKING_WORDS
from pytest_tdrs.trust.arms.reader.provisions import TOO_LONG, read_provisions
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.editions import require_sorted_provisions
from pytest_tdrs.trust.standard.facts import Facts
from pytest_tdrs.trust.standard.ladder import climb
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.rulebook import Rulebook

_SPANS_A_PROVISION = 6
_SPAN_CHARACTERS = 300
_CUT = re.compile(
    r"""(?P<exclusion> \b(?:not|except|excluding|other\ than)\ (?=for\b|towards?\b) )
    | [;.()] | \b(?:or|and)\ (?=for\b|towards?\b)
    | \b(?:but|provided|upon|if|unless|except|excluding|other\ than|subject\ to|out\ of\ the)\b
    | \bwith\ the\ (?:prior|written)\b | $""",
    re.IGNORECASE | re.VERBOSE,
)
_OPENER = re.compile(
    r"""\b(?:for|towards?)\ (?!the\ benefit\b|life\b|(?:\w+\ ){1,3}beneficiary(?!['\u2019]))
    | \b(?:beneficiary|beneficiaries|tenant|remainderman|living|income|principal|capital|corpus|is)
      \ to\ (?!(?:the|an?|any|each|that|such|or|provide\ for)\b)
    | \b(?:is\ that|spent\ on)\ """,
    re.IGNORECASE | re.VERBOSE,
)
# Nearly every purpose mentions its payee, who says nothing about the category.
_PAYEE = re.compile(r"\b(?:the|any|a|that|such) (?:\w+ ){0,2}?beneficiar(?:y|ies)\b", re.IGNORECASE)

_Vectors = Mapping[str, Sequence[float]]


class _Span(Struct, frozen=True):
    start: int
    end: int
    text: str


class Semantic(Arm):
    def __init__(self, name: str, rulebook: Rulebook, model: Model) -> None:
        require_sorted_provisions(rulebook, name)
        self.name = name
        self.model = model
        self._rulebook = rulebook
        self._categories = {
            name: _category_text(name, glosses) for name, glosses in rulebook.categories.items()
        }

    def stable_prompt(self) -> str:
        return "\n".join(self._categories.values())

    def read(self, pack: Pack, context: ArmContext) -> Reply:
        categories = self._categories.copy()
        categories.setdefault(pack.category, _category_text(pack.category, ()))
        provisions = pack.in_force(terms.DISTRIBUTIVE) + pack.in_force(terms.PURPOSE)
        spans = {provision.id: _spans(provision.text) for provision in provisions}
        phrases = [span.text for of_provision in spans.values() for span in of_provision]
        texts = list(dict.fromkeys([*categories.values(), *phrases]))
        vectors = dict(zip(texts, context.session.embed(texts), strict=True))

        facts = read_provisions(pack, self._rulebook)
        guesses = []
        for provision in provisions:
            known = facts[provision.id]
            doubt = _doubt_to_guess(provision, known)
            if doubt and (chosen := _overlapping(spans[provision.id], provision, doubt)):
                nearest = {_nearest(span.text, categories, vectors) for span in chosen}
                facts[provision.id] = replace(
                    known,
                    names_category=pack.category in nearest,
                    doubts=tuple(other for other in known.doubts if other is not doubt),
                )
                guesses.append(doubt)
        return replace(climb(pack, facts, self._rulebook), guesses=tuple(guesses))


def _category_text(name: str, glosses: Sequence[str]) -> str:
    words = name.lower().replace("-", " ")
    return f"{words}: {', '.join(glosses)}" if glosses else words


def _spans(text: str) -> list[_Span]:
    """The stretches that follow "for" or the like; failing any, the provision's opening."""
    opening = _Span(0, len(text), text[:_SPAN_CHARACTERS])
    return list(islice(_after_openers(text), _SPANS_A_PROVISION)) or ([opening] if text else [])


def _after_openers(text: str) -> Iterator[_Span]:
    start, excluded = 0, False
    for cut in _CUT.finditer(text):
        if not excluded and (opener := _OPENER.search(text, start, cut.start())):
            words = text[opener.end() : cut.start()][:_SPAN_CHARACTERS].strip(" ,")
            if words:
                yield _Span(opener.end(), cut.start(), _PAYEE.sub("one", words))
        start, excluded = cut.end(), bool(cut["exclusion"])


def _doubt_to_guess(provision: Provision, facts: Facts) -> Doubt | None:
    """Only where there surely are purposes, which were read, and which nothing has displaced."""
    if facts.purposes != "stated" and provision.kind != terms.PURPOSE:
        return None
    doubts = (doubt for doubt in facts.doubts if doubt.fact == "names_category")
    return next((doubt for doubt in doubts if doubt.reason not in (REVOKING_WORDS, TOO_LONG)), None)


def _overlapping(spans: Sequence[_Span], provision: Provision, doubt: Doubt) -> list[_Span]:
    start = provision.text.find(doubt.words)
    return [span for span in spans if span.start < start + len(doubt.words) and start < span.end]


def _nearest(text: str, categories: Mapping[str, str], vectors: _Vectors) -> str:
    return max(categories, key=lambda name: _cosine(vectors[text], vectors[categories[name]]))


def _cosine(one: Sequence[float], other: Sequence[float]) -> float:
    return float(sum(map(mul, one, other)) / (math.hypot(*one) * math.hypot(*other) or 1.0))
