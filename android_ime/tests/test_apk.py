"""Checks build/glissando.apk, which `make apk` leaves, with tools that had no part in making it."""

import json
import re
import struct
import sys
import zipfile

import lief
import pytest
from machines import APK, ARM64_COMPILER, ROOT, on_arm64, output_of

ABIS = {"arm64-v8a": "AARCH64", "armeabi-v7a": "ARM", "x86_64": "X86_64"}
LIBRARIES = ["libLiteRt.so", "libglissando.so"]
ANDROID_LIBRARIES = {"libc.so", "libm.so", "libdl.so", "liblog.so", "libEGL.so", "libGLESv3.so"}
PAGE = 16384


@pytest.fixture(scope="module")
def archive():
    if not APK.exists():
        pytest.skip("needs `make apk`")
    with zipfile.ZipFile(APK) as archive:
        yield archive


@pytest.fixture(scope="module")
def unpacked(archive, tmp_path_factory):
    folder = tmp_path_factory.mktemp("apk")
    archive.extractall(folder)
    return folder


@pytest.fixture(scope="module")
def dex(unpacked):
    [file] = unpacked.glob("*.dex")
    return lief.DEX.parse(str(file))


@pytest.fixture
def libraries(unpacked, abi):
    return {name: lief.ELF.parse(unpacked / "lib" / abi / name) for name in LIBRARIES}


@pytest.fixture(scope="module")
def manifest(archive):
    tree = output_of("aapt", "dump", "xmltree", archive.filename, "AndroidManifest.xml")
    return re.sub(r"\(0x\w+\)|\(type 0x\w+\)| \(Raw: .*", "", tree)


def offset_of(entry):
    with APK.open("rb") as file:
        file.seek(entry.header_offset + 26)
        return entry.header_offset + 30 + sum(struct.unpack("<HH", file.read(4)))


def test_it_is_signed_and_small(archive):
    report = output_of("apksigner", "verify", "--print-certs", "-v", archive.filename)
    assert "(APK Signature Scheme v2): true" in report
    assert "certificate DN: CN=Glissando" in report
    assert APK.stat().st_size <= 30e6


def test_it_declares_a_keyboard(manifest):
    [service] = re.findall(r"E: service.*?(?=E: activity|\Z)", manifest, re.DOTALL)
    for line in (
        'android:permission="android.permission.BIND_INPUT_METHOD"',
        'android:name="android.view.InputMethod"',
        'android:name="android.view.im"',
        "android:exported=0xffffffff",
        "android:directBootAware=0xffffffff",
    ):
        assert line in service
    assert f"android:minSdkVersion={26:#x}" in manifest
    assert f"android:targetSdkVersion={35:#x}" in manifest


def test_it_asks_for_nothing_and_keeps_to_itself(manifest):
    assert set(re.findall(r"E: ([\w-]+)", manifest)) == {
        *("manifest", "uses-sdk", "application", "service", "activity", "provider"),
        *("intent-filter", "action", "category", "meta-data"),
    }
    assert "android:allowBackup=0x0" in manifest
    assert "android:dataExtractionRules" in manifest
    assert "debuggable" not in manifest


def test_only_adb_may_reach_its_files(manifest):
    [provider] = re.findall(r"E: provider.*?(?=E: |\Z)", manifest, re.DOTALL)
    assert 'android:permission="android.permission.DUMP"' in provider
    assert "grantUriPermissions" not in provider


@pytest.mark.parametrize(
    ("variant", "package", "has_hooks"),
    [
        ("release", "org.glissando.keyboard", False),
        ("debug", "org.glissando.keyboard", False),
        ("replay", "org.glissando.keyboard.replay", True),
    ],
)
def test_only_the_build_with_its_own_id_has_test_hooks(variant, package, has_hooks):
    apk = ROOT / f"build/gradle/app/outputs/apk/{variant}/app-{variant}.apk"
    if not apk.exists():
        pytest.skip("needs `make test-keyboard apk replay-apks`")
    assert f"package: name='{package}'" in output_of("aapt", "dump", "badging", apk)
    assert f'"{package}.adb"' in output_of("aapt", "dump", "xmltree", apk, "AndroidManifest.xml")
    with zipfile.ZipFile(apk) as archive:
        code = b"".join(archive.read(name) for name in archive.namelist() if name.endswith(".dex"))
    assert (b"glissando.ask" in code) == has_hooks


def test_its_code_cannot_reach_the_network_or_androids_log(dex):
    names = list(dex.strings)
    assert "Lorg/glissando/keyboard/KeyboardService;" in names
    assert "Lorg/glissando/engine/decoding/DecoderException;" in names  # JNI finds it by name.
    assert not [name for name in names if name.startswith(("Ljava/net/", "Landroid/util/Log;"))]


def test_assets_are_those_of_models_and_can_be_mapped(archive):
    assets = [entry for entry in archive.infolist() if entry.filename.startswith("assets/")]
    assert {(entry.compress_type, offset_of(entry) % 4) for entry in assets} == {(0, 0)}
    models = ROOT / "models"
    for file in [
        *models.glob("*.tflite"),
        *models.glob("grammars/*.automaton"),
        *models.glob("layouts/*"),
        *models.glob("lexicons/*NOTICE"),
    ]:
        assert archive.read(f"assets/{file.relative_to(models)}") == file.read_bytes()
    assert (
        archive.read("assets/lexicons/en.lexicon") == (models / "lexicons/en.lexicon").read_bytes()
    )
    unwanted = (".safetensors", ".grammar", "/de.lexicon")
    assert not [entry for entry in assets if entry.filename.endswith(unwanted)]


def test_it_holds_only_the_libraries_that_it_needs(archive):
    found = {name for name in archive.namelist() if name.startswith("lib/")}
    assert found == {f"lib/{abi}/{name}" for abi in ABIS for name in LIBRARIES}


@pytest.mark.parametrize("name", LIBRARIES)
@pytest.mark.parametrize("abi", ABIS)
def test_a_library_loads_on_16_kb_pages(manifest, libraries, abi, name):
    assert "android:extractNativeLibs=0xffffffff" in manifest  # They are compressed.
    library = libraries[name]
    assert library.header.machine_type.name == ABIS[abi]
    assert {part.alignment for part in library.segments if part.type.name == "LOAD"} == {PAGE}
    assert set(library.libraries) <= ANDROID_LIBRARIES
    assert library[lief.ELF.DynamicEntry.TAG.SONAME].name == name
    assert library.has_nx


@pytest.mark.parametrize("abi", ABIS)
def test_our_library_imports_only_what_android_has(unpacked, libraries):
    """LiteRT's library was linked against the real Android 7, so whatever it imports is there."""
    litert = lief.ELF.parse(unpacked / "lib/x86_64/libLiteRt.so")
    theirs = {symbol.name for symbol in litert.imported_symbols}
    ours = {symbol.name for symbol in libraries["libglissando.so"].imported_symbols}
    assert "malloc" in ours
    assert ours - theirs <= {"lround"}  # C99, and in Bionic from its first release


@pytest.mark.parametrize("abi", ABIS)
def test_every_native_method_has_its_symbol(dex, libraries):
    wanted = {
        f"Java_{method.cls.fullname[1:-1].replace('/', '_')}_{method.name}"
        for method in dex.methods
        if method.has(lief.DEX.ACCESS_FLAGS.NATIVE)
    }
    sources = (ROOT / "android_ime").glob("*/src/main/**/*.kt")
    declared = sum(file.read_text().count("external fun") for file in sources)
    assert sum("glissando" in name for name in wanted) == declared > 0
    exported = {symbol.name for each in libraries.values() for symbol in each.exported_symbols}
    assert wanted - exported == set()


@pytest.mark.parametrize("abi", ABIS)
def test_native_code_is_optimised_in_every_variant(abi):
    files = list(ROOT.glob(f"build/gradle/cxx/*/*/{abi}/compile_commands.json"))
    if not files:
        pytest.skip("needs `make test-keyboard apk`")
    commands = [step["command"] for file in files for step in json.loads(file.read_text())]
    assert {re.findall(r" -O\w", command)[-1] for command in commands} == {" -O3"}


@pytest.mark.parametrize("abi", ["x86_64", "arm64-v8a"])
def test_its_own_libraries_give_pythons_words(unpacked, tmp_path, abi):
    """The engine's agreement test, on the machine code that a phone or an emulator would run."""
    desktop = ROOT / "android_ime/desktop"
    for name in LIBRARIES:
        output_of(
            sys.executable, desktop / "port.py", unpacked / "lib" / abi / name, tmp_path / name
        )
    compiler, java = ["c++"], ["java"]
    if abi == "arm64-v8a":
        compiler, java = ARM64_COMPILER, on_arm64("usr/lib/jvm/java-17-openjdk-arm64/bin/java")
    shim = ["-O3", "-fPIC", "-shared", desktop / "bionic.cc", "-o", tmp_path / "libbionic.so"]
    output_of(*compiler, *shim)

    classpath = (ROOT / "build/gradle/engine/test-classpath").read_text()
    options = [f"-Droot={ROOT}", f"-Djava.library.path={tmp_path}", "-cp", classpath]
    options.append("-Djdk.lang.Process.launchMechanism=FORK")  # Its helper is an arm64 program too.
    test = ["org.junit.runner.JUnitCore", "org.glissando.engine.RecognizerAgreementTest"]
    assert "OK (1 test)" in output_of(*java, *options, *test)
