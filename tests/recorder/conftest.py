import pytest

from tests.recorder.desk import Desk


@pytest.fixture
def desk(tmp_path):
    """A new log of Sol and Luna."""
    return Desk(tmp_path / "game.yaml")
