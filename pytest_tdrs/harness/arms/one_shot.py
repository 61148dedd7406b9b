"""`one_shot`: one call a pack, in which the model gives every field."""

import json
from pathlib import Path
from string import Template
from typing import Any

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.harness.answers import typed
from pytest_tdrs.harness.answers.schema import Schema, closed_object
from pytest_tdrs.harness.arm import Arm, ArmContext, Reply
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.reading import UNDETERMINED
from pytest_tdrs.harness.recording.exchange import Prompt
from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.harness.task import Task

_OUTPUT_CEILING = 512  # Tokens: about twice a full answer.


class OneShot(Arm):
    def __init__(self, name: str, task: Task[Any], model: Model, template: Path | None) -> None:
        self.name = name
        self.model = model
        self._prompting = task.prompting
        own = task.prompting.properties(None)
        rest = [field for field in task.asked if field.name not in own]
        self._properties = {field.name: typed.schema_of(field) for field in rest}
        self._instructions = _render(template, task)
        if rest:
            self._instructions += "\n".join(
                [
                    "\n\nYour reply is one JSON object, which must hold these keys.",
                    *(f"{field.name}: {typed.how_to_give(field, 'null')}" for field in rest),
                    f'Where you cannot tell, write "{UNDETERMINED}".',
                ]
            )

    def read(self, pack: TextPack, context: ArmContext) -> Reply:
        [prompt] = self.prompts(pack)
        completion = context.session.chat(prompt)
        return Reply(answer=completion.text, failure=completion.failure)

    def stable_prompt(self) -> str:
        return f"{self._instructions}\n\n{json.dumps(self._schema(None), indent=1)}"

    def prompts(self, pack: TextPack) -> list[Prompt]:
        return [
            Prompt(
                stable=self._instructions,
                varying=self._prompting.text(pack),
                schema=self._schema(pack),
                max_tokens=_OUTPUT_CEILING,
            )
        ]

    def _schema(self, pack: TextPack | None) -> Schema:
        return closed_object(**self._prompting.properties(pack), **self._properties)


def _render(path: Path | None, task: Task[Any]) -> str:
    text = files.read_text(path, limit=files.MEGABYTE) if path else task.prompt
    template, values = Template(text.strip()), task.prompting.placeholders
    for name in template.get_identifiers():
        if name not in values:
            raise TdrsError(
                f"the prompt template has an unknown placeholder, ${name}",
                where=path and files.shown(path),
                advice=f"{choose_from(name, values)} Write $$ for a dollar sign. The pack is always"
                " sent after the template.",
            )
    return template.safe_substitute(values)
