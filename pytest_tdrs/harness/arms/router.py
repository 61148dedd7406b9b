"""`router`: asks its members, cheapest first, until one settles the pack."""

import json
import math
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from pytest_tdrs.harness.answers.recheck import reading_of
from pytest_tdrs.harness.arm import Arm, ArmContext, Reply, Step
from pytest_tdrs.harness.arms.members import as_answer, in_words, objected_to, written_in
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.reading import UNDETERMINED, Reading
from pytest_tdrs.harness.recording.network import host_of, is_local
from pytest_tdrs.harness.recording.providers import dialects
from pytest_tdrs.harness.recording.spend import tokens
from pytest_tdrs.harness.task import Task


class Router(Arm):
    def __init__(
        self, name: str, task: Task[Any], members: tuple[Arm, ...], max_cost: float | None
    ) -> None:
        self.name = name
        self.members = members
        self._task = task
        self._asked = [field.name for field in task.asked]
        self._cap = math.inf if max_cost is None else max_cost

    def read(self, pack: TextPack, context: ArmContext) -> Reply:
        trail: list[Step] = []
        heard: list[Reply] = []
        route = self._route(pack, context)
        for member, barred in route:
            if barred:
                trail.append(Step(member.identity, f"not asked: {barred}"))
                continue
            heard.append(reply := context.consult(member))
            if objected := self._objections(reading_of(self._task, reply, pack), pack):
                trail.append(Step(member.identity, f"left open {in_words(objected)}"))
                continue
            trail.append(Step(member.identity, "settled it"))
            break
        else:
            trail.append(Step(self.name, "no member settled it, so it needs a person"))
            reply = self._fullest(heard, pack)
        for member, barred in route:
            if not barred:
                context.record_ahead(member)
        return replace(reply, trail=(*trail, *reply.trail), model_text=written_in(heard))

    def _route(self, pack: TextPack, context: ArmContext) -> Iterator[tuple[Arm, str | None]]:
        """Each member in turn, with what bars it.

        Only the pack and the settings decide this. So replay routes as recording did, and members
        that are recorded ahead stay under the cap too.
        """
        worst = {arm: _worst_cost(arm, pack, context) for arm in _behind(self.members)}

        def cost(members: Iterable[Arm]) -> float:
            return math.fsum(worst[arm] for arm in _behind(members))

        allowed: list[Arm] = []
        for member in sorted(dict.fromkeys(self.members), key=lambda member: cost([member])):
            total = cost([*allowed, member])
            if not context.may_use(member):
                yield member, "this pack may not be sent to its host"
            elif total <= self._cap:
                allowed.append(member)
                yield member, None
            elif total == math.inf:
                yield member, "the settings give no price for it, so the cap could not be kept"
            else:
                yield member, f"the pack could cost ${total:.3g}, over the cap of ${self._cap:g}"

    def _objections(self, reading: Reading, pack: TextPack) -> dict[str, str]:
        return objected_to(reading, self._asked, self._task.combining.objections(reading, pack))

    def _fullest(self, heard: list[Reply], pack: TextPack) -> Reply:
        """The reply with most left of it, once the fields that cannot stand are withdrawn."""

        def what_stands(reply: Reply) -> dict[str, object]:
            reading = reading_of(self._task, reply, pack)
            objected = self._objections(reading, pack).keys()
            # Whatever rests on a value that is ruled out goes with it.
            ruled_out = objected - reading.causes.keys()
            resting = (f.name for f in self._task.asked if ruled_out.intersection(f.follows))
            return as_answer(reading, self._asked, without={*objected, *resting})

        if not heard:
            abstention = dict.fromkeys(self._asked, UNDETERMINED)
            return Reply(answer={"request": pack.request, **abstention})
        reply = min(heard, key=lambda reply: [*what_stands(reply).values()].count(UNDETERMINED))
        return replace(reply, answer=what_stands(reply), failure=None)


def _behind(arms: Iterable[Arm]) -> set[Arm]:
    """These arms and all their members. One that two of them share is paid for once."""
    return {each for arm in arms for each in (arm, *_behind(arm.members))}


def _worst_cost(arm: Arm, pack: TextPack, context: ArmContext) -> float:
    """The most that an arm's own calls could cost in dollars: infinite, if that is unknown.

    Listed prices are not used, because they change with the day and would change the route.
    """
    if (model := arm.model) is None:
        return 0.0
    if model.price is None:
        return 0.0 if is_local(host_of(model.base_url)) else math.inf
    prompts = arm.prompts(pack)
    sent = "".join(prompt.stable + prompt.varying + json.dumps(prompt.schema) for prompt in prompts)
    # An arm that embeds has no prompts. It sends parts of the pack and of its stable text.
    read = tokens.at_most(sent or f"{arm.stable_prompt()}{pack.text}")
    ceilings = [model.max_tokens or prompt.max_tokens for prompt in prompts]
    room = dialects.thinking_room(model, dialects.provider_of(model))
    # A recording from before models had room to think keeps the route that it was made on.
    if room and context.session.recorded_ceilings(arm.name, model).intersection(ceilings):
        room = 0
    written = sum(ceiling + room for ceiling in ceilings)
    return (read * model.price.input + written * model.price.output) / 1e6
