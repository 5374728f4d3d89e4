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
