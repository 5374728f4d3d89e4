import random
import re

import pytest


def pytest_addoption(parser):
    parser.addoption(
        "--forbid-skips", action="store_true", help="fail a skipped test, unless it needs hardware"
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    forbidden = item.config.getoption("--forbid-skips") and not item.get_closest_marker("hardware")
    if report.skipped and forbidden:
        report.outcome = "failed"
        report.longrepr = f"a skip is forbidden here: {report.longrepr}"
    return report


@pytest.fixture
def mangled():
    """Seeded copies of a text, as bytes, each with a few of its pieces changed, moved or lost."""
    odd = ["", "\n", " ", "-", "0", "1e999", "9" * 30, '"', "\\", "\0", "\udcff", "é", "²", "٣"]

    def mangled(text, count):
        rng = random.Random(0)
        pieces = re.findall(r"\w+|\W", text)
        for _ in range(count):
            changed = pieces.copy()
            for _ in range(rng.randint(1, 3)):
                start = rng.randrange(len(changed))
                changed[start : start + rng.choice([0, 1, 1, 5])] = rng.choices(
                    rng.choice([odd, pieces])
                )
            yield "".join(changed).encode(errors="surrogateescape")

    return mangled
