"""Each client of the guide plays a whole game, some with the server killed under them."""

import json
import re
import shlex
from collections import Counter

import pytest

from programs import BUILT, Shell, block, messages

GUIDE = "docs/clients.md"
TYPESCRIPT = block(GUIDE, "npm ci") + block(GUIDE, "--silent play").strip()
CLIENTS = {
    "python": block(GUIDE, "play.py"),
    "rust": shlex.quote(str(BUILT / "examples" / "play")),
    "connect-web": TYPESCRIPT,
    "connect-web-in-grpc-web": f"{TYPESCRIPT} -- --grpc-web",
}


def check_against_the_record(shell: Shell, printed: str) -> None:
    (uid,) = re.findall(r"^game (\S+)$", printed, re.M)
    assert re.findall(r"^roll .*", printed, re.M) == [
        "roll {rollNumber}: {playerId} throws {faces} and is on {toSquare}".format(**roll)
        for roll in shell.recorded(uid, "diceRolled")
    ]
    assert printed.endswith(f"winner: {shell.winner(uid)}\n")


@pytest.mark.parametrize("language", CLIENTS)
def test_a_game_goes_on_through_two_crashes(shell: Shell, language: str) -> None:
    client = shell.start(CLIENTS[language])
    client.until_printed("CreateGame: ")
    server = shell.serve()
    for crash, roll in enumerate([2, 6], start=1):
        client.until_printed(f"roll {roll}:")
        tries = client.output().count("trying again")
        server.kill()
        client.until_printed("trying again", times=tries + 1)
        server = shell.serve()
        client.until_printed("StreamEvents: ", times=crash)
    check_against_the_record(shell, client.finish())


@pytest.mark.parametrize("protocol", ["connect", "grpc", "grpcweb"])
def test_buf_curl_plays_a_game(shell: Shell, protocol: str) -> None:
    shell.serve()
    replies = messages(shell.run(f"PROTOCOL={protocol}\n" + block(GUIDE, "buf curl")))
    rolls = [reply["roll"] for reply in replies if "roll" in reply]
    assert rolls[-1]["toSquare"] == 20
    record = json.loads(shell.run(f"snakeladder export short-{protocol}"))
    assert [reply["event"] for reply in replies if "event" in reply] == record["events"]
    assert rolls == shell.recorded(f"short-{protocol}", "diceRolled")


def test_go_is_generated_and_plays_a_game(shell: Shell) -> None:
    shell.serve()
    shell.run(block(GUIDE, "--go_out"))
    # Debian's libraries are laid out for GOPATH, which needs no module proxy.
    package = "example.com/play"
    shell.run(f"mkdir -p src/example.com && cp -r examples/go src/{package}")
    shell.variables |= {"GO111MODULE": "off", "GOPATH": f"{shell.folder}:/usr/share/gocode"}
    check_against_the_record(shell, shell.run(f"go vet {package} && go run {package}"))


def test_a_client_that_is_generated_from_openapi_plays_a_game(shell: Shell) -> None:
    shell.serve()
    # The generator warns of each part of the document that it has to leave out.
    shell.run(block(GUIDE, "openapi-python-client generate").strip() + " --fail-on-warning")
    check_against_the_record(shell, shell.run(block(GUIDE, "AuthenticatedClient")))


def test_the_quiz_is_marked_by_the_service_and_ends_at_the_bell(shell: Shell) -> None:
    shell.serve()
    printed = shell.run(block(GUIDE, "quiz.py"))
    (uid,) = re.findall(r"^game (\S+)$", printed, re.M)
    (end,) = shell.recorded(uid, "gameFinished")
    assert end["result"]["reason"] in ("END_REASON_TIME_UP", "END_REASON_WON")

    answers = re.findall(r"^(\w+): What is (\d+) times (\d+)\? (\d+)\. ", printed, re.M)
    due = Counter((team, int(a) * int(b) == int(answer)) for team, a, b, answer in answers)
    verdicts = shell.recorded(uid, "challengeResolved")
    assert due
    assert Counter((it["playerId"], it.get("passed", False)) for it in verdicts) == due
    for team in ["owls", "foxes", "otters"]:
        assert f"{team} got {due[team, True]} of {due[team, True] + due[team, False]}\n" in printed
    assert "Verified" in shell.run(f"snakeladder export {uid} | snakeladder verify -")


def test_a_python_target_with_several_addresses_needs_an_authority(shell: Shell) -> None:
    shell.serve()
    commands = block(GUIDE, "default_authority").replace("127.0.0.1:50052", shell.address)
    assert shell.run(commands).startswith("g_")

    without = shell.start(commands.replace('("grpc.default_authority", "snakeladder"), ', ""))
    without.until_printed("RST_STREAM")
