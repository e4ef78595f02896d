"""The README's game, with the real curl."""

import json

from programs import Shell, block


def test_the_game_is_played_to_its_end(shell: Shell) -> None:
    shell.serve()
    printed = shell.run(block("README.md", "call CreateGame"))
    replies = [json.loads(line) for line in printed.splitlines() if line.startswith("{")]
    (refusal,) = [reply for reply in replies if "code" in reply]
    assert refusal["details"][0]["debug"]["reason"] == "ERROR_REASON_GAME_FINISHED"

    rolls = [reply["roll"] for reply in replies if "roll" in reply]
    assert shell.recorded("friday", "diceRolled") == rolls
    assert rolls[-1]["toSquare"] == 100
    assert replies[-1]["game"]["result"]["winnerId"] == rolls[-1]["playerId"]


def test_its_dice_can_be_checked_in_python(shell: Shell) -> None:
    shell.serve()
    shell.run(block("README.md", "call CreateGame"))
    record = json.loads(shell.run("snakeladder export friday | tee checked.json"))
    rolls = [event["diceRolled"] for event in record["events"] if "diceRolled" in event]
    check = block("docs/dice.md", "check_dice.py")
    assert shell.run(check).startswith(f"{len(rolls)} throws follow")

    rolls[4]["faces"][0] = rolls[4]["faces"][0] % 6 + 1
    (shell.folder / "checked.json").write_text(json.dumps(record))
    forged = shell.start(check)
    forged.until_printed("roll 5 does not follow")
    assert forged.process.wait() == 1


def test_an_order_that_was_drawn_can_be_checked_in_python(shell: Shell) -> None:
    shell.serve()
    players = [{"player_id": f"p{n}", "entropy": str(n)} for n in range(12)]
    settings = {"seats": 20, "random_order": True}
    shell.call("GameService/CreateGame", game_id="drawn", players=players, settings=settings)
    shell.call("GameService/LeaveGame", game_id="drawn", player_id="p3")
    shell.call("GameService/JoinGame", game_id="drawn", player={"player_id": "p3"})
    game = shell.call("GameService/StartGame", game_id="drawn", entropy="lottery")["game"]
    for seat in game["players"]:
        shell.call("GameService/RollDice", game_id="drawn", player_id=seat["player"]["playerId"])
    shell.call("GameService/EndGame", game_id="drawn")
    record = json.loads(shell.run("snakeladder export drawn | tee checked.json"))
    check = block("docs/dice.md", "check_dice.py")
    assert shell.run(check).startswith("12 throws follow")

    (started,) = [event["gameStarted"] for event in record["events"] if "gameStarted" in event]
    started["turnOrder"].reverse()
    (shell.folder / "checked.json").write_text(json.dumps(record))
    forged = shell.start(check)
    forged.until_printed("the turn order is not")
    assert forged.process.wait() == 1
