"""Deep nesting, in each way that TOML can spell it, in each TOML file that users write."""

import tomllib

import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.settings.project import load_project
from pytest_tdrs.trust.standard.rulebook import load_rulebook

MODEL = "[tool.tdrs.models.m]\nname = 'm'\n"
NESTINGS = {
    "arrays": lambda n: f"extra_body.a = {'[' * n}{']' * n}",
    "inline tables": lambda n: f"extra_body = {'{a = ' * n}1{'}' * n}",
    "dotted key": lambda n: f"extra_body{'.a' * n} = 1",
    "quoted key": lambda n: "extra_body" + """ . "a.\\"".'b'""" * (n // 2) + " = 1",
    "header": lambda n: f"[tool.tdrs.models.m.extra_body{'.a' * n}]",
}


@pytest.mark.parametrize("depth", [150, 5000])
@pytest.mark.parametrize("how", NESTINGS)
def test_deep_nesting_is_refused_by_the_files_name(tmp_path, how, depth):
    (path := tmp_path / "pyproject.toml").write_text(MODEL + NESTINGS[how](depth))
    for load in (lambda: load_project(tmp_path), lambda: load_rulebook(path)):
        with pytest.raises(TdrsError, match=r"pyproject\.toml: .* nested over 100 levels"):
            load()


@pytest.mark.parametrize("how", NESTINGS)
def test_a_deep_request_body_still_loads(tmp_path, how):
    (tmp_path / "pyproject.toml").write_text(MODEL + NESTINGS[how](60))
    assert load_project(tmp_path).named_model("m").extra_body


@pytest.mark.parametrize("how", ["dotted key", "quoted key", "header"])
def test_a_long_key_never_reaches_the_parser(tmp_path, monkeypatch, how):
    monkeypatch.setattr(tomllib, "loads", pytest.fail)
    (tmp_path / "pyproject.toml").write_text(MODEL + NESTINGS[how](100_000))
    with pytest.raises(TdrsError, match="at line 3"):
        load_project(tmp_path)
