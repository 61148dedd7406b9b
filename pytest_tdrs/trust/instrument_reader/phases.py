"""Whether words that hold for one phase of a life hold on the request date."""

import re

from pytest_tdrs.trust.instrument_reader.people import SETTLOR, People
from pytest_tdrs.trust.instrument_reader.words import NUMBER, NUMBERS, finder, has
from pytest_tdrs.trust.standard.pack import Pack

_WHO = r"(?:@\d+'s? [\w-]+,? )?(?:perhaps )?@\d+"
_WHOSE = rf"(?:{_WHO}'s?|his|her|their|(?:[\w@']+ ){{1,2}}[\w-]+'s)"
_OF = (
    rf"of (?:the (?:(?:last )?survivor|last to die) of )?"
    rf"(?:{_WHO}(?:(?:,|,? and) {_WHO}){{0,3}}(?!')|(?:[\w@']+ )?[\w-]+)"
)
_ANYONE = rf"(?:{_WHO},?|he|she|(?:[\w@']+ )?[\w-]+)"
_LIFE = re.compile(
    rf"\b(?:during|for|throughout|in) (?:the (?:rest|remainder) of )?"
    rf"(?:{_WHOSE} (?:life|lifetime)|the (?:life|lifetime) {_OF}|life)\b"
    rf"|\b(?:while|whilst|which|so long as|as long as) {_ANYONE} (?:shall )?"
    r"(?:(?:is|am|are|be) (?:living|alive)|lives?|survives?)\b"
    rf"|\b(?:until|before|end\w* (?:at|on|with)) (?:{_WHOSE} death|the death {_OF})"
)
_OWN_LIFE = re.compile(r"(@\d+)(,? (?:for|during) )(?:his |her )?life(?:time)?\b")
_DEATH = re.compile(
    rf"\b(?:after|upon|on|at|following|from) (?:{_WHOSE} (?:death|decease)|the deaths? {_OF})"
    rf"|\b(?:when|if|after|once) {_ANYONE} "
    r"(?:dies?|ha(?:s|ve) (?:both )?died|is dead|is no longer living)\b"
)
_AGE = re.compile(
    rf"(?:\bwho|{finder('before', 'since').pattern})"
    r"(?: (?!(?:to|for|who|and|when|once|after) )[\w@']+| \([^()]{0,300}\)){0,7}?"
    r" (?:(?:attain|reach|turn)\w* (?:the )?(?:age (?:of )?)?"
    r"|(?:the )?age (?:of )?|is |(?<=under )|(?<=over ))"
    rf"(?P<age>\d\d\b|(?:{NUMBER})\b)(?: \(\d+\))?(?! (?:percent|per|days|months|of\b))"
    r"(?: years(?: of age)?)?"
)
_UNMARRIED = re.compile(
    r"\b(?:until|unless|before) [^,;]{0,40}marr[iy]|unmarried|not (?:re)?married"
)
_YEAR = re.compile(r"(?<!born )\b(until|before|after|from) (?:\w+,? ){0,4}((?:19|20)\d\d)\b")
_JOINT = re.compile(r"\bboth [\w@' ]{0,25}(?:living|alive|live)\b|joint li[fv]e")
_NOT_YET = re.compile(r"\b(?:until|before|prior to|pending|ending \w+)(?: [\w-]+){1,4}")


class Phases:
    def __init__(self, pack: Pack, people: People) -> None:
        self._today, self._requester = pack.request_date, people.requester
        events = [event for event in pack.events if event.dated <= self._today]
        self._kinds = {event.kind for event in events}
        died = {event.person for event in events if event.kind == "DEATH"}
        self._dead = {mark for person, mark in people.marks.items() if person in died}
        self._living = {mark for person, mark in people.marks.items() if person not in died}
        own = {event.kind: event.dated for event in events if event.person == pack.requester}
        self._has_married = "MARRIAGE" in own
        self._age = None
        if born := own.get("BIRTH"):
            is_early = (self._today.month, self._today.day) < (born.month, born.day)
            self._age = self._today.year - born.year - is_early

    def hold(self, text: str) -> tuple[float, str]:
        """The chance that all the phases in marked words hold, and the other words."""
        text = _OWN_LIFE.sub(r"\1\2\1's life", text)
        chances = [1 - self._has_died(found[0]) for found in _LIFE.finditer(text)]
        text = _LIFE.sub(" ", text)
        chances += [self._has_died(found[0]) for found in _DEATH.finditer(text)]
        text = _DEATH.sub(" ", text)
        # Of several ages that open a phase, as for a gift in thirds, one is enough.
        said = [(re.sub(r"\(.*\)", "", found[0]), found["age"]) for found in _AGE.finditer(text)]
        for is_end in (True, False):
            ages = [self._is_of_age(*pair) for pair in said if has(pair[0], "before") == is_end]
            chances += [max(ages)] if ages else []
        for word, year in _YEAR.findall(text):
            chances.append(0.9 if (int(year) < self._today.year) != has(word, "before") else 0.2)
        is_unlikely = (
            (self._has_married and _UNMARRIED.search(text))
            or (SETTLOR in self._dead and _JOINT.search(text))
            or (has(text, "incapable") and "INCAPACITY" not in self._kinds)
            or has(_NOT_YET.sub("", text), "ending")
        )
        return min([*chances, 0.3 if is_unlikely else 1.0]), _AGE.sub(" ", text)

    def _has_died(self, phrase: str) -> float:
        marks = set(re.findall(r"@\d+\b(?!'s? (?!death|decease|life))", phrase))
        if not marks or marks & self._dead & self._living:
            return 0.5 if marks or self._dead - {SETTLOR} else 0.2
        return float(marks <= self._dead)

    def _is_of_age(self, words: str, age: str) -> float:
        others = set(re.findall(r"@[1-9]\d*|youngest|eldest|oldest", words)) - {self._requester}
        limits = finder("before").findall(words)  # "Not under 18" has two.
        if self._age is None or others or len(limits) > 1:
            return 0.6
        return float((self._age < int(NUMBERS.get(age, age))) == bool(limits))
