"""Reading and merging the settings."""

import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.settings.project import find_root, load_project

SMALL = "[tool.tdrs.models.small]\nname = 'small-1'\nbase_url = 'https://one.invalid/v1'\n"


@pytest.fixture
def load(tmp_path):
    def loaded(table="", **overrides):
        (tmp_path / "pyproject.toml").write_text(f"[tool.tdrs]\n{table}", encoding="utf-8-sig")
        return load_project(tmp_path, overrides)

    return loaded


def test_the_command_line_beats_the_settings_and_paths_are_from_the_root(load, tmp_path):
    project = load("corpus = 'a/../packs/'\nmin_cells = 4\nmin_whole = 1", min_cells="50%")
    settings = project.settings
    assert (settings.min_cells, settings.min_whole, project.written.min_cells) == ("50%", 1, 4)
    assert (settings.corpus, settings.cassettes) == (tmp_path / "packs", tmp_path / "cassettes")
    assert find_root(tmp_path / "a" / "b") == tmp_path


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("corpsu = 'x'", "Did you mean corpus?"),
        ("min-cells = 1", "Did you mean min_cells?"),
        ("arm.mine.cal = 'x:y'", "unknown setting cal"),
        ("gates.mine.min_cell = 1", "Did you mean min_cells?"),
        ("models.m = { name = 'm', api_key = 'x' }", "Did you mean api_key_env?"),
        ("corpus = 3", "tool.tdrs.corpus"),
        ("corpus = ''", "tool.tdrs.corpus"),
        ("arms = 'reader'", "tool.tdrs.arms"),
        ("confidential = 'yes'", "tool.tdrs.confidential"),
        ("allowed_hosts = 'localhost'", "tool.tdrs.allowed_hosts"),
        ("budget = nan", "tool.tdrs.budget"),
        ("budget = -1", "tool.tdrs.budget"),
        ("models.m.name = ''", "name is empty"),
        ("corpus = ", "cannot read [tool.tdrs]"),
        *(
            (f"gates.a.min_cells = {value}", "not a count or a percentage")
            for value in ("-1", "0.85", "true", "'101%'", "'85 %'", "''", '"85%\\n"')
        ),
    ],
)
def test_a_bad_setting_is_named(load, table, said):
    with pytest.raises(TdrsError) as caught:
        load(table)
    assert said in str(caught.value)
    assert caught.value.where.endswith("pyproject.toml")


def test_a_key_pasted_into_the_settings_is_not_repeated(load):
    with pytest.raises(TdrsError, match="not the key itself") as caught:
        load(f"{SMALL}api_key_env = 'sk-pasted-0123456789'")
    assert "sk-pasted" not in str(caught.value)


def test_the_environment_beats_dotenv_and_neither_is_printed(load, tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("TDRS_MODEL=file\nexport TDRS_API_KEY='sk-1'", "utf-8-sig")
    assert load().model_from_environment(None).name == "file"
    monkeypatch.setenv("TDRS_MODEL", "shell")
    project = load()
    assert project.model_from_environment(None).name == "shell"
    assert project.environ["TDRS_API_KEY"] == "sk-1"
    assert "sk-1" not in f"{project!r} {project.environ!r}"


def test_what_the_settings_allow_one_host_does_not_follow_to_another(load, monkeypatch):
    table = f"{SMALL}api_key_env = 'DESK_KEY'\nallow_http = true"
    for address, key in (("https://one.invalid/v1", "DESK_KEY"), ("http://two.invalid/v1", None)):
        monkeypatch.setenv("TDRS_BASE_URL", address)
        project = load(table)
        model = project.model_from_environment(project.named_model("small"))
        assert (model.base_url, model.api_key_env, model.allow_http) == (address, key, bool(key))


def test_a_bad_address_in_the_environment_is_named(load, monkeypatch):
    monkeypatch.setenv("TDRS_MODEL", "big")
    monkeypatch.setenv("TDRS_BASE_URL", "one.invalid/v1")
    with pytest.raises(TdrsError, match="TDRS_BASE_URL: base_url must be"):
        load().model_from_environment(None)
