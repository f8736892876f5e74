import sys

import pytest


@pytest.fixture
def threads_wait_their_turn():
    """Another thread then runs only where a call lets go of the interpreter."""
    before = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    yield
    sys.setswitchinterval(before)
