"""The guide to matchmaking, and its backend's promise to pay each winner once."""

import json
import re
import signal
import sqlite3
from collections import Counter
from contextlib import closing

from programs import Program, Shell, block, eventually, messages

GUIDE = "docs/matchmaking.md"


def start_backend(shell: Shell) -> Program:
    backend = shell.start(f"exec {block(GUIDE, 'backend.py')}")
    backend.until_printed("seating players")
    return backend


def start_device(shell: Shell, player: str) -> Program:
    return shell.start(f"exec python3 examples/python/device.py {player}")


def game_of(device: Program) -> str:
    device.until_printed(" sits in ")
    return str(re.findall(r" sits in (\S+)", device.output())[0])


def payments(shell: Shell) -> list[tuple[str, str, int]]:
    with closing(sqlite3.connect(shell.folder / "ledger.db")) as ledger:
        return ledger.execute("SELECT game, player, coins FROM payments ORDER BY game").fetchall()


def wins(shell: Shell) -> Counter[str]:
    (page,) = messages(shell.run(block(GUIDE, "GetLeaderboard")))
    return Counter({entry["playerId"]: entry.get("wins", 0) for entry in page["entries"]})


def call(shell: Shell, method: str, **request: object) -> None:
    target = f"{shell.address} snakeladder.v1.GameService/{method}"
    shell.run(f"grpcurl -plaintext -d '{json.dumps(request)}' {target}")


def test_the_guide_works_as_written(shell: Shell) -> None:
    shell.serve()
    backend = start_backend(shell)
    printed = shell.run(block(GUIDE, "device.py") + "wait $!")
    ((winner, uid),) = re.findall(r"^(\w+) wins (\S+)$", printed, re.M)
    backend.until_printed(f"paid {winner} 10 coins for {uid}")
    assert wins(shell) == Counter([winner])


def test_each_winner_is_paid_once_through_crashes(shell: Shell) -> None:
    server, backend = shell.serve(), start_backend(shell)

    # No prize is due for a cancelled game, nor for beating a bot.
    players = [{"player_id": "ann"}, {"player_id": "bot", "bot": True}]
    for game in ["cancelled", "against-a-bot"]:
        call(shell, "CreateGame", game_id=game, players=players, settings={"leaderboard": "weekly"})
    call(shell, "CancelGame", game_id="cancelled")
    call(shell, "LeaveGame", game_id="against-a-bot", player_id="bot")

    # One game is paid for, and the next is held back until the backend is dead.
    devices = [start_device(shell, player) for player in ["ann", "bob"]]
    backend.until_printed("paid ")
    held = start_device(shell, "p0")
    game_of(held)
    held.signal(signal.SIGSTOP)
    devices += [held, start_device(shell, "p1")]
    assert game_of(devices[-1]) == game_of(held)
    backend.kill()
    held.signal(signal.SIGCONT)
    held.finish()
    assert len(payments(shell)) == 1

    # A crowd arrives, and the backend and the server are killed as it plays.
    devices += [start_device(shell, f"p{number}") for number in range(2, 8)]
    devices[-1].until_printed("trying again")
    backend = start_backend(shell)
    game_of(devices[-1])
    backend.kill()
    backend = start_backend(shell)
    server.kill()
    backend.until_printed("StreamResults: ")
    shell.serve()
    for device in devices:
        device.finish()

    seats = Counter(game_of(device) for device in devices)
    due = sorted((game, shell.winner(game), 10) for game, people in seats.items() if people == 2)
    assert len(due) == 5
    eventually("every winner is paid", lambda: len(payments(shell)) >= len(due))
    assert payments(shell) == due
    assert wins(shell) == Counter(winner for _, winner, _ in due)
