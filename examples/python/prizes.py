"""The board of the shop's promotion, and what its prizes will cost.

Usage: prizes.py PURCHASES:CUSTOMERS..., such as 1:900 12:100 if 900 buy once and 100 twelve times.
"""

import os
import re
import sys
from collections import defaultdict
from typing import NamedTuple

import grpc

from client import Caller, say
from snakeladder.v1.board_service_pb2 import AnalyzeBoardRequest
from snakeladder.v1.board_service_pb2_grpc import BoardServiceStub
from snakeladder.v1.settings_pb2 import Board, GameSettings, Note, Rules


class Prize(NamedTuple):
    name: str
    cost: int
    stock: int


PRIZES = {
    6: Prize("A coffee", cost=3, stock=10_000),
    14: Prize("A croissant", cost=2, stock=10_000),
    44: Prize("A mug", cost=8, stock=3_000),
    100: Prize("A hamper", cost=60, stock=20),
}


def settings() -> GameSettings:
    """One customer's game."""
    notes = [Note(square=at, text=f"{it.name}, while stocks last") for at, it in PRIZES.items()]
    board = Board(preset="classic", notes=notes)
    return GameSettings(board=board, rules=Rules(earned_rolls=True), seats=1)


def forecast(customers: dict[int, float]) -> dict[int, float]:
    """How often each prize is reached, given how many customers make each number of purchases."""
    caller = Caller(os.environ.get("SNAKELADDER_KEY"))
    arrivals = dict.fromkeys(PRIZES, 0.0)
    while (total := sum(customers.values())) > 0.001:
        request = AnalyzeBoardRequest(settings=settings(), turn_distribution=customers)
        analysis = caller.call(BoardServiceStub(caller.channel).AnalyzeBoard, request)
        for square in PRIZES:
            arrivals[square] += total * analysis.expected_arrivals[square]
        # Whoever finishes takes the rest of their purchases into a new game.
        going_on: defaultdict[int, float] = defaultdict(float)
        for purchases, count in customers.items():
            for turn, chance in enumerate(
                analysis.finish_probabilities[: max(purchases - 1, 0)], 1
            ):
                going_on[purchases - turn] += count * chance
        customers = going_on
    return arrivals


def main(words: list[str]) -> None:
    pairs = (word.split(":") for word in words)
    arrivals = forecast({int(purchases): float(count) for purchases, count in pairs})
    for square, prize in PRIZES.items():
        say(f"{prize.name}: reached {arrivals[square]:.0f} times, with {prize.stock} in stock")
    cost = sum(min(arrivals[at], prize.stock) * prize.cost for at, prize in PRIZES.items())
    say(f"cost: about {cost:.0f}")


if __name__ == "__main__":
    if len(sys.argv) < 2 or not all(re.fullmatch(r"\d+:\d+", word) for word in sys.argv[1:]):
        sys.exit(__doc__)
    try:
        main(sys.argv[1:])
    except grpc.RpcError as refusal:
        sys.exit(refusal.details())
