"""The example clients, with the server killed under them."""

import re
import shlex

import pytest

from programs import BUILT, Shell, block

CLIENTS = {
    "python": block("examples/README.md", "play.py"),
    "rust": shlex.quote(str(BUILT / "examples" / "play")),
}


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
    printed = client.finish()

    (uid,) = re.findall(r"^game (\S+)$", printed, re.M)
    assert re.findall(r"^roll .*", printed, re.M) == [
        "roll {rollNumber}: {playerId} throws {faces} and is on {toSquare}".format(**roll)
        for roll in shell.recorded(uid, "diceRolled")
    ]
    assert printed.endswith(f"winner: {shell.winner(uid)}\n")
