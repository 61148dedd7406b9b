"""Whether a sentence can be read in only one way. The reader settles nothing else."""

import re

from pytest_tdrs.trust.instrument_reader.references import CITATION
from pytest_tdrs.trust.instrument_reader.sentences import Instrument, Sentence
from pytest_tdrs.trust.instrument_reader.words import finder, has

_FOR = re.compile(r"\b(?:for|towards?)\b")
_LINKED = re.compile(r"#(?: (?!and\b|or\b)[\w']+){0,3} #")  # "Nursing home", "upkeep of a car".


def unread_words(instrument: Instrument, sentence: Sentence) -> list[str]:
    words = re.sub(r"@\d+'s", " ", CITATION.sub("elsewhere", sentence.rest))
    known = finder("pays", "obliges", "allows", "sole", "open_purpose", "idle")
    for pattern in (known, *instrument.sources.values(), *instrument.categories.values()):
        words = pattern.sub(" ", words)
    return list(dict.fromkeys(re.findall(r"[\w'-]*\w", words)))


def is_one_grant(instrument: Instrument, sentence: Sentence) -> bool:
    """One verb, one run of payees, and one list of purposes that follows "for"."""
    words = sentence.words
    for pattern in (finder("open_purpose"), *instrument.categories.values()):
        words = pattern.sub("#", words)
    purposes = words[words.find("#") :] if "#" in words else ""
    if _LINKED.search(words) or (purposes and not _FOR.search(words.removesuffix(purposes))):
        return False
    if any(found.search(purposes) for found in (_FOR, *instrument.sources.values())):
        return False
    for pattern in instrument.sources.values():
        words = pattern.sub("#", words)
    runs = sum(instrument.people.reach(part)[0] is not None for part in words.split("#"))
    modals = re.findall(r"\b(?:shall|may|must)\b", words)
    return sentence.grants == 1 and runs <= 1 and len(modals) <= 1


def has_plain_kin(instrument: Instrument, sentence: Sentence) -> bool:
    """Kinship is worked out with no regard to sex, and from plain relations alone."""
    pack = instrument.pack
    return not (
        re.search(rf"{finder('one_sex').pattern}(?!,? @)", sentence.words)
        or instrument.people.has_guessed_kin
        or any(event.kind == "DIVORCE" for event in pack.events)
        or any(has(person.relation.lower(), "other_kin") for person in pack.people.values())
    )
