"""A project's task, arms and cassettes, ready to read packs. It needs no key."""

import os
from functools import partial
from typing import Any

from msgspec import Struct

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.answers.envelope import REPLY_LIMIT, encodable, free_text
from pytest_tdrs.harness.answers.recheck import reading_of
from pytest_tdrs.harness.arm import Arm, Reply
from pytest_tdrs.harness.arms.pack_replies import PackReplies
from pytest_tdrs.harness.arms.registry import Registry
from pytest_tdrs.harness.loading import load_task
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.reading import Hit, Reading
from pytest_tdrs.harness.recording.cassettes.cache import Cache, empty_cache
from pytest_tdrs.harness.recording.errors import CallFailed
from pytest_tdrs.harness.recording.keys import secrets_of
from pytest_tdrs.harness.recording.network import HostRules, Ignored, NetworkBlock
from pytest_tdrs.harness.recording.recorder import Mode, Recorder
from pytest_tdrs.harness.recording.spend.meter import Meter
from pytest_tdrs.harness.running.redaction import redacted_complaint
from pytest_tdrs.harness.running.secrets import scrub_error, scrubbed_reply
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.harness.task import Task

PACKS_KEPT = 64


class Checked(Struct, frozen=True):
    reply: Reply
    reading: Reading
    cap_hits: tuple[Hit, ...]

    @property
    def raw(self) -> str | None:
        answer = self.reply.answer
        return encodable(answer[:REPLY_LIMIT]) if isinstance(answer, str) else None


class Runner:
    def __init__(
        self,
        project: Project,
        mode: Mode = "none",
        run_id: str | None = None,
        block: NetworkBlock | None = None,
        task: Task[Any] | None = None,
    ) -> None:
        settings = project.settings
        self.run_id = run_id or os.urandom(8).hex()
        self.task = task or load_task(project)
        self.meter = Meter(
            project.root / ".tdrs",
            self.run_id,
            budget=settings.budget,
            max_calls=settings.max_calls,
        )
        if settings.confidential:
            empty_cache(project.root)
        self.recorder = Recorder(
            settings.cassettes,
            mode=mode,
            host_rules=HostRules(settings.allowed_hosts, settings.local_only_accounts),
            ignored=Ignored(
                settings.ignore_hosts,
                settings.ignore_localhost,
                settings.filter_post_data_parameters,
                settings.filter_query_parameters,
            ),
            block=block,
            meter=self.meter,
            cache=None if mode == "none" else Cache(project),
            models=tuple(settings.models.values()),
            environ=project.environ,
            secrets=partial(secrets_of, project),
        )
        self.registry = Registry(project, self.task, self.recorder)
        self.project = project
        self._replies: dict[str, dict[str | None, PackReplies]] = {}

    def read(
        self, arm: Arm, pack: TextPack, variant: str | None = None, *, is_repeat: bool = False
    ) -> Checked:
        """All that an arm says or raises enters a run here. Raises `TdrsError` with no reply."""
        try:
            reply = self.reply(arm, pack, variant, is_repeat=is_repeat)
        except TdrsError as error:
            scrub_error(error, secrets_of(self.project, for_messages=True))
            if isinstance(error, CallFailed) and self.project.settings.confidential:
                error.what = redacted_complaint(error.what)
            raise
        return self.check(scrubbed_reply(reply, secrets_of(self.project)), pack)

    def reply(
        self, arm: Arm, pack: TextPack, variant: str | None = None, *, is_repeat: bool = False
    ) -> Reply:
        """Unscrubbed, so not to be shown."""
        of_pack = self._replies.setdefault(pack.request, {})
        if variant not in of_pack or of_pack[variant].pack.text != pack.text:
            of_pack[variant] = PackReplies(pack, self.recorder, variant, is_repeat)
        # What can be replayed need be kept only while its batch is read.
        if len(self._replies) > PACKS_KEPT and self.recorder.mode in ("none", "plan"):
            del self._replies[next(iter(self._replies))]
        return of_pack[variant].reply(arm)

    def check(self, reply: Reply, pack: TextPack) -> Checked:
        sweep, reading = self.task.sweep, reading_of(self.task, reply, pack)
        hits = sweep([*free_text(reply.answer), *reply.model_text], pack) if sweep else ()
        return Checked(reply, reading, tuple(h if isinstance(h, Hit) else Hit(*h) for h in hits))
