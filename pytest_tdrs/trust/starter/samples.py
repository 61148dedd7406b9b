"""The sample packs and key that a new project starts with."""

import csv
from pathlib import Path
from string import Template

from pytest_tdrs import files
from pytest_tdrs.trust.generator.build import corpus_files
from pytest_tdrs.trust.key.register import REGISTER
from pytest_tdrs.trust.standard.rulebook import Rulebook

SAMPLE_PACKS = 12


def template(name: str) -> str:
    return files.read_text(Path(__file__).with_name("templates") / name, limit=files.MEGABYTE)


def sample_corpus(rulebook: Rulebook) -> dict[str, str]:
    """The text of each file, by name."""
    if rulebook.whole_instruments:
        pack = Template(template("pack-2027.txt"))
        requests = csv.DictReader(template("requests-2027.csv").splitlines())
        packs = {f"{row['request']}.txt": pack.substitute(row) for row in requests}
        return packs | {"gold.jsonl": template("gold-2027.jsonl")}
    sample = corpus_files(SAMPLE_PACKS)
    del sample[REGISTER]  # It would only go stale as the user's packs replace these.
    return sample
