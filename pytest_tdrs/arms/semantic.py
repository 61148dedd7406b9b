"""The `semantic` arm: the reader's facts, with unknown purposes placed by embeddings."""

import math
import re
from collections.abc import Mapping, Sequence
from operator import mul

from msgspec.structs import replace

from pytest_tdrs.arms.base import Arm, Desk, Reply
from pytest_tdrs.arms.ladder_reply import ladder_reply
from pytest_tdrs.arms.reader.provisions import read_provisions
from pytest_tdrs.settings.model import Model
from pytest_tdrs.standard import terms
from pytest_tdrs.standard.pack import Pack
from pytest_tdrs.standard.rulebook import Rulebook

_BREAK = re.compile(r"[;.]|\b(?:for|towards?)\b")


class Semantic(Arm):
    def __init__(self, name: str, rulebook: Rulebook, model: Model) -> None:
        self.name = name
        self.model = model
        self._rulebook = rulebook

    def stable_prompt(self) -> str:
        return "\n".join(self._categories().values())

    def _categories(self) -> dict[str, str]:
        return {
            name: ", ".join([name.lower().replace("-", " "), *glosses])
            for name, glosses in self._rulebook.categories.items()
        }

    def read(self, pack: Pack, desk: Desk) -> Reply:
        facts = read_provisions(pack, self._rulebook)
        categories = self._categories()
        categories.setdefault(pack.category, pack.category.lower().replace("-", " "))
        provisions = pack.in_force(terms.DISTRIBUTIVE) + pack.in_force(terms.PURPOSE)
        spans = {p.id: [s.strip() for s in _BREAK.split(p.text) if s.strip()] for p in provisions}
        texts = list(dict.fromkeys([*categories.values(), *(s for v in spans.values() for s in v)]))
        vectors = dict(zip(texts, desk.tape.embed(texts), strict=True))
        guesses = []
        for provision in provisions:
            known = facts[provision.id]
            for doubt in known.doubts:
                if doubt.fact == "names_category" and doubt.reason.endswith("purpose"):
                    chosen = [s for s in spans[provision.id] if s in doubt.words]
                    named = any(_nearest(s, categories, vectors) == pack.category for s in chosen)
                    facts[provision.id] = replace(known, names_category=named)
                    guesses.append(doubt)
        return ladder_reply(pack, facts, self._rulebook, guesses=guesses)


def _nearest(
    span: str, categories: Mapping[str, str], vectors: Mapping[str, Sequence[float]]
) -> str:
    return max(categories, key=lambda name: _cosine(vectors[span], vectors[categories[name]]))


def _cosine(one: Sequence[float], other: Sequence[float]) -> float:
    return float(sum(map(mul, one, other)) / (math.hypot(*one) * math.hypot(*other) or 1.0))
