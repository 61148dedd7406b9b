"""A price in the settings applies to the calls that a user's arm makes through a gateway."""

import re

import openai  # noqa: F401  pytester would import it again for each run.
import pytest

from tests.servers import Reply

ARM = """
from openai import OpenAI

client = OpenAI(base_url="{url}", api_key="unused")

def read(pack):
    messages = [{{"role": "user", "content": pack.text}}]
    client.chat.completions.create(model="draft-1", messages=messages, max_tokens=100)
    reply = client.chat.completions.create(model="final-1", messages=messages, max_tokens=100_000)
    return reply.choices[0].message.content
"""
MODELS = """
[tool.tdrs.models.draft]
name = "draft-1"
price = { input = 1, output = 2 }
[tool.tdrs.models.final]
name = "final-1"
price = { input = 0, output = 10 }
"""
A_PACK = (1000 * 1 + 100 * 2 + 100 * 10) / 1e6


@pytest.fixture(autouse=True)
def _gateway(project, server):
    usage = {"prompt_tokens": 1000, "completion_tokens": 100}
    server.answer = lambda call: Reply(project.reply(call), usage=usage)
    project.write("mine.py", ARM.format(url=server.base_url))
    project.configure(MODELS)


def test_each_call_is_priced_by_its_model(project):
    recorded = project.record().green("Recording: 6 live calls, $0.0066 spent")
    assert recorded.arm["usage"]["cost"] == pytest.approx(3 * A_PACK)


def test_a_price_applies_to_what_is_already_recorded(project):
    project.configure()
    assert project.record().green().arm["usage"]["cost"] == 0
    project.configure(MODELS)
    assert project.run().green().arm["usage"]["cost"] == pytest.approx(3 * A_PACK)


def test_the_budget_stops_the_call_that_could_pass_it(project, server, plan):
    assert re.search(r"draft-1 at 127.0.0.1 missing 3 calls.* up to about \$0\.00[1-9]", plan())
    project.record("--tdrs-budget=0.5").says("could go over the budget of $0.5")
    assert [call.body["model"] for call in server.requests] == ["draft-1"]
