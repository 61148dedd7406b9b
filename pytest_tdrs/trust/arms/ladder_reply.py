"""The reply of any arm that gets facts about provisions and leaves the rest to the ladder."""

from collections.abc import Iterable, Mapping

from pytest_tdrs.harness.arm import Reply
from pytest_tdrs.harness.reading import Doubt
from pytest_tdrs.trust.standard.facts import Facts
from pytest_tdrs.trust.standard.ladder import climb
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook


def ladder_reply(
    pack: Pack, facts: Mapping[str, Facts], rulebook: Rulebook, *, guesses: Iterable[Doubt] = ()
) -> Reply:
    top = climb(pack, facts, rulebook)
    return Reply(
        answer=top.answer, doubts=top.doubts, passed_over=top.passed_over, guesses=tuple(guesses)
    )
