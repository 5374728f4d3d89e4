"""Stand-ins for Android's shell commands: `android.py COMMAND ARGUMENTS`, inside the sandbox.

They keep the system's state in a file, and hand all that an app does to `Simulator.kt`. They know
only the forms that Glissando uses, and fail on any other.
"""

import json
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

APPS_PORT = 7000
DATA = Path("/data")
OWNERS = "org.glissando.keyboard"
OWNERS_SERVICE = f"{OWNERS}/.KeyboardService"
FALLBACK_SERVICE = "com.example.stock/.Keyboard"
SELECTED = "secure default_input_method"
ENABLED = "secure enabled_input_methods"
SUBTYPE = "secure selected_input_method_subtype"
PROPERTIES = {"ro.product.model": "Glissando simulator", "ro.build.version.release": "15"}

State = dict[str, Any]


def switch_on(data: Path) -> None:
    """The device has an owner, who has Glissando as their keyboard."""
    (data / "data" / OWNERS / "files").mkdir(parents=True)
    state = {
        "packages": {OWNERS: {"service": OWNERS_SERVICE, "instrumentation": None}},
        "settings": {
            SELECTED: OWNERS_SERVICE,
            ENABLED: f"{FALLBACK_SERVICE};42:{OWNERS_SERVICE}",
            SUBTYPE: "1",
            "global stay_on_while_plugged_in": "0",
        },
    }
    (data / "system/state.json").write_text(json.dumps(state))


def pm(state: State, *words: str) -> None:
    match words:
        case ["list", "packages", "--user", "0", part]:
            print(*(f"package:{name}" for name in state["packages"] if part in name), sep="\n")
        case ["install", "-r", apk]:
            name, package = _read_manifest(apk)
            state["packages"][name] = package
            (DATA / "data" / name / "files").mkdir(parents=True, exist_ok=True)
            print("Success")
        case ["uninstall", name] if name in state["packages"]:
            _disable(state, state["packages"].pop(name)["service"])
            _ask_apps("stop")
            shutil.rmtree(DATA / "data" / name)
            print("Success")
        case _:
            sys.exit("Failure [DELETE_FAILED_INTERNAL_ERROR]")


def ime(state: State, *words: str) -> None:
    known = [FALLBACK_SERVICE, *filter(None, (p["service"] for p in state["packages"].values()))]
    values = state["settings"]
    match words:
        case ["list", "-a", "-s"]:
            print(*known, sep="\n")
        case ["enable", service] if service in known:
            values[ENABLED] += "" if service in values[ENABLED] else f":{service}"
        case ["disable", service] if service in known:
            _disable(state, service)
        case ["set", service] if service in values[ENABLED]:
            values |= {SELECTED: service, SUBTYPE: "-1"}
        case _:
            sys.exit(f"Unknown input method {words[-1]}")


def settings(state: State, *words: str) -> None:
    match words:
        case ["get", table, name]:
            print(state["settings"].get(f"{table} {name}", "null"))
        case ["put", table, name, value]:
            state["settings"][f"{table} {name}"] = value
        case ["delete", table, name]:
            state["settings"].pop(f"{table} {name}", None)
        case _:
            sys.exit("Bad arguments")


def am(state: State, *words: str) -> None:
    runners = [package["instrumentation"] for package in state["packages"].values()]
    match words:
        case ["instrument", "-w", "-r", "-e", "script", script, runner] if runner in runners:
            _ask_apps("instrument", script, state["settings"][SELECTED])
        case ["force-stop", _]:
            pass  # The test pad ends with the command that started it.
        case _:
            sys.exit(f"INSTRUMENTATION_FAILED: {words[-1]}")


def content(state: State, *words: str) -> None:
    providers = {f"content://{name}.adb": name for name in state["packages"]}
    match words:
        case ["call", "--uri", uri, "--method", method, *argument] if uri in providers:
            _ask_apps("call", providers[uri], method, *argument[1:])
        case ["read", "--uri", uri] if uri in providers:
            _ask_apps("read", providers[uri])
        case _:
            print("Error while accessing provider", file=sys.stderr)  # Android's exits with 0.


def dumpsys(state: State, *words: str) -> None:
    match words:
        case ["window", "policy"]:
            print(f"  mIsShowing={json.dumps((DATA / 'system/locked').exists())}")
        case ["meminfo", name] if name in state["packages"]:
            print("        TOTAL ", end="", flush=True)
            _ask_apps("memory")
        case _:
            print(f"No process found for: {words[-1]}")


def getprop(_: State, name: str) -> None:
    print(PROPERTIES.get(name, ""))


def press(_: State, *words: str) -> None:
    if words != ("keyevent", "KEYCODE_WAKEUP"):  # The screen is always on.
        sys.exit("Unknown command")


COMMANDS: dict[str, Callable[..., None]] = {
    **{each.__name__: each for each in (pm, ime, settings, am, content, dumpsys, getprop)},
    "input": press,
}


def _disable(state: State, service: str | None) -> None:
    values = state["settings"]
    values[ENABLED] = ":".join(each for each in values[ENABLED].split(":") if each != service)
    if values[SELECTED] == service:
        values[SELECTED] = FALLBACK_SERVICE


def _read_manifest(apk: str) -> tuple[str, dict[str, str | None]]:
    command = ["aapt", "dump", "xmltree", apk, "AndroidManifest.xml"]
    tree = subprocess.run(command, capture_output=True, text=True).stdout
    package = re.search(r'A: package="(.+?)"', tree)
    if not package:
        sys.exit("Failure [INSTALL_PARSE_FAILED_NOT_APK]")

    def component(element: str, short: bool) -> str | None:
        found = re.search(rf'E: {element}.*?android:name\(\w+\)="(.+?)"', tree, re.DOTALL)
        return found and f"{package[1]}/{found[1].removeprefix(package[1] if short else '')}"

    return package[1], {
        "service": component("service", short=True),
        "instrumentation": component("instrumentation", short=False),
    }


def _ask_apps(*words: str) -> None:
    with socket.create_connection(("127.0.0.1", APPS_PORT)) as apps:
        apps.sendall("\t".join(words).encode() + b"\n")
        while chunk := apps.recv(1 << 16):
            sys.stdout.buffer.write(chunk)
            sys.stdout.flush()


def main(command: str, *words: str) -> None:
    with (DATA / "system/commands").open("a") as log:
        print(command, *words, file=log)
    file = DATA / "system/state.json"
    before = file.read_text()
    state = json.loads(before)
    COMMANDS[command](state, *words)
    if json.dumps(state) != before:
        file.with_suffix(".new").write_text(json.dumps(state))
        file.with_suffix(".new").replace(file)


if __name__ == "__main__":
    main(*sys.argv[1:])
