"""Each of the 13 graders passes the key and can fail."""

import pytest
from msgspec.structs import replace

from pytest_tdrs.harness.corpus.folder import Corpus
from pytest_tdrs.harness.reading import ABSTAINED
from pytest_tdrs.harness.scoring.graders import grade, is_whole
from pytest_tdrs.trust.generator.build import write_corpus
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.conditions import Condition
from tests.standard.sample import TASK


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    write_corpus(folder)
    corpus = Corpus(folder, TASK)
    return [corpus.labelled(request) for request in corpus.paths]


@pytest.fixture
def governed(packs):
    return next(p for p in packs if len(p.expected.conditions) > 1 < len(p.expected.documents))


def amiss(labelled, **changes):
    got = labelled.expected | changes
    cells, _ = grade(TASK.fields, got, labelled)
    assert list(cells) == list(terms.FIELDS)
    outcomes = {field: cell for field, cell in cells.items() if cell != "right"}
    assert is_whole(cells) == (not outcomes)
    return outcomes


def test_the_key_is_whole(packs):
    assert [amiss(labelled) for labelled in packs] == [{}] * 64


@pytest.mark.parametrize("field", terms.FIELDS)
def test_each_grader_can_fail(governed, field):
    right = getattr(governed.expected, field)
    another = next(name for name in governed.pack.provisions if name != right)
    outcomes = amiss(governed, **{field: right[1:] if isinstance(right, tuple) else another})
    assert outcomes.pop(field) == "wrong"
    assert set(outcomes) <= ({"operative_words"} if field == "governing_provision" else set())


@pytest.mark.parametrize("field", terms.FIELDS[:10])
def test_a_field_with_a_cause_is_undetermined_whatever_it_holds(governed, field):
    assert amiss(governed, causes={field: ABSTAINED}) == {field: "undetermined"}


def test_lists_are_sets(governed):
    conditions, documents = governed.expected.conditions, governed.expected.documents
    assert amiss(governed, conditions=conditions[::-1], documents=documents[::-1]) == {}
    added = Condition(terms.OTHER_CONDITION, conditions[0].provision, terms.NOT_ON_FILE)
    assert amiss(governed, conditions=(*conditions, added)) == {"conditions": "wrong"}
    moved = replace(conditions[0], provision="PRV-1")
    assert amiss(governed, conditions=(moved, *conditions[1:])) == {"conditions": "wrong"}


def test_any_sound_quote_is_right_and_no_other(governed):
    words = governed.expected.operative_words.split()
    assert amiss(governed, operative_words=" ".join(words[1:])) == {}
    for quote in (None, "", words[0], " ".join(words).upper()):
        assert amiss(governed, operative_words=quote) == {"operative_words": "wrong"}


def test_no_quote_is_right_only_for_a_silent_instrument(packs, governed):
    silent = next(p for p in packs if p.expected.governing_provision is None)
    assert amiss(silent, operative_words="The trustee may pay") == {"operative_words": "wrong"}
    assert "operative_words" in amiss(governed, governing_provision=None, operative_words=None)
