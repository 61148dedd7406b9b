"""A folder of cassettes and a stand-in server, with one short way to make each kind of call."""

import json
from contextlib import closing, contextmanager

from msgspec.structs import replace

from pytest_tdrs.harness.recording.clients.patches import reading
from pytest_tdrs.harness.recording.exchange import Prompt
from pytest_tdrs.harness.recording.live.outgoing import Origin
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.recording.session import CassetteSession
from pytest_tdrs.harness.recording.spend.meter import Meter
from pytest_tdrs.harness.settings.model import Model

KEY = "sk-planted-Zq81vB7mXw42LkTT9fQe"
SCHEMA = {
    "type": "object",
    "properties": {"why": {"type": "string"}, "ok": {"type": "boolean"}},
    "required": ["why", "ok"],
    "additionalProperties": False,
}
PROMPT = Prompt(stable="The rules.", varying="The pack.", schema=SCHEMA, max_tokens=50)


def prompt(varying=PROMPT.varying, **changes):
    return replace(PROMPT, varying=varying, **changes)


class Studio:
    def __init__(self, folder, server):
        self.folder = folder
        self.arm = "arm"
        self.cassettes = folder / "cassettes"
        self.path = self.cassettes / "arm" / "m" / "REQ-1.yaml"
        self.own_path = self.cassettes / "arm" / "own" / "REQ-1.yaml"
        self.model = Model(name="m", base_url=server.base_url, api_key_env="MODEL_KEY")
        self.options = {"environ": {"MODEL_KEY": KEY}}

    def set(self, **settings):
        self.model = replace(self.model, **settings)

    def meter(self, run="run", **caps):
        self.options["meter"] = Meter(self.folder / ".tdrs", run, **caps)
        return self.options["meter"]

    def log(self):
        lines = (self.folder / ".tdrs" / "calls.jsonl").read_text().splitlines()
        return [json.loads(line) for line in lines]

    @contextmanager
    def session(self, mode, request="REQ-1", *, own=False):
        self.recorder = Recorder(self.cassettes, mode=mode, **self.options)
        opened = CassetteSession(
            self.recorder, Origin(self.arm, request, None, "ACC-7"), None if own else self.model
        )
        with closing(self.recorder), opened as session:
            self.calls = session.calls
            yield session

    def chat(self, mode, asked=PROMPT, request="REQ-1"):
        with self.session(mode, request) as session:
            return session.chat(asked)

    def chats(self, mode, *packs):
        with self.session(mode) as session:
            return [session.chat(prompt(pack)).text for pack in packs]

    def embed(self, mode, texts):
        with self.session(mode) as session:
            return session.embed(texts)

    def own(self, mode, arm):
        with self.session(mode, own=True) as session, reading(session):
            return arm()

    def everything_written(self):
        return "".join(path.read_text() for path in self.folder.rglob("*") if path.is_file())
