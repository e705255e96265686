"""Builds a wheel and a plain archive for each Rust target. Install scripts/requirements.txt first."""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
ARCHIVED = ["LICENSE-*", "README*.md", "docs/**/*.*", "samples/**/*.*"]


def host_target() -> str:
    return subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()


def options_for(target: str) -> list[str]:
    """What maturin needs to make a program that runs on a machine with nothing installed."""
    if target.endswith("-linux-gnu"):
        # zig links against glibc 2.17, whichever this machine has.
        return ["--zig", "--compatibility", "manylinux_2_17"]
    if target.endswith("-apple-darwin") and sys.platform != "darwin":
        # zig knows macOS's C library, but none of its frameworks.
        return ["--zig", "--", f"-Lframework={ROOT / 'scripts'}"]
    if target.endswith("-windows-msvc"):
        # The Visual C++ runtime is no part of Windows.
        return ["--config", f"target.{target}.rustflags=['-Ctarget-feature=+crt-static']"]
    return []


def cargo(*words: str) -> str:
    return subprocess.check_output(["cargo", *words, "--locked"], cwd=ROOT, encoding="utf-8")


def notices(target: str) -> str:
    """Each crate that the program links, with its source and the licence files that it comes with."""
    tree = cargo("tree", f"--target={target}", "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    lines = ["Rust's standard library: MIT OR Apache-2.0, https://github.com/rust-lang/rust"]
    texts: dict[str, list[str]] = {}
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        if (crate["name"], f"v{crate['version']}") in linked:
            lines.append(f"{crate['name']} {crate['version']}: {crate['license']}, {crate['repository']}")
            for file in sorted(Path(crate["manifest_path"]).parent.iterdir()):
                if file.is_file() and file.name.upper().startswith(("LICEN", "COPY", "NOTICE", "UNLICEN")):
                    texts.setdefault(file.read_text(encoding="utf-8").strip(), []).append(crate["name"])
    sections = [f"==== {', '.join(names)}\n\n{text}" for text, names in texts.items()]
    return "\n\n".join(["maxtile holds this software by others.", "\n".join(lines), *sections]) + "\n"


def build_wheel(target: str, folder: Path) -> Path:
    (ROOT / "LICENSE-THIRD-PARTY").write_text(notices(target), encoding="utf-8")
    # maturin looks for zig through the PATH, and this Python's environment need not be activated.
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    command = [sys.executable, "-m", "maturin", "build", "--release", "--target", target, "--out", str(folder)]
    subprocess.run([*command, *options_for(target)], cwd=ROOT, env={**os.environ, "PATH": path}, check=True)
    (wheel,) = folder.glob("*.whl")
    return wheel


def build_archive(target: str, wheel: Path) -> Path:
    """Packs the wheel's own program with the manual and the samples, beside the wheel."""
    name, version, *_ = wheel.name.split("-")
    top = wheel.with_name(f"{name}-{version}-{target}")
    for source in (file for pattern in ARCHIVED for file in ROOT.glob(pattern)):
        copy = top / source.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, copy)
    with zipfile.ZipFile(wheel) as files:
        (member,) = (member for member in files.namelist() if ".data/scripts/" in member)
        program = top / PurePosixPath(member).name
        program.write_bytes(files.read(member))
    program.chmod(0o755)
    kind = "zip" if "-windows-" in target else "gztar"
    return Path(shutil.make_archive(str(top), kind, top.parent, top.name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help="default: this machine's")
    parser.add_argument("--out", type=Path, default=ROOT / "target" / "dist", help="default: target/dist")
    arguments = parser.parse_args()
    if shutil.which("rustc") is None:
        sys.exit("error: building a wheel needs Rust, and rustc is not on the PATH.")
    arguments.out.mkdir(parents=True, exist_ok=True)
    for target in arguments.targets or [host_target()]:
        with tempfile.TemporaryDirectory() as scratch:
            try:
                wheel = build_wheel(target, Path(scratch))
            except subprocess.CalledProcessError:
                sys.exit(f"error: no wheel was built for {target}. docs/install.md says what a build needs.")
            for built in (wheel, build_archive(target, wheel)):
                print(shutil.copy(built, arguments.out))


if __name__ == "__main__":
    main()
