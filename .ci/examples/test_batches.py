"""The batch of the manual, and the examples that gather batches."""

import json
import re

import pytest

from programs import Shell, block

GUIDE = "docs/batches.md"
CLIENTS = {
    "python": block(GUIDE, "batch.py"),
    "typescript": block("docs/clients.md", "npm ci") + block(GUIDE, "--silent batch"),
}


def test_a_batch_in_json_has_a_result_for_each_command(shell: Shell) -> None:
    shell.serve()
    first, again = (json.loads(shell.run(block(GUIDE, "curl")))["results"] for _ in range(2))
    assert [next(iter(it)) for it in first] == ["createGame", "rollDice", "rollDice", "failure"]
    assert first[3]["failure"]["reason"] == "ERROR_REASON_NOT_YOUR_TURN"
    assert again[1:] == first[1:]


@pytest.mark.parametrize("language", CLIENTS)
def test_games_go_on_through_a_crash_and_a_rate_limit(shell: Shell, language: str) -> None:
    server = shell.serve()
    client = shell.start(CLIENTS[language])
    client.until_printed(" wins ")
    server.kill()
    client.until_printed("Batch: ")
    shell.start("exec snakeladder serve --rate-limit 2000")
    games = re.findall(r"^(g_\w+): (\w+) wins with roll (\d+)$", client.finish(), re.M)
    assert len({uid for uid, _, _ in games}) == 200
    for uid, winner, rolls in games[::20]:
        assert (shell.winner(uid), len(shell.recorded(uid, "diceRolled"))) == (winner, int(rolls))
