import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    """One level down, so that a test can put a file outside it."""
    folder = tmp_path / "spill"
    folder.mkdir()
    monkeypatch.chdir(folder)
