"""`one_shot`: one call a pack, in which the model climbs the ladder by itself."""

import json
from pathlib import Path
from string import Template

from msgspec.structs import asdict

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.harness.arm import Arm, ArmContext, Reply
from pytest_tdrs.harness.recording.exchange import Prompt
from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.trust.arms.prompt import prompt_text, shipped_template
from pytest_tdrs.trust.standard.answer import answer_schema
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook

SHIPPED_TEMPLATE = Path(__file__).parents[2] / "trust/arms/one_shot.txt"
_OUTPUT_CEILING = 512  # Tokens: about twice a full answer.


class OneShot(Arm):
    def __init__(self, name: str, rulebook: Rulebook, model: Model, template: Path | None) -> None:
        self.name = name
        self.model = model
        self._instructions = _render(template or shipped_template(rulebook), rulebook)
        self._rulebook = rulebook
        self._schema = answer_schema(rulebook)

    def read(self, pack: Pack, context: ArmContext) -> Reply:
        [prompt] = self.prompts(pack)
        completion = context.session.chat(prompt)
        return Reply(answer=completion.text, failure=completion.failure)

    def stable_prompt(self) -> str:
        return f"{self._instructions}\n\n{json.dumps(self._schema, indent=1)}"

    def prompts(self, pack: Pack) -> list[Prompt]:
        return [
            Prompt(
                stable=self._instructions,
                varying=prompt_text(pack),
                schema=answer_schema(self._rulebook, pack),
                max_tokens=_OUTPUT_CEILING,
            )
        ]


def _render(path: Path, rulebook: Rulebook) -> str:
    template = Template(files.read_text(path, limit=files.MEGABYTE).strip())
    values = {
        "name": rulebook.name,
        "rules": "\n".join(f"{title}. {rule}" for title, rule in rulebook.rules_in_words().items()),
        "cap": "; ".join(rulebook.cap.forbids.values()),
        "decision_state": rulebook.decision_state,
        **asdict(rulebook.budgets),
    }
    for name in template.get_identifiers():
        if name not in values:
            raise TdrsError(
                f"the prompt template has an unknown placeholder, ${name}",
                where=files.shown(path),
                advice=f"{choose_from(name, values)} The pack is always sent after the template.",
            )
    return template.safe_substitute(values)
