"""Holding keys where no traceback prints them, and taking them out of text."""

import json
import os
import re
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from urllib.parse import quote

from pytest_tdrs.files import digest
from pytest_tdrs.harness.settings.project import Project

HIDDEN = "[key]"
# Anything shorter is a placeholder such as "ollama", which honest text may hold too.
_SHORTEST_KEY = 12
# A message can lose an honest word with no harm, so there a short password is taken out too.
_SHORTEST_IN_A_MESSAGE = 8
_SECRET_VARIABLE = re.compile(
    r"(KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL)S?(?![A-Z])"
    r"|(^|_)(AUTH|AUTHORIZATION|BEARER|PAT|PASS|DSN)(_|$)",
    re.IGNORECASE,
)


class Keys:
    """The secrets of one request. Not a Struct, whose repr would show them."""

    def __init__(self, values: Iterable[str] = (), shortest: int = _SHORTEST_KEY) -> None:
        self._values = {value.strip() for value in values} - {""}
        long_enough = (key for key in self._values if len(key) >= shortest)
        self._real = sorted(long_enough, key=len, reverse=True)

    def also(self, others: "Keys") -> "Keys":
        """These, which also scrub others that the request was not sent with."""
        both = Keys([*self._values, *others._real])
        both._values = self._values
        return both

    def but(self, value: object) -> "Keys":
        """A variable such as MODEL_KEY may hold the model's name."""
        return Keys(key for key in self._real if key != value)

    def __bool__(self) -> bool:
        return bool(self._values)

    @property
    def real(self) -> bool:
        return bool(self._real)

    def scrub(self, text: str) -> str:
        """For what is stored: each whole key, however JSON or a URL spells it."""
        return self._replaced(text, lambda key: HIDDEN)

    def digested(self, text: str) -> str:
        """For a request, in which a value that only seems a secret must still count if changed."""
        return self._replaced(text, lambda key: f"[key:{digest(key)[:8]}]")

    def _replaced(self, text: str, mark: Callable[[str], str]) -> str:
        for key in self._real:
            escaped = json.dumps(key)[1:-1]
            for spelling in (key, escaped, escaped.replace("/", r"\/"), quote(key, safe="")):
                text = text.replace(spelling, mark(key)) if spelling in text else text
        return text

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where the keys are, even with some of their characters escaped."""
        return [found.span() for found in self._pattern.finditer(text)] if self._real else []

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        def spellings(sign: str) -> str:
            plain = re.escape(sign) if sign.isalnum() else rf"\\?{re.escape(sign)}"
            return rf"(?:{plain}|(?i:\\u{ord(sign):04x}|%{ord(sign):02x}))"

        return re.compile("|".join("".join(map(spellings, key)) for key in self._real))

    def without_start(self, text: str) -> str:
        """For a text that breaks off part-way through a key."""
        for key in self._real:
            start = text.rfind(key[:_SHORTEST_KEY])
            if start >= 0 and key.startswith(text[start:]):
                return text[:start] + HIDDEN
        return text

    def quotable(self, message: str) -> str:
        """A server's or a library's words on one short line, less any word with part of a key."""
        ends = [end for key in self._values if len(key) > 3 for end in (key[:8], key[-4:])]
        words = "".join(c if c.isprintable() else " " for c in self.scrub(message)[:2000]).split()
        return " ".join(HIDDEN if any(end in w for end in ends) else w for w in words)[:300]


def secrets_of(project: Project, *, for_messages: bool = False) -> Keys:
    """The values of variables that are named like a secret, or by a model's `api_key_env`.

    They are looked up each time, because an arm may load its own. A file's path is no secret.
    """
    named = tuple(model.api_key_env for model in project.settings.models.values())
    values = (
        environ[name]
        for environ in (project.environ, os.environ)
        for name in _secret_among(tuple(environ), named)
    )
    shortest = _SHORTEST_IN_A_MESSAGE if for_messages else _SHORTEST_KEY
    return Keys((value for value in values if not os.path.exists(value)), shortest)  # noqa: PTH110


@lru_cache(maxsize=8)
def _secret_among(variables: tuple[str, ...], named: tuple[str | None, ...]) -> list[str]:
    return [name for name in variables if name in named or _SECRET_VARIABLE.search(name)]
