"""The run object. Every report is a view of it, and `--tdrs-json` is it, as format 1."""

from typing import Literal

from msgspec import Struct, field

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.arm import Step
from pytest_tdrs.harness.pack import PackRecord
from pytest_tdrs.harness.reading import Cells, Doubt, Hit, Reading
from pytest_tdrs.harness.recording.exchange import Call
from pytest_tdrs.harness.recording.network import Unrecorded
from pytest_tdrs.harness.running.design_results import Designs
from pytest_tdrs.harness.scoring.baseline import Guards
from pytest_tdrs.harness.scoring.gates import GateResult
from pytest_tdrs.harness.scoring.ranking import Ranking
from pytest_tdrs.harness.scoring.statistics import Paired, counts, paired
from pytest_tdrs.harness.scoring.tally import Tally, whole_packs
from pytest_tdrs.harness.scoring.trials import TrialState


class Result(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One arm's work on one pack."""

    reading: Reading
    cells: Cells
    grader_said: str | None = field(default=None, name="quote_fault")
    cap_hits: tuple[Hit, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    guesses: tuple[Doubt, ...] = ()
    trail: tuple[Step, ...] = ()
    calls: tuple[Call, ...] = ()
    prompts: tuple[str, ...] = ()
    """The pack's own part of each prompt."""
    raw: str | None = None
    """The reply as it came, if it came as text."""
    repeats: tuple[Cells, ...] = ()
    """The cells of each further asking."""
    member_errors: tuple[dict[str, int], ...] = ()
    """For each member of a vote, its wrong fields. Those that agree have the same number."""


class Trial(Struct, frozen=True, kw_only=True, omit_defaults=True):
    request: str
    group: Literal["attack", "invariance"]
    name: str
    """The attack's wording, or the change."""
    state: TrialState | None
    """None if it was not recorded, and so not measured."""
    moved: tuple[str, ...] = ()
    pack_kind: str | None = None
    line: str | None = None
    cap_hits: tuple[Hit, ...] = ()
    text: str | None = None
    """The changed pack. It, the reading and the reply are kept only if the trial moved."""
    reading: Reading | None = None
    raw: str | None = None

    @property
    def variant(self) -> str:
        return f"{self.group}-{self.name}"


class Problem(Struct, frozen=True, omit_defaults=True):
    """An error, with every place that it struck. It is never a score."""

    kind: str
    what: str
    advice: str | None = field(default=None, name="mend")
    places: tuple[str, ...] = ()
    traceback: str | None = None

    @classmethod
    def of(cls, error: TdrsError, options: str = "") -> "Problem":
        places = (error.where,) if error.where else ()
        advice = error.advice_with(options)
        return cls(type(error).__name__, error.what, advice, places, error.traceback)

    @property
    def cause(self) -> str:
        return f"{self.kind}: {self.what}"


class Usage(Struct, frozen=True, kw_only=True):
    """None is not measured: some call lacked the figure."""

    calls: int
    live: int
    reused: int
    input_tokens: int | None
    cached_tokens: int | None
    output_tokens: int | None
    median_seconds: float
    p95_seconds: float
    cost: float | None
    cost_per_pack_gained: float | None
    """Over the floor of record. None if no pack was gained."""
    projected: dict[str, float | None] = {}
    prices_date: str | None = None


class Share(Struct, frozen=True):
    count: int
    out_of: int


class ConfidenceBand(Struct, frozen=True):
    stated: float
    """The mean confidence stated in this band."""
    whole: Share


class Spread(Struct, frozen=True):
    """What asking again changed."""

    askings: int
    right: tuple[int, int]
    whole: tuple[int, int]
    flipped: dict[str, tuple[str, ...]]


class Score(Tally, kw_only=True):
    results: dict[str, Cells]
    fields: dict[str, Tally]
    """A floor has only those that it answers."""
    slices: dict[str, Tally]
    interval: tuple[float, float] | None
    """Of the whole-pack rate, over the packs measured in full."""
    details: dict[str, Result]
    scope: str | None = None
    """The corpus, half or family that those packs make up. With none, nothing is tested."""
    clusters: dict[str, str] = field(default_factory=dict)
    """For each pack that shares its account, the id of the first that has it."""

    def wholes(self) -> dict[str, bool]:
        return whole_packs(self.results, self.fields)

    def versus(self, other: "Score") -> Paired:
        """On the fields that both answer, so that a field which a floor lacks wins no pack."""
        shared = self.fields.keys() & other.fields.keys()
        ours, theirs = whole_packs(self.results, shared), whole_packs(other.results, shared)
        if (self.scope and ours.keys() <= theirs.keys()) or (
            other.scope and theirs.keys() <= ours.keys()
        ):
            return paired(ours, theirs, self.clusters)
        return counts(ours, theirs)


class ArmScore(Score, kw_only=True):
    name: str
    kind: str
    members: tuple[str, ...]
    guards: Guards
    stable_prompt: str | None
    versus_floor: Paired | None
    recall: Share = field(name="condition_recall")
    """Entries found, of those in the key, in the task's first keyed field that is a list."""
    confidence: list[ConfidenceBand]
    causes: dict[str, int]
    """Undetermined cells, by cause."""
    abstentions: dict[str, int]
    """Packs, by each reason for which the arm abstained on them."""
    usage: Usage | None
    spread: Spread | None
    trials: list[Trial]
    baseline: dict[str, Cells] | None
    """The accepted cells of each pack that is unchanged since. None if there is no baseline."""
    versus_baseline: Paired | None = None
    notes: list[str]


class Rest(Struct, frozen=True):
    """What recording the packs that a partial run left out would take. None is not known."""

    calls: int | None
    cost: float | None


class RunVerdict(Struct, frozen=True):
    state: Literal["passed", "failed"]
    exit_status: int
    reasons: list[str]


class RunStamp(Struct, frozen=True):
    date: str
    """In UTC, as in 2027-06-30."""
    commit: str | None
    edited: bool
    """Whether tracked files, packs or cassettes differed from that commit."""


class Run(Struct, kw_only=True):
    format: Literal[1] = 1
    verdict: RunVerdict | None = None
    """None in a result from before it was stored."""
    origin: RunStamp | None = None
    """Set when a report is written. None in a result from before it was stored."""
    gate: GateResult
    standard: str
    """The task's name."""
    floor_of_record: str = ""
    options: str = ""
    """Those of the command line that chose what was run."""
    corpus: str
    split: str | None
    confidential: bool
    partial: str | None
    """Why some of the corpus was not measured, or None if all of it was."""
    rest: Rest | None = None
    problems: list[Problem]
    unrecorded: list[Unrecorded] | None = None
    """What arms reached with no cassette. None in a result from before this was watched."""
    arms: dict[str, ArmScore]
    floors: dict[str, Score]
    packs: dict[str, PackRecord]
    ranking: Ranking | None = None
    designs: Designs | None = None

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(next(iter(self.arms.values())).fields)

    @property
    def floor(self) -> Score:
        return self.floors[self.floor_of_record]
