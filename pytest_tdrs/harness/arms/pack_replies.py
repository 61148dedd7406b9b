"""Where arms read one pack. Each reads it once, through its own cassette, whoever asks."""

from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.arm import Arm, Reply
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.recording.exchange import Call
from pytest_tdrs.harness.recording.live.outgoing import Origin
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.recording.session import CassetteSession


class PackReplies:
    def __init__(
        self,
        pack: TextPack,
        recorder: Recorder,
        variant: str | None = None,
        is_repeat: bool = False,
    ) -> None:
        self.pack = pack
        self.recorder = recorder
        self.variant = variant
        self._is_repeat = is_repeat
        self._replies: dict[Arm, Reply | TdrsError] = {}
        self._calls: dict[Arm, dict[Arm, tuple[Call, ...]]] = {}

    def reply(self, arm: Arm) -> Reply:
        if arm not in self._replies:
            try:
                self._replies[arm] = self._read(arm)
            except TdrsError as error:
                self._replies[arm] = error
        if isinstance(reply := self._replies[arm], TdrsError):
            raise reply
        return reply

    def _read(self, arm: Arm) -> Reply:
        pack = self.pack
        origin = Origin(arm.name, pack.request, self.variant, pack.account, self._is_repeat)
        with CassetteSession(self.recorder, origin, arm.model) as session:
            context = _Context(self, session)
            reply = arm.read(pack, context)
        # Keyed by the arm that made them, so that a member shared by two members counts once.
        borrowed = {
            maker: calls
            for member in context.consulted
            for maker, calls in self._calls[member].items()
        }
        self._calls[arm] = {**borrowed, arm: tuple(session.calls)}
        theirs = (replace(call, borrowed=True) for calls in borrowed.values() for call in calls)
        return replace(reply, calls=(*theirs, *session.calls))


class _Context:
    def __init__(self, replies: PackReplies, session: CassetteSession) -> None:
        self._pack_replies = replies
        self.session = session
        self.variant = replies.variant
        self.consulted: list[Arm] = []

    def consult(self, member: Arm) -> Reply:
        reply = self._pack_replies.reply(member)
        self.consulted.append(member)
        return reply

    def record_ahead(self, member: Arm) -> None:
        if self._pack_replies.recorder.mode != "none" and self.may_use(member):
            self._pack_replies.reply(member)

    def may_use(self, member: Arm) -> bool:
        host_rules, account = (
            self._pack_replies.recorder.host_rules,
            self._pack_replies.pack.account,
        )
        allowed = member.model is None or host_rules.allows(member.model, account)
        return allowed and all(map(self.may_use, member.members))
