"""`vote`: each field is what more than half of all the members say, or else undetermined."""

from collections import Counter

import msgspec

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.arm import Arm, ArmContext, Reply, Step
from pytest_tdrs.harness.arms.ballot import ballot_step
from pytest_tdrs.trust.arms import verify
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.answer import blank_answer
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.recheck import recheck
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.terms import UNDETERMINED


class Vote(Arm):
    def __init__(self, name: str, rulebook: Rulebook, members: tuple[Arm, ...]) -> None:
        if len(set(members)) < max(len(members), 2):
            raise TdrsError(
                f"the vote {name} needs two or more members, each listed once",
                advice=f"Change `members` under [tool.tdrs.arm.{name}].",
            )
        self.name = name
        self.members = members
        self._rulebook = rulebook

    def read(self, pack: Pack, context: ArmContext) -> Reply:
        rulebook = self._rulebook
        replies = [context.consult(member) for member in self.members]
        readings = [recheck(reply.answer, pack, rulebook, reply.failure) for reply in replies]
        answer = blank_answer(pack, rulebook)
        for field in terms.KEY_FIELDS:
            [(value, votes)] = Counter(reading[field] for reading in readings).most_common(1)
            if 2 * votes > len(readings):
                answer[field] = msgspec.to_builtins(value)
        # Members who agree on a provision quote it differently, so the quote is not put to a vote.
        governing = answer["governing_provision"]
        answer["operative_words"] = verify.quote_for(governing, readings, pack, rulebook)

        ballots = map(ballot_step, (member.identity for member in self.members), readings)
        split = ", ".join(field for field in terms.KEY_FIELDS if answer[field] == UNDETERMINED)
        count = f"no majority settles {split}" if split else "a majority settles every field"
        return Reply(
            answer=answer,
            trail=(*ballots, Step(self.name, count)),
            model_text=verify.written_in(replies),
        )
