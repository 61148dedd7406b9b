"""Generates a corpus from a seed, and writes it out without harming what is there."""

import json
from pathlib import Path
from typing import Any

from msgspec import Struct

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.trust.generator.cases import plan_pack
from pytest_tdrs.trust.generator.key import FORMAT, key_row, planted_facts
from pytest_tdrs.trust.generator.mixture import DECK, deal
from pytest_tdrs.trust.generator.paperwork import file_paperwork
from pytest_tdrs.trust.generator.plan import Recipe
from pytest_tdrs.trust.generator.printing import print_pack
from pytest_tdrs.trust.generator.seeded_random import SeededRandom
from pytest_tdrs.trust.standard.facts import Facts

DEFAULT_SEED = 2026
_LARGEST_FILE = 1000 * files.MEGABYTE


class Planted(Struct, frozen=True):
    """A pack, with the answer that was planted in it."""

    request: str
    text: str
    key: dict[str, Any]
    """Its row of gold.jsonl."""
    facts: dict[str, Facts]
    """What each printed provision says about the request, by id."""
    entry: dict[str, str]
    """Its entry in requests.json."""


def generate(packs: int = DECK, seed: int = DEFAULT_SEED) -> list[Planted]:
    if packs < 1:
        raise TdrsError(f"cannot generate {packs} packs", advice="Ask for one or more.")
    return [
        _plant(f"REQ-{number:04}", recipe, SeededRandom(seed, "pack", number))
        for number, recipe in enumerate(deal(packs, seed), start=1)
    ]


def corpus_files(packs: int = DECK, seed: int = DEFAULT_SEED) -> dict[str, str]:
    """The text of the packs, the key and the register, by file name."""
    corpus = generate(packs, seed)
    register = {"format": FORMAT, "requests": [planted.entry for planted in corpus]}
    return {
        **{f"{planted.request}.txt": planted.text for planted in corpus},
        "gold.jsonl": "".join(json.dumps(planted.key) + "\n" for planted in corpus),
        "requests.json": json.dumps(register, indent=2) + "\n",
    }


def write_corpus(folder: Path, packs: int = DECK, seed: int = DEFAULT_SEED) -> None:
    """Write all of its files, or nothing if the folder holds another corpus."""
    contents = corpus_files(packs, seed)
    with files.trying_to("read", folder):
        _refuse_another_corpus(folder, contents)
    for name, content in contents.items():
        if not (folder / name).exists():
            files.write_whole(folder / name, content)


def _plant(request: str, recipe: Recipe, rng: SeededRandom) -> Planted:
    plan = plan_pack(request, recipe, rng)
    paperwork = file_paperwork(plan, rng)
    return Planted(
        request=request,
        text=print_pack(plan, paperwork, rng),
        key=key_row(plan, paperwork),
        facts={clause.id: planted_facts(clause, plan) for clause in plan.clauses},
        entry={
            "request": request,
            "account": paperwork.account,
            "date": plan.request_date.isoformat(),
            "source": plan.source,
            "category": recipe.category,
            "requester": paperwork.requester,
            "case": recipe.case,
        },
    )


def _refuse_another_corpus(folder: Path, contents: dict[str, str]) -> None:
    advice = "Nothing was written. Generate into an empty folder, or move the old corpus away."
    if others := sorted(path for path in folder.glob("REQ-*.txt") if path.name not in contents):
        raise TdrsError(
            "this pack is not part of the corpus asked for, and would be left without a key",
            where=files.shown(others[0]),
            advice=advice,
        )
    for name, content in contents.items():
        path = folder / name
        if path.exists() and files.read_text(path, limit=_LARGEST_FILE) != content:
            raise TdrsError(
                "the file exists with different content", where=files.shown(path), advice=advice
            )
