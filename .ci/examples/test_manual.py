"""The manual as a whole: its links lead somewhere, and its pages can be followed in any order."""

import re
from pathlib import Path

import pytest

from programs import ROOT, Shell, blocks

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("*/README.md"))]

# These pages start servers of their own, or need a database, a cluster or a build.
SET_UP_THEIR_OWN = {
    "backups.md",
    "development.md",
    "hosting.md",
    "kubernetes.md",
    "operating.md",
    "packages.md",
    "performance.md",
    "postgres.md",
    "public-host.md",
    "recovery.md",
    "upgrading.md",
}
# These commands take seconds, build or install something, or need a second terminal.
SLOW_OR_BLOCKING = re.compile(
    r"cargo |npm |pip install|go mod|--go_out|buf curl|snakeladder (host|serve|watch)"
    r"|(backend|batch|device|play|quiz)\.py|snakeladder_client"
)
# curl exits with 0 when a call is refused, so a clash shows only in what it prints.
CLASH = re.compile(r"ERROR_REASON_(GAME_EXISTS|GAME_NOT_FOUND|PLAYER_\w+|REQUEST_ID_REUSED)")


def prose(page: Path) -> str:
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.S | re.M)


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def files_written(shell: Shell) -> set[tuple[str, int]]:
    own = {program.log for program in shell.programs} | set(shell.folder.glob("snakeladder.db*"))
    files = [path for path in shell.folder.iterdir() if path.is_file() and path not in own]
    return {(path.name, path.stat().st_mtime_ns) for path in files}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page: Path) -> None:
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page() -> None:
    listed = set(re.findall(r"\]\(docs/([\w-]+\.md)\)", prose(ROOT / "README.md")))
    assert listed == {page.name for page in ROOT.glob("docs/*.md")}


@pytest.mark.parametrize("pages", [PAGES, PAGES[::-1]], ids=["forwards", "backwards"])
def test_the_pages_share_one_server_and_one_folder(shell: Shell, pages: list[Path]) -> None:
    shell.serve()
    for page in pages:
        if page.name in SET_UP_THEIR_OWN:
            continue
        earlier = files_written(shell)
        for commands in blocks(page):
            if not SLOW_OR_BLOCKING.search(commands):
                assert not CLASH.search(shell.run(commands)), f"{page.name}: {commands}"
        assert earlier <= files_written(shell), f"{page.name} overwrites another page's file"
