"""Plays many games at once in batches: gathers what is waiting, sends it, retries what failed."""

import asyncio
import os
import uuid

from client import Caller, may_pass, say
from snakeladder.v1.game_pb2 import Player
from snakeladder.v1.game_service_pb2 import (
    BatchCommand,
    BatchRequest,
    BatchResult,
    CreateGameRequest,
    RollDiceRequest,
)

GAMES = 200
MAX_COMMANDS = 1000


class Batcher:
    """Lets any number of tasks each run a command, and sends those that wait together."""

    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.waiting: asyncio.Queue[tuple[BatchCommand, asyncio.Future[BatchResult]]]
        self.waiting = asyncio.Queue()

    async def run(self, command: BatchCommand) -> BatchResult:
        """The command needs a `request_id`, since it may be sent more than once."""
        while True:
            answer = asyncio.Future[BatchResult]()
            self.waiting.put_nowait((command, answer))
            result = await answer
            if may_pass(result):
                await asyncio.sleep(result.failure.retry_delay.ToMilliseconds() / 1000 or 0.5)
            elif result.HasField("failure"):
                raise RuntimeError(result.failure.message)
            else:
                return result

    async def send_for_ever(self) -> None:
        """It needs no timer: the next batch gathers while this one is under way."""
        while True:
            gathered = [await self.waiting.get()]
            while len(gathered) < MAX_COMMANDS and not self.waiting.empty():
                gathered.append(self.waiting.get_nowait())
            batch = BatchRequest(commands=[command for command, _ in gathered])
            reply = await asyncio.to_thread(self.caller.call, self.caller.games.Batch, batch)
            for (_, answer), result in zip(gathered, reply.results, strict=True):
                answer.set_result(result)


async def play(batcher: Batcher) -> None:
    players = [Player(player_id="ann"), Player(player_id="bob")]
    create = CreateGameRequest(players=players, request_id=str(uuid.uuid4()))
    game = (await batcher.run(BatchCommand(create_game=create))).create_game.game
    player, sequence = game.current_player_id, game.sequence
    while player:
        roll = RollDiceRequest(game_id=game.uid, player_id=player, request_id=f"after-{sequence}")
        rolled = (await batcher.run(BatchCommand(roll_dice=roll))).roll_dice
        player, sequence = rolled.roll.next_player_id, rolled.sequence
    say(f"{game.uid}: {rolled.result.winner_id} wins with roll {rolled.roll.roll_number}")


async def main() -> None:
    batcher = Batcher(Caller(os.environ.get("SNAKELADDER_KEY")))
    async with asyncio.TaskGroup() as tasks:
        sender = tasks.create_task(batcher.send_for_ever())
        await asyncio.gather(*(play(batcher) for _ in range(GAMES)))
        sender.cancel()


if __name__ == "__main__":
    asyncio.run(main())
