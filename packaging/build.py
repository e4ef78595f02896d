#!/usr/bin/env python3
"""Builds this platform's packages into target/dist: a wheel, an archive and, on Linux, a .deb.

It needs the tools in packaging/requirements.txt, and on Linux Debian's debhelper.
"""

import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from email.utils import formatdate
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "target/dist"

# Zig links against glibc 2.17, whichever glibc this machine has.
OLD_GLIBC = ["--zig", "--compatibility", "manylinux2014", "--auditwheel", "check"]

COMPLETIONS = {
    "bash": "bash-completion/completions/snakeladder",
    "fish": "fish/vendor_completions.d/snakeladder.fish",
    "powershell": "powershell/snakeladder.ps1",
    "zsh": "zsh/site-functions/_snakeladder",
}
LICENSE_FILE = re.compile(r"(licen[cs]e|copying|copyright|notice)(?!.*\.rs$)", re.IGNORECASE)


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    subprocess.run(command, cwd=cwd, check=True)


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")


def linked_crates(target: str) -> list[Any]:
    """What `cargo metadata` says of each crate in the binary, beginning with this one."""
    metadata = output("cargo", "metadata", "--format-version=1", f"--filter-platform={target}")
    crates = {(it["name"], f"v{it['version']}"): it for it in json.loads(metadata)["packages"]}
    tree = output("cargo", "tree", "--edges=normal,no-proc-macro", "--prefix=none")
    return [crates[key] for key in dict.fromkeys(re.findall(r"^(\S+) (\S+)", tree, re.MULTILINE))]


def third_party_licenses(crates: list[Any]) -> str:
    """The notices of the crates, fonts and scripts that are built in, with each text once."""
    users = defaultdict(list)
    for crate in crates:
        files = sorted(Path(crate["manifest_path"]).parent.rglob("*"))
        for file in files:
            if LICENSE_FILE.match(file.name) and file.is_file():
                users[file.read_text("utf-8", "replace")].append(crate["name"])
    for file in sorted([*ROOT.glob("src/**/LICENSE"), *ROOT.glob("web/src/vendor/*.license.txt")]):
        users[file.read_text("utf-8")].append(file.relative_to(ROOT).as_posix())

    index = "".join(f"{it['name']} {it['version']}: {it['license']}\n" for it in crates)
    return index + "".join(f"\n==== {', '.join(names)}\n\n{text}" for text, names in users.items())


def write_share(share: Path, binary: Path, dependencies: list[Any]) -> None:
    """Writes what every package holds besides the binary."""
    for shell, path in COMPLETIONS.items():
        write(share / path, output(binary, "completions", shell))
    (share / "man/man1").mkdir(parents=True)
    run(binary, "manual", share / "man/man1")

    documents = share / "doc/snakeladder"
    shutil.copytree(ROOT / "docs", documents / "docs")
    for name in ("CHANGELOG.md", "LICENSE", "README.md"):
        shutil.copy(ROOT / name, documents)
    write(documents / "THIRD-PARTY-LICENSES", third_party_licenses(dependencies))


def compile_wheel(scratch: Path) -> Path:
    """Gives the wheel unpacked, since its binary has yet to write the completions and man pages."""
    flags = OLD_GLIBC if sys.platform == "linux" else []
    run("maturin", "build", "--release", "--out", scratch / "built", *flags)
    run("wheel", "unpack", *scratch.glob("built/*.whl"), "--dest", scratch / "unpacked")
    (wheel,) = scratch.glob("unpacked/*")
    return wheel


def build_archive(tree: Path) -> None:
    kind = "zip" if sys.platform == "win32" else "gztar"
    shutil.make_archive(
        str(DIST / tree.name), kind, tree.parent, tree.name, owner="root", group="root"
    )


def build_deb(tree: Path, version: str) -> None:
    shutil.copytree(ROOT / "deploy", tree / "deploy")
    debian = shutil.copytree(ROOT / "packaging/debian", tree / "debian")
    # These are the places where debhelper looks.
    shutil.copytree(ROOT / "deploy/systemd", debian, dirs_exist_ok=True)
    shutil.copy(ROOT / "LICENSE", debian / "copyright")
    (maintainer,) = re.findall(r"^Maintainer: (.*)", (debian / "control").read_text(), re.MULTILINE)
    # Debian sorts 1.0.0~rc.1 before 1.0.0, as Cargo does with 1.0.0-rc.1.
    write(
        debian / "changelog",
        f"snakeladder ({version.replace('-', '~')}) stable; urgency=medium\n\n"
        f"  * See CHANGELOG.md.\n\n -- {maintainer}  {formatdate(localtime=True)}\n",
    )
    run("dpkg-buildpackage", "--build=binary", "--no-sign", "--ignore-builtin-builddeps", cwd=tree)
    (deb,) = tree.parent.glob("*.deb")
    shutil.copy(deb, DIST)


def main(scratch: Path) -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    DIST.mkdir(parents=True)
    wheel = compile_wheel(scratch)
    (binary,) = wheel.glob("*.data/scripts/*")

    target = output("rustc", "--print", "host-tuple").strip()
    this, *dependencies = linked_crates(target)
    tree = scratch / f"snakeladder-{this['version']}-{target}"
    write_share(tree / "share", binary, dependencies)
    shutil.copy(binary, tree)

    shutil.copytree(tree / "share", binary.parent.parent / "data/share")
    run("wheel", "pack", wheel, "--dest-dir", DIST)
    build_archive(tree)
    if sys.platform == "linux":
        build_deb(tree, this["version"])
    print(*sorted(DIST.iterdir()), sep="\n")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
