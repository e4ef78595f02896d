"""python batches.py PORT

A Python backend that plays whole games in batches, each command with a request id, while it reads
the whole feed. A roll counts once the feed has brought it. The input and output are as for
drive.js.
"""

import itertools
import json
import os
import sys
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import grpc

from snakeladder.v1.feed_service_pb2 import StreamFeedRequest
from snakeladder.v1.feed_service_pb2_grpc import FeedServiceStub
from snakeladder.v1.game_pb2 import Player
from snakeladder.v1.game_service_pb2 import BatchRequest
from snakeladder.v1.game_service_pb2_grpc import GameServiceStub

# One batch is built while others are being played.
BATCHES_AT_ONCE = 4
PLAYERS = [Player(player_id="ann"), Player(player_id="bob")]


class Backend:
    def __init__(self, port: str) -> None:
        self.channel = grpc.insecure_channel(f"127.0.0.1:{port}")
        self.metadata = (("authorization", f"Bearer {os.environ['SNAKELADDER_KEY']}"),)
        run = uuid.uuid4().hex[:16]
        self.request_ids = map(f"{run}-{{}}".format, itertools.count())
        self.is_playing = False
        self.rolls_read = 0
        self.latencies: list[float] = []

    def read_feed(self) -> None:
        feed = FeedServiceStub(self.channel).StreamFeed(StreamFeedRequest(), metadata=self.metadata)
        for page in feed:
            self.rolls_read += sum(entry.event.HasField("dice_rolled") for entry in page.entries)

    def play(self, games: int) -> int:
        """Keeps so many games going, and gives the number of rolls that were answered."""
        send = GameServiceStub(self.channel).Batch
        # Each game's uid, and whose turn it is. Nobody's means that a new game is due.
        turns, rolls = [("", "")] * games, 0
        while self.is_playing:
            batch = BatchRequest()
            for (uid, player), request_id in zip(turns, self.request_ids, strict=False):
                if player:
                    roll = batch.commands.add().roll_dice
                    roll.game_id, roll.player_id, roll.request_id = uid, player, request_id
                else:
                    create = batch.commands.add().create_game
                    create.request_id = request_id
                    create.players.extend(PLAYERS)
            sent = time.perf_counter()
            results = send(batch, metadata=self.metadata).results
            self.latencies.append(time.perf_counter() - sent)
            for place, result in enumerate(results):
                match result.WhichOneof("result"):
                    case "roll_dice":
                        turns[place] = (turns[place][0], result.roll_dice.roll.next_player_id)
                        rolls += 1
                    case "create_game":
                        game = result.create_game.game
                        turns[place] = (game.uid, game.current_player_id)
                    case _:
                        raise RuntimeError(f"a command failed: {result}")
        return rolls

    def play_round(self, games: int) -> dict[str, float]:
        self.is_playing, read_before = True, self.rolls_read
        with ThreadPoolExecutor(BATCHES_AT_ONCE) as threads:
            answered = threads.map(self.play, [games // BATCHES_AT_ONCE] * BATCHES_AT_ONCE)
            print("playing", flush=True)
            sys.stdin.readline()
            began, first, self.latencies = time.perf_counter(), self.rolls_read, []
            sys.stdin.readline()
            seconds, rolls = time.perf_counter() - began, self.rolls_read - first
            self.is_playing = False
        # A reader that is behind must not go on into another contender's round.
        last, deadline = read_before + sum(answered), time.monotonic() + 60
        while self.rolls_read != last:
            if time.monotonic() > deadline:
                raise RuntimeError(f"the feed gave {self.rolls_read} rolls, not {last}")
            time.sleep(0.01)
        latencies = sorted(self.latencies)
        p50_ms, p99_ms = (1000 * latencies[int(len(latencies) * share)] for share in (0.5, 0.99))
        return {"rolls": rolls, "a_second": rolls / seconds, "p50_ms": p50_ms, "p99_ms": p99_ms}


def main() -> None:
    backend = Backend(sys.argv[1])
    threading.Thread(target=backend.read_feed, daemon=True).start()
    while line := sys.stdin.readline():
        print(json.dumps(backend.play_round(int(line.removeprefix("play ")))), flush=True)


if __name__ == "__main__":
    main()
