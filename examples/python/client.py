"""What every caller needs: a connection, calls that are retried, and streams that resume."""

import os
import random
import sys
import time
from collections.abc import Iterator
from typing import TypeVar

import grpc

from snakeladder.v1.events_pb2 import STEP_KIND_CHALLENGE, Event
from snakeladder.v1.game_service_pb2 import BatchResult, StreamEventsRequest
from snakeladder.v1.game_service_pb2_grpc import GameServiceStub

Request = TypeVar("Request")
Reply = TypeVar("Reply")

SERVER = os.environ.get("SNAKELADDER_SERVER", "127.0.0.1:50051")

# After any other code, the same call would get the same answer.
MAY_PASS = {
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.CANCELLED,
    grpc.StatusCode.RESOURCE_EXHAUSTED,
}


def connect() -> grpc.Channel:
    # Pings show that a server is gone, where a quiet stream would wait for ever.
    options = [("grpc.keepalive_time_ms", 30_000), ("grpc.max_reconnect_backoff_ms", 2_000)]
    return grpc.insecure_channel(SERVER, options)


def say(line: str) -> None:
    """Writes a line at once and in one piece, whoever else shares the output."""
    sys.stdout.write(f"{line}\n")
    sys.stdout.flush()


def wait_or_raise(name: str, error: grpc.RpcError) -> None:
    if error.code() not in MAY_PASS:
        raise error
    print(f"{name}: {error.code().name}; trying again", file=sys.stderr)
    time.sleep(random.uniform(0.25, 0.75))


def may_pass(result: BatchResult) -> bool:
    """Whether a command of a batch must be sent again to get its result."""
    return result.HasField("omitted") or any(result.failure.code == it.value[0] for it in MAY_PASS)


class Caller:
    """Calls with an API key or a seat token, or with neither."""

    def __init__(self, secret: str | None) -> None:
        self.channel = connect()
        self.games = GameServiceStub(self.channel)
        self.metadata = (("authorization", f"Bearer {secret}"),) if secret else ()

    def call(
        self, method: "grpc.UnaryUnaryMultiCallable[Request, Reply]", request: Request
    ) -> Reply:
        """Calls until there is an answer or a refusal. A write needs a `request_id`."""
        while True:
            try:
                return method(request, timeout=10, metadata=self.metadata)
            except grpc.RpcError as error:
                wait_or_raise(type(request).__name__.removesuffix("Request"), error)

    def events(self, uid: str, after: int = 0, until_latest: bool = False) -> Iterator[Event]:
        """A game's events, once each, however often the stream breaks."""
        request = StreamEventsRequest(game_id=uid, after_sequence=after, until_latest=until_latest)
        while True:
            try:
                for reply in self.games.StreamEvents(request, metadata=self.metadata):
                    request.after_sequence = reply.event.sequence
                    request.after_time.CopyFrom(reply.event.time)
                    yield reply.event
                return
            except grpc.RpcError as error:
                wait_or_raise("StreamEvents", error)


def next_player(event: Event) -> str:
    """Whose roll an event makes it, if anyone's. It is for games with a turn order."""
    match kind := event.WhichOneof("kind"):
        case "game_started":
            return next(iter(event.game_started.turn_order), "")
        case "dice_rolled" if STEP_KIND_CHALLENGE in (it.kind for it in event.dice_rolled.steps):
            return ""
        case "dice_rolled" | "challenge_resolved" | "player_left" | "turn_skipped" | "roll_undone":
            return str(getattr(event, kind).next_player_id)
    return ""
