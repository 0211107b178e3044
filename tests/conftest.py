import os

import pytest
from helpers.paths import SHARED
from helpers.scenes import TINY

from mixcount_gen import generate


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """One cache for the whole run, shared by its workers as a user's is by their jobs."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MIXCOUNT_CACHE", str(folder))
        yield folder


@pytest.fixture(scope="session")
def real_assets():
    folder = SHARED / "assets"
    if not folder.is_dir():
        pytest.skip("the real scans, HDRIs and materials are not beside the checkout")
    return folder


@pytest.fixture(scope="session")
def tiny(tmp_path_factory, private_cache):
    """Three small scenes. Tests that change it work on a copy."""
    return generate(TINY, tmp_path_factory.mktemp("tiny"), scenes=3, workers=0, progress=False)
