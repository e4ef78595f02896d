import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest

from programs import ROOT, Shell, block


@pytest.fixture
def shell(tmp_path: Path) -> Iterator[Shell]:
    """With the Python client freshly generated."""
    shutil.copytree(ROOT / "proto", tmp_path / "proto")
    generated = shutil.ignore_patterns("snakeladder*", "gen", "node_modules", "go.mod", "go.sum")
    shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=generated)
    shell = Shell(tmp_path)
    shell.run(block("docs/clients.md", "grpc_tools.protoc"))
    yield shell
    for program in shell.programs:
        program.kill()
        print(f"--- {program.process.args!r}\n{program.output()[-2000:]}")  # Shown on a failure.
