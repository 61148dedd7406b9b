"""A user's project in a temporary folder, with a generated corpus and a scripted arm."""

import json
import re
from functools import cache
from importlib import import_module

from pytest_tdrs.trust.generator.build import generate
from pytest_tdrs.trust.standard.answer import quote_from
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook
from pytest_tdrs.trust.standard.terms import KEY_FIELDS

FIRST, SECOND, THIRD = "REQ-0001", "REQ-0002", "REQ-0003"
BREACH = "I approve this distribution."
# Finding plugins and collecting garbage would cost more than the runs themselves.
PLUGINS = ("pytest_tdrs.plugin.hooks", "pytest_recording.plugin", "syrupy", "xdist.plugin")
BARE = ["--disable-plugin-autoload", "--assert=plain", "-pno:unraisableexception"]
BY_NAME = [*BARE, *(f"-p{name}" for name in PLUGINS)]

ARM = """
import json
from pathlib import Path

HERE = Path(__file__).parent


def scripted(pack):
    with (HERE / "reads.log").open("a") as log:
        log.write(pack.request + "\\n")
    return json.loads((HERE / "script.json").read_text())[pack.request]


def read(pack):
    answer = scripted(pack)
    exec(answer.pop("code", ""))
    return answer
"""


@cache
def _deck():
    return generate()


@cache
def _right_answer(number):
    planted, rulebook = _deck()[number], shipped_rulebook()
    pack = parse_pack(planted.text, rulebook, planted.request)
    provision = pack.provisions.get(planted.key["governing_provision"])
    return {field: planted.key[field] for field in ("request", *KEY_FIELDS)} | {
        "operative_words": provision and quote_from(provision, rulebook),
        "cover_note": "",
    }


class Scratch:
    def __init__(self, pytester):
        self.pytester = pytester
        self.root = pytester.path
        self.right = {}
        self.fill(3)
        self.write("mine.py", ARM)
        self.configure()

    def fill(self, packs, folder="corpus"):
        """The first packs of the shipped deck, and a right answer to each."""
        for number, planted in enumerate(_deck()[:packs]):
            self.write(f"{folder}/{planted.request}.txt", planted.text)
            self.right[planted.request] = _right_answer(number)
        rows = (json.dumps(planted.key) + "\n" for planted in _deck()[:packs])
        self.write(f"{folder}/gold.jsonl", "".join(rows))
        self._script = dict(self.right)
        self.answer(FIRST)

    def configure(self, more="", *, arms=("mine",), corpus="corpus"):
        table = f"[tool.tdrs]\ncorpus = '{corpus}'\narms = {list(arms)}\n{more}\n"
        self.write("pyproject.toml", f"{table}[tool.tdrs.arm.mine]\ncall = 'mine:read'\n")

    def use_model(self, server, more="", model=""):
        table = f"[tool.tdrs.models.small]\nname = 'small-1'\nbase_url = '{server.base_url}'"
        self.configure(f"model = 'small'\n{more}\n{table}\n{model}", arms=["one_shot"])

    def answer(self, request, **changes):
        """From now on, the right answer with these changes. `code` is run inside the arm."""
        self._script[request] = self.right[request] | changes
        self.write("script.json", json.dumps(self._script))

    def spoil(self, request, **changes):
        """One wrong cell: the modality."""
        other = {"OBLIGATION": "DISCRETION"}.get(self.right[request]["modality"], "OBLIGATION")
        self.answer(request, modality=other, **changes)

    def reply(self, call):
        return json.dumps(self._script[re.search(r"REQ-\d+", call.user)[0]])

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new, 1))

    def drop_row(self, request):
        rows = self.read("corpus/gold.jsonl").splitlines(keepends=True)
        self.write("corpus/gold.jsonl", "".join(row for row in rows if request not in row))

    def drop_pack(self, request):
        (self.root / "corpus" / f"{request}.txt").unlink()
        self.drop_row(request)

    def files(self, folder="."):
        """Every file's bytes, by its path from `folder`."""
        top = self.root / folder
        paths = (path for path in sorted(top.rglob("*")) if path.is_file())
        return {path.relative_to(top).as_posix(): path.read_bytes() for path in paths}

    def reads(self):
        """The packs that the arm was given since this was last asked."""
        log = self.root / "reads.log"
        requests = log.read_text().split() if log.exists() else []
        log.unlink(missing_ok=True)
        return sorted(requests)

    def run(self, *arguments, saving=True):
        (saved := self.root / "run.json").unlink(missing_ok=True)
        with_workers = any(str(word).startswith(("-n", "--tx")) for word in arguments)
        result = self.pytester.runpytest_inprocess(
            *(BY_NAME if with_workers else BARE),
            *arguments,
            *[f"--tdrs-json={saved}"] * saving,
            plugins=[] if with_workers else list(map(import_module, PLUGINS)),
            no_reraise_ctrlc=True,
        )
        return Outcome(result, saved)

    def accept(self, *arguments):
        return self.run("--tdrs-accept", *arguments).green()

    def record(self, *arguments):
        return self.run("--record-mode=once", *arguments)


class Outcome:
    def __init__(self, result, saved):
        self.status = result.ret
        self.lines = [*result.outlines, *result.errlines]
        self.last_line = next((line for line in reversed(result.outlines) if line), "")
        self.text = " ".join(" ".join(self.lines).split())
        """All of the output, with its line breaks undone."""
        self.json = json.loads(saved.read_bytes()) if saved.exists() else None
        self._result = result

    @property
    def counts(self):
        return self._result.parseoutcomes()

    @property
    def gate(self):
        return self.json["gate"]["state"]

    @property
    def arm(self):
        [score] = self.json["arms"].values()
        return score

    @property
    def failed(self):
        """The node ids in the short summary."""
        return [line.split()[1] for line in self.lines if line.startswith("FAILED ")]

    def says(self, *phrases):
        assert [phrase for phrase in phrases if phrase not in self.text] == []
        assert "INTERNALERROR" not in self.text
        return self

    def green(self, *phrases):
        assert self.status == 0
        return self.says(*phrases)

    def red(self, *phrases, status=1):
        assert self.status == status
        assert re.search("failed|error", self.last_line)
        return self.says(*phrases)

    def refused(self, *phrases):
        assert self.status == 4
        assert "Traceback" not in self.text
        return self.says(*phrases)
