"""Rebuilding the shipped corpus, and writing one without harming another."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.trust.generator.build import generate, write_corpus
from pytest_tdrs.trust.generator.cases import plan_pack
from pytest_tdrs.trust.generator.mixture import deal
from pytest_tdrs.trust.generator.paperwork import file_paperwork
from pytest_tdrs.trust.generator.printing import print_pack
from pytest_tdrs.trust.generator.seeded_random import SeededRandom
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook
from tests.generator.samples import parsed

SHIPPED = Path(__file__).parents[2] / "corpus"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_defaults_rebuild_the_shipped_corpus_byte_for_byte(tmp_path, hash_seed):
    script = "from pytest_tdrs.trust.generator import build; build.write_corpus(build.Path.cwd())"
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)

    assert len(contents(tmp_path)) == 66
    assert contents(tmp_path) == contents(SHIPPED)


def test_each_seed_gives_other_packs():
    texts = [planted.text for seed in (-1, 0, 1) for planted in generate(4, seed)]
    assert len(set(texts)) == 12


def test_the_register_repeats_each_header_and_holds_no_answer():
    register = json.loads((SHIPPED / "requests.json").read_text())

    assert register == {
        "format": 1,
        "requests": [
            {
                "request": pack.request,
                "account": pack.account,
                "date": pack.request_date.isoformat(),
                "source": pack.source,
                "category": pack.category,
                "requester": pack.requester,
                "case": planted.key["case"],
            }
            for planted, pack in parsed()
        ],
    }


def test_an_id_that_outgrows_its_column_still_parses():
    rng = SeededRandom("long ids")
    recipe = next(recipe for recipe in deal(64, 0) if recipe.conditioned)
    plans = [plan_pack("REQ-1234567", recipe, rng) for _ in range(5)]
    texts = [print_pack(plan, file_paperwork(plan, rng), rng) for plan in plans]

    packs = [parse_pack(text, shipped_rulebook(), where="long") for text in texts]

    assert "REQ-1234567" in {record.subject for pack in packs for record in pack.records}


@pytest.mark.parametrize("packs", [0, -3])
def test_fewer_than_one_pack_is_refused(packs):
    with pytest.raises(TdrsError, match="one or more"):
        generate(packs)


def test_writing_again_restores_what_is_missing_and_keeps_other_files(tmp_path):
    write_corpus(tmp_path, 3, 7)
    (tmp_path / "notes.md").write_text("mine")
    before = contents(tmp_path)
    (tmp_path / "REQ-0002.txt").unlink()

    write_corpus(tmp_path, 3, 7)

    assert contents(tmp_path) == before


def test_a_checkout_with_windows_line_endings_is_the_same_corpus(tmp_path):
    write_corpus(tmp_path, 1, 7)
    for name, content in contents(tmp_path).items():
        (tmp_path / name).write_bytes(content.replace(b"\n", b"\r\n"))
    before = contents(tmp_path)

    write_corpus(tmp_path, 1, 7)

    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("packs", "seed", "cause"),
    [
        (3, 8, "REQ-0001.txt: the file exists with different content"),
        (2, 7, "REQ-0003.txt: this pack is not part of the corpus"),
        (5, 7, "different content"),
    ],
)
def test_another_corpus_is_refused_and_left_as_it_was(tmp_path, packs, seed, cause):
    write_corpus(tmp_path, 3, 7)
    before = contents(tmp_path)

    with pytest.raises(TdrsError, match=cause):
        write_corpus(tmp_path, packs, seed)

    assert contents(tmp_path) == before


def test_a_users_key_stops_every_file_from_being_written(tmp_path):
    (tmp_path / "gold.jsonl").write_text("{}")

    with pytest.raises(TdrsError, match=r"gold\.jsonl: the file exists"):
        write_corpus(tmp_path, 3, 7)

    assert contents(tmp_path) == {"gold.jsonl": b"{}"}


@pytest.mark.parametrize("name", ["a-file", "x" * 300], ids=["a file", "too long"])
def test_a_folder_that_cannot_exist_is_a_clear_error(tmp_path, name):
    (tmp_path / "a-file").touch()
    with pytest.raises(TdrsError, match="cannot"):
        write_corpus(tmp_path / name, 1, 7)
