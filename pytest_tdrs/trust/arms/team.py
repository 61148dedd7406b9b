"""`team`: a member reads, code verifies, a challenger puts a rival, and one repair may follow."""

from collections.abc import Callable, Mapping
from pathlib import Path
from string import Template

from msgspec.structs import replace

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.answers.envelope import after_thinking
from pytest_tdrs.harness.answers.schema import Schema, closed_object, one_of, or_null
from pytest_tdrs.harness.arm import Arm, ArmContext, Reply, Step
from pytest_tdrs.harness.arms.forms import filled_in
from pytest_tdrs.harness.arms.members import as_answer, ballot_step, in_words, written_in
from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.harness.recording.exchange import Prompt
from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.trust.arms import verify
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.answer import answer_schema, blank_answer
from pytest_tdrs.trust.standard.editions import require_sorted_provisions
from pytest_tdrs.trust.standard.ladder import climb
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.recheck import recheck
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.terms import UNDETERMINED

_TEMPLATE = Path(__file__).with_name("team.txt")
_NO_RIVAL = "NONE"
_CHALLENGE_TOKENS = 48
_REPAIR_TOKENS = 256
_KINDS = (terms.DISTRIBUTIVE, terms.ADMINISTRATIVE, terms.PURPOSE)


class Team(Arm):
    def __init__(
        self, name: str, rulebook: Rulebook, model: Model, members: tuple[Arm, ...]
    ) -> None:
        require_sorted_provisions(rulebook, name)
        if len(members) != 1:
            raise TdrsError(
                f"the team {name} takes one member, the arm that reads first",
                advice=f"Keep one under [tool.tdrs.arm.{name}]. It may be a vote of several.",
            )
        self.name = name
        self.model = model
        self.members = members
        self._rulebook = rulebook
        rules = "\n".join(f"{title}. {rule}" for title, rule in rulebook.rules_in_words().items())
        template = Template(files.read_text(_TEMPLATE, limit=files.MEGABYTE).strip())
        self._instructions = template.substitute(name=rulebook.name, rules=rules)

    def stable_prompt(self) -> str:
        return self._instructions

    def prompts(self, pack: Pack) -> list[Prompt]:
        """The most that it sends, short of the closing lines, which come from the draft."""
        rivals = [provision.id for provision in verify.candidates(pack)]
        return [self._challenge(pack, rivals), self._repair(pack)] if rivals else []

    def read(self, pack: Pack, context: ArmContext) -> Reply:
        [member] = self.members
        first = context.consult(member)
        draft = recheck(first.answer, pack, self._rulebook, first.failure)
        trail = [ballot_step(member.identity, draft, terms.KEY_FIELDS)]
        said = list(written_in([first]))
        if not verify.candidates(pack):
            trail.append(Step("code", "no provision in force can reach the requester: silent"))
            silence = climb(pack, {}, self._rulebook)
            return replace(silence, trail=tuple(trail), model_text=tuple(said))

        def ask(prompt: Prompt) -> Mapping[str, object]:
            completion = context.session.chat(prompt)
            said.append(after_thinking(completion.text))
            return filled_in(completion)

        objected = self._objections(draft, pack)
        trail.append(Step("code", in_words(objected) or "no objection"))
        if challenge := self._hear_challenge(draft, pack, ask):
            trail.append(Step("challenger", challenge))
            objected = {"governing_provision": challenge} | objected
        reading = draft
        if objected:
            notes = f"{_choice_in(draft)}\nObjections: {in_words(objected)}"
            repair = self._rechecked(ask(self._repair(pack, notes)), pack)
            trail.append(ballot_step("repair", repair, terms.KEY_FIELDS))
            if "governing_provision" not in self._objections(repair, pack):
                reading = self._repaired(draft, repair, objected, pack)
                objected = self._objections(reading, pack)
        if objected:
            trail.append(Step("code", f"withdrew {in_words(objected)}"))

        # Whatever rests on a withdrawn provision goes with it.
        lost = "governing_provision" in objected and reading.governing_provision != UNDETERMINED
        answer = blank_answer(pack, self._rulebook)
        answer |= as_answer(reading, () if lost else terms.KEY_FIELDS, without=objected)
        governing = answer["governing_provision"]
        answer["operative_words"] = verify.quote_for(governing, [draft], pack, self._rulebook)
        return Reply(
            answer=answer,
            doubts=first.doubts if objected else (),
            guesses=first.guesses,
            trail=tuple(trail),
            model_text=tuple(said),
        )

    def _objections(self, reading: Reading, pack: Pack) -> dict[str, str]:
        """A bad quote is worth no call, since code can copy a sound one."""
        objected = verify.objections(reading, pack, self._rulebook)
        return {field: why for field, why in objected.items() if field in terms.KEY_FIELDS}

    def _hear_challenge(
        self, draft: Reading, pack: Pack, ask: Callable[[Prompt], Mapping[str, object]]
    ) -> str | None:
        """Why the draft's provision is in question, if it is."""
        chosen = draft.governing_provision
        rivals = [provision.id for provision in verify.candidates(pack) if provision.id != chosen]
        if not rivals:
            return None
        rival = ask(self._challenge(pack, rivals, _choice_in(draft))).get("rival")
        if rival == _NO_RIVAL:
            return None
        return f"{rival} is a rival" if rival in rivals else "the challenge came to nothing"

    def _rechecked(self, given: Mapping[str, object], pack: Pack) -> Reading:
        keyed = {field: given[field] for field in terms.KEY_FIELDS if field in given}
        return recheck(blank_answer(pack, self._rulebook) | keyed, pack, self._rulebook)

    def _repaired(
        self, draft: Reading, repair: Reading, objected: dict[str, str], pack: Pack
    ) -> Reading:
        """A repair that upholds the draft's provision changes only what was objected to."""
        if repair.governing_provision != draft.governing_provision:
            return repair
        merged = as_answer(draft, terms.KEY_FIELDS) | as_answer(repair, objected)
        return self._rechecked(merged, pack)

    def _challenge(self, pack: Pack, rivals: list[str], notes: str = "") -> Prompt:
        schema = closed_object(rival=one_of([*rivals, _NO_RIVAL]))
        return self._prompt(pack, f"CHALLENGE{notes}", schema, _CHALLENGE_TOKENS)

    def _repair(self, pack: Pack, notes: str = "") -> Prompt:
        return self._prompt(
            pack, f"REPAIR{notes}", _repair_schema(pack, self._rulebook), _REPAIR_TOKENS
        )

    def _prompt(self, pack: Pack, task: str, schema: Schema, ceiling: int) -> Prompt:
        # The task comes last, so that a server which has read the case once need not again.
        varying = f"{_case(pack)}\n\nTASK: {task}"
        return Prompt(stable=self._instructions, varying=varying, schema=schema, max_tokens=ceiling)


def _choice_in(draft: Reading) -> str:
    return f"\nThe draft's governing provision: {draft.governing_provision or 'none'}"


def _case(pack: Pack) -> str:
    """What bears on the reading. The memo and documents not in force are left out."""
    asked = f"SOURCE {pack.source}, CATEGORY {pack.category}, requester {pack.requester_class}"
    provisions = (f"{p.id} {p.kind}: {p.text}" for kind in _KINDS for p in pack.in_force(kind))
    return "\n".join([asked, "Provisions in force, those that win a tie first:", *provisions])


def _repair_schema(pack: Pack, rulebook: Rulebook) -> Schema:
    """The answer's key fields, with only the ids that could be right."""
    distributive, administrative, purpose = ([p.id for p in pack.in_force(k)] for k in _KINDS)
    condition = closed_object(
        condition=one_of(rulebook.condition_names), provision=one_of(distributive + administrative)
    )
    fields = answer_schema(rulebook)["properties"] | {
        "governing_provision": or_null(one_of([*distributive, UNDETERMINED])),
        "standard_source": or_null(one_of([*distributive, *purpose, UNDETERMINED])),
        "conditions": {"anyOf": [{"type": "array", "items": condition}, one_of([UNDETERMINED])]},
    }
    return closed_object(**{field: fields[field] for field in terms.KEY_FIELDS})
