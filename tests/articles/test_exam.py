"""The figures in the results page."""

import json
from collections import Counter
from pathlib import Path

import pytest

from pytest_tdrs.trust.arms.reader.arm import Reader
from pytest_tdrs.trust.instrument_reader.ranking import candidates
from pytest_tdrs.trust.instrument_reader.sentences import Instrument
from pytest_tdrs.trust.standard.parser import load_pack
from pytest_tdrs.trust.standard.terms import KEY_FIELDS, UNDETERMINED
from tests.articles.instruments import RULEBOOK

EXAM = Path(__file__).parents[2] / "exam/corpus"


@pytest.mark.parametrize(
    ("numbers", "published"),
    [(range(1001, 1055), (45, 45, 35, 6, 0)), (range(1055, 1091), (30, 26, 22, 4, 0))],
    ids=["tuned on", "held out"],
)
def test_the_candidates_and_the_reader_score_as_published(numbers, published):
    lines = (EXAM / "gold.jsonl").read_text(encoding="utf-8").splitlines()
    keys = {key.get("request"): key for key in map(json.loads, lines)}
    counts = Counter()
    for request in (f"REQ-{number}" for number in numbers):
        pack, key = load_pack(EXAM / f"{request}.txt", RULEBOOK), keys[request]
        ranked = [grant.sentence.provision.id for grant in candidates(Instrument(pack, RULEBOOK))]
        answer = Reader("reader", RULEBOOK).read(pack, context=None).answer
        governing = key["governing_provision"]
        counts.update(
            governed=int(governing is not None),
            among=int(governing in ranked),
            first=int(governing in ranked[:1]),
            whole=int(all(answer[field] == key[field] for field in KEY_FIELDS)),
            wrong=sum(answer[field] not in (key[field], UNDETERMINED) for field in KEY_FIELDS),
        )
    assert tuple(counts[n] for n in ("governed", "among", "first", "whole", "wrong")) == published
