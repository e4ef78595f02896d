"""A player's phone: asks backend.py for a seat, and plays with nothing but the seat token.

Usage: device.py PLAYER
"""

import json
import os
import sys
import time
import uuid
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlencode

import grpc

from client import Caller, next_player, say
from snakeladder.v1.game_service_pb2 import RollDiceRequest


def ask_for_seat(player: str) -> tuple[str, str]:
    # Every try has the same request id, so all of them get the same seat.
    query = urlencode({"player": player, "request": uuid.uuid4()})
    port = int(os.environ.get("BACKEND_PORT", "8080"))
    while True:
        try:
            backend = HTTPConnection("127.0.0.1", port, timeout=30)
            backend.request("POST", f"/?{query}")
            reply = backend.getresponse()
            if reply.status != HTTPStatus.OK:
                sys.exit(reply.read().decode())
            seat = json.load(reply)
            return seat["game"], seat["seat_token"]
        except (OSError, HTTPException, json.JSONDecodeError) as error:
            print(f"backend: {error}; trying again", file=sys.stderr)
            time.sleep(0.5)


def main(player: str) -> None:
    uid, token = ask_for_seat(player)
    say(f"{player} sits in {uid}")
    seat = Caller(token)
    for event in seat.events(uid):
        if event.HasField("game_finished"):
            has_won = event.game_finished.result.winner_id == player
            say(f"{player} {'wins' if has_won else 'loses'} {uid}")
        elif next_player(event) == player:
            roll = RollDiceRequest(
                game_id=uid,
                player_id=player,
                request_id=f"after-{event.sequence}",
                expected_sequence=event.sequence,
            )
            try:
                seat.call(seat.games.RollDice, roll)
            except grpc.RpcError as error:
                # The game has moved on, as when the clock rolled first. The stream will tell.
                if error.code() != grpc.StatusCode.ABORTED:
                    raise


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
