import sys
from collections.abc import Iterator
from pathlib import Path

import pytest


@pytest.fixture
def fixtures() -> Path:
    return Path(__file__).parents[3] / "fixtures"


@pytest.fixture
def monopolised_gil() -> Iterator[None]:
    """No thread takes the GIL from another: it has to be released."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    yield
    sys.setswitchinterval(interval)
