import pytest

from tests.corpus.samples import write_packs


@pytest.fixture
def folder(tmp_path):
    return write_packs(tmp_path / "corpus")
