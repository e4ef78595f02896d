"""Plays a game of Ann against Bob, and carries on if the server is restarted."""

import os
import time
import uuid

from client import Caller, next_player, say
from snakeladder.v1.game_pb2 import Player
from snakeladder.v1.game_service_pb2 import CreateGameRequest, RollDiceRequest

PAUSE = 0.05  # Between rolls, so that there is time to watch.


def main() -> None:
    caller = Caller(os.environ.get("SNAKELADDER_KEY"))
    players = [Player(player_id="ann"), Player(player_id="bob")]
    create = CreateGameRequest(players=players, request_id=str(uuid.uuid4()))
    uid = caller.call(caller.games.CreateGame, create).game.uid
    say(f"game {uid}")

    for event in caller.events(uid):
        if event.HasField("dice_rolled"):
            roll = event.dice_rolled
            move = f"throws {list(roll.faces)} and is on {roll.to_square}"
            say(f"roll {roll.roll_number}: {roll.player_id} {move}")
        elif event.HasField("game_finished"):
            say(f"winner: {event.game_finished.result.winner_id}")

        if player := next_player(event):
            time.sleep(PAUSE)
            # One id for each turn, so a roll whose reply was lost is not made twice.
            turn = f"after-{event.sequence}"
            request = RollDiceRequest(game_id=uid, player_id=player, request_id=turn)
            caller.call(caller.games.RollDice, request)


if __name__ == "__main__":
    main()
