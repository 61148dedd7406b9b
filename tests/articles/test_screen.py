"""`tdrs read` on a whole instrument."""

import json
from pathlib import Path

import pytest

from pytest_tdrs.cli.main import main
from tests.articles.instruments import SAMPLE, keyed_texts, text_of

ANSWER = {
    "request": "REQ-2701",
    "governing_provision": "AMD-1/1",
    "modality": "DISCRETION",
    "standard_kind": "ASCERTAINABLE",
    "standard_source": "AMD-1/1",
    "standard_reach": "WITHIN-STATED-WORDS",
    "conditions": [
        {"condition": "CP-OTHER", "provision": "AMD-1/1"},
        {"condition": "CP-PROTECTOR-CONSENT", "provision": "TRUST/4"},
    ],
    "operative_words": "shall apply so much of the principal",
}


@pytest.fixture
def read(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def read(*options, text=None, answer=None):
        Path("pack.txt").write_text(text or SAMPLE.read_text(encoding="utf-8"), encoding="utf-8")
        Path("answer.json").write_text(json.dumps(answer), encoding="utf-8")
        assert main(["read", "pack.txt", *options, *["--answer=answer.json"] * bool(answer)]) == 0
        out = capsys.readouterr().out
        if "--json" in options:
            return json.loads(out)
        assert len(out.splitlines()) <= 40
        assert max(map(len, out.splitlines())) <= 80
        assert out.endswith("\nNO DISTRIBUTION DECIDED BY THIS PACK\n")
        return " ".join(out.split())

    return read


def test_where_the_arm_abstains_the_officer_gets_candidates_and_the_words_to_read(read):
    out = read()
    assert '1. AMD-1/1 (Grandchildren), line 42 "The Trustee shall apply so much' in out
    assert 'TRUST/1 defines Study Costs: "Study Costs" means fees' in out
    assert "2. TRUST/3.3" in out
    assert "TRUST/3.2" not in out
    assert "on proof of enrolment" in out.partition("A person must read")[2]


def test_an_answer_made_elsewhere_gets_the_same_view_without_candidates(read):
    out = read(answer=ANSWER)
    assert "Reading: TERMS-STATED AMD-1/1 (Grandchildren)" in out
    assert 'TRUST/3 leads into it: "After my death' in out
    assert "CP-PROTECTOR-CONSENT, stated by TRUST/4: ON-FILE" in out
    assert "Candidates" not in out


def test_an_answer_that_rests_on_a_replaced_article_gets_a_warning(read):
    answer = ANSWER | {"governing_provision": "TRUST/3.2"}
    warning = "TRUST/3.2 seems to be revoked or replaced by AMD-1/1"
    assert warning in read(answer=answer)
    assert warning in read("--json", answer=answer)["flags"]


def test_json_gives_the_candidates_and_what_each_leans_on(read):
    shown = read("--json")
    first = shown["candidates"][0]
    assert (first["provision"], first["check"], shown["leans_on"]) == ("AMD-1/1", [], [])
    assert [one["provision"] for one in first["leans_on"]] == ["TRUST/1", "TRUST/3", "TRUST/4"]
    settled = read("--json", answer=ANSWER)
    assert (settled["leans_on"], settled["candidates"]) == (first["leans_on"], [])


@pytest.mark.parametrize("arm", ["reader", "domain_strict"])
def test_every_tuning_pack_fits_the_screen(read, arm):
    for text, _ in keyed_texts():
        assert "Reading: " in read(f"--arm={arm}", text=text)


def test_a_crowded_instrument_fits_and_says_what_is_left_out(read):
    grant = "The Trustee may pay principal to Nina" + " as \x1b[2J it sees best" * 200
    articles = {f"T/{n}": grant for n in range(1, 6)}
    articles |= {f"T/{n}": "Nothing is paid under Articles 1, 2 and 3." for n in range(6, 60)}
    out = read(text=text_of(articles))
    assert "3. T/3" in out
    assert "--json has all" in out
    assert "\x1b" not in out


def test_the_manual_shows_what_is_printed(read):
    manual = (Path(__file__).parents[2] / "docs/reference/standard-2027.md").read_text(
        encoding="utf-8"
    )
    assert read() in " ".join(manual.split())
