import gc
import os
import signal
import time

import pytest
from hypothesis import HealthCheck, settings

# The machine's settings reach neither the tests nor the programs that they start.
for name in [name for name in os.environ if name.startswith("IDOUBTIT_")]:
    del os.environ[name]
os.environ.update(TZ="UTC", LC_ALL="C.UTF-8", LANGUAGE="en")
time.tzset()
# A job in the background ignores Ctrl-C, and so would every program that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)

# With PyTorch and Numba loaded, collecting garbage at the usual rate slows every test.
gc.set_threshold(100_000)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    # `make test` does not even import these, as they need PyTorch.
    for item in items:
        if item.path.parent.name == "training":
            item.add_marker("slow")
    # The longest test starts first, so that it does not end the run alone on one core.
    items.sort(key=lambda item: item.path.name != "test_install.py")


def pytest_collection_finish():
    """All that the tests import stays until the end, so the garbage collector can skip it."""
    gc.freeze()
