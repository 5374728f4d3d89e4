"""Options and fixtures of `pytest device_tests`. See docs/devices.md."""

import signal
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest

from builds import APKS, ROOT, build_apks, build_simulator
from glissando import GlissandoError
from glissando.device import loan
from glissando.device.app import App
from glissando.device.errors import ConnectionLostError, LockedError, NoDeviceError
from glissando.device.facts import facts_of
from glissando.progress import console
from glissando.replay.run import Run, measure
from glissando.replay.selection import select
from glissando.replay.summary import summarise
from glissando.replay.tables import as_text
from glissando.replay.thresholds import THRESHOLDS

try:
    from glissando.device.discovery import find_device
    from glissando.replay.report import write_report
    from simulator.sandbox import require_tools, simulated_device
except ModuleNotFoundError as error:
    raise pytest.UsageError(f"this needs {error.name}: pip install -e '.[device]'") from None

RUN = pytest.StashKey[Run]()


def pytest_addoption(parser):
    add = parser.getgroup("device tests").addoption
    add("--device", metavar="SERIAL|HOST:PORT", help="needed only if there are several")
    add("--simulated", action="store_true", help="use a simulated device on this machine")
    add("--recordings", type=Path, metavar="FILE", help="else your own, or else synthetic swipes")
    add("--handwriting", type=Path, metavar="FILE", help="for the pad; else synthetic print")
    add("--layout", metavar="NAME|FILE", help="the recording's; default qwerty")
    add("--limit", type=int, default=1000, metavar="N", help="the first N records; default 1000")
    add("--model", type=Path, metavar="FILE", help="for the device and the desktop alike")
    add("--lexicon", metavar="NAME|FILE", help="for the device and the desktop alike")
    add(
        "--report",
        type=Path,
        default=ROOT / "build/device-report",
        metavar="DIR",
        help="for the reports",
    )
    add("--no-build", action="store_true", help="use the APKs as they were last built")
    for each in THRESHOLDS:
        default = "" if each.default is None else f"; default {each.default}"
        add(
            f"--{each.option}",
            type=float,
            default=each.default,
            metavar="X",
            help=each.title + default,
        )


def pytest_configure(config):
    if config.option.limit < 1:
        raise pytest.UsageError("--limit must be at least 1")
    if config.option.simulated and config.option.device:
        raise pytest.UsageError("give --simulated or --device, not both")


def pytest_itemcollected(item):
    if not item.config.option.simulated:
        item.add_marker("hardware")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A fault of the device or of the input gets one message, not a traceback for each test."""
    report = yield
    if call.excinfo and call.excinfo.errisinstance(GlissandoError):
        report.longrepr = str(call.excinfo.value)
        if call.when == "setup" or call.excinfo.errisinstance((ConnectionLostError, LockedError)):
            item.session.shouldfail = "the device tests cannot go on"
    return report


def pytest_terminal_summary(terminalreporter, config):
    run = config.stash.get(RUN, None)
    if run and run.outcomes:
        terminalreporter.section("measurements")
        terminalreporter.write(as_text(summarise(run), config.get_terminal_writer().fullwidth))
        terminalreporter.line(f"\nReports: {config.option.report / 'report.html'} and report.json")
    elif config.option.simulated:
        terminalreporter.line("SIMULATED device: no phone or emulator took part.")


@contextmanager
def showing_progress(config):
    capture = config.pluginmanager.getplugin("capturemanager")
    with capture.global_and_fixture_disabled():
        # The console was made while pytest captured its output.
        console.is_interactive = console.is_terminal and not console.is_dumb_terminal
        yield


@pytest.fixture(scope="session")
def selection(pytestconfig):
    given = pytestconfig.option
    selection = select(
        given.recordings, given.layout, given.limit, given.model, given.lexicon or "en"
    )
    given.report.mkdir(parents=True, exist_ok=True)
    return selection


@pytest.fixture(scope="session")
def device(request, pytestconfig):
    """With the test build as its keyboard. It is put back as it was, however the tests end."""
    given = pytestconfig.option
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as stack:
        with showing_progress(pytestconfig):
            device = None if given.simulated else found_device(given.device)
            request.getfixturevalue("selection")  # Bad input should not cost a build.
            device = device or start_simulator(stack, given)
            stack.enter_context(closing(device.transport))
            stack.enter_context(loan.borrowed(device))
            if not (given.no_build or given.simulated):
                build_apks()
            with console.status("installing"):
                for apk in APKS:
                    device.install(apk)
                loan.select_test_keyboard(device)
        yield device
        with showing_progress(pytestconfig):
            stack.close()


def found_device(name):
    try:
        return find_device(name)
    except NoDeviceError as error:
        pytest.skip(f"{error} --simulated needs none.")


def start_simulator(stack, given):
    require_tools()
    if not given.no_build:
        build_simulator()
    return stack.enter_context(simulated_device()).connect()


@pytest.fixture(scope="session")
def summary(device, selection, pytestconfig):
    given = pytestconfig.option
    if given.model or given.lexicon:  # Only now: the other tests go back to the APK's.
        App(device, loan.TEST_KEYBOARD).push(given.model, given.lexicon)
    run = pytestconfig.stash[RUN] = Run(facts_of(device), selection)
    try:
        with showing_progress(pytestconfig):
            measure(device, run)
    finally:
        if run.outcomes:
            write_report(run, given.report)
    return summarise(run)
